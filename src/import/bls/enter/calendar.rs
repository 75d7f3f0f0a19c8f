//! The season's nights and their dates, and the lanes of the coming weeks.

use super::{Matched, PlaceInSeason};
use crate::import::bls::printed::PrintedSheet;
use crate::import::bls::report::PrintedSchedule;
use crate::league::{Draft, Lane, Refusal, Season, SessionId, SessionKind, TeamId, Week};
use chrono::{NaiveDate, TimeDelta};

pub(super) fn enter(draft: &mut Draft<'_>, matched: &Matched<'_>, at: PlaceInSeason) -> Result<(), Refusal> {
    for week in Week::FIRST.through(draft.last_week()) {
        if draft.session_of(week).is_none() {
            draft.new_session(week, SessionKind::Regular, None);
        }
    }
    enter_dates(draft, matched, at)?;
    enter_lanes(draft, matched)
}

fn date_of(season: &Season, week: Week) -> Option<NaiveDate> {
    season.session_of(week)?.date
}

fn night_before(season: &Season, date: NaiveDate) -> Option<NaiveDate> {
    let mut earlier = (1..=5).filter_map(|weeks| date.checked_sub_signed(TimeDelta::weeks(weeks)));
    earlier.find(|earlier| season.night_after(*earlier) <= Some(date))
}

fn set_date(draft: &mut Draft<'_>, week: Week, date: Option<NaiveDate>) -> Result<(), Refusal> {
    match draft.session_of(week).zip(date) {
        Some((night, date)) => draft.set_date(night.id, date).map(drop),
        None => Ok(()),
    }
}

/// The printed dates are facts. Other weeks keep theirs if those still fit, and otherwise follow on.
fn enter_dates(draft: &mut Draft<'_>, matched: &Matched<'_>, at: PlaceInSeason) -> Result<(), Refusal> {
    let sheet = matched.sheet;
    let is_printed = |week: &Week| *week <= sheet.week.next() || at.is_newest;
    let printed: Vec<(Week, NaiveDate)> =
        sheet.dates.clone().into_iter().filter(|(week, _)| is_printed(week)).collect();
    let (Some(&(first, _)), Some(&(last, last_date))) = (printed.first(), printed.last()) else { return Ok(()) };
    let has_moved = date_of(draft, last) != Some(last_date);
    for (week, date) in printed {
        set_date(draft, week, Some(date))?;
    }

    for week in Week::FIRST.through(first.previous()).rev() {
        let Some(next) = date_of(draft, week.next()) else { break };
        if date_of(draft, week).is_none_or(|date| date >= next) {
            set_date(draft, week, night_before(draft, next))?;
        }
    }
    for week in last.next().through(draft.last_week()) {
        let Some(before) = date_of(draft, week.previous()) else { break };
        if (at.is_newest && has_moved) || date_of(draft, week).is_none_or(|date| date <= before) {
            set_date(draft, week, draft.night_after(before))?;
        }
    }
    Ok(())
}

/// The latest sheet before a night has the last word on its lanes, until it has been bowled.
fn enter_lanes(draft: &mut Draft<'_>, matched: &Matched<'_>) -> Result<(), Refusal> {
    let sheet = matched.sheet;
    for (week, printed) in &sheet.coming_lanes {
        let Some(night) = draft.session_of(*week).map(|night| night.id) else { continue };
        let has_a_later_word = sheet.week.next().through(week.previous()).any(|between| draft.has_team_totals(between));
        let is_settled = draft.is_bowled(*week) || draft.has_team_totals(*week) && reviewed(matched);
        if has_a_later_word || (is_settled && draft.sides_of(night).any(|side| side.lane.is_some())) {
            continue;
        }
        let lanes = printed.iter().filter_map(|(lane, number)| Some((Some(*lane), *matched.teams.get(number)?)));
        let lanes: Vec<(Option<Lane>, TeamId)> = lanes.filter(|(_, team)| draft.teams[team].bowls_in(*week)).collect();
        draft.seat_teams(night, &lanes)?;
    }
    Ok(())
}

/// Whether this league's sheets say which lanes were really used.
fn reviewed(matched: &Matched<'_>) -> bool {
    !matched.sheet.results.is_empty()
}

type NightsLanes = (SessionId, Vec<(Option<Lane>, TeamId)>);

/// The nights for which the schedule has lanes that the season lacks. `sheets` came with it, and know their own best.
pub(super) fn lanes_to_add(season: &Season, schedule: &PrintedSchedule, sheets: &[&PrintedSheet]) -> Vec<NightsLanes> {
    let latest = season.latest_week();
    let of_week = |(week, printed): (&Week, &Vec<_>)| {
        let night = season.session_of(*week)?.id;
        let team_of = |number| season.teams_in(*week).find(|team| team.number == number).map(|team| team.id);
        let lanes = printed.iter().filter_map(|(lane, number)| Some((Some(*lane), team_of(*number)?)));
        let lanes: Vec<(Option<Lane>, TeamId)> = lanes.collect();
        let has_lanes = season.sides_of(night).any(|side| side.lane.is_some());
        let is_wanted = if *week <= latest {
            // Points from earlier parts are stated as one lump, and matches there would count a second time.
            let part = season.rules().season.part_of(*week).weeks;
            let has_its_own_totals =
                season.team_totals.values().any(|it| part.contains(&it.week) && it.came_with_games);
            !has_lanes && season.is_bowled(*week) && has_its_own_totals
        } else {
            let is_settled = *week == latest.next() || sheets.iter().any(|sheet| sheet.coming_lanes.contains_key(week));
            let is_the_same =
                lanes.iter().all(|(lane, team)| season.sides.get(&(night, *team)).is_some_and(|it| it.lane == *lane));
            !(is_the_same || (has_lanes && is_settled))
        };
        is_wanted.then_some((night, lanes))
    };
    schedule.lanes.iter().filter_map(of_week).collect()
}

pub(super) fn enter_schedule(
    draft: &mut Draft<'_>,
    schedule: &PrintedSchedule,
    sheets: &[&PrintedSheet],
) -> Result<(), Refusal> {
    for (night, lanes) in lanes_to_add(draft, schedule, sheets) {
        draft.seat_teams(night, &lanes)?;
    }
    // A schedule from September knows nothing of a night snowed off since, so its dates hold only while they still fit.
    let latest = draft.latest_week();
    if latest == Week(0) || date_of(draft, latest).as_ref() == schedule.dates.get(&latest) {
        for (week, date) in schedule.dates.range(latest.next()..) {
            set_date(draft, *week, Some(*date))?;
        }
    }
    Ok(())
}
