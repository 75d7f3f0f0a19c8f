//! The keys that apply under the sheet, as buttons.

use crate::app::action::{Actions, Command};
use crate::app::keys::Key;
use crate::app::widgets::keyed;
use crate::league::BowlingKind;
use egui::Ui;

const KEYS: [(char, &str); 11] = [
    ('A', "Absent"),
    ('V', "Vacant"),
    ('S', "Substitute"),
    ('I', "Hurt or late"),
    ('B', "Ball by ball"),
    ('T', "Check totals"),
    ('F', "Forfeit"),
    ('L', "Postpone"),
    ('H', "Bowled ahead"),
    ('M', "Made up"),
    ('P', "Pacer"),
];

const KEYS_IN_A_SHORT_WINDOW: usize = 5;

pub fn for_totals(
    ui: &mut Ui,
    kind: BowlingKind,
    is_finished: bool,
    is_short: bool,
    keys: &mut Vec<Key>,
    actions: &mut Actions,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        if is_finished && keyed(ui, &Command::Print.keys(ui), "Print the sheet").clicked() {
            actions.push(Command::Print);
        }
        let offered = KEYS.into_iter().filter(|(key, _)| *key != 'B' || kind.ball_scoring().is_some());
        for (key, label) in offered.take(if is_short { KEYS_IN_A_SHORT_WINDOW } else { KEYS.len() }) {
            keys.extend(keyed(ui, &key.to_string(), label).clicked().then_some(Key::Char(key)));
        }
        if keyed(ui, "F1", "All keys").clicked() {
            actions.push(Command::Shortcuts);
        }
    });
}
