//! Forms about the league's money.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::*;
use crate::tally::account::likely_money_so_far;

pub fn payment(book: &OpenBook, kind: PaymentKind, offered: Cents) -> Form {
    let mut form = Form::new(kind.label(), "An amount below zero is a refund.");
    let amount = form.line("Amount", words::or_blank((offered > Cents::ZERO).then_some(offered)), "", str::parse);
    let what_for = form.line("For", "", "", read::text);
    let week = form.week("Week", book.night().week);
    form.edits("Save", move |answers, draft| {
        draft.add_payment(kind, answers.get(week)?, answers.get(amount)?, &answers.get(what_for)?)
    })
}

pub fn remove_payment(book: &OpenBook) -> Form {
    let season = book.season();
    let label =
        |it: &Payment| format!("Week {}: {}, {} {}", it.week, it.kind.label(), season.money(it.amount), it.note);
    let payments = season.payments.values().rev().filter(|payment| payment.kind != PaymentKind::Dues);
    let mut form = Form::new("Remove a payment", "For one entered by mistake. Dues are corrected in their envelope.");
    let payment = form.choice("Payment", payments.map(|payment| (payment.clone(), label(payment))), 0);
    form.edits("Remove", move |answers, draft| draft.remove_payment(answers.chosen(&payment)?))
}

/// Starts from what was stated before, or else from what the fees would have come to.
pub fn so_far(book: &OpenBook) -> Form {
    let season = book.season();
    let stated = season.money_so_far.values().next().cloned();
    let likely = || likely_money_so_far(season, season.money_missing_through().unwrap_or(Week::FIRST));
    let offered = stated.clone().unwrap_or_else(likely);
    let guess = if stated.is_none() { " The prize fund below is only what the fees would have come to." } else { "" };
    let intro = format!(
        "What the league held after that week, from the treasurer's books. Dues are kept from the next week on.{guess}"
    );
    let mut form = Form::new("The money so far", intro);
    let prize_fund = form.line("Prize fund", offered.prize_fund, "", str::parse);
    let lineage = form.line("Owed to the center", offered.lineage, "collected and not yet paid", read::optional);
    let expenses = form.line("Left for expenses", offered.expenses, "", read::optional);
    let week = form.week("After week", offered.week);
    let form = form.edits("Save", move |answers, draft| {
        draft.state_money_so_far(MoneySoFar {
            season: draft.id(),
            week: answers.get(week)?,
            prize_fund: answers.get(prize_fund)?,
            lineage: answers.get(lineage)?.unwrap_or_default(),
            expenses: answers.get(expenses)?.unwrap_or_default(),
        })
    });
    if stated.is_some() { form.edits("Withdraw", |_, draft| draft.withdraw_money_so_far()) } else { form }
}
