//! The screens, down the left.

use crate::app::action::{Link, View};
use crate::app::commands::with_system_keys;
use crate::app::link::Screen;
use crate::app::theme;
use crate::app::widgets::{self, strong};
use egui::{Button, Color32, Key, Modifiers, RichText, Stroke, Ui, vec2};

pub(super) fn rail(ui: &mut Ui, on_show: Screen, view: &mut View<'_>) {
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        widgets::paint_ball(ui, 22.0, Color32::from_rgb(0x6c, 0xb6, 0xf2), theme::RAIL);
        ui.label(strong("Lanebook", if ui.available_width() < 100.0 { 17.0 } else { 20.0 }).color(theme::RAIL_INK));
    });
    ui.add_space(8.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let leaves_the_grid = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F6));
    for (number, screen) in (1..).zip(Screen::on_the_rail(view.book.season())) {
        let is_chosen = screen == on_show.rail_entry();
        let label = if is_chosen { strong(screen.to_string(), 15.5) } else { RichText::new(screen.to_string()) };
        let hint = RichText::new(if ui.available_width() > 130.0 { number.to_string() } else { String::new() })
            .size(12.5)
            .color(theme::RAIL_SOFT);
        let button = Button::new(label.color(theme::RAIL_INK))
            .right_text(hint)
            .stroke(Stroke::NONE)
            .fill(if is_chosen { theme::RAIL_CHOSEN } else { Color32::TRANSPARENT });
        let response = ui
            .add(button.min_size(vec2(ui.available_width(), 35.0)))
            .accessible_name(screen.to_string())
            .on_hover_text(with_system_keys(ui, &format!("Ctrl+{number}")));
        if response.has_focus() || response.hovered() {
            ui.painter().rect_stroke(
                response.rect,
                6,
                Stroke::new(if response.has_focus() { 2.0 } else { 1.0 }, theme::RAIL_SOFT),
                egui::StrokeKind::Inside,
            );
        }
        if response.clicked() {
            view.actions.push(Link::Screen(screen));
        }
        if leaves_the_grid && is_chosen {
            if ui.memory(|memory| memory.focused().is_none_or(|id| id == widgets::grid_id())) {
                response.request_focus()
            } else {
                ui.memory_mut(|memory| memory.stop_text_input())
            }
        }
    }
}
