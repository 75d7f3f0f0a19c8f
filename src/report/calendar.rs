//! A team's schedule as an iCalendar file, for a phone's calendar.

use crate::league::{Season, TeamId};
use icalendar::{Calendar, Component, Event, EventLike};

pub fn team_calendar(season: &Season, team: TeamId) -> String {
    let mut calendar = Calendar::new();
    calendar.name(&format!("{}: {}", season.league.name, season.team_name(team)));
    for night in season.nights() {
        let pairing = season.match_of(night.id, team);
        let is_unpaired =
            season.sides_of(night.id).next().is_none() && season.teams_in(night.week).any(|other| other.id == team);
        let Some(date) = night.date.filter(|_| pairing.is_some() || is_unpaired) else { continue };
        let what = match pairing.map(|pairing| pairing.opponent_of(team)) {
            Some(Some(opponent)) => format!("{} v {}", season.team_name(team), season.team_name(opponent)),
            Some(None) => format!("{} has a bye", season.team_name(team)),
            None => season.kind_of_night(night).unwrap_or("League night").to_owned(),
        };
        let mut event = Event::new();
        // The same night keeps its identity, so that a calendar updates it when it moves.
        event.uid(&format!("{}-{}-{team}@lanebook", season.league.name.sort_key().replace(' ', ""), night.id));
        event
            .summary(&format!("Bowling: {what}"))
            .description(&format!("{}, {}", season.league.name, night.label()))
            .all_day(date);
        if let Some(lane) = pairing.and_then(|pairing| pairing.lane) {
            event.location(&format!("Lanes {}", lane.pair_label()));
        }
        calendar.push(event.done());
    }
    calendar.to_string()
}
