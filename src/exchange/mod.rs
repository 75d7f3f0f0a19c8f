//! Spreadsheets in and out. A file becomes grids of text, each grid becomes lines under known
//! headings, and the lines become one change to a season.

mod apply;
mod cells;
mod dates;
mod export;
mod grid;
mod headings;
mod identify;
mod implied_rules;
mod ledger;
pub mod limits;
mod lines;
mod meaning;
mod nights;
mod pasted;
mod sheet;
#[cfg(test)]
mod tests;
mod text_file;
mod unpack_limits;
mod workbook;

pub use apply::Findings;
pub use dates::DateOrder;
pub use export::export;
pub use grid::{Grid, read_grids, read_limited};
pub use meaning::Meaning;
pub use pasted::{PastedTeam, name_and_average, pasted_teams};
pub use sheet::{ReadOptions, Sheet};
pub use text_file::read_text;
