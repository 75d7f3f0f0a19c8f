//! Recording money in and out.

use super::{Edited, note};
use crate::league::*;

impl Season {
    pub(super) fn check_money_week(&self, week: Week) -> Result<(), Refusal> {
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
}

impl Draft<'_> {
    /// It replaces the one with its id, if there is one.
    pub fn set_payment(&mut self, payment: Payment) -> Result<(), Refusal> {
        if self.payments.get(&payment.id).is_none_or(|old| old.week != payment.week) {
            self.check_money_week(payment.week)?;
        }
        let payers = usize::from(payment.bowler.is_some()) + usize::from(payment.team.is_some());
        if payers != usize::from(payment.kind == PaymentKind::Dues) {
            refuse!("Dues come from one bowler or one team, and other payments from neither.");
        }
        if payment.check_number.is_some() && payment.method != Method::Check {
            refuse!("Only a check has a number.");
        }
        self.check_cleared(payment.week, payment.cleared)?;
        self.put(Payment { note: note(&payment.note)?, ..payment });
        Ok(())
    }

    /// Sets what is in one week's envelope from one bowler or team. Below zero is a refund.
    pub fn set_dues_paid(&mut self, account: Account, week: Week, mut parts: Vec<Paid>) -> Edited {
        self.check_money_week(week)?;
        parts.retain(|part| !part.amount.is_zero());
        let sentence = format!("{}, week {week}: paid {}", self.account_name(account), self.paid_in_words(&parts));
        for old in self.dues_paid(account, week).cloned().collect::<Vec<_>>() {
            // A part that stays as it was keeps its tick in the bank's register.
            match parts.iter().position(|part| *part == old.paid()) {
                Some(same) => drop(parts.remove(same)),
                None => drop(self.remove_payment(old)?),
            }
        }
        let (bowler, team) = match account {
            Account::Bowler(bowler) => (Some(bowler), None),
            Account::Team(team) => (None, Some(team)),
        };
        for part in parts {
            let payment = Payment { bowler, team, ..self.new_payment(PaymentKind::Dues, week, part) };
            self.set_payment(payment)?;
        }
        Ok(sentence)
    }

    /// Adds to what is in the envelope already.
    pub fn add_dues(&mut self, account: Account, week: Week, more: Paid) -> Edited {
        let mut parts: Vec<Paid> = self.dues_paid(account, week).map(Payment::paid).collect();
        match parts.iter_mut().find(|part| part.method == more.method && part.check_number == more.check_number) {
            Some(alike) => alike.amount += more.amount,
            None => parts.push(more),
        }
        self.set_dues_paid(account, week, parts)
    }

    pub fn add_payment(&mut self, kind: PaymentKind, week: Week, paid: impl Into<Paid>, what_for: &str) -> Edited {
        let paid = paid.into();
        if kind == PaymentKind::Dues || paid.amount.is_zero() {
            refuse!("Give an amount paid to the center, spent or taken in. Dues go in the envelopes.");
        }
        let sentence = format!("{}, week {week}: {}", kind.label(), self.paid_in_words(std::slice::from_ref(&paid)));
        let payment = Payment { note: what_for.to_owned(), ..self.new_payment(kind, week, paid) };
        self.set_payment(payment)?;
        Ok(sentence)
    }

    fn new_payment(&mut self, kind: PaymentKind, week: Week, paid: Paid) -> Payment {
        Payment {
            id: self.new_id(),
            season: self.id(),
            week,
            kind,
            bowler: None,
            team: None,
            amount: paid.amount,
            note: String::new(),
            method: paid.method,
            check_number: paid.check_number,
            cleared: None,
        }
    }

    pub fn remove_payment(&mut self, payment: Payment) -> Edited {
        if payment.cleared.is_some() {
            refuse!("That payment has been ticked off against a bank statement. Take its tick off first.");
        }
        let sentence =
            format!("{}, week {}: {} removed", payment.kind.label(), payment.week, self.money(payment.amount));
        self.remove(payment);
        Ok(sentence)
    }
}
