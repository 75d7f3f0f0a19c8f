//! A champion that the secretary has named, since no standings sheet shows a playoff.

use super::{ChampionId, LeagueId, Name, SeasonId};

/// It belongs to the league, so every season has them all.
#[derive(Clone, Debug, PartialEq)]
pub struct StatedChampion {
    pub id: ChampionId,
    pub league: LeagueId,
    /// Nothing for a year that the book did not have.
    pub season: Option<SeasonId>,
    pub season_name: Name,
    pub team: Name,
    /// Where there are none, they are the team's roster, if the book has that.
    pub bowlers: Vec<Name>,
}

impl StatedChampion {
    pub fn is_of(&self, season: Option<SeasonId>, name: &Name) -> bool {
        match self.season.zip(season) {
            Some((own, other)) if own == other => true,
            _ => self.season_name.is_same_season(name),
        }
    }
}
