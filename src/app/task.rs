//! Long work, off the drawing thread.

use crate::jobs::Failure;
use crate::league::Refusal;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, channel};

pub struct Task<T>(Receiver<Result<T, Failure>>);

impl<T: Send + 'static> Task<T> {
    pub fn start(context: &egui::Context, work: impl FnOnce() -> Result<T, Failure> + Send + 'static) -> Self {
        let ((done, result), context) = (channel(), context.clone());
        std::thread::spawn(move || {
            let fault = |_| {
                let words = "That could not be finished, because of a fault in Lanebook.";
                Err(Refusal::new(format!("{words} {}", super::faults::where_to_look())).into())
            };
            done.send(catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(fault)).ok();
            context.request_repaint();
        });
        Self(result)
    }

    /// The result, once, when it is there. The slot is then empty.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, Failure>> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

/// Something read from the book off the drawing thread, and read again when its key changes.
pub struct Fetched<Key, T> {
    asked: Option<Key>,
    reading: Option<Task<T>>,
    arrived: Option<(Key, Result<T, String>)>,
}

impl<Key, T> Default for Fetched<Key, T> {
    fn default() -> Self {
        Self { asked: None, reading: None, arrived: None }
    }
}

impl<Key: Copy + PartialEq, T: Send + 'static> Fetched<Key, T> {
    /// The latest to have arrived, with the key that it is for, which may be an earlier one.
    pub fn get<Read: FnOnce() -> Result<T, Failure> + Send + 'static>(
        &mut self,
        context: &egui::Context,
        key: Key,
        reader: impl FnOnce() -> Read,
    ) -> Option<&(Key, Result<T, String>)> {
        if let Some((result, asked)) = Task::finished(&mut self.reading).zip(self.asked) {
            self.arrived = Some((asked, result.map_err(|failure| failure.to_string())));
        }
        if self.asked != Some(key) && self.reading.is_none() {
            self.asked = Some(key);
            self.reading = Some(Task::start(context, reader()));
        }
        self.arrived.as_ref()
    }
}
