//! The cash box: what each night took in, how the count came out, and what has not gone to the bank.

use super::account::Working;
use super::bank::Register;
use super::pots;
use crate::league::{Cents, Deposit, Method, Payment, PaymentKind, Season, Week};

/// One week's money, by how it was paid.
#[derive(Clone, Debug, PartialEq)]
pub struct NightCash {
    pub week: Week,
    pub dues_in_cash: Cents,
    pub other_cash: Cents,
    /// The league's part, which the pots' organizer hands over in cash.
    pub from_pots: Cents,
    /// Those that came in, to be deposited.
    pub checks: Cents,
    /// All income that went straight to the bank, less refunds drawn on it.
    pub electronic: Cents,
    pub cash_paid_out: Cents,
    pub counted: Option<Cents>,
    pub cash_deposited: Cents,
    pub checks_deposited: Cents,
}

impl NightCash {
    pub fn of(season: &Season, week: Week) -> Self {
        Self::with(season, week, season.payments.values().filter(|payment| payment.week == week))
    }

    /// Each week whose money the book keeps.
    pub fn through(season: &Season, week: Week) -> Vec<Self> {
        let mut by_week: Vec<Vec<&Payment>> = vec![Vec::new(); usize::from(week.0) + 1];
        for payment in season.payments.values().filter(|payment| payment.week <= week) {
            by_week[usize::from(payment.week.0)].push(payment);
        }
        let night = |week: Week| Self::with(season, week, by_week[usize::from(week.0)].iter().copied());
        season.money_kept_from().through(week).map(night).collect()
    }

    fn with<'a>(season: &Season, week: Week, payments: impl Iterator<Item = &'a Payment>) -> Self {
        let deposits = || season.deposits.values().filter(|deposit| deposit.week == week);
        let mut night = Self {
            week,
            dues_in_cash: Cents::ZERO,
            other_cash: Cents::ZERO,
            from_pots: pots::kept_for_the_league(season, week..=week).total(),
            checks: Cents::ZERO,
            electronic: Cents::ZERO,
            cash_paid_out: Cents::ZERO,
            counted: deposits().find_map(|deposit| deposit.counted),
            cash_deposited: deposits().map(|deposit| deposit.cash).sum(),
            checks_deposited: deposits().map(|deposit| deposit.checks).sum(),
        };
        for payment in payments {
            match (payment.method, payment.kind) {
                (Method::Cash, PaymentKind::Dues) => night.dues_in_cash += payment.amount,
                (Method::Cash, kind) if kind.is_income() => night.other_cash += payment.amount,
                (Method::Cash, kind) if kind.is_spending() => night.cash_paid_out += payment.amount,
                _ if payment.is_a_check_to_deposit() => night.checks += payment.taken_in(),
                (_, kind) if kind.is_income() => night.electronic += payment.amount,
                _ => {}
            }
        }
        night
    }

    /// The cash that should be there to count.
    pub fn recorded(&self) -> Working {
        Working(vec![
            ("Dues paid in cash", self.dues_in_cash),
            ("Other income in cash", self.other_cash),
            ("The league's part of the side pots", self.from_pots),
        ])
    }

    pub fn taken_in(&self) -> Cents {
        self.recorded().total() + self.checks + self.electronic
    }

    /// Above zero is over. Nothing until the night is closed.
    pub fn over_or_short(&self) -> Option<Cents> {
        self.counted.map(|counted| counted - self.recorded().total())
    }
}

/// What the treasurer holds, and the bank does not.
#[derive(Clone, Debug, PartialEq)]
pub struct OnHand {
    pub cash: Working,
    pub checks: Cents,
}

impl OnHand {
    pub fn after(season: &Season, week: Week) -> Self {
        Self::of(&NightCash::through(season, week))
    }

    pub fn of(nights: &[NightCash]) -> Self {
        let sum = |part: fn(&NightCash) -> Cents| nights.iter().map(part).sum();
        let cash = Working(vec![
            ("Cash taken in", sum(|night| night.recorded().total())),
            ("Over or short when counted", sum(|night| night.over_or_short().unwrap_or_default())),
            ("Paid out in cash", sum(|night| -night.cash_paid_out)),
            ("Cash deposited, less withdrawals", sum(|night| -night.cash_deposited)),
        ]);
        Self { cash, checks: sum(|night| night.checks - night.checks_deposited) }
    }

    pub fn total(&self) -> Cents {
        self.cash.total() + self.checks
    }
}

/// The cash and the checks that a deposit in that week could take, since no later one has.
pub fn left_to_deposit(season: &Season, week: Week) -> (Cents, Cents) {
    let [then, now] = [week, season.last_week()].map(|week| OnHand::after(season, week));
    (then.cash.total().min(now.cash.total()), then.checks.min(now.checks).or_nothing())
}

/// A place where the league's money is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Holding {
    #[strum(to_string = "the cash on hand")]
    Cash,
    #[strum(to_string = "the checks on hand")]
    Checks,
    #[strum(to_string = "the bank")]
    Bank,
}

/// What each holds at the end of each week.
fn holdings(season: &Season) -> Vec<(Week, Holding, Cents)> {
    let last = season.last_week();
    let (nights, register) = (NightCash::through(season, last), Register::through(season, last));
    let of_week = |(index, night): (usize, &NightCash)| {
        let on_hand = OnHand::of(&nights[..=index]);
        let bank =
            register.lines.iter().rfind(|line| line.week <= night.week).map_or(register.opening, |it| it.balance);
        let held = [(Holding::Cash, on_hand.cash.total()), (Holding::Checks, on_hand.checks), (Holding::Bank, bank)];
        held.map(|(holding, amount)| (night.week, holding, amount))
    };
    nights.iter().enumerate().flat_map(of_week).collect()
}

/// Those that stand below zero after all that has been recorded.
pub fn below_zero(season: &Season) -> Vec<(Holding, Cents)> {
    let now = holdings(season).into_iter().filter(|(week, ..)| *week == season.last_week());
    now.filter(|(.., amount)| *amount < Cents::ZERO).map(|(_, holding, amount)| (holding, amount)).collect()
}

/// In words, if the change from `before` to `after` takes out more than is there, in its own week or a later one.
pub fn overdraft(before: &Season, after: &Season) -> Option<String> {
    let mut pairs = holdings(before).into_iter().zip(holdings(after));
    let ((week, holding, was), (.., is)) = pairs.find(|((.., was), (.., is))| *is < Cents::ZERO && is < was)?;
    Some(format!("In week {week} that would take {holding} from {} to {}.", after.money(was), after.money(is)))
}

/// Each deposit with the checks that it took: the oldest that were waiting, as far as its sum allows.
pub fn checks_by_deposit(season: &Season) -> Vec<(&Deposit, Vec<&Payment>)> {
    let is_kept = |week: Week| week >= season.money_kept_from();
    let mut waiting: Vec<&Payment> =
        season.payments.values().filter(|it| it.is_a_check_to_deposit() && is_kept(it.week)).collect();
    waiting.sort_by_key(|check| check.week);
    let mut deposits: Vec<&Deposit> = season.deposits.values().filter(|deposit| is_kept(deposit.week)).collect();
    deposits.sort_by_key(|deposit| deposit.week);
    let mut slips = Vec::new();
    for deposit in deposits {
        let mut room = deposit.checks;
        let fits = |check: &mut &Payment| {
            let fits = check.week <= deposit.week && check.taken_in() <= room;
            room -= if fits { check.taken_in() } else { Cents::ZERO };
            fits
        };
        slips.push((deposit, waiting.extract_if(.., fits).collect()));
    }
    slips
}
