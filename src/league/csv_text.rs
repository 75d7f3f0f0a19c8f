//! Keeping people's text as text in a CSV file, for exports and reports alike.

use super::Refusal;

/// A spreadsheet runs a cell that starts like this as a formula.
fn looks_like_a_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) && !is_plain_number(cell)
}

pub fn is_plain_number(cell: &str) -> bool {
    let digits = cell.strip_prefix('-').unwrap_or(cell);
    digits.bytes().all(|c| c.is_ascii_digit() || c == b'.') && digits.parse::<f64>().is_ok()
}

/// Takes off the apostrophe that [`write`] puts on.
pub fn unescaped(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_a_formula(rest)).unwrap_or(cell)
}

/// With a byte-order mark where there are accents, since Excel garbles them otherwise.
pub fn write(rows: &[Vec<String>]) -> Result<Vec<u8>, Refusal> {
    let failed = |error: &dyn std::error::Error| Refusal::new(format!("The CSV could not be written: {error}"));
    let mark = if rows.iter().flatten().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(mark.as_bytes().to_vec());
    for row in rows {
        let cells = row.iter().map(|cell| if looks_like_a_formula(cell) { format!("'{cell}") } else { cell.clone() });
        writer.write_record(cells).map_err(|error| failed(&error))?;
    }
    writer.into_inner().map_err(|error| failed(&error))
}
