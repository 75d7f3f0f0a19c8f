//! What bowlers are charged, and where it goes.

use super::rules_table;
use crate::league::{Cents, Class, Name, Week};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

rules_table!(Fees {
    currency: String = "$".to_owned(),
    lineage: Cents = Cents::ZERO,
    prize_fund: Cents = Cents::ZERO,
    expenses: Cents = Cents::ZERO,
    absent_spot: Payer = Payer::Regular,
    substituted_spot: Payer = Payer::Substitute,
    vacant_spot: Payer = Payer::Nobody,
    /// The season's last weeks, which fall due early.
    prepaid_weeks: u16 = 0,
    prepaid_by_week: Week = Week::FIRST,
    rates: Vec<FeeRate> = Vec::new(),
    one_off: Vec<OneOffFee> = Vec::new(),
});

rules_table!(
    /// A different weekly fee for some bowlers or weeks. Later rates override earlier ones.
    FeeRate {
        from_week: Week = Week::FIRST,
        class: Option<Class> = None,
        absent: bool = false,
        lineage: Option<Cents> = None,
        prize_fund: Option<Cents> = None,
        expenses: Option<Cents> = None,
    }
);

/// Charged once to everyone on a team's roster in that week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OneOffFee {
    pub name: Name,
    pub week: Week,
    pub amount: Cents,
    pub fund: Fund,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Fund {
    #[strum(to_string = "lineage")]
    Lineage,
    #[strum(to_string = "the prize fund")]
    #[serde(rename = "prize-fund")]
    Prizes,
    #[strum(to_string = "expenses")]
    Expenses,
}

/// Who is charged for a spot that its own bowler did not fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Payer {
    #[strum(to_string = "the missing bowler")]
    Regular,
    #[strum(to_string = "the substitute")]
    Substitute,
    #[strum(to_string = "the team")]
    Team,
    #[strum(to_string = "nobody")]
    Nobody,
}

/// An amount charged, by where it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fee {
    pub lineage: Cents,
    pub prize_fund: Cents,
    pub expenses: Cents,
}

impl Fee {
    pub fn total(self) -> Cents {
        self.lineage + self.prize_fund + self.expenses
    }
}

impl std::iter::Sum for Fee {
    fn sum<I: Iterator<Item = Self>>(fees: I) -> Self {
        fees.fold(Self::default(), |sum, fee| Self {
            lineage: sum.lineage + fee.lineage,
            prize_fund: sum.prize_fund + fee.prize_fund,
            expenses: sum.expenses + fee.expenses,
        })
    }
}

impl OneOffFee {
    pub fn fee(&self) -> Fee {
        let to = |fund: Fund| if self.fund == fund { self.amount } else { Cents::ZERO };
        Fee { lineage: to(Fund::Lineage), prize_fund: to(Fund::Prizes), expenses: to(Fund::Expenses) }
    }
}

impl Fees {
    /// The season's last weeks may be paid for in advance.
    pub fn falls_due(&self, week: Week, last: Week) -> Week {
        if week.0 + self.prepaid_weeks > last.0 { week.min(self.prepaid_by_week) } else { week }
    }

    pub fn weekly(&self, week: Week, class: Option<&Class>, is_absent: bool) -> Fee {
        let applies = |rate: &&FeeRate| {
            rate.from_week <= week
                && (is_absent || !rate.absent)
                && (rate.class.is_none() || rate.class.as_ref() == class)
        };
        let usual = Fee { lineage: self.lineage, prize_fund: self.prize_fund, expenses: self.expenses };
        self.rates.iter().filter(applies).fold(usual, |fee, rate| Fee {
            lineage: rate.lineage.unwrap_or(fee.lineage),
            prize_fund: rate.prize_fund.unwrap_or(fee.prize_fund),
            expenses: rate.expenses.unwrap_or(fee.expenses),
        })
    }
}
