//! What stands between the prize list and paying it: money that is not there, and prizes already paid.

use super::{Payout, PrizeEnvelope};
use crate::league::{Account, BowlerId, Cents, Payment, PaymentKind, Season, Week, words};
use crate::tally::account::{LeagueAccount, paid_through};
use crate::tally::dues::Dues;

/// Money that the prize fund counts on and the league does not hold. Fees that have not fallen due are no part of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    /// What is owed and not kept back from a prize, most first.
    pub debts: Vec<(Account, Cents)>,
    pub promises: Vec<Payment>,
    /// How far the fund itself is below nothing.
    pub overspent: Cents,
    /// Prizes paid beyond what the envelopes come to.
    pub overpaid: Cents,
}

impl Shortage {
    pub fn of(season: &Season, payout: &Payout, week: Week) -> Self {
        let dues = Dues::for_prizes(season, week);
        let unsecured = dues.accounts.iter().map(|(who, balance)| (*who, balance.owed() - payout.withheld_from(*who)));
        let mut debts: Vec<(Account, Cents)> = unsecured.filter(|(_, owed)| *owed > Cents::ZERO).collect();
        debts.sort_by_key(|(_, owed)| std::cmp::Reverse(*owed));
        let account = LeagueAccount::through(season, season.last_week());
        Self {
            debts,
            promises: season.promises().cloned().collect(),
            overspent: (-account.prize_fund_at_the_end()).or_nothing(),
            overpaid: (account.prizes_paid - payout.to_pay()).or_nothing(),
        }
    }

    pub fn owed(&self) -> Cents {
        self.debts.iter().map(|(_, owed)| *owed).sum()
    }

    fn promised(&self) -> Cents {
        self.promises.iter().map(|promise| promise.amount).sum()
    }

    pub fn total(&self) -> Cents {
        self.owed() + self.promised() + self.overspent + self.overpaid
    }

    /// `The league is $40.00 short`, if it is.
    pub fn headline(&self, season: &Season) -> Option<String> {
        (self.total() > Cents::ZERO).then(|| format!("The league is {} short", season.money(self.total())))
    }

    /// A sentence for each cause.
    pub fn causes(&self, season: &Season) -> Vec<String> {
        let debtors =
            self.debts.iter().map(|(who, owed)| format!("{} ({})", season.account_name(*who), season.money(*owed)));
        let sponsors = self.promises.iter().map(|promise| promise.note.clone());
        let causes = [
            (self.owed(), format!("is still owed, by {}", words::first_few(debtors.collect()))),
            (self.promised(), format!("is promised by {} and has not come", words::first_few(sponsors.collect()))),
            (self.overspent, "more has been spent than the prize fund will ever hold".to_owned()),
            (self.overpaid, "more has been paid in prizes than the envelopes come to".to_owned()),
        ];
        let real = causes.into_iter().filter(|(amount, _)| *amount > Cents::ZERO);
        real.map(|(amount, cause)| format!("{} {cause}.", season.money(amount))).collect()
    }
}

impl Payout {
    pub fn to_pay(&self) -> Cents {
        self.envelopes.iter().map(PrizeEnvelope::to_pay).sum()
    }

    pub fn withheld_from(&self, who: Account) -> Cents {
        let withheld = self.envelopes.iter().flat_map(|envelope| &envelope.withheld);
        withheld.filter(|(debtor, _)| *debtor == who).map(|(_, amount)| *amount).sum()
    }
}

/// How far the handing out has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrizesPaid {
    NotYet,
    Partly { paid: Cents, left: Cents },
    InFull(Cents),
}

impl PrizesPaid {
    pub fn has_begun(season: &Season) -> bool {
        paid_through(season, season.last_week(), PaymentKind::Prizes) > Cents::ZERO
    }

    pub fn of(season: &Season, payout: &Payout) -> Self {
        match paid_through(season, season.last_week(), PaymentKind::Prizes) {
            paid if paid <= Cents::ZERO => Self::NotYet,
            paid if paid < payout.to_pay() => Self::Partly { paid, left: payout.to_pay() - paid },
            paid => Self::InFull(paid),
        }
    }

    pub fn in_words(self, season: &Season) -> Option<String> {
        match self {
            Self::NotYet => None,
            Self::Partly { paid, left } => Some(format!(
                "{} of the prizes has been paid, which leaves {}.",
                season.money(paid),
                season.money(left)
            )),
            Self::InFull(paid) => Some(format!("The prizes have been paid: {}.", season.money(paid))),
        }
    }
}

/// Those who have bowled or are on a team, and have no class. Until someone has one, all are in one list.
pub fn left_out_of_class_prizes(season: &Season) -> Vec<BowlerId> {
    if season.members.values().all(|member| member.class.is_none()) {
        return Vec::new();
    }
    season.bowlers_without_a_class()
}

/// Who cannot win a prize that the list offers to bowlers, in words.
pub fn class_warning(season: &Season) -> Option<String> {
    let pays_bowlers =
        season.rules().prizes.highs.iter().any(|(high, prizes)| !high.is_for_teams() && !prizes.is_empty());
    let names: Vec<String> =
        left_out_of_class_prizes(season).into_iter().map(|it| season.bowler_name(it).to_owned()).collect();
    (pays_bowlers && !names.is_empty())
        .then(|| format!("No class is set for {}, so no bowler's prize can go to them.", words::first_few(names)))
}
