//! A league night, and the teams that bowl on it.

use super::{Lane, Pins, SeasonId, SessionId, TeamId, Week, limits};
use chrono::NaiveDate;
use std::fmt;
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub id: SessionId,
    pub season: SeasonId,
    /// For a roll-off, the week it follows.
    pub week: Week,
    pub kind: SessionKind,
    pub date: Option<NaiveDate>,
    /// The secretary's note on that week's sheet.
    pub note: String,
    /// For a roll-off that is shorter than a league night.
    pub games: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SessionKind {
    Regular,
    RollOff,
}

impl Session {
    /// `week 3`, `the roll-off after week 16`.
    pub fn label(&self) -> String {
        match self.kind {
            SessionKind::Regular => format!("week {}", self.week),
            SessionKind::RollOff => format!("the roll-off after week {}", self.week),
        }
    }
}

/// One team's side of a match. Its opponent is whoever has the other lane of the pair.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub session: SessionId,
    pub team: TeamId,
    pub lane: Option<Lane>,
    pub timing: Timing,
    pub forfeit: Forfeit,
    /// The forfeit was declared after the match, so the opponent cannot have known of it.
    pub is_forfeit_afterward: bool,
    /// In a roll-off that ended level, it won the extra frames.
    pub won_tie_break: bool,
}

impl Side {
    pub fn new(session: SessionId, team: TeamId, lane: Option<Lane>) -> Self {
        Self {
            session,
            team,
            lane,
            timing: Timing::OnTheNight,
            forfeit: Forfeit::NONE,
            is_forfeit_afterward: false,
            won_tie_break: false,
        }
    }
}

/// When a team, or one bowler, bowled a night's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Timing {
    OnTheNight,
    /// Put off, and for a team only.
    Postponed,
    BowledAhead,
    /// Bowled on the average as it stood after that week, and first counted in the next.
    MadeUp {
        after: Week,
    },
}

impl Timing {
    /// A bowler's own mark, or else their team's.
    pub fn or(self, team: Self) -> Self {
        if self == Self::OnTheNight { team } else { self }
    }

    pub fn made_up_after(self) -> Option<Week> {
        if let Self::MadeUp { after } = self { Some(after) } else { None }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnTheNight => f.write_str("bowled on the night"),
            Self::Postponed => f.write_str("postponed"),
            Self::BowledAhead => f.write_str("bowled ahead"),
            Self::MadeUp { after } => write!(f, "made up after week {after}"),
        }
    }
}

/// A team's lane for one game after the first, in a league with a new opponent each game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLane {
    pub session: SessionId,
    pub team: TeamId,
    pub game: u8,
    pub lane: Lane,
}

/// The games a team forfeits, one bit each from game 1 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forfeit(pub u16);

impl Forfeit {
    pub const NONE: Self = Self(0);
    pub const MATCH: Self = Self((1 << limits::GAMES_A_NIGHT) - 1);

    fn bit(game: u8) -> u16 {
        if (1..=limits::GAMES_A_NIGHT).contains(&game) { 1 << (game - 1) } else { 0 }
    }

    pub fn covers(self, game: u8) -> bool {
        self.0 & Self::bit(game) != 0
    }

    pub fn covers_all(self, games: u8) -> bool {
        (1..=games).all(|game| self.covers(game))
    }

    /// `games 1 and 3`, of a night of `games` games.
    pub fn games_in_words(self, games: u8) -> String {
        super::words::games(&(1..=games).filter(|game| self.covers(*game)).collect::<Vec<_>>())
    }

    /// With one game's forfeit switched on or off, on a night of `games` games.
    pub fn toggled(self, game: u8, games: u8) -> Self {
        Self((1..=games).filter(|&other| self.covers(other) != (other == game)).map(Self::bit).sum())
    }
}

/// The teams on one pair of lanes. A team alone on its pair has a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub session: SessionId,
    pub lane: Option<Lane>,
    pub left: TeamId,
    pub right: Option<TeamId>,
}

impl Match {
    pub fn teams(&self) -> impl Iterator<Item = TeamId> + use<> {
        [Some(self.left), self.right].into_iter().flatten()
    }

    pub fn opponent_of(&self, team: TeamId) -> Option<TeamId> {
        self.teams().find(|other| *other != team)
    }

    pub fn has(&self, team: TeamId) -> bool {
        self.left == team || self.right == Some(team)
    }
}

/// A team's total for one game as the recap sheet has it, kept only to check the column against.
#[derive(Clone, Debug, PartialEq)]
pub struct PaperTotal {
    pub session: SessionId,
    pub team: TeamId,
    pub game: u8,
    pub pins: Pins,
}
