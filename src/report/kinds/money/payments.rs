//! What each bowler paid in each week.

use super::{Subject, in_team_order};
use crate::league::{Account, Cents, Payment, PaymentKind, Week, words};
use crate::report::{Cell, Document, Fit, Table, cells};
use crate::tally::dues::Balance;
use serde_json::json;

/// As many as fit across a page.
const MOST_WEEKS: usize = 12;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let dues = subject.tally.dues(week);
    let (accounts, weeks) = (in_team_order(season, &dues), season.money_kept_from().through(week).collect::<Vec<_>>());
    // The currency's sign and empty cents are left off, to save room.
    let bare = |amount: Cents| -> Cell {
        let text = amount.to_string().trim_end_matches(".00").to_owned();
        subject.any_money(amount).map(|cell| Cell { text, ..cell }).into()
    };
    let table = |shown: &[Week]| {
        let has_totals = shown.last() == weeks.last();
        let row = |(account, balance): &(&Account, &Balance)| {
            let who = cells![balance.team.map(|team| Cell::team_number(season, team)), subject.payer(**account)];
            let paid = shown.iter().map(|week| bare(dues.paid_in(**account, *week))).collect();
            [who, paid, vec![bare(balance.paid), bare(balance.owed().or_nothing())]].concat()
        };
        let in_week = |week: &Week| bare(accounts.iter().map(|(account, _)| dues.paid_in(**account, *week)).sum());
        let sum =
            [cells!["", "Total"], shown.iter().map(in_week).collect(), vec![bare(dues.paid()), bare(dues.owed())]];
        Table::titled(words::capitalized(&words::weeks(shown)))
            .with(Fit::Short, ["Team"])
            .with(Fit::Text, ["Bowler"])
            .apart(Fit::Number, shown)
            .apart(Fit::Key, if has_totals { &["Paid", "Owes"][..] } else { &[] })
            .rows(accounts.iter().map(row))
            .sum(sum.concat())
            .block()
    };
    let evenly = weeks.len().div_ceil(weeks.len().div_ceil(MOST_WEEKS).max(1)).max(1);
    let line = |(account, balance): &(&Account, &Balance)| {
        let paid: Vec<i64> = weeks.iter().map(|week| dues.paid_in(**account, *week).0).collect();
        json!({ "name": season.account_name(**account), "team": balance.team.map(|team| season.team_name(team)), "paid_cents": paid })
    };
    let json = json!({ "week": week, "weeks": weeks, "bowlers": accounts.iter().map(line).collect::<Vec<_>>() });
    let is_returned = |it: &&Payment| it.kind == PaymentKind::ReturnedCheck;
    let returned = season.payments_through(week).filter(is_returned);
    let returned = subject.account_entries("Returned checks, which the totals paid leave out", returned);
    subject.document(
        "Payments by week",
        weeks.chunks(evenly).map(table).chain([returned, subject.kept_back_note(&dues)]),
        json,
    )
}
