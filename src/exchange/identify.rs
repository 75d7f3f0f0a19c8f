//! Deciding who a row is about: someone in the book, or someone new.

use super::lines::Line;
use crate::league::*;
use std::collections::HashMap;

pub struct Directory {
    by_name: HashMap<String, Vec<BowlerId>>,
    by_id: HashMap<String, BowlerId>,
    teams: HashMap<String, TeamId>,
}

impl Directory {
    pub fn of(season: &Season) -> Self {
        let mut by_name: HashMap<String, Vec<BowlerId>> = HashMap::new();
        for bowler in season.bowlers.values() {
            by_name.entry(bowler.name.key()).or_default().push(bowler.id);
        }
        Self {
            by_name,
            by_id: season
                .bowlers
                .values()
                .filter_map(|bowler| Some((bowler.number.as_ref()?.key(), bowler.id)))
                .collect(),
            teams: season.teams.values().map(|team| (team.name.key(), team.id)).collect(),
        }
    }

    pub fn team(&mut self, draft: &mut Draft<'_>, name: &Name) -> Result<TeamId, Refusal> {
        if let Some(team) = self.teams.get(&name.key()) {
            return Ok(*team);
        }
        let team = draft.new_team(name.clone(), Week::FIRST)?;
        self.teams.insert(name.key(), team);
        Ok(team)
    }

    pub fn bowler(
        &mut self,
        draft: &mut Draft<'_>,
        line: &Line,
        name: &Name,
        team: Option<TeamId>,
    ) -> Result<BowlerId, Refusal> {
        let namesakes = self.by_name.entry(name.key()).or_default();
        let Some(id) = &line.bowler_id else {
            let is_on_the_team = |bowler: &BowlerId| {
                draft
                    .roster_moves
                    .range((*bowler, Week(0))..=(*bowler, Week(u16::MAX)))
                    .any(|(_, entry)| team.is_some() && entry.place.team() == team)
            };
            let tests: [&dyn Fn(&BowlerId) -> bool; 3] =
                [&|_| true, &|bowler| draft.members.contains_key(bowler), &is_on_the_team];
            let only = tests.iter().find_map(|test| {
                <[BowlerId; 1]>::try_from(namesakes.iter().copied().filter(test).collect::<Vec<_>>()).ok()
            });
            return match only {
                Some([bowler]) => Ok(bowler),
                None if namesakes.is_empty() => {
                    namesakes.push(draft.new_bowler(name.clone()));
                    Ok(namesakes[0])
                }
                None => refuse!(
                    "There are {} bowlers called {name}. Add a Bowler ID column to tell them apart.",
                    namesakes.len()
                ),
            };
        };
        if let Some(bowler) = self.by_id.get(&id.key()) {
            let known = draft
                .bowlers
                .get(bowler)
                .map(|bowler| &bowler.name)
                .filter(|known| !known.spelling().is_near(&name.spelling()));
            return known.map_or(Ok(*bowler), |known| {
                Err(Refusal::new(format!("The Bowler ID {id} belongs to {known}, not {name}.")))
            });
        }
        // An export marks namesakes who have no membership number as #17, which is not kept.
        let exported_as = id.strip_prefix('#').and_then(|id| id.parse().ok()).map(BowlerId);
        let unclaimed =
            || namesakes.iter().copied().filter(|bowler| !self.by_id.values().any(|claimed| claimed == bowler));
        let known = unclaimed().find(|bowler| Some(*bowler) == exported_as).or_else(|| unclaimed().next());
        let bowler = known.unwrap_or_else(|| draft.new_bowler(name.clone()));
        namesakes.extend(known.is_none().then_some(bowler));
        if let Some(person) = draft.bowlers.get(&bowler).filter(|_| exported_as.is_none()) {
            draft.put(Bowler { number: Some(id.clone()), ..person.clone() });
        }
        self.by_id.insert(id.key(), bowler);
        Ok(bowler)
    }
}
