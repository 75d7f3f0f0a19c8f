//! Which week each row is in, and the nights that the sheet needs.

use super::night_dates::{self, DAYS_OFF_PLAN, LONGEST_BREAK};
use crate::import::spreadsheet::Spreadsheet;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::{SpreadsheetRow, When};
use crate::league::{Draft, Refusal, Remedy, Season, Session, SessionId, SessionKind, Week, refuse, words};
use chrono::NaiveDate;
use std::collections::BTreeMap;

/// Each row with its week, leaving out those of a night that cannot be placed.
pub fn apply<'a>(
    draft: &mut Draft<'_>,
    sheet: &'a Spreadsheet,
    findings: &mut Findings,
) -> Vec<(&'a SpreadsheetRow, Option<Week>)> {
    let mut first_rows: BTreeMap<When, &SpreadsheetRow> = BTreeMap::new();
    for row in sheet.rows.iter().filter(|row| row.is_of_a_week()) {
        first_rows.entry(row.when).or_insert(row);
    }
    let is_entered = |night: &&&Session| draft.games_in(night.id).next().is_some() && draft.is_under_way(night.id);
    let mut latest =
        draft.nights().iter().rfind(is_entered).map_or(Week(0), |night| night.week).max(draft.latest_week());

    let mut weeks: BTreeMap<When, Week> = BTreeMap::new();
    for (when, row) in &first_rows {
        let Some(week) = when.week else { continue };
        let checked = draft.check_week(week).map_err(|refusal| refusal.with(Remedy::AddWeeks));
        if findings.unless_refused(row, checked).is_some() {
            open_night(draft, week, *when);
            weeks.insert(*when, week);
            latest = latest.max(week);
        }
    }
    let with_weeks = first_rows.iter().filter(|(when, _)| weeks.contains_key(when)).map(|(_, row)| *row);
    night_dates::apply(draft, with_weeks, sheet.is_export, findings);

    for (when, row) in first_rows.iter().filter(|(when, _)| when.week.is_none()) {
        if let Some(week) = findings.unless_refused(row, week_by_date(draft, *when, latest)) {
            let night = open_night(draft, week, *when);
            if let Some(date) = when.date.filter(|date| !night_dates::is_a_date_of(draft, week, *date)) {
                findings.unless_refused(row, draft.set_date(night, date));
            }
            weeks.insert(*when, week);
            latest = latest.max(week);
        }
    }

    let mut placed = Vec::new();
    for row in &sheet.rows {
        let by_date = || night_on(draft, row.when.date?).map(|night| night.week);
        let week = weeks.get(&row.when).copied();
        if week.is_some() || !row.is_of_a_week() {
            placed.push((row, week.or(row.when.week).or_else(by_date)));
        }
        if let (Some(week), Some(note)) = (week, &row.night.week_note)
            && let Some(night) = night_of(draft, week, row.when)
        {
            findings.unless_refused(row, draft.set_note(night, note));
        }
    }
    placed
}

/// The week's own night, or the roll-off after it that `when` names.
pub fn night_of(season: &Season, week: Week, when: When) -> Option<SessionId> {
    let of_the_week = season.sessions.values().filter(|night| night.week == week && night.kind == kind_of(when));
    let earlier_roll_offs = when.roll_off.unwrap_or(0).saturating_sub(1);
    of_the_week.take(usize::from(earlier_roll_offs) + 1).last().map(|night| night.id)
}

fn kind_of(when: When) -> SessionKind {
    if when.is_roll_off() { SessionKind::RollOff } else { SessionKind::Regular }
}

fn open_night(draft: &mut Draft<'_>, week: Week, when: When) -> SessionId {
    let known = draft.sessions.values().filter(|night| night.week == week && night.kind == kind_of(when)).count();
    for _ in known..usize::from(when.roll_off.unwrap_or(0).max(1)) {
        draft.new_session(week, kind_of(when), None);
    }
    night_of(draft, week, when).unwrap_or(SessionId(0))
}

fn night_on(season: &Season, date: NaiveDate) -> Option<&Session> {
    season.sessions.values().filter(|night| night.date == Some(date)).min_by_key(|night| night.kind)
}

/// A known date keeps its week. A new one takes the next, if it falls where the next could.
fn week_by_date(season: &Season, when: When, latest: Week) -> Result<Week, Refusal> {
    let Some(date) = when.date else { refuse!("There is no week or date.") };
    if let Some(night) = night_on(season, date) {
        return Ok(night.week);
    }
    if when.is_roll_off() {
        return Ok(latest.max(Week::FIRST));
    }
    let regular = season.nights().into_iter().filter(|night| night.kind == SessionKind::Regular);
    let dated: Vec<(Week, NaiveDate)> = regular.filter_map(|night| Some((night.week, night.date?))).collect();
    let days_from = |other: NaiveDate| (date - other).num_days();
    let moved_a_little = dated.iter().find(|(week, planned)| *week > latest && days_from(*planned).abs() <= 3);
    let week = moved_a_little.map_or(latest.next(), |(week, _)| *week);
    season.check_week(week).map_err(|refusal| refusal.with(Remedy::AddWeeks))?;

    let before = dated.iter().rfind(|(other, _)| *other < week);
    let stands_in_the_way = |known: &&(Week, NaiveDate)| {
        let (other, days) = (known.0, days_from(known.1));
        match other.cmp(&week) {
            std::cmp::Ordering::Less => Some(*known) == before && !(1..=LONGEST_BREAK).contains(&days),
            std::cmp::Ordering::Equal => days.abs() > DAYS_OFF_PLAN,
            std::cmp::Ordering::Greater => days >= 0,
        }
    };
    if let Some((other, its_date)) = dated.iter().find(stands_in_the_way) {
        refuse!(
            "{} is no night of this season, and cannot be week {week}, since week {other} is on {}. \
             Correct the date, or give the week in a Week column.",
            words::date(date),
            words::date(*its_date)
        );
    }
    Ok(week)
}
