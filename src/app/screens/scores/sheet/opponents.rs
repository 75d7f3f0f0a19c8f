//! Each game's lane and opponent, in a league where they change during the night.

use super::Sheet;
use super::layout::{RowLayout, inside};
use crate::app::action::{Actions, Link};
use crate::app::theme::{palette, regular};
use crate::app::widgets::paint_text;
use crate::league::words::or_blank;
use egui::{Align2, Sense, Ui};

impl Sheet<'_> {
    pub(super) fn opponents(&self, ui: &Ui, lanes: RowLayout, against: RowLayout, actions: &mut Actions) {
        let (colors, season, Some(session)) = (palette(ui), self.book.season(), self.book.session()) else { return };
        for (row, label) in [(lanes, "Lane"), (against, "Against team")] {
            paint_text(ui, row.rect, Align2::LEFT_CENTER, label, regular(14.0), colors.soft);
        }
        for (number, game) in (1..).zip(&self.side.games) {
            let lane = or_blank(season.lane_in_game(session, self.side.team, number));
            paint_text(ui, inside(lanes.game(number)), Align2::RIGHT_CENTER, lane, regular(14.0), colors.soft);
            let cell = inside(against.game(number));
            let Some(opponent) = game.opponent.and_then(|team| season.teams.get(&team)) else {
                paint_text(ui, cell, Align2::RIGHT_CENTER, "bye", regular(14.0), colors.soft);
                continue;
            };
            paint_text(ui, cell, Align2::RIGHT_CENTER, opponent.number, regular(14.0), colors.accent);
            let response = ui.interact(cell, ui.scope_id().with(("against", self.side.team, number)), Sense::CLICK);
            let name = format!("Game {number} against {}", opponent.name);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, &name));
            if response.on_hover_text(&name).clicked() {
                actions.0.extend(season.match_of(session, opponent.id).map(|theirs| Link::Match(theirs).into()));
            }
        }
    }
}
