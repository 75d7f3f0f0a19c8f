//! Last week's matches and games, where the sheet prints them.

use super::lineups::{LineupSearch, SheetLineup, TeamNight};
use super::{Matched, Rise};
use crate::import::bls::printed::{PrintedBowler, PrintedScore, PrintedTeam, ScoreMark};
use crate::league::{
    BowlerId, BowlingKind, Draft, Forfeit, Game, GameAt, Lane, Outcome, Points, Refusal, Role, Season, SessionId, Side,
    Spot, TeamId, TeamNumber, Timing,
};
use std::collections::{BTreeMap, BTreeSet};

/// Returns the teams whose scores for that week were in the book already, and are left alone.
pub(super) fn enter(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    doubts: &mut Vec<String>,
) -> Result<BTreeSet<TeamId>, Refusal> {
    let sheet = matched.sheet;
    let Some(night) = draft.session_of(sheet.week).map(|night| night.id) else { return Ok(BTreeSet::new()) };
    let has_games = sheet.has_games();
    let is_typed = |side: &&Side| draft.has_begun(side) && !draft.is_from_a_sheet(side);
    let typed: BTreeSet<TeamId> = draft.sides_of(night).filter(is_typed).map(|it| it.team).collect();
    if has_games && draft.has_team_totals(sheet.week) {
        clear_the_earlier_sheet(draft, matched, night, &typed)?;
    }
    seat(draft, matched, night, &typed, has_games)?;
    let nights = team_nights(draft, matched, night);
    note_make_ups(draft, matched, &nights)?;
    if !has_games {
        return Ok(typed);
    }

    let rules = draft.rules().clone();
    let average = |(line, bowler): (&PrintedBowler, &Option<BowlerId>)| {
        let entering = bowler.and_then(|bowler| draft.members.get(&bowler)?.entering_average);
        line.likely_night_average(sheet.week, entering, &rules)
    };
    let averages = sheet.bowlers.iter().zip(&matched.bowlers).map(average).collect();
    let (lineups, unplaced) = LineupSearch { sheet, rules: &rules, nights: &nights, averages }.work_out();
    for (number, lineup) in &lineups {
        let team = matched.teams[number];
        if !typed.contains(&team) && draft.sides.contains_key(&(night, team)) {
            enter_team(draft, matched, night, *number, lineup, &nights)
                .map_err(|refusal| refusal.at(draft.team_name(team)))?;
        }
    }
    if typed.is_empty() {
        let names = unplaced.iter().filter_map(|at| sheet.bowlers[*at].name.as_ref());
        doubts.extend(names.map(|name| {
            format!("The sheet does not show which team {name} bowled for. The games are in their average.")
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
        let lane = if sheet.results.is_empty() || (typed.contains(team) && known != Some(None)) {
            known.or(has_scores.then_some(None))
        } else {
            printed.or(has_scores.then_some(None))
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

/// What the review says of each team's night, or else the sheet before: its lanes give the opponent, and its totals a rise.
fn team_nights(season: &Season, matched: &Matched<'_>, night: SessionId) -> BTreeMap<TeamNumber, TeamNight> {
    let (sheet, matches) = (matched.sheet, season.matches(night));
    let number_of = |team: TeamId| matched.teams.iter().find(|(_, own)| **own == team).map(|(number, _)| *number);
    let of_team = |line: &PrintedTeam| {
        let team = matched.teams[&line.number];
        let rise = Rise::of(season, sheet.week, line, team);
        let reviewed = sheet.result_of(line.number).filter(|result| !result.games.is_empty());
        let opponent = matches.iter().find(|pairing| pairing.has(team)).and_then(|it| number_of(it.opponent_of(team)?));
        (
            line.number,
            TeamNight { total_pins: reviewed.map(|result| result.total()).or(rise.total_pins), opponent, rise },
        )
    };
    sheet.teams.iter().map(of_team).collect()
}

/// A team that has gained two nights' points in one week has made up the match that it put off.
fn note_make_ups(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    nights: &BTreeMap<TeamNumber, TeamNight>,
) -> Result<(), Refusal> {
    let week = matched.sheet.week;
    for (number, TeamNight { rise, .. }) in nights {
        if rise.won.zip(rise.lost).is_some_and(|(won, lost)| won + lost >= draft.rules().points_a_match() * 2) {
            let team = matched.teams[number];
            let is_put_off = |side: &&Side| {
                side.team == team && side.timing == Timing::Postponed && draft.week_of(side.session) < week
            };
            if let Some(session) = draft.sides.values().find(is_put_off).map(|side| side.session) {
                draft.set_timing(session, &[team], Timing::MadeUp { after: week.previous() })?;
            }
        }
    }
    Ok(())
}

fn enter_team(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    session: SessionId,
    number: TeamNumber,
    lineup: &SheetLineup,
    nights: &BTreeMap<TeamNumber, TeamNight>,
) -> Result<(), Refusal> {
    let (sheet, team, rules) = (matched.sheet, matched.teams[&number], draft.rules().clone());
    let night = &nights[&number];
    let opposing = night.opponent.and_then(|opponent| nights[&opponent].total_pins);
    let has_no_pins = night.total_pins == Some(0);
    if has_no_pins && (opposing > Some(0) || night.rise.lost > Some(Points::ZERO)) {
        draft.set_forfeit(session, team, Forfeit::MATCH)?;
    } else if has_no_pins && opposing == Some(0) {
        draft.set_timing(session, &[team], Timing::Postponed)?;
    } else if let Some((result, opponent)) = sheet.result_of(number).and_then(|it| Some((it, sheet.opponent_of(it)?))) {
        let games = (1..=rules.games).zip(result.games.iter().zip(&opponent.games));
        let forfeited = games.filter(|(_, (own, theirs))| **own == 0 && **theirs > 0);
        draft.set_forfeit(
            session,
            team,
            forfeited.fold(Forfeit::NONE, |all, (game, _)| all.toggled(game, rules.games)),
        )?;
    }
    let anyone_bowled = lineup.lines.iter().any(|at| sheet.bowlers[*at].scores_of(ScoreMark::Bowled).next().is_some());
    if lineup.lines.is_empty() || (has_no_pins && !anyone_bowled) {
        return Ok(());
    }

    let mut games: BTreeMap<GameAt, Game> = BTreeMap::new();
    let at = |spot: u8, number: u8| GameAt { session, team, spot: Spot(spot), number };
    for index in &lineup.lines {
        let line = &sheet.bowlers[*index];
        let scores: Vec<(u8, PrintedScore)> = line.team_scores().filter(|(game, _)| *game <= rules.games).collect();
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

fn game_of(
    at: GameAt,
    bowler: Option<BowlerId>,
    role: Role,
    score: PrintedScore,
    kind: BowlingKind,
) -> Result<Game, Refusal> {
    let outcome = match score.kind {
        _ if bowler.is_none() => Outcome::Vacant(None),
        ScoreMark::Vacant => Outcome::Vacant(None),
        ScoreMark::Absent => Outcome::Absent,
        _ => Outcome::total(score.pins.unsigned_abs(), kind)?,
    };
    let blank = if outcome.is_vacant() { Game::blank(at, None, Role::Regular) } else { Game::blank(at, bowler, role) };
    Ok(Game { outcome, in_average: score.kind != ScoreMark::TeamOnly, ..blank })
}
