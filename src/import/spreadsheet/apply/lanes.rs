//! Seating the teams of one night, by the lanes, pairs or opponents that the sheet gives them.

use super::KnownRow;
use super::seating::{LaneRequest, LaneRequests, Seating};
use crate::import::spreadsheet::findings::BadRow;
use crate::import::spreadsheet::row::{LaneGiven, Opponent};
use crate::league::rules::Opponents;
use crate::league::{Draft, GameLane, Lane, Season, SessionId, Side, TeamId, Timing};
use std::collections::{BTreeMap, BTreeSet};

pub fn apply(draft: &mut Draft<'_>, session: SessionId, rows: &[&KnownRow<'_>]) -> Result<(), BadRow> {
    for (game, requests) in requests_by_game(draft, rows)? {
        let lanes = Seating::of(draft, session, game, &requests)?;
        let recorded = if game == 1 {
            make_way(draft, session, &lanes, &requests)?;
            let side = |(team, lane): (&TeamId, &Option<Lane>)| {
                let known = draft.sides.get(&(session, *team)).cloned();
                Side { lane: *lane, ..known.unwrap_or(Side::new(session, *team, None)) }
            };
            draft.set_sides(lanes.iter().map(side).collect())
        } else {
            let moved =
                |(team, lane): (&TeamId, &Option<Lane>)| Some(GameLane { session, team: *team, game, lane: (*lane)? });
            let is_said =
                |(team, _): &(&TeamId, &Option<Lane>)| requests.of(**team).is_none_or(|request| !request.is_empty());
            draft.set_game_lanes(lanes.iter().filter(is_said).filter_map(moved).collect())
        };
        recorded.map_err(|refusal| rows[0].place.bad(refusal))?;
    }
    Ok(())
}

/// Game 1 stands for the whole night, unless the league has a new opponent each game.
fn requests_by_game<'a>(season: &Season, rows: &[&'a KnownRow<'a>]) -> Result<BTreeMap<u8, LaneRequests<'a>>, BadRow> {
    let is_each_game = season.rules().season.opponents == Opponents::EachGame;
    let mut by_game: BTreeMap<u8, LaneRequests<'_>> = BTreeMap::new();
    let mut games_so_far: BTreeMap<_, u8> = BTreeMap::new();
    for row in rows {
        let Some(team) = row.team else { continue };
        let mut request = LaneRequest {
            row,
            team,
            lane: row.night.lane,
            opponent: row.opponent,
            has_a_bye: matches!(row.night.opponent, Some(Opponent::Bye)),
            match_name: row.night.match_name.as_ref(),
        };
        let game = match &row.games[..] {
            [only] if only.is_alone => only.number.unwrap_or_else(|| {
                let so_far = games_so_far.entry((team, row.bowler)).or_default();
                *so_far = *so_far % season.rules().games + 1;
                *so_far
            }),
            _ => 1,
        };
        if !is_each_game && game > 1 {
            // Teams often change sides of their pair between games.
            request.lane = request.lane.map(|given| LaneGiven::PairOf(given.lane()));
        }
        by_game.entry(1).or_default().add(season, LaneRequest::none(row, team))?;
        by_game.entry(if is_each_game { game } else { 1 }).or_default().add(season, request)?;
        for ((game, given), opponent) in row.night.game_opponents.iter().zip(row.game_opponents) {
            if !is_each_game && row.game_opponents[0].zip(opponent).is_some_and(|(first, this)| first != this) {
                return Err(
                    row.bad("It has a new opponent for a later game, but the rules keep one opponent all night.")
                );
            }
            let request = LaneRequest { opponent, has_a_bye: *given == Opponent::Bye, ..LaneRequest::none(row, team) };
            by_game.entry(if is_each_game { *game } else { 1 }).or_default().add(season, request)?;
        }
        for (game, lane) in &row.night.later_lanes {
            let (game, lane) = if is_each_game { (*game, *lane) } else { (1, LaneGiven::PairOf(lane.lane())) };
            by_game
                .entry(game)
                .or_default()
                .add(season, LaneRequest { lane: Some(lane), ..LaneRequest::none(row, team) })?;
        }
    }
    Ok(by_game)
}

/// Where the sheet departs from the schedule, teams that were only planned there make way.
fn make_way(
    draft: &mut Draft<'_>,
    session: SessionId,
    lanes: &BTreeMap<TeamId, Option<Lane>>,
    requests: &LaneRequests<'_>,
) -> Result<(), BadRow> {
    let has_moved =
        |team: TeamId, lane: Lane| draft.sides.get(&(session, team)).is_none_or(|side| side.lane != Some(lane));
    let seated = || lanes.iter().filter_map(|(team, lane)| Some((*team, (*lane)?)));
    let moved_to: BTreeSet<Lane> =
        seated().filter(|(team, lane)| has_moved(*team, *lane)).map(|(_, lane)| lane.pair()).collect();
    let is_in_the_way =
        |side: &&Side| !lanes.contains_key(&side.team) && side.lane.is_some_and(|lane| moved_to.contains(&lane.pair()));
    for side in draft.sides_of(session).filter(is_in_the_way).cloned().collect::<Vec<_>>() {
        let is_only_planned = side.timing == Timing::OnTheNight && !draft.has_begun(&side);
        let takes_its_lane =
            seated().find(|(_, lane)| Some(*lane) == side.lane).and_then(|(team, _)| requests.of(team));
        if is_only_planned && draft.games_of(session, side.team).next().is_none() {
            draft.unschedule(side);
        } else if let Some(request) = takes_its_lane {
            return Err(request
                .row
                .bad(format!("The book has {} on that lane this week.", draft.team_name(side.team))));
        }
    }
    Ok(())
}
