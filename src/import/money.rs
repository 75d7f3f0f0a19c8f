//! The money that a league holds when it comes to Lanebook in mid-season.

use crate::league::{Cents, Draft, MoneySoFar, Refusal, refuse};

/// What a person has said of it. An amount left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct MoneyHeld {
    /// At a mid-season start, what is in the prize fund so far
    #[arg(long = "prize-fund-so-far", value_name = "AMOUNT")]
    pub prize_fund: Option<Cents>,
    /// At a mid-season start, lineage collected and not yet paid to the center
    #[arg(long = "lineage-so-far", value_name = "AMOUNT")]
    pub lineage: Option<Cents>,
    /// At a mid-season start, what is left for expenses
    #[arg(long = "expenses-so-far", value_name = "AMOUNT")]
    pub expenses: Option<Cents>,
}

impl MoneyHeld {
    /// Call it after the totals are in, since they say which weeks the money is from.
    pub fn state(&self, draft: &mut Draft<'_>) -> Result<(), Refusal> {
        if *self == Self::default() {
            return Ok(());
        }
        let known = draft.money_so_far.values().next();
        let Some(week) = known.map(|money| money.week).or(draft.week_for_money_so_far()) else {
            refuse!("Money so far is for a league with fees that starts in mid-season, which this one does not.");
        };
        let money = MoneySoFar {
            season: draft.id(),
            week,
            prize_fund: self.prize_fund.or(known.map(|money| money.prize_fund)).unwrap_or_default(),
            lineage: self.lineage.or(known.map(|money| money.lineage)).unwrap_or_default(),
            expenses: self.expenses.or(known.map(|money| money.expenses)).unwrap_or_default(),
        };
        draft.state_money_so_far(money).map(drop)
    }
}
