//! Scrolling that follows the keyboard.

use egui::{Ui, vec2};

/// A page that scrolls, and follows the keyboard's focus.
pub fn scrolled<R>(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let follow = |ui: &mut Ui| {
        let result = contents(ui);
        reveal_focus(ui);
        scroll_by_page_keys(ui);
        result
    };
    egui::ScrollArea::vertical().id_salt(salt).auto_shrink(false).show(ui, follow).inner
}

/// Inside a scrolling area: Page Up and Page Down move it, unless a dialog lies over it.
pub fn scroll_by_page_keys(ui: &Ui) {
    let pressed = |key: egui::Key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = pressed(egui::Key::PageUp) - pressed(egui::Key::PageDown);
    if pages != 0.0 && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        ui.scroll_with_delta(vec2(0.0, pages * 0.9 * ui.clip_rect().height()));
    }
}

/// Scrolls to a control inside `ui` that has just been reached by keyboard.
pub fn reveal_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let is_new = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(ui.scope_id().with("revealed"), None), focused) != focused
    });
    let control = focused.filter(|_| is_new).and_then(|id| ui.ctx().read_response(id));
    if let Some(control) =
        control.filter(|control| control.layer_id == ui.layer_id() && ui.min_rect().contains(control.rect.center()))
    {
        ui.scroll_to_rect(control.rect.expand2(vec2(0.0, 36.0)), None);
    }
}
