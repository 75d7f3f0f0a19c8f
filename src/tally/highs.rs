//! High games, series and averages, and the most improved, for teams and for each class of bowler.

use super::{Tally, bowlers, shared_places};
use crate::league::rules::High;
use crate::league::{Account, BowlerId, Class, Pins, Role, Timing, Week};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct HighList {
    pub high: High,
    pub class: Option<Class>,
    pub leaders: Vec<Leader>,
}

impl HighList {
    /// `Scratch game, women`
    pub fn title(&self) -> String {
        self.class.as_ref().map_or(self.high.to_string(), |class| format!("{}, {}", self.high, class.as_str()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leader {
    pub place: usize,
    pub who: Account,
    pub pins: Pins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Season,
    LastWeek,
}

type Bests = BTreeMap<(High, Option<Class>), BTreeMap<Account, Pins>>;

impl Tally<'_> {
    /// Each list has the leaders in the first `places(high)` places, ties included.
    pub fn highs(&self, week: Week, span: Span, places: impl Fn(High) -> usize) -> Vec<HighList> {
        let season = self.season();
        let mut placed: BTreeSet<Account> = BTreeSet::new();
        let list = |((high, class), bests): ((High, Option<Class>), BTreeMap<Account, Pins>)| {
            let is_limited = season.rules().highs.one_prize_each && high < High::Average;
            let mut ranked: Vec<(Account, Pins)> =
                bests.into_iter().filter(|(who, _)| !(is_limited && placed.contains(who))).collect();
            ranked.sort_by_key(|(_, pins)| Reverse(*pins));
            let leaders = shared_places(&ranked, |one, next| one.1 == next.1)
                .into_iter()
                .zip(ranked)
                .map(|(place, (who, pins))| Leader { place, who, pins });
            let leaders: Vec<Leader> = leaders.take_while(|leader| leader.place <= places(high)).collect();
            placed.extend(leaders.iter().map(|leader| leader.who));
            HighList { high, class, leaders }
        };
        self.bests(week, span).into_iter().map(list).filter(|list| !list.leaders.is_empty()).collect()
    }

    fn bests(&self, week: Week, span: Span) -> Bests {
        let season = self.season();
        let rules = season.rules();
        let mut bests = Bests::new();
        let mut offer = |high: High, who: Account, pins: Option<Pins>| {
            let is_handicap = matches!(
                high,
                High::HandicapGame | High::HandicapSeries | High::TeamHandicapGame | High::TeamHandicapSeries
            );
            let is_series = matches!(
                high,
                High::ScratchSeries | High::HandicapSeries | High::TeamScratchSeries | High::TeamHandicapSeries
            );
            if let Some(pins) =
                pins.filter(|_| (rules.handicap.is_used() || !is_handicap) && (rules.games > 1 || !is_series))
            {
                let class = if let Account::Bowler(bowler) = who { season.class_of(bowler).cloned() } else { None };
                let best = bests.entry((high, class)).or_default().entry(who).or_insert(pins);
                *best = pins.max(*best);
            }
        };
        let has_enough_games = |bowler: BowlerId| {
            span == Span::LastWeek || self.average_through(bowler, week).games >= rules.highs.min_games.into()
        };

        let first = if span == Span::Season { Week::FIRST } else { week };
        let sides = self.nights_in(first..=week).filter(|night| night.counts).flat_map(|night| night.sides());
        for side in sides.filter(|side| rules.highs.bowled_ahead || side.timing != Timing::BowledAhead) {
            if rules.lineup > 1 {
                let team = Account::Team(side.team);
                offer(High::TeamScratchGame, team, side.games.iter().filter_map(|game| game.counted_scratch()).max());
                offer(High::TeamHandicapGame, team, side.games.iter().filter_map(|game| game.total()).max());
                offer(High::TeamScratchSeries, team, side.games.iter().map(|game| game.counted_scratch()).sum());
                offer(High::TeamHandicapSeries, team, side.games.iter().map(|game| game.total()).sum());
            }
            for line in side.lines() {
                let eligible = line.first().filter(|score| rules.highs.substitutes || score.role != Role::Substitute);
                let Some(bowler) = eligible.and_then(|score| score.bowler).filter(|bowler| has_enough_games(*bowler))
                else {
                    continue;
                };
                let (who, bowled, series) = (
                    Account::Bowler(bowler),
                    || line.iter().filter(|score| score.in_average),
                    bowlers::series(season, line),
                );
                offer(High::ScratchGame, who, bowled().filter_map(|score| score.scratch).max());
                offer(High::HandicapGame, who, bowled().filter_map(|score| score.with_handicap()).max());
                offer(High::ScratchSeries, who, series);
                offer(
                    High::HandicapSeries,
                    who,
                    series.and_then(|_| bowled().map(|score| score.with_handicap()).sum()),
                );
            }
        }

        let lines = if span == Span::Season { self.bowler_lines(week) } else { Vec::new() };
        for line in lines
            .iter()
            .filter(|line| has_enough_games(line.bowler) && (rules.highs.substitutes || line.team.is_some()))
        {
            let start = match rules.highs.improved_after_games {
                Some(games) => self.averages.after_games(line.bowler, games, week),
                None => season.member(line.bowler).entering_average,
            };
            offer(High::Average, Account::Bowler(line.bowler), line.average.value);
            offer(
                High::MostImproved,
                Account::Bowler(line.bowler),
                line.average.value.zip(start).map(|(now, start)| now - start).filter(|gain| *gain > 0),
            );
        }
        bests
    }
}
