//! Handicap: the pins added to each game so that unequal bowlers meet evenly.

use crate::league::Pins;
use crate::league::rules::{HandicapMethod, HandicapRule};

/// A share of the difference between two figures, perhaps cut off at zero or at the cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub pins: Pins,
    pub target: Pins,
    pub average: Pins,
    /// What the share came to before any limit.
    pub unlimited: Pins,
}

impl HandicapRule {
    fn toward(&self, target: Pins, average: Pins, may_be_negative: bool) -> Handicap {
        let unlimited = self.share().of_pins(target - average);
        Handicap { pins: if may_be_negative { unlimited } else { unlimited.max(0) }, target, average, unlimited }
    }

    /// Fractions are dropped: 90% of 220 gives a 163 average 51 pins, not 51.3.
    pub fn for_average(&self, average: Pins) -> Option<Handicap> {
        let handicap = self.toward(self.base.into(), average, self.negative);
        let pins = self.max.map_or(handicap.pins, |max| handicap.pins.min(max.into()));
        self.is_used().then_some(Handicap { pins, ..handicap })
    }

    /// As [`Self::for_average`], with no pins in a scratch league.
    pub fn pins_for(&self, average: Pins) -> Pins {
        self.for_average(average).map_or(0, |handicap| handicap.pins)
    }

    /// Under the two team methods, from the sums of the lineups' averages.
    pub fn for_team(&self, bowlers: i32, own: Pins, opponent: Option<Pins>) -> Option<Handicap> {
        match self.method {
            HandicapMethod::Team => Some(self.toward(Pins::from(self.base) * bowlers, own, self.negative)),
            HandicapMethod::TeamDifference => Some(self.toward(opponent?, own, false)),
            HandicapMethod::None | HandicapMethod::Individual => None,
        }
    }
}
