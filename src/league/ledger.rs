//! What a season's payments say, before any sum is worked out.

use super::{Account, Cents, Method, Paid, Payment, PaymentKind, Season, Week, words};

impl Season {
    pub fn money(&self, amount: Cents) -> String {
        amount.in_currency(self.rules().fees.as_ref().map_or("", |fees| &fees.currency))
    }

    /// What one bowler or team put in one week's envelope.
    pub fn dues_paid(&self, account: Account, week: Week) -> impl Iterator<Item = &Payment> {
        self.payments.values().filter(move |payment| payment.week == week && payment.account() == Some(account))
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
        let paid = self.payments.values().map(|payment| payment.week);
        let latest = paid.chain(self.pot_nights.values().map(|night| night.week)).max().unwrap_or(Week(0));
        chosen.min(latest.max(self.latest_week()).max(Week::FIRST))
    }

    pub fn account_name(&self, account: Account) -> &str {
        match account {
            Account::Bowler(bowler) => self.bowler_name(bowler),
            Account::Team(team) => self.team_name(team),
        }
    }
}
