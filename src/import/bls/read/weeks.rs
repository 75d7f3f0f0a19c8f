//! Which week the figures run through. The heading names either that one or the coming one.

use super::heading::{Footer, Heading};
use super::lanes::LaneRow;
use crate::import::bls::printed::{BowlerLine, TeamLine, most_common};
use crate::league::{Week, limits};
use chrono::{Datelike, NaiveDate};

pub struct Clues<'a> {
    pub heading: &'a Heading,
    pub footer: &'a Footer,
    pub lanes: &'a [LaneRow],
    pub teams: &'a [TeamLine],
    pub bowlers: &'a [BowlerLine],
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
        let has_a_record = |team: &TeamLine| !(team.won + team.season_won.unwrap_or_default()).is_zero();
        if most.is_none() && !self.teams.iter().any(has_a_record) {
            return Week(0);
        }
        if named <= Week::FIRST || most.is_some_and(|most| most > games_before) {
            return named.max(Week::FIRST);
        }
        let printed_on = &self.footer.printed_on;
        let printed_on = if self.heading.is_day_first { printed_on.last() } else { printed_on.first() };
        let was_printed_before = printed_on.zip(self.heading.date).is_some_and(|(printed, night)| *printed < night);
        let by_printing = was_printed_before.then_some(named.previous());
        let by_games = if most == Some(games_before) { named.previous() } else { named };
        self.week_by_lanes().or(by_printing).or(self.week_by_points()).unwrap_or(by_games)
    }

    /// The one of the two weeks that leaves a whole number of points a night.
    fn week_by_points(&self) -> Option<Week> {
        let played = |team: &TeamLine| Some(team.season_won.unwrap_or(team.won) + team.season_lost.or(team.lost)?);
        let played = most_common(self.teams.iter().filter_map(played))?.thousandths();
        let divides = |week: &Week| played.checked_rem(1000 * i64::from(week.0)) == Some(0);
        let mut weeks = [self.heading.week, self.heading.week.previous()].into_iter().filter(divides);
        weeks.next().filter(|_| weeks.next().is_none())
    }

    /// A lane assignment's date has no year; it is the first such day from about the heading's date.
    pub fn date_of(&self, row: &LaneRow) -> Option<NaiveDate> {
        let (first, second) = row.day?;
        let (month, day) = if self.heading.is_day_first { (second, first) } else { (first, second) };
        let named = self.heading.date?;
        let candidates = [named.year(), named.year() + 1].map(|year| NaiveDate::from_ymd_opt(year, month, day));
        candidates.into_iter().flatten().find(|date| (0..120).contains(&(*date - named).num_days()))
    }
}
