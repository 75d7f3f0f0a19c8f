//! Long work, off the drawing thread.

use crate::jobs::Failure;
use crate::league::Refusal;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

pub struct Task<T>(Receiver<Result<T, Failure>>);

impl<T: Send + 'static> Task<T> {
    pub fn start(context: &egui::Context, work: impl FnOnce() -> Result<T, Failure> + Send + 'static) -> Self {
        let ((done, result), context) = (channel(), context.clone());
        std::thread::spawn(move || {
            done.send(work()).ok();
            context.request_repaint();
        });
        Self(result)
    }

    /// The result, once, when it is there. The slot is then empty.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, Failure>> {
        let result = match slot.as_ref()?.0.try_recv() {
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(Refusal::new("That could not be finished.").into()),
            Ok(result) => result,
        };
        *slot = None;
        Some(result)
    }
}
