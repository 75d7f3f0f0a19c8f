//! The small parts that every screen is built from.

pub mod charts;
pub mod dates;
pub mod fields;
mod grid;
mod page;
pub mod paths;
pub mod pin_deck;
pub mod scan;
pub mod scorecard;
mod scrolling;
mod type_ahead;

pub use grid::{claim_grid, grid_id};
pub use page::{PageState, full_page};
pub use scrolling::{is_new, reveal_focus, scroll_by_page_keys, scrolled, scrolled_aside};

use super::theme::{bold, palette};
use egui::{
    Align, Align2, Button, Color32, CornerRadius, FontId, Frame, Layout, Margin, Rect, Response, RichText, Stroke, Ui,
    vec2,
};

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

pub fn soft(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(palette(ui).soft))
}

/// The one thing to do next.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    let colors = palette(ui);
    let response =
        ui.add(Button::new(strong(text, 15.5).color(colors.on_accent)).fill(colors.accent).stroke(Stroke::NONE));
    ring_if_focused(ui, &response);
    response
}

/// Screens are drawn before a dialog, and must leave its keys alone.
fn is_on_top(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Ctrl+Enter. Take it before drawing, or the control that has focus answers to the Enter in it.
pub fn take_submit_key(ui: &Ui) -> bool {
    is_on_top(ui) && ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::Enter))
}

/// Enter with no control in focus, which stands for the one obvious button.
pub fn is_bare_enter(ui: &Ui) -> bool {
    is_on_top(ui)
        && !egui::Popup::is_any_open(ui.ctx())
        && ui.memory(|memory| memory.focused().is_none())
        && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

pub fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            7,
            Stroke::new(2.0, palette(ui).ink),
            egui::StrokeKind::Outside,
        );
    }
}

/// Text that can be clicked, or reached with Tab and pressed.
pub fn link(ui: &mut Ui, text: RichText) -> Response {
    let response = ui
        .add(egui::Label::new(text.clone()).truncate().sense(egui::Sense::click()))
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, text.text()));
    if response.hovered() || response.has_focus() {
        ui.painter().hline(response.rect.x_range(), response.rect.bottom(), Stroke::new(1.5, palette(ui).accent));
    }
    response
}

/// A button that also shows the key that does the same.
pub fn keyed(ui: &mut Ui, key: &str, text: &str) -> Response {
    let colors = palette(ui);
    let face = (strong(key, 13.5).color(colors.accent), RichText::new(text).size(13.5));
    // Not in a scope of its own, which would keep it from wrapping onto the next line.
    let usual = ui.style().clone();
    ui.spacing_mut().button_padding = vec2(7.0, 2.0);
    ui.spacing_mut().interact_size.y = 26.0;
    let response = ui.add(Button::new(face).gap(5.0).wrap_mode(egui::TextWrapMode::Extend));
    ui.set_style(usual);
    response
}

pub fn card_frame(ui: &Ui) -> Frame {
    let colors = palette(ui);
    Frame::new()
        .fill(colors.card)
        .stroke(Stroke::new(1.0, colors.line))
        .corner_radius(CornerRadius::same(10))
        .inner_margin(Margin::symmetric(14, 12))
}

/// A panel as wide as the space it is given.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(Layout::top_down(Align::Min), contents).inner
    };
    card_frame(ui).show(ui, fill).inner
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Warning,
    Error,
}

pub fn banner(ui: &mut Ui, tone: Tone, text: &str) {
    let colors = palette(ui);
    let (fill, ink) = match tone {
        Tone::Plain => (colors.tint, colors.ink),
        Tone::Warning => (colors.warning_tint, colors.warning),
        Tone::Error => (colors.error_tint, colors.error),
    };
    Frame::new().fill(fill).corner_radius(6).inner_margin(Margin::symmetric(10, 5)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(RichText::new(text).color(ink)).wrap());
    });
}

/// A screen's title, with its buttons after it.
pub fn title(ui: &mut Ui, text: &str, detail: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(34.0);
        ui.heading(text);
        // An empty label would send a wrapping row back to its start.
        if !detail.is_empty() {
            soft(ui, detail);
        }
        ui.add_space(10.0);
        buttons(ui);
    });
    ui.add_space(2.0);
}

/// Ctrl+Tab and Ctrl+Shift+Tab step through `all`.
pub fn step_by_tab_keys<T: Copy + PartialEq>(ui: &Ui, chosen: &mut T, all: &[T]) {
    if !is_on_top(ui) {
        return;
    }
    let pressed =
        |modifiers: egui::Modifiers| ui.input_mut(|input| input.count_and_consume_key(modifiers, egui::Key::Tab));
    let steps = pressed(egui::Modifiers::CTRL | egui::Modifiers::SHIFT) * all.len().saturating_sub(1)
        + pressed(egui::Modifiers::CTRL);
    let here = all.iter().position(|tab| tab == chosen).unwrap_or(0);
    *chosen = all.iter().cycle().nth(here + steps).copied().unwrap_or(*chosen);
}

pub fn tabs<T: Copy + PartialEq + std::fmt::Display>(ui: &mut Ui, chosen: &mut T, all: impl IntoIterator<Item = T>) {
    let all: Vec<T> = all.into_iter().collect();
    step_by_tab_keys(ui, chosen, &all);
    for tab in all {
        let response =
            ui.add(Button::selectable(*chosen == tab, tab.to_string()).wrap_mode(egui::TextWrapMode::Extend));
        if response.clicked() {
            *chosen = tab;
        }
    }
}

/// What an empty screen says, with whatever can be done about it.
pub fn empty(ui: &mut Ui, headline: &str, advice: &str, buttons: impl FnOnce(&mut Ui)) {
    card(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(36.0);
            ui.label(strong(headline, 19.0));
            soft(ui, advice);
            ui.add_space(6.0);
            buttons(ui);
            ui.add_space(36.0);
        });
    });
}

pub fn busy(ui: &mut Ui, doing: &str) {
    ui.horizontal(|ui| {
        ui.spinner();
        soft(ui, doing);
    });
}

/// Paints one line of text at an edge or the center of `rect`, cut short if it does not fit.
pub fn paint_text(ui: &Ui, rect: Rect, align: Align2, text: impl ToString, font: FontId, color: Color32) -> Rect {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_string(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let place = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    place
}

/// The program's mark: a ball.
pub fn paint_ball(ui: &mut Ui, size: f32, ball: Color32, holes: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(size, size), egui::Sense::hover());
    ui.painter().circle_filled(rect.center(), size / 2.0, ball);
    for (x, y) in [(-0.04, -0.24), (0.19, -0.15), (0.01, 0.06)] {
        ui.painter().circle_filled(rect.center() + vec2(x, y) * size, size * 0.075, holes);
    }
}
