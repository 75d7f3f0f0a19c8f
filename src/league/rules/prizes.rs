//! What the league honors and pays for: high scores, awards and the prize list.

use super::{PrizeProposal, Rules, rules_table};
use crate::league::{Cents, Name, Refusal, refuse, words};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, str::FromStr};
use strum::VariantArray;

rules_table!(HighRules {
    /// How many are listed for each high score.
    places: u8 = 3,
    min_games: u16 = 0,
    one_prize_each: bool = false,
    substitutes: bool = true,
    bowled_ahead: bool = true,
    /// Whether the fraction of a pin splits a tie for high average.
    average_by_fraction: bool = true,
    /// Improvement is measured from the average after this many games, not the entering one.
    improved_after_games: Option<u16> = None,
    /// A bowler with no entering average is measured from their average after this many games.
    improved_newcomer_games: Option<u16> = None,
    improved_min_games: u16 = 0,
    /// Whether the fraction of a pin splits a tie for most improved.
    improved_by_fraction: bool = false,
    /// Whether roll-off games count toward high average and most improved.
    roll_offs: bool = true,
});

/// In the order that one prize each is handed out.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum High {
    #[strum(to_string = "Team scratch series")]
    TeamScratchSeries,
    #[strum(to_string = "Team scratch game")]
    TeamScratchGame,
    #[strum(to_string = "Team handicap series")]
    TeamHandicapSeries,
    #[strum(to_string = "Team handicap game")]
    TeamHandicapGame,
    #[strum(to_string = "Scratch series")]
    ScratchSeries,
    #[strum(to_string = "Scratch game")]
    ScratchGame,
    #[strum(to_string = "Handicap series")]
    HandicapSeries,
    #[strum(to_string = "Handicap game")]
    HandicapGame,
    #[strum(to_string = "High average")]
    Average,
    #[strum(to_string = "Most improved")]
    MostImproved,
}

impl High {
    pub fn is_for_teams(self) -> bool {
        self < Self::ScratchSeries
    }

    /// A scratch league has no handicap highs, a league of one game no series, and singles no team highs.
    pub fn is_kept_under(self, rules: &Rules) -> bool {
        (rules.handicap.is_used() || !self.has_handicap())
            && (rules.games > 1 || !self.is_series())
            && (rules.lineup > 1 || !self.is_for_teams())
    }

    pub fn has_handicap(self) -> bool {
        matches!(self, Self::HandicapGame | Self::HandicapSeries | Self::TeamHandicapGame | Self::TeamHandicapSeries)
    }

    pub fn is_series(self) -> bool {
        matches!(self, Self::ScratchSeries | Self::HandicapSeries | Self::TeamScratchSeries | Self::TeamHandicapSeries)
    }
}

/// An honor of the league's own, for reaching every score it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Award {
    pub name: Name,
    pub game: Option<u16>,
    pub series: Option<u16>,
    pub pins_over_average: Option<u16>,
    /// Only for bowlers whose average that night is at most this.
    pub max_average: Option<u16>,
}

rules_table!(PrizeList {
    /// By the season's final places.
    places: Vec<Prize> = Vec::new(),
    /// Paid for each part of the season.
    part_places: Vec<Prize> = Vec::new(),
    /// A bonus, by how far each team went in the playoffs.
    playoff_places: Vec<Prize> = Vec::new(),
    per_point: Cents = Cents::ZERO,
    net_arrears: bool = false,
    /// Every prize is a whole number of these.
    round_to: Cents = Cents(1),
    split: Split = Split::None,
    /// The bills to fetch from the bank. What they cannot make up is coins.
    bills: Vec<Cents> = [100, 50, 20, 10, 5, 1].map(|whole| Cents(100 * whole)).to_vec(),
    /// Bowlers' highs are paid in each class.
    highs: BTreeMap<High, Vec<Prize>> = BTreeMap::new(),
    /// The fund as it was forecast when the league voted for this list.
    voted_fund: Option<Cents> = None,
    /// Lists to choose from. They pay nothing until one is adopted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proposals: Vec<PrizeProposal> = Vec::new(),
});

/// How a team's prize money is divided among its bowlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Split {
    #[strum(to_string = "left for the team to divide")]
    None,
    #[strum(to_string = "split equally among its bowlers")]
    Equally,
    #[strum(to_string = "split by the weeks each paid for")]
    WeeksPaid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Prize {
    Amount(Cents),
    /// Of the whole prize fund, in hundredths of a percent.
    Share(u16),
}

impl FromStr for Prize {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Some(percent) = text.trim().strip_suffix('%') else { return text.parse().map(Self::Amount) };
        match percent.parse().map(|Cents(hundredths)| u16::try_from(hundredths)) {
            Ok(Ok(hundredths @ ..=10_000)) => Ok(Self::Share(hundredths)),
            _ => refuse!("{} is not a share from 0% to 100%.", words::quoted(text)),
        }
    }
}

impl TryFrom<String> for Prize {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Prize> for String {
    fn from(prize: Prize) -> Self {
        prize.to_string()
    }
}

impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Amount(amount) => amount.fmt(f),
            Self::Share(hundredths) => {
                write!(f, "{}%", Cents(hundredths.into()).to_string().trim_end_matches('0').trim_end_matches('.'))
            }
        }
    }
}
