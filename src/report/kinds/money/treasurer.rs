//! The treasurer's report: money in and out, what it is held for, where it is, and each week's collections.

use super::{Subject, card, day_of};
use crate::league::{Cents, Method, Payment, PaymentKind, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::account::LeagueAccount;
use crate::tally::bank::Register;
use crate::tally::cash::{NightCash, OnHand};
use crate::tally::explain::{Figure, MoneyFigure};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let (account, nights) = (LeagueAccount::through(season, week), NightCash::through(season, week));
    let in_and_out = card("Money in and out")
        .rows(subject.working_rows(account.in_and_out()))
        .sum(subject.figure_row(MoneyFigure::FundsHeld, account.funds_held()));
    let forecast = card("With the lineups as they stand")
        .rows([subject.figure_row(MoneyFigure::PrizeFundAtTheEnd, account.prize_fund_at_the_end())]);
    let (on_hand, bank) = (OnHand::of(&nights).total(), Register::through(season, week).balance());
    let cards =
        [in_and_out, held_for(subject, "What it is held for", &account), where_it_is(subject, on_hand, bank), forecast];

    let night = |it: &NightCash| {
        json!({
            "week": it.week, "cash_cents": it.recorded().total().0, "checks_cents": it.checks.0,
            "electronic_cents": it.electronic.0, "over_or_short_cents": it.over_or_short().map(|cents| cents.0),
            "deposited_cents": (it.cash_deposited + it.checks_deposited).0,
        })
    };
    let json = json!({
        "week": week, "brought_forward_cents": account.brought_forward.total().0,
        "dues_cents": account.dues_paid.0, "other_income_cents": account.other_income.0,
        "paid_to_centre_cents": account.paid_to_center.0, "expenses_paid_cents": account.expenses_paid.0, "balance_cents": account.funds_held().0,
        "owed_to_centre_cents": account.owed_to_center().0, "dues_outstanding_cents": account.dues_outstanding().0,
        "prize_fund_cents": account.prize_fund().0, "prize_fund_at_end_cents": account.prize_fund_at_the_end().0,
        "dues_owed_cents": account.dues_owed.0, "paid_ahead_cents": account.paid_ahead.0, "interest_cents": account.interest.0,
        "from_pots_cents": account.from_pots.total().0, "over_or_short_cents": account.over_or_short.0,
        "prizes_paid_cents": account.prizes_paid.0, "on_hand_cents": on_hand.0,
        "returned_checks_cents": account.returned_checks.0, "charges_cents": account.own_charges.0,
        "written_off_cents": account.written_off.0, "carried_over_cents": account.carried_over.0, "promised_cents": account.promised.0,
        "bank_cents": bank.0, "weeks": nights.iter().map(night).collect::<Vec<_>>(),
    });
    let blocks = [
        Block::cards("", 2, cards),
        missing_money(subject),
        collections(subject, "Week by week", &nights),
        entries(subject),
        bowlers_entries(subject),
    ];
    subject.document("Treasurer's report", blocks, json)
}

pub(super) fn missing_money(subject: Subject<'_>) -> Option<Block> {
    Block::note(subject.season().money_missing_through().map(|week| {
        format!("The book has no fees for the weeks through week {week}, so these sums leave them out until the money so far is stated.")
    }))
}

pub(super) fn held_for(subject: Subject<'_>, title: &str, account: &LeagueAccount) -> Table {
    let if_any = |figure: MoneyFigure, amount: Cents| (!amount.is_zero()).then(|| subject.figure_row(figure, amount));
    card(title)
        .rows([subject.figure_row(MoneyFigure::PrizeFund, account.prize_fund())])
        .rows(subject.any_money(-account.prizes_paid).map(|paid| cells!["Prizes paid", paid]))
        .rows([
            subject.figure_row(MoneyFigure::OwedToCenter, account.owed_to_center()),
            subject.figure_row(MoneyFigure::LeftForExpenses, account.left_for_expenses()),
        ])
        .rows(if_any(MoneyFigure::PaidAhead, account.paid_ahead))
        .rows(if_any(MoneyFigure::DuesOwed, -account.dues_owed))
        .sum(subject.figure_row(MoneyFigure::FundsHeld, account.funds_held()))
}

pub(super) fn where_it_is(subject: Subject<'_>, on_hand: Cents, bank: Cents) -> Table {
    card("Where it is")
        .rows([subject.figure_row(MoneyFigure::OnHand, on_hand), subject.figure_row(MoneyFigure::InTheBank, bank)])
        .sum(subject.figure_row(MoneyFigure::FundsHeld, on_hand + bank))
}

pub(super) fn collections(subject: Subject<'_>, title: &str, nights: &[NightCash]) -> Option<Block> {
    let amounts = |it: &NightCash| {
        let deposited = it.cash_deposited + it.checks_deposited;
        let over_or_short = it.over_or_short().unwrap_or_default();
        [it.recorded().total(), it.checks, it.electronic, it.taken_in(), over_or_short, it.cash_paid_out, deposited]
    };
    let row = |night: &NightCash| {
        let explained =
            |amount: Cents| Cell::explained(subject.any_money(amount), Figure::Money(MoneyFigure::Night, night.week));
        [cells![night.week, day_of(subject.season(), night.week)], amounts(night).map(explained).into()].concat()
    };
    if nights.iter().flat_map(amounts).all(|amount| amount.is_zero()) {
        return None;
    }
    let sum = subject.column_totals(nights.iter().map(amounts))?;
    let table = Table::titled(title)
        .with(Fit::Short, ["Week"])
        .with(Fit::Text, ["Date"])
        .with(Fit::Number, ["Cash", "Checks", "Electronic"])
        .with(Fit::Key, ["Taken in"])
        .apart(Fit::Number, ["Over or short", "Paid in cash", "Deposited"]);
    table.rows(nights.iter().map(row)).sum(sum).pruned().block()
}

pub(super) fn bowlers_entries(subject: Subject<'_>) -> Option<Block> {
    let is_listed = |it: &&Payment| it.kind.has_account() && it.kind != PaymentKind::Dues;
    subject.account_entries("In bowlers' accounts", subject.season().payments_through(subject.week).filter(is_listed))
}

fn entries(subject: Subject<'_>) -> Option<Block> {
    let season = subject.season();
    let mut payments: Vec<&Payment> =
        season.payments_through(subject.week).filter(|it| !it.kind.has_account()).collect();
    payments.sort_by_key(|payment| payment.week);
    let is_all_cash = payments.iter().all(|payment| payment.method == Method::Cash);
    let row = |it: &&Payment| {
        let how = (!is_all_cash && it.kind.moves_money()).then(|| words::capitalized(&it.paid().how()));
        cells![it.week, it.kind.label(), it.note.as_str(), how, subject.money(it.amount)]
    };
    let table = Table::titled("Payments and other income")
        .with(Fit::Number, ["Week"])
        .with(Fit::Text, ["What", "For", "How"])
        .with(Fit::Key, ["Amount"]);
    table.rows(payments.iter().map(row)).pruned().block()
}
