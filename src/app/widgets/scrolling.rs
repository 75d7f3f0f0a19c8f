//! Scrolling that follows the keyboard.

use egui::{Ui, vec2};

/// A page that scrolls, and follows the keyboard's focus and its paging keys.
pub fn scrolled<R>(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    scrolled_aside(ui, salt, |ui| {
        let result = contents(ui);
        scroll_by_page_keys(ui);
        result
    })
}

/// For a side panel, which leaves the paging keys to the page beside it.
pub fn scrolled_aside<R>(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let follow = |ui: &mut Ui| {
        let result = contents(ui);
        reveal_focus(ui);
        result
    };
    egui::ScrollArea::vertical().id_salt(salt).auto_shrink(false).show(ui, follow).inner
}

/// Whether `value` differs from the last time this was asked, or it was not asked a frame ago.
pub fn is_new<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, salt: &str, value: T) -> bool {
    let (id, pass) = (ui.scope_id().with(salt), ui.ctx().cumulative_pass_nr());
    let last = ui.data(|data| data.get_temp::<(T, u64)>(id));
    ui.data_mut(|data| data.insert_temp(id, (value.clone(), pass)));
    last.is_none_or(|(was, asked)| was != value || asked + 1 < pass)
}

/// Inside a scrolling area: Page Up and Page Down move it, unless a dialog lies over it.
pub fn scroll_by_page_keys(ui: &Ui) {
    let pressed = |key: egui::Key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = pressed(egui::Key::PageUp) - pressed(egui::Key::PageDown);
    if pages != 0.0 && super::is_on_top(ui) {
        ui.scroll_with_delta(vec2(0.0, pages * 0.9 * ui.clip_rect().height()));
    }
}

/// Scrolls to a control inside `ui` that has just been reached by keyboard.
pub fn reveal_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let is_new = is_new(ui, "revealed", focused);
    let control = if is_new { focused.and_then(|id| ui.ctx().read_response(id)) } else { None };
    if let Some(control) =
        control.filter(|control| control.layer_id == ui.layer_id() && ui.min_rect().contains(control.rect.center()))
    {
        ui.scroll_to_rect(control.rect.expand2(vec2(0.0, 36.0)), None);
    }
}
