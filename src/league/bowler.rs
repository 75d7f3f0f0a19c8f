//! A bowler: a person across every league in the book, and their part in one season.

use super::{BowlerId, Class, Name, Pins, SeasonId, TeamId, Week};
use chrono::NaiveDate;

#[derive(Clone, Debug, PartialEq)]
pub struct Bowler {
    pub id: BowlerId,
    pub name: Name,
    /// Set where the one that Lanebook finds in `name` is wrong. Lists are sorted by it.
    pub surname: Option<Name>,
    /// The membership number, which also tells namesakes apart.
    pub number: Option<Name>,
    pub phone: String,
    pub email: String,
    pub address: String,
    pub birth_date: Option<NaiveDate>,
    /// A junior's parent or guardian.
    pub parent: Option<Name>,
}

impl Bowler {
    pub fn new(id: BowlerId, name: Name) -> Self {
        Self {
            id,
            name,
            surname: None,
            number: None,
            phone: String::new(),
            email: String::new(),
            address: String::new(),
            birth_date: None,
            parent: None,
        }
    }
}

/// What a bowler brings to one season.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub season: SeasonId,
    pub bowler: BowlerId,
    pub class: Option<Class>,
    pub entering_average: Option<Pins>,
    pub carried_pins: Pins,
    pub carried_games: i32,
    pub membership: Membership,
}

/// Whether a bowler's association membership is paid for the season, and to whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Membership {
    #[default]
    Unpaid,
    /// Through another league, so that this one has nothing to send.
    PaidElsewhere,
    Paid,
}

impl Member {
    pub fn new(season: SeasonId, bowler: BowlerId) -> Self {
        Self {
            season,
            bowler,
            class: None,
            entering_average: None,
            carried_pins: 0,
            carried_games: 0,
            membership: Membership::Unpaid,
        }
    }
}

/// Where a bowler belongs, from one week until their next move.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterMove {
    pub season: SeasonId,
    pub bowler: BowlerId,
    pub from: Week,
    pub place: Place,
    /// Lowest first on the roster.
    pub order: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Team(TeamId),
    Substitutes,
    Retired,
}

impl Place {
    pub fn team(self) -> Option<TeamId> {
        if let Self::Team(team) = self { Some(team) } else { None }
    }
}
