//! A page that has the window to itself.

use super::scrolling::scrolled;
use crate::app::theme::palette;
use egui::{CentralPanel, Frame, Margin, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageState {
    Open,
    Closed,
}

/// Its contents are in a column of readable width.
pub fn full_page<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let side = ((ui.available_width() - width) / 2.0).max(16.0);
    let page = |ui: &mut Ui| {
        scrolled(ui, "page", |ui| {
            let column = ui.available_rect_before_wrap().shrink2(egui::vec2(side, 0.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), contents).inner
        })
    };
    CentralPanel::default()
        .frame(Frame::new().fill(palette(ui).page).inner_margin(Margin::symmetric(0, 14)))
        .show(ui, page)
        .inner
}
