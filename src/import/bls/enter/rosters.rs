//! Who is on which team. A sheet speaks for the weeks since the one before it, and the newest for those to come.

use super::{Matched, PlaceInSeason};
use crate::league::{BowlerId, Draft, Place, Refusal, RosterMove, Season, Team, TeamId, Week};
use std::collections::BTreeMap;

/// Substitutes are in no order.
const SUBSTITUTE: (Place, u16) = (Place::Substitutes, 0);

pub(super) fn enter(draft: &mut Draft<'_>, matched: &Matched<'_>, at: PlaceInSeason) -> Result<(), Refusal> {
    let sheet = matched.sheet;
    if sheet.bowlers.iter().all(|line| line.team.is_none()) && !draft.roster_moves.is_empty() {
        return Ok(());
    }
    let mut printed: BTreeMap<BowlerId, (Place, u16)> = BTreeMap::new();
    let mut with_captains = BTreeMap::new();
    for (index, (line, bowler)) in sheet.bowlers.iter().zip(&matched.bowlers).enumerate() {
        let Some(bowler) = *bowler else { continue };
        let team = line.team.and_then(|number| matched.teams.get(&number));
        let order = sheet.bowlers[..=index].iter().filter(|other| other.team == line.team).count();
        let on_its_team = |team: &TeamId| (Place::Team(*team), order.try_into().unwrap_or(u16::MAX));
        printed.insert(bowler, team.map_or(SUBSTITUTE, on_its_team));
        let led =
            team.map(|team| &draft.teams[team]).filter(|it| line.is_captain && (at.is_newest || it.captain.is_none()));
        with_captains.extend(led.map(|team| (team.id, Team { captain: Some(bowler), ..team.clone() })));
    }
    let week = sheet.week.max(Week::FIRST);
    for bowler in draft.members.keys().copied().collect::<Vec<_>>() {
        // Someone who is missing may be on a line that was not read.
        if sheet.is_whole() || printed.contains_key(&bowler) {
            let moves = moves_of(draft, bowler, printed.get(&bowler).copied(), week, at);
            if !draft.moves_of(bowler).eq(&moves) {
                draft.set_roster_moves(bowler, moves)?;
            }
        }
    }
    draft.set_teams(with_captains.into_values().collect())
}

fn moves_of(
    season: &Season,
    bowler: BowlerId,
    printed: Option<(Place, u16)>,
    week: Week,
    at: PlaceInSeason,
) -> Vec<RosterMove> {
    let known: Vec<&RosterMove> = season.moves_of(bowler).collect();
    let in_force = |week: Week| known.iter().rfind(|entry| entry.from <= week).map(|it| (it.place, it.order));
    // Whoever has left the rosters may still fill in, and their average stays on the sheet.
    let off_the_teams = |known: (Place, u16)| if known.0.team().is_some() { SUBSTITUTE } else { known };
    let was_known_by = if at.is_newest { week } else { at.first_unknown.previous() };
    let now = printed.or_else(|| in_force(was_known_by).map(off_the_teams));
    let afterward = if at.is_newest { None } else { in_force(week.next()).or(now.and(Some(SUBSTITUTE))) };

    let mut places: BTreeMap<Week, (Place, u16)> = known.iter().map(|it| (it.from, (it.place, it.order))).collect();
    places.retain(|from, _| *from < at.first_unknown || *from > week);
    places.extend(now.map(|now| (at.first_unknown, now)));
    places.extend(afterward.map(|afterward| (week.next(), afterward)));

    let mut moves: Vec<RosterMove> = Vec::new();
    for (from, (place, order)) in places {
        match moves.last_mut() {
            // No move at all; but the later sheet has the roster's order.
            Some(last) if last.place == place => last.order = order,
            _ => moves.push(RosterMove { season: season.id(), bowler, from, place, order }),
        }
    }
    moves
}
