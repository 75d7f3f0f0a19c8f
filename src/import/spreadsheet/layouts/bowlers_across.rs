//! A row for each team's night: `Bowler 1, G1, G2, Bowler 2, G1, G2`, or each bowler's name above `G1, G2`.

use super::side_by_side::{OF_THE_NIGHT, sections};
use super::{LayoutFit, bowler_rows, headings};
use crate::import::spreadsheet::cells::{is_sum_label, plain_words};
use crate::import::spreadsheet::table::{SheetTable, WorksheetReading};
use crate::spreadsheet::Meaning;

pub fn fit(table: &SheetTable) -> LayoutFit {
    if is_one_team_along_a_row(table) || has_names_above(table) { LayoutFit::Well } else { LayoutFit::No }
}

pub fn is_one_team_along_a_row(table: &SheetTable) -> bool {
    let Some(second) = sections(table).get(1).map(|section| section.start) else { return false };
    let last_team = table.columns.iter().rposition(|it| matches!(it.meaning, Meaning::Team | Meaning::TeamNumber));
    table.has_scores() && last_team.is_some_and(|position| position < second)
}

/// `Away Bowler` on a row that names one team may as well be of another.
pub fn names_an_opposing_side(table: &SheetTable) -> bool {
    let bowlers = table.columns.iter().filter(|it| it.meaning == Meaning::Bowler);
    bowlers.flat_map(|it| plain_words(&it.heading)).any(|word| headings::OTHER_SIDE.contains(&word.as_str()))
}

fn has_names_above(table: &SheetTable) -> bool {
    let starts = table.positions(&Meaning::Game(1));
    let is_named = table.above.last().is_some_and(|names| starts.iter().all(|start| !names.cell(*start).is_empty()));
    is_named && starts.len() > 1 && !table.has_bowlers()
}

/// A table for each bowler's columns, with those of the team and the night.
pub fn read(mut table: SheetTable, reading: &mut WorksheetReading) -> Vec<SheetTable> {
    let names = if has_names_above(&table) { table.above.pop() } else { None };
    let starts = table.positions(&Meaning::Game(1));
    let games = |&start: &usize| {
        let numbered = table.columns[start..].iter().zip(1..=u8::MAX);
        start..start + numbered.take_while(|(it, nth)| it.meaning == Meaning::Game(*nth)).count()
    };
    let sets = if names.is_some() { starts.iter().map(games).collect() } else { sections(&table) };
    let table = bowler_rows::read(table, false, reading);
    let mut tables = Vec::new();
    let is_a_sum = |start: usize| names.as_ref().is_some_and(|names| is_sum_label(names.cell(start)));
    for own in sets.into_iter().filter(|own| !is_a_sum(own.start)) {
        let is_shared = |position: &usize| {
            let meaning = &table.columns[*position].meaning;
            let is_of_the_team =
                matches!(meaning, Meaning::Team | Meaning::TeamNumber | Meaning::Lane | Meaning::Opponent);
            let is_lacking = table.position(meaning) == Some(*position)
                && table.columns[own.clone()].iter().all(|it| it.meaning != *meaning);
            is_lacking
                && (is_of_the_team || OF_THE_NIGHT.contains(meaning) || (names.is_some() && *position < starts[0]))
        };
        let mut part = table.only(own.clone().chain((0..table.columns.len()).filter(is_shared)));
        part.rows.retain(|row| row.cells[..own.len()].iter().any(|cell| !cell.is_empty()));
        if let Some(names) = &names {
            reading.note_caption(&table.only(own.clone()), names.number, &[(Meaning::Bowler, String::new())]);
            part.fill(Meaning::Bowler, names.cell(own.start));
        }
        tables.push(part);
    }
    tables
}
