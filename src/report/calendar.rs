//! A team's schedule as an iCalendar file, for a phone's calendar.

use super::cell::pairs_of_lanes;
use super::kinds::usual_night;
use crate::league::{Season, Session, SessionKind, TeamId, words};
use chrono::{NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use icalendar::{Calendar, CalendarDateTime, Component, Event, EventLike, Property};
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// About what one bowler's game adds to a team's night.
const MINUTES_A_GAME: i64 = 12;

/// Nothing if none of the team's nights has a date. `book` tells the season's book from any other.
pub fn team_calendar(season: &Season, team: TeamId, book: &str) -> Option<String> {
    // With no zone, most calendars show the same hour on the reader's own clock, but Google's takes it as UTC.
    let zone = season.setup.details.start_time.and(season.setup.sheet.calendar_zone());
    let zone = zone.and_then(|name| TimeZone::get(&name.to_string()).ok());
    let zone_name = zone.as_ref().and_then(TimeZone::iana_name);

    let mut calendar = Calendar::new();
    let name = format!("{}: {}", season.league.name, season.team_name(team));
    // The crate escapes only what it is told is text.
    calendar.append_property(Property::new("NAME", &name).add_parameter("VALUE", "TEXT").done());
    calendar.append_property(Property::new("X-WR-CALNAME", &name));
    // The year and weekday tell apart two leagues that began as copies of one book. No name or date of its
    // own is in an event's identity, so a calendar updates the event when either changes.
    let league = words::or_blank(usual_night(season).map(|first| first.format("%Y-%a")));
    let mut dates = Vec::new();
    for night in season.nights() {
        let Some(date) = night.date else { continue };
        let Some(mut event) = event(season, team, night, date, zone_name) else { continue };
        calendar.push(event.uid(&format!("{league}-{}-{team}-{book}@lanebook", night.id)).done());
        dates.push(date);
    }
    let (first, last) = (*dates.iter().min()?, *dates.iter().max()?);
    let Some((zone, zone_name)) = zone.as_ref().zip(zone_name) else { return Some(calendar.to_string()) };
    calendar.append_property(Property::new("X-WR-TIMEZONE", zone_name));
    // The crate cannot write a zone's definition, so it goes in ahead of the first event.
    let definition = zone_definition(zone, zone_name, first, last)?;
    Some(calendar.to_string().replacen("\r\nBEGIN:VEVENT\r\n", &format!("\r\n{definition}BEGIN:VEVENT\r\n"), 1))
}

/// A `VTIMEZONE`: how the clocks stand before the first night, and each time that they change until after the last.
fn zone_definition(zone: &TimeZone, name: &str, first: NaiveDate, last: NaiveDate) -> Option<String> {
    const TWO_DAYS: i64 = 2 * 24 * 60 * 60;
    let seconds = |date: NaiveDate| date.and_time(NaiveTime::MIN).and_utc().timestamp();
    let start = Timestamp::from_second(seconds(first) - TWO_DAYS).ok()?;
    let end = Timestamp::from_second(seconds(last) + TWO_DAYS).ok()?;
    let changes = zone.following(start).map(|change| change.timestamp()).take_while(|at| *at < end);
    let written = |seconds: i32| {
        format!("{}{:02}{:02}", if seconds < 0 { '-' } else { '+' }, seconds.abs() / 3600, seconds.abs() / 60 % 60)
    };
    let mut lines = vec!["BEGIN:VTIMEZONE".to_owned(), format!("TZID:{name}")];
    let mut before = zone.to_offset(start);
    for at in [start].into_iter().chain(changes) {
        let after = zone.to_offset_info(at);
        let kind = if after.dst().is_dst() { "DAYLIGHT" } else { "STANDARD" };
        lines.extend([
            format!("BEGIN:{kind}"),
            format!("DTSTART:{}", before.to_datetime(at).strftime("%Y%m%dT%H%M%S")),
            format!("TZOFFSETFROM:{}", written(before.seconds())),
            format!("TZOFFSETTO:{}", written(after.offset().seconds())),
            format!("END:{kind}"),
        ]);
        before = after.offset();
    }
    Some(lines.join("\r\n") + "\r\nEND:VTIMEZONE\r\n")
}

fn event(season: &Season, team: TeamId, night: &Session, date: NaiveDate, zone: Option<&str>) -> Option<Event> {
    let name = season.team_name(team);
    let pairing = season.match_of(night.id, team);
    let is_unpaired = night.kind == SessionKind::Regular && !season.is_paired(night.id);
    let what = match pairing.map(|pairing| pairing.opponent_of(team)) {
        Some(_) if season.changes_lanes(night.id) => {
            format!("{name} v {}", season.opponents_by_game(night.id, team).join(", "))
        }
        Some(Some(opponent)) => format!("{name} v {}", season.team_name(opponent)),
        Some(None) => format!("{name} has a bye"),
        None if is_unpaired && season.teams.get(&team)?.bowls_in(night.week) => {
            season.kind_of_night(night.id).map_or("League night", <&str>::from).to_owned()
        }
        None => return None,
    };
    let mut event = Event::new();
    event.summary(&format!("Bowling: {what}")).description(&format!("{}, {}", season.league.name, night.label()));

    let (details, rules) = (&season.setup.details, season.rules());
    let in_the_zone = |date_time: NaiveDateTime| match zone {
        Some(zone) => CalendarDateTime::WithTimezone { date_time, tzid: zone.to_owned() },
        None => CalendarDateTime::Floating(date_time),
    };
    match details.start_time {
        Some(time) => {
            let length =
                TimeDelta::minutes((MINUTES_A_GAME * i64::from(rules.lineup) * i64::from(rules.games)).clamp(60, 300));
            let start = date.and_time(time);
            event.starts(in_the_zone(start)).ends(in_the_zone(start.checked_add_signed(length)?))
        }
        None => event.starts(date).ends(date.succ_opt()?),
    };
    let lanes = pairs_of_lanes(season, night.id, team).map(|pairs| format!("Lanes {pairs}"));
    let place: Vec<String> = details.center.iter().map(ToString::to_string).chain(lanes).collect();
    if !place.is_empty() {
        event.location(&place.join(", "));
    }
    Some(event)
}
