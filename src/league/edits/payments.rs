//! Recording money in and out.

use super::{Edited, note};
use crate::league::{
    Account, Cents, Draft, Method, Paid, Payment, PaymentId, PaymentKind, Refusal, Season, Week, refuse, words,
};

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
        if payers != usize::from(payment.kind.has_account()) {
            let whose = if payment.kind.has_account() {
                "needs one bowler or one team"
            } else {
                "belongs to no bowler or team"
            };
            refuse!("An entry for {} {whose}.", <&str>::from(payment.kind));
        }
        let only_rises =
            matches!(payment.kind, PaymentKind::ReturnedCheck | PaymentKind::WriteOff | PaymentKind::Promised);
        if only_rises && payment.amount <= Cents::ZERO {
            refuse!("A returned check, a write-off or a promise takes an amount above nothing.");
        }
        if payment.kind == PaymentKind::Promised && payment.note.trim().is_empty() {
            refuse!("A promise needs the name of its sponsor.");
        }
        if payment.kind.only_method().is_some_and(|method| method != payment.method)
            || (payment.cleared.is_some() && !payment.kind.moves_money())
        {
            refuse!("An entry for {} cannot be paid that way.", <&str>::from(payment.kind));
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
        for part in parts {
            let payment = self.new_payment(PaymentKind::Dues, week, part).in_account(account);
            self.set_payment(payment)?;
        }
        Ok(sentence)
    }

    /// Adds to what is in the envelope already. A refund and a payment stay apart, so that neither hides the other.
    pub fn add_dues(&mut self, account: Account, week: Week, more: Paid) -> Edited {
        let mut parts: Vec<Paid> = self.dues_paid(account, week).map(Payment::paid).collect();
        let way = |paid: &Paid| (paid.method, paid.check_number.clone(), paid.amount < Cents::ZERO);
        match parts.iter_mut().find(|part| way(part) == way(&more)) {
            Some(alike) => alike.amount += more.amount,
            None => parts.push(more),
        }
        self.set_dues_paid(account, week, parts)
    }

    pub fn add_payment(&mut self, kind: PaymentKind, week: Week, paid: impl Into<Paid>, what_for: &str) -> Edited {
        let paid = paid.into();
        if kind.has_account() || !kind.moves_money() || paid.amount.is_zero() {
            refuse!("Give an amount paid to the center, spent or taken in. Dues go in the envelopes.");
        }
        let sentence = format!("{}, week {week}: {}", kind.label(), self.paid_in_words(std::slice::from_ref(&paid)));
        let payment = Payment { note: what_for.to_owned(), ..self.new_payment(kind, week, paid) };
        self.set_payment(payment)?;
        Ok(sentence)
    }

    /// Money that comes in after a night is closed has no place in that night's count.
    pub fn collect_debt(&mut self, account: Account, week: Week, paid: Paid) -> Edited {
        if paid.method == Method::Cash && self.closing_of(week).is_some() {
            refuse!("Week {week} is closed, and its cash is counted. Reopen that night first, or choose a later week.");
        }
        self.add_dues(account, week, paid)
    }

    /// A charge, a write-off, or what is carried over from last season.
    pub fn add_to_account(
        &mut self,
        kind: PaymentKind,
        account: Account,
        week: Week,
        amount: Cents,
        why: &str,
    ) -> Edited {
        if kind.moves_money() || amount.is_zero() {
            refuse!("Give an amount.");
        }
        let entry = Payment { note: why.to_owned(), ..self.new_payment(kind, week, amount.into()).in_account(account) };
        let amount = self.money(amount.max(-amount));
        let sentence =
            format!("{}, week {week}: {amount}, {}", self.account_name(account), entry.what().to_lowercase());
        self.set_payment(entry)?;
        Ok(sentence)
    }

    /// `parts` are the dues that one check paid.
    pub fn return_check(&mut self, parts: &[Payment], week: Week) -> Edited {
        let Some(first) = parts.first() else { refuse!("Choose the check that came back.") };
        if week < first.week {
            refuse!("That check came in week {}, so it cannot have come back in week {week}.", first.week);
        }
        for part in parts {
            let returned = self.new_payment(PaymentKind::ReturnedCheck, week, part.paid());
            self.set_payment(Payment { bowler: part.bowler, team: part.team, ..returned })?;
        }
        let names = words::list(parts.iter().filter_map(Payment::account).map(|account| self.account_name(account)));
        let amount = self.money(parts.iter().map(|part| part.amount).sum());
        Ok(format!("{names}, week {week}: {} for {amount} came back", first.paid().how()))
    }

    pub fn add_promise(&mut self, sponsor: &str, amount: Cents) -> Edited {
        let promise = self.new_payment(PaymentKind::Promised, self.money_kept_from(), amount.into());
        self.set_payment(Payment { note: sponsor.to_owned(), ..promise })?;
        Ok(format!("{sponsor} promised {}", self.money(amount)))
    }

    /// Income that takes the place of as much of the promise as it covers.
    pub fn receive_promised(&mut self, promise: PaymentId, week: Week, paid: Paid, what_for: &str) -> Edited {
        let Some(promise) = self.promises().find(|it| it.id == promise).cloned() else {
            refuse!("That promise is no longer in the book.")
        };
        let what_for = if what_for.is_empty() { promise.note.clone() } else { what_for.to_owned() };
        match promise.amount - paid.amount {
            left if left > Cents::ZERO => self.set_payment(Payment { amount: left, ..promise })?,
            _ => self.remove(promise),
        }
        self.add_payment(PaymentKind::OtherIncome, week, paid, &what_for)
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

impl Payment {
    fn in_account(self, account: Account) -> Self {
        match account {
            Account::Bowler(bowler) => Self { bowler: Some(bowler), ..self },
            Account::Team(team) => Self { team: Some(team), ..self },
        }
    }
}
