//! Making a schedule: who meets whom, on which lanes, on which dates.

mod dates;
mod lanes;
mod pairings;

pub(super) use dates::night_after;
pub use dates::{parse_date, parse_dates, readings};
pub(super) use lanes::spread;
pub(super) use pairings::Meetings;

/// Two teams by their index in the season's list, or one with a bye.
pub(super) type Pairing = (usize, Option<usize>);
