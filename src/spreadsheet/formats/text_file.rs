//! CSV and its relatives.

use super::read_limited;
use crate::league::{Refusal, Remedy, csv_text, refuse, words};
use crate::spreadsheet::worksheet::{FurtherSheet, TITLE_ROWS};
use crate::spreadsheet::{Meaning, Worksheet, limits};
use encoding_rs::{Encoding, UTF_8};
use std::path::{Path, PathBuf};

/// UTF-8, or whatever a byte-order mark or `encoding` says.
pub fn read_text(path: &Path, encoding: Option<&str>, most_bytes: u64) -> Result<String, Refusal> {
    let Some(encoding) = encoding.map_or(Some(UTF_8), |label| Encoding::for_label(label.as_bytes())) else {
        refuse!(
            "{} is not a text encoding that Lanebook knows; try windows-1252.",
            words::quoted(encoding.unwrap_or_default())
        );
    };
    let bytes = read_limited(path, most_bytes)?;
    let (text, used, is_garbled) = encoding.decode(&bytes);
    let is_text = !is_garbled && !text.contains('\0');
    // A phone's HEIC is known by the `ftyp` at its start.
    if !is_text && (image::guess_format(&bytes).is_ok() || bytes.get(4..8) == Some(b"ftyp")) {
        refuse!(
            "{} is a picture, not a spreadsheet. A photo of a recap sheet can be read from the Scores screen.",
            path.display()
        );
    } else if !is_text {
        refuse!(
            Remedy::NameTheEncoding => "{} is not {} text. Save it as “CSV UTF-8”.",
            path.display(),
            used.name()
        );
    }
    Ok(text.into_owned())
}

fn records(text: &str, separator: u8) -> csv::StringRecordsIntoIter<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
}

pub fn read(name: &str, text: &str) -> Result<Worksheet, Refusal> {
    if let Some(line) = text.lines().flat_map(|line| line.split('\r')).position(|line| line.len() > limits::LINE_BYTES)
    {
        refuse!("Line {} is longer than {} KB, which is the most Lanebook reads.", line + 1, limits::LINE_BYTES >> 10);
    }
    // Ball notation is full of commas and spaces, so it is the headings that show the separator.
    let headings_found = |separator: &u8| {
        let known = |record: csv::StringRecord| {
            (record.iter().filter(|cell| Meaning::of_heading(cell) != Meaning::Ignored).count(), record.len())
        };
        records(text, *separator).take(TITLE_ROWS).flatten().map(known).max()
    };
    // Each reader is slow to set up, so only the separators that occur are tried.
    let used: Vec<u8> = [b'|', b'\t', b';', b','].into_iter().filter(|mark| text.as_bytes().contains(mark)).collect();
    let separator = match used[..] {
        [b','] | [] => b',',
        _ => used.into_iter().chain([b',']).max_by_key(headings_found).unwrap_or(b','),
    };

    let mut grid = Worksheet::named(name);
    let (mut row, mut counted_to) = (0, 0);
    for record in records(text, separator) {
        let record = record.map_err(|error| Refusal::new(format!("The file cannot be read as CSV: {error}")))?;
        // The reader skips empty lines without counting them, but a spreadsheet numbers them.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let breaks = text.get(start.saturating_sub(1).max(counted_to)..).unwrap_or_default();
        let breaks = &breaks[..breaks.len() - breaks.trim_start_matches(['\r', '\n']).len()];
        row += breaks.replace("\r\n", "\n").len().max(usize::from(start > 0));
        counted_to = start;
        for (column, cell) in record.iter().enumerate() {
            grid.put(row, column, csv_text::unescaped(cell))?;
        }
    }
    Ok(grid)
}

/// `season.csv` has its payments in `season.payments.csv`.
pub fn sibling(path: &Path, sheet: FurtherSheet) -> PathBuf {
    path.with_extension(format!("{}.csv", sheet.name().to_lowercase().replace(' ', "-")))
}
