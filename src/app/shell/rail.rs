//! The screens, down the left.

use super::icons;
use crate::app::action::{Command, Link, View};
use crate::app::commands::with_system_keys;
use crate::app::link::Screen;
use crate::app::theme;
use crate::app::widgets::{self, strong};
use egui::{Align2, Button, Color32, Key, Modifiers, Rect, Response, Stroke, Ui, vec2};

/// Between the week's screens and the season's.
const GAP: f32 = 14.0;

pub(super) fn rail(ui: &mut Ui, on_show: Screen, view: &mut View<'_>) {
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        widgets::paint_ball(ui, 22.0, Color32::from_rgb(0x6c, 0xb6, 0xf2), theme::RAIL);
        ui.label(strong("Lanebook", if ui.available_width() < 100.0 { 17.0 } else { 20.0 }).color(theme::RAIL_INK));
    });
    ui.add_space(8.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let leaves_the_grid = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F6));
    let screens: Vec<Screen> = Screen::on_the_rail(view.book.season()).collect();
    // Help is one more, and all must fit the shortest window.
    let height = ((ui.available_height() - GAP) / (screens.len() + 1) as f32 - 2.0).min(35.0);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().button_padding = vec2(4.0, 0.0);
    for screen in screens {
        let is_chosen = screen == on_show.rail_entry();
        ui.add_space(if screen == Screen::Bowlers { GAP } else { 0.0 });
        let response = entry(ui, &screen.to_string(), Some(screen), is_chosen, height)
            .on_hover_text(with_system_keys(ui, &format!("Ctrl+{}", screen.key())));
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
    if entry(ui, "Help", None, false, height).on_hover_text("The guide, at the part for this screen").clicked() {
        view.actions.push(Command::Help);
    }
}

fn entry(ui: &mut Ui, name: &str, screen: Option<Screen>, is_chosen: bool, height: f32) -> Response {
    let fill = if is_chosen { theme::RAIL_CHOSEN } else { Color32::TRANSPARENT };
    let button = Button::new("").stroke(Stroke::NONE).fill(fill).min_size(vec2(ui.available_width(), height));
    let response = ui.add(button).accessible_name(name);
    let icon = Rect::from_center_size(response.rect.left_center() + vec2(16.0, 0.0), vec2(16.0, 16.0));
    icons::paint(ui.painter(), icon, screen, if is_chosen { theme::RAIL_INK } else { theme::RAIL_SOFT });
    let font = if is_chosen { theme::bold(15.5) } else { theme::regular(15.5) };
    widgets::paint_text(
        ui,
        response.rect.with_min_x(icon.right() + 9.0),
        Align2::LEFT_CENTER,
        name,
        font,
        theme::RAIL_INK,
    );
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(
            response.rect,
            6,
            Stroke::new(if response.has_focus() { 2.0 } else { 1.0 }, theme::RAIL_SOFT),
            egui::StrokeKind::Inside,
        );
    }
    response
}
