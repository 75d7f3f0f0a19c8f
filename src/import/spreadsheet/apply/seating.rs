//! Finding lanes for one game that agree with all that the sheet says, and move nobody needlessly.

use crate::import::spreadsheet::findings::BadRow;
use crate::import::spreadsheet::row::{LaneGiven, SpreadsheetRow};
use crate::league::{Lane, Name, Season, SessionId, TeamId, limits, words};
use std::collections::BTreeMap;

/// What the sheet says of one team's place.
#[derive(Clone, Copy)]
pub struct LaneRequest<'a> {
    pub row: &'a SpreadsheetRow,
    pub team: TeamId,
    pub lane: Option<LaneGiven>,
    pub opponent: Option<TeamId>,
    pub has_a_bye: bool,
    pub match_name: Option<&'a Name>,
}

impl<'a> LaneRequest<'a> {
    pub fn none(row: &'a SpreadsheetRow, team: TeamId) -> Self {
        Self { row, team, lane: None, opponent: None, has_a_bye: false, match_name: None }
    }

    pub fn is_empty(&self) -> bool {
        self.lane.is_none() && self.opponent.is_none() && !self.has_a_bye && self.match_name.is_none()
    }
}

/// One for each team, in the order of the sheet.
#[derive(Default)]
pub struct LaneRequests<'a>(Vec<LaneRequest<'a>>);

impl<'a> LaneRequests<'a> {
    pub fn of(&self, team: TeamId) -> Option<&LaneRequest<'a>> {
        self.0.iter().rfind(|request| request.team == team)
    }

    pub fn add(&mut self, season: &Season, request: LaneRequest<'a>) -> Result<(), BadRow> {
        let name = season.team_name(request.team);
        if request.opponent == Some(request.team) {
            return Err(request.row.bad(format!("{name} cannot be its own opponent.")));
        }
        let Some(known) = self.0.iter_mut().rfind(|known| known.team == request.team) else {
            self.0.push(request);
            return Ok(());
        };
        known.lane = match (known.lane, request.lane) {
            (Some(earlier), Some(given)) if given.allows(earlier.lane()) && earlier.allows(given.lane()) => {
                Some(if matches!(given, LaneGiven::Exactly(_)) { given } else { earlier })
            }
            (Some(earlier @ LaneGiven::Exactly(lane)), Some(given))
            | (Some(given), Some(earlier @ LaneGiven::Exactly(lane)))
                if given.allows(lane) =>
            {
                Some(earlier)
            }
            (Some(earlier), Some(_)) => {
                return Err(request
                    .row
                    .bad(format!("{name} is on lane {} in an earlier row of this week.", earlier.lane())));
            }
            (earlier, given) => earlier.or(given),
        };
        if let Some(earlier) = known.opponent.filter(|earlier| request.opponent.is_some_and(|it| it != *earlier)) {
            let earlier = season.team_name(earlier);
            return Err(request
                .row
                .bad(format!("{name} has {earlier} as its opponent in an earlier row of this week.")));
        }
        known.opponent = known.opponent.or(request.opponent);
        known.has_a_bye |= request.has_a_bye;
        known.match_name = known.match_name.or(request.match_name);
        Ok(())
    }

    /// The opponent that a team names, that names it, or that shares its match.
    fn opponent_of(&self, season: &Season, request: &LaneRequest<'_>) -> Result<Option<TeamId>, BadRow> {
        let goes_by_match = request.match_name.is_some() && request.lane.is_none();
        let meets_it = |other: &&LaneRequest<'_>| {
            other.opponent == Some(request.team) || (goes_by_match && other.match_name == request.match_name)
        };
        let others = self.0.iter().filter(|other| other.team != request.team).filter(meets_it).map(|other| other.team);
        let mut opponents: Vec<TeamId> = others.chain(request.opponent).collect();
        opponents.sort();
        opponents.dedup();
        if opponents.len() + usize::from(request.has_a_bye) > 1 {
            let names =
                opponents.iter().map(|team| season.team_name(*team)).chain(request.has_a_bye.then_some("a bye"));
            let (team, names) = (season.team_name(request.team), words::list(names));
            return Err(request.row.bad(format!("{team} is given more than one opponent this week: {names}.")));
        }
        let is_rival = |other: &&LaneRequest<'_>| {
            other.team != request.team && other.opponent.is_some() && other.opponent == request.opponent
        };
        if let Some((rival, opponent)) = self.0.iter().find(is_rival).zip(request.opponent) {
            let [team, rival, opponent] = [request.team, rival.team, opponent].map(|team| season.team_name(team));
            return Err(request
                .row
                .bad(format!("{opponent} is given more than one opponent this week: {team} and {rival}.")));
        }
        Ok(opponents.pop())
    }
}

pub struct Seating<'a> {
    season: &'a Season,
    /// As the book has them.
    planned: BTreeMap<TeamId, Lane>,
    seated: BTreeMap<TeamId, Lane>,
}

impl<'a> Seating<'a> {
    /// A lane for each team that the sheet names, unless neither the sheet nor the book gives it one.
    pub fn of(
        season: &'a Season,
        session: SessionId,
        game: u8,
        requests: &LaneRequests<'_>,
    ) -> Result<BTreeMap<TeamId, Option<Lane>>, BadRow> {
        let planned = season
            .sides_of(session)
            .filter_map(|side| Some((side.team, season.lane_in_game(session, side.team, game)?)));
        let mut seating = Self { season, planned: planned.collect(), seated: BTreeMap::new() };
        let mut given: Vec<(&LaneRequest<'_>, LaneGiven)> =
            requests.0.iter().filter_map(|request| Some((request, request.lane?))).collect();
        // Those with no choice go first, then those already on their pair.
        let keeps_its_lane =
            |team: TeamId, given: LaneGiven| seating.planned.get(&team).is_some_and(|it| given.allows(*it));
        given.sort_by_key(|(request, given)| {
            (matches!(given, LaneGiven::PairOf(_)), !keeps_its_lane(request.team, *given))
        });
        for (request, given) in given {
            seating.give_lane(request, given)?;
        }
        let mut meetings = Vec::new();
        for request in &requests.0 {
            let opponent = requests.opponent_of(season, request)?;
            meetings.extend(
                (opponent.is_some() || request.has_a_bye || request.match_name.is_some())
                    .then_some((request, opponent)),
            );
        }
        meetings
            .sort_by_key(|(request, opponent)| (request.lane.is_none(), !seating.is_planned(request.team, *opponent)));
        let is_mentioned = |team: TeamId| requests.of(team).is_some_and(|request| !request.is_empty());
        for (request, opponent) in meetings {
            seating.bring_together(request, opponent, &is_mentioned)?;
        }
        for request in requests.0.iter().filter(|request| request.is_empty()) {
            if let Some(lane) = seating.planned.get(&request.team)
                && !seating.seated.contains_key(&request.team)
            {
                seating.give_lane(request, LaneGiven::Exactly(*lane))?;
            }
        }
        let mut lanes: BTreeMap<TeamId, Option<Lane>> = requests.0.iter().map(|request| (request.team, None)).collect();
        lanes.extend(seating.seated.into_iter().map(|(team, lane)| (team, Some(lane))));
        Ok(lanes)
    }

    fn on(&self, lane: Lane) -> Option<TeamId> {
        self.seated.iter().find(|(_, seat)| **seat == lane).map(|(team, _)| *team)
    }

    fn give_lane(&mut self, request: &LaneRequest<'_>, given: LaneGiven) -> Result<(), BadRow> {
        let is_planned_for_another =
            |lane: &Lane| self.planned.iter().any(|(team, it)| it == lane && *team != request.team);
        let mut choices: Vec<Lane> = self.planned.get(&request.team).copied().into_iter().collect();
        choices.extend([given.lane(), given.lane().partner()]);
        choices.retain(|lane| given.allows(*lane) && self.on(*lane).is_none());
        choices.sort_by_key(is_planned_for_another);
        let Some(lane) = choices.first() else {
            let other = self.on(given.lane()).map_or("", |other| self.season.team_name(other));
            return Err(request.row.bad(match given {
                LaneGiven::Exactly(lane) => {
                    format!(
                        "{other} also has lane {lane} this week. Opponents take the odd and the even lane of a pair."
                    )
                }
                LaneGiven::PairOf(lane) => format!("Lanes {} already have two teams this week.", lane.pair_label()),
            }));
        };
        self.seated.insert(request.team, *lane);
        Ok(())
    }

    /// Whether the book already has these two on a pair, or with no opponent this one alone on its own.
    fn is_planned(&self, team: TeamId, opponent: Option<TeamId>) -> bool {
        let Some(lane) = self.planned.get(&team) else { return false };
        self.planned.iter().find(|(_, other)| **other == lane.partner()).map(|(other, _)| *other) == opponent
    }

    fn bring_together(
        &mut self,
        request: &LaneRequest<'_>,
        opponent: Option<TeamId>,
        is_mentioned: &dyn Fn(TeamId) -> bool,
    ) -> Result<(), BadRow> {
        let is_free = |lane: &Lane| self.on(*lane).is_none() && self.on(lane.partner()).is_none();
        let own = self.seated.get(&request.team).copied();
        let beside_opponent = opponent.and_then(|opponent| self.seated.get(&opponent)).map(|lane| lane.partner());
        let as_planned = self
            .planned
            .get(&request.team)
            .copied()
            .filter(|it| self.is_planned(request.team, opponent) && is_free(it));
        let is_unused = |pair: &Lane| {
            let stays_there = |(team, lane): (&TeamId, &Lane)| {
                lane.pair() == *pair && !is_mentioned(*team) && Some(*team) != opponent
            };
            is_free(pair) && !self.planned.iter().any(stays_there)
        };
        let first = Lane(self.season.rules().season.first_lane).pair();
        let unused = || (first.0..=limits::LANE).step_by(2).map(Lane).find(is_unused);
        let lane = own.or(beside_opponent).or(as_planned).or_else(unused).unwrap_or(first);

        let name = |team: TeamId| self.season.team_name(team);
        let is_beside = match opponent {
            Some(opponent) => {
                self.seated.get(&opponent).map_or(self.on(lane.partner()).is_none(), |it| *it == lane.partner())
            }
            None => !request.has_a_bye || self.on(lane.partner()).is_none(),
        };
        if !is_beside || self.on(lane).is_some_and(|other| other != request.team) {
            let (team, opponent) = (name(request.team), opponent.map_or("a bye", name));
            return Err(request
                .row
                .bad(format!("{team} has {opponent} as its opponent, but the lanes say otherwise.")));
        }
        self.seated.insert(request.team, lane);
        self.seated.extend(opponent.map(|opponent| (opponent, lane.partner())));
        Ok(())
    }
}
