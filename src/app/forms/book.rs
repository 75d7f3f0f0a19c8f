//! Forms about the book as a whole.

use crate::app::action::{Action, Form, Link, Screen};
use crate::app::open_book::{Done, OpenBook, Request};
use crate::app::settings::{Question, documents};
use crate::app::widgets::paths::{Browse, with_ending};
use crate::book::{Book, Direction, EXTENSION};
use crate::jobs::next_season::LastSeasonsMoney;
use crate::jobs::{export, files, new_league, next_season, rename};
use crate::league::{Cents, Name, Season, refuse, words};
use crate::tally::carry_over::CarryOver;
use std::path::{Path, PathBuf};

/// A name for a new file in the book's own folder.
pub fn beside(book: &OpenBook, name: &str) -> PathBuf {
    book.path().parent().filter(|folder| folder.is_dir()).map_or_else(documents, Path::to_owned).join(name)
}

pub fn open() -> Form {
    let mut form = Form::new("Open a book", "");
    let file = form.path("Book", "".as_ref(), Browse::Open(&[EXTENSION]));
    form.does("Open", move |answers| {
        let path = answers.get(file)?;
        if !path.is_file() {
            refuse!("There is no file {}.", path.display());
        }
        Ok(Action::open(path, None))
    })
}

pub fn bring_back(path: &Path) -> Form {
    let intro = format!(
        "Undo went back to before the first league in {}. Redo brings it back, one change at a time.",
        path.display()
    );
    let path = path.to_owned();
    Form::new("The league has been undone", intro).does("Redo", move |_| {
        let file = path.clone();
        let redo = Action::work(move || match Book::open(&file)?.step(Direction::Redo)? {
            Some(_) => Ok(Done::default()),
            None => refuse!("{}", Direction::Redo.nothing_left()),
        });
        Ok(Action::InTurn(vec![redo, Action::open(path.clone(), None)]))
    })
}

pub fn save_copy(book: &OpenBook) -> Form {
    let today = chrono::Local::now().date_naive();
    let name = format!("{} copy {today}.{EXTENSION}", files::safe_name(&book.season().league.name));
    let intro = "The whole book, as it is now. Put it on a USB stick or in a shared folder.";
    let mut form = Form::new("Save a copy", intro);
    let copy = form.path("Copy", &beside(book, &name), Browse::Save);
    form.remember_as(Question::FolderForCopies);
    let last_copy = Question::LastCopy(book.path().to_owned());
    form.does("Save", move |answers| {
        let save = Request::SaveCopy(with_ending(answers.get(copy)?, EXTENSION));
        Ok(Action::InTurn(vec![save.into(), Action::Remember(last_copy.clone(), today.to_string())]))
    })
}

pub fn export(book: &OpenBook) -> Form {
    let season = book.season().clone();
    let stem = files::safe_name(&format!("{} {}", season.league.name, season.setup.name.replace('–', "-")));
    let mut form = Form::new("Export a spreadsheet", "The whole season, in a file whose name ends in .xlsx or .csv.");
    let file = form.path("Spreadsheet", &beside(book, &format!("{stem}.xlsx")), Browse::Save);
    let beside_it =
        [(Some("toml"), "The rules, so that it imports back with the same figures"), (None, "No rules file")];
    let rules_ending = form.choice("Beside it", beside_it, 0);
    form.does("Export", move |answers| {
        let (path, season) = (answers.get(file)?, season.clone());
        let rules = answers.chosen(&rules_ending)?.map(|ending| path.with_extension(ending));
        Ok(Action::work(move || {
            let others = export::export(&season, &path, rules.as_deref())?.len().saturating_sub(1);
            let others = (others > 0).then(|| format!(" and {} beside it", words::count(others, "file")));
            Ok(Done::saying(format!("Exported {}{}", path.display(), words::or_blank(others))))
        }))
    })
}

pub fn rename(book: &OpenBook) -> Form {
    let (season, id) = (book.season(), book.season().id());
    let mut form = Form::new("Rename", "");
    let league = form.line("League", &season.league.name, "", str::parse::<Name>);
    let name = form.line("Season", &season.setup.name, "", str::parse::<Name>);
    form.does("Rename", move |answers| {
        let (league, name) = (answers.get(league)?, answers.get(name)?);
        Ok(Request::job(move |book| rename::rename(book, id, league, name).map(Done::saying)).into())
    })
}

pub fn next_season(book: &OpenBook) -> Form {
    let (season, last) = (book.season(), book.season().id());
    let this_year = season.nights().iter().find_map(|night| night.date);
    let next_year = this_year.and_then(|date| date.checked_add_days(chrono::Days::new(364)));
    let usual_name = next_year.and_then(|_| new_league::season_name(next_year, &season.rules().season).ok());
    let intro = "The same rules, teams and rosters, with this season's final averages as the entering averages.";
    let left = season.rules().fees.as_ref().map(|_| book.tally().carry_over()).filter(|left| !left.is_nothing());
    let money = words::or_blank(left.as_ref().map(|left| format!("\n\n{}", money_left(season, left))));
    let mut form = Form::new("Start next season", format!("{intro}{money}"));
    let name = form.line("Season", words::or_blank(usual_name), "", str::parse::<Name>);
    let first = form.date("First night", next_year);
    let skipped = form.dates("No bowling on");
    let money = left.map(|left| {
        let options =
            [(LastSeasonsMoney::CarryOver, "Carry it over"), (LastSeasonsMoney::Leave, "Leave it with this season")];
        form.choice("The money", options, usize::from(!left.unpaid_prizes.is_zero()))
    });
    form.does("Start", move |answers| {
        let money = money.as_ref().map_or(Ok(LastSeasonsMoney::Leave), |money| answers.chosen(money))?;
        let (name, first, skipped) = (answers.get(name)?, answers.get(first)?, answers.get(skipped)?);
        let said = format!("Started {name}. Check the rosters; last season is in the list at the top.");
        let start = Request::job(move |book| {
            let season = next_season::start(book, last, name, first, &skipped, money)?;
            Ok(Done { season: Some(season), ..Done::saying(said) })
        });
        Ok(Action::InTurn(vec![start.into(), Link::Screen(Screen::Teams).into()]))
    })
}

fn money_left(season: &Season, left: &CarryOver) -> String {
    let mut sentences = vec![format!("The league holds {}.", season.money(left.held))];
    if !left.unpaid_prizes.is_zero() {
        sentences.push(format!("Prizes of {} are not recorded as paid.", season.money(left.unpaid_prizes)));
    }
    if left.owed_to_center > Cents::ZERO {
        sentences.push(format!("The center is owed {}.", season.money(left.owed_to_center)));
    }
    for (what, is_debt) in [("Still owed", true), ("Paid ahead", false)] {
        let balances = left.balances.iter().filter(|(_, owed)| (*owed > Cents::ZERO) == is_debt);
        let (names, amounts): (Vec<String>, Vec<Cents>) =
            balances.map(|(who, owed)| (season.account_name(*who).to_owned(), (*owed).max(-*owed))).unzip();
        if !names.is_empty() {
            sentences.push(format!(
                "{what}: {}, by {}.",
                season.money(amounts.into_iter().sum()),
                words::first_few(names)
            ));
        }
    }
    sentences.push("Money that is carried over is taken to be in the bank.".to_owned());
    sentences.join(" ")
}
