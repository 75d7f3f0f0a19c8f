//! The season's weeks and parts, from its headings and from when the standings start again.

use super::Solver;
use super::choices::{self, shared};
use crate::import::bls::printed::{PrintedBowler, PrintedSheet, PrintedTeam, TeamResult, most_common};
use crate::import::bls::report::{self, BlsReport, PrintedHistory};
use crate::league::rules::{PinsKept, Rule};
use crate::league::{Pins, Points, Rules, Week};
use std::collections::{BTreeMap, BTreeSet};

fn with_standings<'s>(sheets: &[&'s PrintedSheet]) -> Vec<(&'s PrintedSheet, Points)> {
    sheets.iter().filter_map(|sheet| Some((*sheet, points_played(sheet).filter(|points| !points.is_zero())?))).collect()
}

/// Every point won is one that another team lost, so this is what each has bowled for.
fn twice_the_mean(sheet: &PrintedSheet, won: fn(&PrintedTeam) -> Option<Points>) -> Option<Points> {
    let all: Vec<i64> = sheet.teams.iter().filter_map(won).map(Points::thousandths).collect();
    let thousandths = (2 * all.iter().sum::<i64>()).checked_div(all.len() as i64)?;
    Some(Points::from_thousandths((thousandths + 500) / 1000 * 1000))
}

/// What the usual team has won and lost in this part.
fn points_played(sheet: &PrintedSheet) -> Option<Points> {
    let unearned_apart = sheet.counts_unearned_as_lost() == Some(false);
    let played = sheet.teams.iter().filter_map(|it| Some(it.won? + it.lost? + it.unearned * unearned_apart.into()));
    most_common(played).or_else(|| twice_the_mean(sheet, |team| team.won))
}

/// All teams' points from earlier parts, if the sheet has a year-to-date column.
fn points_before_this_part(sheet: &PrintedSheet) -> Option<Points> {
    sheet.teams.iter().filter_map(|team| Some(team.season_won? - team.won?)).reduce(|sum, points| sum + points)
}

fn most_agree_on(all: Vec<Points>) -> Option<Points> {
    most_common(all.iter().copied()).filter(|usual| 2 * all.iter().filter(|it| *it == usual).count() > all.len())
}

/// From the matches reviewed, or the rise from sheet to sheet, or else the latest sheet's points over its weeks.
pub fn worth_of_a_night(sheets: &[&PrintedSheet], rules: &Rules) -> Option<Points> {
    let of_match = |sheet: &PrintedSheet, own: &TeamResult| {
        let opponent = sheet.opponent_of(own).filter(|other| other.has_bowled() && own.has_bowled())?;
        Some(own.won? + opponent.won?).filter(|points| !points.is_zero())
    };
    let reviewed: Vec<Points> =
        sheets.iter().flat_map(|sheet| sheet.results.iter().filter_map(|it| of_match(sheet, it))).collect();
    if !reviewed.is_empty() {
        return most_agree_on(reviewed);
    }
    let standings = with_standings(sheets);
    let neighbors = standings.windows(2).filter(|it| it[0].0.week.next() == it[1].0.week && it[0].1 < it[1].1);
    let rises: Vec<Points> = neighbors.map(|pair| pair[1].1 - pair[0].1).collect();
    if !rises.is_empty() {
        return most_agree_on(rises);
    }

    let &(sheet, played) = standings.last()?;
    let over = |nights: u16| shared(played, nights.into());
    let earlier = points_before_this_part(sheet);
    if earlier > Some(Points::ZERO) {
        let in_season = twice_the_mean(sheet, |team| team.season_won)?;
        let error = |each: &Points| (*each * sheet.week.0.into() - in_season).thousandths().abs();
        return (1..sheet.week.0).filter_map(over).min_by_key(error);
    }
    // A week or two may have been bowled for fun, and with no year-to-date column the points may be a later part's.
    let (length, known) = (rules.season.weeks, rules.season.part_of(sheet.week).weeks.start().previous().0);
    let restarts = [known, 0, length / 2, length.div_ceil(2), length / 3, length / 3 * 2, length / 4, length / 4 * 3];
    let skipped = if earlier.is_some() { &[0][..] } else { &restarts };
    let mut each = skipped.iter().chain(&[1, 2]).filter_map(|skipped| over(sheet.week.0.checked_sub(*skipped)?));
    each.find(|each| each.thousandths() % 1000 == 0)
}

/// Each way that a league would divide its season, the fewest parts first.
fn even_parts(weeks: u16) -> impl Iterator<Item = Vec<u16>> {
    (2..=weeks.min(6)).flat_map(move |parts| {
        let longer_first: Vec<u16> = (0..parts).map(|part| weeks / parts + u16::from(part < weeks % parts)).collect();
        let rest_in_the_last =
            |length: u16| (1..parts).map(|_| length).chain([weeks.saturating_sub(length * (parts - 1))]).collect();
        let longer_last = longer_first.iter().rev().copied().collect();
        [rest_in_the_last(weeks / parts), longer_first, longer_last, rest_in_the_last(weeks.div_ceil(parts))]
    })
}

/// The parts that have ended, and then the rest: as more of the same length, or all in one.
fn parts_going_on_from(ends: &BTreeSet<Week>, weeks: u16) -> [Vec<u16>; 2] {
    let ends: Vec<u16> =
        [0].into_iter().chain(ends.iter().map(|end| end.0).filter(|end| (1..weeks).contains(end))).collect();
    let ended: Vec<u16> = ends.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let Some(&length) = ended.last() else { return [Vec::new(), Vec::new()] };
    let rest = weeks - ended.iter().sum::<u16>();
    let more = ((rest + length / 2) / length).saturating_sub(1);
    [[&ended[..], &vec![length; more.into()], &[rest - more * length]].concat(), [&ended[..], &[rest]].concat()]
}

impl Solver<'_> {
    pub(super) fn weeks(&mut self, sheet: &PrintedSheet) {
        let is_newest = self.season.is_none_or(|season| sheet.week >= season.latest_week());
        let rule = &mut self.rules.season;
        let last_printed = sheet.coming_lanes.keys().next_back().map_or(sheet.week, |week| *week);
        let weeks = match sheet.weeks_in_season {
            Some(weeks) if is_newest => weeks,
            Some(_) => rule.weeks,
            None => rule.weeks.max(last_printed.0),
        };
        if weeks != rule.weeks {
            // The last part takes up the difference, or goes if it cannot.
            rule.parts.pop();
            let earlier: u16 = rule.parts.iter().sum();
            if (1..weeks).contains(&earlier) {
                rule.parts.push(weeks - earlier)
            } else {
                rule.parts.clear()
            }
            rule.weeks = weeks;
        }
        rule.fun_weeks.retain(|week| week.0 <= weeks);
        if let Some(lane) = sheet.first_lane
            && is_newest
        {
            rule.first_lane = lane.0;
        }
        let bowled = format!("The figures run through week {}.", sheet.week);
        match sheet.weeks_in_season {
            Some(weeks) => self.found(Rule::Weeks, format!("The heading says “of {weeks}”. {bowled}")),
            None => self.ask(Rule::Weeks, format!("The heading does not say. {bowled}")),
        }
    }

    pub(super) fn position_rounds(&mut self, reports: &[BlsReport]) {
        let of_sheets = self.sheets.iter().flat_map(|sheet| &sheet.position_rounds);
        let of_schedules = report::schedules(reports).flat_map(|schedule| &schedule.position_rounds);
        let rule = &mut self.rules.season;
        let all: BTreeSet<Week> = of_sheets.chain(of_schedules).chain(&rule.position_rounds).copied().collect();
        rule.position_rounds =
            all.into_iter().filter(|week| (1..=rule.weeks).contains(&week.0) && rule.has_points(*week)).collect();
    }

    /// The week from which each sheet's points run.
    fn starts(&self, worth: Option<Points>) -> BTreeMap<Week, Week> {
        let (mut start, mut before) = (Week::FIRST, (Week(0), Points::ZERO, Points::ZERO));
        let mut starts = BTreeMap::new();
        for (sheet, played) in with_standings(self.sheets) {
            let (week_before, played_before, earlier_before) = before;
            let nights = worth.and_then(|each| (played + each.half()).thousandths().checked_div(each.thousandths()));
            let implied = match nights.and_then(|nights| u16::try_from(nights).ok()) {
                Some(nights) => Week(sheet.week.next().0.saturating_sub(nights.max(1))),
                None if played < played_before => week_before.next(),
                None => start,
            };
            // A week without points makes a part seem to start a week late. The book may have seen it start.
            let known = *self.rules.season.part_of(sheet.week).weeks.start();
            let has_seen_it = self.season.is_some_and(|season| season.has_team_totals(known));
            let implied = if has_seen_it && (known.0..=known.0 + 2).contains(&implied.0) { known } else { implied };

            let earlier = points_before_this_part(sheet);
            let has_restarted = earlier.map_or(implied.0 >= start.0 + 4, |earlier| earlier > earlier_before);
            if has_restarted && implied > week_before {
                start = implied;
            }
            starts.insert(sheet.week, start);
            before = (sheet.week, played, earlier.unwrap_or_default());
        }
        starts
    }

    pub(super) fn parts<'h>(&mut self, worth: Option<Points>, histories: impl Iterator<Item = &'h PrintedHistory>) {
        let (starts, weeks) = (self.starts(worth), self.rules.season.weeks);
        // For each week that something is known of, whether a part ends with it.
        let mut ends: BTreeMap<Week, bool> = BTreeMap::new();
        if let Some((season, first)) = self.season.zip(starts.values().next()) {
            let known = self.rules.season.all_parts().into_iter().map(|part| *part.weeks.end());
            ends.extend(known.filter(|end| end.0 + 3 < first.0 && *end < season.latest_week()).map(|end| (end, true)));
        }
        for history in histories {
            ends.extend(history.weeks.keys().rev().skip(1).map(|week| (*week, history.ends_of_parts.contains(week))));
        }
        let seen = ends.iter().filter(|(_, is_end)| **is_end).map(|(week, _)| *week);
        let seen = seen.chain(starts.values().map(|start| start.previous())).collect();
        let all = [Vec::new()].into_iter().chain(even_parts(weeks)).chain(parts_going_on_from(&seen, weeks));

        let sheets = self.sheets;
        let trial = self.choose(choices::each(&self.rules, all, |rules, parts| rules.season.parts = parts), |rules| {
            let parts = rules.season.all_parts();
            let part_of = |week: Week| parts.iter().map(|part| &part.weeks).find(|weeks| weeks.contains(&week));
            let mut misses = Vec::new();
            for (sheet, start) in sheets.iter().filter_map(|sheet| Some((sheet, starts.get(&sheet.week)?))) {
                // Each team's record shows it.
                misses.extend(vec![
                    part_of(sheet.week).map(|it| i64::from(it.start().0) - i64::from(start.0));
                    sheet.teams.len()
                ]);
            }
            for (week, is_end) in &ends {
                // A history shows it on every page, which is enough to settle it.
                misses.extend([part_of(*week).map(|it| ((it.end() == week) != *is_end).into()); 2]);
            }
            misses
        });
        self.findings.push(trial.finding(&[Rule::Parts], "No points have been won yet."));
    }

    /// Whether a team's pins are nearer to those of all the weeks so far, or of this part's.
    pub(super) fn pins(&mut self) {
        let mut printed: Vec<PinsKept> = Vec::new();
        for (sheet, _) in with_standings(self.sheets) {
            let in_part = self.rules.season.part_of(sheet.week).weeks.start().through(sheet.week).count() as f64;
            let in_season = f64::from(sheet.week.0);
            let nights = sheet.teams.iter().filter_map(|team| nights_of_pins(sheet, team, &self.rules));
            if in_part < in_season {
                printed.extend(
                    nights.map(|it| if it * it > in_part * in_season { PinsKept::Season } else { PinsKept::Part }),
                );
            }
        }
        let choices =
            choices::each(&self.rules, [PinsKept::Part, PinsKept::Season], |rules, it| rules.season.pins = it);
        let trial = self
            .choose(choices, |rules| printed.iter().map(|kept| Some((*kept != rules.season.pins).into())).collect());
        self.findings.push(trial.finding(&[Rule::PinsRunOn], "The sheets show no pins after a new start."));
    }
}

/// How many nights a team would take to bowl its pins, at its bowlers' averages.
fn nights_of_pins(sheet: &PrintedSheet, team: &PrintedTeam, rules: &Rules) -> Option<f64> {
    let pace = |pins_of: fn(&PrintedBowler) -> Option<Pins>| {
        let all: Vec<Pins> = sheet.roster(team.number).filter_map(pins_of).collect();
        (all.iter().sum::<Pins>() * Pins::from(rules.lineup)).checked_div(all.len() as Pins)
    };
    let average = team.average.or(pace(|line| line.average.or(line.pins.checked_div(line.games))))?;
    let (pins, a_game) = match team.scratch_pins {
        Some(pins) => (pins, average),
        None => (team.total_pins?, average + team.handicap.or(pace(|line| line.handicap)).unwrap_or(0)),
    };
    (pins > 0 && a_game > 0).then(|| f64::from(pins) / f64::from(a_game) / f64::from(rules.games))
}
