//! The list that a substitute or a pacer is chosen from.

use crate::app::entry::{Picker, PickingFor};
use crate::app::keys::Key;
use crate::app::theme::palette;
use crate::app::widgets::{keyed, soft, strong};
use crate::league::Season;
use egui::{Button, RichText, Ui};

pub(super) fn picking(ui: &mut Ui, season: &Season, picker: &mut Picker, keys: &mut Vec<Key>) {
    ui.horizontal_wrapped(|ui| {
        let games = match (picker.at.number, picker.last_game) {
            _ if picker.purpose == PickingFor::Pacer => "as a pacer".to_owned(),
            (1, last) if last == season.terms(picker.at.session).games => "for the night".to_owned(),
            (first, last) if first == last => format!("for game {first}"),
            (first, last) => format!("for games {first} to {last}"),
        };
        ui.label(strong(format!("Put in {games}:"), 16.5));
        typed_so_far(ui, picker);
        if picker.purpose == PickingFor::Lineup {
            keys.extend(keyed(ui, "←", "Fewer games").clicked().then_some(Key::Left));
            keys.extend(keyed(ui, "→", "More").clicked().then_some(Key::Right));
        }
        keys.extend(keyed(ui, "Esc", "Cancel").clicked().then_some(Key::Escape));
    });
    choices(ui, picker, keys);
}

pub fn typed_so_far(ui: &mut Ui, picker: &Picker) {
    let colors = palette(ui);
    ui.label(if picker.typed.is_empty() {
        RichText::new("type part of a name").color(colors.soft)
    } else {
        strong(format!("{}|", picker.typed), 16.5).color(colors.accent)
    });
}

pub fn choices(ui: &mut Ui, picker: &mut Picker, keys: &mut Vec<Key>) {
    let colors = palette(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 1.0;
    for (index, choice) in picker.choices.iter().enumerate() {
        let row = Button::selectable(Some(index) == picker.chosen, choice.label.as_str())
            .right_text(RichText::new(&choice.detail).color(colors.soft));
        if ui.add(row.min_size(egui::vec2(ui.available_width().min(680.0), 26.0))).clicked() {
            picker.chosen = Some(index);
            keys.push(Key::Enter);
        }
    }
    if picker.choices.is_empty() {
        soft(ui, "There are no substitutes yet. Type a name to add one.");
    }
}
