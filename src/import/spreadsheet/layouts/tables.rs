//! Finding the tables of a worksheet: one under a title, several one below another, or standings beside scores.

use super::caption::Caption;
use super::{headings, side_by_side};
use crate::import::spreadsheet::Choices;
use crate::import::spreadsheet::choices::RowMeaning;
use crate::import::spreadsheet::findings::RowPlace;
use crate::import::spreadsheet::table::{SheetTable, TextRow, WorksheetReading};
use crate::spreadsheet::{Meaning, Worksheet};
use std::collections::BTreeSet;

pub fn find(sheet: &Worksheet, place: &RowPlace, choices: &Choices, reading: &mut WorksheetReading) -> Vec<SheetTable> {
    let usual = headings::usual_headings(sheet, choices);
    if usual.is_none() && !choices.names_columns_by_letter() {
        return Vec::new();
    }
    let new_table = |number: usize, above: Vec<TextRow>, columns| {
        let place = RowPlace { number, ..place.clone() };
        SheetTable { worksheet_name: sheet.name.clone(), place, above, columns, ..SheetTable::default() }
    };
    // The first has no heading row. It is a table only if the sheet has none either.
    let mut table = new_table(0, Vec::new(), headings::read(&[], &[], choices));
    let (mut tables, mut last_headings) = (Vec::new(), Vec::new());
    for (number, cells) in &sheet.rows {
        let row = TextRow { number: *number, cells: cells.clone(), chosen: choices.of_row(*number, cells) };
        if row.chosen == Some(RowMeaning::PassedOver) {
            continue;
        } else if usual.is_none_or(|usual| row.cells != usual && !headings::are_headings(&row)) {
            table.rows.push(row);
            continue;
        }
        let columns = headings::read(cells, table.rows.last().map_or(&last_headings, |above| &above.cells), choices);
        // `Week 1 G1` has taken its week from the row above, which is then no title.
        if columns.iter().zip(cells).any(|(it, cell)| it.heading != *cell && !it.is_chosen) {
            reading.heading_rows.extend(table.rows.pop().map(|weeks| weeks.number));
        }
        let above = table.rows.split_off(if tables.is_empty() { 0 } else { first_title(&table.rows) });
        reading.heading_rows.push(row.number);
        tables.push(std::mem::replace(&mut table, new_table(row.number, above, columns)));
        last_headings = row.cells;
    }
    tables.push(table);
    tables.retain(|table| usual.is_none() || table.place.number > 0);
    take_teams_from_headings(&mut tables);
    let mut tables = joined(tables);
    tables.iter_mut().for_each(headings::settle_by_cells);
    let main = tables.iter().find(|table| table.has_scores()).or(tables.first());
    reading.columns = main.map(|table| table.columns.clone()).unwrap_or_default();
    tables.into_iter().flat_map(side_by_side::part_from_neighbors).collect()
}

/// Where the rows begin that are the next table's title: `Week 2` anywhere, or `Standings` after an empty row.
fn first_title(rows: &[TextRow]) -> usize {
    let is_title = |index: &usize| {
        let is_set_apart = *index == 0 || rows[index - 1].number + 1 < rows[*index].number;
        Caption::read(rows[*index].filled()).is_some_and(|caption| caption.name.is_none() || is_set_apart)
    };
    (0..rows.len()).rev().take_while(is_title).last().unwrap_or(rows.len())
}

/// `Cats, Avg, Game 1` has a team where Bowler would be. It takes two that differ, as one may be a word for bowler.
fn take_teams_from_headings(tables: &mut [SheetTable]) {
    let positions = |table: &SheetTable| {
        let (mut positions, mut candidate) = (Vec::new(), None);
        for (position, column) in table.columns.iter().enumerate() {
            match (&column.meaning, column.heading.is_empty()) {
                (Meaning::Game(1), _) => positions.extend(candidate.take()),
                // After one team's Total and Handicap, an empty column comes before the next team.
                (Meaning::Ignored, true) if !positions.is_empty() => candidate = None,
                (Meaning::Ignored, false) => candidate = candidate.or(Some(position)),
                _ => {}
            }
        }
        if table.has_bowlers() || table.has_teams() { Vec::new() } else { positions }
    };
    let names = tables.iter().flat_map(|table| positions(table).into_iter().map(|it| &table.columns[it].heading));
    if names.collect::<BTreeSet<_>>().len() < 2 {
        return;
    }
    for table in tables {
        let mut caption = TextRow { number: table.place.number, ..TextRow::default() };
        for position in positions(table) {
            let column = &mut table.columns[position];
            caption.set(position, &format!("Team: {}", column.heading));
            (column.heading, column.meaning) = (Meaning::Bowler.to_string(), Meaning::Bowler);
        }
        table.above.extend((!caption.cells.is_empty()).then_some(caption));
    }
}

/// Headings that are only repeated, for each team or page, go on with the same table.
fn joined(tables: Vec<SheetTable>) -> Vec<SheetTable> {
    // Side by side, a team with a bye has only the left half of the headings.
    let is_all_or_half_of = |part: &[&Meaning], whole: &[&Meaning]| {
        let has_games = |meanings: &[&Meaning]| meanings.contains(&&Meaning::Game(1));
        whole.strip_prefix(part).is_some_and(|rest| rest.is_empty() || (has_games(part) && has_games(rest)))
    };
    let goes_on = |one: &SheetTable, other: &SheetTable| {
        let [one, other] = [one, other].map(|table| Vec::from_iter(table.columns.iter().map(|it| &it.meaning)));
        is_all_or_half_of(&one, &other) || is_all_or_half_of(&other, &one)
    };
    let mut joined: Vec<SheetTable> = Vec::new();
    for mut table in tables {
        match joined.last_mut() {
            Some(last) if goes_on(last, &table) => {
                last.rows.extend(table.above.into_iter().chain(table.rows));
                if table.columns.len() > last.columns.len() {
                    last.columns = table.columns;
                }
            }
            Some(last) if last.rows.is_empty() => {
                table.above.splice(0..0, std::mem::take(&mut last.above));
                *last = table;
            }
            _ => joined.push(table),
        }
    }
    joined
}
