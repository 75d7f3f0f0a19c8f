//! A team's schedule as an iCalendar file, for a phone's calendar.

use super::kinds::usual_night;
use crate::league::{Season, Session, SessionKind, TeamId, words};
use chrono::{NaiveDate, TimeDelta};
use icalendar::{Calendar, Component, Event, EventLike};

/// About what one bowler's game adds to a team's night.
const MINUTES_A_GAME: i64 = 12;

pub fn team_calendar(season: &Season, team: TeamId) -> String {
    let mut calendar = Calendar::new();
    calendar.name(&format!("{}: {}", season.league.name, season.team_name(team)));
    // Ids repeat from one book to another, so the year and weekday tell a bowler's leagues apart. No name
    // or date of its own is in an event's identity, so a calendar updates the event when either changes.
    let league = words::or_blank(usual_night(season).map(|first| first.format("%Y-%a")));
    for night in season.nights() {
        if let Some(mut event) = night.date.and_then(|date| event(season, team, night, date)) {
            calendar.push(event.uid(&format!("{league}-{}-{team}@lanebook", night.id)).done());
        }
    }
    calendar.to_string()
}

fn event(season: &Season, team: TeamId, night: &Session, date: NaiveDate) -> Option<Event> {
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
    match details.start_time {
        // With no time zone, which means the same hour on the reader's own clock.
        Some(time) => {
            let length =
                TimeDelta::minutes((MINUTES_A_GAME * i64::from(rules.lineup) * i64::from(rules.games)).clamp(60, 300));
            event.starts(date.and_time(time)).ends(date.and_time(time).checked_add_signed(length)?)
        }
        None => event.starts(date).ends(date.succ_opt()?),
    };
    let lanes = pairing.and_then(|pairing| pairing.lane).map(|lane| format!("Lanes {}", lane.pair_label()));
    let place: Vec<String> = details.center.iter().map(ToString::to_string).chain(lanes).collect();
    if !place.is_empty() {
        event.location(&place.join(", "));
    }
    Some(event)
}
