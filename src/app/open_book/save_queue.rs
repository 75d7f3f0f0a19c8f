//! The changes that are on the screen and not yet on the disk.

use crate::book::{BookError, MarkedChange};
use crate::jobs::book_worker::Saving;
use crate::league::{Edit, Fact, GameAt, words};
use std::collections::VecDeque;
use std::sync::Arc;

/// Why changes are not reaching the disk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    File(BookError),
    #[error("Saving has stopped, because of a fault in Lanebook. {}", crate::app::faults::where_to_look())]
    SavingStopped,
}

/// Something about the file that the secretary must not miss.
pub(super) enum FileNews {
    Warning(String),
    /// The file cannot hold all that the window has, so that must be kept elsewhere. Says why.
    NeedsRescue(String),
}

/// It follows the worker's own queue, event by event.
#[derive(Default)]
pub struct SaveQueue {
    /// Oldest first.
    unsaved: VecDeque<Arc<MarkedChange>>,
    trouble: Option<Trouble>,
    /// The sentences of changes that did not fit, not yet reported.
    misfits: Vec<String>,
}

impl SaveQueue {
    pub fn is_empty(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Whether a score there is still to be saved. Writing the lineup down is no score.
    pub fn has(&self, at: GameAt) -> bool {
        let is_its_score = |edit: &Edit| match &edit.after {
            Some(Fact::Game(game)) => game.at == at && (edit.before.is_some() || !game.outcome.is_blank()),
            _ => false,
        };
        self.unsaved.iter().flat_map(|marked| &marked.change.edits).any(is_its_score)
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub(super) fn unsaved(&self) -> Vec<Arc<MarkedChange>> {
        self.unsaved.iter().cloned().collect()
    }

    pub(super) fn push(&mut self, change: Arc<MarkedChange>) {
        self.unsaved.push_back(change);
    }

    pub(super) fn withdraw(&mut self, withdrawn: &MarkedChange) {
        self.unsaved.retain(|marked| marked.mark() != withdrawn.mark());
    }

    pub(super) fn stop(&mut self) {
        self.trouble = Some(Trouble::SavingStopped);
    }

    pub(super) fn follow(&mut self, saving: Saving) -> Option<FileNews> {
        match saving {
            Saving::Saved(count) => drop(self.unsaved.drain(..count.min(self.unsaved.len()))),
            Saving::DoesNotFit => {
                self.misfits.extend(self.unsaved.pop_front().map(|marked| marked.change.sentence.clone()));
            }
            Saving::Trouble(trouble) => {
                let was_lasting = matches!(&self.trouble, Some(Trouble::File(error)) if error.is_lasting());
                self.trouble = trouble.clone().map(Trouble::File);
                let lasting = trouble.filter(|error| error.is_lasting() && !was_lasting)?;
                return Some(FileNews::NeedsRescue(lasting.to_string()));
            }
            Saving::ChangedElsewhere => {}
            Saving::Replaced { waiting_again, lacks_earlier_work } => {
                let changes = words::count(waiting_again.len(), "change");
                self.unsaved = waiting_again.into_iter().chain(self.unsaved.drain(..)).collect();
                let replaced = "Another copy of the book has taken this one's place";
                return Some(if lacks_earlier_work {
                    FileNews::NeedsRescue(format!("{replaced}, and it lacks some earlier work; see Restore a backup."))
                } else {
                    FileNews::Warning(format!("{replaced}. Lanebook is making your last {changes} again in it."))
                });
            }
            Saving::BackupFailed(why) => return Some(FileNews::Warning(why)),
        }
        None
    }

    /// One report for all the changes that did not fit, once the rest have had their turn.
    pub(super) fn take_misfits(&mut self) -> Option<String> {
        if !self.unsaved.is_empty() && self.trouble.is_none() {
            return None;
        }
        misfits_in_words(&std::mem::take(&mut self.misfits))
    }
}

pub fn misfits_in_words(sentences: &[String]) -> Option<String> {
    let (first, others) = sentences.split_first()?;
    let more = if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
    Some(format!("Not saved, because the book was changed elsewhere in the same place: {first}{more}."))
}
