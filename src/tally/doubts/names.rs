//! Bowlers who may be one person.

use crate::league::{BowlerId, Season, SessionId};

/// Pairs of this season's bowlers whose names are so alike that they may be one person.
pub fn near_names(season: &Season) -> Vec<[BowlerId; 2]> {
    let members: Vec<_> = season
        .members
        .keys()
        .filter_map(|bowler| season.bowlers.get(bowler))
        .map(|bowler| (bowler, bowler.name.spelling()))
        .collect();
    let nights_of = |bowler: BowlerId| {
        season
            .games
            .values()
            .filter(move |game| game.bowler == Some(bowler) && game.outcome.pins().is_some())
            .map(|game| game.at.session)
    };
    let mut pairs = Vec::new();
    for (index, (one, spelling)) in members.iter().enumerate() {
        for (other, _) in members[index + 1..].iter().filter(|(_, other)| spelling.is_near(other)) {
            let nights: Vec<SessionId> = nights_of(one.id).collect();
            if (one.number.is_none() || other.number.is_none())
                && !nights_of(other.id).any(|night| nights.contains(&night))
            {
                pairs.push([one.id, other.id]);
            }
        }
    }
    pairs
}
