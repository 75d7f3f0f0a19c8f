//! The side pots that a league runs, and adding another. The Rules screen shows this too.

use crate::app::action::View;
use crate::app::forms;
use crate::app::widgets::{self, soft, strong};
use crate::league::{Pot, PotKind};
use egui::{Button, Ui, vec2};
use strum::VariantArray;

pub fn show(ui: &mut Ui, view: &mut View<'_>) {
    let season = view.book.season();
    if season.rules().fees.is_none() {
        let advice = "Under Fees, tick that Lanebook keeps this league's money, and apply it. The fees may be nothing.";
        return widgets::empty(ui, "Side pots are on the Money screen", advice, |_| {});
    }
    if !season.pots.is_empty() {
        widgets::card(ui, |ui| {
            ui.label(strong("This league's side pots", 17.0));
            for pot in season.pots.values() {
                ui.push_id(pot.id, |ui| ui.horizontal_wrapped(|ui| listed(ui, pot, view)));
            }
        });
    }
    widgets::card(ui, |ui| {
        ui.label(strong("Add a side pot", 17.0));
        soft(ui, "They settle themselves from the scores. Bowlers sign up on the Money screen, under Side pots.");
        for kind in PotKind::VARIANTS {
            ui.horizontal(|ui| {
                if ui.add(Button::new(format!("{kind}…")).min_size(vec2(140.0, 30.0))).clicked() {
                    view.actions.ask(forms::pots::new_pot(view.book, *kind));
                }
                ui.add(egui::Label::new(forms::pots::how_it_is_won(*kind)).wrap());
            });
        }
    });
}

fn listed(ui: &mut Ui, pot: &Pot, view: &mut View<'_>) {
    let (season, id) = (view.book.season(), pot.id);
    let change = if pot.last_week.is_some() { "Start again…" } else { "Change…" };
    if ui.button(change).accessible_name(format!("{change} {}", pot.name)).clicked() {
        view.actions.ask(forms::pots::change_pot(view.book, pot));
    }
    if pot.last_week.is_none() && ui.button("Stop").accessible_name(format!("Stop {}", pot.name)).clicked() {
        let carried = view.book.tally().pot(id, season.last_week()).map(|result| result.carried_over);
        let warning = carried.filter(|it| !it.is_zero()).map(|amount| {
            format!(". Nobody has won the {} carried over: start it again to award that", season.money(amount))
        });
        view.actions.edit(move |draft| Ok(draft.stop_pot(id)? + &warning.unwrap_or_default()));
    }
    ui.label(strong(pot.name.to_string(), 15.5));
    soft(
        ui,
        pot.last_week.map_or_else(|| season.terms_in_words(&pot.terms), |last| format!("Stopped after week {last}.")),
    );
}
