//! Running the network that training/train.py made. Only this file knows the inference crate.

use super::handwriting::OUTPUTS;
use super::{Handwriting, Unreadable};
use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};
use std::error::Error;
use std::sync::{Arc, LazyLock};

pub const WIDTH: usize = 80;
pub const HEIGHT: usize = 32;

static MODEL: LazyLock<Result<Model, String>> = LazyLock::new(|| {
    // Naming the operators keeps all the others out of the program.
    let options = ModelOptions::with_ops(op_registry!(Conv, MaxPool, Relu));
    options.load_static_slice(include_bytes!("../../assets/handwriting.onnx")).map_err(|error| error.to_string())
});

/// A box is too little work to share out.
static ONE_THREAD: LazyLock<Arc<ThreadPool>> = LazyLock::new(|| Arc::new(ThreadPool::with_num_threads(1)));

/// `ink` is one box, row by row.
pub fn read(ink: Vec<f32>) -> Result<Handwriting, Unreadable> {
    run(ink).map(|steps| Handwriting::of(&steps)).map_err(|error| Unreadable::Model(error.to_string()))
}

/// The outputs at each step across the box.
fn run(ink: Vec<f32>) -> Result<Vec<[f32; OUTPUTS]>, Box<dyn Error>> {
    let model = MODEL.as_ref().map_err(String::as_str)?;
    let options = RunOptions::default().with_thread_pool(Some(ONE_THREAD.clone()));
    let input = Value::from_shape([1, 1, HEIGHT, WIDTH], ink)?;
    let ([_, outputs, _, steps], values) = model.run_one(input.into(), Some(options))?.into_shape_vec::<f32, 4>()?;
    if outputs != OUTPUTS {
        return Err(format!("the model has {outputs} outputs").into());
    }
    Ok((0..steps).map(|step| std::array::from_fn(|output| values[output * steps + step])).collect())
}
