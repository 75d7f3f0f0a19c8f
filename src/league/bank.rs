//! What goes between the treasurer's cash box and the bank, and what the bank says it has.

use super::{Cents, DepositId, PaymentId, SeasonId, Week};
use chrono::NaiveDate;

/// Money taken to the bank. Cash below zero is a withdrawal.
#[derive(Clone, Debug, PartialEq)]
pub struct Deposit {
    pub id: DepositId,
    pub season: SeasonId,
    pub week: Week,
    pub cash: Cents,
    pub checks: Cents,
    /// On the deposit that closed its night: the cash that was counted, before anything was taken out.
    pub counted: Option<Cents>,
    pub note: String,
    /// The week of the statement that it was ticked off against.
    pub cleared: Option<Week>,
}

impl Deposit {
    pub fn total(&self) -> Cents {
        self.cash + self.checks
    }
}

/// The closing balance of a statement, filed under the week in which it came.
#[derive(Clone, Debug, PartialEq)]
pub struct BankStatement {
    pub season: SeasonId,
    pub week: Week,
    pub date: NaiveDate,
    pub balance: Cents,
}

/// Something that a statement can list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BankItem {
    Deposit(DepositId),
    Payment(PaymentId),
}
