//! The league's account: money in, money out, and the prize fund now and at the season's end.

use super::dues::Dues;
use crate::league::rules::Fee;
use crate::league::{Cents, PaymentKind, Season, Week};

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueAccount {
    pub charged: Fee,
    pub dues_paid: Cents,
    pub other_income: Cents,
    pub paid_to_center: Cents,
    pub expenses_paid: Cents,
    /// What the season's fees will come to with the lineups as they stand.
    pub charged_by_the_end: Fee,
}

impl LeagueAccount {
    pub fn through(season: &Season, week: Week) -> Self {
        let sum = |kind: PaymentKind| {
            season
                .payments
                .values()
                .filter(|payment| payment.kind == kind && payment.week <= week)
                .map(|payment| payment.amount)
                .sum()
        };
        let charged = |week: Week| Dues::through(season, week).charged();
        let so_far = charged(week);
        Self {
            charged: so_far,
            dues_paid: sum(PaymentKind::Dues),
            other_income: sum(PaymentKind::OtherIncome),
            paid_to_center: sum(PaymentKind::ToCenter),
            expenses_paid: sum(PaymentKind::Expense),
            charged_by_the_end: if week == season.last_week() { so_far } else { charged(season.last_week()) },
        }
    }

    pub fn in_hand(&self) -> Cents {
        self.dues_paid + self.other_income - self.paid_to_center - self.expenses_paid
    }

    pub fn dues_outstanding(&self) -> Cents {
        self.charged.total() - self.dues_paid
    }

    pub fn owed_to_center(&self) -> Cents {
        self.charged.lineage - self.paid_to_center
    }

    pub fn left_for_expenses(&self) -> Cents {
        (self.charged.expenses - self.expenses_paid).or_nothing()
    }

    pub fn prize_fund(&self) -> Cents {
        self.fund_from(self.charged)
    }

    pub fn prize_fund_at_the_end(&self) -> Cents {
        self.fund_from(self.charged_by_the_end)
    }

    /// Other income goes to the prize fund, and expenses beyond their share of the fees come out of it.
    fn fund_from(&self, charged: Fee) -> Cents {
        charged.prize_fund + self.other_income - (self.expenses_paid - charged.expenses).or_nothing()
    }
}
