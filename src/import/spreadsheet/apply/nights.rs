//! A sheet's nights: who has which lane, and each team's lineup, games and marks.

use super::book_before::BookBefore;
use super::{KnownRow, lanes, lineups, marks, rosters, weeks};
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::RowSubject;
use crate::league::{
    BowlerId, Draft, Game, Place, Refusal, Season, Session, SessionId, SessionKind, Side, TeamId, Timing, Week,
};
use std::collections::{BTreeMap, BTreeSet};

pub fn apply(
    draft: &mut Draft<'_>,
    before: &BookBefore,
    rows: &[KnownRow<'_>],
    rostered: &BTreeSet<BowlerId>,
    findings: &mut Findings,
) {
    let mut by_week: BTreeMap<Week, Vec<&KnownRow<'_>>> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.is_of_a_night()) {
        match (row.week, row.team) {
            (Some(week), Some(_)) => by_week.entry(week).or_default().push(row),
            // A line left empty on a form.
            _ if !row.has_scores() && row.bowler.is_none() && row.night.is_forfeit != Some(true) => {}
            _ => findings.bad_rows.push(row.bad("There is no team.")),
        }
    }
    for (week, rows) in by_week {
        let nights: Vec<Session> = draft.nights().into_iter().filter(|night| night.week == week).cloned().collect();
        let mut by_night: BTreeMap<SessionId, Vec<&KnownRow<'_>>> = BTreeMap::new();
        for row in &rows {
            if let Some(session) = night_of(draft, &nights, week, row) {
                by_night.entry(session).or_default().push(row);
            }
        }
        for (session, rows) in by_night {
            apply_night(draft, before, session, &rows, findings);
        }
        for row in rows {
            rosters::follow_scores(draft, before, row, rostered);
        }
    }
    // Last, since a file that gives a team its last week may still have its later matches.
    let leaving = rows.iter().filter(|row| row.purpose != RowSubject::Check && row.row.team.last_week.is_some());
    for team in leaving.filter_map(|row| row.team).collect::<BTreeSet<_>>() {
        draft.unschedule_after_its_last_week(team);
    }
}

/// With no Roll-off column, a row is the week's own unless it repeats what a roll-off has.
fn night_of(season: &Season, nights: &[Session], week: Week, row: &KnownRow<'_>) -> Option<SessionId> {
    match nights {
        [only] => Some(only.id),
        _ if row.when.roll_off.is_some() => weeks::night_of(season, week, row.when),
        _ => nights.iter().find(|night| repeats(season, night, row)).or(nights.first()).map(|night| night.id),
    }
}

fn repeats(season: &Season, night: &Session, row: &KnownRow<'_>) -> bool {
    let Some(side) = row.team.and_then(|team| season.sides.get(&(night.id, team))) else { return false };
    let stored = || season.games_of(night.id, side.team).filter(|game| game.bowler == row.bowler);
    let mut scores = row.games.iter().filter(|cell| !cell.outcome.is_blank());
    let is_whole_forfeit = side.forfeit.covers_all(season.terms(night.id).games);
    row.when.date.is_none_or(|date| night.date == Some(date))
        && row.night.lane.is_none_or(|given| side.lane.is_some_and(|lane| given.allows(lane)))
        && row.night.is_forfeit.is_none_or(|is_forfeit| is_forfeit == is_whole_forfeit)
        && (row.bowler.is_none() || stored().next().is_some())
        && scores.all(|cell| {
            stored().any(|game| game.outcome == cell.outcome && cell.number.is_none_or(|it| it == game.at.number))
        })
}

fn apply_night(
    draft: &mut Draft<'_>,
    before: &BookBefore,
    session: SessionId,
    rows: &[&KnownRow<'_>],
    findings: &mut Findings,
) {
    if let Some((games, row)) = roll_off_games(draft, session, rows).zip(rows.first()) {
        findings.unless_refused(row, draft.set_roll_off_games(session, games));
    }
    if findings.unless_bad(lanes::apply(draft, session, rows)).is_none() {
        return;
    }
    let mut by_team: BTreeMap<TeamId, Vec<&KnownRow<'_>>> = BTreeMap::new();
    for (team, row) in rows.iter().filter_map(|row| Some((row.team?, row))) {
        by_team.entry(team).or_default().push(row);
    }
    for (team, rows) in by_team {
        let Some(side) = draft.sides.get(&(session, team)).cloned() else { continue };
        let named = with_absentees_named(draft, &side, &rows);
        let rows: Vec<&KnownRow<'_>> = named.iter().collect();
        let Some(lineup) = findings.unless_bad(lineups::merged(draft, before, &side, &rows)) else { continue };
        let was_waiting = side.timing == Timing::Postponed && !draft.has_begun(&side);
        findings.written_scores.extend(lineup.written_scores.iter().copied());
        let (side, games) = marks::applied(draft, side, lineup, &rows);
        let recorded = record(draft, &side, games, &rows);
        findings.unless_refused(rows[0], recorded);
        if was_waiting && side.timing == Timing::Postponed && rows.iter().any(|row| row.has_scores()) {
            findings.doubts.push(format!(
                "{}: {} was postponed in {}. Its scores count as if bowled on the night, unless a Bowled After Week column says when.",
                rows[0].place,
                draft.team_name(team),
                draft.session_label(session)
            ));
        }
    }
}

/// As the rows give it. A new roll-off at the season's end is as long as a playoff round, unless it has more games.
fn roll_off_games(season: &Season, session: SessionId, rows: &[&KnownRow<'_>]) -> Option<u8> {
    let of_a_round = || {
        let (night, games) = (season.sessions.get(&session)?, season.rules().playoffs.as_ref()?.games?);
        let is_a_round = night.kind == SessionKind::RollOff && night.week >= season.deciding_week();
        let mut scores = rows.iter().flat_map(|row| &row.games).filter(|game| !game.outcome.is_blank());
        let fits = scores.all(|game| game.number.is_some_and(|number| number <= games));
        (is_a_round && fits && !season.is_paired(session)).then_some(games)
    };
    rows.iter().find_map(|row| row.night.roll_off_games).or_else(of_a_round)
}

/// A row that only says Blind is the regular whom the other rows leave out, if there is no doubt who that is.
fn with_absentees_named<'a>(season: &Season, side: &Side, rows: &[&KnownRow<'a>]) -> Vec<KnownRow<'a>> {
    let mut rows: Vec<KnownRow<'a>> = rows.iter().map(|row| **row).collect();
    let is_unnamed = |row: &KnownRow<'_>| row.bowler.is_none() && row.games.iter().any(|game| game.outcome.is_absent());
    if rows.iter().any(is_unnamed) {
        let mut left_out = season.roster(Place::Team(side.team), season.week_of(side.session));
        left_out.retain(|bowler| rows.iter().all(|row| row.bowler != Some(*bowler)));
        if left_out.len() == rows.iter().filter(|row| is_unnamed(row)).count() {
            for (row, bowler) in rows.iter_mut().filter(|row| is_unnamed(row)).zip(left_out) {
                row.bowler = Some(bowler);
            }
        }
    }
    rows
}

fn record(draft: &mut Draft<'_>, side: &Side, games: Vec<Game>, rows: &[&KnownRow<'_>]) -> Result<(), Refusal> {
    if draft.sides.get(&(side.session, side.team)) != Some(side) {
        draft.set_sides(vec![side.clone()])?;
    }
    games.into_iter().try_for_each(|game| draft.set_game(game))?;
    for (game, pins) in rows.iter().filter_map(|row| row.night.paper_total) {
        draft.set_paper_total(side.session, side.team, game, Some(pins))?;
    }
    Ok(())
}
