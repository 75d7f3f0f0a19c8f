//! What each bowler has been charged and has paid.

use super::{Subject, in_team_order, number_of};
use crate::league::{Account, PaymentKind};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::dues::Balance;
use crate::tally::explain::Figure;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let dues = subject.tally.dues(week);
    let mut charged = dues.charged();
    charged.expenses += dues.entered(PaymentKind::Charge);
    charged.prize_fund += dues.entered(PaymentKind::CarriedOver);
    let written_off = dues.entered(PaymentKind::WriteOff);
    let mut accounts: Vec<(&Account, &Balance)> = dues.accounts.iter().collect();
    accounts.sort_by_key(|(_, balance)| (balance.team.is_none(), balance.team));

    let mut table = balance_table(subject, &in_team_order(season, &dues));
    if written_off.is_zero() {
        table.remove_column_headed("Written off");
    }
    let [lineage, prize_fund, expenses] =
        [charged.lineage, charged.prize_fund, charged.expenses].map(|amount| season.money(amount));
    let split = format!(
        "Of what was charged, {lineage} is lineage, {prize_fund} is prize fund and {expenses} is for expenses."
    );

    let line = |(account, balance): &(&Account, &Balance)| {
        let bowler = account.bowler();
        json!({
            "bowler": bowler.map(|bowler| season.bowler_name(bowler)), "id": bowler, "team": balance.team.map(|team| season.team_name(team)),
            "team_number": balance.team.and_then(|team| number_of(season, team)),
            "charged_cents": balance.charged.0, "paid_cents": balance.paid.0, "owed_cents": balance.owed().0,
            "written_off_cents": balance.written_off.0,
        })
    };
    let json = json!({
        "week": week, "charged_cents": charged.total().0, "paid_cents": dues.paid().0,
        "owed_cents": dues.owed().0, "paid_ahead_cents": dues.paid_ahead().0, "written_off_cents": written_off.0,
        "kept_back_cents": dues.kept_back().0,
        "lineage_cents": charged.lineage.0, "prize_fund_cents": charged.prize_fund.0, "expenses_cents": charged.expenses.0,
        "bowlers": accounts.iter().map(line).collect::<Vec<_>>(),
    });
    subject.document("Dues", [Block::text("", [split]), table.block(), subject.kept_back_note(&dues)], json)
}

pub fn balance_table(subject: Subject<'_>, accounts: &[(&Account, &Balance)]) -> Table {
    let amounts = |balance: &Balance| {
        let owed = balance.owed();
        [balance.charged, balance.paid, balance.written_off, owed.or_nothing(), (-owed).or_nothing()]
    };
    let row = |(account, balance): &(&Account, &Balance)| {
        let [charged, paid, written_off, owes, ahead] = amounts(balance);
        let explained = |amount| Cell::explained(subject.any_money(amount), Figure::Balance(**account, subject.week));
        cells![
            subject.payer(**account),
            balance.team.map(|team| Cell::numbered(subject.season(), team)),
            subject.money(charged),
            subject.money(paid),
            subject.any_money(written_off),
            explained(owes),
            explained(ahead)
        ]
    };
    Table::titled("")
        .with(Fit::Text, ["Bowler", "Team"])
        .with(Fit::Number, ["Charged", "Paid", "Written off"])
        .with(Fit::Key, ["Owes"])
        .with(Fit::Number, ["Ahead"])
        .rows(accounts.iter().map(row))
        .sum(subject.column_totals(accounts.iter().map(|(_, balance)| amounts(balance))).unwrap_or(cells!["Total"]))
}
