//! The one focusable widget that stands for a whole grid.

use egui::{Id, Ui};

/// Whichever grid is on show; there is never more than one.
pub fn grid_id() -> Id {
    Id::unique("grid")
}

/// Makes `rect` the grid's one focusable widget, named for what its cursor is on.
pub fn claim_grid(ui: &Ui, rect: egui::Rect, name: &str) {
    let grid = ui.interact(rect, grid_id(), egui::Sense::focusable_noninteractive());
    grid.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Grid, true, name));
}
