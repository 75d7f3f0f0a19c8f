//! The manual, built into the program, open at the part for the screen on show.

mod markdown;

use crate::app::action::{Action, Screen};
use crate::app::form::Reply;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, fields, strong};
use egui::text::{LayoutJob, TextFormat};
use egui::{Ui, vec2};
use markdown::{HelpBlock, HelpSection, Text};

const PAGES: [&str; 8] = [
    include_str!("../../../../docs/guide.md"),
    include_str!("../../../../docs/money.md"),
    include_str!("../../../../docs/reading.md"),
    include_str!("../../../../docs/rules.md"),
    include_str!("../../../../docs/moving-in.md"),
    include_str!("../../../../docs/spreadsheets.md"),
    include_str!("../../../../docs/sharing.md"),
    include_str!("../../../../docs/records.md"),
];

pub struct Help {
    /// Each page's first section has its title.
    pages: Vec<Vec<HelpSection>>,
    page: usize,
    section: usize,
}

/// The guide's heading for a screen. With none, no book is open yet.
fn heading_for(screen: Option<Screen>) -> &'static str {
    match screen {
        None | Some(Screen::Rules) => "Starting a league",
        Some(Screen::ThisWeek) => "Each week",
        Some(Screen::Scores) => "Entering scores",
        Some(Screen::Money) => "The envelopes",
        Some(Screen::Reports) => "Printing and sending",
        Some(Screen::Standings | Screen::Bowlers | Screen::Bowler(_) | Screen::Changes) => "Arguments and corrections",
        Some(Screen::Roster | Screen::Teams | Screen::Team(_)) => "Bowlers and teams",
        Some(Screen::Schedule) => "The schedule",
    }
}

impl Help {
    pub fn about(screen: Option<Screen>) -> Self {
        let pages: Vec<Vec<HelpSection>> = PAGES.map(markdown::sections).into();
        let section = pages[0].iter().position(|section| section.heading == heading_for(screen)).unwrap_or(0);
        Self { pages, page: 0, section }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply<Action> {
        let is_closed = ui.horizontal_wrapped(|ui| self.choose(ui)).inner;
        ui.separator();
        let Some(section) = self.pages.get(self.page).and_then(|page| page.get(self.section)) else {
            return Reply::Closed;
        };
        ui.label(strong(&section.heading, 21.0));
        for block in &section.blocks {
            match block {
                HelpBlock::Paragraph(text) => drop(ui.label(laid_out(ui, text, false))),
                HelpBlock::Table(rows) => table(ui, rows),
            }
        }
        if is_closed || widgets::is_bare_enter(ui) { Reply::Closed } else { Reply::None }
    }

    /// Returns whether Close was clicked.
    fn choose(&mut self, ui: &mut Ui) -> bool {
        let titles = self.pages.iter().filter_map(|page| page.first()).map(|first| first.heading.clone());
        let titles: Vec<(usize, String)> = titles.enumerate().collect();
        if fields::choice(ui, "Page of the manual", &mut self.page, &titles, 250.0).changed() {
            self.section = 0;
        }
        let sections = self.pages.get(self.page).into_iter().flatten().map(|section| section.heading.clone());
        let sections: Vec<(usize, String)> = sections.enumerate().collect();
        fields::choice(ui, "Part of the page", &mut self.section, &sections, 250.0);
        if ui.add_enabled(self.section + 1 < sections.len(), egui::Button::new("Next part")).clicked() {
            self.section += 1;
        }
        ui.button("Close").clicked()
    }
}

fn laid_out(ui: &Ui, text: &Text, is_heading: bool) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (words, is_bold) in text {
        let font = if *is_bold || is_heading { bold(15.5) } else { regular(15.5) };
        job.append(words, 0.0, TextFormat::simple(font, palette(ui).ink));
    }
    job
}

fn table(ui: &mut Ui, rows: &[Vec<Text>]) {
    for (index, row) in rows.iter().enumerate() {
        let fill = if index % 2 == 0 { palette(ui).band } else { palette(ui).card };
        egui::Frame::new().fill(fill).inner_margin(vec2(6.0, 3.0)).show(ui, |ui| {
            ui.columns(row.len().max(1), |columns| {
                for (ui, cell) in columns.iter_mut().zip(row) {
                    let text = laid_out(ui, cell, index == 0);
                    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.label(text));
                }
            })
        });
        ui.add_space(-ui.spacing().item_spacing.y);
    }
    ui.add_space(10.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_has_a_part_for_every_screen() {
        let season = crate::testing::planned("fees.lineage = '5'", 2).0;
        for screen in Screen::on_the_rail(&season).map(Some).chain([None]) {
            let help = Help::about(screen);
            assert_eq!(help.pages[0][help.section].heading, heading_for(screen));
        }
    }
}
