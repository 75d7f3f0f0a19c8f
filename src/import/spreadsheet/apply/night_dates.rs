//! Dating the weeks that a sheet names, without letting a slip or a make-up move one.

use super::weeks::night_of;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::SpreadsheetRow;
use crate::league::{Draft, Season, SessionKind, Week, words};
use chrono::NaiveDate;
use std::collections::BTreeMap;

/// The most days between two nights of one season. A wrong year is further off than this.
pub const LONGEST_BREAK: i64 = 240;
/// The furthest that a night moves from its planned date.
pub const DAYS_OFF_PLAN: i64 = 60;

pub fn is_a_date_of(season: &Season, week: Week, date: NaiveDate) -> bool {
    season.sessions.values().any(|night| night.week == week && night.date == Some(date))
}

/// `rows` has one row for each week and date that the sheet gives together.
pub fn apply<'a>(
    draft: &mut Draft<'_>,
    rows: impl Iterator<Item = &'a SpreadsheetRow>,
    is_export: bool,
    findings: &mut Findings,
) {
    let mut given: BTreeMap<Week, Vec<(NaiveDate, &SpreadsheetRow)>> = BTreeMap::new();
    for row in rows {
        let (Some(week), Some(date)) = (row.when.week, row.when.date) else { continue };
        match night_of(draft, week, row.when) {
            Some(roll_off) if row.when.is_roll_off() => {
                drop(findings.unless_refused(row, draft.set_date(roll_off, date)))
            }
            _ => given.entry(week).or_default().push((date, row)),
        }
    }
    let regular = draft.sessions.values().filter(|night| night.kind == SessionKind::Regular);
    let mut dates: BTreeMap<Week, NaiveDate> = regular.filter_map(|night| Some((night.week, night.date?))).collect();
    let in_the_book = dates.clone();
    given.retain(|week, given| {
        let is_known = |(date, row): &(NaiveDate, &SpreadsheetRow)| {
            in_the_book.get(week) == Some(date) || (row.when.roll_off.is_none() && is_a_date_of(draft, *week, *date))
        };
        !given.iter().any(is_known)
    });
    for (week, given) in &mut given {
        given.sort_by_key(|(date, _)| *date);
        dates.insert(*week, given[0].0);
    }

    for (week, given) in given {
        let old = in_the_book.get(&week).copied();
        let is_settled = |row: &SpreadsheetRow| old.is_some() && draft.is_bowled(week) && !row.games.is_empty();
        // A match made up later has its own date in the sheet, so the night takes the earliest that fits.
        let taken = given.iter().find(|(date, row)| is_export || (!is_settled(row) && fits(&dates, week, *date, old)));
        match taken.zip(draft.session_of(week).map(|night| night.id)) {
            Some(((date, row), night)) => {
                findings.unless_refused(row, draft.set_date(night, *date));
                dates.insert(week, *date);
            }
            None => {
                let (date, row) = given[0];
                let why = if is_settled(row) { "has been bowled" } else { "would be out of order or out of season" };
                let keeps = old.map_or("has no date".to_owned(), |old| format!("stays on {}", words::date(old)));
                let date = words::date(date);
                findings
                    .doubts
                    .push(format!("{}: {date} was not taken, since week {week} {why}. It {keeps}.", row.place));
                dates.remove(&week);
                dates.extend(old.map(|old| (week, old)));
            }
        }
    }
}

/// Whether a date lies between the weeks on either side, and near enough to be of this season.
fn fits(dates: &BTreeMap<Week, NaiveDate>, week: Week, date: NaiveDate, old: Option<NaiveDate>) -> bool {
    let before = dates.range(..week).next_back();
    let after = dates.range(week.next()..).next();
    let is_near = |(other, its_date): (&Week, &NaiveDate)| {
        (date - *its_date).num_days().abs() <= LONGEST_BREAK + 31 * i64::from(other.0.abs_diff(week.0) - 1)
    };
    // When the next date is itself too early, it is the one at fault.
    let after = after.filter(|(_, next)| before.is_none_or(|(_, last)| *next > last));
    let after = after.filter(|(next_week, next)| {
        let beyond = dates.range(next_week.next()..).next();
        before.is_some() || **next > date || beyond.is_none_or(|(_, beyond)| *beyond <= date)
    });
    let is_in_order = before.is_none_or(|(_, last)| *last < date) && after.is_none_or(|(_, next)| date < *next);
    let is_in_season = match (before, after, old) {
        (None, None, Some(old)) => (date - old).num_days().abs() <= DAYS_OFF_PLAN,
        (None, None, None) => true,
        _ => before.into_iter().chain(after).any(is_near),
    };
    is_in_order && is_in_season
}
