//! Finding lanes for one game that agree with all that the sheet says, and move nobody needlessly.

use crate::import::spreadsheet::findings::BadRow;
use crate::import::spreadsheet::row::{LaneGiven, SheetRow};
use crate::league::*;
use std::collections::BTreeMap;

/// What the sheet says of one team's place.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    pub row: &'a SheetRow,
    pub team: TeamId,
    pub lane: Option<LaneGiven>,
    pub opponent: Option<TeamId>,
    pub has_a_bye: bool,
    pub match_name: Option<&'a Name>,
}

impl<'a> Wish<'a> {
    pub fn none(row: &'a SheetRow, team: TeamId) -> Self {
        Self { row, team, lane: None, opponent: None, has_a_bye: false, match_name: None }
    }

    pub fn is_empty(&self) -> bool {
        self.lane.is_none() && self.opponent.is_none() && !self.has_a_bye && self.match_name.is_none()
    }
}

/// One for each team, in the order of the sheet.
#[derive(Default)]
pub struct Wishes<'a>(Vec<Wish<'a>>);

impl<'a> Wishes<'a> {
    pub fn of(&self, team: TeamId) -> Option<&Wish<'a>> {
        self.0.iter().rfind(|wish| wish.team == team)
    }

    pub fn add(&mut self, season: &Season, wish: Wish<'a>) -> Result<(), BadRow> {
        let name = season.team_name(wish.team);
        if wish.opponent == Some(wish.team) {
            return Err(wish.row.bad(format!("{name} cannot be its own opponent.")));
        }
        let Some(known) = self.0.iter_mut().rfind(|known| known.team == wish.team) else {
            self.0.push(wish);
            return Ok(());
        };
        known.lane = match (known.lane, wish.lane) {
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
                return Err(wish
                    .row
                    .bad(format!("{name} is on lane {} in an earlier row of this week.", earlier.lane())));
            }
            (earlier, given) => earlier.or(given),
        };
        if let Some(earlier) = known.opponent.filter(|earlier| wish.opponent.is_some_and(|it| it != *earlier)) {
            let earlier = season.team_name(earlier);
            return Err(wish.row.bad(format!("{name} has {earlier} as its opponent in an earlier row of this week.")));
        }
        known.opponent = known.opponent.or(wish.opponent);
        known.has_a_bye |= wish.has_a_bye;
        known.match_name = known.match_name.or(wish.match_name);
        Ok(())
    }

    /// The opponent that a team names, that names it, or that shares its match.
    fn opponent_of(&self, season: &Season, wish: &Wish<'_>) -> Result<Option<TeamId>, BadRow> {
        let goes_by_match = wish.match_name.is_some() && wish.lane.is_none();
        let meets_it = |other: &&Wish<'_>| {
            other.opponent == Some(wish.team) || (goes_by_match && other.match_name == wish.match_name)
        };
        let others = self.0.iter().filter(|other| other.team != wish.team).filter(meets_it).map(|other| other.team);
        let mut opponents: Vec<TeamId> = others.chain(wish.opponent).collect();
        opponents.sort();
        opponents.dedup();
        if opponents.len() + usize::from(wish.has_a_bye) > 1 {
            let names = opponents.iter().map(|team| season.team_name(*team)).chain(wish.has_a_bye.then_some("a bye"));
            let (team, names) = (season.team_name(wish.team), words::list(names));
            return Err(wish.row.bad(format!("{team} is given more than one opponent this week: {names}.")));
        }
        let is_rival =
            |other: &&Wish<'_>| other.team != wish.team && other.opponent.is_some() && other.opponent == wish.opponent;
        if let Some((rival, opponent)) = self.0.iter().find(is_rival).zip(wish.opponent) {
            let [team, rival, opponent] = [wish.team, rival.team, opponent].map(|team| season.team_name(team));
            return Err(wish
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
        wishes: &Wishes<'_>,
    ) -> Result<BTreeMap<TeamId, Option<Lane>>, BadRow> {
        let planned = season
            .sides_of(session)
            .filter_map(|side| Some((side.team, season.lane_in_game(session, side.team, game)?)));
        let mut seating = Self { season, planned: planned.collect(), seated: BTreeMap::new() };
        let mut given: Vec<(&Wish<'_>, LaneGiven)> =
            wishes.0.iter().filter_map(|wish| Some((wish, wish.lane?))).collect();
        // Those with no choice go first, then those already on their pair.
        let keeps_its_lane =
            |team: TeamId, given: LaneGiven| seating.planned.get(&team).is_some_and(|it| given.allows(*it));
        given.sort_by_key(|(wish, given)| (matches!(given, LaneGiven::PairOf(_)), !keeps_its_lane(wish.team, *given)));
        for (wish, given) in given {
            seating.give_lane(wish, given)?;
        }
        let mut meetings = Vec::new();
        for wish in &wishes.0 {
            let opponent = wishes.opponent_of(season, wish)?;
            meetings.extend(
                (opponent.is_some() || wish.has_a_bye || wish.match_name.is_some()).then_some((wish, opponent)),
            );
        }
        meetings.sort_by_key(|(wish, opponent)| (wish.lane.is_none(), !seating.is_planned(wish.team, *opponent)));
        let is_mentioned = |team: TeamId| wishes.of(team).is_some_and(|wish| !wish.is_empty());
        for (wish, opponent) in meetings {
            seating.bring_together(wish, opponent, &is_mentioned)?;
        }
        for wish in wishes.0.iter().filter(|wish| wish.is_empty()) {
            if let Some(lane) = seating.planned.get(&wish.team).filter(|_| !seating.seated.contains_key(&wish.team)) {
                seating.give_lane(wish, LaneGiven::Exactly(*lane))?;
            }
        }
        let mut lanes: BTreeMap<TeamId, Option<Lane>> = wishes.0.iter().map(|wish| (wish.team, None)).collect();
        lanes.extend(seating.seated.into_iter().map(|(team, lane)| (team, Some(lane))));
        Ok(lanes)
    }

    fn on(&self, lane: Lane) -> Option<TeamId> {
        self.seated.iter().find(|(_, seat)| **seat == lane).map(|(team, _)| *team)
    }

    fn give_lane(&mut self, wish: &Wish<'_>, given: LaneGiven) -> Result<(), BadRow> {
        let is_planned_for_another =
            |lane: &Lane| self.planned.iter().any(|(team, it)| it == lane && *team != wish.team);
        let mut choices: Vec<Lane> = self.planned.get(&wish.team).copied().into_iter().collect();
        choices.extend([given.lane(), given.lane().partner()]);
        choices.retain(|lane| given.allows(*lane) && self.on(*lane).is_none());
        choices.sort_by_key(is_planned_for_another);
        let Some(lane) = choices.first() else {
            let other = self.on(given.lane()).map_or("", |other| self.season.team_name(other));
            return Err(wish.row.bad(match given {
                LaneGiven::Exactly(lane) => {
                    format!(
                        "{other} also has lane {lane} this week. Opponents take the odd and the even lane of a pair."
                    )
                }
                LaneGiven::PairOf(lane) => format!("Lanes {} already have two teams this week.", lane.pair_label()),
            }));
        };
        self.seated.insert(wish.team, *lane);
        Ok(())
    }

    /// Whether the book already has these two on a pair, or with no opponent this one alone on its own.
    fn is_planned(&self, team: TeamId, opponent: Option<TeamId>) -> bool {
        let Some(lane) = self.planned.get(&team) else { return false };
        self.planned.iter().find(|(_, other)| **other == lane.partner()).map(|(other, _)| *other) == opponent
    }

    fn bring_together(
        &mut self,
        wish: &Wish<'_>,
        opponent: Option<TeamId>,
        is_mentioned: &dyn Fn(TeamId) -> bool,
    ) -> Result<(), BadRow> {
        let is_free = |lane: &Lane| self.on(*lane).is_none() && self.on(lane.partner()).is_none();
        let own = self.seated.get(&wish.team).copied();
        let beside_opponent = opponent.and_then(|opponent| self.seated.get(&opponent)).map(|lane| lane.partner());
        let as_planned =
            self.planned.get(&wish.team).copied().filter(|it| self.is_planned(wish.team, opponent) && is_free(it));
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
            None => !wish.has_a_bye || self.on(lane.partner()).is_none(),
        };
        if !is_beside || self.on(lane).is_some_and(|other| other != wish.team) {
            let (team, opponent) = (name(wish.team), opponent.map_or("a bye", name));
            return Err(wish.row.bad(format!("{team} has {opponent} as its opponent, but the lanes say otherwise.")));
        }
        self.seated.insert(wish.team, lane);
        self.seated.extend(opponent.map(|opponent| (opponent, lane.partner())));
        Ok(())
    }
}
