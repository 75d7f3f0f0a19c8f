//! What one standings sheet prints, as plain types. A column that it leaves out is `None`.

use crate::league::{Class, Details, Lane, Name, Pins, Points, TeamNumber, Week};
use chrono::NaiveDate;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedSheet {
    pub league: Name,
    pub details: Details,
    /// The last week bowled, which is not always the one in the heading. Week 0 before the season.
    pub week: Week,
    pub weeks_in_season: Option<u16>,
    pub games_a_night: u8,
    pub first_lane: Option<Lane>,
    pub dates: BTreeMap<Week, NaiveDate>,
    /// Without the BYE.
    pub teams: Vec<TeamLine>,
    /// In the order printed, vacancies included.
    pub bowlers: Vec<BowlerLine>,
    /// The matches of `week`.
    pub results: Vec<TeamResult>,
    pub coming_lanes: BTreeMap<Week, Vec<(Lane, TeamNumber)>>,
    pub position_rounds: Vec<Week>,
    /// Lines in a table that could not be read, to be shown to the secretary.
    pub unread: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamLine {
    pub number: TeamNumber,
    pub name: Name,
    pub division: Option<Name>,
    pub won: Points,
    pub lost: Option<Points>,
    pub unearned: Points,
    pub season_won: Option<Points>,
    pub season_lost: Option<Points>,
    pub scratch_pins: Option<Pins>,
    pub total_pins: Option<Pins>,
    pub average: Option<Pins>,
    pub handicap: Option<Pins>,
    pub highs: Highs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BowlerLine {
    /// Nobody, for a line called VACANT.
    pub name: Option<Name>,
    /// None for a substitute.
    pub team: Option<TeamNumber>,
    pub is_captain: bool,
    pub class: Option<Class>,
    /// The one that next week's handicap comes from.
    pub average: Option<Pins>,
    /// Whether `average` is marked `bk`.
    pub is_on_book: bool,
    pub book_average: Option<Pins>,
    pub handicap: Option<Pins>,
    pub pins: Pins,
    pub games: i32,
    pub won: Option<Points>,
    pub lost: Option<Points>,
    pub highs: Highs,
    /// Last week's, by game number.
    pub scores: BTreeMap<u8, Score>,
    pub series_with_handicap: Option<Pins>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Highs {
    pub game: Option<Pins>,
    pub series: Option<Pins>,
    pub handicap_game: Option<Pins>,
    pub handicap_series: Option<Pins>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub pins: Pins,
    pub kind: ScoreKind,
}

/// What the letter before a score says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreKind {
    Bowled,
    Absent,
    Vacant,
    /// Counts for the team and not in the average, as an injured bowler's does.
    TeamOnly,
    /// Counts in the average and not for the team.
    Extra,
    Pacer,
}

/// One team's half of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamResult {
    pub team: TeamNumber,
    pub lane: Lane,
    /// With handicap, in a league that has one.
    pub games: Vec<Pins>,
    pub won: Option<Points>,
}

impl PrintedSheet {
    pub fn team(&self, number: TeamNumber) -> Option<&TeamLine> {
        self.teams.iter().find(|team| team.number == number)
    }

    pub fn roster(&self, team: TeamNumber) -> impl Iterator<Item = &BowlerLine> {
        self.bowlers.iter().filter(move |line| line.team == Some(team))
    }

    pub fn result_of(&self, team: TeamNumber) -> Option<&TeamResult> {
        self.results.iter().find(|result| result.team == team)
    }

    pub fn opponent_of(&self, result: &TeamResult) -> Option<&TeamResult> {
        self.results.iter().find(|other| other.lane == result.lane.partner())
    }

    /// Whether points that nobody earned are in the Lost column as well as their own, if any team has some.
    pub fn counts_unearned_as_lost(&self) -> Option<bool> {
        let won_and_lost = |team: &TeamLine| Some(team.won + team.lost?);
        let (plain, unearning): (Vec<_>, Vec<_>) = self.teams.iter().partition(|team| team.unearned.is_zero());
        let usual = most_common(plain.into_iter().filter_map(won_and_lost))?;
        most_common(unearning.into_iter().map(|team| won_and_lost(team) != Some(usual - team.unearned)))
    }

    /// What BLS shows for everyone who has neither games nor a book average.
    pub fn stand_in_average(&self) -> Option<Pins> {
        let unknown = self.bowlers.iter().filter(|line| line.games == 0 && line.book_average.is_none());
        let averages: Vec<Pins> = unknown.filter_map(|line| line.average).collect();
        let usual = most_common(averages.iter().copied())?;
        // Where nobody's average is marked as a book one, a few may be the same by chance.
        let is_shared = 2 * averages.iter().filter(|average| **average == usual).count() > averages.len();
        is_shared.then_some(usual)
    }

    /// The book average, or else one that was typed in for a bowler who has no games yet.
    pub fn entering_average(&self, line: &BowlerLine) -> Option<Pins> {
        let is_own = |average: &Pins| line.games == 0 && Some(*average) != self.stand_in_average();
        line.book_average.or(line.average.filter(is_own))
    }
}

impl BowlerLine {
    pub fn scores_of(&self, kind: ScoreKind) -> impl Iterator<Item = Pins> {
        self.scores.values().filter(move |score| score.kind == kind).map(|score| score.pins)
    }

    /// Last week's scores that count for the team, by game number.
    pub fn team_scores(&self) -> impl Iterator<Item = (u8, Score)> {
        let counted =
            self.scores.iter().filter(|(_, score)| !matches!(score.kind, ScoreKind::Extra | ScoreKind::Pacer));
        counted.map(|(game, score)| (*game, *score))
    }

    /// Pins and games going into last week.
    pub fn totals_before(&self) -> (Pins, i32) {
        let averaged = self.scores_of(ScoreKind::Bowled).chain(self.scores_of(ScoreKind::Extra));
        averaged.fold((self.pins, self.games), |(pins, games), score| (pins - score, games - 1))
    }

    /// All of last week's handicap, over every game.
    pub fn night_handicap(&self) -> Option<Pins> {
        let scratch = self.scores.values().map(|score| score.pins).reduce(|sum, pins| sum + pins)?;
        Some(self.series_with_handicap? - scratch)
    }
}

impl TeamResult {
    pub fn total(&self) -> Pins {
        self.games.iter().sum()
    }

    pub fn has_bowled(&self) -> bool {
        self.total() > 0 || (self.games.is_empty() && self.won.is_some_and(|won| !won.is_zero()))
    }
}

/// Of equally common values, the largest.
pub(super) fn most_common<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(value, _)| value)
}
