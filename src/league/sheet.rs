//! What the book keeps about the weekly sheet: its look, and what each issued one said.

use super::{SeasonId, TimeZoneName, WebAddress, Week};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetStyle {
    pub paper: Paper,
    /// The sections that are printed, in order.
    #[serde(with = "stored_sections")]
    pub sections: Vec<SheetSection>,
    pub columns: BTreeSet<SheetColumn>,
    /// How many copies of each are printed as this week's papers.
    pub weekly_copies: BTreeMap<WeeklyPaper, u8>,
    /// Whether the recap sheets say who is behind with their dues.
    pub arrears_on_recaps: bool,
    pub banquet_leaves_out: BTreeSet<BanquetSection>,
    /// Where the site is put up, which a link that subscribes to a calendar must say in full.
    pub website: Option<WebAddress>,
    pub time_zone: Option<TimeZoneName>,
}

impl Default for SheetStyle {
    fn default() -> Self {
        Self {
            paper: Paper::Letter,
            sections: SheetSection::VARIANTS.to_vec(),
            columns: SheetColumn::VARIANTS.iter().copied().filter(|column| column.is_usual()).collect(),
            weekly_copies: [(WeeklyPaper::Standings, 1), (WeeklyPaper::RecapSheets, 1)].into(),
            arrears_on_recaps: false,
            banquet_leaves_out: BTreeSet::new(),
            website: None,
            time_zone: None,
        }
    }
}

impl SheetStyle {
    /// The one that was chosen, or else this computer's.
    pub fn calendar_zone(&self) -> Option<TimeZoneName> {
        self.time_zone.clone().or_else(TimeZoneName::of_this_computer)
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

impl Paper {
    /// Width and height.
    pub fn points(self) -> (f64, f64) {
        match self {
            Self::Letter => (612.0, 792.0),
            Self::A4 => (595.28, 841.89),
        }
    }
}

/// In their usual order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum SheetSection {
    #[strum(to_string = "Secretary's note")]
    Note,
    #[strum(to_string = "Team standings")]
    Standings,
    Corrections,
    #[strum(to_string = "Last week's results")]
    Results,
    #[strum(to_string = "Last week's highs")]
    WeekHighs,
    #[strum(to_string = "Coming weeks' lanes")]
    Lanes,
    #[serde(rename = "honours")]
    Honors,
    #[strum(to_string = "Most over average")]
    OverAverage,
    #[strum(to_string = "Season highs")]
    SeasonHighs,
    #[strum(to_string = "Bowler points")]
    BowlerPoints,
    Rosters,
    Substitutes,
}

/// The sections as a book keeps them. Those from before format 3 are brought up to date as they are read.
mod stored_sections {
    use super::SheetSection::{self, Honors, Lanes, OverAverage, Results, SeasonHighs, WeekHighs};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum StoredSections {
        Current { printed: Vec<SheetSection> },
        BeforeFormat3(Vec<SheetSection>),
    }

    pub fn serialize<S: Serializer>(printed: &[SheetSection], serializer: S) -> Result<S::Ok, S::Error> {
        StoredSections::Current { printed: printed.to_vec() }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<SheetSection>, D::Error> {
        Ok(match StoredSections::deserialize(deserializer)? {
            StoredSections::Current { printed } => printed,
            StoredSections::BeforeFormat3(printed) => brought_up_to_date(printed),
        })
    }

    /// An order that the secretary chose is kept. A sheet that has highs gains the lists over average.
    fn brought_up_to_date(mut printed: Vec<SheetSection>) -> Vec<SheetSection> {
        const ONCE_AFTER_THE_RESULTS: [SheetSection; 4] = [Lanes, SeasonHighs, WeekHighs, Honors];
        let has_the_old_usual_order = printed.is_sorted_by_key(|section| {
            let place = ONCE_AFTER_THE_RESULTS.iter().position(|moved| moved == section);
            if place.is_some() { (Results, place) } else { (*section, None) }
        });
        if let Some(last) = printed.iter().rposition(|section| matches!(section, SeasonHighs | WeekHighs)) {
            printed.insert(last + 1, OverAverage);
        }
        if has_the_old_usual_order {
            printed.sort();
        }
        printed
    }
}

/// The columns that the secretary can leave out or add: the standings' first, then the rosters'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum SheetColumn {
    #[strum(to_string = "Places gained or lost")]
    Movement,
    #[strum(to_string = "Percent won")]
    PercentWon,
    #[strum(to_string = "Season points")]
    SeasonPoints,
    #[strum(to_string = "Average and handicap")]
    TeamAverage,
    #[strum(to_string = "Scratch pins")]
    ScratchPins,
    #[strum(to_string = "Total pins")]
    TotalPins,
    #[strum(to_string = "Team's high game and series")]
    TeamHighs,
    #[strum(to_string = "Pins and games")]
    PinsAndGames,
    #[strum(to_string = "Last week's games")]
    LastGames,
    #[strum(to_string = "Last week's series")]
    LastSeries,
    #[strum(to_string = "Series with handicap")]
    HandicapSeries,
    #[strum(to_string = "High game and series")]
    BowlerHighs,
    #[strum(to_string = "Series to raise or drop")]
    RaiseAndDrop,
    #[strum(to_string = "Points won")]
    BowlerPoints,
}

impl SheetColumn {
    pub fn is_of_rosters(self) -> bool {
        self >= Self::PinsAndGames
    }

    fn is_usual(self) -> bool {
        !matches!(self, Self::HandicapSeries | Self::BowlerPoints)
    }
}

/// In the order that they are printed.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    strum::Display,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum BanquetSection {
    Cover,
    Playoffs,
    #[strum(to_string = "Final standings")]
    Standings,
    #[strum(to_string = "Award winners")]
    Awards,
    #[strum(to_string = "Treasurer's year")]
    Money,
    #[strum(to_string = "Records and past champions")]
    Records,
    #[strum(to_string = "A half page for each team")]
    Teams,
    Substitutes,
}

/// A report that a league might print every week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum WeeklyPaper {
    Standings,
    RecapSheets,
    Recap,
    Averages,
    Race,
    Dues,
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
