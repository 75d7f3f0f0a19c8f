//! A statement for each bowler who is behind, or for one who is named: a page each, to hand over.

use super::{Subject, day_of, in_team_order};
use crate::league::{Account, Cents, Payment, PaymentKind, Week, words};
use crate::report::{Block, Document, Fit, Table, cells};
use crate::tally::dues::Dues;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let dues = subject.tally.dues(week);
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
    let mut written_off = dues.accounts.get(&account).map_or(Cents::ZERO, |balance| balance.written_off);
    let mut weeks = Vec::new();
    for (charge, unpaid) in dues.charges_of(account) {
        if unpaid > written_off {
            weeks.push(charge.week);
        }
        written_off = (written_off - unpaid).or_nothing();
    }
    weeks.dedup();
    weeks
}

fn summary(subject: Subject<'_>, dues: &Dues, account: Account) -> Option<Block> {
    let (season, week) = (subject.season(), subject.week);
    let when = if week == Week(0) { "before week 1".to_owned() } else { format!("through week {week}") };
    let state = match dues.owed_by(account) {
        Cents::ZERO => format!("You are paid up {when}. Thank you."),
        owed if owed > Cents::ZERO => {
            format!("You owe {} {when}. Please put it in your team's envelope.", season.money(owed))
        }
        owed => format!("You are {} ahead {when}. Thank you.", season.money(-owed)),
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
    let (season, charges, totals) = (subject.season(), dues.charges_of(account), dues.accounts.get(&account)?);
    let (mut rows, mut balance) = (Vec::new(), Cents::ZERO);
    let mut add_row = |week: Week, what: String, how: String, [charged, paid, written_off]: [Cents; 3]| {
        balance += charged - paid - written_off;
        let amounts = [charged, paid, written_off].map(|amount| subject.any_money(amount).into());
        rows.push(
            [cells![week, day_of(season, week), what, how], amounts.into(), cells![subject.money(balance)]].concat(),
        );
    };
    let amounts_of = |entry: &Payment| match entry.kind {
        PaymentKind::ReturnedCheck => [Cents::ZERO, -entry.amount, Cents::ZERO],
        PaymentKind::WriteOff => [Cents::ZERO, Cents::ZERO, entry.amount],
        _ => [entry.amount, Cents::ZERO, Cents::ZERO],
    };
    let (opening, later): (Vec<&Payment>, _) = totals.entries.iter().partition(|it| it.kind.counts_from_the_start());
    for entry in opening {
        add_row(entry.week, entry.purpose(), String::new(), amounts_of(entry));
    }
    for week in season.money_kept_from().through(season.last_week()) {
        let of_the_week = || charges.iter().map(|(charge, _)| charge).filter(|charge| charge.week == week);
        let (charged, paid): (Cents, _) = (of_the_week().map(|it| it.fee.total()).sum(), dues.paid_in(account, week));
        if !charged.is_zero() || !paid.is_zero() {
            let what = words::capitalized(&words::list(of_the_week().map(|charge| &charge.reason)));
            let (what, how) = if week > subject.week {
                (what + ", due in advance", String::new())
            } else {
                (what, words::list(season.dues_paid(account, week).map(|it| it.paid().how())))
            };
            add_row(week, what, words::capitalized(&how), [charged, paid, Cents::ZERO]);
        }
        for entry in later.iter().filter(|entry| entry.week == week) {
            add_row(week, entry.purpose(), String::new(), amounts_of(entry));
        }
    }
    if !totals.kept_back.is_zero() {
        let amounts = [Cents::ZERO, totals.kept_back, Cents::ZERO];
        add_row(subject.week, "Kept back from a prize".to_owned(), String::new(), amounts);
    }
    let table = Table::titled("")
        .with(Fit::Short, ["Week", "Date"])
        .with(Fit::Text, ["For", "Paid by"])
        .with(Fit::Number, ["Charged", "Paid", "Written off"])
        .with(Fit::Key, ["Owed"]);
    let [charged, paid, owed] = [totals.charged, totals.paid, totals.owed()].map(|amount| subject.money(amount));
    let sum = cells!["Total", "", "", "", charged, paid, subject.any_money(totals.written_off), owed];
    table.rows(rows).sum(sum).pruned().block()
}
