//! A bowler's figures over every league and season in the book. Carried pins are left out,
//! since they were bowled somewhere else.

use super::ball_stats::BallStats;
use super::honors::Milestones;
use crate::league::{BowlingKind, Game, Lane, LeagueId, Outcome, Outing, Pins, SeasonId, SessionId};
use chrono::NaiveDate;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Which games to look at. Kinds of scoring never mix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub scoring: BowlingKind,
    pub league: Option<LeagueId>,
    pub season: Option<SeasonId>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub pins: i64,
    pub games: i64,
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    /// Those that reach the kind's [`Milestones`]: 200 and 600 at ten-pin.
    pub good_games: u32,
    pub good_series: u32,
}

impl Totals {
    pub fn average(&self) -> Option<i64> {
        self.pins.checked_div(self.games)
    }

    fn add_game(&mut self, game: &Game) {
        let Some(pins) = game.counted_pins() else { return };
        self.pins += i64::from(pins);
        self.games += 1;
        self.high_game = self.high_game.max(Some(pins));
        self.good_games += u32::from(pins >= milestones(game).good_game);
    }

    pub fn add(&mut self, outing: &Outing) {
        for game in &outing.games {
            self.add_game(game);
        }
        self.high_series = self.high_series.max(outing.series());
        if let [first, _, _] = &outing.games[..] {
            self.good_series += u32::from(outing.series() >= Some(milestones(first).good_series));
        }
    }

    /// As [`Self::add`], for one season: its highs are those of its sheet.
    fn add_in_a_season(&mut self, outing: &Outing) {
        let highs = (self.high_game, self.high_series);
        self.add(outing);
        if !outing.in_highs {
            (self.high_game, self.high_series) = highs;
        }
    }
}

fn milestones(game: &Game) -> Milestones {
    Milestones::of(game.outcome.scoring().unwrap_or_default())
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub kind: BowlingKind,
    /// Oldest first.
    pub outings: Vec<Outing>,
    pub totals: Totals,
    pub seasons: Vec<SeasonLine>,
    pub by_game: BTreeMap<u8, Totals>,
    pub by_pair: BTreeMap<Lane, Totals>,
    pub balls: BallStats,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonLine {
    pub season: SeasonId,
    pub label: String,
    pub totals: Totals,
}

impl History {
    pub fn of(career: &[Outing], filter: Filter) -> Self {
        let is_wanted = |outing: &&Outing| {
            filter.league.is_none_or(|league| league == outing.league)
                && filter.season.is_none_or(|season| season == outing.season)
                && filter.from.is_none_or(|from| outing.date.is_some_and(|date| date >= from))
                && filter.to.is_none_or(|to| outing.date.is_some_and(|date| date <= to))
        };
        let mut history = Self { kind: filter.scoring, ..Self::default() };
        for mut outing in career.iter().filter(is_wanted).cloned() {
            outing.games.retain(|game| game.outcome.scoring() == Some(filter.scoring));
            if !outing.games.is_empty() {
                history.add(outing);
            }
        }
        if let [only] = &history.seasons[..] {
            history.totals = only.totals;
        }
        history
    }

    fn add(&mut self, outing: Outing) {
        self.totals.add(&outing);
        let index = self.seasons.iter().position(|line| line.season == outing.season).unwrap_or(self.seasons.len());
        if index == self.seasons.len() {
            self.seasons.push(SeasonLine {
                season: outing.season,
                label: format!("{}, {}", outing.league_name, outing.season_name),
                totals: Totals::default(),
            });
        }
        self.seasons[index].totals.add_in_a_season(&outing);
        for game in outing.games.iter().filter(|game| game.counted_pins().is_some()) {
            self.by_game.entry(game.at.number).or_default().add_game(game);
            if let Some(lane) = outing.lane_in(game.at.number) {
                self.by_pair.entry(lane.pair()).or_default().add_game(game);
            }
            if let Outcome::Balls(log) = &game.outcome {
                self.balls.add(&log.card());
            }
        }
        self.outings.push(outing);
    }

    /// Each counted game in order: its outing's index, its pins, and the average so far.
    pub fn running_average(&self) -> Vec<(usize, Pins, i64)> {
        let games = self.outings.iter().enumerate().flat_map(|(index, outing)| {
            outing.games.iter().filter_map(move |game| Some((index, game.counted_pins()?)))
        });
        let mut sum = 0;
        let with_average = |((index, pins), games): ((usize, Pins), i64)| {
            sum += i64::from(pins);
            (index, pins, sum / games)
        };
        games.zip(1..).map(with_average).collect()
    }

    /// Scratch games won, tied and lost in the games when their two teams met.
    pub fn against(&self, other: &Self) -> [u32; 3] {
        let theirs: BTreeMap<_, Pins> = other.games_by_lane().collect();
        let [mut won, mut tied, mut lost] = [0; 3];
        for ((session, game, lane), own) in self.games_by_lane() {
            match theirs.get(&(session, game, lane.partner())).map(|pins| own.cmp(pins)) {
                Some(Ordering::Greater) => won += 1,
                Some(Ordering::Equal) => tied += 1,
                Some(Ordering::Less) => lost += 1,
                None => {}
            }
        }
        [won, tied, lost]
    }

    /// Each counted game's night, number and lane, with its pins.
    fn games_by_lane(&self) -> impl Iterator<Item = ((SessionId, u8, Lane), Pins)> {
        self.outings.iter().flat_map(|outing| {
            let placed = |game: &Game| {
                Some(((outing.session, game.at.number, outing.lane_in(game.at.number)?), game.counted_pins()?))
            };
            outing.games.iter().filter_map(placed)
        })
    }
}
