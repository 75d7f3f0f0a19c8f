//! Which week the figures run through. The heading names either that one or the coming one.

use super::heading::SheetHeading;
use super::lanes::LaneRow;
use crate::import::bls::printed::{PrintedBowler, PrintedTeam, most_common};
use crate::league::{Week, limits};
use chrono::{NaiveDateTime, NaiveTime, TimeDelta};

pub struct Clues<'a> {
    pub heading: &'a SheetHeading,
    pub printed_at: Option<NaiveDateTime>,
    pub lanes: &'a [LaneRow],
    pub teams: &'a [PrintedTeam],
    pub bowlers: &'a [PrintedBowler],
    /// From the columns of last week's games.
    pub games_a_night: Option<u8>,
}

impl Clues<'_> {
    /// The games of those who never miss, if there are any. One bowler may have more, from filling in.
    fn full_attendance(&self) -> Option<i32> {
        let mut games: Vec<i32> = self.bowlers.iter().map(|line| line.games).filter(|games| *games > 0).collect();
        games.sort_unstable();
        games.iter().rev().nth(1).or(games.last()).copied()
    }

    pub fn games_a_night(&self) -> u8 {
        let (named, most) = (i32::from(self.heading.week.0), self.full_attendance().unwrap_or(0));
        let weeks = self.week_by_lanes().map_or(vec![named, named - 1], |week| vec![week.0.into()]);
        let fits = |games: &u8| weeks.iter().any(|weeks| weeks * i32::from(*games) == most);
        let fitting = [3].into_iter().chain(1..=limits::GAMES_A_NIGHT).find(fits);
        // Late in a season everyone has missed a night or two.
        let enough = (1..=limits::GAMES_A_NIGHT).find(|games| most > 0 && named * i32::from(*games) >= most);
        self.games_a_night.or(fitting).or(enough).unwrap_or(3)
    }

    /// The lane assignments start with the coming week.
    fn week_by_lanes(&self) -> Option<Week> {
        let before = self.lanes.first()?.week?.previous();
        [self.heading.week, self.heading.week.previous()].contains(&before).then_some(before)
    }

    pub fn week_bowled(&self) -> Week {
        let named = self.heading.week;
        let most = self.full_attendance();
        let games_before = i32::from(named.previous().0) * i32::from(self.games_a_night());
        let has_a_record = |team: &PrintedTeam| team.won.max(team.season_won).is_some_and(|won| !won.is_zero());
        if most.is_none() && !self.teams.iter().any(has_a_record) {
            return Week(0);
        }
        if named <= Week::FIRST || most.is_some_and(|most| most > games_before) {
            return named.max(Week::FIRST);
        }
        // Late in a season, the most faithful few may each have missed a night.
        let regulars = || self.bowlers.iter().filter(|line| line.team.is_some() && line.games > 0);
        let is_usual = 4 * regulars().filter(|line| line.games == games_before).count() >= regulars().count();
        let by_games = if most == Some(games_before) && is_usual { named.previous() } else { named };
        self.week_by_lanes().or(self.week_by_printing()).or(self.week_by_points()).unwrap_or(by_games)
    }

    /// A sheet printed before the heading's night cannot have its scores, and one printed just after it surely has.
    fn week_by_printing(&self) -> Option<Week> {
        let late_evening = NaiveTime::from_hms_opt(21, 0, 0)?;
        let start = self.heading.date?.and_time(self.heading.details.start_time.unwrap_or(late_evening));
        match self.printed_at? - start {
            since if since < TimeDelta::zero() => Some(self.heading.week.previous()),
            since if since > TimeDelta::hours(2) && since < TimeDelta::days(7) => Some(self.heading.week),
            _ => None,
        }
    }

    /// The one of the two weeks that leaves a whole number of points a night.
    fn week_by_points(&self) -> Option<Week> {
        let played = |team: &PrintedTeam| match team.season_won.filter(|won| Some(*won) != team.won) {
            Some(won) => Some(won + team.season_lost?),
            None => Some(team.won? + team.lost?),
        };
        let played = most_common(self.teams.iter().map(played))??.thousandths();
        let divides = |week: &Week| played.checked_rem(1000 * i64::from(week.0)) == Some(0);
        let mut weeks = [self.heading.week, self.heading.week.previous()].into_iter().filter(divides);
        if let (Some(week), None) = (weeks.next(), weeks.next()) { Some(week) } else { None }
    }
}
