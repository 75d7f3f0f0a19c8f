//! The league's account: money in, money out, and the prize fund now and at the season's end.

use super::cash::NightCash;
use super::dues::Dues;
use super::{charges, pots};
use crate::league::rules::Fee;
use crate::league::{Cents, MoneySoFar, PaymentKind, Season, Week};

/// A sum with its parts, each under the words that explain it.
#[derive(Clone, Debug, PartialEq)]
pub struct Working(pub Vec<(&'static str, Cents)>);

impl Working {
    pub fn total(&self) -> Cents {
        self.0.iter().map(|(_, amount)| *amount).sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueAccount {
    /// What the league held from last season, or when it came to Lanebook in mid-season.
    pub brought_forward: Fee,
    pub charged: Fee,
    pub dues_paid: Cents,
    pub returned_checks: Cents,
    /// Fines and the like, less credits.
    pub own_charges: Cents,
    pub written_off: Cents,
    /// Last season's debts, less what was paid ahead.
    pub carried_over: Cents,
    pub promised: Cents,
    /// By those who are behind. Nobody's credit is set against it.
    pub dues_owed: Cents,
    pub paid_ahead: Cents,
    pub other_income: Cents,
    pub interest: Cents,
    /// The league's part of the side pots' takings.
    pub from_pots: Fee,
    /// Cash counted less cash recorded, over the nights that were closed.
    pub over_or_short: Cents,
    pub paid_to_center: Cents,
    pub expenses_paid: Cents,
    pub prizes_paid: Cents,
    /// What the season's fees will come to with the lineups as they stand.
    pub charged_by_the_end: Fee,
}

impl LeagueAccount {
    pub fn through(season: &Season, week: Week) -> Self {
        let sum = |kind: PaymentKind| paid_through(season, week, kind);
        let dues = Dues::through(season, week);
        Self {
            brought_forward: brought_forward(season),
            charged: dues.charged(),
            dues_paid: sum(PaymentKind::Dues),
            returned_checks: sum(PaymentKind::ReturnedCheck),
            own_charges: sum(PaymentKind::Charge),
            written_off: sum(PaymentKind::WriteOff),
            carried_over: sum(PaymentKind::CarriedOver),
            promised: sum(PaymentKind::Promised),
            dues_owed: dues.owed(),
            paid_ahead: dues.paid_ahead(),
            other_income: sum(PaymentKind::OtherIncome),
            interest: sum(PaymentKind::Interest),
            from_pots: pots::kept_for_the_league(season, season.money_kept_from()..=week),
            over_or_short: NightCash::through(season, week).iter().filter_map(NightCash::over_or_short).sum(),
            paid_to_center: sum(PaymentKind::ToCenter),
            expenses_paid: sum(PaymentKind::Expense),
            prizes_paid: sum(PaymentKind::Prizes),
            charged_by_the_end: Dues::by_the_end(season).charged(),
        }
    }

    pub fn in_and_out(&self) -> Working {
        Working(vec![
            ("Brought forward", self.brought_forward.total()),
            ("Dues taken in", self.dues_paid),
            ("Returned checks", -self.returned_checks),
            ("Other income", self.other_income),
            ("Interest", self.interest),
            ("From the side pots", self.from_pots.total()),
            ("Cash over or short", self.over_or_short),
            ("Paid to the center", -self.paid_to_center),
            ("Expenses", -self.expenses_paid),
            ("Prizes paid", -self.prizes_paid),
        ])
    }

    pub fn funds_held(&self) -> Cents {
        self.in_and_out().total()
    }

    /// What is owed, less what is paid ahead.
    pub fn dues_outstanding(&self) -> Cents {
        self.dues_owed - self.paid_ahead
    }

    pub fn lineage(&self) -> Working {
        lineage(self.brought_forward, self.charged, self.paid_to_center)
    }

    pub fn owed_to_center(&self) -> Cents {
        self.lineage().total()
    }

    /// It can come to less than nothing, which the prize fund makes good.
    pub fn expense_fund(&self, charged: Fee) -> Working {
        Working(vec![
            ("Brought forward", self.brought_forward.expenses),
            ("Its share of the fees charged", charged.expenses),
            ("Charges to single bowlers, less credits", self.own_charges),
            ("From the side pots", self.from_pots.expenses),
            ("Cash over or short", self.over_or_short),
            ("Expenses paid", -self.expenses_paid),
        ])
    }

    pub fn left_for_expenses(&self) -> Cents {
        self.expense_fund(self.charged).total().or_nothing()
    }

    pub fn prize_fund(&self) -> Cents {
        self.prize_fund_from(self.charged).total()
    }

    pub fn prize_fund_at_the_end(&self) -> Cents {
        self.forecast().total()
    }

    /// The prize fund at the season's end.
    pub fn forecast(&self) -> Working {
        let mut fund = self.prize_fund_from(self.charged_by_the_end);
        fund.0.push(("Promised, and not come yet", self.promised));
        fund
    }

    pub fn prize_fund_from(&self, charged: Fee) -> Working {
        Working(vec![
            ("Brought forward", self.brought_forward.prize_fund),
            ("Its share of the fees charged", charged.prize_fund),
            ("Owed from last season", self.carried_over),
            ("Debts written off", -self.written_off),
            ("Other income", self.other_income),
            ("Interest", self.interest),
            ("From the side pots", self.from_pots.prize_fund),
            ("Expenses and shortages beyond their own share", self.expense_fund(charged).total().min(Cents::ZERO)),
        ])
    }
}

fn brought_forward(season: &Season) -> Fee {
    let held = |it: &MoneySoFar| Fee { lineage: it.lineage, prize_fund: it.prize_fund, expenses: it.expenses };
    season.money_so_far.values().map(held).sum()
}

pub(super) fn paid_through(season: &Season, week: Week, kind: PaymentKind) -> Cents {
    season.payments_through(week).filter(|it| it.kind == kind).map(|payment| payment.amount).sum()
}

fn lineage(brought_forward: Fee, charged: Fee, paid_to_center: Cents) -> Working {
    Working(vec![
        ("Brought forward", brought_forward.lineage),
        ("Lineage charged", charged.lineage),
        ("Paid to the center", -paid_to_center),
    ])
}

/// What to pay the center on one night: that week's lineage, unless less than that is owed.
pub fn lineage_due(season: &Season, week: Week) -> Cents {
    let [owed_before, owed] = [week.previous(), week].map(|week| {
        let (charged, paid) =
            (Dues::through(season, week).charged(), paid_through(season, week, PaymentKind::ToCenter));
        lineage(brought_forward(season), charged, paid).total()
    });
    (owed - owed_before.or_nothing()).or_nothing()
}

/// A first guess at the money through a week: every fee that had fallen due, with the center paid and the expenses spent.
pub fn likely_money_so_far(season: &Season, week: Week) -> MoneySoFar {
    let mut prize_fund = Cents::ZERO;
    if let Some(fees) = &season.rules().fees {
        let last = season.last_week();
        let due = Week::FIRST.through(last).filter(|its_week| fees.falls_due(*its_week, last) <= week);
        let weekly = due.flat_map(|week| charges::by_rosters(season, week));
        let one_off = Week::FIRST.through(week).flat_map(|week| charges::one_off(season, fees, week));
        prize_fund = weekly.chain(one_off).map(|charge| charge.fee.prize_fund).sum();
    }
    MoneySoFar { season: season.id(), week, prize_fund, lineage: Cents::ZERO, expenses: Cents::ZERO }
}
