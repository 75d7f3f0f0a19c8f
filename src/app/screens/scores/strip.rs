//! The night's matches in a row, each marked done, begun, postponed or flagged.

use super::tonight::Tonight;
use crate::app::action::{Actions, Link};
use crate::app::theme::palette;
use crate::app::widgets::strong;
use crate::league::{Lane, Match, Timing};
use egui::{Button, Stroke, Ui, vec2};

pub fn show(ui: &mut Ui, tonight: &Tonight, current: Match, actions: &mut Actions) {
    let colors = palette(ui);
    let chips = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        ui.spacing_mut().interact_size.y = 27.0;
        for (number, result) in (1..).zip(&tonight.results) {
            let is_begun = result.sides.iter().any(|side| side.is_begun());
            let (mark, state, fill, ink) = if tonight.doubts_of(result.pairing).next().is_some() {
                ("!", "flagged", colors.warning_tint, colors.warning)
            } else if result.is_done() {
                ("✓", "done", colors.tint, colors.accent)
            } else if result.sides.iter().any(|side| side.timing == Timing::Postponed) {
                ("→", "postponed", colors.band, colors.soft)
            } else if is_begun {
                ("…", "begun", colors.card, colors.ink)
            } else {
                ("○", "not begun", colors.card, colors.soft)
            };
            let name = result.pairing.lane.map_or(format!("No. {number}"), Lane::pair_label);
            let outline =
                if result.pairing == current { Stroke::new(2.0, colors.accent) } else { Stroke::new(1.0, colors.line) };
            let chip = ui.add(
                Button::new(strong(format!("{name} {mark}"), 14.0).color(ink))
                    .fill(fill)
                    .stroke(outline)
                    .corner_radius(13),
            );
            crate::app::widgets::ring_if_focused(ui, &chip);
            if result.pairing == current && !ui.clip_rect().contains_rect(chip.rect) {
                ui.scroll_to_rect(chip.rect, None);
            }
            if chip.accessible_name(format!("Lanes {name}: {state}")).on_hover_text(state).clicked() {
                actions.push(Link::Match(result.pairing));
            }
        }
    };
    if tonight.results.len() as f32 * 74.0 > 3.0 * ui.available_width() || ui.available_height() < 440.0 {
        egui::ScrollArea::horizontal()
            .animated(false)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden)
            .show(ui, |ui| ui.horizontal(chips));
    } else {
        ui.horizontal_wrapped(chips);
    }
}
