//! The sheet's pins, games, points and highs, as totals so far.

use super::Matched;
use crate::import::bls::printed::{PrintedBowler, PrintedHighs, PrintedSheet, PrintedTeam};
use crate::league::rules::Part;
use crate::league::{BowlerId, BowlerTotals, Draft, Points, Refusal, Season, TeamId, TeamTotals, Week, words};
use std::collections::BTreeSet;

/// `typed` are the teams whose games of that week are the secretary's own.
pub(super) fn enter(
    draft: &mut Draft<'_>,
    matched: &Matched<'_>,
    typed: &BTreeSet<TeamId>,
    doubts: &mut Vec<String>,
) -> Result<(), Refusal> {
    let (sheet, week) = (matched.sheet, matched.sheet.week);
    if week == Week(0) {
        return Ok(());
    }
    for line in &sheet.teams {
        let Some(won) = line.won else { continue };
        let team = matched.teams[&line.number];
        let side = draft.session_of(week).and_then(|night| draft.sides.get(&(night.id, team)));
        let came_with_games = !typed.contains(&team) && side.is_some_and(|side| draft.has_begun(side));
        let stated = TeamTotals { came_with_games, ..of_team(draft, sheet, line, won, team) };
        draft.state_team_totals(stated).map_err(|refusal| refusal.at(&line.name))?;
        if let Some(earlier) = of_earlier_parts(draft, sheet, line, team) {
            draft.state_team_totals(earlier)?;
        }
    }
    let part = draft.rules().season.part_of(week);
    let earlier_parts = draft.rules().season.all_parts().iter().take_while(|it| **it != part).count();
    if earlier_parts == 0 && sheet.teams.iter().any(|line| line.season_won > line.won) {
        doubts.push(
            "The sheet's points have started again, but the rules have no new part there. The standings show the whole season's points."
                .to_owned(),
        );
    }
    if sheet.has_standings()
        && earlier_parts > 1
        && !draft.has_team_totals(*draft.rules().season.part_of(Week::FIRST).weeks.end())
    {
        doubts.push(format!(
            "The sheet has one total for the first {earlier_parts} parts of the season, so it is all in the last of them. \
             Import each part's final sheet to get its winner right."
        ));
    }

    for (line, bowler) in matched.people() {
        if line.games == 0 {
            // An earlier sheet may have given them somebody else's.
            draft.withdraw_bowler_totals(bowler, week);
            continue;
        }
        let name = draft.bowler_name(bowler).to_owned();
        draft.state_bowler_totals(of_bowler(draft, line, bowler, week)).map_err(|refusal| refusal.at(&name))?;
        if let Some(earlier) = draft.bowler_totals.get(&(bowler, week.previous()))
            && sheet.has_games()
        {
            doubts.extend(unshown_games(&name, line, earlier));
        }
        // Last week's handicap came from the totals before it, which no other sheet may have given.
        let (pins, games) = line.totals_before();
        let before = week.previous();
        let is_known = draft.bowler_totals.contains_key(&(bowler, before)) || draft.is_bowled(before);
        if games > 0 && pins >= 0 && before > Week(0) && !line.scores.is_empty() && !is_known {
            let line =
                PrintedBowler { pins, games, won: None, lost: None, highs: PrintedHighs::default(), ..line.clone() };
            draft.state_bowler_totals(of_bowler(draft, &line, bowler, before)).map_err(|refusal| refusal.at(&name))?;
        }
    }
    Ok(())
}

pub(super) fn are_in(season: &Season, matched: &Matched<'_>) -> bool {
    let (sheet, week) = (matched.sheet, matched.sheet.week);
    let has_team = |line: &PrintedTeam| {
        let stated = season.team_totals.get(&(matched.teams[&line.number], week));
        line.won.is_none()
            || stated.is_some_and(|it| {
                (it.scratch_pins, it.total_pins) == (line.scratch_pins, line.total_pins)
                    && [line.won, line.season_won].contains(&Some(it.won))
            })
    };
    let has_bowler = |(line, bowler): (&PrintedBowler, &Option<BowlerId>)| {
        let stated = bowler.and_then(|bowler| season.bowler_totals.get(&(bowler, week)));
        let is_the_same = |it: &BowlerTotals| (it.pins, it.games) == (line.pins, line.games);
        line.name.is_none() || stated.map_or(line.games == 0, is_the_same)
    };
    sheet.teams.iter().all(has_team) && sheet.bowlers.iter().zip(&matched.bowlers).all(has_bowler)
}

/// What a bowler's pins have risen by beyond last week's scores.
fn unshown_games(name: &str, line: &PrintedBowler, earlier: &BowlerTotals) -> Option<String> {
    let (pins, games) = line.totals_before();
    match (pins - earlier.pins, games - earlier.games) {
        (0, 0) => None,
        (pins, games @ 1..) => Some(format!(
            "{name} has {} that no sheet shows, for {}: bowled late, it seems. Enter the scores in their week if you have them.",
            words::count(games, "game"),
            words::count(pins, "pin")
        )),
        _ => {
            Some(format!("{name}'s pins do not follow from the week before. An earlier score may have been corrected."))
        }
    }
}

fn of_bowler(season: &Season, line: &PrintedBowler, bowler: BowlerId, week: Week) -> BowlerTotals {
    let (won, lost) = if season.rules().points.has_bowler_points() { (line.won, line.lost) } else { (None, None) };
    BowlerTotals {
        season: season.id(),
        bowler,
        week,
        pins: line.pins,
        games: line.games,
        won,
        lost,
        high_game: line.highs.game,
        high_series: line.highs.series,
        high_handicap_game: line.highs.handicap_game,
        high_handicap_series: line.highs.handicap_series,
    }
}

fn of_team(season: &Season, sheet: &PrintedSheet, line: &PrintedTeam, won: Points, team: TeamId) -> TeamTotals {
    let rules = season.rules();
    let first = *rules.season.part_of(sheet.week).weeks.start();
    // With no earlier part to hold the rest, as when points have only just restarted, the record is the season's.
    let (won, lost) = match line.season_won.filter(|in_season| first == Week::FIRST && *in_season > won) {
        Some(won) => (won, line.season_lost),
        None => (won, line.lost),
    };
    let at_stake = rules.points_a_match() * first.through(sheet.week).count() as i32;
    let counted_twice = if sheet.counts_unearned_as_lost() == Some(false) { Points::ZERO } else { line.unearned };
    let lost = lost.map_or(at_stake - won - line.unearned, |lost| lost - counted_twice);
    TeamTotals {
        // The column may be for the whole season, and so hold more than this part has lost.
        unearned: line.unearned + lost.min(Points::ZERO),
        scratch_pins: line.scratch_pins,
        total_pins: line.total_pins,
        high_game: line.highs.game,
        high_series: line.highs.series,
        high_handicap_game: line.highs.handicap_game,
        high_handicap_series: line.highs.handicap_series,
        ..TeamTotals::bare(season.id(), team, sheet.week, won, lost.max(Points::ZERO))
    }
}

/// What the year-to-date columns hold beyond this part and the parts that the season has already.
fn of_earlier_parts(season: &Season, sheet: &PrintedSheet, line: &PrintedTeam, team: TeamId) -> Option<TeamTotals> {
    let rule = &season.rules().season;
    let week = rule.part_of(sheet.week).weeks.start().previous();
    let has_its_match = season.session_of(week).is_some_and(|night| {
        season.is_under_way(night.id) && season.sides_of(night.id).any(|side| side.lane.is_some())
    });
    if week == Week(0) || season.team_totals.contains_key(&(team, week)) || has_its_match {
        return None;
    }
    let parts = rule.all_parts();
    let latest_in =
        |part: &Part| season.team_totals.range((team, *part.weeks.start())..=(team, *part.weeks.end())).next_back();
    let known = parts.iter().filter(|part| *part.weeks.end() < week);
    let known: Vec<&TeamTotals> = known.filter_map(latest_in).map(|(_, totals)| totals).collect();
    let won = line.season_won? - line.won? - known.iter().map(|it| it.won).sum();
    // With no column for them, the points lost are those at stake that were not won.
    let at_stake =
        season.rules().points_a_match() * Week::FIRST.through(week).filter(|it| rule.has_points(*it)).count() as i32;
    let lost =
        line.season_lost.zip(line.lost).map_or(at_stake - (line.season_won? - line.won?), |(all, part)| all - part);
    let lost = lost - known.iter().map(|it| it.lost + it.unearned).sum();
    Some(TeamTotals::bare(season.id(), team, week, won.max(Points::ZERO), lost.max(Points::ZERO)))
}
