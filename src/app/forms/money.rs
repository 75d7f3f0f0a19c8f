//! Forms about the league's money.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::*;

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
