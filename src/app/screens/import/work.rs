//! Reading or planning, off the drawing thread, and done again whenever what it is for changes.

use crate::app::task::Task;
use crate::import::ImportProgress;
use crate::jobs::Failure;
use crate::league::Refusal;
use egui::Context;

/// Dropping it cancels what is under way.
pub struct ImportWork<Asked, T> {
    /// What the work under way, or the last result, is for.
    asked: Option<Asked>,
    running: Option<Task<T>>,
    progress: ImportProgress,
}

impl<Asked, T> Default for ImportWork<Asked, T> {
    fn default() -> Self {
        Self { asked: None, running: None, progress: ImportProgress::default() }
    }
}

impl<Asked, T> Drop for ImportWork<Asked, T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<Asked: Clone + PartialEq + Send + 'static, T: Send + 'static> ImportWork<Asked, T> {
    /// Call it every frame. It returns the result for `wanted` once, and never one for anything else.
    pub fn keep_up(
        &mut self,
        context: &Context,
        wanted: Option<Asked>,
        work: impl FnOnce(Asked, &ImportProgress) -> Result<T, Failure> + Send + 'static,
    ) -> Option<Result<T, Refusal>> {
        if wanted != self.asked {
            self.forget();
        }
        let finished = Task::finished(&mut self.running);
        if self.asked.is_some() {
            return finished.map(|result| result.map_err(Refusal::from));
        }
        // One thread at a time, however fast the secretary types.
        if let Some(wanted) = wanted
            && self.running.is_none()
        {
            self.asked = Some(wanted.clone());
            self.progress = ImportProgress::default();
            let progress = self.progress.clone();
            self.running = Some(Task::start(context, move || work(wanted, &progress)));
        }
        None
    }

    /// Stops it, so that it is done afresh.
    pub fn forget(&mut self) {
        self.progress.cancel();
        self.asked = None;
    }

    pub fn under_way(&self) -> Option<&ImportProgress> {
        self.running.is_some().then_some(&self.progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_the_page_stops_its_thread() {
        let (stopped, has_stopped) = std::sync::mpsc::channel();
        let mut reading = ImportWork::default();
        reading.keep_up(&Context::default(), Some(()), move |(), progress| {
            while !progress.is_canceled() {
                std::thread::yield_now();
            }
            Ok(stopped.send(()))
        });
        assert!(has_stopped.try_recv().is_err());
        drop(reading);
        assert_eq!(has_stopped.recv(), Ok(()));
    }
}
