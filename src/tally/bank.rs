//! The bank's register with its running balance, and how it compares with a statement.

use super::account::Working;
use crate::league::{BankItem, BankStatement, Cents, Deposit, Payment, PaymentKind, Season, Week, words};
use chrono::NaiveDate;

#[derive(Clone, Debug, PartialEq)]
pub struct Register {
    /// The money from last season, or from before Lanebook, which is taken to be in the bank.
    pub opening: Cents,
    pub lines: Vec<RegisterLine>,
    /// Charges and write-offs. They are noted beside the lines, and move no balance.
    pub memos: Vec<Payment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RegisterLine {
    pub item: BankItem,
    pub week: Week,
    /// `Deposit`, `Check 1043`
    pub what: String,
    pub detail: String,
    /// Below zero when it leaves the account.
    pub amount: Cents,
    pub balance: Cents,
    pub cleared: Option<Week>,
}

impl RegisterLine {
    fn of_deposit(deposit: &Deposit) -> Self {
        let is_of_the_night = deposit.counted.is_some() && deposit.note.is_empty();
        Self {
            item: BankItem::Deposit(deposit.id),
            week: deposit.week,
            what: if deposit.total() < Cents::ZERO { "Withdrawal" } else { "Deposit" }.to_owned(),
            detail: if is_of_the_night { "The night's money".to_owned() } else { deposit.note.clone() },
            amount: deposit.total(),
            balance: Cents::ZERO,
            cleared: deposit.cleared,
        }
    }

    fn of_payment(season: &Season, payment: &Payment) -> Self {
        let whose = payment.account().map(|account| season.account_name(account).to_owned());
        let (what, purpose) = match payment.kind {
            PaymentKind::ReturnedCheck => (payment.what(), (!payment.note.is_empty()).then(|| payment.note.clone())),
            _ => (words::capitalized(&payment.paid().how()), Some(payment.purpose())),
        };
        Self {
            item: BankItem::Payment(payment.id),
            week: payment.week,
            what,
            detail: words::dotted([purpose, whose]),
            amount: payment.taken_in(),
            balance: Cents::ZERO,
            cleared: payment.cleared,
        }
    }

    pub fn is_on(&self, statement: &BankStatement) -> bool {
        self.cleared.is_some_and(|cleared| cleared <= statement.week)
    }
}

/// Money is dated by the night of its week.
pub fn date_of(season: &Season, week: Week) -> Option<NaiveDate> {
    season.session_of(week)?.date
}

impl Register {
    pub fn through(season: &Season, week: Week) -> Self {
        let deposits = season.deposits.values().filter(|deposit| !deposit.total().is_zero());
        let payments = season.payments.values().filter(|payment| payment.goes_through_the_bank());
        let mut lines: Vec<RegisterLine> = deposits
            .map(RegisterLine::of_deposit)
            .chain(payments.map(|payment| RegisterLine::of_payment(season, payment)))
            .filter(|line| (season.money_kept_from()..=week).contains(&line.week))
            .collect();
        // Within a week, money comes in before it goes out.
        lines.sort_by_key(|line| (line.week, line.amount < Cents::ZERO));
        let opening = season.money_so_far.values().map(|it| it.prize_fund + it.lineage + it.expenses).sum();
        let mut balance = opening;
        for line in &mut lines {
            balance += line.amount;
            line.balance = balance;
        }
        let is_memo = |it: &&Payment| matches!(it.kind, PaymentKind::Charge | PaymentKind::WriteOff);
        let mut memos: Vec<Payment> = season.payments_through(week).filter(is_memo).cloned().collect();
        memos.sort_by_key(|memo| memo.week);
        Self { opening, lines, memos }
    }

    pub fn balance(&self) -> Cents {
        self.lines.last().map_or(self.opening, |line| line.balance)
    }

    pub fn working(&self) -> Working {
        let (paid_in, paid_out) = in_and_out(self.lines.iter());
        Working(vec![
            ("Brought forward", self.opening),
            ("Deposits, electronic payments and interest", paid_in),
            ("Checks, electronic payments and withdrawals", paid_out),
        ])
    }

    /// What the statement does not list yet.
    pub fn outstanding(&self, statement: &BankStatement) -> impl Iterator<Item = &RegisterLine> {
        self.lines.iter().filter(|line| !line.is_on(statement))
    }

    /// The statement's balance, brought up to date with what it does not list.
    pub fn by_statement(&self, statement: &BankStatement) -> Working {
        let (paid_in, paid_out) = in_and_out(self.outstanding(statement));
        Working(vec![
            ("The statement's balance", statement.balance),
            ("Money in that is not on it yet", paid_in),
            ("Money out that is not on it yet", paid_out),
        ])
    }

    /// Above zero when the bank has more than the register says.
    pub fn difference(&self, statement: &BankStatement) -> Cents {
        self.by_statement(statement).total() - self.balance()
    }
}

fn in_and_out<'a>(lines: impl Iterator<Item = &'a RegisterLine>) -> (Cents, Cents) {
    let (paid_in, paid_out): (Vec<Cents>, Vec<Cents>) =
        lines.map(|line| line.amount).partition(|amount| *amount > Cents::ZERO);
    (paid_in.into_iter().sum(), paid_out.into_iter().sum())
}
