//! One bowler's night, with enough about it to stand outside its season.

use super::{Game, Lane, LeagueId, Name, Pins, SeasonId, SessionId, TeamId, Week};
use chrono::NaiveDate;

#[derive(Clone, Debug, PartialEq)]
pub struct Outing {
    pub league: LeagueId,
    pub league_name: Name,
    pub season: SeasonId,
    pub season_name: Name,
    pub session: SessionId,
    pub week: Week,
    pub date: Option<NaiveDate>,
    pub team: TeamId,
    pub team_name: Name,
    pub lane: Option<Lane>,
    /// The games that were bowled on another lane, with a new opponent each game.
    pub later_lanes: Vec<(u8, Lane)>,
    pub games_a_night: u8,
    /// False for a special night that stays out of averages and honors.
    pub in_averages: bool,
    /// False for a roll-off or a fun week too, whose games are no season's high.
    pub in_highs: bool,
    /// Only those really bowled, to the end.
    pub games: Vec<Game>,
}

impl Outing {
    pub fn lane_in(&self, game: u8) -> Option<Lane> {
        self.later_lanes.iter().find(|(number, _)| *number == game).map(|(_, lane)| *lane).or(self.lane)
    }

    /// The pins of a whole night bowled, every game of which counts.
    pub fn series(&self) -> Option<Pins> {
        if self.games.len() != usize::from(self.games_a_night) {
            return None;
        }
        self.games.iter().map(Game::counted_pins).sum()
    }
}
