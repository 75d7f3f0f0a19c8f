//! Finding the bowler that a row names, among namesakes too, or adding a new one.

use super::book_before::{BookBefore, places_of};
use crate::import::spreadsheet::row::SpreadsheetRow;
use crate::league::{Bowler, BowlerId, Draft, Name, Refusal, Season, TeamId, Week, refuse};
use std::collections::HashMap;

pub struct BowlerDirectory<'a> {
    before: &'a BookBefore,
    by_name: HashMap<String, Vec<BowlerId>>,
    by_id: HashMap<String, BowlerId>,
}

impl<'a> BowlerDirectory<'a> {
    pub fn of(season: &Season, before: &'a BookBefore) -> Self {
        let mut by_name: HashMap<String, Vec<BowlerId>> = HashMap::new();
        for bowler in season.bowlers.values() {
            by_name.entry(bowler.name.key()).or_default().push(bowler.id);
        }
        let by_id = season.bowlers.values().filter_map(|bowler| Some((bowler.number.as_ref()?.key(), bowler.id)));
        Self { before, by_name, by_id: by_id.collect() }
    }

    pub fn add_former_name(&mut self, name: &Name, bowler: BowlerId) {
        self.by_name.entry(name.key()).or_default().push(bowler);
    }

    pub fn called(&self, name: &Name) -> &[BowlerId] {
        self.by_name.get(&name.key()).map_or(&[], Vec::as_slice)
    }

    pub fn find_or_add(
        &mut self,
        draft: &mut Draft<'_>,
        row: &SpreadsheetRow,
        name: &Name,
        team: Option<TeamId>,
        week: Option<Week>,
    ) -> Result<BowlerId, Refusal> {
        if let Some(id) = &row.bowler.id {
            return self.with_id(draft, name, id);
        }
        let namesakes = self.by_name.entry(name.key()).or_default();
        if namesakes.is_empty() {
            namesakes.push(draft.new_bowler(name.clone()));
        }
        let is_in_the_lineup =
            |bowler: BowlerId| team.is_some_and(|team| self.before.had_in_lineup(bowler, week, team));
        let is_on_the_team = |bowler: BowlerId| places_of(draft, bowler).any(|it| team.is_some() && it.team() == team);
        let is_in_the_season = |bowler: BowlerId| draft.members.contains_key(&bowler);
        let mut likely = namesakes.clone();
        let tests: [&dyn Fn(BowlerId) -> bool; 2] =
            [&is_in_the_season, &|it| is_in_the_lineup(it) || is_on_the_team(it)];
        for test in tests {
            if likely.len() > 1 && likely.iter().any(|bowler| test(*bowler)) {
                likely.retain(|bowler| test(*bowler));
            }
        }
        match likely[..] {
            [bowler] => Ok(bowler),
            _ => refuse!(
                "There are {} bowlers called {name}. Add a Bowler ID column to tell them apart.",
                namesakes.len()
            ),
        }
    }

    fn with_id(&mut self, draft: &mut Draft<'_>, name: &Name, id: &Name) -> Result<BowlerId, Refusal> {
        if let Some(known) = self.by_id.get(&id.key()).and_then(|bowler| draft.bowlers.get(bowler)) {
            if !self.called(name).contains(&known.id)
                && known.name != *name
                && !known.name.spelling().is_near(&name.spelling())
            {
                refuse!("The Bowler ID {id} belongs to {}, not {name}.", known.name);
            }
            return Ok(known.id);
        }
        // An export marks namesakes who have no membership number as #17, which is not kept.
        let exported_as = id.strip_prefix('#').and_then(|id| id.parse().ok()).map(BowlerId);
        let namesakes = self.by_name.entry(name.key()).or_default();
        let unclaimed = || namesakes.iter().copied().filter(|bowler| !self.by_id.values().any(|it| it == bowler));
        let known = unclaimed().find(|bowler| Some(*bowler) == exported_as).or_else(|| unclaimed().next());
        let bowler = known.unwrap_or_else(|| draft.new_bowler(name.clone()));
        namesakes.extend(known.is_none().then_some(bowler));
        if exported_as.is_none()
            && let Some(person) = draft.bowlers.get(&bowler)
        {
            draft.update_bowler(Bowler { number: Some(id.clone()), ..person.clone() }, draft.member(bowler))?;
        }
        self.by_id.insert(id.key(), bowler);
        Ok(bowler)
    }
}
