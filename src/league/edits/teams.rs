//! Teams joining, changing their name and dropping out.

use super::Edited;
use crate::league::{
    BowlerId, Draft, Lane, Match, Name, Refusal, SessionId, Side, Team, TeamId, TeamNumber, Week, limits, refuse,
};

impl Draft<'_> {
    /// Several at once, so that two can trade names or numbers.
    pub fn set_teams(&mut self, teams: Vec<Team>) -> Result<(), Refusal> {
        let unchanged = self.teams.values().filter(|old| teams.iter().all(|team| team.id != old.id));
        let all: Vec<&Team> = unchanged.chain(&teams).collect();
        if all.len() > limits::TEAMS {
            refuse!("A league can have at most {} teams.", limits::TEAMS);
        }
        teams.iter().try_for_each(|team| self.check_team(team, &all))?;
        teams.into_iter().for_each(|team| self.put(team));
        Ok(())
    }

    fn check_team(&self, team: &Team, all: &[&Team]) -> Result<(), Refusal> {
        if !(1..=limits::TEAM_NUMBER).contains(&team.number.0) {
            refuse!("Teams are numbered from 1 to {}.", limits::TEAM_NUMBER);
        }
        if team.first_week < Week::FIRST {
            refuse!("A team's first week is week 1 or later.");
        }
        let old = self.teams.get(&team.id);
        let has_new_captain = team.captain != old.and_then(|old| old.captain);
        if has_new_captain && team.captain.is_some_and(|bowler| !self.members.contains_key(&bowler)) {
            refuse!("A captain must be one of this season's bowlers.");
        }
        let mut others = all.iter().filter(|other| other.id != team.id);
        let has_new_name = old.is_none_or(|old| old.name != team.name);
        if has_new_name && others.clone().any(|other| other.name.is(&team.name)) {
            refuse!("There is already a team called {}.", team.name);
        }
        if let Some(other) = others.find(|other| other.number == team.number) {
            refuse!("{} and {} cannot both be team {}.", team.name, other.name, team.number);
        }
        Ok(())
    }

    pub fn new_team(&mut self, name: Name, first_week: Week) -> Result<TeamId, Refusal> {
        let id = self.new_id();
        let number = self.free_team_number(&name);
        let team =
            Team { id, season: self.id(), number, name, captain: None, division: None, first_week, last_week: None };
        self.set_teams(vec![team])?;
        Ok(id)
    }

    /// A team called Team 7 is number 7 if it can be. Any other takes the lowest number left.
    fn free_team_number(&self, name: &Name) -> TeamNumber {
        let is_free = |number: &u16| self.teams.values().all(|team| team.number.0 != *number);
        let in_its_name = name.key().strip_prefix("team ").and_then(|digits| digits.parse().ok());
        let wanted = in_its_name.filter(|number| (1..=limits::TEAM_NUMBER).contains(number));
        TeamNumber(wanted.into_iter().chain(1..).find(is_free).unwrap_or(1))
    }

    /// Whichever team has that number takes the one that this team leaves.
    pub fn renumber_team(&mut self, team: TeamId, number: TeamNumber) -> Edited {
        let old = self.team(team)?;
        let displaced = self.teams.values().filter(|other| other.number == number && other.id != team);
        let mut teams: Vec<Team> = displaced.map(|other| Team { number: old.number, ..other.clone() }).collect();
        teams.push(Team { number, ..old });
        self.set_teams(teams)?;
        Ok(format!("{} is team {number}", self.team_name(team)))
    }

    pub fn set_captain(&mut self, team: TeamId, captain: Option<BowlerId>) -> Edited {
        let old = self.team(team)?;
        let sentence = match captain {
            Some(bowler) => format!("{} is captain of {}", self.bowler_name(bowler), old.name),
            None => format!("{} has no captain", old.name),
        };
        self.set_teams(vec![Team { captain, ..old }])?;
        Ok(sentence)
    }

    pub(super) fn team(&self, team: TeamId) -> Result<Team, Refusal> {
        self.teams.get(&team).cloned().ok_or_else(|| Refusal::new("That team is not in this season."))
    }

    pub fn update_team(&mut self, team: TeamId, name: Name, division: Option<Name>) -> Edited {
        let old = self.team(team)?;
        let sentence = match &division {
            _ if old.name != name => format!("{} is renamed {name}", old.name),
            Some(division) => format!("{name} is in division {division}"),
            None => format!("{name} is in no division"),
        };
        let known_divisions =
            self.teams.values().filter(|other| other.id != team).filter_map(|other| other.division.clone());
        let division =
            division.map(|typed| known_divisions.into_iter().find(|known| known.is(&typed)).unwrap_or(typed));
        self.set_teams(vec![Team { name, division, ..old }])?;
        Ok(sentence)
    }

    /// Everything about a team at once. The sentence tells of what changed.
    pub fn update_team_details(
        &mut self,
        team: TeamId,
        name: Name,
        number: TeamNumber,
        division: Option<Name>,
        captain: Option<BowlerId>,
    ) -> Edited {
        let old = self.team(team)?;
        let mut said = Vec::new();
        if old.name != name || old.division != division {
            said.push(self.update_team(team, name, division)?);
        }
        if old.number != number {
            said.push(self.renumber_team(team, number)?);
        }
        if old.captain != captain {
            said.push(self.set_captain(team, captain)?);
        }
        Ok(said.join("; "))
    }

    /// The new team takes over the byes where there are any; otherwise the weeks ahead are planned again.
    pub fn team_joins(&mut self, name: Name, from: Week) -> Edited {
        let takes_the_byes = self.teams_in(from).count() % 2 == 1 && self.latest_week() > Week(0);
        let team = self.new_team(name, from)?;
        if takes_the_byes {
            for session in self.sessions_from(from) {
                self.take_the_byes(session, team);
            }
        } else {
            self.plan_from(from);
        }
        Ok(format!("{} joins from week {from}", self.team_name(team)))
    }

    fn take_the_byes(&mut self, session: SessionId, team: TeamId) {
        let free_lane = |round: &Vec<Match>| {
            let bye = round.iter().find(|pairing| pairing.right.is_none())?;
            self.sides_in(*bye).all(|side| !self.has_begun(side)).then_some(bye.lane?.partner())
        };
        let lanes: Option<Vec<Lane>> = self.rounds(session).iter().map(free_lane).collect();
        for (game, lane) in (1..).zip(lanes.unwrap_or_default()) {
            self.set_lane(&Side::new(session, team, None), game, Some(lane));
        }
    }

    /// Its opponents get a bye, or meet the team that already had one. Results so far stand.
    pub fn team_drops_out(&mut self, team: TeamId, from: Week) -> Edited {
        let old = self.team(team)?;
        if let Some(session) = self.sessions_from(from).into_iter().find(|session| self.has_scores_in(*session, team)) {
            refuse!("{} has scores in {}; choose a later week.", old.name, self.session_label(session));
        }
        let sentence = format!("{} drops out from week {from}", old.name);
        self.set_teams(vec![Team { last_week: Some(from.previous()), ..old }])?;
        self.unschedule_after_its_last_week(team);
        Ok(sentence)
    }

    /// Takes a team that has dropped out off every later night on which it has no scores.
    pub fn unschedule_after_its_last_week(&mut self, team: TeamId) {
        let Some(last) = self.teams.get(&team).and_then(|team| team.last_week) else { return };
        for session in self.sessions_from(last.next()) {
            if let Ok(side) = self.side(session, team)
                && !self.has_scores_in(session, team)
            {
                self.unschedule(side);
                self.pair_up_byes(session);
            }
        }
    }

    fn has_scores_in(&self, session: SessionId, team: TeamId) -> bool {
        self.games_of(session, team).any(|game| !game.outcome.is_blank())
    }

    fn pair_up_byes(&mut self, session: SessionId) {
        for (game, round) in (1..).zip(self.rounds(session)) {
            let byes = round.iter().filter(|pairing| pairing.right.is_none());
            let alone: Vec<Side> =
                byes.flat_map(|bye| self.sides_in(*bye)).filter(|side| !self.has_begun(side)).cloned().collect();
            for pair in alone.chunks_exact(2) {
                let lane = self.lane_in_game(session, pair[0].team, game).map(Lane::partner);
                self.set_lane(&pair[1], game, lane);
            }
        }
    }
}
