//! Where and when a league bowls, and who runs it: what the heading of its sheet says.

use super::{Name, Refusal, refuse, words};
use chrono::{NaiveTime, Timelike};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub center: Option<Name>,
    pub start_time: Option<NaiveTime>,
    pub certification: Option<Name>,
    pub officers: Vec<Officer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Officer {
    /// Such as `President` or `Secretary/Treasurer`.
    pub office: Name,
    pub name: Name,
}

impl fmt::Display for Officer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.office, self.name)
    }
}

impl FromStr for Officer {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.split_once(':').filter(|(office, name)| !office.trim().is_empty() && !name.trim().is_empty()) {
            Some((office, name)) => Ok(Self { office: office.parse()?, name: name.parse()? }),
            None => {
                refuse!("{} needs an office, a colon and a name, such as “Secretary: Ann Lee”.", words::quoted(text))
            }
        }
    }
}

/// `6:30 pm`
pub fn time_of_day(time: NaiveTime) -> String {
    time.format("%-I:%M %P").to_string()
}

/// Reads `6:30 pm`, `7PM` or `18.30`, and refuses a time that could be morning or evening.
pub fn parse_time(text: &str) -> Result<NaiveTime, Refusal> {
    let plain = text.to_lowercase().replace([' ', '.', ':'], "");
    let digits = plain.trim_end_matches(['a', 'p', 'm']);
    let half = plain[digits.len()..].trim_end_matches('m');
    let clock = if digits.len() <= 2 { format!("{digits:0>2}00") } else { format!("{digits:0>4}") };
    let time = match half {
        "" => NaiveTime::parse_from_str(&clock, "%H%M"),
        _ => NaiveTime::parse_from_str(&format!("{clock}{half}m"), "%I%M%P"),
    };
    match time {
        Ok(time) if half.is_empty() && !digits.starts_with('0') && (1..12).contains(&time.hour()) => {
            refuse!("{} could be morning or evening; add am or pm.", words::quoted(text))
        }
        Ok(time) if !digits.is_empty() => Ok(time),
        _ => refuse!("{} is not a time, such as 6:30 pm.", words::quoted(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_time_is_read_as_people_write_it() {
        let cases = [
            ("6:30 pm", "6:30 pm"),
            ("7PM", "7:00 pm"),
            ("18.30", "6:30 pm"),
            ("09:15", "9:15 am"),
            ("12 p.m.", "12:00 pm"),
            ("645p", "6:45 pm"),
        ];
        for (typed, time) in cases {
            assert_eq!(time_of_day(parse_time(typed).unwrap()), time, "{typed}");
        }
        assert!(parse_time("6:30").unwrap_err().cause.contains("morning or evening"));
        for typed in ["", "pm", "25:00", "13 pm", "6:75 pm", "évening"] {
            assert!(parse_time(typed).is_err(), "{typed}");
        }
    }
}
