//! How the printed sheets are laid out: paper, logo, note, and which sections in which order.

use crate::app::action::View;
use crate::app::forms;
use crate::app::widgets::{fields, strong};
use crate::jobs::reports::Request;
use crate::league::{SheetSection, SheetStyle};
use crate::report::Kind;
use egui::{Align, Button, Layout, Ui};
use strum::VariantArray;

pub fn show(ui: &mut Ui, request: Request, view: &mut View<'_>) {
    let season = view.book.season();
    let mut style = season.setup.sheet.clone();
    ui.horizontal_wrapped(|ui| {
        fields::choice(ui, "Paper", &mut style.paper, &fields::all(), 92.0);
        if ui.button("Logo…").clicked() {
            view.actions.ask(forms::sheet::logo());
        }
        if let Some(night) = season.session_of(request.week).filter(|_| request.kind == Kind::Standings)
            && ui.button("Secretary's note…").clicked()
        {
            view.actions.ask(forms::sheet::note(night));
        }
    });
    match request.kind {
        Kind::Standings => sections(ui, &mut style),
        Kind::RecapSheets if season.rules().fees.is_some() => {
            ui.checkbox(&mut style.arrears_on_recaps, "Say who owes dues");
        }
        _ => {}
    }
    if style != season.setup.sheet {
        view.actions.edit(|draft| draft.set_sheet_style(style));
    }
}

fn sections(ui: &mut Ui, style: &mut SheetStyle) {
    ui.label(strong("Sections, in order", 15.5));
    ui.spacing_mut().item_spacing = egui::vec2(2.0, 1.0);
    ui.spacing_mut().interact_size.y = 24.0;
    let off = SheetSection::VARIANTS.iter().filter(|section| !style.sections.contains(section));
    for section in style.sections.iter().chain(off).copied().collect::<Vec<_>>() {
        let position = style.sections.iter().position(|shown| *shown == section);
        let row = |ui: &mut Ui| {
            if ui.checkbox(&mut position.is_some(), section.to_string()).clicked() {
                style.sections.retain(|shown| *shown != section);
                style.sections.extend(position.is_none().then_some(section));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding = egui::vec2(6.0, 0.0);
                let arrow = |ui: &mut Ui| {
                    ui.add(Button::new("↑").frame_when_inactive(false))
                        .accessible_name(format!("Move {section} up"))
                        .clicked()
                };
                if let Some(position) =
                    position.filter(|position| (1..style.sections.len()).contains(position) && arrow(ui))
                {
                    style.sections.swap(position - 1, position);
                }
            });
        };
        ui.scope_builder(egui::UiBuilder::new().scope_id(ui.scope_id().with(section.to_string())), |ui| {
            ui.horizontal(row)
        });
    }
}
