//! The games and series that were furthest over their bowlers' averages: lists that anyone can lead.

use super::averages::Source;
use super::highs::Span;
use super::scores::Score;
use super::{Tally, bowlers, shared_places};
use crate::league::{BowlerId, Pins, Role, Timing, Week};
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverAverage {
    pub bowler: BowlerId,
    pub week: Week,
    /// The game or series, scratch.
    pub score: Pins,
    /// Over the average that the bowler brought to that night.
    pub over: Pins,
}

/// Each bowler's best, with its place, down to the last place that the rules list.
pub struct OverAverageLists {
    pub games: Vec<(usize, OverAverage)>,
    pub series: Vec<(usize, OverAverage)>,
}

impl Tally<'_> {
    /// The rules on who is listed for highs hold here too.
    pub fn over_average(&self, week: Week, span: Span) -> OverAverageLists {
        let season = self.season();
        let rule = &season.rules().highs;
        let is_listed = |score: &&Score| {
            (rule.bowled_ahead || score.timing != Timing::BowledAhead)
                && (rule.substitutes || score.role != Role::Substitute)
        };
        let over = |score: &Score| Some(score.scratch? - score.average?);
        // Nobody is over an average that is made of that night's games, or that the league gives every newcomer.
        let has_own_average = |bowler: BowlerId, score: &Score| {
            let average = self.pinfall.on_night(season, bowler, score.at.session, score.timing);
            average.is_some_and(|it| !matches!(it.source, Source::OwnGames { .. } | Source::Assigned { .. }))
        };
        let mut bests: [BTreeMap<BowlerId, OverAverage>; 2] = Default::default();
        let first = if span == Span::Season { Week::FIRST } else { week };
        for night in self.nights_in(first..=week).filter(|night| night.counts) {
            for (bowler, mut games) in night.sides().flat_map(|side| side.counted_games()) {
                games.retain(is_listed);
                let Some(best) = games.iter().max_by_key(|score| over(score)) else { continue };
                let series = bowlers::series(season, &games, |score| score.scratch);
                let series = if games.len() > 1 { series.zip(bowlers::series(season, &games, over)) } else { None };
                for (list, figures) in bests.iter_mut().zip([best.scratch.zip(over(best)), series]) {
                    let Some((score, over)) = figures else { continue };
                    if over > list.get(&bowler).map_or(0, |known| known.over) && has_own_average(bowler, best) {
                        list.insert(bowler, OverAverage { bowler, week: night.week, score, over });
                    }
                }
            }
        }
        let has_enough_games = |it: &OverAverage| {
            span == Span::LastWeek || self.average_through(it.bowler, week).games >= rule.min_games.into()
        };
        let [games, series] = bests.map(|list| {
            let mut ranked: Vec<OverAverage> = list.into_values().filter(has_enough_games).collect();
            ranked.sort_by_key(|it| Reverse(it.over));
            let placed = shared_places(&ranked, |one, next| one.over == next.over).into_iter().zip(ranked);
            placed.take_while(|(place, _)| *place <= rule.places.into()).collect()
        });
        OverAverageLists { games, series }
    }
}
