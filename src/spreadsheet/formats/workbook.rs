//! Workbooks: XLSX, XLS and ODS in, and XLSX out.

use crate::league::{Refusal, refuse};
use crate::spreadsheet::worksheet::UNSAVED_FORMULA;
use crate::spreadsheet::{Meaning, Worksheet};
use calamine::{Data, DataRef, Reader, SheetVisible, Sheets};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use std::io::Cursor;

pub fn unreadable(error: impl std::fmt::Display) -> Refusal {
    Refusal::new(format!(
        "The workbook cannot be read ({error}). Open it in your spreadsheet and save it again, or save it as CSV."
    ))
}

pub fn read(bytes: Vec<u8>) -> Result<Vec<Worksheet>, Refusal> {
    super::unpack_limits::refuse_if_vast(&bytes)?;
    // A damaged workbook can make its reader panic, which must not take the window with it.
    std::panic::catch_unwind(|| worksheets(&bytes)).unwrap_or_else(|_| Err(unreadable("it is damaged")))
}

fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Refusal> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    if matches!(workbook, Sheets::Xlsb(_)) {
        refuse!("Lanebook does not read binary workbooks (XLSB). Save it as XLSX.");
    }
    let is_worksheet = |sheet: &&calamine::Sheet| sheet.typ == calamine::SheetType::WorkSheet;
    let worksheets: Vec<calamine::Sheet> = workbook.sheets_metadata().iter().filter(is_worksheet).cloned().collect();
    let mut grids = Vec::new();
    for calamine::Sheet { name, visible, .. } in worksheets {
        let mut grid = Worksheet::named(&name);
        grid.is_hidden = visible != SheetVisible::Visible;
        if grid.is_hidden {
            grids.push(grid);
            continue;
        }
        if let Sheets::Xlsx(xlsx) = &mut workbook {
            // Cell by cell, so that one stray cell in the far corner costs nothing.
            let mut cells = xlsx.worksheet_cells_reader(&name).map_err(unreadable)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
                let (row, column) = cell.pos;
                let is_unsaved = cell.formula.is_some() && cell.value == DataRef::Empty;
                let text = if is_unsaved { UNSAVED_FORMULA.to_owned() } else { text_of(&cell.value.into()) };
                grid.put(row as usize, column as usize, &text)?;
            }
        } else {
            let range = workbook.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().try_for_each(|(row, column, cell)| {
                grid.put(top as usize + row, left as usize + column, &text_of(cell))
            })?;
        }
        grids.push(grid);
    }
    Ok(grids)
}

fn text_of(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) => match moment.as_datetime() {
            Some(time) if moment.as_f64() < 1.0 => time.format("%H:%M").to_string(),
            Some(day) => day.date().to_string(),
            None => cell.to_string(),
        },
        // LibreOffice keeps a time of day as a duration.
        Data::DurationIso(_) => {
            calamine::DataType::as_time(cell).map_or(cell.to_string(), |time| time.format("%H:%M").to_string())
        }
        _ => cell.to_string(),
    }
}

/// One worksheet a grid. Numbers are written as numbers, except under headings that hold names.
pub fn to_xlsx(grids: &[Worksheet]) -> Result<Vec<u8>, Refusal> {
    let write = || -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        for grid in grids {
            let sheet = workbook.add_worksheet().set_name(&grid.name)?.set_freeze_panes(1, 0)?;
            let columns: Vec<Meaning> = grid
                .rows
                .first()
                .into_iter()
                .flat_map(|(_, headings)| headings)
                .map(|heading| Meaning::of_heading(heading))
                .collect();
            for (row, (_, cells)) in (0..).zip(&grid.rows) {
                for ((column, cell), kind) in (0..).zip(cells).zip(&columns).filter(|((_, cell), _)| !cell.is_empty()) {
                    match cell.parse::<f64>() {
                        _ if row == 0 => {
                            sheet.write_string_with_format(row, column, cell, &Format::new().set_bold())?
                        }
                        Ok(number) if !kind.holds_text() && crate::league::csv_text::is_plain_number(cell) => {
                            sheet.write_number(row, column, number)?
                        }
                        _ => sheet.write_string(row, column, cell)?,
                    };
                }
            }
            sheet.autofit();
        }
        workbook.save_to_buffer()
    };
    write().map_err(|error| Refusal::new(format!("The workbook could not be written: {error}")))
}

#[test]
fn libreoffices_time_of_day_is_read_as_one() {
    assert_eq!(text_of(&Data::DurationIso("PT18H30M00S".to_owned())), "18:30");
}
