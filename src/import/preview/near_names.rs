//! New names that are so like others in the book that they may be slips.

use crate::league::{Name, Season, SessionId, Spelling, TeamId};
use std::collections::{BTreeMap, BTreeSet};

pub fn may_be_one_person(one: &str, other: &str) -> String {
    format!("{one} is very like {other}; they may be one person.")
}

pub fn of_bowlers(before: &Season, after: &Season) -> Vec<String> {
    let names = after.bowlers.values().map(|bowler| (bowler.id, &bowler.name));
    let pairs = near_pairs(names, |bowler| !before.bowlers.contains_key(&bowler)).into_iter();
    pairs.map(|(new, other)| may_be_one_person(after.bowler_name(new), after.bowler_name(other))).collect()
}

/// Team A and Team B are a letter apart too, so the scores must bear it out: the two never bowl on one night.
pub fn of_teams(before: &Season, after: &Season) -> Vec<String> {
    let names = after.teams.values().map(|team| (team.id, &team.name));
    let pairs = near_pairs(names, |team| !before.teams.contains_key(&team));
    if pairs.is_empty() {
        return Vec::new();
    }
    let mut nights: BTreeMap<TeamId, BTreeSet<SessionId>> = BTreeMap::new();
    for game in after.games.values().filter(|game| game.outcome.is_in()) {
        nights.entry(game.at.team).or_default().insert(game.at.session);
    }
    let take_turns = |(new, other): &(TeamId, TeamId)| {
        nights.get(new).zip(nights.get(other)).is_some_and(|(new, other)| new.is_disjoint(other))
    };
    pairs
        .into_iter()
        .filter(take_turns)
        .map(|(new, other)| (after.team_name(new), after.team_name(other)))
        .map(|(new, other)| format!("{new} is very like {other}; they may be one team."))
        .collect()
}

/// Each new one, with each earlier one whose name is near to its own.
pub fn near_pairs<'a, Id: Copy>(
    names: impl Iterator<Item = (Id, &'a Name)>,
    is_new: impl Fn(Id) -> bool,
) -> Vec<(Id, Id)> {
    let names: Vec<(Id, &Name)> = names.collect();
    let spellings: Vec<Spelling> = names.iter().map(|(_, name)| name.spelling()).collect();
    let pairs = Spelling::near_pairs(&spellings).into_iter().map(|[earlier, later]| (names[later], names[earlier]));
    let pairs = pairs.filter(|((new, name), (_, other_name))| is_new(*new) && name != other_name);
    pairs.map(|((new, _), (other, _))| (new, other)).collect()
}
