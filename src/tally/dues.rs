//! Dues: what each bowler has been charged for the nights bowled, against what they have paid.

use super::payout::PrizesPaid;
use super::{Tally, charges};
use crate::league::rules::Fee;
use crate::league::{Account, Cents, Payment, PaymentKind, Place, Season, TeamId, Week};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Charge {
    pub week: Week,
    pub account: Account,
    /// The team whose envelope it goes in.
    pub team: TeamId,
    pub fee: Fee,
    pub reason: String,
    pub is_one_off: bool,
}

/// Everything charged and paid through one week.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dues {
    pub charges: Vec<Charge>,
    pub accounts: BTreeMap<Account, Balance>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Balance {
    /// The fees, with their own charges and what they carried over from last season.
    pub charged: Cents,
    /// Less any checks that came back.
    pub paid: Cents,
    /// The part of `paid` that was kept back from a prize.
    pub kept_back: Cents,
    pub written_off: Cents,
    /// What went into the envelopes.
    pub payments: Vec<(Week, Cents)>,
    /// Everything else in their account but the fees: returned checks, charges, write-offs and last season's debt.
    pub entries: Vec<Payment>,
    /// The team they were last charged with.
    pub team: Option<TeamId>,
}

impl Balance {
    /// Below zero when paid in advance.
    pub fn owed(&self) -> Cents {
        self.charged - self.paid - self.written_off
    }

    fn enter(&mut self, payment: &Payment) {
        match payment.kind {
            PaymentKind::Dues | PaymentKind::ReturnedCheck => self.paid -= payment.added_to_debt(),
            PaymentKind::WriteOff => self.written_off += payment.amount,
            _ => self.charged += payment.added_to_debt(),
        }
        match payment.kind {
            PaymentKind::Dues => self.payments.push((payment.week, payment.amount)),
            _ => self.entries.push(payment.clone()),
        }
    }

    /// The part of `charged` that is not from the league's fees.
    fn own_charges(&self) -> Cents {
        let is_charge = |it: &&Payment| matches!(it.kind, PaymentKind::Charge | PaymentKind::CarriedOver);
        self.entries.iter().filter(is_charge).map(|entry| entry.amount).sum()
    }

    fn fees(&self) -> Cents {
        self.charged - self.own_charges()
    }

    fn put_in_envelopes(&self) -> Cents {
        self.payments.iter().map(|(_, amount)| amount.or_nothing()).sum()
    }
}

impl Tally<'_> {
    /// As [`Dues::through`], for telling bowlers what they owe: a debt kept back from a paid prize is paid.
    pub fn dues(&self, week: Week) -> Dues {
        let dues = Dues::through(self.season(), week);
        if week < self.season().latest_week() { dues } else { self.with_debts_kept_back(dues) }
    }

    /// As [`Self::dues`], after all that has been entered.
    pub fn dues_so_far(&self) -> Dues {
        self.with_debts_kept_back(Dues::so_far(self.season()))
    }

    fn with_debts_kept_back(&self, mut dues: Dues) -> Dues {
        let season = self.season();
        if season.rules().prizes.net_arrears && PrizesPaid::has_begun(season) {
            let payout = self.payout(season.latest_week());
            for (account, balance) in &mut dues.accounts {
                balance.kept_back = payout.withheld_from(*account).min(balance.owed().or_nothing());
                balance.paid += balance.kept_back;
            }
        }
        dues
    }
}

impl Dues {
    /// Weeks still to come are charged by the teams' usual lineups. A past week that nobody bowled charges nothing.
    pub fn through(season: &Season, week: Week) -> Self {
        Self::of(season, week, season.latest_week().next()).with_balances(season, week)
    }

    /// The debts that bear on the prizes as they stand after `week`. Once that is the latest week, a debt that has
    /// been paid or written off in a later one is over.
    pub fn for_prizes(season: &Season, week: Week) -> Self {
        let (latest, last) = (season.latest_week(), season.last_week());
        if week < latest {
            return Self::through(season, week);
        }
        // A fun week after the deciding one is paid for too.
        let charged_through = if week >= season.deciding_week() { season.money_week(last).max(week) } else { week };
        Self::of(season, charged_through, latest.next()).with_balances(season, last)
    }

    /// After all that has been entered. A night that has not begun is not owed for.
    pub fn so_far(season: &Season) -> Self {
        Self::for_prizes(season, season.dues_week(season.last_week()))
    }

    /// As at the season's end. Until then, a week that was passed over may yet be bowled.
    pub fn by_the_end(season: &Season) -> Self {
        let last = season.last_week();
        let is_over = season.latest_week() >= last;
        let mut dues = Self::of(season, last, if is_over { last.next() } else { season.stated_through().next() });
        for (week, team) in charges::unpaired_byes(season) {
            dues.charges.retain(|charge| charge.is_one_off || (charge.week, charge.team) != (week, team));
        }
        dues.with_balances(season, last)
    }

    /// From `expected_from` on, a week is charged whether or not it has been bowled.
    fn of(season: &Season, through: Week, expected_from: Week) -> Self {
        let mut dues = Self::default();
        let Some(fees) = &season.rules().fees else { return dues };
        let (first, latest, last) = (season.money_kept_from(), season.latest_week(), season.last_week());
        for week in first.through(last) {
            // A fun week is paid for, though its scores may never be entered.
            let is_charged = week >= expected_from || season.is_bowled(week) || !season.rules().season.has_points(week);
            if is_charged && (first..=through).contains(&fees.falls_due(week, last)) {
                match season.paired_night(week) {
                    Some(night) => dues.charges.extend(charges::by_lineups(season, fees, night.id, latest)),
                    None if week > latest => dues.charges.extend(charges::by_rosters(season, week)),
                    None => {}
                }
            }
            if week <= through {
                dues.charges.extend(charges::one_off(season, fees, week));
            }
        }
        dues
    }

    fn with_balances(mut self, season: &Season, through: Week) -> Self {
        for charge in &self.charges {
            let balance = self.accounts.entry(charge.account).or_default();
            balance.charged += charge.fee.total();
            balance.team = Some(charge.team);
        }
        if season.rules().fees.is_some() {
            for payment in season.payments_through(through) {
                let Some(account) = payment.account() else { continue };
                let balance = self.accounts.entry(account).or_default();
                balance.enter(payment);
                if payment.kind != PaymentKind::Dues && balance.team.is_none() {
                    // Someone who takes over a leaver's debt is on the team only from the next week.
                    let team_in = |week: Week| season.place_of(payment.bowler?, week)?.team();
                    balance.team = payment.team.or_else(|| payment.week.through(season.last_week()).find_map(team_in));
                }
            }
        }
        self
    }

    /// The league's fees alone.
    pub fn charged(&self) -> Fee {
        self.charges.iter().map(|charge| charge.fee).sum()
    }

    /// The sum of one kind of entry, over all the accounts.
    pub fn entered(&self, kind: PaymentKind) -> Cents {
        let entries = self.accounts.values().flat_map(|balance| &balance.entries);
        entries.filter(|entry| entry.kind == kind).map(|entry| entry.amount).sum()
    }

    pub fn kept_back(&self) -> Cents {
        self.accounts.values().map(|balance| balance.kept_back).sum()
    }

    pub fn paid(&self) -> Cents {
        self.accounts.values().map(|balance| balance.paid).sum()
    }

    /// By those who are behind. Nobody's credit is set against it.
    pub fn owed(&self) -> Cents {
        self.accounts.values().map(|balance| balance.owed().or_nothing()).sum()
    }

    pub fn paid_ahead(&self) -> Cents {
        self.accounts.values().map(|balance| (-balance.owed()).or_nothing()).sum()
    }

    /// Each fee with the part of it that is unpaid. Money and credits go to the oldest first.
    pub fn charges_of(&self, account: Account) -> Vec<(&Charge, Cents)> {
        let covering = |balance: &Balance| balance.paid + (-balance.own_charges()).or_nothing();
        let mut left = self.accounts.get(&account).map_or(Cents::ZERO, covering).or_nothing();
        let mut charges = Vec::new();
        for charge in self.charges.iter().filter(|charge| charge.account == account) {
            let covered = left.min(charge.fee.total());
            left -= covered;
            charges.push((charge, charge.fee.total() - covered));
        }
        charges
    }

    pub fn owed_by(&self, account: Account) -> Cents {
        self.accounts.get(&account).map_or(Cents::ZERO, Balance::owed)
    }

    pub fn paid_in(&self, account: Account, week: Week) -> Cents {
        let payments = self.accounts.get(&account).into_iter().flat_map(|balance| &balance.payments);
        payments.filter(|(paid_in, _)| *paid_in == week).map(|(_, amount)| *amount).sum()
    }

    /// What is unpaid of the fees since `before`. Money paid ahead counts toward it. Older arrears, a fine, a
    /// returned check or a refund never add to it.
    pub fn still_due(&self, before: &Self, account: Account) -> Cents {
        let since = |part: fn(&Balance) -> Cents| {
            let [now, then] = [self, before].map(|dues| dues.accounts.get(&account).map_or(Cents::ZERO, part));
            now - then
        };
        (since(Balance::fees) - since(Balance::put_in_envelopes)).min(self.owed_by(account)).or_nothing()
    }

    /// The one envelope that an account's money counts in: their own team's, or else the last that they bowled for.
    pub fn home_envelope(&self, season: &Season, account: Account, week: Week) -> Option<TeamId> {
        let bowler = match account {
            Account::Bowler(bowler) => bowler,
            Account::Team(team) => return Some(team),
        };
        let charged = || self.charges.iter().filter(|charge| charge.account == account);
        let bowled_for =
            || charged().rfind(|charge| charge.week <= week).or(charged().next()).map(|charge| charge.team);
        season.place_of(bowler, week).and_then(Place::team).or_else(bowled_for)
    }

    /// Whose money goes in a team's envelope: its roster, anyone else charged with it that week,
    /// and those who still owe from their last night with it.
    pub fn envelope(&self, season: &Season, team: TeamId, week: Week) -> Vec<Account> {
        let mut accounts: Vec<Account> =
            season.roster(Place::Team(team), week).into_iter().map(Account::Bowler).collect();
        let tonight = self
            .charges
            .iter()
            .filter(|charge| charge.team == team && charge.week == week)
            .map(|charge| charge.account);
        let is_on_a_roster = |account: Account| matches!(account, Account::Bowler(bowler) if season.place_of(bowler, week).and_then(Place::team).is_some());
        let is_open = |balance: &Balance| {
            !balance.owed().is_zero()
                || balance.payments.iter().any(|(paid_in, _)| *paid_in == week)
                || balance.entries.iter().any(|entry| entry.week == week)
        };
        let left_over = self
            .accounts
            .iter()
            .filter(|(account, balance)| balance.team == Some(team) && !is_on_a_roster(**account) && is_open(balance));
        for account in tonight.chain(left_over.map(|(account, _)| *account)) {
            if !accounts.contains(&account) {
                accounts.push(account);
            }
        }
        accounts
    }
}

/// What is in a bowler's envelope that week already, or else what should be.
pub fn usual_payment(season: &Season, account: Account, week: Week) -> Cents {
    let (dues, before) = (Dues::through(season, week), Dues::through(season, week.previous()));
    Some(dues.paid_in(account, week)).filter(|paid| !paid.is_zero()).unwrap_or_else(|| dues.still_due(&before, account))
}
