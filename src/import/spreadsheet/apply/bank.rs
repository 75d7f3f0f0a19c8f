//! A sheet's deposits and bank statements. As with payments, a row corrects an entry or is added.

use super::KnownRow;
use super::ledger::{Dated, paired};
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::RowSubject;
use crate::league::{Cents, Deposit, DepositId, Draft, Refusal, Season, Week, refuse};

pub fn apply(draft: &mut Draft<'_>, rows: &[KnownRow<'_>], findings: &mut Findings) {
    let of_the_bank = || rows.iter().filter(|row| row.purpose == RowSubject::Bank);
    let is_a_deposit = |row: &&KnownRow<'_>| {
        row.money.as_ref().is_some_and(|it| it.cash_deposited.or(it.checks_deposited).or(it.cash_counted).is_some())
    };
    let known = draft.deposits.values().cloned().collect();
    let corrects = |row: &KnownRow<'_>, old: &Deposit| {
        let closes_the_night = row.money.as_ref().is_some_and(|it| it.cash_counted.is_some());
        let has_its_note = row.note.as_deref().unwrap_or_default() == old.note;
        row.week == Some(old.week) && if closes_the_night { old.counted.is_some() } else { has_its_note }
    };
    for (row, old) in paired(draft, of_the_bank().filter(is_a_deposit), known, deposit, corrects) {
        let recorded = deposit(draft, row, old.as_ref()).and_then(|new| {
            let id = old.map_or_else(|| draft.new_id(), |old| old.id);
            draft.set_deposit(Deposit { id, ..new })
        });
        findings.unless_refused(row, recorded);
    }
    for row in of_the_bank() {
        if let Some(balance) = row.money.as_ref().and_then(|money| money.statement_balance) {
            findings.unless_refused(row, statement(draft, row, balance));
        }
    }
}

impl Dated for Deposit {
    fn week(&self) -> Week {
        self.week
    }
}

/// What the row leaves out is taken from `old`.
fn deposit(season: &Season, row: &KnownRow<'_>, old: Option<&Deposit>) -> Result<Deposit, Refusal> {
    let (Some(week), Some(cells)) = (row.week, row.money.as_deref()) else { refuse!("A deposit needs a week.") };
    Ok(Deposit {
        id: old.map_or(DepositId(0), |old| old.id),
        season: season.id(),
        week,
        cash: cells.cash_deposited.or(old.map(|old| old.cash)).unwrap_or_default(),
        checks: cells.checks_deposited.or(old.map(|old| old.checks)).unwrap_or_default(),
        counted: cells.cash_counted.or(old.and_then(|old| old.counted)),
        note: row.note.clone().or(old.map(|old| old.note.clone())).unwrap_or_default(),
        cleared: cells.cleared.or(old.and_then(|old| old.cleared)),
    })
}

fn statement(draft: &mut Draft<'_>, row: &KnownRow<'_>, balance: Cents) -> Result<String, Refusal> {
    let known_date = |week: Week| draft.bank_statements.get(&week).map(|statement| statement.date);
    match row.when.week.and_then(|week| Some((week, row.when.date.or(known_date(week))?))) {
        Some((week, date)) => draft.enter_statement(week, date, balance),
        None => refuse!("A bank statement needs its date, and the week in which it came."),
    }
}
