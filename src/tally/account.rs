//! The league's account: money in, money out, and the prize fund now and at the season's end.

use super::charges;
use super::dues::Dues;
use crate::league::rules::Fee;
use crate::league::{Cents, MoneySoFar, PaymentKind, Season, Week};

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueAccount {
    /// What the league held when it came to Lanebook in mid-season.
    pub brought_forward: Fee,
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
        let weeks = season.money_kept_from()..=week;
        let sum = |kind: PaymentKind| {
            let payments = season.payments.values().filter(|it| it.kind == kind && weeks.contains(&it.week));
            payments.map(|payment| payment.amount).sum()
        };
        let held = |it: &MoneySoFar| Fee { lineage: it.lineage, prize_fund: it.prize_fund, expenses: it.expenses };
        Self {
            brought_forward: season.money_so_far.values().map(held).sum(),
            charged: Dues::through(season, week).charged(),
            dues_paid: sum(PaymentKind::Dues),
            other_income: sum(PaymentKind::OtherIncome),
            paid_to_center: sum(PaymentKind::ToCenter),
            expenses_paid: sum(PaymentKind::Expense),
            charged_by_the_end: Dues::by_the_end(season).charged(),
        }
    }

    pub fn in_hand(&self) -> Cents {
        self.brought_forward.total() + self.dues_paid + self.other_income - self.paid_to_center - self.expenses_paid
    }

    pub fn dues_outstanding(&self) -> Cents {
        self.charged.total() - self.dues_paid
    }

    pub fn owed_to_center(&self) -> Cents {
        self.brought_forward.lineage + self.charged.lineage - self.paid_to_center
    }

    pub fn left_for_expenses(&self) -> Cents {
        (self.brought_forward.expenses + self.charged.expenses - self.expenses_paid).or_nothing()
    }

    pub fn prize_fund(&self) -> Cents {
        self.fund_from(self.charged)
    }

    pub fn prize_fund_at_the_end(&self) -> Cents {
        self.fund_from(self.charged_by_the_end)
    }

    /// Other income goes to the prize fund, and expenses beyond their share of the fees come out of it.
    fn fund_from(&self, charged: Fee) -> Cents {
        let overspent = self.expenses_paid - self.brought_forward.expenses - charged.expenses;
        self.brought_forward.prize_fund + charged.prize_fund + self.other_income - overspent.or_nothing()
    }
}

/// A first guess at the money through a week: every lineup's fees, with the center paid and the expenses spent.
pub fn likely_money_so_far(season: &Season, week: Week) -> MoneySoFar {
    let charges = Week::FIRST.through(week).flat_map(|week| charges::by_rosters(season, week));
    let prize_fund = charges.map(|charge| charge.fee.prize_fund).sum();
    MoneySoFar { season: season.id(), week, prize_fund, lineage: Cents::ZERO, expenses: Cents::ZERO }
}
