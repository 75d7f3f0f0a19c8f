//! Going back to a backup, of the open book or of one that will not open.

use super::close_button;
use crate::app::action::Action;
use crate::app::form::Reply;
use crate::app::open_book::{Done, Request};
use crate::app::task::Fetched;
use crate::app::widgets::{Tone, banner, busy, soft, strong};
use crate::book::{Backup, backups};
use crate::league::words;
use egui::Ui;
use std::path::{Path, PathBuf};

pub struct Backups {
    book: PathBuf,
    /// Why the book would not open, if it would not.
    damage: Option<String>,
    /// What each holds is read when its row first comes into view.
    list: Vec<(Backup, Fetched<(), String>)>,
    pub(super) refusal: Option<String>,
}

impl Backups {
    pub fn of(book: &Path, damage: Option<String>) -> Self {
        Self {
            book: book.to_owned(),
            damage,
            list: backups(book).into_iter().map(|backup| (backup, Fetched::default())).collect(),
            refusal: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, is_waiting: bool) -> Reply<Action> {
        ui.label(strong("Restore a backup", 19.0));
        for problem in self.damage.iter().chain(&self.refusal) {
            banner(ui, Tone::Error, problem);
        }
        soft(
            ui,
            if self.list.is_empty() {
                "There are no backups yet. One is made before each day's first change."
            } else if self.damage.is_some() {
                "The file as it is now is kept beside the backups."
            } else {
                "Undo takes a restore back, so nothing is lost by trying one."
            },
        );
        if is_waiting {
            busy(ui, "Restoring…");
        }
        let mut chosen = None;
        for (backup, contents) in &mut self.list {
            ui.separator();
            ui.horizontal(|ui| {
                let when = format!("{}, {}", words::moment(backup.at), backup.occasion);
                chosen = chosen.take().or(ui
                    .button("Restore")
                    .accessible_name(format!("Restore {when}"))
                    .clicked()
                    .then(|| backup.clone()));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let mut holds = "";
                    if ui.label(strong(when, 15.5)).interact_rect.is_positive() {
                        let read = || {
                            let backup = backup.clone();
                            move || Ok(backup.contents()?)
                        };
                        if let Some((_, Ok(text) | Err(text))) = contents.get(ui.ctx(), (), read) {
                            holds = text;
                        }
                    }
                    soft(ui, holds);
                });
            });
        }
        let closed = close_button(ui);
        match chosen {
            Some(backup) if !is_waiting => Reply::Submitted(self.restore(backup)),
            _ => closed,
        }
    }

    fn restore(&self, backup: Backup) -> Action {
        if self.damage.is_none() {
            return Request::Restore(backup).into();
        }
        let (book, said) = (self.book.clone(), backup.restored());
        let replace = Action::work(move || Ok(backup.replace_unreadable(&book).map(|_| Done::default())?));
        Action::InTurn(vec![replace, Action::open(self.book.clone(), None), Action::Say(said)])
    }
}
