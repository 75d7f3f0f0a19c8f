//! Doubts about a team's night as a whole: its lineup, and its totals against the paper's.

use super::Doubt;
use crate::league::rules::EmptySpots;
use crate::league::{Pins, Role, Season, SessionId, SessionKind, words};
use crate::tally::matches::{SideResult, TeamGame};
use crate::tally::scores::{Score, ScoreKind};
use std::collections::BTreeMap;

/// Where both teams have an empty spot and each faces a bowler, two who came had nobody to bowl against.
pub(super) fn absentees_apart(season: &Season, side: &SideResult, night: &[&SideResult]) -> Option<Doubt> {
    let points = &season.rules().points;
    if !points.has_bowler_points() || points.empty_spots == EmptySpots::Compete {
        return None;
    }
    let mut games = Vec::new();
    for (index, game) in side.games.iter().enumerate() {
        let Some(opponent) = night.iter().find(|other| Some(other.team) == game.opponent) else { continue };
        let facing = || {
            let rows = side.rows().zip(opponent.rows()).take(season.rules().lineup.into());
            rows.map(|(own, theirs)| (&own[index], &theirs[index]))
        };
        let is_wasted = |empty: &Score, opposite: &Score| empty.is_empty_spot() && opposite.kind == ScoreKind::Bowled;
        if facing().any(|(own, theirs)| is_wasted(theirs, own)) {
            games.extend(facing().filter(|(own, theirs)| is_wasted(own, theirs)).map(|(own, _)| own.at));
        }
    }
    let mut numbers: Vec<u8> = games.iter().map(|at| at.number).collect();
    numbers.dedup();
    let (team, numbers) = (season.team_name(side.team), words::games(&numbers));
    let text =
        format!("{team}, {numbers}: both teams have someone absent, and they are not lined up against each other.");
    (!games.is_empty()).then_some(Doubt { team: side.team, games, text })
}

/// Whether the total typed from the paper is the column's, with or without handicap.
pub fn paper_agrees(game: &TeamGame, paper: Pins) -> bool {
    paper == game.scratch || paper == game.scratch + game.handicap
}

pub(super) fn team_doubts(season: &Season, session: SessionId, side: &SideResult) -> Vec<String> {
    let (rules, team) = (season.rules(), season.team_name(side.team));
    let legal = &rules.legal_lineup;
    let is_position_round = season
        .sessions
        .get(&session)
        .is_some_and(|night| night.kind == SessionKind::Regular && rules.season.position_rounds.contains(&night.week));
    let most_substitutes =
        if is_position_round && legal.no_substitutes_in_position_rounds { Some(0) } else { legal.most_substitutes };
    let mut texts = Vec::new();
    for (number, game) in (1u8..).zip(&side.games).filter(|(_, game)| game.is_in && !game.is_forfeited) {
        let present = || {
            side.scores().filter(|score| {
                let has_bowled =
                    if side.terms.is_baker { score.bowler.is_some() } else { score.kind == ScoreKind::Bowled };
                score.at.number == number && score.at.spot.is_in_lineup() && has_bowled
            })
        };
        let substitutes = present().filter(|score| score.role == Role::Substitute).count();
        if let Some(paper) =
            season.paper_totals.get(&(session, side.team, number)).filter(|paper| !paper_agrees(game, paper.pins))
        {
            let with_handicap = if game.handicap == 0 {
                String::new()
            } else {
                format!(", or {} with handicap", game.scratch + game.handicap)
            };
            texts.push(format!(
                "{team}, game {number}: the paper says {}, but the column adds up to {}{with_handicap}.",
                paper.pins, game.scratch
            ));
        }
        if let Some(fewest) = legal.fewest_present.filter(|fewest| present().count() < usize::from(*fewest)) {
            texts.push(format!(
                "{team}, game {number}: {} present, but a legal lineup needs {fewest}.",
                present().count()
            ));
        }
        if let Some(most) = most_substitutes.filter(|most| substitutes > usize::from(*most)) {
            texts.push(format!(
                "{team}, game {number}: {}, but the rules allow {most}.",
                words::count(substitutes, "substitute")
            ));
        }
    }
    texts.extend(over_the_cap(season, side));
    texts
}

/// A bowler with no entering average counts at the night's, and a vacancy counts for nothing.
fn over_the_cap(season: &Season, side: &SideResult) -> Vec<String> {
    let Some(cap) = season.rules().legal_lineup.average_cap else { return Vec::new() };
    let entering = |score: &Score| season.members.get(&score.bowler?)?.entering_average.or(score.average);
    let mut games_by_sum: BTreeMap<Pins, Vec<u8>> = BTreeMap::new();
    for (number, _) in (1u8..).zip(&side.games).filter(|(_, game)| !game.is_forfeited) {
        let column = side.scores().filter(|score| score.at.number == number && score.role != Role::Pacer);
        let sum = column.filter(|score| score.kind != ScoreKind::Vacant).filter_map(entering).sum();
        games_by_sum.entry(sum).or_default().push(number);
    }
    let team = season.team_name(side.team);
    let text = |(sum, games): (&Pins, &Vec<u8>)| {
        format!("{team}, {}: the entering averages add up to {sum}, but the cap is {cap}.", words::games(games))
    };
    games_by_sum.range(Pins::from(cap) + 1..).map(text).collect()
}
