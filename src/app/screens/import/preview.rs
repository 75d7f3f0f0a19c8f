//! Everything that an import will do, and the columns as they were understood.

use super::ImportPage;
use crate::app::advice::advised;
use crate::app::widgets::{self, Tone, fields, strong};
use crate::import::{Plan, Preview, Section, Topic};
use crate::spreadsheet::Meaning;
use egui::Ui;
use std::collections::BTreeSet;

impl ImportPage {
    pub(super) fn preview(&mut self, ui: &mut Ui, plan: &Plan) {
        if plan.bad_rows.is_empty() {
            sections(ui, &plan.preview);
            self.columns(ui, plan);
            return;
        }
        if let [only] = &plan.bad_rows[..] {
            widgets::banner(ui, Tone::Error, &advised(only.clone()));
        } else {
            let count = plan.bad_rows.len();
            let advice = "in the spreadsheet or by changing a column below";
            widgets::banner(ui, Tone::Error, &format!("{count} things must be mended first, {advice}."));
            list(ui, "To mend", count, |index| advised(plan.bad_rows[index].clone()));
        }
        self.columns(ui, plan);
    }

    fn columns(&mut self, ui: &mut Ui, plan: &Plan) {
        // Two teams side by side have each heading twice, and one choice serves both.
        let mut seen = BTreeSet::new();
        let columns: Vec<_> =
            plan.columns.iter().filter(|(heading, _)| !heading.is_empty() && seen.insert(heading)).collect();
        widgets::card(ui, |ui| {
            ui.label(strong("Columns, as understood", 17.0));
            let across = (ui.available_width() / 160.0).max(1.0) as usize;
            for (row, columns) in columns.chunks(across).enumerate() {
                ui.push_id(row, |ui| {
                    ui.columns(across, |cells| {
                        for (ui, (heading, meaning)) in cells.iter_mut().zip(columns) {
                            self.column(ui, heading, meaning);
                        }
                    })
                });
            }
        });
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

/// A card for each topic of the preview. Those that need no attention go two abreast.
pub fn sections(ui: &mut Ui, preview: &Preview) {
    let show = |ui: &mut Ui, section: &Section| {
        list(ui, &section.topic.to_string(), section.lines.len(), |index| section.lines[index].clone())
    };
    let is_wide = |section: &&Section| section.topic.needs_attention() || section.topic == Topic::Notes;
    for run in preview.sections.chunk_by(|one, next| is_wide(&one) == is_wide(&next)) {
        for abreast in run.chunks(if is_wide(&&run[0]) { 1 } else { 2 }) {
            ui.columns(abreast.len(), |columns| columns.iter_mut().zip(abreast).for_each(|(ui, it)| show(ui, it)));
        }
    }
}

/// A list of any length. A short one is shown whole, and of a long one only the lines in view are drawn.
pub fn list(ui: &mut Ui, title: &str, count: usize, line: impl Fn(usize) -> String) {
    const SHOWN_WHOLE: usize = 7;
    widgets::card(ui, |ui| {
        ui.label(strong(format!("{title} ({count})"), 17.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        if count <= SHOWN_WHOLE {
            return (0..count)
                .for_each(|index| drop(ui.add(egui::Label::new(line(index)).wrap().halign(egui::Align::Min))));
        }
        let line_height = ui.text_style_height(&egui::TextStyle::Body);
        // Half a line shows that there is more.
        let height = (line_height + 2.0) * (SHOWN_WHOLE as f32 - 0.5);
        let area = egui::ScrollArea::both().id_salt(title).max_height(height).min_scrolled_height(height);
        area.auto_shrink([false, true]).show_rows(ui, line_height, count, |ui, shown| {
            for index in shown {
                ui.add(egui::Label::new(line(index)).extend().halign(egui::Align::Min));
            }
        });
    });
}
