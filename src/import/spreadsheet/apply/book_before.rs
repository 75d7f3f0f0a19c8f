//! What the book knew before the import, which settles what a row leaves out.

use crate::league::{BowlerId, Game, NextId, Place, Season, TeamId, Week};
use std::collections::BTreeSet;

pub struct BookBefore {
    /// Each team that each bowler has been lined up for, week by week.
    lineups: BTreeSet<(BowlerId, Week, TeamId)>,
    first_new_id: NextId,
    pub latest_week: Week,
    /// Whether a bowler with no team is a team of their own.
    pub is_singles: bool,
}

impl BookBefore {
    pub fn of(season: &Season) -> Self {
        let lined_up = |game: &Game| Some((game.bowler?, season.week_of(game.at.session), game.at.team));
        let names: BTreeSet<String> = season.bowlers.values().map(|bowler| bowler.name.key()).collect();
        let are_teams_bowlers = season.teams.values().all(|team| names.contains(&team.name.key()));
        Self {
            lineups: season.games.values().filter_map(lined_up).collect(),
            first_new_id: season.next_id,
            latest_week: season.latest_week(),
            is_singles: season.rules().lineup == 1 || are_teams_bowlers,
        }
    }

    pub fn had_team(&self, team: TeamId) -> bool {
        team.0 < self.first_new_id.0
    }

    pub fn had_bowler(&self, bowler: BowlerId) -> bool {
        bowler.0 < self.first_new_id.0
    }

    /// The teams that the bowler was lined up for in that week, or with no week in any.
    pub fn teams_of(&self, bowler: BowlerId, week: Option<Week>) -> impl Iterator<Item = TeamId> {
        let (first, last) = week.map_or((Week(0), Week(u16::MAX)), |week| (week, week));
        self.lineups
            .range((bowler, first, TeamId(i64::MIN))..=(bowler, last, TeamId(i64::MAX)))
            .map(|(_, _, team)| *team)
    }

    pub fn had_in_lineup(&self, bowler: BowlerId, week: Option<Week>, team: TeamId) -> bool {
        self.teams_of(bowler, week).any(|other| other == team)
    }
}

/// Every place that a bowler has had on the season's rosters.
pub fn places_of(season: &Season, bowler: BowlerId) -> impl Iterator<Item = Place> {
    season.roster_moves.range((bowler, Week(0))..=(bowler, Week(u16::MAX))).map(|(_, entry)| entry.place)
}
