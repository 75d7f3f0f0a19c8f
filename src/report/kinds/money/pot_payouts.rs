//! Who is paid what from one night's side pots, and how each pot's money comes out.

use super::Subject;
use crate::league::{Cents, Season, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::explain::Figure;
use crate::tally::pots::{PotPrize, PotResult, Winner};
use serde_json::json;
use std::collections::BTreeMap;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let results = subject.tally.pots(week..=week);
    let waiting = results.iter().filter(|result| !result.is_settled()).map(|result| season.pot_name(result.night.pot));
    let waiting = Some(words::list(waiting)).filter(|names| !names.is_empty());
    let notes = [
        results.is_empty().then(|| format!("Nobody has entered a side pot in week {week}.")),
        waiting.map(|names| format!("Still waiting for scores, or for the draw: {names}.")),
    ];
    let blocks = [
        Block::text("", notes.into_iter().flatten()),
        corrections(subject, &results),
        to_pay(subject, &results),
        pot_by_pot(subject, &results),
    ];
    let json =
        json!({ "week": week, "pots": results.iter().map(|result| as_json(season, result)).collect::<Vec<_>>() });
    subject.document("Side pot payouts", blocks, json)
}

fn corrections(subject: Subject<'_>, results: &[PotResult]) -> Option<Block> {
    let season = subject.season();
    let mut table = Table::titled("Changed by a correction, since it was paid out")
        .with(Fit::Text, ["Bowler", "Pot"])
        .with(Fit::Number, ["Was paid", "Now due"])
        .with(Fit::Key, ["To pay", "To get back"]);
    for result in results {
        table = table.rows(result.changed_since_paid(season).into_iter().map(|(bowler, paid, due)| {
            let [more, less] = [due - paid, paid - due].map(|amount| subject.any_money(amount.or_nothing()));
            let due = Cell::explained(subject.money(due), Figure::Winnings(bowler, subject.week));
            cells![
                Cell::bowler(season, bowler),
                season.pot_name(result.night.pot),
                subject.money(paid),
                due,
                more,
                less
            ]
        }));
    }
    table.pruned().block()
}

fn to_pay(subject: Subject<'_>, results: &[PotResult]) -> Option<Block> {
    let season = subject.season();
    let mut due: BTreeMap<Winner, (Vec<String>, Cents)> = BTreeMap::new();
    for result in results {
        let mut add = |winner: Winner, what: String, amount: Cents| {
            let (reasons, total) = due.entry(winner).or_default();
            reasons.push(format!("{what} ({})", season.money(amount)));
            *total += amount;
        };
        let pot = season.pot_name(result.night.pot);
        for PotPrize { winner, prize, amount } in &result.prizes {
            // A prize such as `Bracket 3, winner` needs no more said, unless two pots could have it.
            let is_plain =
                results.iter().filter(|other| other.night.terms.kind == result.night.terms.kind).count() == 1;
            add(winner.clone(), if is_plain { prize.clone() } else { format!("{pot} · {prize}") }, *amount);
        }
        for (bowler, entries) in &result.refunds {
            add(Winner::Bowler(*bowler), format!("Refund from {pot}"), result.night.terms.fee.times(*entries));
        }
    }
    let row = |(winner, (reasons, total)): (&Winner, &(Vec<String>, Cents))| match winner {
        Winner::Bowler(bowler) => {
            let total = Cell::explained(subject.money(*total), Figure::Winnings(*bowler, subject.week));
            cells![Cell::bowler(season, *bowler), reasons.join("; "), total]
        }
        Winner::Named(name) => cells![name, reasons.join("; "), subject.money(*total)],
    };
    let mut rows: Vec<Vec<Cell>> = due.iter().map(row).collect();
    rows.sort_by_cached_key(|row| row[0].sort_key());
    let total = subject.money(due.values().map(|(_, total)| *total).sum());
    let table = Table::titled("To pay").with(Fit::Short, ["Name"]).with(Fit::Text, ["For"]).with(Fit::Key, ["Amount"]);
    if due.is_empty() { None } else { table.rows(rows).sum(cells!["Total", "", total]).block() }
}

fn pot_by_pot(subject: Subject<'_>, results: &[PotResult]) -> Option<Block> {
    let amounts = |it: &PotResult| {
        let (for_the_league, for_the_organizer) =
            if it.night.terms.kept_for.is_some() { (it.kept, Cents::ZERO) } else { (Cents::ZERO, it.kept) };
        [
            it.takings,
            it.carried_in,
            it.won(),
            it.refunded(),
            for_the_league,
            for_the_organizer,
            it.carried_over,
            it.undecided,
        ]
    };
    let row = |it: &PotResult| {
        let explained =
            |amount: Cents| Cell::explained(subject.any_money(amount), Figure::Pot(it.night.pot, subject.week));
        let entries = (it.entries > 0).then_some(it.entries);
        [cells![subject.season().pot_name(it.night.pot), entries], amounts(it).map(explained).into()].concat()
    };
    let sum = subject.column_totals(results.iter().map(amounts))?;
    let table = Table::titled("Money in, and money out")
        .with(Fit::Text, ["Pot"])
        .with(Fit::Number, ["Entries", "Taken in", "Carried in"])
        .apart(Fit::Number, ["Won", "Refunded", "League", "Organizer", "Carried over", "Undecided"]);
    table.rows(results.iter().map(row)).sum(sum).pruned().block()
}

fn as_json(season: &Season, result: &PotResult) -> serde_json::Value {
    let prize = |it: &PotPrize| json!({ "name": it.winner.name(season), "prize": it.prize, "cents": it.amount.0 });
    let changed = result.changed_since_paid(season).into_iter().map(
        |(bowler, paid, due)| json!({ "name": season.bowler_name(bowler), "paid_cents": paid.0, "due_cents": due.0 }),
    );
    json!({
        "pot": season.pot_name(result.night.pot), "kind": result.night.terms.kind, "entries": result.entries,
        "takings_cents": result.takings.0, "carried_in_cents": result.carried_in.0, "kept_cents": result.kept.0,
        "kept_for": result.night.terms.kept_for, "refunded_cents": result.refunded().0, "carried_over_cents": result.carried_over.0,
        "undecided_cents": result.undecided.0, "prizes": result.prizes.iter().map(prize).collect::<Vec<_>>(),
        "changed_since_paid": changed.collect::<Vec<_>>(),
    })
}
