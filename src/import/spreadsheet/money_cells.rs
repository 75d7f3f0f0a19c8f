//! The cells that say how a payment was made, what went to the bank, and how a side pot is run.

use super::cells::{money, week, whole, yes};
use super::row::{MoneyCells, PotCells, RowSubject, SpreadsheetRow};
use crate::league::rules::Fund;
use crate::league::{Method, PotKind, Refusal, SEATS, limits, refuse, words};
use crate::spreadsheet::Meaning;
use crate::spreadsheet::meaning::squeezed;
use strum::VariantArray;

/// A roster may have a column such as `Entries` or `Method`, which there means something else.
pub fn read(row: &mut SpreadsheetRow, meaning: &Meaning, text: &str) -> Result<(), Refusal> {
    match row.purpose {
        RowSubject::Payment | RowSubject::Bank => read_money(row.money.get_or_insert_default(), meaning, text),
        RowSubject::Pot => read_pot(row.pot.get_or_insert_default(), meaning, text),
        RowSubject::General | RowSubject::Check | RowSubject::Adjustment { .. } => Ok(()),
    }
}

fn read_money(cells: &mut MoneyCells, meaning: &Meaning, text: &str) -> Result<(), Refusal> {
    match meaning {
        Meaning::Method => cells.method = Some(method(text)?),
        Meaning::CheckNumber => cells.check_number = Some(text.strip_suffix(".0").unwrap_or(text).parse()?),
        Meaning::ClearedWeek => cells.cleared = Some(week(text, 1)?),
        Meaning::CashDeposited => cells.cash_deposited = Some(money(text)?),
        Meaning::ChecksDeposited => cells.checks_deposited = Some(money(text)?),
        Meaning::CashCounted => cells.cash_counted = Some(money(text)?),
        Meaning::StatementBalance => cells.statement_balance = Some(money(text)?),
        _ => {}
    }
    Ok(())
}

fn read_pot(cells: &mut PotCells, meaning: &Meaning, text: &str) -> Result<(), Refusal> {
    match meaning {
        Meaning::SidePot => cells.name = Some(text.parse()?),
        Meaning::PotKind => cells.kind = Some(pot_kind(text)?),
        Meaning::EntryFee => cells.fee = Some(money(text)?),
        Meaning::PotHandicap => cells.with_handicap = Some(yes(text)?),
        Meaning::PotByClass => cells.by_class = Some(yes(text)?),
        Meaning::PercentKept => cells.percent_kept = Some(whole(text.trim_end_matches(['%', ' ']), 0, 100)?),
        Meaning::KeptFor => cells.kept_for = Some(keeper(text)?),
        Meaning::WinnerGets => cells.winner_gets = Some(money(text)?),
        Meaning::RunnerUpGets => cells.runner_up_gets = Some(money(text)?),
        Meaning::OtherTakings => cells.other_takings = Some(money(text)?),
        Meaning::MysteryScore => cells.mystery_score = Some(whole(text, 0, 999)?),
        Meaning::PotWinner => cells.winner = Some(text.parse()?),
        Meaning::DrawSeed => cells.seed = Some(whole(text, 0, u32::MAX.into())?),
        Meaning::Entries => cells.entries = Some(whole(text, 0, limits::ENTRIES_A_BOWLER.into())?),
        Meaning::PaidOut => cells.paid_out = Some(money(text)?),
        Meaning::Bracket => cells.bracket = Some(whole(text, 1, (limits::ENTRIES / SEATS) as i64)?),
        Meaning::Seat => cells.seat = Some(whole(text, 1, SEATS as i64)?),
        _ => {}
    }
    Ok(())
}

fn method(text: &str) -> Result<Method, Refusal> {
    match squeezed(text).as_str() {
        "cash" => Ok(Method::Cash),
        "check" | "cheque" | "ck" | "chk" | "chq" => Ok(Method::Check),
        "electronic" | "card" | "online" | "transfer" | "etransfer" | "venmo" | "zelle" | "paypal" => {
            Ok(Method::Electronic)
        }
        _ => refuse!("{} is not cash, check or electronic.", words::quoted(text)),
    }
}

fn pot_kind(text: &str) -> Result<PotKind, Refusal> {
    match PotKind::VARIANTS.iter().find(|kind| squeezed(&kind.to_string()) == squeezed(text)) {
        Some(kind) => Ok(*kind),
        None => refuse!("{} is not a kind of pot. They are {}.", words::quoted(text), words::list(PotKind::VARIANTS)),
    }
}

fn keeper(text: &str) -> Result<Option<Fund>, Refusal> {
    match squeezed(text).trim_start_matches("the") {
        "organizer" | "organiser" => Ok(None),
        "prizefund" | "prizes" => Ok(Some(Fund::Prizes)),
        "expenses" => Ok(Some(Fund::Expenses)),
        _ => refuse!("{} is not the organizer, the prize fund or expenses.", words::quoted(text)),
    }
}
