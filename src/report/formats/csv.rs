//! CSV. A report that is one table starts with its headings; others stack their tables under their titles.

use crate::league::{Refusal, csv_text};
use crate::report::{Cell, Document};

pub fn render(document: &Document) -> Result<Vec<u8>, Refusal> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (title, tables) in document.flat_tables() {
        for (index, table) in tables.into_iter().enumerate() {
            let titles =
                [if index == 0 { title } else { "" }, &table.title].into_iter().filter(|title| !title.is_empty());
            rows.extend((!rows.is_empty()).then(|| vec![Cell::default(); 2]));
            rows.extend(titles.map(|title| vec![title.into()]).chain(table.headings()));
            rows.extend(table.rows);
        }
    }
    let field = |cell: Cell| cell.number.map_or(cell.text, |number| number.to_string());
    csv_text::write(&rows.into_iter().map(|row| row.into_iter().map(field).collect()).collect::<Vec<_>>())
}
