//! A scorecard outside any league, to learn the keys on or to score one game.

use super::scores::card;
use crate::app::entry::BallEntry;
use crate::app::keys::{Key, take_keys};
use crate::app::widgets::PageState;
use crate::app::widgets::{self, fields, soft};
use crate::scoring::{Boxes, Scoring, Simulator};
use egui::Ui;

pub struct Practice {
    entry: BallEntry,
    average: u16,
}

impl Default for Practice {
    fn default() -> Self {
        Self { entry: BallEntry::new(Boxes::new(Scoring::TenPin)), average: 160 }
    }
}

impl Practice {
    fn press(&mut self, key: &Key) -> PageState {
        let scoring = self.entry.boxes.scoring();
        match key {
            Key::Escape => return PageState::Closed,
            Key::Char('n' | 'N') => self.entry = BallEntry::new(Boxes::new(scoring)),
            Key::Char('r' | 'R') => {
                let seed = chrono::Utc::now().timestamp_micros().unsigned_abs();
                self.entry = BallEntry::new(Boxes::from(&Simulator::new(seed, self.average).game(scoring)));
            }
            Key::Undo => {
                self.entry.press(&Key::Backspace);
            }
            _ => {
                self.entry.press(key);
            }
        }
        PageState::Open
    }

    pub fn show(&mut self, ui: &mut Ui, has_keyboard: bool) -> PageState {
        let mut keys = if has_keyboard { take_keys(ui.ctx(), widgets::grid_id()) } else { Vec::new() };
        let mut is_closed = keys.drain(..).any(|key| self.press(&key) == PageState::Closed);
        let leaves_the_grid = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F6));
        widgets::full_page(ui, 1040.0, |ui| {
            widgets::title(ui, "Practice scorecard", "Nothing here is kept or counted.", |_| {});
            ui.horizontal_wrapped(|ui| {
                let mut scoring = self.entry.boxes.scoring();
                let kind = fields::choice(ui, "Kind of scoring", &mut scoring, &fields::all(), 150.0);
                if kind.changed() {
                    self.entry = BallEntry::new(Boxes::new(scoring));
                }
                if leaves_the_grid {
                    if kind.has_focus() { kind.surrender_focus() } else { kind.request_focus() }
                }
                keys.extend(widgets::keyed(ui, "N", "New game").clicked().then_some(Key::Char('n')));
                keys.extend(widgets::keyed(ui, "R", "Simulate").clicked().then_some(Key::Char('r')));
                soft(ui, "a bowler who averages");
                fields::number(ui, "Simulated average", &mut self.average, 0..=300);
                keys.extend(widgets::keyed(ui, "Esc", "Back").clicked().then_some(Key::Escape));
            });
            widgets::card(ui, |ui| {
                card::editor(ui, "Your game", &mut self.entry, None, &mut keys);
                ui.horizontal_wrapped(|ui| card::key_buttons(ui, &self.entry, &mut keys));
                widgets::claim_grid(ui, ui.min_rect(), &card::spoken(&self.entry));
            });
        });
        is_closed |= keys.iter().any(|key| self.press(key) == PageState::Closed);
        if is_closed { PageState::Closed } else { PageState::Open }
    }
}
