//! Everything that an import will do: a line for each season, the lists under it, and the verdict.

use crate::app::advice::advised;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, strong};
use crate::import::{ImportPreview, Plan, PreviewSection, SeasonPlan, Topic};
use crate::league::{Refusal, words};
use egui::{Color32, Label, RichText, Ui};

pub fn bad_rows(ui: &mut Ui, rows: &[Refusal]) {
    if let [only] = rows {
        return widgets::banner(ui, Tone::Error, &advised(only.clone()));
    }
    let advice = "in the spreadsheet or by changing a column or row below";
    widgets::banner(ui, Tone::Error, &format!("{} things must be mended first, {advice}.", rows.len()));
    list(ui, "To mend", rows.len(), |index| advised(rows[index].clone()));
}

fn color_of(ui: &Ui, is_clean: bool) -> Color32 {
    if is_clean { palette(ui).accent } else { palette(ui).warning }
}

/// Returns whether it is open.
pub fn season_line(ui: &mut Ui, season: &SeasonPlan, is_one_league: bool) -> bool {
    let id = ui.scope_id().with("is open");
    let mut is_open = ui.data(|data| data.get_temp(id).unwrap_or(false));
    widgets::card(ui, |ui| {
        ui.horizontal(|ui| {
            let verb = if is_open { "Close" } else { "Open" };
            let button = egui::Button::new(verb).min_size(egui::vec2(64.0, 0.0));
            is_open ^= ui.add(button).accessible_name(format!("{verb} {}", season.title)).clicked();
            let title = match &season.proved {
                Some(proved) if is_one_league => &*proved.name,
                _ => &season.title,
            };
            ui.label(strong(title, 16.0));
            let is_clean = season.proved.as_ref().is_none_or(|proved| proved.proof.is_clean());
            ui.add(Label::new(RichText::new(season.outcome()).color(color_of(ui, is_clean))).wrap());
        });
    });
    ui.data_mut(|data| data.insert_temp(id, is_open));
    is_open
}

pub fn season(ui: &mut Ui, season: &SeasonPlan) {
    let differences = season.proved.as_ref().map_or(&[][..], |proved| &proved.proof.differences);
    if !differences.is_empty() {
        list(ui, "Figures that the rules do not explain", differences.len(), |index| differences[index].to_string());
    }
    sections(ui, &season.preview);
}

pub fn verdict(ui: &mut Ui, plan: &Plan) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(verdict) = plan.verdict() {
            ui.add(Label::new(strong(verdict, 17.0).color(color_of(ui, plan.is_clean()))).wrap());
        } else if let doubts @ 1.. = plan.seasons.iter().map(|it| it.preview.lines(Topic::Doubts).len()).sum::<usize>()
        {
            // A spreadsheet's cells can push these out of view.
            let warning = format!("Scroll down for {} worth a second look.", words::count(doubts, "thing"));
            ui.label(strong(warning, 15.0).color(palette(ui).warning));
        } else {
            ui.add_space(12.0);
        }
        let outcome = if plan.changes_nothing() {
            "The book already has all of this.".to_owned()
        } else {
            format!("{}.", words::capitalized(&plan.summary()))
        };
        ui.add(Label::new(outcome).truncate());
    });
}

/// A card for each topic of the preview. Those that need no attention go two abreast.
pub fn sections(ui: &mut Ui, preview: &ImportPreview) {
    let show = |ui: &mut Ui, section: &PreviewSection| {
        list(ui, &section.topic.to_string(), section.lines.len(), |index| section.lines[index].clone())
    };
    let is_wide = |section: &&PreviewSection| {
        section.topic.needs_attention() || matches!(section.topic, Topic::Added | Topic::Notes)
    };
    for run in preview.sections.chunk_by(|one, next| is_wide(&one) == is_wide(&next)) {
        for abreast in run.chunks(if is_wide(&&run[0]) { 1 } else { 2 }) {
            ui.columns(abreast.len(), |columns| columns.iter_mut().zip(abreast).for_each(|(ui, it)| show(ui, it)));
        }
    }
}

/// A list of any length. A short one is shown whole, and of a long one only the lines in view are drawn.
fn list(ui: &mut Ui, title: &str, count: usize, line: impl Fn(usize) -> String) {
    const SHOWN_WHOLE: usize = 7;
    widgets::card(ui, |ui| {
        ui.label(strong(if count == 1 { title.to_owned() } else { format!("{title} ({count})") }, 17.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        if count <= SHOWN_WHOLE {
            return (0..count).for_each(|index| drop(ui.add(Label::new(line(index)).wrap().halign(egui::Align::Min))));
        }
        let line_height = ui.text_style_height(&egui::TextStyle::Body);
        // Half a line shows that there is more.
        let height = (line_height + 2.0) * (SHOWN_WHOLE as f32 - 0.5);
        let area = egui::ScrollArea::both().id_salt(title).max_height(height).min_scrolled_height(height);
        area.auto_shrink([false, true]).show_rows(ui, line_height, count, |ui, shown| {
            for index in shown {
                ui.add(Label::new(line(index)).extend().halign(egui::Align::Min));
            }
        });
    });
}
