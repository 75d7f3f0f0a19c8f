//! Forfeits, and when games were bowled. A column that is absent leaves its mark alone, and an empty
//! cell takes back only its own kind of mark.

use super::KnownRow;
use super::lineups::MergedLineup;
use crate::import::spreadsheet::row::{NightColumns, SpreadsheetRow};
use crate::league::{Forfeit, Game, GameAt, NightTerms, Season, Side, Spot, Timing, limits};
use std::collections::{BTreeMap, BTreeSet};

pub fn applied(season: &Season, mut side: Side, lineup: MergedLineup<'_>, rows: &[&KnownRow<'_>]) -> (Side, Vec<Game>) {
    let said: Vec<&NightColumns> = rows.iter().map(|row| &row.night).collect();
    // With no column for its games, `afterward` only repeats what the book has, be that one game or all.
    let is_repeated = side.is_forfeit_afterward
        && said.iter().any(|night| night.is_forfeit_afterward)
        && said.iter().all(|night| night.forfeit_games.is_none());
    if !is_repeated {
        side.forfeit = forfeit(side.forfeit, &said, season.terms(side.session).games);
    }
    if said.iter().any(|night| night.is_forfeit.is_some()) || side.forfeit == Forfeit::NONE {
        side.is_forfeit_afterward = said.iter().any(|night| night.is_forfeit_afterward);
    }
    side.won_tie_break = said.iter().filter_map(|night| night.won_tie_break).max().unwrap_or(side.won_tie_break);

    let is_postponed = said.iter().filter_map(|night| night.is_postponed).max();
    let was_postponed = side.timing == Timing::Postponed;
    let team_was = if was_postponed { Timing::OnTheNight } else { side.timing };
    let was = |game: &Game| if game.timing == Timing::OnTheNight { team_was } else { game.timing };
    let mut games: Vec<Game> = lineup.games.into_values().collect();

    // A row with no bowler and no games speaks for the team, unless it only repeats one bowler's mark.
    let team_rows: Vec<&NightColumns> = rows.iter().filter(|row| is_of_the_team(row)).map(|row| &row.night).collect();
    let own_marks: Vec<Timing> = games.iter().map(|game| game.timing).filter(|it| *it != Timing::OnTheNight).collect();
    let team_is = match team_rows.iter().filter_map(|night| given(night)).find(|it| !own_marks.contains(it)) {
        Some(timing) => timing,
        None if own_marks.is_empty() => team_rows.iter().fold(team_was, |timing, night| marked(timing, night)),
        None => team_was,
    };
    let wanted: Vec<Timing> = games
        .iter()
        .map(|game| match lineup.sources.get(&game.at) {
            _ if team_is != team_was && game.timing == Timing::OnTheNight => team_is,
            Some(row) => marked(was(game), &row.night),
            None => was(game),
        })
        .collect();
    let is_as_it_was = team_is == team_was && games.iter().map(was).eq(wanted.iter().copied());
    if is_as_it_was && is_postponed.is_none_or(|is_postponed| is_postponed == was_postponed) {
        return (side, games);
    }

    let of_everyone = if team_is != team_was || is_as_it_was {
        team_is
    } else {
        shared_timing(season.terms(side.session), &games, &wanted, &lineup.sources)
    };
    let is_all_in = !games.is_empty() && games.iter().all(|game| game.outcome.is_in());
    side.timing = match (is_postponed, of_everyone) {
        (Some(true), _) if !is_all_in => Timing::Postponed,
        (_, Timing::OnTheNight) if is_postponed.unwrap_or(was_postponed) => Timing::Postponed,
        _ => of_everyone,
    };
    for (game, wanted) in games.iter_mut().zip(wanted) {
        game.timing = if wanted == side.timing { Timing::OnTheNight } else { wanted };
    }
    (side, games)
}

fn is_of_the_team(row: &KnownRow<'_>) -> bool {
    row.bowler.is_none() && row.night.spot.is_none() && !row.has_scores()
}

fn given(said: &NightColumns) -> Option<Timing> {
    let made_up = said.bowled_after.flatten().map(|after| Timing::MadeUp { after });
    made_up.or((said.is_bowled_ahead == Some(true)).then_some(Timing::BowledAhead))
}

fn marked(was: Timing, said: &NightColumns) -> Timing {
    let is_taken_back = match was {
        Timing::BowledAhead => said.is_bowled_ahead.is_some(),
        Timing::MadeUp { .. } => said.bowled_after.is_some(),
        Timing::OnTheNight | Timing::Postponed => false,
    };
    given(said).unwrap_or(if is_taken_back { Timing::OnTheNight } else { was })
}

/// The mark is the team's when every spot has one. A vacancy needs none, nor an absentee at a make-up.
fn shared_timing(
    terms: NightTerms,
    games: &[Game],
    wanted: &[Timing],
    sources: &BTreeMap<GameAt, &SpreadsheetRow>,
) -> Timing {
    let in_lineup = || games.iter().zip(wanted).filter(|(game, _)| terms.counts_for_the_team(game.at.spot));
    let may_be_the_teams = |game: &Game| sources.get(&game.at).is_none_or(|row| !row.night.is_bowler_only);
    let marks = || {
        in_lineup()
            .filter(|(game, _)| may_be_the_teams(game))
            .map(|(_, timing)| *timing)
            .filter(|timing| *timing != Timing::OnTheNight)
    };
    let Some(commonest) = marks().max_by_key(|timing| marks().filter(|other| other == timing).count()) else {
        return Timing::OnTheNight;
    };
    let needs_none =
        |game: &Game| game.outcome.is_vacant() || (game.outcome.is_absent() && commonest != Timing::BowledAhead);
    let spots: BTreeSet<Spot> = in_lineup().map(|(game, _)| game.at.spot).collect();
    let is_everyone = spots.len() == terms.spots().filter(|spot| terms.counts_for_the_team(*spot)).count()
        && in_lineup().all(|(game, timing)| *timing != Timing::OnTheNight || needs_none(game));
    if is_everyone { commonest } else { Timing::OnTheNight }
}

fn forfeit(old: Forfeit, said: &[&NightColumns], games: u8) -> Forfeit {
    let is_whole = said.iter().filter_map(|night| night.is_forfeit).max();
    let lists = || said.iter().filter_map(|night| night.forfeit_games.as_ref());
    let listed: BTreeSet<u8> = lists().flatten().copied().collect();
    let of_listed = listed.iter().fold(Forfeit::NONE, |forfeit, game| forfeit.toggled(*game, limits::GAMES_A_NIGHT));
    let was_whole = old.covers_all(games);
    match is_whole {
        _ if !listed.is_empty() && said.iter().any(|night| night.is_forfeit_afterward) => of_listed,
        Some(true) if was_whole => old,
        Some(true) => Forfeit::MATCH,
        _ if !listed.is_empty() => of_listed,
        Some(false) if was_whole => Forfeit::NONE,
        _ if lists().next().is_some() && !was_whole => Forfeit::NONE,
        _ => old,
    }
}
