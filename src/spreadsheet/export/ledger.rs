//! The sheets of stated figures and money: totals so far, adjusted points, payments and the bank.

use super::{ExportRow, Exporter, cell, optional, origin, yes};
use crate::league::{Adjustment, BankStatement, BowlerTotals, Deposit, MoneySoFar, Payment, Pins, TeamTotals};
use crate::spreadsheet::Meaning;

fn highs(highs: [Option<Pins>; 4]) -> ExportRow {
    let meanings = [Meaning::HighGame, Meaning::HighSeries, Meaning::HighHandicapGame, Meaning::HighHandicapSeries];
    meanings.into_iter().zip(highs).map(|(meaning, pins)| optional(meaning, pins)).collect()
}

impl Exporter<'_> {
    pub(super) fn team_totals(&self) -> Vec<ExportRow> {
        let row = |it: &TeamTotals| {
            let record = vec![
                cell(Meaning::Week, it.week),
                self.team(Some(it.team)),
                cell(Meaning::Won, it.won),
                cell(Meaning::Lost, it.lost),
                cell(Meaning::Unearned, it.unearned),
                optional(Meaning::ScratchPins, it.scratch_pins),
                optional(Meaning::TeamPins, it.total_pins),
            ];
            [record, highs([it.high_game, it.high_series, it.high_handicap_game, it.high_handicap_series])].concat()
        };
        self.season.team_totals.values().map(row).collect()
    }

    pub(super) fn bowler_totals(&self) -> Vec<ExportRow> {
        let row = |it: &BowlerTotals| {
            let mut row = vec![cell(Meaning::Week, it.week)];
            row.extend(self.bowler(Some(it.bowler)));
            row.extend([cell(Meaning::Pins, it.pins), cell(Meaning::Games, it.games)]);
            row.extend([optional(Meaning::BowlerWon, it.won), optional(Meaning::BowlerLost, it.lost)]);
            row.extend(highs([it.high_game, it.high_series, it.high_handicap_game, it.high_handicap_series]));
            row
        };
        self.season.bowler_totals.values().map(row).collect()
    }

    pub(super) fn adjustments(&self) -> Vec<ExportRow> {
        let row = |it: &Adjustment| {
            vec![
                cell(Meaning::Week, it.week),
                self.team(Some(it.team)),
                cell(Meaning::Won, it.won),
                cell(Meaning::Lost, it.lost),
                cell(Meaning::ScratchPins, it.scratch_pins),
                cell(Meaning::TeamPins, it.total_pins),
                yes(Meaning::BroughtForward, it.brought_forward),
                origin(it.origin),
                cell(Meaning::Note, &it.reason),
            ]
        };
        self.season.adjustments.values().map(row).collect()
    }

    pub(super) fn money_so_far(&self) -> Vec<ExportRow> {
        let row = |it: &MoneySoFar| {
            vec![
                cell(Meaning::Week, it.week),
                cell(Meaning::PrizeFundSoFar, it.prize_fund),
                cell(Meaning::LineageSoFar, it.lineage),
                cell(Meaning::ExpensesSoFar, it.expenses),
            ]
        };
        self.season.money_so_far.values().map(row).collect()
    }

    pub(super) fn payments(&self) -> Vec<ExportRow> {
        let row = |it: &Payment| {
            let mut row =
                vec![cell(Meaning::Week, it.week), cell(Meaning::Kind, <&str>::from(it.kind)), self.team(it.team)];
            row.extend(self.bowler(it.bowler));
            row.extend([cell(Meaning::Amount, it.amount), cell(Meaning::Note, &it.note)]);
            row.extend([
                optional(Meaning::Method, it.kind.moves_money().then(|| <&str>::from(it.method))),
                optional(Meaning::CheckNumber, it.check_number.as_ref()),
                optional(Meaning::ClearedWeek, it.cleared),
            ]);
            row
        };
        self.season.payments.values().map(row).collect()
    }

    pub(super) fn deposits(&self) -> Vec<ExportRow> {
        let row = |it: &Deposit| {
            vec![
                cell(Meaning::Week, it.week),
                cell(Meaning::CashDeposited, it.cash),
                cell(Meaning::ChecksDeposited, it.checks),
                optional(Meaning::CashCounted, it.counted),
                cell(Meaning::Note, &it.note),
                optional(Meaning::ClearedWeek, it.cleared),
            ]
        };
        self.season.deposits.values().map(row).collect()
    }

    pub(super) fn bank_statements(&self) -> Vec<ExportRow> {
        let row = |it: &BankStatement| {
            vec![
                cell(Meaning::Week, it.week),
                cell(Meaning::Date, it.date),
                cell(Meaning::StatementBalance, it.balance),
            ]
        };
        self.season.bank_statements.values().map(row).collect()
    }
}
