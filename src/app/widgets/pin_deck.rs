//! The ten pins as the bowler sees them.

use super::paint_text;
use crate::app::theme::{bold, palette};
use crate::scoring::Leave;
use egui::{Align2, Rect, Sense, Stroke, Ui, vec2};

/// `shade` says how strongly each pin is filled, from 0 to 1, or `None` for one that is down.
/// Returns the pin that was clicked.
pub fn pin_deck(ui: &mut Ui, name: &str, pitch: f32, shade: impl Fn(u8) -> Option<f32>) -> Option<u8> {
    let colors = palette(ui);
    let (rect, deck) = ui.allocate_exact_size(vec2(4.0 * pitch, 3.6 * pitch), Sense::hover());
    let mut clicked = None;
    for (row, pins) in Leave::ROWS.iter().enumerate() {
        for (index, pin) in pins.iter().copied().enumerate() {
            let center =
                rect.center_bottom() + vec2(index as f32 - row as f32 / 2.0, -0.5 - 0.866 * row as f32) * pitch;
            let response =
                ui.interact(Rect::from_center_size(center, vec2(pitch, pitch) * 0.86), deck.id.with(pin), Sense::CLICK);
            response.widget_info(|| {
                egui::WidgetInfo::selected(
                    egui::Role::CheckBox,
                    true,
                    shade(pin) > Some(0.5),
                    format!("{name}: pin {pin}"),
                )
            });
            let (fill, outline, ink) = match shade(pin) {
                Some(shade) => (
                    colors.card.lerp_to_gamma(colors.accent, shade),
                    colors.soft,
                    if shade > 0.55 { colors.on_accent } else { colors.ink },
                ),
                None => (colors.band, colors.band, colors.line),
            };
            ui.painter().circle(center, pitch * 0.43, fill, Stroke::new(1.0, outline));
            paint_text(ui, response.rect, Align2::CENTER_CENTER, pin, bold(pitch * 0.45), ink);
            clicked = clicked.or(response.clicked().then_some(pin));
        }
    }
    clicked
}
