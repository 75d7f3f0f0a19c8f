//! The kind of bowling that a league bowls.

use super::{Pins, Refusal, refuse, words};
use crate::scoring::Scoring;
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// Only ten-pin, in any of its ways of scoring, can be entered ball by ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum BowlingKind {
    TenPin(Scoring),
    FivePin,
    Candlepin,
    Duckpin,
}

impl BowlingKind {
    /// Every score that a game can have, and so every average.
    pub fn scores(self) -> RangeInclusive<u16> {
        0..=if self == Self::FivePin { 450 } else { 300 }
    }

    pub fn perfect_game(self) -> Pins {
        (*self.scores().end()).into()
    }

    pub fn check_average(self, average: Pins) -> Result<(), Refusal> {
        if !(0..=self.perfect_game()).contains(&average) {
            refuse!("An average is from 0 to {}, not {average}.", self.perfect_game());
        }
        Ok(())
    }

    /// How far a game must be from an average to look like a slip of the finger: about three and a
    /// half times the spread of a league bowler's games.
    pub fn far_from_average(self) -> Pins {
        match self {
            Self::TenPin(_) => 90,
            Self::FivePin => 150,
            Self::Candlepin => 50,
            Self::Duckpin => 65,
        }
    }

    /// A starting point for a new league's handicap base.
    pub fn usual_base(self) -> u16 {
        match self {
            Self::TenPin(Scoring::NoTap9 | Scoring::NoTap8) | Self::FivePin => 250,
            Self::TenPin(_) => 220,
            Self::Candlepin => 120,
            Self::Duckpin => 150,
        }
    }

    /// A starting point for a new league's vacancy score.
    pub fn usual_vacancy(self) -> u16 {
        match self {
            Self::TenPin(_) => 120,
            Self::FivePin => 140,
            Self::Candlepin => 75,
            Self::Duckpin => 90,
        }
    }

    pub fn is_ten_pin(self) -> bool {
        matches!(self, Self::TenPin(_))
    }

    /// How its balls are scored, if Lanebook takes its games ball by ball.
    pub fn ball_scoring(self) -> Option<Scoring> {
        if let Self::TenPin(scoring) = self { Some(scoring) } else { None }
    }

    /// As rules files, the book and JSON write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::TenPin(scoring) => scoring.into(),
            Self::FivePin => "five-pin",
            Self::Candlepin => "candlepin",
            Self::Duckpin => "duckpin",
        }
    }
}

impl strum::VariantArray for BowlingKind {
    const VARIANTS: &[Self] = &[
        Self::TenPin(Scoring::TenPin),
        Self::TenPin(Scoring::NoTap9),
        Self::TenPin(Scoring::NoTap8),
        Self::TenPin(Scoring::CurrentFrame),
        Self::FivePin,
        Self::Candlepin,
        Self::Duckpin,
    ];
}

impl Default for BowlingKind {
    fn default() -> Self {
        Self::TenPin(Scoring::TenPin)
    }
}

impl From<Scoring> for BowlingKind {
    fn from(scoring: Scoring) -> Self {
        Self::TenPin(scoring)
    }
}

impl FromStr for BowlingKind {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let all = <Self as strum::VariantArray>::VARIANTS;
        let unknown =
            || format!("{} is not a kind of bowling; the kinds are {}.", words::quoted(text), words::list(all));
        all.iter().copied().find(|kind| kind.name() == text).ok_or_else(|| Refusal::new(unknown()))
    }
}

impl TryFrom<String> for BowlingKind {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<BowlingKind> for String {
    fn from(kind: BowlingKind) -> Self {
        kind.name().to_owned()
    }
}

impl fmt::Display for BowlingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
