//! Recording money in and out.

use super::{Edited, note};
use crate::league::*;

impl Season {
    pub fn money(&self, amount: Cents) -> String {
        amount.in_currency(self.rules().fees.as_ref().map_or("", |fees| &fees.currency))
    }

    fn check_money_week(&self, week: Week) -> Result<(), Refusal> {
        self.check_week(week)?;
        let first = self.money_kept_from();
        if week < first {
            refuse!(
                "The money through week {} is stated as a whole. Record this in week {first} or later.",
                first.previous()
            );
        }
        Ok(())
    }

    pub fn account_name(&self, account: Account) -> &str {
        match account {
            Account::Bowler(bowler) => self.bowler_name(bowler),
            Account::Team(team) => self.team_name(team),
        }
    }
}

impl Draft<'_> {
    /// Sets what is in one week's envelope from one bowler or team. Below zero is a refund.
    pub fn set_dues(&mut self, account: Account, week: Week, amount: Cents) -> Edited {
        self.check_money_week(week)?;
        let is_this_envelope = |payment: &&Payment| payment.week == week && payment.account() == Some(account);
        let old: Vec<Payment> = self.payments.values().filter(is_this_envelope).cloned().collect();
        let id = old.first().map_or_else(|| self.new_id(), |payment| payment.id);
        for payment in old {
            self.remove(payment);
        }
        if !amount.is_zero() {
            let (bowler, team) = match account {
                Account::Bowler(bowler) => (Some(bowler), None),
                Account::Team(team) => (None, Some(team)),
            };
            self.put(Payment {
                id,
                season: self.id(),
                week,
                kind: PaymentKind::Dues,
                bowler,
                team,
                amount,
                note: String::new(),
            });
        }
        Ok(format!("{}, week {week}: paid {}", self.account_name(account), self.money(amount)))
    }

    pub fn add_payment(&mut self, kind: PaymentKind, week: Week, amount: Cents, what_for: &str) -> Edited {
        self.check_money_week(week)?;
        if kind == PaymentKind::Dues || amount.is_zero() {
            refuse!("Give an amount paid to the center, spent or taken in. Dues go in the envelopes.");
        }
        let id = self.new_id();
        self.put(Payment {
            id,
            season: self.id(),
            week,
            kind,
            bowler: None,
            team: None,
            amount,
            note: note(what_for)?,
        });
        Ok(format!("{}, week {week}: {}", kind.label(), self.money(amount)))
    }

    pub fn remove_payment(&mut self, payment: Payment) -> Edited {
        let sentence =
            format!("{}, week {}: {} removed", payment.kind.label(), payment.week, self.money(payment.amount));
        self.remove(payment);
        Ok(sentence)
    }
}
