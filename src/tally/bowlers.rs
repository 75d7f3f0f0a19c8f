//! Each bowler's line on the sheet: pins, games, average, handicap, highs and bowler points.

use super::Tally;
use super::averages::Average;
use super::points::Record;
use super::scores::Score;
use crate::league::{BowlerId, Pins, Place, Role, Season, TeamId, Week};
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
    /// Bowler points, in this part of the season.
    pub record: Record,
}

/// The pins of a whole night bowled, every game of which counts.
pub fn series(season: &Season, line: &[Score]) -> Option<Pins> {
    let is_whole = line.len() == usize::from(season.rules().games);
    line.iter().map(|score| score.scratch.filter(|_| is_whole && score.in_average)).sum()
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
            record: Record::default(),
        };
        let has_joined = |bowler: &BowlerId| {
            season.place_of(*bowler, week.max(Week::FIRST)).is_some_and(|place| place != Place::Retired)
        };
        let mut lines: HashMap<BowlerId, BowlerLine> =
            season.members.keys().copied().filter(has_joined).map(|bowler| (bowler, blank(bowler))).collect();
        let part = season.rules().season.part_of(week);
        for night in self.nights_in(Week::FIRST..=week) {
            for side in night.sides() {
                for games in side.lines() {
                    let Some(bowler) = games.first().and_then(|score| score.bowler) else { continue };
                    let line = lines.entry(bowler).or_insert_with(|| blank(bowler));
                    line.high_game = line
                        .high_game
                        .max(games.iter().filter(|score| score.in_average).filter_map(|score| score.scratch).max());
                    line.high_series = line.high_series.max(series(season, games));
                    if line.team.is_none() && games.iter().any(|score| score.role == Role::Regular) {
                        line.team = Some(side.team);
                    }
                }
                for contest in side.contests.iter().filter(|_| night.counts && part.weeks.contains(&night.week)) {
                    if let Some(line) = side.credited(contest).and_then(|bowler| lines.get_mut(&bowler)) {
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
}

/// Those who have bowled for bowler points, most points first, each with their place.
pub fn by_bowler_points(lines: &[BowlerLine]) -> Vec<(usize, &BowlerLine)> {
    let mut ranked: Vec<&BowlerLine> = lines.iter().filter(|line| !line.record.played().is_zero()).collect();
    ranked.sort_by_key(|line| std::cmp::Reverse(line.record.won));
    super::shared_places(&ranked, |one, next| one.record.won == next.record.won).into_iter().zip(ranked).collect()
}
