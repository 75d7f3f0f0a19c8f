//! The facts of a league as plain types, and the changes that can be made to them.

mod bowler;
mod change;
pub mod csv_text;
mod decisions;
mod edits;
mod game;
mod ids;
pub mod limits;
mod lineup;
mod money;
mod name;
mod outing;
mod points;
pub mod rules;
pub mod schedule;
mod season;
mod session;
mod sheet;
mod team;
#[cfg(test)]
mod tests;
pub mod words;

pub use bowler::{Bowler, Member, Place, RosterMove};
pub use change::{Change, Draft, Edit, Fact, Refusal, Undoable};
pub(crate) use change::{each_kind_of_fact, refuse};
pub use decisions::{Adjustment, FixedAverage};
pub use edits::note;
pub use game::{Game, GameAt, Outcome, Pins, Role, Spot};
pub use ids::{AdjustmentId, BowlerId, Lane, LeagueId, NextId, PaymentId, SeasonId, SessionId, TeamId, Week};

pub use money::{Account, Cents, Payment, PaymentKind};
pub use name::{Class, Name, likeness};
pub use outing::Outing;
pub use points::Points;
pub use rules::Rules;
pub use season::{League, Season, Setup};
pub use session::{Forfeit, Match, PaperTotal, Session, SessionKind, Side, Timing};
pub use sheet::{IssuedSheet, Logo, Paper, SheetSection, SheetStyle};
pub use team::Team;
