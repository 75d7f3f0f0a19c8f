//! Naming a past champion.

use super::Edited;
use crate::league::{Draft, Name, SeasonId, StatedChampion, limits, refuse};

impl Draft<'_> {
    /// It replaces whoever was named for that season. `season` is its id, if the book has it.
    pub fn state_champion(
        &mut self,
        season: Option<SeasonId>,
        season_name: Name,
        team: Name,
        bowlers: Vec<Name>,
    ) -> Edited {
        if season.is_none() && season_name.first_year().is_none() {
            refuse!("The book has no season called {season_name}. For another year, give it in full, such as 1998–99.");
        }
        if bowlers.len() > limits::CHAMPION_BOWLERS {
            refuse!("That is {} bowlers; the most is {}.", bowlers.len(), limits::CHAMPION_BOWLERS);
        }
        let known = self.stated_champions.values().find(|it| it.is_of(season, &season_name)).map(|it| it.id);
        let id = known.unwrap_or_else(|| self.new_id());
        let sentence = format!("Champion of {season_name}: {team}");
        self.put(StatedChampion { id, league: self.league.id, season, season_name, team, bowlers });
        Ok(sentence)
    }

    pub fn take_back_champion(&mut self, season: Option<SeasonId>, season_name: &Name) -> Edited {
        let Some(stated) = self.stated_champions.values().find(|it| it.is_of(season, season_name)).cloned() else {
            refuse!("No champion has been named for {season_name}.");
        };
        let sentence = format!("{} is no longer named as champion of {season_name}", stated.team);
        self.remove(stated);
        Ok(sentence)
    }
}
