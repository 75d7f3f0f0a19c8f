//! What goes on each team's pay envelope: a page for the whole season, or a label for one night.

use super::{Subject, day_of};
use crate::league::{Account, Cents, Place, Team, TeamId, Week, words};
use crate::report::{Block, CardsKind, Cell, Document, Fit, Table, cells};
use crate::tally::dues::Dues;
use serde_json::json;
use std::collections::BTreeMap;

fn teams<'a>(subject: Subject<'a>, week: Week) -> impl Iterator<Item = &'a Team> {
    subject.season().teams_by_number().into_iter().filter(move |team| team.bowls_in(week))
}

/// A row a week and a column a bowler, filled in as far as the book goes.
pub fn pages(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week.max(Week::FIRST));
    let dues = Dues::through(season, week);
    let mut paid: BTreeMap<(TeamId, Week), Vec<(Account, Cents)>> = BTreeMap::new();
    for (account, balance) in &dues.accounts {
        for (week, amount) in &balance.payments {
            if let Some(team) = dues.home_envelope(season, *account, *week) {
                paid.entry((team, *week)).or_default().push((*account, *amount));
            }
        }
    }
    let (mut blocks, mut listed) = (Vec::new(), Vec::new());
    for team in teams(subject, week) {
        let roster = season.roster(Place::Team(team.id), week);
        let row = |shown: Week| {
            let mut amounts = vec![Cents::ZERO; roster.len() + 1];
            for (account, amount) in paid.get(&(team.id, shown)).into_iter().flatten() {
                let column = roster.iter().position(|bowler| account.bowler() == Some(*bowler));
                amounts[column.unwrap_or(roster.len())] += *amount;
            }
            let total = amounts.iter().copied().sum();
            let amounts = amounts.into_iter().chain([total]).map(|amount| subject.any_money(amount).into());
            cells![shown, day_of(season, shown)].into_iter().chain(amounts).collect::<Vec<Cell>>()
        };
        let names: Vec<&str> = roster.iter().map(|bowler| season.bowler_name(*bowler)).collect();
        let table = Table::titled(Cell::numbered(season, team.id).text)
            .with(Fit::Short, ["Week"])
            .with(Fit::Text, ["Date"])
            .with(Fit::Number, names.iter().map(|name| words::cut_short(name, 18)))
            .with(Fit::Number, ["Subs", "Total"])
            .rows(season.money_kept_from().through(season.last_week()).map(row));
        blocks.extend((!blocks.is_empty()).then_some(Some(Block::NewPage)));
        blocks.push(Block::cards("", 1, [Table { for_pen: true, ..table }]));
        blocks.push(Block::note(fee_in_words(subject, week)));
        listed.push(json!({ "team": team.name, "number": team.number, "bowlers": names }));
    }
    subject.document("Pay envelopes", blocks, json!({ "week": week, "teams": listed }))
}

fn fee_in_words(subject: Subject<'_>, week: Week) -> Option<String> {
    let season = subject.season();
    let fee = season.rules().fees.as_ref()?.weekly(week, None, false).total();
    Some(format!(
        "The weekly fee is {}. Write in what each bowler pays, with the number of any check.",
        season.money(fee)
    ))
}

/// What each bowler is to pay on the night, arrears and all.
pub fn labels(subject: Subject<'_>) -> Document {
    let season = subject.season();
    // Once a night is closed, it is the next that needs labels.
    let is_done = season.closing_of(subject.week).is_some() || subject.week == Week(0);
    let week = if is_done { subject.week.next().min(season.last_week()) } else { subject.week };
    let dues = Dues::through(season, week);
    let to_pay = |account: Account| (dues.owed_by(account) + dues.paid_in(account, week)).or_nothing();
    let (mut labels, mut listed) = (Vec::new(), Vec::new());
    for team in teams(subject, week) {
        // Someone who bowls for two teams is asked for it all once.
        let is_asked_elsewhere = |account: Account| {
            let home = dues.home_envelope(season, account, week).filter(|home| *home != team.id);
            home.is_some_and(|home| dues.envelope(season, home, week).contains(&account))
        };
        let mut accounts = dues.envelope(season, team.id, week);
        accounts.retain(|account| !is_asked_elsewhere(*account));
        let lane = season.session_of(week).and_then(|night| season.sides.get(&(night.id, team.id))?.lane);
        let when = words::dotted([
            Some(format!("Week {week}")),
            day_of(season, week),
            lane.map(|lane| format!("lane {lane}")),
        ]);
        let total = accounts.iter().map(|account| to_pay(*account)).sum();
        let label = Table::titled(Cell::numbered(season, team.id).text)
            .with(Fit::Text, [when])
            .with(Fit::Number, ["To pay"])
            .rows(accounts.iter().map(|account| cells![subject.payer(*account), subject.money(to_pay(*account))]));
        labels.push(label.sum(cells!["Total", subject.money(total)]));
        let line = |account: &Account| json!({ "name": season.account_name(*account), "cents": to_pay(*account).0 });
        let lines: Vec<_> = accounts.iter().map(line).collect();
        listed.push(json!({ "team": team.name, "number": team.number, "lane": lane, "to_pay": lines }));
    }
    let block = Block::cards_of(CardsKind::Labels, "", 2, labels);
    Subject { week, ..subject }.document("Envelope labels", [block], json!({ "week": week, "teams": listed }))
}
