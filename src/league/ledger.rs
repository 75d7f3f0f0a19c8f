//! What a season's payments say, before any sum is worked out.

use super::{Account, Cents, Method, Paid, Payment, PaymentKind, Place, Season, Week, words};

impl Season {
    pub fn money(&self, amount: Cents) -> String {
        amount.in_currency(self.rules().fees.as_ref().map_or("", |fees| &fees.currency))
    }

    /// What one bowler or team put in one week's envelope.
    pub fn dues_paid(&self, account: Account, week: Week) -> impl Iterator<Item = &Payment> {
        let of_the_week = self.payments.values().filter(move |it| it.week == week && it.kind == PaymentKind::Dues);
        of_the_week.filter(move |payment| payment.account() == Some(account))
    }

    /// Those that the sums through that week count.
    pub fn payments_through(&self, week: Week) -> impl Iterator<Item = &Payment> {
        let first = self.money_kept_from();
        self.payments
            .values()
            .filter(move |it| it.week >= first && (it.week <= week || it.kind.counts_from_the_start()))
    }

    /// Sponsors' money that has not come yet.
    pub fn promises(&self) -> impl Iterator<Item = &Payment> {
        self.payments_through(self.last_week()).filter(|payment| payment.kind == PaymentKind::Promised)
    }

    /// The checks that paid this account's dues through that week and have not come back, newest first. One that
    /// paid for a whole team has a part for each bowler.
    pub fn returnable_checks(&self, account: Account, week: Week) -> Vec<Vec<Payment>> {
        let is_check = |it: &&Payment| it.kind == PaymentKind::Dues && it.is_a_check_to_deposit();
        let mut parts: Vec<&Payment> = self.payments_through(week).filter(is_check).collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.week));
        for returned in self.payments.values().filter(|it| it.kind == PaymentKind::ReturnedCheck) {
            let is_it = |part: &&Payment| {
                part.week <= returned.week && (part.account(), part.paid()) == (returned.account(), returned.paid())
            };
            if let Some(index) = parts.iter().position(is_it) {
                parts.remove(index);
            }
        }
        let written_as = |it: &Payment| {
            let team = it.team.or_else(|| self.place_of(it.bowler?, it.week).and_then(Place::team));
            Some((it.week, it.check_number.clone()?, team?))
        };
        let whole_check = |own: &&Payment| {
            let is_part =
                |it: &&&Payment| it.id == own.id || (written_as(own).is_some() && written_as(it) == written_as(own));
            parts.iter().filter(is_part).map(|part| (*part).clone()).collect()
        };
        parts.iter().filter(|part| part.account() == Some(account)).map(whole_check).collect()
    }

    /// `$20.00`, or `$5.00 and $15.00 by check 1043`.
    pub fn paid_in_words(&self, parts: &[Paid]) -> String {
        let part = |paid: &Paid| match paid.method {
            Method::Cash => self.money(paid.amount),
            Method::Check => format!("{} by {}", self.money(paid.amount), paid.how()),
            Method::Electronic => format!("{} electronically", self.money(paid.amount)),
        };
        if parts.is_empty() { self.money(Cents::ZERO) } else { words::list(parts.iter().map(part)) }
    }

    /// As the last payment of that kind was made.
    pub fn usual_method(&self, kind: PaymentKind) -> Method {
        let at_first = if kind == PaymentKind::Interest { Method::Electronic } else { Method::Cash };
        self.payments.values().rfind(|payment| payment.kind == kind).map_or(at_first, |payment| payment.method)
    }

    /// The week that money is reported through: a night counts from its first score, payment or entry.
    pub fn money_week(&self, chosen: Week) -> Week {
        let paid = self.payments.values().filter(|it| !it.kind.counts_from_the_start()).map(|payment| payment.week);
        let latest = paid.chain(self.pot_nights.values().map(|night| night.week)).max().unwrap_or(Week(0));
        chosen.min(latest.max(self.latest_week()))
    }

    /// Where an entry on an account goes. In an earlier week, its bowler would seem to have paid ahead.
    pub fn latest_money_week(&self) -> Week {
        self.money_week(self.last_week()).max(self.money_kept_from())
    }

    /// Whose envelope takes a debt that is paid now: the latest week's, unless its cash has been counted.
    pub fn week_to_collect_in(&self) -> Week {
        let latest = self.latest_money_week();
        if self.closing_of(latest).is_some() { latest.next().min(self.last_week()) } else { latest }
    }

    /// As `money_week`, but nobody is behind with week 1 until a ball is thrown or an envelope comes in.
    pub fn dues_week(&self, chosen: Week) -> Week {
        let has_begun = self.latest_week() > Week(0) || self.payments.values().any(|it| it.kind == PaymentKind::Dues);
        if has_begun { self.money_week(chosen) } else { Week(0) }
    }

    pub fn account_name(&self, account: Account) -> &str {
        match account {
            Account::Bowler(bowler) => self.bowler_name(bowler),
            Account::Team(team) => self.team_name(team),
        }
    }
}
