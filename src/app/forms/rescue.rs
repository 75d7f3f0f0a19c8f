//! What is said of a rescue file: on leaving a book with unsaved changes, and on coming back to it.

use crate::app::action::{Action, Exit, Form};
use crate::app::open_book::{Done, Request, Trouble, misfits_in_words};
use crate::book::{BookError, WaitingRescue};
use crate::league::words;
use std::path::{Path, PathBuf};

const TITLE: &str = "Some changes are not saved";

pub fn on_leaving(why: &Trouble, file: &Result<PathBuf, BookError>, exit: Exit) -> Form {
    let form = match file {
        Ok(file) => {
            let intro = format!(
                "{why} They are safe in {}, and Lanebook will offer to put them in when you next open the book.",
                file.display()
            );
            let button = if exit == Exit::Quit { "Quit" } else { "Close the book" };
            Form::new(TITLE, intro).does(button, move |_| Ok(Action::Abandon(exit.clone())))
        }
        Err(error) => {
            let intro = format!("{why} No rescue file could be made either. {error} Try Save a copy, onto a stick.");
            Form::new(TITLE, intro).discards("Lose the changes", move || Action::Abandon(exit.clone()))
        }
    };
    form.cancels_with("Keep the book open")
}

pub fn offer(rescue: WaitingRescue) -> Form {
    let intro = format!(
        "Lanebook closed with {} not saved in this book, and kept a rescue file. The last was: {}.",
        words::count(rescue.changes.len(), "change"),
        words::or_blank(rescue.changes.last()),
    );
    let to_set_aside = rescue.clone();
    Form::new("Unsaved work was rescued", intro)
        .does("Put it in the book", move |_| {
            Ok(Action::InTurn(vec![put_back(rescue.clone()).into(), Action::StartAfresh]))
        })
        .does("Leave it out", move |_| {
            let rescue = to_set_aside.clone();
            Ok(Action::work(move || Ok(Done::saying(format!("It stays in {}", rescue.set_aside()?.display())))))
        })
        .cancels_with("Ask me next time")
}

fn put_back(rescue: WaitingRescue) -> Request {
    Request::job(move |book| {
        let misfits = book.take_changes_of(&rescue)?;
        let kept = if misfits.is_empty() { book.put_away(&rescue)? } else { Some(rescue.set_aside()?) };
        let why = misfits_in_words(&misfits).unwrap_or("The book differs from the rescue file in other ways.".into());
        let count = words::count(rescue.changes.len().saturating_sub(misfits.len()), "rescued change");
        Ok(Done {
            warning: kept.map(|file| format!("{why} What you had is kept in {}.", file.display())),
            season: book.last_changed()?,
            ..Done::saying(format!("Put {count} in the book"))
        })
    })
}

pub fn without_its_book(why: &str, file: &Path) -> Form {
    let intro = format!(
        "{why} The work that could not be saved in it is in {}. Once the book is back, open it, and Lanebook \
         will offer to put that work in.",
        file.display()
    );
    let file = file.to_owned();
    Form::new("Unsaved work was rescued", intro)
        .does("Open the rescue file", move |_| Ok(Action::open(file.clone(), None)))
        .cancels_with("Not now")
}
