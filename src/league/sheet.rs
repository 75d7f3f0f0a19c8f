//! What the book keeps about the weekly sheet: its look, and what each issued one said.

use super::{SeasonId, Week};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetStyle {
    pub paper: Paper,
    /// The sections that are printed, in order.
    pub sections: Vec<SheetSection>,
    /// Whether the recap sheets say who is behind with their dues.
    pub arrears_on_recaps: bool,
}

impl Default for SheetStyle {
    fn default() -> Self {
        Self { paper: Paper::Letter, sections: SheetSection::VARIANTS.to_vec(), arrears_on_recaps: false }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum Paper {
    Letter,
    A4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum SheetSection {
    #[strum(to_string = "Secretary's note")]
    Note,
    #[strum(to_string = "Team standings")]
    Standings,
    Corrections,
    #[strum(to_string = "Last week's results")]
    Results,
    #[strum(to_string = "Next week's lanes")]
    Lanes,
    #[strum(to_string = "Season highs")]
    SeasonHighs,
    #[strum(to_string = "Last week's highs")]
    WeekHighs,
    #[serde(rename = "honours")]
    Honors,
    #[strum(to_string = "Bowler points")]
    BowlerPoints,
    Rosters,
    Substitutes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Logo {
    pub season: SeasonId,
    /// A PNG or JPEG file.
    pub image: Arc<[u8]>,
}

/// What a printed or published sheet said, kept only so that the next can list what has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct IssuedSheet {
    pub season: SeasonId,
    pub week: Week,
    pub at: DateTime<Utc>,
    /// JSON, written and read by `tally::corrections`.
    pub figures: String,
}
