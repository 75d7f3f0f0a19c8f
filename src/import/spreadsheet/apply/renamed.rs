//! Recognizing, in an older export, a bowler who has been renamed since.

use crate::import::spreadsheet::row::SpreadsheetRow;
use crate::league::{Bowler, BowlerId, Game, Name, Payment, Season, Week};
use std::collections::{BTreeMap, BTreeSet};

/// Each name that the book lacks, with the bowler who now has what its rows give: the same scores on the same
/// nights, or with no scores the same team and dues. That bowler's name of today must be nowhere in the rows.
pub fn find<'a>(season: &Season, rows: &[(&'a SpreadsheetRow, Option<Week>)]) -> Vec<(&'a Name, BowlerId)> {
    let mut rows_by_name: BTreeMap<String, Vec<(&SpreadsheetRow, Option<Week>)>> = BTreeMap::new();
    for (name, row) in rows.iter().filter_map(|row| Some((row.0.bowler.name.as_ref()?, row))) {
        rows_by_name.entry(name.key()).or_default().push(*row);
    }
    let mut unnamed: Vec<&Bowler> = season.members.keys().filter_map(|bowler| season.bowlers.get(bowler)).collect();
    unnamed.retain(|bowler| !rows_by_name.contains_key(&bowler.name.key()));
    let known: BTreeSet<String> = season.bowlers.values().map(|bowler| bowler.name.key()).collect();
    rows_by_name.retain(|name, _| !known.contains(name));

    let mut renamed = Vec::new();
    // Scores tell people apart better than dues, which team-mates have alike.
    let mut strangers = Vec::from_iter(rows_by_name.into_values());
    strangers.sort_by_key(|rows| !rows.iter().any(|(row, _)| row.has_scores()));
    for rows in &strangers {
        let likeness: Vec<usize> = unnamed.iter().map(|bowler| facts_shared(season, bowler, rows)).collect();
        let best = likeness.iter().copied().max().filter(|best| *best > 0);
        let likeliest: Vec<usize> = (0..unnamed.len()).filter(|index| Some(likeness[*index]) == best).collect();
        if let ([index], Some(name)) = (&likeliest[..], &rows[0].0.bowler.name) {
            renamed.push((name, unnamed.remove(*index).id));
        }
    }
    renamed
}

/// None unless most of the rows' scores agree, since two people may well bowl one equal game.
fn facts_shared(season: &Season, bowler: &Bowler, rows: &[(&SpreadsheetRow, Option<Week>)]) -> usize {
    let own_games = season.games.values().filter(|game| game.bowler == Some(bowler.id));
    let own_games: Vec<(Week, &Game)> = own_games.map(|game| (season.week_of(game.at.session), game)).collect();
    let (mut scores, mut same_scores, mut same_dues, mut is_on_the_team) = (0, 0, 0, false);
    for (row, week) in rows.iter().filter_map(|(row, week)| Some((row, (*week)?))) {
        for cell in row.games.iter().filter(|cell| cell.outcome.is_bowled()) {
            let is_it = |game: &Game| Some(game.at.number) == cell.number && game.outcome == cell.outcome;
            scores += 1;
            same_scores += usize::from(own_games.iter().any(|(own, game)| *own == week && is_it(game)));
        }
        if let Some(amount) = row.money.as_ref().and_then(|money| money.amount) {
            let is_it = |it: &Payment| (it.bowler, it.week, it.amount) == (Some(bowler.id), week, amount);
            same_dues += usize::from(season.payments.values().any(is_it));
        } else if let Some(place) = season.place_of(bowler.id, week) {
            let team = place.team().map(|team| season.team_name(team));
            is_on_the_team |= row.team.name.as_deref() == team;
        }
    }
    match scores {
        0 if is_on_the_team => same_dues,
        _ if 2 * same_scores > scores => same_scores + same_dues,
        _ => 0,
    }
}
