//! Forms about the book as a whole.

use super::Form;
use crate::app::action::{Action, Link};
use crate::app::desk::Desk;
use crate::app::screens::Screen;
use crate::app::settings::documents;
use crate::app::widgets::paths::{Browse, typed_path, typed_path_ending};
use crate::book::{Book, Direction, EXTENSION};
use crate::jobs::{export, files, new_league, next_season};
use crate::league::schedule::{parse_date, parse_dates};
use crate::league::{refuse, words};
use std::path::{Path, PathBuf};

/// A name for a new file in the book's own folder.
pub fn beside(desk: &Desk, name: &str) -> PathBuf {
    desk.path.parent().map_or_else(documents, ToOwned::to_owned).join(name)
}

/// A question that each league answers for itself.
pub fn for_this_league(desk: &Desk, question: &str) -> String {
    format!("{question}: {} {}", desk.season().league.id, desk.path.display())
}

fn stem(desk: &Desk) -> String {
    files::safe_name(&format!("{} {}", desk.season().league.name, desk.season().setup.name.replace('–', "-")))
}

pub fn open() -> Form {
    Form::new("Open a book", "").path("Book", "".as_ref(), Browse::Open(&[EXTENSION])).anywhere(
        "Open",
        |answers, actions| {
            let path = typed_path(answers.text("Book"));
            if !path.is_file() {
                refuse!("There is no file {}.", words::quoted(answers.text("Book")));
            }
            actions.push(Action::OpenBook(path, None));
            Ok(())
        },
    )
}

pub fn bring_back(book: &Path) -> Form {
    let intro = format!(
        "Undo went back to before the first league in {}. Redo brings it back, one change at a time.",
        book.display()
    );
    let book = book.to_owned();
    Form::new("The league has been undone", intro).anywhere("Redo", move |_, actions| {
        let Some(step) = Book::open(&book)?.step(Direction::Redo)? else {
            refuse!("{}", Direction::Redo.nothing_left())
        };
        actions.push(Action::OpenBook(book.clone(), Some(step.season)));
        Ok(())
    })
}

pub fn save_copy(desk: &Desk) -> Form {
    let name = format!(
        "{} copy {}.{EXTENSION}",
        files::safe_name(&desk.season().league.name),
        chrono::Local::now().date_naive()
    );
    let form = Form::new("Save a copy", "The whole book, as it is now. Put it on a USB stick or in a shared folder.");
    form.path("Copy", &beside(desk, &name), Browse::Save).remembered_as("Folder for copies").does(
        "Save",
        |answers, desk, actions| {
            let path = typed_path_ending(answers.text("Copy"), EXTENSION);
            actions.push(Action::Say(desk.keeper.ask(move |book| {
                Ok(book.save_copy(&path).map(|()| format!("Saved a copy as {}", path.display()))?)
            })?));
            Ok(())
        },
    )
}

pub fn export(desk: &Desk) -> Form {
    let form = Form::new(
        "Export a spreadsheet",
        "The whole season, ending in .xlsx or .csv, with its rules in a .toml file beside it. Both import back.",
    );
    form.path("Spreadsheet", &beside(desk, &format!("{}.xlsx", stem(desk))), Browse::Save).does(
        "Export",
        |answers, desk, actions| {
            let path = typed_path(answers.text("Spreadsheet"));
            let written = export::export(desk.season(), &path, Some(&path.with_extension("toml")))?;
            actions.push(Action::Say(format!(
                "Exported {} and {} beside it",
                path.display(),
                words::count(written.len() - 1, "file")
            )));
            Ok(())
        },
    )
}

pub fn rename(desk: &Desk) -> Form {
    let form = Form::new("Rename", "").line("League", &desk.season().league.name, "").line(
        "Season",
        &desk.season().setup.name,
        "",
    );
    form.does("Rename", |answers, desk, _| {
        let (league, season): (crate::league::Name, crate::league::Name) =
            (answers.read("League", str::parse)?, answers.read("Season", str::parse)?);
        let is_taken = |other: &crate::book::SeasonEntry| {
            if other.league.id == desk.season().league.id {
                other.id != desk.season().id() && other.name.is(&season)
            } else {
                other.league.name.is(&league)
            }
        };
        if desk.seasons.iter().any(is_taken) {
            refuse!("The book already has a league or season of that name.");
        }
        desk.edit(|draft| draft.rename(league, season))?;
        desk.reload(None)
    })
}

pub fn next_season(desk: &Desk) -> Form {
    let first = desk
        .season()
        .nights()
        .iter()
        .find_map(|night| night.date)
        .and_then(|date| date.checked_add_days(chrono::Days::new(364)));
    Form::new(
        "Start next season",
        "The same rules, teams and rosters, with this season's final averages as the entering averages.",
    )
    .line(
        "Season",
        words::or_blank(new_league::season_name(first, desk.season().last_week().0).ok().filter(|_| first.is_some())),
        "",
    )
    .line("First night", words::or_blank(first.map(words::date)), "such as 7 Sep 2027")
    .line("No bowling on", "", "holidays, such as 21 Dec 2027; 28 Dec 2027")
    .does("Start", |answers, desk, actions| {
        let (last, name) = (desk.season().id(), answers.read("Season", str::parse)?);
        let (first, skipped) = (answers.read("First night", parse_date)?, answers.read("No bowling on", parse_dates)?);
        let season = desk.keeper.ask(move |book| next_season::start(book, last, name, first, &skipped))?;
        desk.reload(Some(season))?;
        actions.push(Link::Screen(Screen::Teams));
        actions.push(Action::Say(format!(
            "Started {}. Check the rosters; last season is in the list at the top.",
            desk.season().title()
        )));
        Ok(())
    })
}
