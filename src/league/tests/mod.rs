//! Rules files, typed values, schedules and edits.

mod edits;
mod grid;
mod schedule;
mod values;

use super::*;
use crate::testing::*;

/// One game's pairs by team number, as `1-2 3-`, each from its odd lane.
fn pairs(season: &Season, week: u16, game: u8) -> String {
    let number = |team: Option<TeamId>| words::or_blank(team.map(|team| season.teams[&team].number));
    let pair = |it: &Match| format!("{}-{}", number(Some(it.left)), number(it.right));
    season.matches_in_game(season.night(week), game).iter().map(pair).collect::<Vec<_>>().join(" ")
}

fn bowl(season: &mut Season, week: u16) {
    let at = season.at(week, "T1", 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::Total(100, Default::default())));
}

fn refusal(season: &mut Season, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) -> String {
    season.change(edit).unwrap_err().cause
}
