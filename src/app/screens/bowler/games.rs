//! Every night a bowler has bowled, and the scorecards of one of them.

use crate::app::action::{Actions, Link};
use crate::app::listing::{Height, Listing};
use crate::app::widgets::scorecard::scorecard;
use crate::app::widgets::{self, soft, strong};
use crate::league::{Outing, SessionId, words};
use crate::tally::history::History;
use egui::Ui;

pub fn show(ui: &mut Ui, history: &History, nights: &mut Listing, chosen: Option<SessionId>, actions: &mut Actions) {
    let row = history.outings.iter().rev().position(|outing| Some(outing.session) == chosen).unwrap_or(0);
    nights.selected = Some(row);
    let Some(outing) = history.outings.iter().rev().nth(row) else { return };
    if ui.available_width() < 900.0 {
        widgets::card(ui, |ui| night(ui, outing, actions));
        return widgets::card(ui, |ui| nights.show(ui, "nights", Height::Whole, actions));
    }
    ui.columns(2, |columns| {
        widgets::card(&mut columns[0], |ui| nights.show(ui, "nights", Height::Fill, actions));
        widgets::card(&mut columns[1], |ui| {
            egui::ScrollArea::vertical().id_salt("cards").show(ui, |ui| night(ui, outing, actions))
        });
    });
}

fn night(ui: &mut Ui, outing: &Outing, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 24.0;
    let lane = outing.lane.map(|lane| format!(", lane {lane}"));
    ui.label(strong(
        format!("{}, {}, week {}{}", outing.league_name, outing.season_name, outing.week, words::or_blank(lane)),
        16.5,
    ));
    for game in &outing.games {
        ui.horizontal(|ui| {
            ui.label(format!("Game {}: {}", game.at.number, words::or_blank(game.outcome.pins())));
            if !game.outcome.has_balls() {
                soft(ui, "total only");
            }
            if game.counted_pins().is_none() {
                soft(ui, "not in the average");
            }
            let correct = widgets::link(ui, egui::RichText::new("Correct").color(ui.visuals().hyperlink_color));
            if correct.accessible_name(format!("Correct game {}", game.at.number)).clicked() {
                actions.push(Link::Game(outing.season, game.at));
            }
        });
        if let Some(boxes) = game.outcome.boxes() {
            scorecard(ui, &boxes, None, ui.available_width());
        }
    }
}
