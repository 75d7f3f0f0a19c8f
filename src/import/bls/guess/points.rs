//! How many points a night is worth, and what each is for.

use super::{Guesser, Subject, best, so_many};
use crate::import::bls::printed::{BowlerLine, PrintedSheet, TeamResult, most_common};
use crate::league::rules::PointsRule;
use crate::league::{Pins, Points, words};

/// How fast teams gather points, and for how many weeks they have since the standings last started.
pub struct Pace {
    a_night: Option<Points>,
    pub weeks_in_part: u16,
}

/// `points` in equal shares, if each is whole or a half.
fn shared(points: Points, ways: i32) -> Option<Points> {
    let each = points.thousandths().checked_div(ways.into()).filter(|each| each % 500 == 0)?;
    Some(Points::from_thousandths(each)).filter(|each| *each * ways == points)
}

fn times_in(points: Points, each: Points) -> Option<u16> {
    (points + each.half()).thousandths().checked_div(each.thousandths())?.try_into().ok()
}

fn matches(sheet: &PrintedSheet) -> impl Iterator<Item = (&TeamResult, &TeamResult)> {
    let left = sheet.results.iter().filter(|result| result.lane.pair() == result.lane);
    let pairs = left.filter_map(|left| Some((left, sheet.opponent_of(left)?)));
    pairs.filter(|(left, right)| left.total() > 0 && right.total() > 0 || left.games.is_empty())
}

impl Guesser<'_> {
    pub(super) fn pace(&self) -> Pace {
        let (sheet, weeks) = (self.latest, self.latest.week.0);
        let teams = || sheet.teams.iter();
        let twice_the_mean = || shared(teams().map(|team| team.won * 2).sum(), sheet.teams.len() as i32);
        let unearned_apart = sheet.counts_unearned_as_lost() == Some(false);
        let played = teams().filter_map(|it| Some(it.won + it.lost? + it.unearned * unearned_apart.into()));
        let played = most_common(played).or_else(twice_the_mean).unwrap_or_default();
        let in_season = most_common(teams().filter_map(|team| Some(team.season_won? + team.season_lost?)));
        let has_restarted = teams().filter(|team| team.season_won > Some(team.won)).count() * 2 > sheet.teams.len();
        let has_season_column = teams().any(|team| team.season_won.is_some());
        let in_season = in_season
            .or_else(|| shared(teams().filter_map(|it| it.season_won).sum::<Points>() * 2, sheet.teams.len() as i32));

        let last_week = most_common(matches(sheet).filter_map(|(left, right)| Some(left.won? + right.won?)));
        // A week or two may have been bowled for fun, and with no season column the points may be a later part's.
        let length = self.rules.season.weeks;
        let restarts = [length / 2, length.div_ceil(2), length / 3, length / 3 * 2, length / 4, length / 4 * 3];
        let known_start = self.rules.season.part_of(sheet.week).weeks.start().previous().0;
        let skipped: Vec<u16> = if has_season_column {
            vec![0, 1, 2]
        } else {
            [known_start, 0].into_iter().chain(restarts).chain([1, 2]).collect()
        };
        let total = in_season.filter(|_| has_restarted).unwrap_or(played);
        let each = skipped.iter().filter_map(|skipped| shared(total, weeks.checked_sub(*skipped)?.into()));
        let by_division = each.into_iter().find(|each| each.thousandths() % 1000 == 0);
        let a_night = last_week.or(by_division).filter(|points| !points.is_zero());

        let in_part = a_night.and_then(|a_night| times_in(played, a_night)).unwrap_or(weeks).min(weeks);
        let is_later_part = has_restarted || (!has_season_column && in_part + 4 <= weeks);
        Pace { a_night, weeks_in_part: if is_later_part { in_part } else { weeks } }
    }

    pub(super) fn points(&mut self, pace: &Pace) {
        let as_lost = self.sheets.iter().rev().find_map(PrintedSheet::counts_unearned_as_lost);
        self.rules.points.unearned_as_lost = as_lost.unwrap_or(self.is_fresh || self.rules.points.unearned_as_lost);
        let Some(a_night) = pace.a_night.filter(|_| self.rules.points.per_pins.is_none()) else {
            return self.ask(Subject::Points, "The standings do not show what a night is worth.");
        };
        let (games, lineup) = (i32::from(self.rules.games), i32::from(self.rules.lineup));
        let printed_for_bowlers = self.a_night_for_a_bowler(pace).filter(|points| *points * lineup <= a_night);

        let results: Vec<_> = self.sheets.iter().flat_map(matches).filter(|(left, _)| !left.games.is_empty()).collect();
        let misfits = |rule: &PointsRule| {
            let for_bowlers = (rule.bowler_game * games + rule.bowler_series) * lineup;
            let is_wrong = |(left, right): &&(&TeamResult, &TeamResult)| {
                let left_over = left.won.map(|won| won - team_points(left, right, rule));
                left_over.is_some_and(|points| !(Points::ZERO..=for_bowlers).contains(&points))
            };
            let adds_up = rule.game * games + rule.series + for_bowlers == a_night
                && printed_for_bowlers.is_none_or(|points| points * lineup == for_bowlers);
            if adds_up { results.iter().filter(is_wrong).count() } else { usize::MAX }
        };
        // Bowler points can explain almost any result, so they are tried only when the sheet shows some or must have some.
        let current = self.rules.points.clone();
        let rules_with = |for_a_bowler: Points| {
            let (bowler_game, bowler_series) = splits(for_a_bowler, games).first().copied().unwrap_or_default();
            let team = splits(a_night - for_a_bowler * lineup, games).into_iter();
            let current = current.clone();
            team.map(move |(game, series)| PointsRule { game, series, bowler_game, bowler_series, ..current.clone() })
        };
        let (mut rule, mut wrong) = best(current.clone(), rules_with(printed_for_bowlers.unwrap_or_default()), misfits);
        if printed_for_bowlers.is_none() && wrong > results.len() / 2 {
            let with_bowlers = [games + 1, games].map(Points::whole).into_iter().flat_map(rules_with);
            (rule, wrong) = best(rule, with_bowlers, misfits);
        }
        let is_proved = !results.is_empty() && wrong <= results.len() / 4 && !rule.has_bowler_points();
        self.rules.points = rule;

        let mut evidence = format!("A night is worth {}", words::count(a_night, "point"));
        evidence +=
            &printed_for_bowlers.map_or(".".to_owned(), |points| format!(", and each bowler's match {points}."));
        if is_proved {
            let matches = if results.len() == 1 { "match" } else { "matches" };
            self.found(
                Subject::Points,
                format!("{evidence} That explains {} {matches}.", so_many(results.len(), wrong)),
            );
        } else {
            self.ask(Subject::Points, evidence + " The sheet does not show how they are shared out.");
        }
    }

    fn a_night_for_a_bowler(&self, pace: &Pace) -> Option<Points> {
        let sheet = self.latest;
        let all_games = i32::from(sheet.week.0) * i32::from(self.rules.games);
        let played = |line: &BowlerLine| Some(line.won? + line.lost?);
        // Points may be for this part alone, so those who never missed are the surest guide.
        let regulars = sheet.bowlers.iter().filter(|line| line.games == all_games);
        let of_regulars = most_common(regulars.filter_map(played)).and_then(|usual| {
            [pace.weeks_in_part, sheet.week.0].into_iter().find_map(|weeks| shared(usual, weeks.into()))
        });
        let each_night = |line: &BowlerLine| shared(played(line)?, line.games / i32::from(self.rules.games));
        of_regulars.or(most_common(sheet.bowlers.iter().filter_map(each_night))).filter(|points| !points.is_zero())
    }
}

/// Each way to make `total` of so many games and a series, those with the two most alike first.
fn splits(total: Points, games: i32) -> Vec<(Points, Points)> {
    let halves = (0..=400).map(|halves| Points::from_thousandths(500 * halves));
    let splits = halves.map(|game| (game, total - game * games)).take_while(|(_, series)| *series >= Points::ZERO);
    let mut splits: Vec<(Points, Points)> = splits.collect();
    splits.sort_by_key(|(game, series)| {
        let is_odd = game.thousandths() % 1000 != 0 || game.is_zero() || (games == 1 && !series.is_zero());
        (is_odd, (*game - *series).thousandths().abs())
    });
    splits
}

fn team_points(own: &TeamResult, opponent: &TeamResult, rule: &PointsRule) -> Points {
    let contest = |own: Pins, opponent: Pins, worth: Points| match own.cmp(&opponent) {
        std::cmp::Ordering::Greater => worth,
        std::cmp::Ordering::Equal => worth.half(),
        std::cmp::Ordering::Less => Points::ZERO,
    };
    let games = own.games.iter().zip(&opponent.games).map(|(own, opponent)| contest(*own, *opponent, rule.game));
    games.sum::<Points>() + contest(own.total(), opponent.total(), rule.series)
}
