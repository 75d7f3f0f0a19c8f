//! High games, series and averages, and the most improved, for teams and for each class of bowler.

use super::averages::MILLION;
use super::improvement::Improvement;
use super::matches::SideResult;
use super::pinfall::Pinfall;
use super::scores::Score;
use super::{Tally, bowlers, shared_places};
use crate::league::rules::{High, Part};
use crate::league::{Account, BowlerId, Class, Pins, Role, Season, SessionKind, TeamId, Timing, Week};
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct HighList {
    pub high: High,
    pub class: Option<Class>,
    /// True for a list of the bowlers with no class, in a league where others have one.
    pub is_of_the_unclassed: bool,
    pub leaders: Vec<Leader>,
}

impl HighList {
    /// Whom the list is for, unless it is for everyone.
    pub fn covers(&self) -> Option<&str> {
        self.class.as_ref().map(Class::as_str).or(self.is_of_the_unclassed.then_some("no class"))
    }

    /// `Scratch game, women`
    pub fn title(&self) -> String {
        self.covers().map_or(self.high.to_string(), |whom| format!("{}, {whom}", self.high))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leader {
    pub place: usize,
    pub who: Account,
    pub pins: Pins,
    /// For a high average that goes by the fraction: the hundredths of a pin beyond `pins`.
    pub hundredths: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Season,
    LastWeek,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grouping {
    ByClass,
    Everyone,
}

/// Where totals stand in for scores and give no high, the book's own best may not be the season's. Each is then
/// the week from which every game is in the book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HighsFrom {
    pub game: Option<Week>,
    pub series: Option<Week>,
}

impl HighsFrom {
    /// `stated` is the high game and series of each set of totals from week `through` on.
    fn after(through: Week, stated: impl Iterator<Item = [Option<Pins>; 2]>) -> Self {
        let mut from = Self { game: Some(through.next()), series: Some(through.next()) };
        for [game, series] in stated {
            if game.is_some() {
                from.game = None;
            }
            if series.is_some() {
                from.series = None;
            }
        }
        from
    }
}

/// A figure, and what splits a tie on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Best {
    pins: Pins,
    tie_break: i64,
}

/// Everyone's best for each list.
struct Bests<'a> {
    season: &'a Season,
    grouping: Grouping,
    lists: BTreeMap<(High, Option<&'a Class>), BTreeMap<Account, Best>>,
}

impl Bests<'_> {
    fn offer(&mut self, high: High, who: Account, pins: Option<Pins>) {
        if high.is_kept_under(self.season.rules())
            && let Some(pins) = pins
        {
            self.keep(high, who, Best { pins, tie_break: 0 });
        }
    }

    fn keep(&mut self, high: High, who: Account, offered: Best) {
        let class = match self.grouping {
            Grouping::ByClass => who.bowler().and_then(|bowler| self.season.class_of(bowler)),
            Grouping::Everyone => None,
        };
        let best = self.lists.entry((high, class)).or_default().entry(who).or_insert(offered);
        *best = offered.max(*best);
    }

    fn offer_team(&mut self, side: &SideResult) {
        let team = Account::Team(side.team);
        self.offer(High::TeamScratchGame, team, side.games.iter().filter_map(|game| game.counted_scratch()).max());
        self.offer(High::TeamHandicapGame, team, side.games.iter().filter_map(|game| game.total()).max());
        self.offer(High::TeamScratchSeries, team, side.games.iter().map(|game| game.counted_scratch()).sum());
        self.offer(High::TeamHandicapSeries, team, side.games.iter().map(|game| game.total()).sum());
    }

    fn offer_bowler(&mut self, bowler: BowlerId, games: &[&Score]) {
        let who = Account::Bowler(bowler);
        self.offer(High::ScratchGame, who, games.iter().filter_map(|score| score.scratch).max());
        self.offer(High::HandicapGame, who, games.iter().filter_map(|score| score.with_handicap()).max());
        self.offer(High::ScratchSeries, who, bowlers::series(self.season, games, |score| score.scratch));
        self.offer(High::HandicapSeries, who, bowlers::series(self.season, games, Score::with_handicap));
    }
}

impl Tally<'_> {
    /// Each list has the leaders in the first `places(high)` places, ties included.
    pub fn highs(&self, week: Week, span: Span, places: impl Fn(High) -> usize) -> Vec<HighList> {
        self.high_lists(week, span, Grouping::ByClass, places)
    }

    /// As [`Self::highs`], with the bowlers of every class in one list.
    pub fn highs_of_everyone(&self, week: Week, span: Span, places: impl Fn(High) -> usize) -> Vec<HighList> {
        self.high_lists(week, span, Grouping::Everyone, places)
    }

    fn high_lists(&self, week: Week, span: Span, grouping: Grouping, places: impl Fn(High) -> usize) -> Vec<HighList> {
        let season = self.season();
        let has_classes = grouping == Grouping::ByClass && season.members.values().any(|member| member.class.is_some());
        let mut placed: BTreeSet<Account> = BTreeSet::new();
        let mut lists = Vec::new();
        for ((high, class), bests) in self.bests(week, span, grouping).lists {
            let is_limited = season.rules().highs.one_prize_each && high < High::Average;
            let mut leaders =
                self.ranked(high, bests.into_iter().filter(|(who, _)| !(is_limited && placed.contains(who))));
            leaders.retain(|leader| leader.place <= places(high));
            placed.extend(leaders.iter().map(|leader| leader.who));
            if !leaders.is_empty() {
                let is_of_the_unclassed = has_classes && class.is_none() && !high.is_for_teams();
                lists.push(HighList { high, class: class.cloned(), is_of_the_unclassed, leaders });
            }
        }
        lists
    }

    pub(super) fn bowler_highs_from(&self, bowler: BowlerId, week: Week) -> HighsFrom {
        let Some((through, _)) = self.pinfall.through(bowler, week).stated else { return HighsFrom::default() };
        let stated = self.season().bowler_totals.range((bowler, through)..=(bowler, week));
        HighsFrom::after(through, stated.map(|(_, totals)| [totals.high_game, totals.high_series]))
    }

    /// For a team's line in the standings of `span`. Stated highs are the whole season's, and not a later part's.
    pub fn team_highs_from(&self, team: TeamId, span: &Part, week: Week) -> HighsFrom {
        let rules = self.season().rules();
        let parts = rules.season.all_parts();
        let in_span = parts.iter().filter(|part| span.weeks.contains(part.weeks.start()));
        let stated: Vec<_> = in_span.flat_map(|part| self.stated_for(team, part, week)).collect();
        let Some(last) = stated.iter().rposition(|it| it.in_the_book.is_none()) else { return HighsFrom::default() };
        let highs = stated[last..].iter().map(|it| match &it.totals {
            _ if *span.weeks.start() > Week::FIRST => [None, None],
            totals if rules.handicap.is_used() => [totals.high_handicap_game, totals.high_handicap_series],
            totals => [totals.high_game, totals.high_series],
        });
        HighsFrom::after(stated[last].totals.week, highs)
    }

    /// Each class's lists with everyone in them, since one prize each is a rule for prizes and not for records.
    pub(super) fn highs_for_records(&self, week: Week, span: Span) -> Vec<(High, Vec<Leader>)> {
        let lists = self.bests(week, span, Grouping::ByClass).lists.into_iter();
        lists.map(|((high, _), bests)| (high, self.ranked(high, bests.into_iter()))).collect()
    }

    fn ranked(&self, high: High, bests: impl Iterator<Item = (Account, Best)>) -> Vec<Leader> {
        let mut ranked: Vec<(Account, Best)> = bests.collect();
        ranked.sort_by_key(|(_, best)| Reverse(*best));
        let has_fraction = high == High::Average && self.season().rules().highs.average_by_fraction;
        let leader = |(place, (who, best)): (usize, (Account, Best))| {
            let hundredths = has_fraction.then_some(best.tie_break % MILLION * 100 / MILLION);
            Leader { place, who, pins: best.pins, hundredths }
        };
        shared_places(&ranked, |one, next| one.1 == next.1).into_iter().zip(ranked).map(leader).collect()
    }

    /// The games that count toward prizes for averages.
    pub(super) fn pinfall_for_prizes(&self) -> Cow<'_, Pinfall> {
        if self.season().rules().highs.roll_offs {
            Cow::Borrowed(&self.pinfall)
        } else {
            Cow::Owned(Pinfall::of_nights(self.season(), |kind| kind != SessionKind::RollOff))
        }
    }

    fn bests(&self, week: Week, span: Span, grouping: Grouping) -> Bests<'_> {
        let season = self.season();
        let rule = &season.rules().highs;
        let pinfall = self.pinfall_for_prizes();
        let average = |bowler: BowlerId| pinfall.through(bowler, week).average(season, week);
        let has_enough_games =
            |bowler: BowlerId| span == Span::LastWeek || average(bowler).games >= rule.min_games.into();
        let is_in_time = |timing: Timing| rule.bowled_ahead || timing != Timing::BowledAhead;
        let mut bests = Bests { season, grouping, lists: BTreeMap::new() };

        let first = if span == Span::Season { Week::FIRST } else { week };
        for side in self.nights_in(first..=week).filter(|night| night.terms.in_highs).flat_map(|night| night.sides()) {
            if is_in_time(side.timing) {
                bests.offer_team(side);
            }
            for (bowler, mut games) in side.counted_games().into_iter().filter(|(bowler, _)| has_enough_games(*bowler))
            {
                games.retain(|score| is_in_time(score.timing) && (rule.substitutes || score.role != Role::Substitute));
                bests.offer_bowler(bowler, &games);
            }
        }
        if span == Span::LastWeek {
            return bests;
        }

        let mut eligible = BTreeSet::new();
        for line in self.bowler_lines(week) {
            if !has_enough_games(line.bowler) || !(rule.substitutes || line.team.is_some()) {
                continue;
            }
            eligible.insert(line.bowler);
            let own = average(line.bowler);
            if let Some((pins, millionths)) = own.value.zip(own.millionths) {
                let tie_break = if rule.average_by_fraction { millionths } else { 0 };
                bests.keep(High::Average, Account::Bowler(line.bowler), Best { pins, tie_break });
            }
            let improvement = Improvement::of(season, pinfall.through(line.bowler, week), week);
            if let Some(gain) = improvement.filter(|it| it.pins() > 0 && it.now.games >= rule.improved_min_games.into())
            {
                let tie_break = if rule.improved_by_fraction { gain.millionths() } else { 0 };
                bests.keep(High::MostImproved, Account::Bowler(line.bowler), Best { pins: gain.pins(), tie_break });
            }
        }
        for totals in self.stated_for_bowlers(week).filter(|totals| eligible.contains(&totals.bowler)) {
            let who = Account::Bowler(totals.bowler);
            bests.offer(High::ScratchGame, who, totals.high_game);
            bests.offer(High::ScratchSeries, who, totals.high_series);
            bests.offer(High::HandicapGame, who, totals.high_handicap_game);
            bests.offer(High::HandicapSeries, who, totals.high_handicap_series);
        }
        for totals in season.teams.keys().flat_map(|team| self.stated_team_highs(*team, week)) {
            let team = Account::Team(totals.team);
            bests.offer(High::TeamScratchGame, team, totals.high_game);
            bests.offer(High::TeamScratchSeries, team, totals.high_series);
            bests.offer(High::TeamHandicapGame, team, totals.high_handicap_game);
            bests.offer(High::TeamHandicapSeries, team, totals.high_handicap_series);
        }
        bests
    }
}
