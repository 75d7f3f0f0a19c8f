//! The space under the sheet, which shows whatever the grid's mode calls for.

use super::picking::picking;
use super::spoken::{bowler_at, whose};
use super::tonight::Tonight;
use super::{card, key_buttons, questions};
use crate::app::action::{Action, View};
use crate::app::entry::{ScoreGrid, ScoreMode};
use crate::app::keys::Key;
use crate::app::widgets::scorecard::scorecard;
use crate::app::widgets::{self, Tone, banner};
use crate::league::words;
use crate::tally::matches::MatchResult;
use egui::Ui;

pub fn show(
    ui: &mut Ui,
    grid: &mut ScoreGrid,
    tonight: &Tonight,
    result: &MatchResult,
    is_short: bool,
    view: &mut View<'_>,
) {
    let season = view.book.season();
    let mut keys: Vec<Key> = Vec::new();
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.spacing_mut().interact_size.y = 26.0;
    if let Some(refusal) = &grid.input.refusal {
        banner(ui, Tone::Error, refusal);
    }
    if let Some(remark) = grid.remark {
        banner(ui, Tone::Plain, remark);
    }
    let bowler = grid.cursor.and_then(|cell| bowler_at(season, result, cell.game_at()?));
    match &mut grid.mode {
        ScoreMode::Balls(entry) => card::in_grid(ui, &whose(season, result, entry.at), entry, is_short, &mut keys),
        ScoreMode::Picking(picker) => widgets::card(ui, |ui| picking(ui, season, picker, &mut keys)),
        ScoreMode::Forfeit => {
            questions::forfeit(ui, &words::or_blank(grid.cursor.map(|cell| season.team_name(cell.team))), &mut keys)
        }
        ScoreMode::Part(part) => questions::part_game(ui, &whose(season, result, part.at), part, season, &mut keys),
        ScoreMode::BowledAhead => questions::bowled_ahead(ui, bowler, &mut keys),
        ScoreMode::MadeUp(after) => questions::made_up(ui, *after, bowler, &mut keys),
        ScoreMode::Totals => {
            if let Some(asking) = grid.asking(season) {
                questions::first_score(ui, &asking, view.book.night().week, &mut keys);
            }
            tonight.show_doubts(ui, result.pairing, if is_short { 1 } else { 2 });
            let at = grid.cursor.and_then(|cell| cell.game_at());
            if !is_short
                && !grid.is_at_end
                && let Some(boxes) = at.and_then(|at| season.games.get(&at)?.outcome.boxes())
            {
                keys.extend(scorecard(ui, &boxes, None, ui.available_width().min(680.0)).map(|_| Key::Char('b')));
            }
            let is_finished = grid.is_at_end || (tonight.results.iter().all(MatchResult::is_done) && !is_short);
            key_buttons::for_totals(ui, is_finished, &mut keys, view.actions);
        }
    }
    view.actions.0.extend(keys.into_iter().map(Action::Press));
}
