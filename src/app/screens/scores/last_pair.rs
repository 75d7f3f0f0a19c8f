//! The pair that was just finished, kept in view to be checked against the paper.

use crate::app::action::{Actions, Link};
use crate::app::widgets::{self, soft, strong};
use crate::league::{Lane, Season, words};
use crate::tally::matches::{MatchResult, SideResult};
use egui::{Margin, RichText, Ui};

pub fn show(ui: &mut Ui, season: &Season, result: &MatchResult, actions: &mut Actions) {
    let lanes =
        result.pairing.lane.map_or("The last match".to_owned(), |lane| format!("Lanes {}", Lane::pair_label(lane)));
    widgets::card_frame(ui).inner_margin(Margin::symmetric(12, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 20.0;
        egui::Grid::new("last pair").spacing([16.0, 0.0]).min_row_height(20.0).show(ui, |ui| {
            for (index, side) in result.sides.iter().enumerate() {
                if index > 0 {
                    ui.label("");
                } else if widgets::link(ui, RichText::new(&lanes).color(ui.visuals().hyperlink_color)).clicked() {
                    actions.push(Link::Match(result.pairing));
                }
                show_side(ui, season, side);
                ui.end_row();
            }
        });
    });
}

fn show_side(ui: &mut Ui, season: &Season, side: &SideResult) {
    let in_a_row = |pins: Vec<Option<i32>>| pins.into_iter().map(words::or_none).collect::<Vec<_>>().join("  ");
    let name: String = season.team_name(side.team).chars().take(24).collect();
    ui.label(strong(name, 15.0));
    ui.label(strong(words::count(side.record.won, "point"), 15.0));
    let totals = in_a_row(side.games.iter().map(|game| game.total()).collect());
    ui.label(format!("{totals}  =  {}", side.total_pins()));
    if season.rules().handicap.is_used() && ui.available_width() > 60.0 * side.games.len() as f32 + 60.0 {
        let scratch = in_a_row(side.games.iter().map(|game| game.counted_scratch()).collect());
        soft(ui, format!("scratch  {scratch}  =  {}", side.scratch_pins()));
    }
}
