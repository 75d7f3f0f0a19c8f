//! What a screen can ask for. The window carries these out once the frame is drawn.

pub use super::commands::Command;

use super::desk::{Desk, NightOnShow};
use super::dialogs::Dialog;
use super::entry::Key;
use super::screens::Screen;
use super::settings::Settings;
use crate::jobs::reports::Request;
use crate::league::{Account, Draft, GameAt, Refusal, SeasonId, SessionId};
use crate::tally::explain::Figure;
use std::path::PathBuf;

pub type Edit = Box<dyn FnOnce(&mut Draft<'_>) -> Result<String, Refusal>>;

/// Where a click on a name or a figure leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Screen(Screen),
    Explain(Figure),
    Page(Account),
    /// Chooses the week on top, on whatever screen is up.
    Week(NightOnShow),
    /// That night on Enter scores.
    Night(NightOnShow),
    /// A cell of Enter scores, in any season.
    Game(SeasonId, GameAt),
    /// A match of Enter scores, at its first empty cell.
    Match(crate::league::Match),
    Cell(super::entry::Cell),
    /// One night of the bowler on show.
    Outing(SessionId),
    Season(SeasonId),
    Report(Request),
    Command(Command),
}

pub enum Action {
    Follow(Link),
    Edit(Edit),
    /// As if this key had been pressed in the grid on show.
    Press(Key),
    Ask(Box<Dialog>),
    /// Closes the book although some changes never reached the disk.
    Abandon,
    OpenBook(PathBuf, Option<SeasonId>),
    /// An answer to offer the next time that its question is asked.
    Remember {
        question: String,
        answer: String,
    },
    Say(String),
    Complain(String),
    /// The weekly sheet through this week has gone out.
    Issued(crate::league::Week),
}

impl From<Link> for Action {
    fn from(link: Link) -> Self {
        Self::Follow(link)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Follow(Link::Command(command))
    }
}

#[derive(Default)]
pub struct Actions(pub Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }

    pub fn ask(&mut self, dialog: impl Into<Dialog>) {
        self.0.push(Action::Ask(Box::new(dialog.into())));
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal> + 'static) {
        self.0.push(Action::Edit(Box::new(edit)));
    }
}

/// What every screen of an open book is handed.
pub struct View<'a> {
    pub desk: &'a Desk,
    pub settings: &'a mut Settings,
    pub actions: &'a mut Actions,
}
