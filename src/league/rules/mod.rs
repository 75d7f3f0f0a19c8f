//! A league's by-laws, as the rules file and the Rules screen state them.

mod check;
mod fees;
mod presets;
mod prizes;

pub use fees::{Fee, FeeRate, Fees, Fund, OneOffFee, Payer};
pub use presets::Preset;
pub use prizes::{Award, High, HighRules, Prize, PrizeList};

use super::{Class, Pins, Points, Refusal, Week, refuse, words};
use crate::scoring::Scoring;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};
use strum::VariantArray;
use toml::de::{DeTable, DeValue};

/// Declares one table of the rules file: every key is optional, and an unknown one is an error.
macro_rules! rules_table {
    ($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $key:ident: $kind:ty = $default:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$meta])* pub $key: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }
    };
}
use rules_table;

rules_table!(Rules {
    scoring: Scoring = Scoring::TenPin,
    lineup: u8 = 4,
    games: u8 = 3,
    average: AverageRule = AverageRule::default(),
    handicap: HandicapRule = HandicapRule::default(),
    absent: AbsentRule = AbsentRule::default(),
    vacant: VacantRule = VacantRule::default(),
    points: PointsRule = PointsRule::default(),
    unopposed: UnopposedRule = UnopposedRule::default(),
    legal_lineup: LegalLineup = LegalLineup::default(),
    season: SeasonRule = SeasonRule::default(),
    highs: HighRules = HighRules::default(),
    awards: Vec<Award> = Vec::new(),
    fees: Option<Fees> = None,
    prizes: PrizeList = PrizeList::default(),
});

rules_table!(AverageRule {
    entering_games: u16 = 9,
    rolling_games: Option<u16> = None,
    /// How far the night's average may fall below the entering average.
    max_drop: Option<u16> = None,
});

rules_table!(HandicapRule {
    method: HandicapMethod = HandicapMethod::Individual,
    base: u16 = 220,
    #[serde(default)]
    percent: Option<u16> = Some(90),
    /// In place of `percent`, for a share such as 2/3.
    share: Option<Share> = None,
    negative: bool = false,
    max: Option<u16> = None,
});

rules_table!(AbsentRule {
    #[serde(default)]
    less_pins: Option<u16> = Some(10),
    less_percent: Option<u16> = None,
    /// A fixed absent score, whatever the average.
    score: Option<u16> = None,
    by_class: BTreeMap<Class, u16> = BTreeMap::new(),
    handicap: bool = true,
});

rules_table!(VacantRule {
    score: u16 = 120,
    by_class: BTreeMap<Class, u16> = BTreeMap::new(),
});

rules_table!(PointsRule {
    game: Points = Points::whole(1),
    series: Points = Points::whole(1),
    bowler_game: Points = Points::ZERO,
    bowler_series: Points = Points::ZERO,
    empty_spots: EmptySpots = EmptySpots::GameWinner,
    /// Petersen points: one for every so many pins of the team's series.
    per_pins: Option<u16> = None,
});

rules_table!(UnopposedRule {
    method: UnopposedMethod = UnopposedMethod::Earn,
    /// When the opponent forfeits, if that differs from a bye.
    forfeit_method: Option<UnopposedMethod> = None,
    #[serde(default)]
    less_pins: Option<u16> = Some(10),
    less_percent: Option<u16> = None,
});

rules_table!(
    /// A breach is flagged, never blocked.
    LegalLineup {
        fewest_present: Option<u8> = None,
        most_substitutes: Option<u8> = None,
        no_substitutes_in_position_rounds: bool = false,
    }
);

rules_table!(SeasonRule {
    weeks: u16 = 32,
    parts: Vec<u16> = Vec::new(),
    position_rounds: Vec<Week> = Vec::new(),
    fun_weeks: Vec<Week> = Vec::new(),
    tie_breaks: Vec<TieBreak> = vec![TieBreak::TotalPins],
    every: Cadence = Cadence::Week,
    first_lane: u16 = 1,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum HandicapMethod {
    None,
    Individual,
    Team,
    TeamDifference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum EmptySpots {
    GameWinner,
    Unearned,
    Compete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum UnopposedMethod {
    Earn,
    Award,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    #[strum(to_string = "total pins")]
    TotalPins,
    #[strum(to_string = "scratch pins")]
    ScratchPins,
    #[strum(to_string = "head-to-head points")]
    HeadToHead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cadence {
    Week,
    Fortnight,
    Month,
}

/// The part of a difference that is given as handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Share {
    pub parts: u16,
    pub of: u16,
}

impl Share {
    /// Fractions are dropped, toward zero.
    pub fn of_pins(self, pins: Pins) -> Pins {
        (pins * Pins::from(self.parts)).checked_div(self.of.into()).unwrap_or(0)
    }

    pub fn is_exact_for(self, pins: Pins) -> bool {
        (pins * Pins::from(self.parts)).checked_rem(self.of.into()) == Some(0)
    }
}

impl FromStr for Share {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.split_once('/').map(|(parts, of)| (parts.trim().parse(), of.trim().parse())) {
            Some((Ok(parts), Ok(of @ 1..=1000))) if parts <= of => Ok(Self { parts, of }),
            _ => refuse!("{} is not a fraction of at most one, such as 2/3.", words::quoted(text)),
        }
    }
}

impl TryFrom<String> for Share {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Share> for String {
    fn from(share: Share) -> Self {
        format!("{}/{}", share.parts, share.of)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.of == 100 { write!(f, "{}%", self.parts) } else { write!(f, "{}/{}", self.parts, self.of) }
    }
}

/// What comes off an average, for an absent score or an unopposed target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Less {
    Pins(u16),
    Percent(u16),
}

impl Less {
    fn of(pins: Option<u16>, percent: Option<u16>) -> Self {
        percent.map_or(Self::Pins(pins.unwrap_or(10)), Self::Percent)
    }

    /// What is left of `averages`, which is the sum of that many `scores`' averages.
    pub fn taken_from(self, averages: Pins, scores: i32) -> Pins {
        match self {
            Self::Pins(pins) => (averages - Pins::from(pins) * scores).max(0),
            Self::Percent(percent) => averages * (100 - Pins::from(percent)) / 100,
        }
    }
}

impl fmt::Display for Less {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pins(pins) => f.write_str(&words::count(pins, "pin")),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

impl HandicapRule {
    pub fn share(&self) -> Share {
        self.share.unwrap_or(Share { parts: self.percent.unwrap_or(90), of: 100 })
    }

    pub fn is_used(&self) -> bool {
        self.method != HandicapMethod::None
    }
}

impl AbsentRule {
    pub fn less(&self) -> Less {
        Less::of(self.less_pins, self.less_percent)
    }
}

impl UnopposedRule {
    pub fn less(&self) -> Less {
        Less::of(self.less_pins, self.less_percent)
    }
}

impl PointsRule {
    pub fn has_bowler_points(&self) -> bool {
        !(self.bowler_game.is_zero() && self.bowler_series.is_zero())
    }
}

/// A stretch of the season with standings of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub weeks: RangeInclusive<Week>,
    /// `first half`; nothing when the season is all one part.
    pub name: Option<String>,
}

impl SeasonRule {
    pub fn all_parts(&self) -> Vec<Part> {
        let lengths = if self.parts.is_empty() { vec![self.weeks] } else { self.parts.clone() };
        let mut last = Week(0);
        let part = |(index, length): (usize, &u16)| {
            let first = last.next();
            last = Week(last.0.saturating_add(*length));
            let name = match (lengths.len(), ["first", "second", "third", "fourth"].get(index)) {
                (1, _) => None,
                (2, Some(nth)) => Some(format!("{nth} half")),
                (3, Some(nth)) => Some(format!("{nth} third")),
                (4, Some(nth)) => Some(format!("{nth} quarter")),
                _ => Some(format!("part {}", index + 1)),
            };
            Part { weeks: first..=last, name }
        };
        lengths.iter().enumerate().map(part).collect()
    }

    pub fn part_of(&self, week: Week) -> Part {
        let found = self.all_parts().into_iter().take_while(|part| *part.weeks.start() <= week.max(Week::FIRST)).last();
        found.unwrap_or(Part { weeks: Week::FIRST..=Week(self.weeks), name: None })
    }
}

impl Rules {
    /// Every point that one team can win from another in a night, apart from Petersen points.
    pub fn points_a_match(&self) -> Points {
        let (points, games) = (&self.points, i32::from(self.games));
        points.game * games + points.series + (points.bowler_game * games + points.bowler_series) * self.lineup.into()
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).unwrap_or_default()
    }
}

/// Reads a rules file.
impl FromStr for Rules {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let read = DeTable::parse(text).and_then(|mut table| {
            fold_case(table.get_mut());
            Self::deserialize(toml::de::Deserializer::from(table))
        });
        let rules = read.map_err(|error| {
            let line =
                error.span().and_then(|span| text.get(..span.start)).map_or(0, |before| before.matches('\n').count());
            Refusal(format!(
                "Line {}, {}: {}",
                line + 1,
                words::quoted(text.lines().nth(line).unwrap_or_default().trim()),
                error.message()
            ))
        })?;
        rules.checked()
    }
}

/// Keys and choices are read in any letter case. Names and the currency keep theirs.
fn fold_case(table: &mut DeTable<'_>) {
    fn fold_value(value: &mut DeValue<'_>) {
        match value {
            DeValue::String(text) => *text = text.to_lowercase().into(),
            DeValue::Array(items) => items.iter_mut().for_each(|item| fold_value(item.get_mut())),
            DeValue::Table(table) => fold_case(table),
            _ => {}
        }
    }
    for (mut key, mut value) in std::mem::take(table) {
        *key.get_mut() = key.get_ref().to_lowercase().into();
        if !["name", "currency"].contains(&&**key.get_ref()) {
            fold_value(value.get_mut());
        }
        table.insert(key, value);
    }
}
