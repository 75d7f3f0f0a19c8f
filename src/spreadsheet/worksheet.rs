//! A spreadsheet as rows of text, whatever kind of file it came from.

use super::limits;
use crate::league::{Refusal, refuse};

/// How far down a grid its headings are looked for.
pub const TITLE_ROWS: usize = 30;

/// Stands in a cell whose formula was saved without its result.
pub const UNSAVED_FORMULA: &str = "#FORMULA!";

/// One worksheet, or a whole text file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    /// Each with the number a spreadsheet shows beside it. Empty rows are left out.
    pub rows: Vec<(usize, Vec<String>)>,
    cells: usize,
}

impl Worksheet {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Cells must come row by row, from left to right, each counted from 0.
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Refusal> {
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
    pub fn push(&mut self, cells: Vec<String>) {
        self.rows.push((self.rows.len() + 1, cells));
    }
}

/// The sheets that an export writes beside the scores, in the order they are read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub enum FurtherSheet {
    League,
    Teams,
    Roster,
    Weeks,
    Schedule,
    PaperTotals,
    FixedAverages,
    TeamTotals,
    BowlerTotals,
    Adjustments,
    MoneySoFar,
    Payments,
    BankDeposits,
    BankStatements,
    SidePots,
    PotEntries,
    BracketSeats,
}

impl FurtherSheet {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
    }
}
