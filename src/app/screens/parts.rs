//! What several screens have in common.

use crate::app::action::View;
use crate::app::desk::Desk;
use crate::app::dialogs::Form;
use crate::app::theme::palette;
use crate::app::widgets::{self, blocks::Blocks};
use crate::league::{TeamId, Week};
use crate::report::{Kind, Subject};
use egui::{CentralPanel, Frame, Id, Margin, Ui};

/// Whichever grid is on show; there is never more than one.
pub fn grid_id() -> Id {
    Id::unique("grid")
}

/// Makes `rect` the grid's one focusable widget, named for what its cursor is on.
pub fn claim_grid(ui: &Ui, rect: egui::Rect, name: &str) {
    let grid = ui.interact(rect, grid_id(), egui::Sense::focusable_noninteractive());
    grid.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Grid, true, name));
}

/// A page that has the window to itself, in a column of readable width.
pub fn full_page<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let side = ((ui.available_width() - width) / 2.0).max(16.0);
    let page = |ui: &mut Ui| {
        widgets::scrolled(ui, "page", |ui| {
            let column = ui.available_rect_before_wrap().shrink2(egui::vec2(side, 0.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), contents).inner
        })
    };
    CentralPanel::default()
        .frame(Frame::new().fill(palette(ui).page).inner_margin(Margin::symmetric(0, 14)))
        .show(ui, page)
        .inner
}

/// A report of the season on show, for a screen that displays its tables.
pub fn report_blocks(desk: &Desk, kind: Kind, week: Week, team: Option<TeamId>) -> Blocks {
    let subject = Subject { tally: &desk.tally, week, careers: &[], filter: Default::default(), team };
    Blocks::new(kind.build(subject).map(|document| document.blocks).unwrap_or_default())
}

/// A button's label, and the form it opens about someone.
pub type FormButton<Who> = (&'static str, fn(&Desk, Who) -> Form);

pub fn form_buttons<Who: Copy>(ui: &mut Ui, view: &mut View<'_>, buttons: &[FormButton<Who>], who: Who) {
    for (_, form) in buttons.iter().filter(|(label, _)| ui.button(*label).clicked()) {
        view.actions.ask(form(view.desk, who));
    }
}

/// `through week 12`
pub fn through_label(desk: &Desk) -> String {
    if desk.through().0 == 0 { "before week 1".to_owned() } else { format!("through week {}", desk.through()) }
}
