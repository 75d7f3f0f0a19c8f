//! Everything that can be asked of an open book, and what comes of it.

use super::night::NightOnShow;
use crate::book::{Backup, Book, Direction};
use crate::jobs::Failure;
use crate::jobs::reports::Issued;
use crate::league::{Draft, GameAt, Refusal, SeasonId, SessionId};
use std::path::PathBuf;

pub type DraftEdit = Box<dyn FnOnce(&mut Draft<'_>) -> Result<String, Refusal>>;
pub type BookJob = Box<dyn FnOnce(&mut Book) -> Result<Done, Failure> + Send>;

/// The first four are done at once. The rest may need the file, and are then answered by [`BookEvent::Answer`].
pub enum Request {
    /// A new entry, with no figures yet for it to move.
    Enter(DraftEdit),
    /// Any other change to the season on show. The notice says which figures it moved.
    Edit(DraftEdit),
    ShowNight(NightOnShow),
    ShowSession(SessionId),
    ShowSeason(SeasonId),
    Step(Direction),
    /// A change that reaches beyond the season on show.
    Job(BookJob),
    Restore(Backup),
    SaveCopy(PathBuf),
    NoteIssued(Issued),
}

impl Request {
    pub fn enter(edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal> + 'static) -> Self {
        Self::Enter(Box::new(edit))
    }

    pub fn edit(edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal> + 'static) -> Self {
        Self::Edit(Box::new(edit))
    }

    pub fn job(job: impl FnOnce(&mut Book) -> Result<Done, Failure> + Send + 'static) -> Self {
        Self::Job(Box::new(job))
    }
}

/// What came of something that took a while.
#[derive(Default)]
pub struct Done {
    pub said: Option<String>,
    /// Something that must stay in view until it has been read.
    pub warning: Option<String>,
    /// The season to show, if not the one on show.
    pub season: Option<SeasonId>,
    /// The first game whose score Undo or Redo changed.
    pub game: Option<GameAt>,
    /// A weekly sheet that has gone out.
    pub issued: Option<Issued>,
}

impl Done {
    pub fn saying(said: impl Into<String>) -> Self {
        Self { said: Some(said.into()), ..Self::default() }
    }
}

/// What the window must act on.
pub enum BookEvent {
    Answer(Result<Done, Failure>),
    /// Something about the file that the secretary must not miss.
    Warning(String),
}
