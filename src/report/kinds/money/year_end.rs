//! The statement that the league is given at the season's end.

use super::prizes::name_of;
use super::treasurer::{bowlers_entries, held_for, missing_money, where_it_is};
use super::{Subject, card, to_sign};
use crate::league::{Cents, PaymentKind};
use crate::report::{Block, Document, Fit, Table, cells};
use crate::tally::account::{LeagueAccount, Working};
use crate::tally::bank::Register;
use crate::tally::cash::OnHand;
use crate::tally::payout::PrizeEnvelope;
use serde_json::json;
use std::collections::BTreeMap;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let account = LeagueAccount::through(season, week);
    let [income_in_all, spent_in_all] = in_and_out(&account).map(|side| side.total());
    let details = [("Other income", PaymentKind::OtherIncome), ("Expenses", PaymentKind::Expense)];
    let details = details.map(|(title, kind)| by_purpose(subject, title, kind));

    let is_over = week >= season.last_week();
    let envelopes = if is_over { subject.tally.payout(week).envelopes } else { Vec::new() };
    let withheld: Cents = envelopes.iter().map(PrizeEnvelope::arrears).sum();
    let notes = [
        (!is_over).then(|| format!("The season is not over: this is how things stand after week {week}.")),
        (!withheld.is_zero())
            .then(|| format!("Of the dues owed, {} is kept back from the prizes.", season.money(withheld))),
    ];
    let blocks = [
        Block::cards("", 2, overview(subject)),
        Block::note(notes.into_iter().flatten()),
        missing_money(subject),
        Block::cards("", 2, details.into_iter().flatten()),
        bowlers_entries(subject),
        prizes(subject, &envelopes),
        to_sign(&["Treasurer", "President", "Checked by"]),
    ];
    let json = json!({
        "week": week, "in_cents": income_in_all.0, "out_cents": spent_in_all.0, "balance_cents": account.funds_held().0,
        "prize_fund_cents": account.prize_fund().0, "prizes_paid_cents": account.prizes_paid.0, "withheld_cents": withheld.0,
        "dues_owed_cents": account.dues_owed.0, "paid_ahead_cents": account.paid_ahead.0,
        "returned_checks_cents": account.returned_checks.0, "charges_cents": account.own_charges.0, "written_off_cents": account.written_off.0,
    });
    subject.document("Year-end statement", blocks, json)
}

fn in_and_out(account: &LeagueAccount) -> [Working; 2] {
    let (income, mut spent): (Vec<_>, Vec<_>) =
        account.in_and_out().0.into_iter().partition(|(_, it)| *it > Cents::ZERO);
    for (_, amount) in &mut spent {
        *amount = -*amount;
    }
    [Working(income), Working(spent)]
}

/// Money in, money out, and what is left. It names nobody.
pub fn overview(subject: Subject<'_>) -> Vec<Table> {
    let (season, week) = (subject.season(), subject.week);
    let account = LeagueAccount::through(season, week);
    let [income, spent] = in_and_out(&account);
    let side = |title: &str, working: Working| {
        let total = subject.money(working.total());
        card(title).rows(subject.working_rows(working)).sum(cells!["In all", total])
    };
    vec![
        side("Money in", income),
        side("Money out", spent),
        held_for(subject, "What is left, and what for", &account),
        where_it_is(subject, OnHand::after(season, week).total(), Register::through(season, week).balance()),
    ]
}

/// Payments with the same note are added together.
fn by_purpose(subject: Subject<'_>, title: &str, kind: PaymentKind) -> Option<Table> {
    let season = subject.season();
    let mut purposes: BTreeMap<String, (&str, Cents)> = BTreeMap::new();
    let weeks = season.money_kept_from()..=subject.week;
    for payment in season.payments.values().filter(|it| it.kind == kind && weeks.contains(&it.week)) {
        let purpose = if payment.note.is_empty() { "Not stated" } else { &payment.note };
        purposes.entry(purpose.to_lowercase()).or_insert((purpose, Cents::ZERO)).1 += payment.amount;
    }
    let total = subject.money(purposes.values().map(|(_, amount)| *amount).sum());
    let rows = purposes.values().map(|(purpose, amount)| cells![*purpose, subject.money(*amount)]);
    (!purposes.is_empty()).then(|| card(title).rows(rows).sum(cells!["In all", total]))
}

fn prizes(subject: Subject<'_>, envelopes: &[PrizeEnvelope]) -> Option<Block> {
    let row = |envelope: &PrizeEnvelope| cells![name_of(subject.season(), envelope), subject.money(envelope.won())];
    let table = Table::titled("Prizes won").with(Fit::Text, ["Team"]).with(Fit::Number, ["Amount"]);
    Table { across: 2, ..table }.rows(envelopes.iter().map(row)).block()
}
