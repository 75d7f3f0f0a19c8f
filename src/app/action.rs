//! What a screen, a form or a dialog can ask for. Only the window carries these out.

pub use super::commands::Command;
pub use super::link::{Link, Screen};

use super::cell::Order;
use super::form::{self, Answers};
use super::keys::Key;
use super::open_book::{Done, OpenBook, Request};
use super::settings::{Question, Settings};
use crate::jobs::Failure;
use crate::league::{Change, Draft, Match, Refusal, SeasonId};
use crate::tally::explain::Explanation;
use std::path::PathBuf;
use std::rc::Rc;

pub type Form = form::Form<Action>;

pub enum Action {
    Follow(Link),
    Book(Request),
    /// Something slow that needs no connection, such as printing. It gets a thread of its own.
    Work(Box<dyn FnOnce() -> Result<Done, Failure> + Send>),
    /// As if this key had been pressed in the grid on show.
    Press(Key),
    Ask(Box<Form>),
    Show(Explanation),
    /// Shows what a captain's message says of that match, before its scores go in.
    ReadText(Match, String),
    Say(String),
    Leave(Exit),
    /// As `Leave`, although some changes never reached the book.
    Abandon(Exit),
    /// Saves a planned import, and shows its season.
    Import {
        book: PathBuf,
        is_new_book: bool,
        change: Change,
    },
    DismissWarnings,
    DiscardRules,
    DiscardPage,
    /// Closes the page, and shows the season as if it had just been opened.
    StartAfresh,
    SetOrder(Order),
    Remember(Question, String),
    /// One after another, each once the one before is done, and stopping at any that fails.
    InTurn(Vec<Action>),
}

/// A way out of the book that is open, if one is.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Open(PathBuf, Option<SeasonId>),
    Close,
    Quit,
}

impl Action {
    pub fn work(work: impl FnOnce() -> Result<Done, Failure> + Send + 'static) -> Self {
        Self::Work(Box::new(work))
    }

    pub fn open(book: PathBuf, season: Option<SeasonId>) -> Self {
        Self::Leave(Exit::Open(book, season))
    }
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

impl From<Request> for Action {
    fn from(request: Request) -> Self {
        Self::Book(request)
    }
}

impl From<Form> for Action {
    fn from(form: Form) -> Self {
        Self::Ask(Box::new(form))
    }
}

impl Form {
    /// For a form that is one change to the season.
    pub fn edits(
        self,
        button: &'static str,
        edit: impl Fn(&Answers, &mut Draft<'_>) -> Result<String, Refusal> + 'static,
    ) -> Self {
        let edit = Rc::new(edit);
        self.does(button, move |answers| {
            let (edit, answers) = (edit.clone(), answers.clone());
            Ok(Request::edit(move |draft| edit(&answers, draft)).into())
        })
    }
}

#[derive(Default)]
pub struct Actions(pub Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }

    pub fn ask(&mut self, form: Form) {
        self.push(form);
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal> + 'static) {
        self.push(Request::edit(edit));
    }
}

/// What every screen of an open book is handed. It can read the rest, and change only `actions`.
pub struct View<'a> {
    pub book: &'a OpenBook,
    pub settings: &'a Settings,
    pub actions: &'a mut Actions,
}
