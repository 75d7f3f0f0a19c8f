//! The bank register, with its running balance.

use super::{Subject, day_of};
use crate::league::words;
use crate::report::{Block, Document, Fit, Table, cells};
use crate::tally::bank::{Register, RegisterLine, date_of};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let register = Register::through(season, week);
    let statement_of = |line: &RegisterLine| season.bank_statements.get(&line.cleared?).map(|statement| statement.date);
    let row = |line: &RegisterLine| {
        let [paid_in, paid_out] = [line.amount, -line.amount].map(|amount| subject.any_money(amount.or_nothing()));
        let (day, cleared) = (day_of(season, line.week), statement_of(line).map(words::day));
        cells![
            line.week,
            day,
            line.what.as_str(),
            line.detail.as_str(),
            paid_in,
            paid_out,
            subject.balance(line.balance),
            cleared
        ]
    };
    let opening =
        subject.any_money(register.opening).map(|balance| cells!["", "", "", "Brought forward", "", "", balance]);
    let table = Table::titled("")
        .with(Fit::Short, ["Week", "Date", "What"])
        .with(Fit::Text, ["For"])
        .with(Fit::Number, ["In", "Out"])
        .with(Fit::Key, ["Balance"])
        .with(Fit::Number, ["Statement"]);
    let compared = season.statement_by(week).map(|statement| {
        format!(
            "The statement of {} ends at {}. With what is not on it yet, the bank is {}.",
            words::short_date(statement.date),
            season.money(statement.balance),
            season.over_or_short(register.difference(statement))
        )
    });
    let line = |it: &RegisterLine| {
        json!({
            "week": it.week, "what": it.what, "for": it.detail, "cents": it.amount.0, "balance_cents": it.balance.0,
            "statement_date": statement_of(it), "date": date_of(season, it.week),
        })
    };
    let json = json!({
        "week": week, "opening_cents": register.opening.0, "balance_cents": register.balance().0,
        "lines": register.lines.iter().map(line).collect::<Vec<_>>(),
    });
    let table = table.rows(opening).rows(register.lines.iter().map(row));
    let memos = subject.account_entries("Entries that move no money", register.memos.iter());
    subject.document("Bank register", [table.pruned().block(), Block::note(compared), memos], json)
}
