//! Last week's matches and games, where the sheet prints them.

use super::Matched;
use super::lineups::{Lineup, Lineups};
use crate::import::bls::printed::{Score, ScoreKind};
use crate::league::*;
use std::collections::{BTreeMap, BTreeSet};

/// Returns the teams whose scores for that week were in the book already, and are left alone.
pub(super) fn enter(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    doubts: &mut Vec<String>,
) -> Result<BTreeSet<TeamId>, Refusal> {
    let sheet = matched.sheet;
    let Some(night) = draft.session_of(sheet.week).map(|night| night.id) else { return Ok(BTreeSet::new()) };
    let has_games = sheet.bowlers.iter().any(|line| line.team.is_some() && !line.scores.is_empty());
    let is_typed = |side: &&Side| draft.has_begun(side) && !draft.is_from_a_sheet(side);
    let typed: BTreeSet<TeamId> = draft.sides_of(night).filter(is_typed).map(|it| it.team).collect();
    if has_games && draft.has_team_totals(sheet.week) {
        clear_the_earlier_sheet(draft, matched, night, &typed)?;
    }
    seat(draft, matched, night, &typed, has_games)?;
    if !has_games {
        return Ok(typed);
    }

    let rules = draft.rules().clone();
    let (lineups, unplaced) = Lineups { sheet, rules: &rules, scratch_pins: scratch_pins(draft, matched) }.work_out();
    for (number, lineup) in &lineups {
        let team = matched.teams[number];
        if !typed.contains(&team) && draft.sides.contains_key(&(night, team)) {
            enter_team(draft, matched, night, *number, lineup).map_err(|refusal| refusal.at(draft.team_name(team)))?;
        }
    }
    if typed.is_empty() {
        let names = unplaced.iter().filter_map(|at| sheet.bowlers[*at].name.as_ref());
        doubts.extend(names.map(|name| {
            format!(
                "Week {}: the sheet does not show which team {name} bowled for. The games are in their average.",
                sheet.week
            )
        }));
    }
    Ok(typed)
}

/// A corrected sheet takes the place of the one before it. The lanes stay, in case it prints none.
fn clear_the_earlier_sheet(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    night: SessionId,
    typed: &BTreeSet<TeamId>,
) -> Result<(), Refusal> {
    let sides: Vec<Side> = draft.sides_of(night).cloned().collect();
    let lanes: Vec<(Option<Lane>, TeamId)> = sides.iter().map(|side| (side.lane, side.team)).collect();
    for side in sides.into_iter().filter(|side| !typed.contains(&side.team)) {
        if draft.is_from_a_sheet(&side) || !matched.sheet.results.is_empty() {
            draft.unschedule(side);
        }
    }
    draft.seat_teams(night, &lanes)
}

/// The lanes that were really used, or failing those the ones planned, or none.
fn seat(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    night: SessionId,
    typed: &BTreeSet<TeamId>,
    has_games: bool,
) -> Result<(), Refusal> {
    let sheet = matched.sheet;
    let seat_of = |(number, team): (&TeamNumber, &TeamId)| {
        let known = draft.sides.get(&(night, *team)).map(|side| side.lane);
        let printed = sheet.result_of(*number).map(|result| Some(result.lane));
        let has_scores = has_games && sheet.roster(*number).any(|line| !line.scores.is_empty());
        let lane = match sheet.results.is_empty() || typed.contains(team) {
            true => known.or(has_scores.then_some(None)),
            false => printed.or(has_scores.then_some(None)),
        };
        Some((lane?, *team))
    };
    let mut lanes: Vec<(Option<Lane>, TeamId)> = matched.teams.iter().filter_map(seat_of).collect();
    // A team that the secretary typed on lane 3 keeps it, though the sheet prints another there.
    lanes.sort_by_key(|(_, team)| !typed.contains(team));
    let mut taken = BTreeSet::new();
    for (lane, _) in &mut lanes {
        lane.take_if(|lane| !taken.insert(*lane));
    }
    draft.seat_teams(night, &lanes)
}

fn scratch_pins(season: &Season, matched: &Matched<'_>) -> BTreeMap<TeamNumber, Pins> {
    let week = matched.sheet.week;
    let before = |team: TeamId| match week {
        Week::FIRST => Some(0),
        _ => season.team_totals.get(&(team, week.previous()))?.scratch_pins,
    };
    let teams = matched.sheet.teams.iter();
    teams.filter_map(|it| Some((it.number, it.scratch_pins? - before(matched.teams[&it.number])?))).collect()
}

fn enter_team(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    session: SessionId,
    number: TeamNumber,
    lineup: &Lineup,
) -> Result<(), Refusal> {
    let (sheet, team, rules) = (matched.sheet, matched.teams[&number], draft.rules().clone());
    if let Some(result) = sheet.result_of(number).filter(|result| !result.games.is_empty()) {
        let opponent = sheet.opponent_of(result);
        let is_forfeited = |game: &u8| {
            let pins = |games: &[Pins]| games.get(usize::from(*game) - 1).copied();
            pins(&result.games) == Some(0) && opponent.is_some_and(|opponent| pins(&opponent.games) > Some(0))
        };
        let forfeit =
            (1..=rules.games).filter(is_forfeited).fold(Forfeit::NONE, |all, game| all.toggled(game, rules.games));
        draft.set_forfeit(session, team, if forfeit.covers_all(rules.games) { Forfeit::MATCH } else { forfeit })?;
        if opponent.is_some_and(|opponent| opponent.total() + result.total() == 0) {
            draft.set_timing(session, &[team], Timing::Postponed)?;
        }
        let anyone_bowled =
            lineup.lines.iter().any(|at| sheet.bowlers[*at].scores_of(ScoreKind::Bowled).next().is_some());
        if result.total() == 0 && !anyone_bowled {
            return Ok(());
        }
    }
    if lineup.lines.is_empty() {
        return Ok(());
    }

    let mut games: BTreeMap<GameAt, Game> = BTreeMap::new();
    let at = |spot: u8, number: u8| GameAt { session, team, spot: Spot(spot), number };
    for index in &lineup.lines {
        let line = &sheet.bowlers[*index];
        let scores: Vec<(u8, Score)> = line.team_scores().filter(|(game, _)| *game <= rules.games).collect();
        let role = if line.team == Some(number) { Role::Regular } else { Role::Substitute };
        let whole_night =
            (1..=rules.lineup).find(|spot| scores.iter().all(|(game, _)| !games.contains_key(&at(*spot, *game))));
        for (game, score) in scores {
            let spot = whole_night.or((1..=rules.lineup).find(|spot| !games.contains_key(&at(*spot, game))));
            if let Some(spot) = spot {
                games.insert(
                    at(spot, game),
                    game_of(at(spot, game), matched.bowlers[*index], role, score, rules.scoring)?,
                );
            }
        }
    }
    for place in (1..=rules.lineup).flat_map(|spot| (1..=rules.games).map(move |game| at(spot, game))) {
        let outcome = if lineup.is_whole { Outcome::Vacant(None) } else { Outcome::Blank };
        draft.set_game(games.remove(&place).unwrap_or(Game { outcome, ..Game::blank(place, None, Role::Regular) }))?;
    }
    Ok(())
}

fn game_of(at: GameAt, bowler: Option<BowlerId>, role: Role, score: Score, kind: BowlingKind) -> Result<Game, Refusal> {
    let outcome = match score.kind {
        _ if bowler.is_none() => Outcome::Vacant(None),
        ScoreKind::Vacant => Outcome::Vacant(None),
        ScoreKind::Absent => Outcome::Absent,
        _ => Outcome::total(score.pins.unsigned_abs(), kind)?,
    };
    let blank = if outcome.is_vacant() { Game::blank(at, None, Role::Regular) } else { Game::blank(at, bowler, role) };
    Ok(Game { outcome, in_average: score.kind != ScoreKind::TeamOnly, ..blank })
}
