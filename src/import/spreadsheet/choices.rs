//! What a person has said a file's columns, rows and worksheets are. It always wins over what Lanebook would guess.

use super::SheetLayout;
use super::table::GridColumn;
use crate::spreadsheet::{Meaning, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// Each by its heading, or by its letter, as in `Column C`. The last for a column counts.
    pub columns: Vec<(String, Meaning)>,
    pub rows: Vec<RowChoice>,
    pub layout: Option<SheetLayout>,
    /// If there are any, no other worksheet is read.
    pub only_worksheets: Vec<String>,
    pub skipped_worksheets: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowChoice {
    /// What the row reads, as [`row_text`] gives it. With none, any row of that number is meant.
    pub text: Option<String>,
    /// With none, every row that reads so is meant.
    pub number: Option<usize>,
    pub meaning: RowMeaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, clap::ValueEnum)]
pub enum RowMeaning {
    Headings,
    /// The name of the team whose bowlers follow.
    Team,
    Bowler,
    #[value(name = "ignored")]
    PassedOver,
}

impl RowChoice {
    /// A name means the same wherever it stands, but of two rows that read alike only one may be a slip.
    pub fn of(number: usize, cells: &[String], meaning: RowMeaning) -> Self {
        Self { text: Some(row_text(cells)), number: (meaning == RowMeaning::PassedOver).then_some(number), meaning }
    }

    pub fn is_of(&self, number: usize, cells: &[String]) -> bool {
        self.number.is_none_or(|own| own == number) && self.text.as_ref().is_none_or(|own| *own == row_text(cells))
    }
}

fn row_text(cells: &[String]) -> String {
    Vec::from_iter(cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())).join(", ")
}

/// `A` for the first column, and `AA` for the 27th.
pub fn column_letters(position: usize) -> String {
    let last = char::from(b'A' + (position % 26) as u8);
    if position < 26 { last.to_string() } else { format!("{}{last}", column_letters(position / 26 - 1)) }
}

pub fn column_by_letter(position: usize) -> String {
    format!("Column {}", column_letters(position))
}

impl Choices {
    pub fn of_heading(&self, heading: &str) -> Option<Meaning> {
        let choice = self.columns.iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(heading));
        choice.map(|(_, meaning)| meaning.clone())
    }

    pub fn of_row(&self, number: usize, cells: &[String]) -> Option<RowMeaning> {
        self.rows.iter().rfind(|choice| choice.is_of(number, cells)).map(|choice| choice.meaning)
    }

    pub fn wants_worksheet(&self, name: &str) -> bool {
        let is_among = |names: &[String]| names.iter().any(|it| it.trim().eq_ignore_ascii_case(name.trim()));
        !is_among(&self.skipped_worksheets) && (self.only_worksheets.is_empty() || is_among(&self.only_worksheets))
    }

    /// The columns that are named by letter, and not as ignored, give a sheet with no heading row its meanings.
    pub(super) fn names_columns_by_letter(&self) -> bool {
        self.by_letter().any(|(_, meaning)| *meaning != Meaning::Ignored)
    }

    fn by_letter(&self) -> impl Iterator<Item = (usize, &Meaning)> {
        self.columns.iter().filter_map(|(name, meaning)| {
            let letters = name.trim().to_uppercase().strip_prefix("COLUMN ")?.to_owned();
            Some(((0..limits::COLUMNS).find(|position| column_letters(*position) == letters)?, meaning))
        })
    }

    pub(super) fn apply_to(&self, columns: &mut Vec<GridColumn>) {
        for column in columns.iter_mut() {
            if let Some(meaning) = self.of_heading(&column.heading) {
                (column.meaning, column.is_chosen) = (meaning, true);
            }
        }
        for (position, meaning) in self.by_letter() {
            columns.extend((columns.len()..=position).map(|position| GridColumn::new(position, "")));
            let column = &mut columns[position];
            (column.meaning, column.is_chosen) = (meaning.clone(), true);
            if column.heading.is_empty() && *meaning != Meaning::Ignored {
                column.heading = column_by_letter(position);
            }
        }
    }
}
