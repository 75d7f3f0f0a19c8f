//! The week's e-mail: a draft in the secretary's own mail program, or its parts for web mail.

use super::preview::past;
use crate::app::action::{Action, View};
use crate::app::forms::book::beside;
use crate::app::open_book::Done;
use crate::app::settings::Question;
use crate::jobs::reports::{Issued, Mailing, ReportRequest};
use crate::league::{Refusal, refuse, words};
use crate::report::{Kind, Mail};
use egui::{Context, Ui};
use std::path::PathBuf;
use std::sync::Mutex;

pub fn draft_button(ui: &mut Ui, view: &mut View<'_>) {
    let hint = "Opens a draft in your mail program, with the sheet attached and the league in Bcc";
    if ui.button("E-mail the sheet").on_hover_text(hint).clicked() {
        open_draft(view);
    }
}

pub fn open_draft(view: &mut View<'_>) {
    with_mailing(view, |mailing, issued| {
        let draft = mailing.open_draft()?;
        let said = format!("Handed {} to your mail program. If nothing opens, use Web mail.", draft.display());
        Ok(Done { issued: Some(issued), warning: mailing.mail.left_out(), ..Done::saying(said) })
    });
}

/// The items of a menu.
pub fn web_mail(ui: &mut Ui, view: &mut View<'_>) {
    if ui.button("Copy the addresses").clicked() {
        let context = ui.ctx().clone();
        with_mailing(view, move |Mailing { mail, .. }, _| {
            if mail.recipients.is_empty() {
                refuse!("No bowler has an e-mail address yet. Add them under Bowlers, on the roster.");
            }
            context.copy_text(mail.addresses());
            let said = format!("Copied {}. Paste into Bcc.", words::count(mail.recipients.len(), "address"));
            Ok(Done { warning: mail.left_out(), ..Done::saying(said) })
        });
    }
    if ui.button("Copy the message").clicked() {
        let context = ui.ctx().clone();
        with_mailing(view, move |mailing, issued| {
            copy_formatted(&context, &mailing.mail);
            Ok(Done { issued: Some(issued), ..Done::saying("Copied the message. Paste it into a new e-mail.") })
        });
    }
    if ui.button("Show the PDF").clicked() {
        let last = view.settings.answer(&Question::FolderForReports(view.book.league())).map(PathBuf::from);
        let folder = last.filter(|folder| folder.is_dir()).unwrap_or_else(|| beside(view.book, ""));
        with_mailing(view, move |mailing, issued| {
            let said = format!("Attach {}", mailing.show_pdf(&folder)?.display());
            Ok(Done { issued: Some(issued), ..Done::saying(said) })
        });
    }
}

fn with_mailing(view: &mut View<'_>, then: impl FnOnce(Mailing, Issued) -> Result<Done, Refusal> + Send + 'static) {
    let (tally, reader, week) = (view.book.tally().clone(), view.book.reader(), view.book.through());
    view.actions.push(Action::work(move || {
        let past = past(&reader, ReportRequest::new(Kind::Standings, week), tally.season())?;
        Ok(then(Mailing::of(&tally, week, &past)?, Issued::of(&tally, week)?)?)
    }));
}

/// As plain text, where the system will not take more.
fn copy_formatted(context: &Context, mail: &Mail) {
    // On Linux, what is copied lasts only as long as its owner.
    static OWNER: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let copy = || {
        let mut clipboard = arboard::Clipboard::new().ok()?;
        clipboard.set_html(&mail.html, Some(&mail.text)).ok()?;
        *OWNER.lock().ok()? = Some(clipboard);
        Some(())
    };
    if copy().is_none() {
        context.copy_text(mail.text.clone());
    }
}
