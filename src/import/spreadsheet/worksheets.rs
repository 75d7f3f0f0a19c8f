//! Which worksheets of a file count, and what they say only when seen together.

use super::findings::{Findings, RowPlace};
use super::layouts::{self, worksheet_names};
use super::row_reader::is_read;
use super::table::{SheetTable, WorksheetReading, WorksheetUse};
use super::{GridColumn, ReadOptions};
use crate::league::{BowlingKind, Refusal, words};
use crate::spreadsheet::{Meaning, Worksheet};

/// One reading for each worksheet, and whether they are named after weeks or teams.
pub fn read(
    worksheets: &[Worksheet],
    options: &ReadOptions,
    scoring: BowlingKind,
    findings: &mut Findings,
) -> (Vec<WorksheetReading>, Option<Meaning>) {
    refuse_missing_worksheets(worksheets, &options.choices.only_worksheets, findings);
    let has_several = worksheets.iter().filter(|sheet| !sheet.rows.is_empty()).count() > 1;
    let read = |(index, sheet): (usize, &Worksheet)| {
        let name = if has_several { sheet.name.as_str() } else { "" };
        let place = RowPlace { worksheet: index, number: 0, worksheet_name: name.into() };
        if sheet.is_hidden {
            WorksheetReading { usage: WorksheetUse::Hidden, ..WorksheetReading::default() }
        } else if options.choices.wants_worksheet(&sheet.name) {
            layouts::read(sheet, &place, &options.choices, scoring)
        } else {
            WorksheetReading { usage: WorksheetUse::LeftOut, ..WorksheetReading::default() }
        }
    };
    let mut readings: Vec<WorksheetReading> = worksheets.iter().enumerate().map(read).collect();
    if has_several && options.choices.only_worksheets.is_empty() {
        pass_over_misfits(worksheets, &mut readings, findings);
    }
    findings.notes.extend(ignored_columns(&readings));
    for (sheet, reading) in worksheets.iter().zip(&mut readings) {
        let name = words::quoted(&sheet.name);
        findings.notes.extend(match reading.usage {
            WorksheetUse::Hidden => Some(format!("The hidden worksheet {name} was passed over.")),
            WorksheetUse::LeftOut => Some(format!("The worksheet {name} was left out, as asked.")),
            WorksheetUse::FitsNothing => None,
            WorksheetUse::Read => {
                rows_passed_over(reading, if has_several { format!(" of {name}") } else { String::new() })
            }
        });
        findings.bad_rows.append(&mut reading.findings.bad_rows);
        findings.doubts.append(&mut reading.findings.doubts);
    }

    let named_after = worksheet_names::read(readings.iter_mut().flat_map(|reading| &mut reading.tables));
    let what = named_after.as_ref().map(|meaning| if *meaning == Meaning::Team { "team" } else { "night" });
    findings.notes.extend(what.map(|what| format!("Each worksheet's name was taken as its {what}.")));
    pass_over_blank_forms(&mut readings, findings);
    if let Some(week) = options.week {
        let tables = readings.iter_mut().flat_map(|reading| &mut reading.tables);
        let mut weekless = tables.filter(|table| table.could_take_a_week()).peekable();
        if weekless.peek().is_none() {
            findings.doubts.push(format!("The sheet names its own weeks, so week {week} was not used."));
        }
        weekless.for_each(|table| table.fill(Meaning::Week, &week.to_string()));
    }
    (readings, named_after)
}

/// The headings of the scores, or else of the first table.
pub fn main_columns(readings: &[WorksheetReading]) -> &[GridColumn] {
    let all =
        || readings.iter().filter(|reading| reading.usage == WorksheetUse::Read).map(|reading| &reading.columns[..]);
    let of_scores = all().find(|columns| columns.iter().any(|column| column.meaning.holds_scores()));
    of_scores.or(all().find(|columns| !columns.is_empty())).unwrap_or_default()
}

fn refuse_missing_worksheets(worksheets: &[Worksheet], asked_for: &[String], findings: &mut Findings) {
    let shown = || worksheets.iter().filter(|sheet| !sheet.is_hidden && !sheet.name.is_empty());
    for name in asked_for.iter().filter(|name| !shown().any(|it| it.name.trim().eq_ignore_ascii_case(name.trim()))) {
        let others = words::list(shown().map(|sheet| words::quoted(&sheet.name)));
        let others = if others.is_empty() { others } else { format!(" Those that are not hidden are {others}.") };
        let cause = format!("It has no worksheet {} to read.{others}", words::quoted(name));
        findings.bad_rows.push(RowPlace::default().bad(Refusal::new(cause)));
    }
}

/// A helper tab, such as a scoreboard for tonight, must not keep the others out. One that is named like a week, or
/// has the file's only scores, is no helper, and is left to be refused.
fn pass_over_misfits(worksheets: &[Worksheet], readings: &mut [WorksheetReading], findings: &mut Findings) {
    let fitting = || readings.iter().flat_map(|reading| &reading.tables).filter(|table| table.check_headings().is_ok());
    let (has_any, has_scores) = (fitting().next().is_some(), fitting().any(SheetTable::has_scores));
    for (sheet, reading) in worksheets.iter().zip(readings) {
        let causes: Option<Vec<Refusal>> = reading.tables.iter().map(|table| table.check_headings().err()).collect();
        let Some(causes) = causes else { continue };
        let seems_to_have_scores = reading.tables.iter().any(|it| it.has_scores() || it.lone_series().is_some());
        let is_a_week = worksheet_names::night_named(&sheet.name, true).is_some();
        let is_needed = !has_any || (seems_to_have_scores && (is_a_week || !has_scores));
        let is_in_question = reading.tables.is_empty() && !reading.findings.bad_rows.is_empty();
        if reading.usage != WorksheetUse::Read || sheet.rows.is_empty() || is_needed || is_in_question {
            continue;
        }
        let why = causes.first().map_or("It has no heading row.", |refusal| &refusal.cause);
        let list = if seems_to_have_scores || is_a_week { &mut findings.doubts } else { &mut findings.notes };
        list.push(format!("The worksheet {} was passed over. {why}", words::quoted(&sheet.name)));
        let columns = std::mem::take(&mut reading.columns);
        *reading = WorksheetReading { usage: WorksheetUse::FitsNothing, columns, ..WorksheetReading::default() };
    }
}

/// A form kept for copying has names, but no night and no scores.
fn pass_over_blank_forms(readings: &mut [WorksheetReading], findings: &mut Findings) {
    let is_filled_in = |table: &SheetTable| {
        let mut cells = table.rows.iter().flat_map(|row| table.filled(row));
        cells.any(|(meaning, cell)| meaning.holds_scores() && cell != "0")
    };
    if readings.iter().flat_map(|reading| &reading.tables).any(is_filled_in) {
        let is_blank = |table: &mut SheetTable| table.has_scores() && !table.names_its_nights() && !is_filled_in(table);
        for form in readings.iter_mut().flat_map(|reading| reading.tables.extract_if(.., is_blank)) {
            findings
                .notes
                .push(format!("{}: The table here has no week and no scores, and was passed over.", form.place));
        }
    }
}

fn ignored_columns(readings: &[WorksheetReading]) -> Vec<String> {
    let columns = main_columns(readings);
    let has_scores = columns.iter().any(|column| column.meaning.holds_scores());
    // Totals beside the scores are sums of them, and nobody expects those to come in.
    let is_ignored = |it: &&GridColumn| !is_read(&it.meaning, has_scores) && !it.meaning.holds_a_total();
    let mut headings: Vec<&str> = Vec::new();
    for GridColumn { heading, .. } in columns.iter().filter(is_ignored) {
        if !heading.is_empty() && !headings.contains(&heading.as_str()) {
            headings.push(heading);
        }
    }
    match headings[..] {
        [] => Vec::new(),
        [only] => vec![format!("The column {} was ignored.", words::quoted(only))],
        _ => vec![format!("The columns {} were ignored.", words::list(headings.into_iter().map(words::quoted)))],
    }
}

fn rows_passed_over(reading: &WorksheetReading, of_worksheet: String) -> Option<String> {
    const LISTED: usize = 12;
    let rows = &reading.passed_over;
    let more = (rows.len() > LISTED).then(|| format!("{} more", rows.len() - LISTED));
    let listed = words::list(rows.iter().take(LISTED).map(usize::to_string).chain(more));
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    (!rows.is_empty()).then(|| format!("Passed over as totals or remarks: {noun} {listed}{of_worksheet}."))
}
