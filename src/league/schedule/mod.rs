//! Making a schedule: who meets whom, on which lanes, on which dates.

mod completion;
mod dates;
mod grid;
mod grid_row;
mod lanes;
mod pairings;

pub use dates::night_after;
pub use dates::{parse_date, parse_dates, readings};
pub(super) use lanes::Visits;
pub(super) use pairings::Meetings;

/// Two teams by their index in the order of their numbers, or one with a bye.
pub(super) type Pairing = (usize, Option<usize>);
