//! The facts of a league as plain types, and the changes that can be made to them.

mod bank;
mod bowler;
mod bowling_kind;
pub mod bracket_draw;
mod champion;
mod change;
pub mod csv_text;
mod decisions;
mod details;
mod edits;
mod fact;
mod game;
mod ids;
mod ledger;
pub mod limits;
mod lineup;
mod matches;
mod money;
mod name;
mod night_terms;
mod outcome;
mod outing;
mod points;
mod pots;
mod progress;
mod refusal;
pub mod rules;
pub mod schedule;
mod season;
mod session;
mod sheet;
mod team;
#[cfg(test)]
mod tests;
mod totals;
pub mod words;

pub use bank::{BankItem, BankStatement, Deposit};
pub use bowler::{Bowler, Member, Membership, Place, RosterMove};
pub use bowling_kind::BowlingKind;
pub use champion::StatedChampion;
pub use change::{Change, Draft, Edit, Undoable};
pub use decisions::{Adjustment, FixedAverage, Origin};
pub use details::*;
pub use edits::WhichList;
pub use edits::note;
pub use fact::Fact;
pub(crate) use fact::each_kind_of_fact;
pub use game::{Game, GameAt, Pins, Role, Spot};
pub use ids::{
    AdjustmentId, BowlerId, ChampionId, DepositId, Lane, LeagueId, NextId, PaymentId, PotId, SeasonId, SessionId,
    TeamId, TeamNumber, Week,
};
pub use night_terms::{NightKind, NightTerms};
pub use outcome::Outcome;
pub(crate) use refusal::refuse;
pub use refusal::{Namesake, Refusal, Remedy};
pub use totals::*;

pub use money::{Account, Cents, Method, Paid, Payment, PaymentKind};
pub use name::{Class, Name, Spelling, likeness};
pub use outing::Outing;
pub use points::Points;
pub use pots::*;
pub use progress::MakeUp;
pub use rules::Rules;
pub use season::{League, Season, Setup};
pub use session::{Forfeit, GameLane, Match, PaperTotal, Session, SessionKind, Side, Timing};
pub use sheet::*;
pub use team::Team;
