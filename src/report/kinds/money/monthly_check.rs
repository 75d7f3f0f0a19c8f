//! The president's monthly check, on one page: what should be there, what is, and a line to sign.

use super::treasurer::{collections, held_for, missing_money};
use super::{Subject, card, to_sign};
use crate::league::{BankStatement, Cents, words};
use crate::report::{Block, Document, Fit, Table, cells};
use crate::tally::account::LeagueAccount;
use crate::tally::bank::{Register, RegisterLine};
use crate::tally::cash::{NightCash, OnHand};
use crate::tally::explain::MoneyFigure;
use serde_json::json;

const WEEKS_SHOWN: usize = 5;
/// More would not leave the signatures on the page.
const MOST_LISTED: usize = 12;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let (account, register) = (LeagueAccount::through(season, week), Register::through(season, week));
    let (on_hand, statement) = (OnHand::after(season, week).total(), season.statement_by(week));
    let (title, in_the_bank) = match statement {
        Some(it) => (format!("What is there, by the statement of {}", words::day(it.date)), register.by_statement(it)),
        None => ("What is there, by the register".to_owned(), register.working()),
    };
    let (should_be, is) = (account.funds_held(), in_the_bank.total() + on_hand);
    let there = card(title)
        .rows(subject.working_rows(in_the_bank))
        .rows([subject.figure_row(MoneyFigure::OnHand, on_hand)])
        .sum(cells!["In all", subject.money(is)]);

    let mut findings = vec![match statement {
        None => "No bank statement has been entered, so nothing has been checked against the bank.".to_owned(),
        Some(_) if is == should_be => format!("The two agree, at {}.", season.money(is)),
        Some(_) => format!("They do not agree: the money is {}.", season.over_or_short(is - should_be)),
    }];
    findings.extend(
        statement.map(|it| format!("See for yourself that the bank's own paper ends at {}.", season.money(it.balance))),
    );
    findings.extend(
        (!on_hand.is_zero()).then(|| format!("Count the {} that the treasurer has on hand.", season.money(on_hand))),
    );

    let nights = NightCash::through(season, week);
    let blocks = [
        Block::cards("", 2, [held_for(subject, "What should be there", &account), there]),
        missing_money(subject),
        Block::text("The check", findings),
        collections(subject, "The last weeks", &nights[nights.len().saturating_sub(WEEKS_SHOWN)..]),
        statement.and_then(|statement| outstanding(subject, &register, statement)),
        to_sign(&["President's signature", "Date"]),
    ];
    let json = json!({
        "week": week, "should_be_cents": should_be.0, "is_cents": is.0, "difference_cents": (is - should_be).0, "on_hand_cents": on_hand.0,
        "statement_date": statement.map(|it| it.date), "statement_cents": statement.map(|it| it.balance.0),
    });
    subject.document("President's monthly check", blocks, json)
}

fn outstanding(subject: Subject<'_>, register: &Register, statement: &BankStatement) -> Option<Block> {
    let lines: Vec<&RegisterLine> = register.outstanding(statement).collect();
    let (listed, rest) = lines.split_at(lines.len().min(MOST_LISTED));
    let row = |it: &&RegisterLine| {
        cells![it.week, it.what.as_str(), words::cut_short(&it.detail, 60), subject.money(it.amount)]
    };
    let rest_in_all: Cents = rest.iter().map(|line| line.amount).sum();
    let more = (!rest.is_empty()).then(|| cells!["", format!("{} more", rest.len()), "", subject.money(rest_in_all)]);
    let table = Table::titled("Not on the statement yet")
        .with(Fit::Short, ["Week", "What"])
        .with(Fit::Text, ["For"])
        .with(Fit::Key, ["Amount"]);
    table.rows(listed.iter().map(row)).rows(more).block()
}
