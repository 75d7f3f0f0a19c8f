//! Everything that an import will do, and the columns as they were understood.

use super::ImportPage;
use crate::app::advice::advised;
use crate::app::widgets::{self, Tone, fields, strong};
use crate::exchange::Meaning;
use crate::jobs::import::{Plan, Preview};
use crate::league::words;
use egui::Ui;

impl ImportPage {
    pub(super) fn preview(&mut self, ui: &mut Ui, plan: &Plan) {
        let findings = &plan.findings;
        if !findings.bad_rows.is_empty() {
            widgets::banner(
                ui,
                Tone::Error,
                &format!(
                    "{} must be mended first, in the spreadsheet or by changing a column below.",
                    words::count(findings.bad_rows.len(), "thing")
                ),
            );
            list(ui, "To mend", findings.bad_rows.len(), |index| advised(findings.bad_rows[index].clone()));
        }
        widgets::card(ui, |ui| {
            ui.label(strong("Columns, as understood", 17.0));
            let across = (ui.available_width() / 160.0).max(1.0) as usize;
            for (row, columns) in plan
                .columns
                .iter()
                .filter(|(heading, _)| !heading.is_empty())
                .collect::<Vec<_>>()
                .chunks(across)
                .enumerate()
            {
                ui.push_id(row, |ui| {
                    ui.columns(across, |cells| {
                        for (ui, (heading, column)) in cells.iter_mut().zip(columns) {
                            self.column(ui, heading, column);
                        }
                    })
                });
            }
        });
        list(ui, "Names so alike that they may be one person", findings.near_names.len(), |index| {
            format!("{} and {}", findings.near_names[index].0, findings.near_names[index].1)
        });
        list(ui, "Scores that will be replaced", findings.replaced.len(), |index| findings.replaced[index].clone());
        ui.columns(2, |columns| {
            list(&mut columns[0], "New teams", findings.new_teams.len(), |index| findings.new_teams[index].to_string());
            list(&mut columns[1], "New bowlers", findings.new_bowlers.len(), |index| {
                findings.new_bowlers[index].to_string()
            });
        });
        list(ui, "Passed over", findings.notes.len(), |index| findings.notes[index].clone());
    }

    fn column(&mut self, ui: &mut Ui, heading: &str, column: &Meaning) {
        let mut options = Meaning::choices(6);
        options.extend((!options.contains(column)).then(|| column.clone()));
        let options: Vec<(Meaning, String)> =
            options.into_iter().map(|option| (option.clone(), option.to_string())).collect();
        let mut chosen = column.clone();
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(egui::Label::new(egui::RichText::new(heading).weak()).truncate().halign(egui::Align::Min));
        if fields::choice(ui, &format!("Meaning of {heading}"), &mut chosen, &options, ui.available_width()).changed() {
            self.options.columns.push((heading.to_owned(), chosen));
        }
    }
}

/// A list of any length, of which only the lines in view are drawn.
fn list(ui: &mut Ui, title: &str, count: usize, line: impl Fn(usize) -> String) {
    if count > 0 {
        widgets::card(ui, |ui| {
            ui.label(strong(format!("{title} ({count})"), 17.0));
            ui.spacing_mut().item_spacing.y = 2.0;
            let (height, area) = (
                ui.text_style_height(&egui::TextStyle::Body),
                egui::ScrollArea::both()
                    .id_salt(title)
                    .max_height(130.0)
                    .min_scrolled_height(130.0)
                    .auto_shrink([false, true]),
            );
            area.show_rows(ui, height, count, |ui, shown| {
                for index in shown {
                    ui.add(egui::Label::new(line(index)).extend());
                }
            });
        });
    }
}

/// A card for each topic of the preview.
pub(super) fn sections(ui: &mut Ui, preview: &Preview) {
    for section in &preview.sections {
        list(ui, &section.topic.to_string(), section.lines.len(), |index| section.lines[index].clone());
    }
}
