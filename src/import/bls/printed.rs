//! What one standings sheet prints, as plain types. A column that it leaves out is `None`.

use crate::league::{Class, Details, Lane, Name, Pins, Points, TeamNumber, Week};
use chrono::{NaiveDate, NaiveDateTime};
use std::collections::{BTreeMap, BTreeSet};

/// Which team is on each lane.
pub type SeatedTeams = Vec<(Lane, TeamNumber)>;

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedSheet {
    pub league: Option<Name>,
    pub printed_at: Option<NaiveDateTime>,
    pub details: Details,
    /// The last week bowled, which is not always the one in the heading. Week 0 before the season.
    pub week: Week,
    pub weeks_in_season: Option<u16>,
    pub games_a_night: u8,
    pub first_lane: Option<Lane>,
    pub dates: BTreeMap<Week, NaiveDate>,
    /// In the order printed, without the BYE.
    pub teams: Vec<PrintedTeam>,
    /// In the order printed, vacancies included.
    pub bowlers: Vec<PrintedBowler>,
    /// The matches of `week`.
    pub results: Vec<TeamResult>,
    pub coming_lanes: BTreeMap<Week, SeatedTeams>,
    pub position_rounds: Vec<Week>,
    /// Those in the lists of season highs who are on no roster or list of substitutes.
    pub unlisted_leaders: BTreeSet<String>,
    /// Lines in a table that could not be read, to be shown to the secretary.
    pub unread: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedTeam {
    pub number: TeamNumber,
    pub name: Name,
    pub division: Option<Name>,
    /// None, like every other figure, for a team whose line of the standings was not read.
    pub won: Option<Points>,
    pub lost: Option<Points>,
    pub unearned: Points,
    pub season_won: Option<Points>,
    pub season_lost: Option<Points>,
    pub scratch_pins: Option<Pins>,
    pub total_pins: Option<Pins>,
    pub average: Option<Pins>,
    pub handicap: Option<Pins>,
    pub highs: PrintedHighs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedBowler {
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
    pub highs: PrintedHighs,
    /// Last week's, by game number.
    pub scores: BTreeMap<u8, PrintedScore>,
    pub series_with_handicap: Option<Pins>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PrintedHighs {
    pub game: Option<Pins>,
    pub series: Option<Pins>,
    pub handicap_game: Option<Pins>,
    pub handicap_series: Option<Pins>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintedScore {
    pub pins: Pins,
    pub kind: ScoreMark,
}

/// What the letter before a score says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreMark {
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
    pub fn team(&self, number: TeamNumber) -> Option<&PrintedTeam> {
        self.teams.iter().find(|team| team.number == number)
    }

    pub fn roster(&self, team: TeamNumber) -> impl Iterator<Item = &PrintedBowler> {
        self.bowlers.iter().filter(move |line| line.team == Some(team))
    }

    /// False for a week that a Bowler History stands in for.
    pub fn has_standings(&self) -> bool {
        self.teams.iter().any(|team| team.won.is_some())
    }

    pub fn has_games(&self) -> bool {
        self.bowlers.iter().any(|line| line.team.is_some() && !line.scores.is_empty())
    }

    /// Only then does it say anything by leaving a team or a bowler out.
    pub fn is_whole(&self) -> bool {
        self.unread.is_empty() && self.has_standings()
    }

    pub fn coming_opponent_of(&self, team: TeamNumber) -> Option<TeamNumber> {
        let lanes = self.coming_lanes.get(&self.week.next())?;
        let (own, _) = lanes.iter().find(|(_, seated)| *seated == team)?;
        lanes.iter().find(|(lane, _)| *lane == own.partner()).map(|(_, opponent)| *opponent)
    }

    pub fn result_of(&self, team: TeamNumber) -> Option<&TeamResult> {
        self.results.iter().find(|result| result.team == team)
    }

    pub fn opponent_of(&self, result: &TeamResult) -> Option<&TeamResult> {
        self.results.iter().find(|other| other.lane == result.lane.partner())
    }

    /// Whether points that nobody earned are in the Lost column as well as their own, if any team has some.
    pub fn counts_unearned_as_lost(&self) -> Option<bool> {
        let won_and_lost = |team: &PrintedTeam| Some(team.won? + team.lost?);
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
    pub fn entering_average(&self, line: &PrintedBowler) -> Option<Pins> {
        if line.book_average.is_some() || line.games > 0 {
            return line.book_average;
        }
        // Beside a `bk170`, a plain 165 is what the league assigns.
        let marks_book_averages = self.bowlers.iter().any(|other| other.book_average.is_some());
        line.average.filter(|average| !marks_book_averages && Some(*average) != self.stand_in_average())
    }
}

impl PrintedTeam {
    /// BLS lets a team go without a name.
    pub fn without_figures(number: TeamNumber, name: Option<Name>) -> Option<Self> {
        Some(Self {
            number,
            name: name.or_else(|| format!("Team {number}").parse().ok())?,
            division: None,
            won: None,
            lost: None,
            unearned: Points::ZERO,
            season_won: None,
            season_lost: None,
            scratch_pins: None,
            total_pins: None,
            average: None,
            handicap: None,
            highs: PrintedHighs::default(),
        })
    }
}

impl PrintedBowler {
    pub fn name_or_vacancy(&self) -> &str {
        self.name.as_deref().unwrap_or("Vacancy")
    }

    pub fn scores_of(&self, kind: ScoreMark) -> impl Iterator<Item = Pins> {
        self.scores.values().filter(move |score| score.kind == kind).map(|score| score.pins)
    }

    /// Last week's scores that count for the team, by game number.
    pub fn team_scores(&self) -> impl Iterator<Item = (u8, PrintedScore)> {
        let counted =
            self.scores.iter().filter(|(_, score)| !matches!(score.kind, ScoreMark::Extra | ScoreMark::Pacer));
        counted.map(|(game, score)| (*game, *score))
    }

    /// Pins and games going into last week.
    pub fn totals_before(&self) -> (Pins, i32) {
        let averaged = self.scores_of(ScoreMark::Bowled).chain(self.scores_of(ScoreMark::Extra));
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
