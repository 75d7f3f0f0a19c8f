//! How the printed sheets are laid out: heading, logo, paper, and which sections and columns.

use crate::app::action::View;
use crate::app::forms;
use crate::app::theme::palette;
use crate::app::widgets::{fields, soft, strong};
use crate::league::{Rules, SheetColumn, SheetSection, SheetStyle};
use egui::{Align, Button, Layout, Stroke, Ui};
use strum::VariantArray;

pub fn show(ui: &mut Ui, view: &mut View<'_>) {
    let season = view.book.season();
    let mut style = season.setup.sheet.clone();
    ui.horizontal_wrapped(|ui| {
        if ui.button("Heading…").clicked() {
            view.actions.ask(forms::sheet::heading(&season.setup.details));
        }
        if ui.button("Logo…").clicked() {
            view.actions.ask(forms::sheet::logo());
        }
        if ui.button("Website…").clicked() {
            view.actions.ask(forms::sheet::website(&style));
        }
        fields::choice(ui, "Paper", &mut style.paper, &fields::all(), 92.0);
    });
    ui.spacing_mut().item_spacing = egui::vec2(2.0, 1.0);
    ui.spacing_mut().interact_size.y = 24.0;
    subheading(ui, "Sections, in order");
    sections(ui, &mut style.sections);
    for (title, is_of_rosters) in [("Columns of the standings", false), ("Columns of the rosters", true)] {
        subheading(ui, title);
        let offered = SheetColumn::VARIANTS.iter().filter(|column| column.is_of_rosters() == is_of_rosters);
        for column in offered.filter(|column| applies(**column, season.rules())) {
            column_box(ui, *column, &mut style);
        }
    }
    soft(ui, "Fewer columns give larger type.");
    if season.rules().fees.is_some() {
        subheading(ui, "Recap sheets");
        fields::tick(ui, &mut style.arrears_on_recaps, "Say who owes dues");
    }
    if style != season.setup.sheet {
        view.actions.edit(|draft| draft.set_sheet_style(style));
    }
}

fn subheading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(strong(text, 15.5));
}

fn applies(column: SheetColumn, rules: &Rules) -> bool {
    match column {
        SheetColumn::SeasonPoints => rules.season.parts.len() > 1,
        SheetColumn::ScratchPins | SheetColumn::HandicapSeries => rules.handicap.is_used(),
        SheetColumn::BowlerPoints => rules.points.has_bowler_points(),
        _ => true,
    }
}

fn column_box(ui: &mut Ui, column: SheetColumn, style: &mut SheetStyle) {
    let is_clicked = fields::tick(ui, &mut style.columns.contains(&column), column.to_string()).clicked();
    if is_clicked && !style.columns.remove(&column) {
        style.columns.insert(column);
    }
}

/// Those that are printed come first. Each is moved by its handle or by its arrows.
fn sections(ui: &mut Ui, printed: &mut Vec<SheetSection>) {
    let before = printed.clone();
    let left_out = SheetSection::VARIANTS.iter().filter(|section| !before.contains(section));
    for section in before.iter().chain(left_out).copied() {
        let place = before.iter().position(|other| *other == section);
        // A row keeps the focus as it moves, so that its arrow can be pressed again and again.
        let own_scope = egui::UiBuilder::new().scope_id(ui.scope_id().with(section as u8));
        let row =
            ui.scope_builder(own_scope, |ui| ui.horizontal(|ui| section_row(ui, section, place, printed))).response;
        let Some(place) = place else { continue };
        if let Some(dragged) = row.dnd_hover_payload::<SheetSection>().filter(|dragged| **dragged != section) {
            let y = if before[..place].contains(&dragged) { row.rect.bottom() } else { row.rect.top() };
            ui.painter().hline(row.rect.x_range(), y, Stroke::new(2.0, palette(ui).accent));
        }
        if let Some(dragged) = row.dnd_release_payload::<SheetSection>() {
            move_to(printed, *dragged, place);
        }
    }
}

fn section_row(ui: &mut Ui, section: SheetSection, place: Option<usize>, printed: &mut Vec<SheetSection>) {
    if fields::tick(ui, &mut place.is_some(), section.to_string()).clicked() {
        printed.retain(|other| *other != section);
        if place.is_none() {
            // It goes back after the section that it usually follows.
            let follows = printed.iter().rposition(|other| *other < section);
            printed.insert(follows.map_or(0, |earlier| earlier + 1), section);
        }
    }
    let Some(place) = place else { return };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding = egui::vec2(3.0, 0.0);
        handle(ui, section);
        for (arrow, way, to) in [("↓", "down", place + 1), ("↑", "up", place.saturating_sub(1))] {
            let button = ui.add(Button::new(arrow).frame_when_inactive(false));
            if button.accessible_name(format!("Move {section} {way}")).clicked() {
                move_to(printed, section, to);
            }
        }
    });
}

fn handle(ui: &mut Ui, section: SheetSection) {
    let (rect, grip) = ui.allocate_exact_size(egui::vec2(16.0, 22.0), egui::Sense::DRAG);
    for down in [-4.0, 0.0, 4.0] {
        ui.painter().hline(rect.x_range().shrink(3.0), rect.center().y + down, Stroke::new(1.2, palette(ui).soft));
    }
    grip.on_hover_cursor(egui::CursorIcon::Grab).dnd_set_drag_payload(section);
}

fn move_to(printed: &mut Vec<SheetSection>, section: SheetSection, place: usize) {
    printed.retain(|other| *other != section);
    printed.insert(place.min(printed.len()), section);
}
