//! What an import has to say that its change cannot: bad rows, and how the sheet was read.

use crate::league::{GameAt, Pins, Refusal, Remedy};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// In the order of the file. With any, the edits must not be kept.
    pub bad_rows: Vec<BadRow>,
    /// What the sheet says that was not taken at its word.
    pub doubts: Vec<String>,
    /// What was passed over or assumed.
    pub notes: Vec<String>,
    /// Absent and vacancy scores that the sheet wrote out. The rules' own are used, and may differ.
    pub written_scores: Vec<(GameAt, Pins)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadRow {
    place: RowPlace,
    /// Its cause starts with the place.
    pub refusal: Refusal,
}

impl fmt::Display for BadRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.refusal.fmt(f)
    }
}

impl Findings {
    /// A row that became several, one for each night, is reported once. So is the order of day and month, which one
    /// answer settles for every row.
    pub(super) fn sort_bad_rows(&mut self) {
        self.bad_rows.sort_by(|one, other| one.place.cmp(&other.place));
        self.bad_rows.dedup();
        let asks_the_order = |row: &mut BadRow| row.refusal.remedy == Some(Remedy::NameTheDateOrder);
        if let Some(first) = self.bad_rows.iter_mut().position(asks_the_order) {
            self.bad_rows.extract_if(first + 1.., asks_the_order).for_each(drop);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowPlace {
    /// Which worksheet, from 0.
    pub worksheet: usize,
    /// As a spreadsheet shows it; 0 for the sheet as a whole.
    pub number: usize,
    /// Empty when the file has only one worksheet.
    pub worksheet_name: Arc<str>,
}

impl RowPlace {
    pub fn bad(&self, refusal: Refusal) -> BadRow {
        BadRow { place: self.clone(), refusal: refusal.at(self) }
    }

    pub fn bad_cell(&self, heading: &str, refusal: Refusal) -> BadRow {
        BadRow { place: self.clone(), refusal: refusal.at(format!("{self}, {heading}")) }
    }
}

/// `Row 14`, or `Payments, row 3`.
impl fmt::Display for RowPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&*self.worksheet_name, self.number) {
            (_, 0) => f.write_str("The sheet"),
            ("", number) => write!(f, "Row {number}"),
            (name, number) => write!(f, "{name}, row {number}"),
        }
    }
}
