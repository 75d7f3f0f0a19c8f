//! The kinds of scoring a game can be bowled under.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How pinfall becomes a score.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// The ordinary game.
    #[default]
    TenPin,
    /// Nine pins with the first ball count as a strike.
    #[serde(rename = "no-tap-9")]
    #[strum(serialize = "no-tap-9")]
    NoTap9,
    /// Eight or nine pins with the first ball count as a strike.
    #[serde(rename = "no-tap-8")]
    #[strum(serialize = "no-tap-8")]
    NoTap8,
    /// A strike is 30, a spare is 10 plus the frame's first ball, and there are no fill balls.
    CurrentFrame,
}

impl Scoring {
    pub(super) fn pins_for_a_strike(self) -> u8 {
        match self {
            Self::TenPin | Self::CurrentFrame => 10,
            Self::NoTap9 => 9,
            Self::NoTap8 => 8,
        }
    }

    pub(super) fn has_bonus_balls(self) -> bool {
        self != Self::CurrentFrame
    }
}
