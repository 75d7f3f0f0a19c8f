//! Plain text in aligned columns, for a terminal or an email.

use crate::report::{Cell, Document, Table};
use unicode_width::UnicodeWidthStr;

pub fn render(document: &Document) -> String {
    let mut text = format!("{} · {}\n{}\n", document.league, document.title, document.subtitle);
    for line in &document.heading {
        text += &format!("{line}\n");
    }
    for (title, tables) in document.flat_tables() {
        if !title.is_empty() {
            text += &format!("\n{title}\n{}", "-".repeat(title.width()));
        }
        for table in &tables {
            text += &format!("\n{}", aligned(table));
        }
    }
    text
}

fn aligned(table: &Table) -> String {
    let headings = table.headings();
    let rows = || headings.iter().chain(&table.rows);
    let widths: Vec<usize> =
        (0..table.columns.len()).map(|index| rows().map(|row| row[index].text.width()).max().unwrap_or(0)).collect();
    let line = |row: &Vec<Cell>| {
        let cell = |index: usize| {
            let (text, padding) = (&row[index].text, " ".repeat(widths[index] - row[index].text.width()));
            if table.columns[index].fit.is_number() { padding + text } else { text.clone() + &padding }
        };
        format!("{}\n", (0..widths.len()).map(cell).collect::<Vec<_>>().join("  ").trim_end())
    };
    let title = (!table.title.is_empty()).then(|| format!("{}\n", table.title));
    title.into_iter().chain(rows().map(line)).collect()
}
