//! The season's length, its parts and its lanes.

use super::points::Pace;
use super::{Guesser, Subject};
use crate::league::{Week, words};

impl Guesser<'_> {
    pub(super) fn weeks(&mut self) {
        let is_newest = self.season.is_none_or(|season| self.latest.week >= season.latest_week());
        let (sheet, rule) = (self.latest, &mut self.rules.season);
        let last_printed = sheet.coming_lanes.keys().next_back().map_or(sheet.week, |week| *week);
        let weeks = sheet.weeks_in_season.filter(|_| is_newest).unwrap_or(rule.weeks.max(last_printed.0));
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
        rule.position_rounds.extend(&sheet.position_rounds);
        rule.position_rounds.sort();
        rule.position_rounds.dedup();
        rule.fun_weeks.retain(|week| week.0 <= weeks);
        rule.position_rounds.retain(|week| week.0 <= weeks && !rule.fun_weeks.contains(week));
        rule.first_lane = sheet.first_lane.filter(|_| is_newest).map_or(rule.first_lane, |lane| lane.0);

        let bowled = format!("The figures run through week {}.", sheet.week);
        match sheet.weeks_in_season {
            Some(weeks) => self.found(Subject::Weeks, format!("The heading says “of {weeks}”. {bowled}")),
            None => self.ask(Subject::Weeks, format!("The heading does not say. {bowled}")),
        }
    }

    pub(super) fn parts(&mut self, pace: &Pace) {
        let (week, rule) = (self.latest.week, &mut self.rules.season);
        let earlier = week.0.saturating_sub(pace.weeks_in_part);
        if earlier == 0 || earlier >= rule.weeks {
            let evidence = match week.0 {
                bowled if 2 * bowled > rule.weeks + 2 => {
                    "More than half the season is over, and points have not restarted."
                }
                _ => {
                    return self
                        .ask(Subject::Parts, "Points have not restarted so far; the sheet cannot tell if they will.");
                }
            };
            return self.found(Subject::Parts, evidence);
        }
        if *rule.part_of(Week(earlier + 1)).weeks.start() != Week(earlier + 1) {
            rule.parts = parts_with_a_break_after(earlier, week.0, rule.weeks);
        }
        let evidence = format!(
            "The points won and lost are those of {}, so they restarted after week {earlier}.",
            words::count(pace.weeks_in_part, "week")
        );
        if rule.parts.len() == 2 { self.found(Subject::Parts, evidence) } else { self.ask(Subject::Parts, evidence) }
    }
}

/// The fewest parts of about one length that have a break there and none between it and `now`.
fn parts_with_a_break_after(earlier: u16, now: u16, weeks: u16) -> Vec<u16> {
    let evenly = |weeks: u16, parts: u16| (0..parts).map(move |part| (weeks + parts - 1 - part) / parts);
    let splits = (2..=6).flat_map(|parts| (1..parts).map(move |before| (before, parts - before)));
    let is_even = |(before, after): &(u16, u16)| {
        let (first, next) = (earlier / before, (weeks - earlier).div_ceil(*after));
        first > 0 && weeks - earlier >= *after && first.abs_diff(next) <= 3 && earlier + next >= now
    };
    let (before, after) = splits.into_iter().find(is_even).unwrap_or((1, 1));
    evenly(earlier, before).chain(evenly(weeks - earlier, after)).collect()
}
