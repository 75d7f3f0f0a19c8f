//! Bowlers who may be one person.

use crate::league::{Bowler, BowlerId, Season, SessionId, Spelling};
use std::collections::{BTreeMap, BTreeSet};

/// Pairs of this season's bowlers whose names are so alike that they may be one person.
pub fn near_names(season: &Season) -> Vec<[BowlerId; 2]> {
    let members: Vec<&Bowler> = season.members.keys().filter_map(|bowler| season.bowlers.get(bowler)).collect();
    let spellings: Vec<Spelling> = members.iter().map(|bowler| bowler.name.spelling()).collect();
    let near = Spelling::near_pairs(&spellings);
    if near.is_empty() {
        return Vec::new();
    }
    let mut nights: BTreeMap<BowlerId, BTreeSet<SessionId>> = BTreeMap::new();
    for game in season.games.values().filter(|game| game.outcome.pins().is_some()) {
        if let Some(bowler) = game.bowler {
            nights.entry(bowler).or_default().insert(game.at.session);
        }
    }
    let may_be_one = |[one, other]: &[&Bowler; 2]| {
        let bowled_together = nights.get(&one.id).zip(nights.get(&other.id)).is_some_and(|(a, b)| !a.is_disjoint(b));
        (one.number.is_none() || other.number.is_none()) && !bowled_together
    };
    let pairs = near.into_iter().map(|pair| pair.map(|place| members[place]));
    pairs.filter(may_be_one).map(|pair| pair.map(|bowler| bowler.id)).collect()
}
