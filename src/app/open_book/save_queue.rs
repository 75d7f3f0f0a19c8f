//! The changes that are on the screen and not yet on the disk.

use super::request::Heard;
use crate::book::BookError;
use crate::jobs::book_worker::Saving;
use crate::league::{Change, Edit, Fact, GameAt, Undoable, words};
use std::collections::VecDeque;

/// Why changes are not reaching the disk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    File(BookError),
    #[error("Saving has stopped, because of a fault in Lanebook. {}", crate::app::faults::where_to_look())]
    SavingStopped,
}

struct Unsaved {
    sentence: String,
    games: Vec<GameAt>,
    undoable: Undoable,
}

/// It follows the worker's own queue, event by event.
#[derive(Default)]
pub struct SaveQueue {
    /// Oldest first.
    unsaved: VecDeque<Unsaved>,
    trouble: Option<Trouble>,
    /// The sentences of changes that did not fit, not yet reported.
    misfits: Vec<String>,
}

impl Unsaved {
    fn of(change: &Change) -> Self {
        let scored = |edit: &Edit| match (&edit.before, &edit.after) {
            (None, Some(Fact::Game(game))) if game.outcome.is_blank() => None,
            (_, Some(Fact::Game(game))) => Some(game.at),
            _ => None,
        };
        let games = change.edits.iter().filter_map(scored).collect();
        Self { sentence: change.sentence.clone(), games, undoable: change.undoable }
    }
}

impl SaveQueue {
    pub fn is_empty(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn has(&self, at: GameAt) -> bool {
        self.unsaved.iter().any(|change| change.games.contains(&at))
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub(super) fn push(&mut self, change: &Change) {
        self.unsaved.push_back(Unsaved::of(change));
    }

    pub(super) fn withdraw_newest(&mut self) {
        if let Some(newest) = self.unsaved.iter().rposition(|change| change.undoable == Undoable::Yes) {
            self.unsaved.remove(newest);
        }
    }

    pub(super) fn stop(&mut self) {
        self.trouble = Some(Trouble::SavingStopped);
    }

    pub(super) fn follow(&mut self, saving: Saving) -> Option<Heard> {
        match saving {
            Saving::Saved(count) => drop(self.unsaved.drain(..count.min(self.unsaved.len()))),
            Saving::DoesNotFit => self.misfits.extend(self.unsaved.pop_front().map(|change| change.sentence)),
            Saving::Trouble(trouble) => {
                let was_lasting = matches!(&self.trouble, Some(Trouble::File(error)) if error.is_lasting());
                self.trouble = trouble.clone().map(Trouble::File);
                let lasting = trouble.filter(|error| error.is_lasting() && !was_lasting)?;
                return Some(Heard::NeedsRescue(lasting.to_string()));
            }
            Saving::ChangedElsewhere => {}
            Saving::Replaced { waiting_again, lacks_earlier_work } => {
                self.unsaved = waiting_again.iter().map(Unsaved::of).chain(self.unsaved.drain(..)).collect();
                let replaced = "Another copy of the book has taken this one's place";
                return Some(if lacks_earlier_work {
                    Heard::NeedsRescue(format!("{replaced}, and it lacks some earlier work."))
                } else {
                    let changes = words::count(waiting_again.len(), "change");
                    Heard::Warning(format!("{replaced}. Lanebook is making your last {changes} again in it."))
                });
            }
            Saving::BackupFailed(why) => return Some(Heard::Warning(why)),
        }
        None
    }

    /// One report for all the changes that did not fit, once the rest have had their turn.
    pub(super) fn take_misfits(&mut self) -> Option<Heard> {
        let first = self.misfits.first().filter(|_| self.unsaved.is_empty() || self.trouble.is_some())?;
        let more = (self.misfits.len() > 1).then(|| format!(", and {} more", self.misfits.len() - 1));
        let why = format!(
            "Not saved, because the book was changed elsewhere in the same place: {first}{}.",
            words::or_blank(more)
        );
        self.misfits.clear();
        Some(Heard::NeedsRescue(why))
    }
}
