//! The ways that people lay out a sheet, one a file. Each is turned into the plain table: one row a
//! bowler a night, with every row saying its own week and team.

mod bowlers_across;
mod caption;
mod caption_rows;
mod fill_down;
mod headings;
mod row_caption;
mod side_by_side;
mod stacked;
mod sums;
mod team_as_heading;
mod team_in_headings;
mod weeks_across;
mod worksheet_names;

use super::ReadOptions;
use super::findings::{Findings, RowPlace};
use super::row_reader::is_read;
use super::table::SheetTable;
use crate::league::{BowlingKind, Outcome, Refusal, words};
use crate::spreadsheet::{Meaning, Worksheet, limits};

/// The headings to show a person, and every table of the file made plain.
pub fn plain_tables(
    grids: &[Worksheet],
    options: &ReadOptions,
    scoring: BowlingKind,
    findings: &mut Findings,
) -> (Vec<(String, Meaning)>, Vec<SheetTable>) {
    let found = tables_as_found(grids, options, findings);
    let columns = match found.iter().find(|table| table.has_scores()).or(found.first()) {
        Some(table) => table.columns.clone(),
        None => {
            let top = grids.iter().find_map(|grid| grid.rows.first()).map_or(&[][..], |(_, cells)| cells);
            top.iter().map(|heading| (heading.clone(), Meaning::Ignored)).collect()
        }
    };
    let has_scores = found.iter().any(SheetTable::has_scores);
    // Totals beside the scores are sums of them, and nobody expects those to come in.
    let is_ignored = |meaning: &Meaning| !is_read(meaning, has_scores) && !meaning.holds_a_total();
    let ignored = columns.iter().filter(|(heading, meaning)| is_ignored(meaning) && !heading.is_empty());
    findings.notes.extend(ignored.map(|(heading, _)| format!("The column {} was ignored.", words::quoted(heading))));

    let mut tables = Vec::new();
    let mut passed_over = Vec::new();
    for mut table in found {
        if table.rows.len().saturating_mul(table.columns.len()) > limits::CELLS {
            let cause = format!("The table has more than {} cells, which is the most Lanebook reads.", limits::CELLS);
            findings.bad_rows.push(table.place.bad(Refusal::new(cause)));
            continue;
        }
        refuse_overflowing_rows(&mut table, scoring, findings);
        bowlers_across::unfold(&mut table);
        let mut parts = side_by_side::split(table);
        let is_side_by_side = parts.iter().filter(|part| part.has_bowlers()).count() > 1;
        for part in &mut parts {
            headings::tell_numbers_from_names(part);
            passed_over.extend(sums::remove(part));
            passed_over.extend(caption_rows::spread(part, is_side_by_side));
            fill_down::fill(part);
            headings::take_lone_number_as_name(part);
        }
        side_by_side::join(&mut parts);
        tables.extend(parts);
    }
    findings.notes.extend(note_of(passed_over));
    findings.notes.extend(worksheet_names::spread(&mut tables));
    findings.notes.extend(remove_blank_forms(&mut tables));
    if let Some(week) = options.week {
        let mut weekless = tables.iter_mut().filter(|table| table.could_take_a_week()).peekable();
        if weekless.peek().is_none() {
            findings.doubts.push(format!("The sheet names its own weeks, so week {week} was not used."));
        }
        weekless.for_each(|table| table.fill(Meaning::Week, &week.to_string()));
    }
    (columns, tables.into_iter().flat_map(weeks_across::split).collect())
}

fn tables_as_found(grids: &[Worksheet], options: &ReadOptions, findings: &mut Findings) -> Vec<SheetTable> {
    let has_several = grids.iter().filter(|grid| !grid.rows.is_empty()).count() > 1;
    let mut tables = Vec::new();
    for (worksheet, grid) in grids.iter().enumerate() {
        let name = if has_several { grid.name.as_str() } else { "" };
        let place = RowPlace { worksheet, number: 0, worksheet_name: name.into() };
        let found = stacked::tables(grid, &options.columns, &place);
        if grid.is_hidden || (found.is_empty() && !grid.rows.is_empty() && has_several) {
            let hidden = if grid.is_hidden { "hidden " } else { "" };
            findings.notes.push(format!("The {hidden}worksheet {} was passed over.", words::quoted(&grid.name)));
        }
        tables.extend(found);
    }
    tables
}

/// A form kept for copying, such as a worksheet called `Template`, has names but no night and no scores.
fn remove_blank_forms(tables: &mut Vec<SheetTable>) -> Vec<String> {
    let is_filled_in = |table: &SheetTable| {
        let mut cells = table.rows.iter().flat_map(|row| table.filled(row));
        cells.any(|(meaning, cell)| meaning.holds_scores() && cell != "0")
    };
    let has_any_score = tables.iter().any(is_filled_in);
    let is_blank_form = |table: &mut SheetTable| {
        has_any_score && table.has_scores() && !table.names_its_nights() && !is_filled_in(table)
    };
    let forms = tables.extract_if(.., is_blank_form);
    forms
        .map(|form| format!("{}: The table here has no week and no scores, and was passed over.", form.place))
        .collect()
}

/// An unquoted comma in a name, as in `Lee, Ann,150`, pushes a row's scores one column along.
fn refuse_overflowing_rows(table: &mut SheetTable, scoring: BowlingKind, findings: &mut Findings) {
    if !matches!(table.columns.last(), Some((_, Meaning::Game(_)))) {
        return;
    }
    let width = table.columns.len();
    let overflows = |row: &mut super::table::TextRow| {
        Outcome::parse(row.cell(width), scoring).is_ok_and(|extra| extra.pins().is_some())
    };
    for row in table.rows.extract_if(.., overflows).collect::<Vec<_>>() {
        let cause = "It has a score beyond the last heading. If a name holds a comma, put it in quotes.";
        findings.bad_rows.push(table.place_of(&row).bad(Refusal::new(cause)));
    }
}

/// One line for each worksheet.
fn note_of(mut passed_over: Vec<RowPlace>) -> Vec<String> {
    const LISTED: usize = 12;
    passed_over.sort();
    passed_over.dedup();
    let note = |rows: &[RowPlace]| {
        let listed = rows.iter().take(LISTED).map(|place| place.number.to_string());
        let more = (rows.len() > LISTED).then(|| format!("{} more", rows.len() - LISTED));
        let name = &rows[0].worksheet_name;
        let worksheet = if name.is_empty() { String::new() } else { format!(" of {}", words::quoted(name)) };
        let noun = if rows.len() == 1 { "row" } else { "rows" };
        format!("Passed over as totals or remarks: {noun} {}{worksheet}.", words::list(listed.chain(more)))
    };
    passed_over.chunk_by(|one, next| one.worksheet == next.worksheet).map(note).collect()
}
