//! Spreadsheets in and out. `formats` turns files into grids of text and back, `import` makes grids
//! into edits of a season, and `export` makes a season into grids.

mod export;
mod formats;
mod grid;
mod import;
pub mod limits;
mod meaning;
mod pasted;

pub use export::export;
pub use formats::{read_grids, read_limited, read_text};
pub use grid::Grid;
pub use import::{Findings, ReadOptions, Sheet};
pub use meaning::Meaning;
pub use pasted::{PastedBowler, PastedTeam, name_and_average, pasted_teams};
