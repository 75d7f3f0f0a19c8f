//! One game in one lineup spot, and who bowled it.

use super::{BowlerId, Outcome, SessionId, TeamId, Timing};
use strum::{EnumString, IntoStaticStr};

/// A count of pins: a score, a total, an average or a handicap.
pub type Pins = i32;

/// A place in the lineup, from 1. Pacers stand outside the lineup, from 101.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(pub u8);

impl Spot {
    /// On a Baker night, the team's own score.
    pub const TEAM: Self = Self(100);
    pub const FIRST_PACER: Self = Self(101);

    pub fn is_in_lineup(self) -> bool {
        self < Self::TEAM
    }

    pub fn is_pacer(self) -> bool {
        self >= Self::FIRST_PACER
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameAt {
    pub session: SessionId,
    pub team: TeamId,
    pub spot: Spot,
    /// Game 1, 2 or 3 of the night.
    pub number: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub at: GameAt,
    /// Nobody, in a vacant spot.
    pub bowler: Option<BowlerId>,
    pub role: Role,
    pub outcome: Outcome,
    /// False for a game that counts for the team alone, and for a pacer's unless it is an extra game for the average.
    pub in_average: bool,
    /// Where this bowler did not bowl with the team. `OnTheNight` leaves it to the team's own timing.
    pub timing: Timing,
    /// The pins that the secretary has said are right. It lapses if the score changes.
    pub confirmed: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Regular,
    Substitute,
    Pacer,
}

impl Role {
    pub fn is_usually_in_average(self) -> bool {
        self != Self::Pacer
    }
}

impl Game {
    pub fn blank(at: GameAt, bowler: Option<BowlerId>, role: Role) -> Self {
        Self {
            at,
            bowler,
            role,
            outcome: Outcome::Blank,
            in_average: role.is_usually_in_average(),
            timing: Timing::OnTheNight,
            confirmed: None,
        }
    }

    pub fn is_confirmed(&self) -> bool {
        self.confirmed.is_some_and(|pins| self.outcome.pins() == Some(pins.into()))
    }

    pub fn with_confirmation(self, is_confirmed: bool) -> Self {
        let pins = if is_confirmed { self.outcome.pins() } else { None };
        Self { confirmed: pins.and_then(|pins| pins.try_into().ok()), ..self }
    }

    /// The pins that go into the bowler's average and high scores.
    pub fn counted_pins(&self) -> Option<Pins> {
        if self.in_average { self.outcome.pins() } else { None }
    }
}
