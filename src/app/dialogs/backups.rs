//! Going back to a backup, of the open book or of one that will not open.

use super::{Stays, close_button};
use crate::app::action::{Action, Actions};
use crate::app::desk::Desk;
use crate::app::widgets::{Tone, banner, soft, strong};
use crate::book::{Backup, backups};
use crate::jobs::Failure;
use egui::Ui;
use std::path::{Path, PathBuf};

pub struct Backups {
    book: PathBuf,
    /// Why the book would not open, if it would not.
    damage: Option<String>,
    /// What each holds is read when its row first comes into view.
    list: Vec<(Backup, Option<String>)>,
    refusal: Option<String>,
}

impl Backups {
    pub fn of(book: &Path, damage: Option<String>) -> Self {
        Self {
            book: book.to_owned(),
            damage,
            list: backups(book).into_iter().map(|backup| (backup, None)).collect(),
            refusal: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: Option<&mut Desk>, actions: &mut Actions) -> Stays {
        ui.label(strong("Restore a backup", 19.0));
        for problem in self.damage.iter().chain(&self.refusal) {
            banner(ui, Tone::Error, problem);
        }
        soft(
            ui,
            if self.list.is_empty() {
                "There are no backups yet. One is made before each day's first change."
            } else {
                "The book as it is now is kept too, so nothing is lost by trying one."
            },
        );
        let mut chosen = None;
        for (backup, contents) in &mut self.list {
            ui.separator();
            ui.horizontal(|ui| {
                let when = format!("{}, {}", backup.at.format("%a %-d %b %Y at %H:%M"), backup.occasion);
                chosen = chosen.take().or(ui
                    .button("Restore")
                    .accessible_name(format!("Restore {when}"))
                    .clicked()
                    .then(|| backup.clone()));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    if ui.label(strong(when, 15.5)).interact_rect.is_positive() {
                        contents.get_or_insert_with(|| backup.contents().unwrap_or_else(|error| error.to_string()));
                    }
                    soft(ui, contents.as_deref().unwrap_or_default());
                });
            });
        }
        match chosen.map(|backup| self.restore(backup, desk, actions)) {
            Some(Ok(())) => return Stays::Closed,
            Some(Err(failure)) => self.refusal = Some(failure.to_string()),
            None => {}
        }
        close_button(ui)
    }

    fn restore(&self, backup: Backup, desk: Option<&mut Desk>, actions: &mut Actions) -> Result<(), Failure> {
        let said = format!("Restored the backup of {}", backup.at.format("%-d %b %Y at %H:%M"));
        match desk.filter(|_| self.damage.is_none()) {
            Some(desk) => {
                desk.keeper.ask(move |book| Ok(book.restore(&backup.path)?))?;
                desk.reload(None)?;
            }
            None => {
                backup.replace_unreadable(&self.book)?;
                actions.push(Action::OpenBook(self.book.clone(), None));
            }
        }
        actions.push(Action::Say(said));
        Ok(())
    }
}
