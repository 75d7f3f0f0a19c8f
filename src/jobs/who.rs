//! Someone to put into a lineup, who may not be in the book yet.

use crate::league::{BowlerId, Name, Pins};

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Known(BowlerId),
    /// With the entering average typed after the name, if any.
    New(Name, Option<Pins>),
}
