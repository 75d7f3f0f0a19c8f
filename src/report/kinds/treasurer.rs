//! The treasurer's report: money in and out, what is owed, and the prize fund.

use super::Subject;
use crate::league::{Cents, MoneySoFar, Payment, PaymentKind};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::account::LeagueAccount;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let account = LeagueAccount::through(season, week);
    let row = |label: &str, amount: Cents| cells![label, Cell::money(season, amount)];
    let card = |title: &str| Table::titled(title).with(Fit::Text, [""]).with(Fit::Number, [""]);
    let held_at_first =
        |it: &MoneySoFar| row(&format!("In hand after week {}", it.week), account.brought_forward.total());
    let brought_forward = season.money_so_far.values().map(held_at_first);
    let cash = card("Money in and out").rows(brought_forward).rows([
        row("Dues taken in", account.dues_paid),
        row("Other income", account.other_income),
        row("Paid to the center", -account.paid_to_center),
        row("Expenses", -account.expenses_paid),
    ]);
    let held = card("What it is held for").rows([
        row("Prize fund", account.prize_fund()),
        row("Lineage owed to the center", account.owed_to_center()),
        row("Left for expenses", account.left_for_expenses()),
        row("Dues not yet paid", -account.dues_outstanding()),
    ]);
    let cards = Block::cards("", 2, [cash, held].map(|table| table.sum(row("In hand", account.in_hand()))));
    let ending = format!(
        "With the lineups as they stand, the prize fund will be {} at the end of the season.",
        season.money(account.prize_fund_at_the_end())
    );

    let mut payments: Vec<&Payment> = season
        .payments
        .values()
        .filter(|payment| {
            payment.kind != PaymentKind::Dues && (season.money_kept_from()..=week).contains(&payment.week)
        })
        .collect();
    payments.sort_by_key(|payment| payment.week);
    let entries = Table::titled("Payments and other income")
        .with(Fit::Number, ["Week"])
        .with(Fit::Text, ["What", "For"])
        .with(Fit::Key, ["Amount"]);
    let entries = entries.rows(
        payments.iter().map(|it| cells![it.week, it.kind.label(), it.note.as_str(), Cell::money(season, it.amount)]),
    );
    let json = json!({
        "week": week, "brought_forward_cents": account.brought_forward.total().0,
        "dues_cents": account.dues_paid.0, "other_income_cents": account.other_income.0,
        "paid_to_centre_cents": account.paid_to_center.0, "expenses_paid_cents": account.expenses_paid.0, "balance_cents": account.in_hand().0,
        "owed_to_centre_cents": account.owed_to_center().0, "dues_outstanding_cents": account.dues_outstanding().0,
        "prize_fund_cents": account.prize_fund().0, "prize_fund_at_end_cents": account.prize_fund_at_the_end().0,
    });
    let missing = season.money_missing_through().map(|week| {
        format!("The book has no fees for the weeks through week {week}, so these sums leave them out until the money so far is stated.")
    });
    subject.document(
        "Treasurer's report",
        [cards, Block::note(missing), Block::text("Prize fund", [ending]), entries.pruned().block()],
        json,
    )
}
