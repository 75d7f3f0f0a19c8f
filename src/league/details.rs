//! Where and when a league bowls, and who runs it: what the heading of its sheet says.

use super::{Cents, Name, Refusal, refuse, words};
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
    /// What the association is sent for each membership.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub membership_fee: Option<Cents>,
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

/// The clocks that the league's start time is by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeZoneName(String);

impl TimeZoneName {
    /// Nothing on a computer that was never told where it is, and so keeps UTC.
    pub fn of_this_computer() -> Option<Self> {
        let zone = jiff::tz::TimeZone::try_system().ok()?;
        let is_a_place = |name: &&str| name.contains('/') && !name.starts_with("Etc/");
        zone.iana_name().filter(is_a_place).map(|name| Self(name.to_owned()))
    }
}

impl fmt::Display for TimeZoneName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for TimeZoneName {
    type Err = Refusal;

    /// Reads `America/New_York`, or just `new york`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let typed = format!("/{}", text.split_whitespace().collect::<Vec<_>>().join("_").to_lowercase());
        let names = jiff::tz::db().available().map(|name| name.as_str().to_owned());
        // `EST` is in the database too, but it has no summer time.
        let is_typed = |name: &String| name.contains('/') && format!("/{}", name.to_lowercase()).ends_with(&typed);
        let found: Vec<String> = names.filter(is_typed).collect();
        match &found[..] {
            [name] => Ok(Self(name.clone())),
            [] => refuse!(
                "{} names no time zone. Give a large city with the same clocks, such as New York, Chicago or London.",
                words::quoted(text)
            ),
            _ => refuse!("{} is in the names of {}. Type one in full.", words::quoted(text), words::list(found)),
        }
    }
}

/// Where the league's website is: `https://example.org/tuesday/`, always with its last slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WebAddress(String);

impl WebAddress {
    /// What makes a phone offer to subscribe to the calendar of that name.
    pub fn subscription_to(&self, file: &str) -> String {
        format!("webcal://{}{file}", self.0.split_once("://").map_or(&*self.0, |(_, place)| place))
    }
}

impl fmt::Display for WebAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for WebAddress {
    type Err = Refusal;

    /// Reads `example.org/tuesday`, or the address of any of the site's pages as a browser shows it.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (scheme, place) = text.trim().split_once("://").unwrap_or(("https", text.trim()));
        let (scheme, place) = (scheme.to_lowercase(), place.split(['?', '#']).next().unwrap_or_default());
        let mut parts: Vec<&str> = place.split('/').filter(|part| !part.is_empty()).collect();
        parts.pop_if(|last| last.ends_with(".html"));
        let is_plain = |c: char| c.is_alphanumeric() || "-._~%:/+".contains(c);
        let has_a_host = parts.first().is_some_and(|host| host.trim_matches('.').contains('.'));
        if !matches!(&*scheme, "http" | "https") || !has_a_host || !place.chars().all(is_plain) || place.len() > 200 {
            refuse!("{} is not a web address, such as tuesday-mixed.pages.dev.", words::quoted(text));
        }
        Ok(Self(format!("{scheme}://{}/", parts.join("/"))))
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
    fn a_time_zone_is_named_by_its_city() {
        for typed in ["America/New_York", "new  york", "NEW_YORK"] {
            assert_eq!(typed.parse::<TimeZoneName>().unwrap().to_string(), "America/New_York");
        }
        for typed in ["", "Dayton", "York", "EST", "../etc/passwd"] {
            assert!(typed.parse::<TimeZoneName>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_web_address_is_read_as_typed_or_pasted() {
        for typed in ["example.org/tue", " HTTPS://example.org/tue/ ", "https://example.org/tue/week-3.html#match-1"] {
            assert_eq!(typed.parse::<WebAddress>().unwrap().to_string(), "https://example.org/tue/");
        }
        for typed in ["our site", "ann@example.org", "file:///site/index.html", "index.html", "javascript:a.b()"] {
            assert!(typed.parse::<WebAddress>().is_err(), "{typed}");
        }
    }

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
