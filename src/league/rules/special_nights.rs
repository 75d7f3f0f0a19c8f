//! A week that is bowled its own way: no-tap, Baker, or a sweeper.

use super::Rules;
use crate::league::{BowlingKind, Refusal, Week, words};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialNight {
    pub week: Week,
    /// The league's own, if not given.
    pub scoring: Option<NightScoring>,
    #[serde(default = "is_for_points")]
    pub points: bool,
    /// Whether its games count in averages, highs and honors.
    #[serde(default)]
    pub averages: bool,
}

fn is_for_points() -> bool {
    true
}

impl SpecialNight {
    pub fn in_week(week: Week) -> Self {
        Self { week, scoring: None, points: true, averages: false }
    }

    pub fn is_baker(&self) -> bool {
        self.scoring == Some(NightScoring::Baker)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum NightScoring {
    /// The bowlers take frames in turn, so a team has one score a game.
    Baker,
    Kind(BowlingKind),
}

impl NightScoring {
    /// What a league of that kind can choose from, each with its name. Nothing stands for its usual way.
    pub fn offered(usual: BowlingKind) -> Vec<(Option<Self>, String)> {
        let others = BowlingKind::VARIANTS.iter().filter(|kind| **kind != usual && kind.has_the_pins_of(usual));
        let mut offered = vec![(None, "as usual".to_owned()), (Some(Self::Baker), "Baker style".to_owned())];
        offered.extend(others.map(|kind| (Some(Self::Kind(*kind)), kind.to_string())));
        offered
    }
}

impl BowlingKind {
    /// No-tap is another way to score ten-pin, but duckpin is another game.
    pub fn has_the_pins_of(self, other: Self) -> bool {
        self == other || (self.is_ten_pin() && other.is_ten_pin())
    }
}

impl TryFrom<String> for NightScoring {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        if text == "baker" {
            return Ok(Self::Baker);
        }
        text.parse().map(Self::Kind).map_err(|_: Refusal| {
            let kinds = words::list(BowlingKind::VARIANTS);
            Refusal::new(format!(
                "{} is not a way to score a night; the ways are baker, {kinds}.",
                words::quoted(&text)
            ))
        })
    }
}

impl From<NightScoring> for String {
    fn from(scoring: NightScoring) -> Self {
        match scoring {
            NightScoring::Baker => "baker".to_owned(),
            NightScoring::Kind(kind) => kind.into(),
        }
    }
}

impl Rules {
    pub fn special_night(&self, week: Week) -> Option<&SpecialNight> {
        self.special_nights.iter().find(|night| night.week == week)
    }

    /// How that week's league night is scored.
    pub fn scoring_in(&self, week: Week) -> BowlingKind {
        match self.special_night(week).and_then(|night| night.scoring) {
            Some(NightScoring::Kind(kind)) => kind,
            Some(NightScoring::Baker) | None => self.scoring,
        }
    }
}
