//! The bills that make up an amount.

use crate::league::{Cents, Season};

#[derive(Clone, Debug, PartialEq)]
pub struct Bills {
    /// Each bill that the rules list, largest first, and how many of it.
    pub counts: Vec<(Cents, i64)>,
    pub coins: Cents,
}

impl Bills {
    /// Enough to fill a separate envelope with each of `amounts`.
    pub fn to_pay(season: &Season, amounts: impl IntoIterator<Item = Cents>) -> Self {
        let mut counts: Vec<(Cents, i64)> = season.rules().prizes.bills.iter().map(|bill| (*bill, 0)).collect();
        counts.sort_by(|one, other| other.cmp(one));
        counts.dedup();
        let mut coins = Cents::ZERO;
        for mut left in amounts {
            for (bill, count) in &mut counts {
                *count += left.0.checked_div(bill.0).unwrap_or(0);
                left -= left.rounded_down(*bill);
            }
            coins += left;
        }
        Self { counts, coins }
    }
}
