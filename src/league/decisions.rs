//! Figures that a person decides. They are facts, so they are kept, each with its reason.

use super::{AdjustmentId, BowlerId, Pins, Points, SeasonId, TeamId, Week};
use strum::{EnumString, IntoStaticStr};

/// Where a decided figure came from. An import may replace those that it made, and never the secretary's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Origin {
    Secretary,
    /// Kept as an imported standings sheet printed it.
    StandingsSheet,
    /// An average worked back from the handicap on an imported standings sheet.
    SheetHandicap,
}

/// An average that the secretary sets for one week, in place of the one worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct FixedAverage {
    pub season: SeasonId,
    pub bowler: BowlerId,
    pub week: Week,
    pub average: Pins,
    pub origin: Origin,
    pub reason: String,
}

/// Points given or taken by the board, or brought along by a league that starts mid-season.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub id: AdjustmentId,
    pub season: SeasonId,
    pub team: TeamId,
    pub week: Week,
    pub won: Points,
    pub lost: Points,
    pub scratch_pins: Pins,
    pub total_pins: Pins,
    /// True for the totals of weeks bowled before Lanebook, the last of which is `week`.
    pub brought_forward: bool,
    pub origin: Origin,
    pub reason: String,
}

impl Adjustment {
    /// `points adjusted by -2`
    pub fn in_words(&self) -> String {
        match (self.won.is_zero(), self.lost.is_zero()) {
            (true, _) if self.total_pins != 0 => format!("pins adjusted by {}", self.total_pins),
            (true, false) => format!("points lost adjusted by {}", self.lost),
            _ => format!("points adjusted by {}", self.won),
        }
    }
}
