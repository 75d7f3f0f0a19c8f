//! Taking a share of some pins, or an allowance off an average, with fractions dropped.

use crate::league::{Pins, Refusal, refuse, words};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The part of a difference that is given as handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Share {
    pub parts: u16,
    pub of: u16,
}

impl Share {
    /// Fractions are dropped, toward zero.
    pub fn of_pins(self, pins: Pins) -> Pins {
        (pins * Pins::from(self.parts)).checked_div(self.of.into()).unwrap_or(0)
    }

    pub fn is_exact_for(self, pins: Pins) -> bool {
        (pins * Pins::from(self.parts)).checked_rem(self.of.into()) == Some(0)
    }
}

impl FromStr for Share {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let percent = text.trim_end().strip_suffix('%').map(|parts| (parts, "100"));
        match percent.or(text.split_once('/')).map(|(parts, of)| (parts.trim().parse(), of.trim().parse())) {
            Some((Ok(parts), Ok(of @ 1..=1000))) if parts <= of => Ok(Self { parts, of }),
            _ => refuse!("{} is not a share of at most the whole, such as 2/3 or 90%.", words::quoted(text)),
        }
    }
}

impl TryFrom<String> for Share {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Share> for String {
    fn from(share: Share) -> Self {
        format!("{}/{}", share.parts, share.of)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.of == 100 { write!(f, "{}%", self.parts) } else { write!(f, "{}/{}", self.parts, self.of) }
    }
}

/// What comes off an average, for an absent score or an unopposed target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Less {
    Pins(u16),
    Percent(u16),
}

impl Less {
    pub(super) fn of(pins: Option<u16>, percent: Option<u16>) -> Self {
        percent.map_or(Self::Pins(pins.unwrap_or(10)), Self::Percent)
    }

    /// What is left of `averages`, which is the sum of that many `scores`' averages.
    pub fn taken_from(self, averages: Pins, scores: i32) -> Pins {
        match self {
            Self::Pins(pins) => (averages - Pins::from(pins) * scores).max(0),
            Self::Percent(percent) => averages * (100 - Pins::from(percent)) / 100,
        }
    }
}

impl fmt::Display for Less {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pins(pins) => f.write_str(&words::count(pins, "pin")),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}
