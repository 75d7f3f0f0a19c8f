//! A statement for each bowler who is behind, or for one who is named: a page each, to hand over.

use super::{Subject, day_of, in_team_order};
use crate::league::{Account, Cents, Payment, Week, words};
use crate::report::{Block, Document, Fit, Table, cells};
use crate::tally::dues::Dues;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let dues = Dues::through(season, week);
    let mut accounts: Vec<Account> = subject.bowler.map(Account::Bowler).into_iter().collect();
    if accounts.is_empty() {
        let behind = in_team_order(season, &dues).into_iter().filter(|(_, balance)| balance.owed() > Cents::ZERO);
        accounts.extend(behind.map(|(account, _)| *account));
    }
    let mut blocks = Vec::new();
    for account in &accounts {
        blocks.extend((!blocks.is_empty()).then_some(Some(Block::NewPage)));
        blocks.extend([summary(subject, &dues, *account), week_by_week(subject, &dues, *account)]);
    }
    if accounts.is_empty() {
        blocks.push(Block::text("", ["Nobody is behind.".to_owned()]));
    }
    let line = |account: &Account| json!({ "name": season.account_name(*account), "owed_cents": dues.owed_by(*account).0, "unpaid_weeks": unpaid_weeks(&dues, *account) });
    let json = json!({ "week": week, "statements": accounts.iter().map(line).collect::<Vec<_>>() });
    subject.document("Statement of dues", blocks, json)
}

fn unpaid_weeks(dues: &Dues, account: Account) -> Vec<Week> {
    let unpaid = dues.charges_of(account).into_iter().filter(|(_, unpaid)| !unpaid.is_zero());
    let mut weeks: Vec<Week> = unpaid.map(|(charge, _)| charge.week).collect();
    weeks.dedup();
    weeks
}

fn summary(subject: Subject<'_>, dues: &Dues, account: Account) -> Option<Block> {
    let (season, week) = (subject.season(), subject.week);
    let state = match dues.owed_by(account) {
        Cents::ZERO => format!("You are paid up through week {week}. Thank you."),
        owed if owed > Cents::ZERO => {
            format!("You owe {} through week {week}. Please put it in your team's envelope.", season.money(owed))
        }
        owed => format!("You are {} ahead after week {week}. Thank you.", season.money(-owed)),
    };
    let is_treasurer = |office: &str| office.to_lowercase().contains("treasurer");
    let treasurer = season.setup.details.officers.iter().find(|officer| is_treasurer(&officer.office));
    let ask = format!("If this does not look right, please tell {}.", treasurer.map_or("the treasurer", |it| &it.name));
    let team =
        dues.accounts.get(&account).and_then(|balance| balance.team).filter(|team| account != Account::Team(*team));
    let title = words::dotted([Some(subject.payer(account).text), team.map(|team| season.team_name(team).to_owned())]);
    Block::text(title, [format!("{state} {ask}")])
}

fn week_by_week(subject: Subject<'_>, dues: &Dues, account: Account) -> Option<Block> {
    let (season, charges) = (subject.season(), dues.charges_of(account));
    let (mut rows, mut balance) = (Vec::new(), Cents::ZERO);
    for week in season.money_kept_from().through(season.last_week()) {
        let of_the_week = || charges.iter().map(|(charge, _)| charge).filter(|charge| charge.week == week);
        let (charged, paid): (Cents, _) = (of_the_week().map(|it| it.fee.total()).sum(), dues.paid_in(account, week));
        if charged.is_zero() && paid.is_zero() {
            continue;
        }
        balance += charged - paid;
        let early = if week > subject.week { ", due in advance" } else { "" };
        let what = words::capitalized(&words::list(of_the_week().map(|charge| &charge.reason))) + early;
        let how =
            season.dues_paid(account, week).filter(|_| week <= subject.week).map(Payment::paid).map(|it| it.how());
        let amounts = cells![subject.any_money(charged), subject.any_money(paid), subject.money(balance)];
        rows.push([cells![week, day_of(season, week), what, words::capitalized(&words::list(how))], amounts].concat());
    }
    let totals = dues.accounts.get(&account)?;
    let table = Table::titled("")
        .with(Fit::Short, ["Week", "Date"])
        .with(Fit::Text, ["For", "Paid by"])
        .with(Fit::Number, ["Charged", "Paid"])
        .with(Fit::Key, ["Owed"]);
    let amounts = [totals.charged, totals.paid, totals.owed()].map(|amount| subject.money(amount));
    table.rows(rows).sum([cells!["Total", "", "", ""], amounts.into()].concat()).pruned().block()
}
