//! Getting a report out: to a printer, a file, or the league's website.

use super::preview::{Ready, past};
use crate::app::action::{Action, Form, View};
use crate::app::form::read;
use crate::app::forms::book::beside;
use crate::app::open_book::{Done, OpenBook};
use crate::app::settings::Question;
use crate::app::widgets::paths::{Browse, with_ending};
use crate::book::Book;
use crate::jobs::printing::{self, Printers};
use crate::jobs::reports::weekly::{self, Printed};
use crate::jobs::reports::{Issued, ReportRequest};
use crate::jobs::{files, reports};
use crate::league::{Season, words};
use crate::report::{Format, Kind};
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::sync::Arc;

const FORMATS: [(Format, &str); 5] = [
    (Format::Pdf, "PDF"),
    (Format::Xlsx, "Excel workbook"),
    (Format::Html, "Web page"),
    (Format::Csv, "CSV"),
    (Format::Text, "Text"),
];

pub fn print_form(book: &OpenBook, ready: Arc<Ready>, printers: &Printers) -> Form {
    let (kind, title) = (ready.request.kind, ready.request.file_name(book.season()));
    let pages = words::count(ready.pages.count(), "page");
    let (intro, names) = match printers {
        Printers::NoPrinting => (format!("{pages}. They open in your PDF viewer, to be printed from there."), &[][..]),
        Printers::Named(names) if names.is_empty() => (printing::NO_PRINTER.to_owned(), &[][..]),
        Printers::Named(names) => (format!("{pages}."), &names[..]),
    };
    let mut form = Form::new(format!("Print: {}", kind.title()), intro);
    let fields = (!names.is_empty()).then(|| {
        let copies = form.line("Copies", 1, "", read::optional_number::<NonZeroU8>);
        form.remember_as(Question::Copies(kind, book.league()));
        let printer = form.choice("Printer", names.iter().map(|name| (name.clone(), name)), 0);
        form.remember_as(Question::Printer);
        (copies, printer)
    });
    form.does("Print", move |answers| {
        let (copies, printer) = match &fields {
            Some((copies, printer)) => (answers.get(*copies)?.map_or(1, u8::from), Some(answers.chosen(printer)?)),
            None => (1, None),
        };
        let (ready, title) = (ready.clone(), title.clone());
        Ok(Action::work(move || {
            let said = printing::print(&ready.pages, &title, printer.as_deref(), copies)?;
            Ok(Done { issued: ready.issued.clone(), ..Done::saying(said) })
        }))
    })
}

/// Prints at once, on the printer that was used last.
pub fn weekly_papers(view: &View<'_>) -> Action {
    let (tally, reader, week) = (view.book.tally().clone(), view.book.reader(), view.book.through());
    let printer = view.settings.answer(&Question::Printer).map(str::to_owned);
    Action::work(move || {
        let past = past(&reader, ReportRequest::new(Kind::Standings, week), tally.season())?;
        let Printed { sent, warnings } = weekly::print_weekly(&tally, week, &past, printer.as_deref())?;
        let has_the_sheet = sent.iter().any(|(kind, _)| *kind == Kind::Standings);
        Ok(Done {
            issued: has_the_sheet.then(|| Issued::of(&tally, week)).transpose()?,
            warning: (!warnings.is_empty()).then(|| warnings.join(" ")),
            ..Done::saying(format!("Sent to be printed: {}", weekly::listed(&sent)))
        })
    })
}

pub fn publish_form(book: &OpenBook) -> Form {
    let usual = beside(book, &format!("{} website", files::safe_name(&book.season().league.name)));
    let intro = "Plain pages for phones, without contact details or money. Put the folder on any web host; \
        some free ones take it as one zip file.";
    let mut form = Form::new("Publish the website", intro);
    let folder = form.path("Folder", &usual, Browse::Folder);
    form.remember_as(Question::Website(book.league()));
    let (tally, week, path) = (book.tally().clone(), book.through(), book.path().to_owned());
    let publish_to = move |place: PathBuf| {
        let (tally, path) = (tally.clone(), path.clone());
        Action::work(move || {
            let files = reports::publish(&Book::open(&path)?, &tally, week, &place, |_| {})?;
            let said = if reports::is_zip(&place) {
                format!("Published {files} files in {}", place.display())
            } else {
                format!("Published {files} files, starting at {}", place.join("index.html").display())
            };
            let warning = time_zone_warning(tally.season());
            Ok(Done { issued: Some(Issued::of(&tally, week)?), warning, ..Done::saying(said) })
        })
    };
    let zip_to = publish_to.clone();
    form.does("Publish", move |answers| Ok(publish_to(answers.get(folder)?)))
        .does("Publish as one zip", move |answers| Ok(zip_to(with_ending(answers.get(folder)?, "zip"))))
}

pub fn save_form(book: &OpenBook, ready: Arc<Ready>) -> Form {
    let mut form = Form::new(format!("Save: {}", ready.request.kind.title()), "");
    let file = form.path("File", &beside(book, &ready.request.file_name(book.season())), Browse::Save);
    form.remember_as(Question::FolderForReports(book.league()));
    let format = form.choice("Format", FORMATS, 0);
    form.does("Save", move |answers| {
        let typed = answers.get(file)?;
        // An ending typed in the name says more than a list left as it was.
        let format = Format::of_path(&typed).map_or_else(|| answers.chosen(&format), Ok)?;
        let (path, ready) = (with_ending(typed, format.extension()), ready.clone());
        Ok(Action::work(move || {
            let bytes = if format == Format::Pdf { ready.pages.pdf()? } else { format.render(&ready.document)?.bytes };
            files::write(&path, &bytes)?;
            Ok(Done { issued: ready.issued.clone(), ..Done::saying(format!("Saved {}", path.display())) })
        }))
    })
}

pub fn calendars_form(book: &OpenBook) -> Form {
    let mut form = Form::new("Save calendars", "One file for each team, which its bowlers can open on their phones.");
    let folder = form.path("Folder", &beside(book, "Calendars"), Browse::Folder);
    let (season, path) = (book.season().clone(), book.path().to_owned());
    form.does("Save", move |answers| {
        let (folder, season, path) = (answers.get(folder)?, season.clone(), path.clone());
        Ok(Action::work(move || {
            let calendars = words::count(reports::save_calendars(&Book::open(&path)?, &season, &folder)?, "calendar");
            let said = format!("Saved {calendars} in {}", folder.display());
            Ok(Done { warning: time_zone_warning(&season), ..Done::saying(said) })
        }))
    })
}

fn time_zone_warning(season: &Season) -> Option<String> {
    reports::missing_time_zone(season).map(|trouble| format!("{trouble} Give it under Layout, Website."))
}
