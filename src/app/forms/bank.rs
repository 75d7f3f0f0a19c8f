//! Forms about the bank.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::{Cents, words};
use crate::tally::cash::left_to_deposit;

/// Starts from everything that is on hand.
pub fn deposit(book: &OpenBook) -> Form {
    let week = book.night().week;
    let (cash, checks) = left_to_deposit(book.season(), week);
    let mut form = Form::new("A deposit", "For money on hand that did not go to the bank when its night was closed.");
    let cash = form.line("Cash", cash.or_nothing(), "", read::optional::<Cents>);
    let checks = form.line("Checks", checks, "", read::optional::<Cents>);
    let what_for = form.line("Note", "", "", read::text);
    form.spends(book, "Save", move |answers, draft| {
        let [cash, checks] = [answers.get(cash)?, answers.get(checks)?].map(Option::unwrap_or_default);
        draft.add_deposit(week, cash, checks, &answers.get(what_for)?)
    })
}

pub fn withdrawal(book: &OpenBook) -> Form {
    let week = book.night().week;
    let mut form = Form::new(
        "A withdrawal",
        "Cash taken out of the bank, for the prizes, say. It is on hand until it is paid out.",
    );
    let amount = form.line("Amount", "", "", str::parse::<Cents>);
    let what_for = form.line("For", "", "", read::text);
    form.spends(book, "Save", move |answers, draft| {
        let amount = answers.get(amount)?;
        draft.add_deposit(week, amount.min(-amount), Cents::ZERO, &answers.get(what_for)?)
    })
}

/// Starts from this week's statement, if it has one.
pub fn statement(book: &OpenBook) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let known = season.bank_statements.get(&week);
    let mut form =
        Form::new("A bank statement", "Copy these from the bank's paper. Then tick each line that it lists.");
    let balance = form.line("Closing balance", words::or_blank(known.map(|it| it.balance)), "", str::parse);
    let date = form.date("Its date", known.map(|it| it.date).or(season.session_of(week).and_then(|night| night.date)));
    let form = form
        .edits("Save", move |answers, draft| draft.enter_statement(week, answers.get(date)?, answers.get(balance)?));
    if known.is_some() { form.edits("Remove it", move |_, draft| draft.remove_statement(week)) } else { form }
}
