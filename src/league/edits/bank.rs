//! Closing a night, going to the bank, and ticking the register off against a statement.

use super::{Edited, note};
use crate::league::{BankItem, BankStatement, Cents, Deposit, Draft, Payment, Refusal, Season, Week, refuse, words};
use chrono::NaiveDate;

impl Season {
    /// The deposit that closed that week's night.
    pub fn closing_of(&self, week: Week) -> Option<&Deposit> {
        self.deposits.values().find(|deposit| deposit.week == week && deposit.counted.is_some())
    }

    /// The latest one that had come by that week.
    pub fn statement_by(&self, week: Week) -> Option<&BankStatement> {
        self.bank_statements.range(..=week).next_back().map(|(_, statement)| statement)
    }
}

impl Draft<'_> {
    /// `cash` and `checks` go to the bank. The rest of what was `counted` has been paid out, or stays on hand.
    pub fn close_night(&mut self, week: Week, counted: Cents, cash: Cents, checks: Cents) -> Edited {
        if cash < Cents::ZERO {
            refuse!("The cash to deposit cannot be below nothing.");
        }
        let deposit = Deposit { counted: Some(counted), ..self.new_deposit(week, cash, checks) };
        self.set_deposit(deposit)?;
        Ok(format!("Week {week} closed: {} counted, {} deposited", self.money(counted), self.money(cash + checks)))
    }

    pub fn reopen_night(&mut self, week: Week) -> Edited {
        let Some(closing) = self.closing_of(week).cloned() else { refuse!("Week {week} has not been closed.") };
        self.remove_deposit(closing)?;
        Ok(format!("Week {week} reopened, and its deposit taken back"))
    }

    /// Cash below zero is a withdrawal.
    pub fn add_deposit(&mut self, week: Week, cash: Cents, checks: Cents, what_for: &str) -> Edited {
        if cash.is_zero() && checks.is_zero() {
            refuse!("Give an amount.");
        }
        let deposit = Deposit { note: what_for.to_owned(), ..self.new_deposit(week, cash, checks) };
        let total = deposit.total();
        self.set_deposit(deposit)?;
        let (what, amount) = if total < Cents::ZERO { ("Withdrawal", -total) } else { ("Deposit", total) };
        Ok(format!("{what}, week {week}: {}", self.money(amount)))
    }

    fn new_deposit(&mut self, week: Week, cash: Cents, checks: Cents) -> Deposit {
        let (id, season) = (self.new_id(), self.id());
        Deposit { id, season, week, cash, checks, counted: None, note: String::new(), cleared: None }
    }

    /// It replaces the one with its id, if there is one.
    pub fn set_deposit(&mut self, deposit: Deposit) -> Result<(), Refusal> {
        if self.deposits.get(&deposit.id).is_none_or(|old| old.week != deposit.week) {
            self.check_money_week(deposit.week)?;
        }
        self.check_cleared(deposit.week, deposit.cleared)?;
        if deposit.checks < Cents::ZERO || deposit.counted.is_some_and(|counted| counted < Cents::ZERO) {
            refuse!("Neither the checks nor the cash counted can be below nothing.");
        }
        if deposit.counted.is_some() && self.closing_of(deposit.week).is_some_and(|other| other.id != deposit.id) {
            refuse!("Week {} is closed already.", deposit.week);
        }
        self.put(Deposit { note: note(&deposit.note)?, ..deposit });
        Ok(())
    }

    pub fn remove_deposit(&mut self, deposit: Deposit) -> Edited {
        if deposit.cleared.is_some() {
            refuse!("That deposit has been ticked off against a bank statement. Take its tick off first.");
        }
        let sentence = format!("Deposit, week {}: {} removed", deposit.week, self.money(deposit.total()));
        self.remove(deposit);
        Ok(sentence)
    }

    /// It replaces any other of that week.
    pub fn enter_statement(&mut self, week: Week, date: NaiveDate, balance: Cents) -> Edited {
        self.check_week(week)?;
        self.put(BankStatement { season: self.id(), week, date, balance });
        Ok(format!("Bank statement of {}: {}", words::short_date(date), self.money(balance)))
    }

    /// Its ticks go with it.
    pub fn remove_statement(&mut self, week: Week) -> Edited {
        let Some(statement) = self.bank_statements.get(&week).cloned() else {
            refuse!("Week {week} has no statement.")
        };
        let deposits = self.deposits.values().filter(|it| it.cleared == Some(week)).map(|it| BankItem::Deposit(it.id));
        let payments = self.payments.values().filter(|it| it.cleared == Some(week)).map(|it| BankItem::Payment(it.id));
        for item in deposits.chain(payments).collect::<Vec<_>>() {
            self.tick_off(item, None)?;
        }
        let sentence = format!("Bank statement of {} removed", words::short_date(statement.date));
        self.remove(statement);
        Ok(sentence)
    }

    /// `cleared` is the week of the statement that lists it. Without one, the tick comes off.
    pub fn tick_off(&mut self, item: BankItem, cleared: Option<Week>) -> Edited {
        let gone = || Refusal::new("That is no longer in the register.");
        let amount = match item {
            BankItem::Deposit(id) => {
                let deposit = Deposit { cleared, ..self.deposits.get(&id).cloned().ok_or_else(gone)? };
                let amount = deposit.total();
                self.set_deposit(deposit)?;
                amount
            }
            BankItem::Payment(id) => {
                let payment = Payment { cleared, ..self.payments.get(&id).cloned().ok_or_else(gone)? };
                let amount = payment.taken_in();
                self.set_payment(payment)?;
                amount
            }
        };
        Ok(format!("{} {} the statement", self.money(amount), if cleared.is_some() { "is on" } else { "is not on" }))
    }

    pub(super) fn check_cleared(&self, week: Week, cleared: Option<Week>) -> Result<(), Refusal> {
        match cleared {
            Some(cleared) if cleared < week => {
                refuse!("Money of week {week} cannot be on a statement that came in week {cleared}.")
            }
            Some(cleared) => self.check_week(cleared),
            None => Ok(()),
        }
    }
}
