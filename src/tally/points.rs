//! Who takes each point of a match, and why.

use super::matches::SideResult;
use super::scores::{Score, ScoreKind};
use crate::league::rules::{EmptySpots, Less, UnopposedMethod};
use crate::league::{NightTerms, Pins, Points, Rules, Spot};
use std::cmp::Ordering;

/// One point, or set of points, at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    /// A bowler's spot, or the whole team.
    pub spot: Option<Spot>,
    /// A game, or the series.
    pub game: Option<u8>,
    pub worth: Points,
    pub verdict: Verdict,
    /// Whether it is lost only because the league counts an unearned point so.
    pub is_unearned_as_lost: bool,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Tied,
    Lost,
    Unearned,
    /// Scores are still to come.
    Open,
    NotAtStake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Waiting,
    Pins {
        own: Pins,
        opponent: Pins,
    },
    /// Scratch pins against the average, or the sum of averages, less the allowance.
    Target {
        own: Pins,
        averages: Pins,
        target: Pins,
    },
    Forfeited,
    /// The opponent's forfeit was declared after the match.
    OpponentRuledOut,
    Awarded,
    NoOpponent,
    EmptySpot,
    AbsentAgainstVacancy,
    FollowsTheTeam,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub won: Points,
    pub lost: Points,
    pub unearned: Points,
    /// Those of `lost` that no opponent won, in a league that counts unearned points as lost.
    pub unearned_as_lost: Points,
}

impl Record {
    pub fn add(&mut self, other: Self) {
        self.won += other.won;
        self.lost += other.lost;
        self.unearned += other.unearned;
        self.unearned_as_lost += other.unearned_as_lost;
    }

    /// Whether or not the league counts them as lost.
    pub fn all_unearned(self) -> Points {
        self.unearned + self.unearned_as_lost
    }

    /// `21 won, 6 lost, 1 unearned`, or `21 won, 7 lost (1 of them unearned)`.
    pub fn in_words(self) -> String {
        let unearned = match self.all_unearned() {
            points if points.is_zero() => String::new(),
            points if self.unearned.is_zero() => format!(" ({points} of them unearned)"),
            points => format!(", {points} unearned"),
        };
        format!("{} won, {} lost{unearned}", self.won, self.lost)
    }

    pub fn played(self) -> Points {
        self.won + self.lost + self.unearned
    }

    /// To the nearest tenth of a percent, as other programs print it.
    pub fn per_mille(self) -> Option<i64> {
        let played = self.played().thousandths();
        (self.won.thousandths() * 1000 + played / 2).checked_div(played)
    }
}

impl std::iter::Sum for Record {
    fn sum<I: Iterator<Item = Self>>(records: I) -> Self {
        let mut sum = Self::default();
        records.for_each(|record| sum.add(record));
        sum
    }
}

impl Contest {
    pub fn record(&self) -> Record {
        let (none, worth) = (Record::default(), self.worth);
        match self.verdict {
            Verdict::Won => Record { won: worth, ..none },
            Verdict::Tied => Record { won: worth.half(), lost: worth.half(), ..none },
            Verdict::Lost if self.is_unearned_as_lost => Record { lost: worth, unearned_as_lost: worth, ..none },
            Verdict::Lost => Record { lost: worth, ..none },
            Verdict::Unearned => Record { unearned: worth, ..none },
            Verdict::Open | Verdict::NotAtStake => none,
        }
    }
}

/// What a team, or one spot, put up in a game or the series. A forfeited game adds nothing.
#[derive(Clone, Copy, Default)]
struct Showing {
    scratch: Pins,
    total: Pins,
    averages: Pins,
    games: i32,
    is_in: bool,
    is_forfeited: bool,
    is_empty: bool,
    is_vacant: bool,
}

impl Showing {
    /// `games` gives each game's index, with the side that bowled it.
    fn of<'a>(games: impl Iterator<Item = (usize, &'a SideResult)>, spot: Option<Spot>) -> Self {
        let is_empty = spot.is_some();
        let mut showing = Self { is_in: true, is_forfeited: true, is_empty, is_vacant: is_empty, ..Self::default() };
        for (index, side) in games {
            let team_game = &side.games[index];
            let score = spot.and_then(|spot| side.row(spot)?.get(index));
            showing.averages += score.map_or(team_game.averages, |score| score.average.unwrap_or(0));
            showing.games += 1;
            if !team_game.is_forfeited {
                showing.scratch += score.map_or(team_game.scratch, |score| score.scratch.unwrap_or(0));
                showing.total += score.map_or(team_game.total(), Score::with_handicap).unwrap_or(0);
                showing.is_in &= team_game.is_in;
                showing.is_empty &= score.is_some_and(Score::is_empty_spot);
                showing.is_vacant &= score.is_some_and(|score| score.kind == ScoreKind::Vacant);
                showing.is_forfeited = false;
            }
        }
        showing
    }
}

/// The scratch pins that an unopposed team, or one spot, must reach. `averages` is summed over `games` games.
pub(super) fn target(rules: &Rules, terms: NightTerms, spot: Option<Spot>, averages: Pins, games: i32) -> Pins {
    match rules.unopposed.team_less_pins {
        _ if spot.is_some() || terms.is_baker => rules.unopposed.less().taken_from(averages, games),
        Some(pins) => Less::Pins(pins).taken_from(averages, games),
        None => rules.unopposed.less().taken_from(averages, games * i32::from(rules.lineup)),
    }
}

/// Decides one side's points.
pub(super) struct Judge<'a> {
    pub rules: &'a Rules,
    pub own: &'a SideResult,
    /// One for each game.
    pub opponents: &'a [Option<&'a SideResult>],
}

impl Judge<'_> {
    pub fn contests(&self) -> Vec<Contest> {
        let points = &self.rules.points;
        let bowler_spots = if points.has_bowler_points() && !self.own.terms.is_baker { self.rules.lineup } else { 0 };
        let mut contests = Vec::new();
        for spot in [None].into_iter().chain((1..=bowler_spots).map(|spot| Some(Spot(spot)))) {
            for game in (1..=self.own.terms.games).map(Some).chain([None]) {
                let worth = match (spot, game) {
                    (None, Some(_)) => points.game,
                    (None, None) => points.series,
                    (Some(_), Some(_)) => points.bowler_game,
                    (Some(_), None) => points.bowler_series,
                };
                let (verdict, reason) = self.decide(spot, game);
                let is_unearned_as_lost = verdict == Verdict::Unearned && points.unearned_as_lost;
                let verdict = if is_unearned_as_lost { Verdict::Lost } else { verdict };
                contests.push(Contest { spot, game, worth, verdict, is_unearned_as_lost, reason });
            }
        }
        contests
    }

    fn decide(&self, spot: Option<Spot>, game: Option<u8>) -> (Verdict, Reason) {
        let games = game.map_or(0..self.opponents.len(), |game| usize::from(game) - 1..usize::from(game));
        let opposed = || games.clone().filter_map(|index| Some((index, self.opponents[index]?)));
        let opponent = opposed().next().map(|_| Showing::of(opposed(), spot));
        // With a new opponent each game, a series is the games that had one, against theirs.
        let own_games = games.clone().filter(|index| opponent.is_none() || self.opponents[*index].is_some());
        let own = Showing::of(own_games.map(|index| (index, self.own)), spot);
        if own.is_forfeited {
            return (Verdict::Lost, Reason::Forfeited);
        }
        if opponent.is_some_and(|it| it.is_forfeited) && opposed().all(|(_, side)| side.is_forfeit_afterward) {
            return (Verdict::Won, Reason::OpponentRuledOut);
        }
        let unopposed = &self.rules.unopposed;
        let method =
            if opponent.is_some() { unopposed.forfeit_method.unwrap_or(unopposed.method) } else { unopposed.method };
        let opponent = opponent.filter(|opponent| !opponent.is_forfeited);
        let sits_out = |showing: Showing| showing.is_empty && self.rules.points.empty_spots != EmptySpots::Compete;
        let is_absent_against_vacancy = |opponent: Showing| {
            self.rules.points.absent_beats_vacancy
                && own.is_empty
                && opponent.is_empty
                && own.is_vacant != opponent.is_vacant
        };
        match (opponent, method) {
            (None, UnopposedMethod::Award) => (Verdict::Won, Reason::Awarded),
            (None, UnopposedMethod::None) => (Verdict::NotAtStake, Reason::NoOpponent),
            _ if !own.is_in || opponent.is_some_and(|opponent| !opponent.is_in) => (Verdict::Open, Reason::Waiting),
            (Some(opponent), _) if is_absent_against_vacancy(opponent) => {
                (if own.is_vacant { Verdict::Lost } else { Verdict::Won }, Reason::AbsentAgainstVacancy)
            }
            _ if sits_out(own) && opponent.is_none_or(sits_out) => match self.rules.points.empty_spots {
                EmptySpots::GameWinner => (self.decide(None, game).0, Reason::FollowsTheTeam),
                EmptySpots::Unearned | EmptySpots::Compete => (Verdict::Unearned, Reason::EmptySpot),
            },
            _ if sits_out(own) => (Verdict::Lost, Reason::EmptySpot),
            (Some(opponent), _) if !sits_out(opponent) => {
                let verdict = match own.total.cmp(&opponent.total) {
                    Ordering::Greater => Verdict::Won,
                    Ordering::Equal => Verdict::Tied,
                    Ordering::Less => Verdict::Lost,
                };
                (verdict, Reason::Pins { own: own.total, opponent: opponent.total })
            }
            _ => {
                let target = target(self.rules, self.own.terms, spot, own.averages, own.games);
                let verdict = if own.scratch >= target { Verdict::Won } else { Verdict::Unearned };
                (verdict, Reason::Target { own: own.scratch, averages: own.averages, target })
            }
        }
    }
}
