//! The keys that apply under the sheet, as buttons.

use crate::app::action::{Actions, Command};
use crate::app::keys::Key;
use crate::app::widgets::{self, keyed, strong};
use egui::Ui;

const KEYS: [(char, &str); 9] = [
    ('A', "Absent"),
    ('V', "Vacant"),
    ('S', "Substitute"),
    ('B', "Ball by ball"),
    ('T', "Check totals"),
    ('F', "Forfeit"),
    ('L', "Postpone"),
    ('H', "Bowled ahead"),
    ('P', "Pacer"),
];

const KEYS_IN_A_SHORT_WINDOW: usize = 5;

pub fn for_totals(ui: &mut Ui, is_finished: bool, is_short: bool, keys: &mut Vec<Key>, actions: &mut Actions) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        if is_finished && keyed(ui, &Command::Print.keys(ui), "Print the sheet").clicked() {
            actions.push(Command::Print);
        }
        for (key, label) in KEYS.into_iter().take(if is_short { KEYS_IN_A_SHORT_WINDOW } else { KEYS.len() }) {
            keys.extend(keyed(ui, &key.to_string(), label).clicked().then_some(Key::Char(key)));
        }
        if keyed(ui, "F1", "All keys").clicked() {
            actions.push(Command::Shortcuts);
        }
    });
}

/// A question that one key answers. Each answer is the key's name, its meaning and the key.
pub fn question(ui: &mut Ui, question: &str, answers: &[(&str, &str, Key)], keys: &mut Vec<Key>) {
    widgets::card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(question, 16.5));
            for (name, meaning, key) in answers.iter().chain([&("Esc", "Cancel", Key::Escape)]) {
                keys.extend(keyed(ui, name, meaning).clicked().then(|| key.clone()));
            }
        });
    });
}
