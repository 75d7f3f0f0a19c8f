//! One row of a plain table, in typed values. `None` is what the row does not mention.

use super::findings::{BadRow, RowPlace};
use crate::league::{
    Cents, Class, Lane, Membership, Method, Name, Origin, Outcome, PaymentKind, Pins, Points, PotKind, Refusal, Spot,
    TeamNumber, Week, rules,
};
use crate::spreadsheet::worksheet::FurtherSheet;
use chrono::{NaiveDate, NaiveTime};

#[derive(Clone, Debug, Default)]
pub struct SpreadsheetRow {
    pub place: RowPlace,
    pub purpose: RowSubject,
    /// Set when its worksheet has the name that an export gives one.
    pub sheet: Option<FurtherSheet>,
    pub season: Option<Name>,
    pub when: When,
    pub team: TeamCells,
    pub bowler: BowlerCells,
    pub night: NightColumns,
    /// One for each column of scores, blank or not.
    pub games: Vec<GameCell>,
    /// Few rows have any of these.
    pub totals: Option<Box<TotalCells>>,
    pub money: Option<Box<MoneyCells>>,
    pub pot: Option<Box<PotCells>>,
    pub league: Option<Box<LeagueCells>>,
    pub note: Option<String>,
    /// Of a fixed average or an adjustment.
    pub origin: Option<Origin>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowSubject {
    /// Scores, schedules, rosters and totals.
    #[default]
    General,
    /// Standings or averages kept beside scores. They add nobody, and move nobody.
    Check,
    Adjustment {
        is_brought_forward: Option<bool>,
    },
    Payment,
    /// Deposits and statements.
    Bank,
    /// Side pots, their entries and their draws.
    Pot,
}

/// A night as a row names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    pub week: Option<Week>,
    pub date: Option<NaiveDate>,
    /// Which roll-off after that week, counted from 1; 0 for the week itself.
    pub roll_off: Option<u8>,
}

impl When {
    pub fn is_roll_off(self) -> bool {
        self.roll_off > Some(0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct TeamCells {
    pub source: TeamSource,
    pub name: Option<Name>,
    pub number: Option<TeamNumber>,
    pub division: Option<Name>,
    pub first_week: Option<Week>,
    pub last_week: Option<Week>,
    pub captain: Option<Captain>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamSource {
    /// The table says nothing of teams.
    #[default]
    Nowhere,
    Stated,
    /// From a name that stood alone on a row.
    Guessed,
}

#[derive(Clone, Debug)]
pub enum Captain {
    ThisBowler,
    Named(Name),
}

#[derive(Clone, Debug, Default)]
pub struct BowlerCells {
    pub name: Option<Name>,
    pub id: Option<Name>,
    pub sorted_under: Option<Name>,
    pub class: Option<Class>,
    pub phone: Option<String>,
    pub email: Option<String>,
    pub birth_date: Option<NaiveDate>,
    pub parent: Option<Name>,
    pub address: Option<String>,
    pub membership: Option<Membership>,
    pub entering_average: Option<Pins>,
    /// Under a plain `Average`, which may be a running one: used only where there is no other.
    pub average: Option<Pins>,
    pub fixed_average: Option<Pins>,
    pub carried_pins: Option<Pins>,
    pub carried_games: Option<i32>,
    pub is_substitute: Option<bool>,
    pub is_pacer: Option<bool>,
    pub is_retired: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct NightColumns {
    pub lane: Option<LaneGiven>,
    pub later_lanes: Vec<(u8, LaneGiven)>,
    pub opponent: Option<Opponent>,
    /// From columns such as `Game 2 Opp`.
    pub game_opponents: Vec<(u8, Opponent)>,
    /// Whatever the sheet calls the match. Teams that share it meet.
    pub match_name: Option<Name>,
    pub spot: Option<Spot>,
    pub is_forfeit: Option<bool>,
    pub is_forfeit_afterward: bool,
    pub won_tie_break: Option<bool>,
    pub roll_off_games: Option<u8>,
    pub forfeit_games: Option<Vec<u8>>,
    pub not_in_average: Option<Vec<u8>>,
    pub pacer_games_in_average: Option<Vec<u8>>,
    pub confirmed_games: Option<Vec<u8>>,
    pub is_postponed: Option<bool>,
    pub is_bowled_ahead: Option<bool>,
    /// `Some(None)` is an empty cell: not a make-up.
    pub bowled_after: Option<Option<Week>>,
    /// Whether those two marks are this bowler's even if everyone on the team has them.
    pub is_bowler_only: bool,
    pub paper_total: Option<(u8, Pins)>,
    pub week_note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneGiven {
    Exactly(Lane),
    /// This lane, or else its partner.
    PairOf(Lane),
}

impl LaneGiven {
    pub fn lane(self) -> Lane {
        let (Self::Exactly(lane) | Self::PairOf(lane)) = self;
        lane
    }

    pub fn allows(self, lane: Lane) -> bool {
        self.lane() == lane || self == Self::PairOf(lane.partner())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    Named(Name),
    Bye,
}

#[derive(Clone, Debug)]
pub struct GameCell {
    /// Without one, it follows the bowler's last.
    pub number: Option<u8>,
    pub outcome: Outcome,
    /// True on a sheet with one row a game, where the rest of the row is about this game alone.
    pub is_alone: bool,
    /// The 150 of `a150`.
    pub written_score: Option<Pins>,
    pub counts: GameCounts,
}

/// What a score counts toward, by the letter that BLS puts before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameCounts {
    #[default]
    AsUsual,
    /// `i160`, an injured bowler's.
    ForTheTeamOnly,
    /// `x150`, an extra game.
    InTheAverageOnly,
    /// `p150`, a pacer's.
    ForNothing,
}

#[derive(Clone, Debug, Default)]
pub struct TotalCells {
    pub pins: Option<Pins>,
    pub games: Option<i32>,
    pub bowler_won: Option<Points>,
    pub bowler_lost: Option<Points>,
    pub won: Option<Points>,
    pub lost: Option<Points>,
    pub unearned: Option<Points>,
    pub scratch_pins: Option<Pins>,
    pub team_pins: Option<Pins>,
    /// The bowler's, or on a row with no bowler the team's.
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    pub high_handicap_game: Option<Pins>,
    pub high_handicap_series: Option<Pins>,
}

#[derive(Clone, Debug, Default)]
pub struct MoneyCells {
    pub kind: Option<PaymentKind>,
    pub amount: Option<Cents>,
    pub prize_fund: Option<Cents>,
    pub lineage: Option<Cents>,
    pub expenses: Option<Cents>,
    pub method: Option<Method>,
    pub check_number: Option<Name>,
    pub cleared: Option<Week>,
    pub cash_deposited: Option<Cents>,
    pub checks_deposited: Option<Cents>,
    pub cash_counted: Option<Cents>,
    pub statement_balance: Option<Cents>,
}

#[derive(Clone, Debug, Default)]
pub struct PotCells {
    pub name: Option<Name>,
    pub kind: Option<PotKind>,
    pub fee: Option<Cents>,
    pub with_handicap: Option<bool>,
    pub by_class: Option<bool>,
    pub percent_kept: Option<u8>,
    /// `Some(None)` is the organizer.
    pub kept_for: Option<Option<rules::Fund>>,
    pub winner_gets: Option<Cents>,
    pub runner_up_gets: Option<Cents>,
    pub other_takings: Option<Cents>,
    pub mystery_score: Option<Pins>,
    pub winner: Option<Name>,
    pub seed: Option<u32>,
    pub entries: Option<u16>,
    pub paid_out: Option<Cents>,
    pub bracket: Option<u16>,
    pub seat: Option<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct LeagueCells {
    pub center: Option<Name>,
    pub start_time: Option<NaiveTime>,
    pub certification: Option<Name>,
    pub membership_fee: Option<Cents>,
    pub office: Option<Name>,
    pub officer: Option<Name>,
}

impl SpreadsheetRow {
    pub fn bad(&self, cause: impl Into<String>) -> BadRow {
        self.place.bad(Refusal::new(cause))
    }

    pub fn has_scores(&self) -> bool {
        self.games.iter().any(|game| !game.outcome.is_blank())
    }

    /// Whether it says something of one team's night: scores, a lane, an opponent or a mark.
    pub fn is_of_a_night(&self) -> bool {
        let night = &self.night;
        let is_seated = night.lane.is_some() || night.opponent.is_some() || night.match_name.is_some();
        let is_marked = [night.is_forfeit, night.won_tie_break, night.is_postponed, night.is_bowled_ahead]
            .iter()
            .any(Option::is_some)
            || night.forfeit_games.is_some()
            || night.bowled_after.is_some()
            || night.paper_total.is_some();
        let is_of_a_team = self.bowler.name.is_none() && self.team.source != TeamSource::Nowhere;
        let is_scheduled = is_of_a_team
            && (is_seated || is_marked || !night.later_lanes.is_empty() || !night.game_opponents.is_empty());
        self.purpose == RowSubject::General && (!self.games.is_empty() || is_scheduled)
    }

    /// Whether it gives a night's date or note, with or without a team.
    pub fn is_of_a_week(&self) -> bool {
        let describes_it = self.when.date.is_some() || self.night.week_note.is_some();
        self.is_of_a_night() || (self.purpose == RowSubject::General && self.totals.is_none() && describes_it)
    }

    pub fn is_of_a_roster(&self) -> bool {
        self.purpose == RowSubject::General && self.games.is_empty() && self.bowler.fixed_average.is_none()
    }
}
