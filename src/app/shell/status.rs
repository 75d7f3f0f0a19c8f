//! The line at the bottom: what was just done, and whether it is saved.

use crate::app::action::{Action, Command, View};
use crate::app::notice::Notice;
use crate::app::open_book::{SaveQueue, Trouble};
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, soft, strong};
use crate::tally::explain::Explanation;
use egui::{Align, Layout, Response, RichText, Ui};

const MOVED_SHOWN: usize = 4;
const WARNINGS_KEPT: usize = 3;

#[derive(Default)]
pub struct Status {
    pub notice: Option<Notice>,
    /// These stay until they are dismissed, since the next score would sweep a notice away.
    pub warnings: Vec<String>,
    pub is_working: bool,
}

impl Status {
    pub fn warn(&mut self, warning: String) {
        self.warnings.retain(|earlier| *earlier != warning);
        self.warnings.push(warning);
        self.warnings.drain(..self.warnings.len().saturating_sub(WARNINGS_KEPT));
    }

    pub(super) fn show(&self, ui: &mut Ui, has_unapplied_rules: bool, view: &mut View<'_>) {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.spacing_mut().button_padding.y = 1.0;
        self.show_banners(ui, view);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let corner = self.show_corner(ui, view.book.saves(), has_unapplied_rules);
                corner.on_hover_text(view.book.path().display().to_string());
                let text = self.show_notice_buttons(ui, view);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(RichText::new(text).size(14.5)).truncate())
                });
            });
        });
    }

    fn show_banners(&self, ui: &mut Ui, view: &mut View<'_>) {
        if let Some(trouble) = view.book.saves().trouble() {
            let heading = if view.book.saves().is_empty() { "" } else { "NOT SAVED. " };
            let advice = match trouble {
                Trouble::SavingStopped => "Close the book, and open it again.",
                Trouble::File(error) if error.is_damage() => {
                    "Choose Restore a backup in the Book menu; what you typed is then put back."
                }
                Trouble::File(error) if error.is_lasting() => "Nothing can be saved in it.",
                Trouble::File(_) => "Lanebook keeps trying.",
            };
            let kept = match view.book.rescue().file() {
                Some(Ok(file)) => format!(" What you type is kept in {}.", file.display()),
                Some(Err(_)) => " No rescue file can be made either, so leave the window open.".to_owned(),
                None => String::new(),
            };
            widgets::banner(ui, Tone::Error, &format!("{heading}{trouble} {advice}{kept}"));
        }
        for warning in &self.warnings {
            widgets::banner(ui, Tone::Warning, warning);
        }
        if let Some(Notice::Problem(problem)) = &self.notice {
            widgets::banner(ui, Tone::Error, problem);
        }
        if !self.warnings.is_empty() && ui.button("I have read this").clicked() {
            view.actions.push(Action::DismissWarnings);
        }
    }

    fn show_corner(&self, ui: &mut Ui, saves: &SaveQueue, has_unapplied_rules: bool) -> Response {
        let colors = palette(ui);
        match saves.trouble() {
            Some(_) if saves.is_empty() => ui.label(strong("Cannot save", 15.5).color(colors.error)),
            Some(_) => ui.label(strong("Not saved", 15.5).color(colors.error)),
            None if !saves.is_empty() => soft(ui, "Saving…"),
            None if self.is_working => soft(ui, "Working…"),
            None if has_unapplied_rules => ui.label(strong("Rules not applied", 15.5).color(colors.warning)),
            None => soft(ui, "✓ Saved"),
        }
    }

    /// Returns the notice's own words.
    fn show_notice_buttons(&self, ui: &mut Ui, view: &mut View<'_>) -> String {
        match &self.notice {
            Some(Notice::Changed { sentence, moved }) if !moved.is_empty() => {
                if ui.button("Undo this").clicked() {
                    view.actions.push(Command::Undo);
                }
                if ui.button(format!("{} moved", moved.len())).on_hover_text("See everything that moved").clicked() {
                    let lines = [sentence].into_iter().chain(moved).cloned().collect();
                    view.actions.push(Action::Show(Explanation { title: "What moved".to_owned(), lines }));
                }
                format!("{sentence}.  {}", moved[..moved.len().min(MOVED_SHOWN)].join(";  "))
            }
            Some(Notice::Changed { sentence: text, .. } | Notice::Plain(text)) => text.clone(),
            Some(Notice::Problem(_)) | None => String::new(),
        }
    }
}
