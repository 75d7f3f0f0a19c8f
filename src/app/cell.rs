//! The cells of the grids, and the order in which typing runs through scores.

use crate::league::{GameAt, SessionId, Spot, TeamId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum Order {
    #[default]
    #[strum(to_string = "bowler by bowler")]
    Along,
    #[strum(to_string = "game by game")]
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreRow {
    Spot(Spot),
    /// The team's total as the recap sheet has it.
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreCell {
    pub session: SessionId,
    pub team: TeamId,
    pub row: ScoreRow,
    pub game: u8,
}

impl ScoreCell {
    pub fn game_at(self) -> Option<GameAt> {
        let ScoreRow::Spot(spot) = self.row else { return None };
        Some(GameAt { session: self.session, team: self.team, spot, number: self.game })
    }
}

impl From<GameAt> for ScoreCell {
    fn from(at: GameAt) -> Self {
        Self { session: at.session, team: at.team, row: ScoreRow::Spot(at.spot), game: at.number }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
pub enum RosterColumn {
    #[default]
    Name,
    Team,
    Class,
    #[strum(to_string = "Entering avg.")]
    Average,
    #[strum(to_string = "Membership no.")]
    Number,
    Paid,
    Phone,
    #[strum(to_string = "E-mail")]
    Email,
    Address,
    #[strum(to_string = "Birth date")]
    BirthDate,
    Parent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RosterCell {
    pub row: usize,
    pub column: RosterColumn,
}
