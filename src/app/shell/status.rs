//! The line at the bottom: what was just done, and whether it is saved.

use crate::app::action::{Command, View};
use crate::app::desk::Notice;
use crate::app::dialogs::Dialog;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, soft, strong};
use crate::tally::explain::Explanation;
use egui::{Align, Layout, RichText, Ui};

pub(super) fn status(ui: &mut Ui, view: &mut View<'_>) {
    let (desk, colors) = (view.desk, palette(ui));
    if let Some(trouble) = &desk.trouble {
        widgets::banner(
            ui,
            Tone::Error,
            &format!("NOT SAVED. {trouble} What you typed is kept, and Lanebook keeps trying; leave it open."),
        );
    }
    if let Some(Notice::Problem(problem)) = &desk.notice {
        widgets::banner(ui, Tone::Error, problem);
    }
    ui.spacing_mut().interact_size.y = 26.0;
    ui.spacing_mut().button_padding.y = 1.0;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            match (desk.is_saved(), &desk.trouble) {
                (true, _) => soft(ui, "✓ Saved"),
                (false, None) => soft(ui, "Saving…"),
                (false, Some(_)) => ui.label(strong("Not saved", 15.5).color(colors.error)),
            }
            .on_hover_text(desk.path.display().to_string());
            let text = match &desk.notice {
                Some(Notice::Changed { sentence, moved }) if !moved.is_empty() => {
                    if ui.button("Undo this").clicked() {
                        view.actions.push(Command::Undo);
                    }
                    if ui.button(format!("{} moved", moved.len())).on_hover_text("See everything that moved").clicked()
                    {
                        view.actions.ask(Dialog::Explanation(Explanation {
                            title: "What moved".to_owned(),
                            lines: [sentence].into_iter().chain(moved).cloned().collect(),
                        }));
                    }
                    format!("{sentence}.  {}", moved[..moved.len().min(4)].join(";  "))
                }
                Some(Notice::Changed { sentence: text, .. } | Notice::Plain(text)) => text.clone(),
                _ => String::new(),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(text).size(14.5)).truncate())
            });
        });
    });
}
