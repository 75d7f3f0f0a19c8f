//! The playoffs that follow the last week: how many teams qualify, and how they meet.

use super::rules_table;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

rules_table!(PlayoffRule {
    /// The winners of parts and divisions first, then the best of the rest.
    teams: u8 = 4,
    format: PlayoffFormat = PlayoffFormat::Together,
    /// The games in a round, if fewer than on a league night.
    games: Option<u8> = None,
    others: OtherPlaces = OtherPlaces::Playoff,
});

impl PlayoffRule {
    pub const MOST_TEAMS: u8 = 16;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum PlayoffFormat {
    /// One roll-off of them all.
    Together,
    /// The two lowest seeds bowl, and each winner meets the next seed up.
    Stepladder,
    /// First against last, and never seeded again.
    Bracket,
}

/// What places the teams after the champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum OtherPlaces {
    /// How far they went, and then their seed.
    Playoff,
    Points,
}
