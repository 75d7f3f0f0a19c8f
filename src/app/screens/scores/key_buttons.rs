//! The keys that apply under the sheet, as buttons.

use crate::app::action::{Actions, Command};
use crate::app::keys::Key;
use crate::app::widgets::keyed;
use egui::Ui;

/// The rest are in the menu beside the selected row.
const KEYS: [(char, &str); 6] = [
    ('A', "Absent"),
    ('S', "Substitute"),
    ('T', "Check totals"),
    ('F', "Forfeit"),
    ('L', "Postpone"),
    ('H', "Bowled ahead"),
];

pub fn for_totals(ui: &mut Ui, is_finished: bool, keys: &mut Vec<Key>, actions: &mut Actions) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        if is_finished && keyed(ui, &Command::Print.keys(ui), "Print the sheet").clicked() {
            actions.push(Command::Print);
        }
        for (key, label) in KEYS {
            keys.extend(keyed(ui, &key.to_string(), label).clicked().then_some(Key::Char(key)));
        }
        if keyed(ui, "F1", "All keys").clicked() {
            actions.push(Command::Shortcuts);
        }
    });
}
