//! Getting a report out: to a printer, a file, or the league's website.

use super::preview::Ready;
use crate::app::action::{Action, Actions};
use crate::app::desk::Desk;
use crate::app::dialogs::{
    Form,
    book_forms::{beside, for_this_league},
};
use crate::app::task::Task;
use crate::app::widgets::paths::{Browse, typed_path, typed_path_ending};
use crate::book::Book;
use crate::jobs::printing::{self, Printers};
use crate::jobs::{files, reports};
use crate::league::{Week, refuse, words};
use crate::report::{Format, Kind};
use egui::Context;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// What to say once it has gone, and the week that is thereby issued.
type Sent = (String, Option<Week>);

/// Shared with the form that starts the sending.
#[derive(Clone, Default)]
pub struct Outbox(Rc<RefCell<Option<Task<Sent>>>>);

impl Outbox {
    pub fn is_busy(&self) -> bool {
        self.0.borrow().is_some()
    }

    pub fn hear(&self, actions: &mut Actions) {
        match Task::finished(&mut self.0.borrow_mut()) {
            Some(Ok((said, issued))) => {
                actions.0.extend(issued.map(Action::Issued).into_iter().chain([Action::Say(said)]))
            }
            Some(Err(failure)) => actions.push(Action::Complain(failure.to_string())),
            None => {}
        }
    }

    pub fn print_form(&self, context: &Context, desk: &Desk, ready: Arc<Ready>) -> Form {
        let (outbox, context, title) = (self.clone(), context.clone(), ready.request.file_name(desk.season()));
        let pages = words::count(ready.pages.count(), "page");
        let form = |intro: String| Form::new(format!("Print: {}", ready.request.kind.title()), intro);
        let (form, printers) = match printing::printers() {
            Printers::NoCups => {
                (form(format!("{pages}. They open in your PDF viewer, to be printed from there.")), Vec::new())
            }
            Printers::Cups(printers) if printers.is_empty() => (
                form(
                    "No printer is set up on this computer. Add one in the system's settings, or save a PDF instead."
                        .to_owned(),
                ),
                printers,
            ),
            Printers::Cups(printers) => {
                let copies = for_this_league(desk, &format!("Copies of {}", ready.request.kind.title()));
                let form = form(format!("{pages}.")).line("Copies", 1, "").remembered_as(copies);
                (form.choice("Printer", &printers, 0).remembered_as("Printer"), printers)
            }
        };
        form.does("Print", move |answers, _, _| {
            let printer = answers.pick("Printer", &printers.iter().collect::<Vec<_>>()).ok().cloned();
            let (copies, ready, title) =
                (answers.number::<std::num::NonZeroU8>("Copies")?.map_or(1, u8::from), ready.clone(), title.clone());
            let issued = (ready.request.kind == Kind::Standings).then_some(ready.request.week);
            outbox.0.replace(Some(Task::start(&context, move || {
                Ok((printing::print(&ready.pages.pdf()?, &title, printer.as_deref(), copies)?, issued))
            })));
            Ok(())
        })
    }

    pub fn publish_form(&self, context: &Context, desk: &Desk) -> Form {
        let (outbox, context) = (self.clone(), context.clone());
        let folder = beside(desk, &format!("{} website", files::safe_name(&desk.season().league.name)));
        let intro = "Plain pages for phones, without contact details or money. Copy the folder to any web host.";
        Form::new("Publish the website", intro)
            .path("Folder", &folder, Browse::Folder)
            .remembered_as(for_this_league(desk, "Website"))
            .does("Publish", move |answers, desk, _| {
                if answers.text("Folder").is_empty() {
                    refuse!("Choose a folder.");
                }
                let (folder, week, book) = (typed_path(answers.text("Folder")), desk.through(), desk.path.clone());
                let tally = desk.tally.clone();
                outbox.0.replace(Some(Task::start(&context, move || {
                    let files = reports::publish(&Book::open(&book)?, &tally, week, &folder, |_| {})?;
                    Ok((
                        format!("Published {files} files, starting at {}", folder.join("index.html").display()),
                        Some(week),
                    ))
                })));
                Ok(())
            })
    }
}

pub fn save_form(desk: &Desk, ready: Arc<Ready>) -> Form {
    const FORMATS: [Format; 6] = [Format::Pdf, Format::Xlsx, Format::Html, Format::Csv, Format::Text, Format::Json];
    let form = Form::new(format!("Save: {}", ready.request.kind.title()), "").path(
        "File",
        &beside(desk, &ready.request.file_name(desk.season())),
        Browse::Save,
    );
    form.remembered_as(for_this_league(desk, "Folder for reports"))
        .choice("Format", ["PDF", "Excel workbook", "Web page", "CSV", "Text", "JSON"], 0)
        .does("Save", move |answers, _, actions| {
            // An ending typed in the name says more than a list left as it was.
            let format = Format::of_path(&typed_path(answers.text("File")))
                .map_or_else(|| answers.pick("Format", &FORMATS), Ok)?;
            let path = typed_path_ending(answers.text("File"), format.extension());
            files::write(
                &path,
                &if format == Format::Pdf { ready.pages.pdf()? } else { format.render(&ready.document)?.bytes },
            )?;
            actions.push(Action::Say(format!("Saved {}", path.display())));
            Ok(())
        })
}

pub fn calendars_form(desk: &Desk) -> Form {
    let form = Form::new("Save calendars", "One file for each team, which its bowlers can open on their phones.");
    form.path("Folder", &beside(desk, "Calendars"), Browse::Folder).does("Save", |answers, desk, actions| {
        let folder = typed_path(answers.text("Folder"));
        actions.push(Action::Say(format!(
            "Saved {} in {}",
            words::count(reports::save_calendars(desk.season(), &folder)?, "calendar"),
            folder.display()
        )));
        Ok(())
    })
}
