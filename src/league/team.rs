//! A team in one season.

use super::{BowlerId, Name, SeasonId, TeamId, TeamNumber, Week};

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    pub id: TeamId,
    pub season: SeasonId,
    pub number: TeamNumber,
    pub name: Name,
    pub captain: Option<BowlerId>,
    pub division: Option<Name>,
    pub first_week: Week,
    /// Set when the team drops out.
    pub last_week: Option<Week>,
}

impl Team {
    /// `#3 Pin Pals`
    pub fn numbered_name(&self) -> String {
        format!("#{} {}", self.number, self.name)
    }

    pub fn bowls_in(&self, week: Week) -> bool {
        self.first_week <= week && self.last_week.is_none_or(|last| week <= last)
    }
}
