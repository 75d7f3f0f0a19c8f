//! The slip for each of one week's deposits, with how the night's cash came out.

use super::{Subject, card, to_sign};
use crate::league::{Account, Cents, Deposit, Method, Name, Payment, Place, Season, TeamId, words};
use crate::report::{Block, Document, Fit, Table, cells};
use crate::tally::cash::{NightCash, checks_by_deposit};
use serde_json::json;

/// One piece of paper, which may have paid for several of a team.
struct Check {
    number: Option<Name>,
    team: Option<TeamId>,
    from: Vec<String>,
    amount: Cents,
}

fn as_written(season: &Season, payments: &[&Payment]) -> Vec<Check> {
    let mut checks: Vec<Check> = Vec::new();
    for payment in payments {
        let team = payment.team.or_else(|| season.place_of(payment.bowler?, payment.week).and_then(Place::team));
        let name = |account: Account| season.account_name(account).to_owned();
        let from = payment.account().map_or_else(|| payment.purpose(), name);
        let is_the_same = |it: &&mut Check| {
            it.number.is_some() && team.is_some() && (&it.number, it.team) == (&payment.check_number, team)
        };
        match checks.iter_mut().find(is_the_same) {
            Some(check) => {
                check.amount += payment.taken_in();
                check.from.push(from);
            }
            None => checks.push(Check {
                number: payment.check_number.clone(),
                team,
                from: vec![from],
                amount: payment.taken_in(),
            }),
        }
    }
    checks
}

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let deposits = checks_by_deposit(season).into_iter().filter(|(it, _)| it.week == week && it.total() > Cents::ZERO);
    let deposits: Vec<(&Deposit, Vec<Check>)> =
        deposits.map(|(it, checks)| (it, as_written(season, &checks))).collect();
    let night = NightCash::of(season, week);

    let mut blocks: Vec<Option<Block>> =
        deposits.iter().map(|(deposit, checks)| slip(subject, deposit, checks)).collect();
    if deposits.is_empty() {
        blocks.push(Block::text("", [format!("Nothing has been deposited for week {week}.")]));
    } else {
        blocks.push(to_sign(&["Account number", "Deposited by", "Date"]));
    }
    blocks.push(Block::cards("For the league's records", 2, the_count(subject, &night)));

    let check = |it: &Check| json!({ "number": it.number, "from": it.from, "cents": it.amount.0 });
    let deposit = |(it, checks): &(&Deposit, Vec<Check>)| json!({ "cash_cents": it.cash.0, "checks_cents": it.checks.0, "checks": checks.iter().map(check).collect::<Vec<_>>() });
    let json = json!({
        "week": week, "recorded_cents": night.recorded().total().0, "counted_cents": night.counted.map(|cents| cents.0),
        "over_or_short_cents": night.over_or_short().map(|cents| cents.0), "deposits": deposits.iter().map(deposit).collect::<Vec<_>>(),
    });
    subject.document("Deposit slip", blocks, json)
}

fn slip(subject: Subject<'_>, deposit: &Deposit, checks: &[Check]) -> Option<Block> {
    let row = |check: &Check| {
        let what = check.number.as_ref().map_or("Check".to_owned(), |number| format!("Check {number}"));
        cells![what, words::list(&check.from), subject.money(check.amount)]
    };
    // A check that was corrected after it went to the bank no longer matches the deposit.
    let unlisted = deposit.checks - checks.iter().map(|check| check.amount).sum();
    let title = words::dotted([Some("Deposit".to_owned()), Some(deposit.note.clone()).filter(|note| !note.is_empty())]);
    let table = Table::titled(title)
        .with(Fit::Short, ["Item"])
        .with(Fit::Text, ["From"])
        .with(Fit::Key, ["Amount"])
        .rows([cells!["Cash", "", subject.money(deposit.cash)]])
        .rows(checks.iter().map(row))
        .rows(subject.any_money(unlisted).map(|amount| cells!["Other checks", "", amount]));
    let in_all = (!checks.is_empty()).then(|| format!("Cash and {}", words::count(checks.len(), "check")));
    table.sum(cells!["Total", in_all, subject.money(deposit.total())]).block()
}

fn the_count(subject: Subject<'_>, night: &NightCash) -> Vec<Table> {
    let Some((counted, difference)) = night.counted.zip(night.over_or_short()) else { return Vec::new() };
    let which = if difference < Cents::ZERO { "Short" } else { "Over" };
    let count = card("The count")
        .rows(subject.working_rows(night.recorded()))
        .rows(subject.any_money(difference).map(|amount| cells![which, amount]))
        .sum(cells!["Cash counted", subject.money(counted)]);
    let is_taken_out = |it: &&Payment| it.week == night.week && it.method == Method::Cash && it.kind.is_spending();
    let taken_out = subject.season().payments.values().filter(is_taken_out);
    let left = counted - night.cash_paid_out - night.cash_deposited;
    let went = card("Where the cash went")
        .rows(taken_out.map(|it| cells![it.purpose(), subject.money(it.amount)]))
        .rows([cells!["Deposited", subject.money(night.cash_deposited)]])
        .rows(
            subject
                .any_money(left)
                .map(|amount| cells![if left > Cents::ZERO { "Kept on hand" } else { "From earlier cash" }, amount]),
        )
        .sum(cells!["Cash counted", subject.money(counted)]);
    vec![count, went]
}
