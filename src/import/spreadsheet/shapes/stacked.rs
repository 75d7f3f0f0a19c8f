//! Finding the tables of a worksheet: one under a title, or several one below another.

use super::caption::Caption;
use super::headings::{self, Headings};
use super::team_in_headings;
use crate::import::spreadsheet::cells::is_number;
use crate::import::spreadsheet::findings::RowPlace;
use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::worksheet::TITLE_ROWS;
use crate::spreadsheet::{Meaning, Worksheet};

pub fn tables(grid: &Worksheet, named: &[(String, Meaning)], worksheet: &RowPlace) -> Vec<SheetTable> {
    let read = |index: usize| {
        let row_above = index.checked_sub(1).map_or(&[][..], |above| &grid.rows[above].1);
        headings::read(&grid.rows[index].1, row_above, named)
    };
    let near_the_top = (0..grid.rows.len().min(TITLE_ROWS)).rev();
    let known = |index: &usize| read(*index).iter().any(|(_, meaning)| *meaning != Meaning::Ignored);
    let Some(best) = near_the_top.filter(known).max_by_key(|index| likeness_to_headings(&read(*index))) else {
        return Vec::new();
    };

    let mut tables: Vec<SheetTable> = Vec::new();
    let mut rows: Vec<TextRow> = Vec::new();
    for (index, (number, cells)) in grid.rows.iter().enumerate() {
        let is_repeat = *cells == grid.rows[best].1;
        let may_be_headings = is_repeat || !cells.iter().any(|cell| is_number(cell));
        let Some(columns) = may_be_headings.then(|| read(index)).filter(|columns| is_repeat || are_headings(columns))
        else {
            rows.push(TextRow { number: *number, cells: cells.clone() });
            continue;
        };
        let above = match tables.last_mut() {
            Some(last) => {
                let above = rows.split_off(first_caption(&rows));
                last.rows = std::mem::take(&mut rows);
                above
            }
            None => std::mem::take(&mut rows),
        };
        let place = RowPlace { number: *number, ..worksheet.clone() };
        tables.push(SheetTable { worksheet_name: grid.name.clone(), place, above, columns, ..SheetTable::default() });
    }
    if let Some(last) = tables.last_mut() {
        last.rows = rows;
    }
    team_in_headings::read(&mut tables);
    joined(tables)
}

/// Known headings count for a row. Numbers count against it, as in `Week, 3, Lane, 5`.
fn likeness_to_headings(columns: &Headings) -> isize {
    let worth = |(heading, _): &(String, Meaning)| match Meaning::of_heading(heading) {
        Meaning::Ignored if is_number(heading) => -1,
        _ => 0,
    };
    // `Week 1, Week 2` in the row above `Bowler, G1, G2` must not win over it.
    let is_known = |(heading, meaning): &&(String, Meaning)| match meaning {
        Meaning::OfNight(..) => Meaning::of_heading(heading) != Meaning::Ignored || heading.contains(['G', 'g']),
        _ => *meaning != Meaning::Ignored,
    };
    2 * columns.iter().filter(is_known).count() as isize + columns.iter().map(worth).sum::<isize>()
}

/// Stricter than being the best row near the top, since any row of the sheet is put to this test.
fn are_headings(columns: &Headings) -> bool {
    let mut known: Vec<Meaning> = columns.iter().map(|(heading, _)| Meaning::of_heading(heading)).collect();
    known.retain(|meaning| *meaning != Meaning::Ignored);
    known.dedup();
    let names_someone = known.iter().any(|meaning| matches!(meaning, Meaning::Team | Meaning::Bowler));
    let filled = columns.iter().filter(|(heading, _)| !heading.is_empty()).count();
    let has_games = known.contains(&Meaning::Game(1)) && known.contains(&Meaning::Game(2));
    has_games || (names_someone && known.len() >= filled.clamp(2, 3))
}

/// Where the rows begin that belong to the next table's headings, as its title.
fn first_caption(rows: &[TextRow]) -> usize {
    let is_caption = |index: &usize| {
        let is_set_apart = *index == 0 || rows[index - 1].number + 1 < rows[*index].number;
        Caption::read(rows[*index].filled()).is_some_and(|caption| caption.name.is_none() || is_set_apart)
    };
    (0..rows.len()).rev().take_while(is_caption).last().unwrap_or(rows.len())
}

/// Headings that are only repeated, for each team or page, go on with the same table.
fn joined(tables: Vec<SheetTable>) -> Vec<SheetTable> {
    let meanings = |table: &SheetTable| table.columns.iter().map(|(_, meaning)| meaning.clone()).collect::<Vec<_>>();
    // Side by side, a team with a bye has only the left half of the headings.
    let goes_on = |one: &[Meaning], other: &[Meaning]| {
        let is_half_of = |half: &[Meaning], whole: &[Meaning]| {
            half.contains(&Meaning::Game(1))
                && whole.strip_prefix(half).is_some_and(|rest| rest.contains(&Meaning::Game(1)))
        };
        one == other || is_half_of(one, other) || is_half_of(other, one)
    };
    let mut joined: Vec<SheetTable> = Vec::new();
    for mut table in tables {
        match joined.last_mut() {
            Some(last) if goes_on(&meanings(last), &meanings(&table)) => {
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
