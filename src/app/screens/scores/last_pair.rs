//! The pair that was just finished, kept in view to be checked against the paper.

use crate::app::action::{Actions, Link};
use crate::app::widgets::{self, soft, strong};
use crate::league::{Lane, Pins, Season, words};
use crate::tally::matches::{MatchResult, SideResult};
use egui::{Margin, Ui};

pub fn show(ui: &mut Ui, season: &Season, result: &MatchResult, actions: &mut Actions) {
    let lanes =
        result.pairing.lane.map_or("The last match".to_owned(), |lane| format!("Lanes {}", Lane::pair_label(lane)));
    widgets::card_frame(ui).inner_margin(Margin::symmetric(12, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 20.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let has_room = ui.available_width() > 500.0 + 75.0 * f32::from(season.rules().games);
        let with_scratch = has_room && season.rules().handicap.is_used();
        egui::Grid::new("last pair").spacing([16.0, 0.0]).min_row_height(20.0).show(ui, |ui| {
            for (index, side) in result.sides.iter().enumerate() {
                if index > 0 {
                    ui.label("");
                } else if ui.link(&lanes).clicked() {
                    actions.push(Link::Match(result.pairing));
                }
                show_side(ui, season, side);
                if with_scratch {
                    let scratch = in_a_row(side.games.iter().map(|game| game.counted_scratch()));
                    soft(ui, format!("scratch  {scratch}  =  {}", side.scratch_pins()));
                }
                ui.end_row();
            }
        });
    });
}

fn in_a_row(games: impl Iterator<Item = Option<Pins>>) -> String {
    games.map(words::or_none).collect::<Vec<_>>().join("  ")
}

fn show_side(ui: &mut Ui, season: &Season, side: &SideResult) {
    let name: String = season.team_name(side.team).chars().take(24).collect();
    ui.label(strong(name, 15.0));
    ui.label(strong(words::count(side.record.won, "point"), 15.0));
    let totals = in_a_row(side.games.iter().map(|game| game.total()));
    ui.label(format!("{totals}  =  {}", side.total_pins()));
}
