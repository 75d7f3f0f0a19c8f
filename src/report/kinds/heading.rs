//! What stands under the league's name: its center, night and time, certification number and officers.

use crate::league::{Season, time_of_day, words};
use chrono::{Datelike, NaiveDate};
use std::collections::BTreeMap;

pub fn lines(season: &Season) -> Vec<String> {
    let details = &season.setup.details;
    let night = usual_night(season).map(|date| date.format("%As").to_string());
    let time = details.start_time.map(time_of_day);
    let when = match (night, time) {
        (Some(night), Some(time)) => Some(format!("{night} at {time}")),
        // The date beside the title names the night already, so it is not worth a line of its own.
        (_, None) if details.center.is_none() => None,
        (night, None) => night,
        (None, time) => time,
    };
    let center = details.center.as_ref().map(ToString::to_string);
    let certification = details.certification.as_ref().map(|number| format!("Certification no. {number}"));
    let officers = details.officers.iter().map(|officer| Some(officer.to_string()));
    let lines = [words::dotted([center, when, certification]), words::dotted(officers)];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

/// The first night on the weekday that the league bowls on most.
pub fn usual_night(season: &Season) -> Option<NaiveDate> {
    let mut by_weekday: BTreeMap<u32, Vec<NaiveDate>> = BTreeMap::new();
    for date in season.sessions.values().filter_map(|night| night.date) {
        by_weekday.entry(date.weekday().number_from_monday()).or_default().push(date);
    }
    by_weekday.into_values().max_by_key(Vec::len)?.into_iter().min()
}
