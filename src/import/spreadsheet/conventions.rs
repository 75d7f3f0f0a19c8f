//! What secretaries mean by things that they do not mean literally: zeros, BYE, Subs and Blind.

use super::cells::is_bye;
use super::row::{GameCell, GameCounts, NightColumns, SpreadsheetRow};
use crate::league::{Name, Outcome};

/// Whether the row only fills a bye's place.
pub fn is_a_bye(row: &SpreadsheetRow) -> bool {
    let is_bowled = row.games.iter().any(|game| game.outcome.pins() > Some(0));
    let is_nobody = row.bowler.name.as_ref().is_none_or(|name| is_bye(name)) || !is_bowled;
    is_nobody && row.team.name.as_ref().or(row.bowler.name.as_ref()).is_some_and(|name| is_bye(name))
}

/// A roster may list its substitutes as if they were a team.
pub fn read_team_of_substitutes(row: &mut SpreadsheetRow) {
    let is_the_list = |name: &mut Name| ["sub", "subs", "substitute", "substitutes"].contains(&name.key().as_str());
    if row.games.is_empty() && row.bowler.name.is_some() && row.team.name.take_if(is_the_list).is_some() {
        row.team.number = None;
    }
}

/// The row's numbers are absent or vacancy scores. With none at all, every game is meant.
pub fn mark_not_bowled(row: &mut SpreadsheetRow, outcome: &Outcome) {
    let is_every_game = !row.has_scores();
    for game in row.games.iter_mut().filter(|game| is_every_game || !game.outcome.is_blank()) {
        game.written_score = game.written_score.or(game.outcome.pins()).filter(|pins| *pins > 0);
        game.outcome = outcome.clone();
    }
}

/// Nobody bowls 0, 0 and 0. It is how people, and formulas, write that there were no games.
pub fn drop_zeros(row: &mut SpreadsheetRow) -> Option<String> {
    let entered: Vec<&GameCell> = row.games.iter().filter(|game| !game.outcome.is_blank()).collect();
    if entered.len() < 2 || !entered.iter().all(|game| matches!(game.outcome, Outcome::Total(0, _))) {
        return None;
    }
    row.games.iter_mut().for_each(|game| game.outcome = Outcome::Blank);
    let name = row.bowler.name.as_ref().filter(|name| !is_bye(name))?;
    Some(format!("{}: {name} has 0 in every game, which was read as not bowled. Write A for an absence.", row.place))
}

/// A row that is still to be filled in does not take back a forfeit or a postponement.
pub fn forget_empty_marks(night: &mut NightColumns) {
    for mark in [&mut night.is_forfeit, &mut night.won_tie_break, &mut night.is_postponed, &mut night.is_bowled_ahead] {
        mark.take_if(|is_marked| !*is_marked);
    }
    night.forfeit_games.take_if(|games| games.is_empty());
    night.bowled_after.take_if(|week| week.is_none());
}

/// The games of the row that BLS's `x` or `p` puts outside the lineup, as a pacer's row. If it has no others, the
/// row itself becomes that.
pub fn part_from_pacers_games(row: &mut SpreadsheetRow) -> Option<SpreadsheetRow> {
    let is_outside = |game: &GameCell| matches!(game.counts, GameCounts::InTheAverageOnly | GameCounts::ForNothing);
    if !row.games.iter().any(is_outside) {
        return None;
    }
    let mut pacer = row.clone();
    pacer.bowler.is_pacer = Some(true);
    if row.games.iter().all(|game| is_outside(game) || game.outcome.is_blank()) {
        *row = pacer;
        return None;
    }
    row.bowler.is_pacer = Some(false);
    for (own, pacers) in row.games.iter_mut().zip(&mut pacer.games) {
        let emptied = if is_outside(own) { own } else { pacers };
        (emptied.outcome, emptied.written_score) = (Outcome::Blank, None);
    }
    Some(pacer)
}
