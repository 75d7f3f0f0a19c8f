//! What a season leaves to the next: the money that the league holds, and each account that is not square.

use super::Tally;
use super::account::LeagueAccount;
use super::payout::PrizesPaid;
use crate::league::{Account, Cents};

#[derive(Clone, Debug, PartialEq)]
pub struct CarryOver {
    /// In the bank and on hand.
    pub held: Cents,
    pub owed_to_center: Cents,
    pub left_for_expenses: Cents,
    /// Part of what is held, until the prizes are recorded as paid.
    pub unpaid_prizes: Cents,
    /// Below zero for those who have paid ahead. A debt that was kept back from a paid prize is over.
    pub balances: Vec<(Account, Cents)>,
}

impl CarryOver {
    pub fn is_nothing(&self) -> bool {
        self.held.is_zero() && self.owed_to_center.is_zero() && self.balances.is_empty()
    }
}

impl Tally<'_> {
    pub fn carry_over(&self) -> CarryOver {
        let season = self.season();
        let (account, payout) =
            (LeagueAccount::through(season, season.money_week(season.last_week())), self.payout(season.latest_week()));
        let paid = PrizesPaid::of(season, &payout);
        let dues = self.dues_so_far();
        let balances = dues.accounts.iter().map(|(who, balance)| (*who, balance.owed()));
        CarryOver {
            held: account.funds_held(),
            owed_to_center: account.owed_to_center(),
            left_for_expenses: account.left_for_expenses(),
            unpaid_prizes: match paid {
                PrizesPaid::NotYet => account.prize_fund().or_nothing(),
                PrizesPaid::Partly { left, .. } => left,
                PrizesPaid::InFull(_) => Cents::ZERO,
            },
            balances: balances.filter(|(_, owed)| !owed.is_zero()).collect(),
        }
    }
}
