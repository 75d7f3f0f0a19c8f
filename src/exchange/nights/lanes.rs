//! Seating the teams of one night on the lanes that the sheet gives them.

use crate::exchange::apply::{Findings, Placed};
use crate::league::*;
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn seat_teams(
    draft: &mut Draft<'_>,
    session: SessionId,
    teams: &BTreeMap<TeamId, Vec<&Placed<'_>>>,
    findings: &mut Findings,
) {
    let mut moved_to: BTreeSet<Lane> = BTreeSet::new();
    let mut seated: BTreeMap<Lane, TeamId> = BTreeMap::new();
    for (team, lines) in teams {
        let planned = draft.sides.get(&(session, *team)).and_then(|side| side.lane);
        let given = lines.iter().find_map(|placed| placed.line.lane);
        let lane = given.or(planned);
        if let Some((other, lane)) =
            lines.iter().find(|placed| placed.line.lane.is_some() && placed.line.lane != lane).zip(lane)
        {
            findings.bad_rows.push(
                other.line.bad(format!("{} is on lane {lane} in an earlier row of this week.", draft.team_name(*team))),
            );
        }
        if let Some((lane, other)) = lane.and_then(|lane| Some((lane, seated.insert(lane, *team)?))) {
            findings.bad_rows.push(lines[0].line.bad(format!(
                "{} also has lane {lane} this week. Opponents take the odd and the even lane of a pair.",
                draft.team_name(other)
            )));
        }
        moved_to.extend(lane.filter(|_| lane != planned).map(Lane::pair));
        let forfeit = Forfeit(lines.iter().fold(0, |games, placed| games | placed.line.forfeit));
        let timing = lines.iter().find_map(|placed| placed.line.timing).unwrap_or(Timing::OnTheNight);
        draft.put(Side { session, team: *team, lane, timing, forfeit });
    }
    // Where the sheet departs from the schedule, teams that were only planned there make way.
    let in_the_way =
        |side: &&Side| !teams.contains_key(&side.team) && side.lane.is_some_and(|lane| moved_to.contains(&lane.pair()));
    for side in draft.sides_of(session).filter(in_the_way).cloned().collect::<Vec<_>>() {
        match side.lane.and_then(|lane| teams.get(seated.get(&lane)?)) {
            _ if !draft.has_begun(&side) && draft.games_of(session, side.team).next().is_none() => {
                draft.unschedule(side)
            }
            Some(lines) => findings.bad_rows.push(
                lines[0].line.bad(format!("The book has {} on that lane this week.", draft.team_name(side.team))),
            ),
            None => {}
        }
    }
}
