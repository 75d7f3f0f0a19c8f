//! A night's matches: each team scored, then given its handicap, then judged against its opponents.

mod side;

pub use side::{SideResult, TeamGame};

use super::pinfall::Pinfall;
use super::points::Judge;
use crate::league::rules::HandicapMethod;
use crate::league::{Match, Season, SessionId, SessionKind, TeamId};

#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub pairing: Match,
    pub sides: Vec<SideResult>,
}

impl MatchResult {
    /// The results of some matches of one night.
    pub(super) fn of_night(season: &Season, pinfall: &Pinfall, session: SessionId, wanted: &[Match]) -> Vec<Self> {
        let is_for_total_pins = season.is_for_total_pins(session);
        // Where a team meets more than one other, the rest of the night is scored too.
        let meets_several = is_for_total_pins || season.changes_lanes(session);
        let rounds = if meets_several { season.rounds(session) } else { vec![wanted.to_vec()] };
        let mut field = ScoredTeams::scored(season, pinfall, &rounds);
        if matches!(season.rules().handicap.method, HandicapMethod::Team | HandicapMethod::TeamDifference) {
            field.add_team_handicaps(season, is_for_total_pins);
        }
        let night = season.sessions.get(&session);
        if night.is_none_or(|night| night.kind == SessionKind::RollOff || season.rules().season.has_points(night.week))
        {
            field.judge(season, session);
        }
        field.into_results(wanted)
    }

    pub fn side(&self, team: TeamId) -> Option<&SideResult> {
        self.sides.iter().find(|side| side.team == team)
    }

    /// Whether every score that is wanted is in.
    pub fn is_done(&self) -> bool {
        self.sides.iter().all(SideResult::is_done)
    }
}

/// The teams being scored, in the order of their ids.
struct ScoredTeams(Vec<SideResult>);

impl ScoredTeams {
    /// `rounds` has the matches of each game, or one list for them all.
    fn scored(season: &Season, pinfall: &Pinfall, rounds: &[Vec<Match>]) -> Self {
        let entered = rounds.iter().take(1).flatten().flat_map(|pairing| season.sides_in(*pairing));
        let mut field = Self(entered.map(|side| SideResult::scored(season, pinfall, side)).collect());
        field.0.sort_by_key(|side| side.team);
        for (index, round) in rounds.iter().cycle().take(field.games()).enumerate() {
            for pairing in round {
                for team in pairing.teams() {
                    let Some(side) = field.position(team).map(|position| &mut field.0[position]) else { continue };
                    side.games[index].opponent = pairing.opponent_of(team);
                    side.opponent = side.games[0].opponent;
                }
            }
        }
        field
    }

    fn games(&self) -> usize {
        self.0.first().map_or(0, |side| side.games.len())
    }

    fn position(&self, team: TeamId) -> Option<usize> {
        self.0.binary_search_by_key(&team, |side| side.team).ok()
    }

    fn opponent(&self, game: &TeamGame) -> Option<&SideResult> {
        self.0.get(self.position(game.opponent?)?)
    }

    /// In a roll-off for total pins, everyone is measured against the strongest.
    fn add_team_handicaps(&mut self, season: &Season, is_for_total_pins: bool) {
        for index in 0..self.games() {
            let averages = |side: &SideResult| {
                (side.is_forfeit_afterward || !side.games[index].is_forfeited).then_some(side.games[index].averages)
            };
            let strongest = self.0.iter().filter_map(averages).max();
            for own in 0..self.0.len() {
                let opposing = self.opponent(&self.0[own].games[index]).and_then(averages);
                self.0[own].add_team_handicap(season, index, if is_for_total_pins { strongest } else { opposing });
            }
        }
    }

    fn judge(&mut self, season: &Season, session: SessionId) {
        let rules = season.rules();
        for own in 0..self.0.len() {
            if self.0[own].lane.is_none() && season.lacks_its_opponent(session, self.0[own].team) {
                continue;
            }
            let opponents: Vec<_> = self.0[own].games.iter().map(|game| self.opponent(game)).collect();
            let contests = Judge { rules, own: &self.0[own], opponents: &opponents }.contests();
            self.0[own].award(rules, contests);
        }
    }

    fn into_results(mut self, wanted: &[Match]) -> Vec<MatchResult> {
        let mut take = |team: TeamId| self.position(team).map(|position| self.0.remove(position));
        let result =
            |pairing: &Match| MatchResult { pairing: *pairing, sides: pairing.teams().filter_map(&mut take).collect() };
        wanted.iter().map(result).collect()
    }
}
