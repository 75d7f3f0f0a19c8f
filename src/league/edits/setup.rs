//! Beginning a season, and changing its name.

use super::Edited;
use crate::league::{
    Bowler, BowlerId, Change, Details, Draft, Edit, Fact, League, Name, NextId, Refusal, Rules, Season, Setup,
    SheetStyle, Undoable,
};
use std::collections::BTreeMap;

impl Season {
    /// A season with no teams yet, in `known` league or else a new one called `league_name`.
    pub fn begin(
        known: Option<League>,
        league_name: Name,
        name: Name,
        rules: Rules,
        bowlers: BTreeMap<BowlerId, Bowler>,
        first_id: NextId,
    ) -> Result<(Self, Change), Refusal> {
        let mut next_id = first_id;
        let league = known.clone().unwrap_or_else(|| League { id: next_id.take(), name: league_name });
        let setup = Setup {
            id: next_id.take(),
            league: league.id,
            name,
            rules: rules.checked()?,
            sheet: SheetStyle::default(),
            details: Details::default(),
        };
        let new_league = known.is_none().then(|| Fact::League(league.clone()));
        let change = Change {
            season: setup.id,
            sentence: format!("Started {}, {}", league.name, setup.name),
            edits: new_league
                .into_iter()
                .chain([setup.clone().into()])
                .map(|fact| Edit { before: None, after: Some(fact) })
                .collect(),
            new_ids: first_id.0..next_id.0,
            undoable: Undoable::Yes,
        };
        Ok((Self { bowlers, ..Self::empty(league, setup, next_id) }, change))
    }
}

impl Draft<'_> {
    pub fn rename(&mut self, league: Name, season: Name) -> Edited {
        let sentence = format!("Renamed to {league}, {season}");
        self.put(Fact::League(League { id: self.league.id, name: league }));
        self.put(Setup { name: season, ..self.setup.clone() });
        Ok(sentence)
    }
}
