//! The proposals for the prize list side by side, for the league to vote on, and what became of the one it chose.

use super::Subject;
use crate::league::rules::{Prize, PrizeProposal, PrizeRow};
use crate::league::{Cents, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use serde_json::json;
use std::collections::BTreeSet;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, forecast) = (subject.season(), subject.tally.prize_forecast());
    let (in_force, mut lists) = (season.rules().prizes.in_force(), season.rules().prizes.proposals.clone());
    if !in_force.prizes().is_empty() && lists.iter().all(|list| list.prizes() != in_force.prizes()) {
        lists.insert(0, in_force);
    }
    let lineup = season.rules().lineup;
    let per_bowler = |row: PrizeRow, amount: Cents| {
        if row.won_for.is_for_teams() { Cents(amount.0 / i64::from(lineup)) } else { amount }
    };

    let mut table = Table::titled("").with(Fit::Text, ["Prize"]).with(Fit::Number, ["Paid"]);
    for list in &lists {
        table = table.apart(Fit::Key, [&list.name]).with(Fit::Number, ["A bowler"]);
    }
    let rows: BTreeSet<PrizeRow> = lists.iter().flat_map(|list| list.prizes().into_keys()).collect();
    let row = |row: &PrizeRow| {
        let times = forecast.times_paid(*row);
        let amounts = lists.iter().flat_map(|list| {
            let amount = list.prizes().get(row).map(|prize| prize.out_of(forecast.fund));
            let each = if lineup > 1 { amount.map(|amount| per_bowler(*row, amount)) } else { None };
            cells![amount.map(|it| subject.money(it)), each.map(|it| subject.money(it))]
        });
        cells![row.to_string(), (times != 1).then(|| format!("× {times}"))].into_iter().chain(amounts).collect()
    };
    let sum = |label: &str, of: &dyn Fn(&PrizeProposal) -> Cell| {
        cells![label, ""].into_iter().chain(lists.iter().flat_map(|list| cells![of(list), ""])).collect()
    };
    let table = table
        .rows(rows.iter().map(row))
        .sum(sum("In all", &|list| subject.money(forecast.cost(list))))
        .sum(sum("Left over", &|list| subject.balance(forecast.left_over(list))));

    let promised: Cents = season.promises().map(|promise| promise.amount).sum();
    let promised =
        (!promised.is_zero()).then(|| format!(", with {} that sponsors have promised", season.money(promised)));
    let fund = format!("The prize fund is forecast at {}{}.", season.money(forecast.fund), words::or_blank(promised));
    let notes = [
        Some("What a list leaves over goes to the teams by points won. A list that exceeds the fund is scaled down to fit.".to_owned()),
        (lineup > 1).then(|| format!("A team's prize for a bowler is one share of {lineup}.")),
    ];
    let blocks = if rows.is_empty() {
        vec![Block::text("", [fund, "There is no prize list or proposal yet.".to_owned()])]
    } else {
        vec![
            Block::text("", [fund]),
            table.pruned().block(),
            Block::note(notes.into_iter().flatten()),
            voted_and_actual(subject),
        ]
    };

    let as_json = |list: &PrizeProposal| {
        let prize = |(row, prize): (PrizeRow, Prize)| {
            let amount = prize.out_of(forecast.fund);
            json!({ "prize": row.to_string(), "cents": amount.0, "per_bowler_cents": per_bowler(row, amount).0, "times": forecast.times_paid(row) })
        };
        let prizes: Vec<_> = list.prizes().into_iter().map(prize).collect();
        json!({ "name": list.name, "prizes": prizes, "left_over_cents": forecast.left_over(list).0 })
    };
    let json = json!({
        "fund_cents": forecast.fund.0, "voted_fund_cents": season.rules().prizes.voted_fund.map(|fund| fund.0),
        "lists": lists.iter().map(as_json).collect::<Vec<_>>(),
    });
    subject.document("Prize proposals", blocks, json)
}

/// Nothing while the fund is the one that the league voted on.
pub(super) fn voted_and_actual(subject: Subject<'_>) -> Option<Block> {
    let prizes = &subject.season().rules().prizes;
    let (voted_fund, list) = (prizes.voted_fund?, prizes.in_force());
    let forecast = subject.tally.prize_forecast();
    if voted_fund == forecast.fund {
        return None;
    }
    let row = |((row, prize), actual): ((PrizeRow, Prize), Cents)| {
        cells![row.to_string(), subject.money(prize.out_of(voted_fund)), subject.money(actual)]
    };
    let table = Table::titled("The prize list, as voted and as the fund allows")
        .with(Fit::Text, ["Prize"])
        .with(Fit::Number, ["Voted"])
        .with(Fit::Key, ["Actual"])
        .rows(list.prizes().into_iter().zip(forecast.actual(&list).into_values()).map(row));
    let [left_then, left_now] =
        [forecast.with_fund(voted_fund).left_over(&list), forecast.left_over(&list).or_nothing()];
    let table =
        table.rows([cells!["Left over, to go by points won", subject.money(left_then), subject.money(left_now)]]);
    table.sum(cells!["The fund", subject.money(voted_fund), subject.money(forecast.fund)]).block()
}
