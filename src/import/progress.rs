//! How far reading or planning has got, and the way to stop it from another thread.

use crate::league::{Refusal, refuse};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, thread};

/// Each may hold an unpacked PDF, so more would cost memory for little gain.
const MOST_THREADS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum ImportStage {
    #[default]
    Reading,
    #[strum(to_string = "Working out the rules")]
    Solving,
    #[strum(to_string = "Preparing the preview")]
    Planning,
}

/// Its clones share one state.
#[derive(Clone, Debug, Default)]
pub struct ImportProgress(Arc<Mutex<StepsDone>>);

#[derive(Debug, Default)]
struct StepsDone {
    stage: ImportStage,
    done: usize,
    count: usize,
    is_canceled: bool,
}

impl ImportProgress {
    /// The work stops before its next file or season.
    pub fn cancel(&self) {
        self.steps().is_canceled = true;
    }

    pub fn is_canceled(&self) -> bool {
        self.steps().is_canceled
    }

    /// From 0 to 1, for a stage of several steps.
    pub fn share_done(&self) -> Option<f32> {
        let steps = self.steps();
        (steps.count > 1).then(|| steps.done as f32 / steps.count as f32)
    }

    pub(super) fn begin(&self, stage: ImportStage, count: usize) -> Result<(), Refusal> {
        self.go_on()?;
        let mut steps = self.steps();
        (steps.stage, steps.done, steps.count) = (stage, 0, count);
        Ok(())
    }

    /// Does one step of the stage, unless the import has been canceled.
    pub(super) fn step<T>(&self, work: impl FnOnce() -> T) -> Result<T, Refusal> {
        self.go_on()?;
        let result = work();
        self.steps().done += 1;
        Ok(result)
    }

    /// A whole stage, with a step for each item, on every core. The results are in the items' order.
    pub(super) fn side_by_side<Item: Sync, T: Send>(
        &self,
        stage: ImportStage,
        items: &[Item],
        work: impl Fn(&Item) -> T + Sync,
    ) -> Result<Vec<T>, Refusal> {
        self.begin(stage, items.len())?;
        let (next, results) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
        let take_steps = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(Ok(result)) = items.get(index).map(|item| self.step(|| work(item))) else { break };
                results.lock().unwrap_or_else(PoisonError::into_inner).insert(index, result);
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            for _ in 1..cores.min(MOST_THREADS).min(items.len()) {
                scope.spawn(take_steps);
            }
            take_steps();
        });
        self.go_on()?;
        Ok(results.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect())
    }

    fn go_on(&self) -> Result<(), Refusal> {
        if self.is_canceled() {
            refuse!("The import was canceled.");
        }
        Ok(())
    }

    fn steps(&self) -> MutexGuard<'_, StepsDone> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `Reading: 40 of 464 files`
impl fmt::Display for ImportProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self.steps() {
            StepsDone { stage, count: 0 | 1, .. } => write!(f, "{stage}…"),
            StepsDone { stage: ImportStage::Reading, done, count, .. } => write!(f, "Reading: {done} of {count} files"),
            StepsDone { stage, done, count, .. } => write!(f, "{stage}: {done} of {count} seasons"),
        }
    }
}
