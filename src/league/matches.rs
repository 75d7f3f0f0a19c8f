//! Who meets whom on a night: whoever shares a pair of lanes, for the night or for one game.

use super::rules::{Opponents, PlayoffFormat, UnopposedMethod};
use super::{Lane, Match, Season, SessionId, SessionKind, TeamId};

impl Season {
    /// The night's matches from the lowest lane up, then the teams with no lane. With a new
    /// opponent each game, they are those of game 1.
    pub fn matches(&self, session: SessionId) -> Vec<Match> {
        self.matches_in_game(session, 1)
    }

    pub fn match_of(&self, session: SessionId, team: TeamId) -> Option<Match> {
        self.matches(session).into_iter().find(|pairing| pairing.has(team))
    }

    /// `Lanes 3–4: Cats v Dogs`
    pub fn match_label(&self, pairing: Match) -> String {
        let teams = pairing.teams().map(|team| self.team_name(team)).collect::<Vec<_>>().join(" v ");
        pairing.lane.map_or(teams.clone(), |lane| format!("Lanes {}: {teams}", Lane::pair_label(lane)))
    }

    pub fn matches_in_game(&self, session: SessionId, game: u8) -> Vec<Match> {
        let mut seats: Vec<(Option<Lane>, TeamId)> = self
            .sides_of(session)
            .map(|side| (self.moved_to(session, side.team, game).or(side.lane), side.team))
            .collect();
        seats.sort_by_key(|(lane, _)| (lane.is_none(), *lane));
        let mut matches: Vec<Match> = Vec::new();
        for (lane, team) in seats {
            match matches.last_mut() {
                Some(open) if open.right.is_none() && lane.is_some() && open.lane.map(Lane::partner) == lane => {
                    open.right = Some(team)
                }
                _ => matches.push(Match { session, lane, left: team, right: None }),
            }
        }
        matches
    }

    pub fn lane_in_game(&self, session: SessionId, team: TeamId, game: u8) -> Option<Lane> {
        self.moved_to(session, team, game).or_else(|| self.sides.get(&(session, team))?.lane)
    }

    /// Whether the night is a roll-off of three or more teams, which total pins decide. A bracket's
    /// round is not: it is several matches.
    pub fn is_for_total_pins(&self, session: SessionId) -> bool {
        let Some(night) = self.sessions.get(&session).filter(|night| night.kind == SessionKind::RollOff) else {
            return false;
        };
        let is_a_round = self.rules().playoffs.as_ref().is_some_and(|rule| rule.format == PlayoffFormat::Bracket)
            && night.week >= self.deciding_week()
            && self.matches(session).iter().all(|pairing| pairing.right.is_some());
        self.sides_of(session).count() > 2 && !is_a_round
    }

    /// Whether any team changes lanes during the night.
    pub fn changes_lanes(&self, session: SessionId) -> bool {
        let of_night = (session, TeamId(i64::MIN), 0)..=(session, TeamId(i64::MAX), u8::MAX);
        self.rules().season.opponents == Opponents::EachGame && self.game_lanes.range(of_night).next().is_some()
    }

    /// The matches of each game in turn, or just one list where they hold for the night.
    pub fn rounds(&self, session: SessionId) -> Vec<Vec<Match>> {
        let games = if self.changes_lanes(session) { self.terms(session).games } else { 1 };
        (1..=games).map(|game| self.matches_in_game(session, game)).collect()
    }

    /// With a new opponent each game, the name of each in turn.
    pub fn opponents_by_game(&self, session: SessionId, team: TeamId) -> Vec<&str> {
        let opponent = |matches: Vec<Match>| matches.iter().find(|pairing| pairing.has(team))?.opponent_of(team);
        self.rounds(session)
            .into_iter()
            .map(|round| opponent(round).map_or("bye", |team| self.team_name(team)))
            .collect()
    }

    /// A team with no opponent all night, which has not bowled anyway.
    pub fn is_idle_bye(&self, pairing: Match) -> bool {
        let (session, team) = (pairing.session, pairing.left);
        let is_opposed_later = || {
            self.changes_lanes(session)
                && self.rounds(session).iter().flatten().any(|later| later.has(team) && later.right.is_some())
        };
        pairing.right.is_none()
            && self.games_of(session, team).all(|game| game.outcome.is_blank())
            && !is_opposed_later()
    }

    /// An idle bye in a league whose byes have no points to earn.
    pub fn sits_out(&self, pairing: Match) -> bool {
        self.rules().unopposed.method != UnopposedMethod::Earn && self.is_idle_bye(pairing)
    }

    fn moved_to(&self, session: SessionId, team: TeamId, game: u8) -> Option<Lane> {
        let moved = self.game_lanes.get(&(session, team, game))?;
        (self.rules().season.opponents == Opponents::EachGame).then_some(moved.lane)
    }
}
