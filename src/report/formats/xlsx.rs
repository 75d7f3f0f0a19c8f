//! An Excel workbook: one worksheet a section, with real numbers and the headings frozen.

use crate::report::cell::Unit;
use crate::report::{Cell, Document};
use rust_xlsxwriter::{Format, FormatAlign, Workbook, XlsxError};

pub fn render(document: &Document) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let mut names: Vec<String> = Vec::new();
    for (title, tables) in document.flat_tables() {
        let name = worksheet_name(if title.is_empty() && names.is_empty() { &document.title } else { title }, &names);
        let sheet = workbook.add_worksheet().set_name(&name)?;
        names.push(name);
        let mut row = 0;
        for table in &tables {
            let title = (!table.title.is_empty()).then(|| vec![Cell::from(table.title.as_str())]);
            let top: Vec<Vec<Cell>> = title.into_iter().chain(table.headings()).collect();
            if tables.len() == 1 {
                sheet.set_freeze_panes(top.len() as u32, 0)?;
            }
            let body = table.rows.iter().enumerate().map(|(index, cells)| (table.is_sum(index), cells));
            for (is_bold, cells) in top.iter().map(|cells| (true, cells)).chain(body) {
                for ((column, cell), kind) in
                    (0..).zip(cells).zip(&table.columns).filter(|((_, cell), _)| !cell.text.is_empty())
                {
                    let format = if is_bold || cell.is_strong { Format::new().set_bold() } else { Format::new() };
                    let format =
                        format.set_align(if kind.fit.is_number() { FormatAlign::Right } else { FormatAlign::Left });
                    match cell.number {
                        Some(number) if cell.unit == Unit::Money => {
                            sheet.write_number_with_format(row, column, number, &format.set_num_format("#,##0.00"))?
                        }
                        // The sign is shown, and the figure stays a number.
                        Some(number) if !cell.signs.is_empty() => {
                            let sign: String = cell.text.chars().take_while(char::is_ascii_alphabetic).collect();
                            let format = format.set_num_format(format!("\"{sign}\"General"));
                            sheet.write_number_with_format(row, column, number, &format)?
                        }
                        Some(number) => sheet.write_number_with_format(row, column, number, &format)?,
                        None => sheet.write_string_with_format(row, column, &cell.text, &format)?,
                    };
                }
                row += 1;
            }
            row += 1;
        }
        sheet.autofit();
    }
    workbook.save_to_buffer()
}

/// Excel allows 31 characters, not all of them, and no name twice.
fn worksheet_name(title: &str, taken: &[String]) -> String {
    let plain: String = title.chars().filter(|c| !"[]:*?/\\'".contains(*c)).take(26).collect();
    let plain =
        if plain.trim().is_empty() || plain.trim().eq_ignore_ascii_case("history") { "Notes" } else { plain.trim() };
    let mut names = (1..).map(|count| if count == 1 { plain.to_owned() } else { format!("{plain} {count}") });
    names.find(|name| taken.iter().all(|other| other.to_lowercase() != name.to_lowercase())).unwrap_or_default()
}
