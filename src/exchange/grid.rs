//! A spreadsheet as rows of text, whatever kind of file it came from.

use super::{limits, text_file, workbook};
use crate::league::{Refusal, refuse};
use std::io::Read;
use std::path::Path;

/// One worksheet, or a whole text file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub name: String,
    /// Each with the number a spreadsheet shows beside it. Empty rows are left out.
    pub rows: Vec<(usize, Vec<String>)>,
    cells: usize,
}

impl Grid {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Cells must come row by row, from left to right, each counted from 0.
    pub(super) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Refusal> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        if column >= limits::COLUMNS {
            refuse!("Row {} has more than {} columns, which is the most Lanebook reads.", row + 1, limits::COLUMNS);
        }
        if self.rows.last().is_none_or(|(number, _)| *number != row + 1) {
            self.rows.push((row + 1, Vec::new()));
        }
        if let Some((_, cells)) = self.rows.last_mut() {
            self.cells += (column + 1).saturating_sub(cells.len());
            cells.resize(cells.len().max(column + 1), String::new());
            text.clone_into(&mut cells[column]);
        }
        if self.rows.len() > limits::ROWS || self.cells > limits::CELLS {
            refuse!(
                "The sheet has more than {} rows or {} cells, which is the most Lanebook reads.",
                limits::ROWS,
                limits::CELLS
            );
        }
        Ok(())
    }

    /// Adds a row at the bottom, for writing out.
    pub(super) fn push(&mut self, cells: Vec<String>) {
        self.rows.push((self.rows.len() + 1, cells));
    }
}

/// A file's bytes, refused without reading them all if there are more than `most`.
pub fn read_limited(path: &Path, most: u64) -> Result<Vec<u8>, Refusal> {
    let unreadable = |error: std::io::Error| Refusal::new(format!("{} cannot be read: {error}.", path.display()));
    let file = std::fs::File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    if file.metadata().map_err(unreadable)?.len() > most
        || file.take(most + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > most
    {
        let most = if most >= 1 << 20 { format!("{} MB", most >> 20) } else { format!("{} KB", most >> 10) };
        refuse!("{} is larger than {most}, which is the most Lanebook reads.", path.display());
    }
    Ok(bytes)
}

/// Every worksheet of a workbook, or a text file with the siblings that an export leaves beside it.
pub fn read_grids(path: &Path, encoding: Option<&str>) -> Result<Vec<Grid>, Refusal> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if ["xlsx", "xlsm", "xlsb", "xls", "ods"].contains(&ending.as_str()) {
        return workbook::read(read_limited(path, limits::FILE_BYTES)?);
    }
    let mut grids = vec![text_file::read("", &text_file::read_text(path, encoding, limits::FILE_BYTES)?)?];
    for name in super::export::FURTHER_SHEETS {
        let sibling = text_file::sibling(path, name);
        if sibling.is_file() {
            grids.push(text_file::read(name, &text_file::read_text(&sibling, encoding, limits::FILE_BYTES)?)?);
        }
    }
    Ok(grids)
}
