//! Each bowler's line on the sheet: pins, games, average, handicap, highs and bowler points.

use super::Tally;
use super::averages::Average;
use super::highs::HighsFrom;
use super::pinfall::is_within_totals;
use super::points::Record;
use super::scores::Score;
use crate::league::{BowlerId, BowlerTotals, GameAt, Pins, Place, Role, Season, TeamId, Week};
use std::cmp::Reverse;
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq)]
pub struct BowlerLine {
    pub bowler: BowlerId,
    /// The latest team that they were not just a substitute for.
    pub team: Option<TeamId>,
    pub average: Average,
    /// For the week after.
    pub handicap: Option<Pins>,
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    pub highs_from: HighsFrom,
    /// Bowler points, in this part of the season.
    pub record: Record,
}

/// The pins of a whole night bowled, every game of which counts.
pub(super) fn series(season: &Season, counted: &[&Score], pins: impl Fn(&Score) -> Option<Pins>) -> Option<Pins> {
    let is_whole = counted.len() == usize::from(season.rules().games);
    if is_whole { counted.iter().map(|score| pins(score)).sum() } else { None }
}

impl Tally<'_> {
    /// Everyone in the season through `week`, in alphabetical order.
    pub fn bowler_lines(&self, week: Week) -> Vec<BowlerLine> {
        let season = self.season();
        let blank = |bowler: BowlerId| BowlerLine {
            bowler,
            team: season
                .roster_moves
                .range((bowler, Week(0))..=(bowler, week.max(Week::FIRST)))
                .rev()
                .find_map(|(_, entry)| entry.place.team()),
            average: self.average_through(bowler, week),
            handicap: self
                .average_going_into(bowler, week.next())
                .map(|average| season.rules().handicap.pins_for(average.value)),
            high_game: None,
            high_series: None,
            highs_from: self.bowler_highs_from(bowler, week),
            record: Record::default(),
        };
        let has_joined = |bowler: &BowlerId| {
            season.place_of(*bowler, week.max(Week::FIRST)).is_some_and(|place| place != Place::Retired)
        };
        let mut lines: HashMap<BowlerId, BowlerLine> =
            season.members.keys().copied().filter(has_joined).map(|bowler| (bowler, blank(bowler))).collect();
        let mut points_stated_through: HashMap<BowlerId, Week> = HashMap::new();
        for totals in self.stated_for_bowlers(week) {
            let line = lines.entry(totals.bowler).or_insert_with(|| blank(totals.bowler));
            line.high_game = line.high_game.max(totals.high_game);
            line.high_series = line.high_series.max(totals.high_series);
            if let Some(stated) = self.stated_bowler_points(totals.bowler, week) {
                line.record = stated.1;
                points_stated_through.insert(totals.bowler, stated.0);
            }
        }
        let part = season.rules().season.part_of(week);
        for night in self.nights_in(Week::FIRST..=week) {
            for side in night.sides() {
                for (bowler, games) in side.counted_games() {
                    let line = lines.entry(bowler).or_insert_with(|| blank(bowler));
                    if night.terms.in_highs {
                        line.high_game = line.high_game.max(games.iter().filter_map(|score| score.scratch).max());
                        line.high_series = line.high_series.max(series(season, &games, |score| score.scratch));
                    }
                    if line.team.is_none()
                        && side.scores().any(|it| it.bowler == Some(bowler) && it.role == Role::Regular)
                    {
                        line.team = Some(side.team);
                    }
                }
                if !night.counts || !part.weeks.contains(&night.week) {
                    continue;
                }
                for contest in &side.contests {
                    let Some(line) = side.credited(contest).and_then(|bowler| lines.get_mut(&bowler)) else { continue };
                    let stated = points_stated_through.get(&line.bowler);
                    if !stated.is_some_and(|stated| is_within_totals(night.week, side.timing, *stated)) {
                        line.record.add(contest.record());
                    }
                }
            }
        }
        let mut lines: Vec<BowlerLine> = lines.into_values().collect();
        lines.sort_by_cached_key(|line| {
            (season.bowlers.get(&line.bowler).map(|bowler| bowler.name.sort_key()), line.bowler)
        });
        lines
    }

    /// The totals whose highs count through a week: all of a bowler's, while any stand in for scores.
    pub(super) fn stated_for_bowlers(&self, week: Week) -> impl Iterator<Item = &BowlerTotals> {
        let totals = self.season().bowler_totals.values();
        totals.filter(move |totals| totals.week <= week && self.pinfall.at_the_time_of(totals).stated.is_some())
    }

    /// The bowler points that stand in for scores in the part that holds `week`, and through which week.
    pub(super) fn stated_bowler_points(&self, bowler: BowlerId, week: Week) -> Option<(Week, Record)> {
        let season = self.season();
        let first = *season.rules().season.part_of(week).weeks.start();
        let in_part = season.bowler_totals.range((bowler, Week(0))..=(bowler, week)).filter(|(_, it)| it.week >= first);
        let stands = |totals: &&BowlerTotals| {
            self.pinfall.at_the_time_of(totals).stated.is_some_and(|(week, _)| week == totals.week)
        };
        in_part.map(|(_, totals)| totals).filter(stands).rev().find_map(|totals| {
            Some((totals.week, Record { won: totals.won?, lost: totals.lost.unwrap_or_default(), ..Record::default() }))
        })
    }

    /// The team's own bowlers who are not in the night's lineup, the one with most games first.
    pub fn off_tonight(&self, at: GameAt) -> Vec<BowlerId> {
        let season = self.season();
        let (week, lineup) = (season.week_of(at.session), season.lineup(at.session, at.team));
        let mut off = season.roster(Place::Team(at.team), week);
        off.retain(|bowler| !lineup.has(*bowler));
        off.sort_by_key(|bowler| Reverse(self.average_through(*bowler, week.previous()).games));
        off
    }
}

/// Those who have bowled for bowler points, most points first, each with their place.
pub fn by_bowler_points(lines: &[BowlerLine]) -> Vec<(usize, &BowlerLine)> {
    let mut ranked: Vec<&BowlerLine> = lines.iter().filter(|line| !line.record.played().is_zero()).collect();
    ranked.sort_by_key(|line| Reverse(line.record.won));
    super::shared_places(&ranked, |one, next| one.record.won == next.record.won).into_iter().zip(ranked).collect()
}
