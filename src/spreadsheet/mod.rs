//! Spreadsheet files. `formats` turns them into grids of text and back, `meaning` knows their headings,
//! and `export` makes a season into grids.

mod export;
mod formats;
pub mod grid;
pub mod limits;
pub mod meaning;
mod pasted;

pub use export::export;
pub use formats::{read_grids, read_limited, read_text};
pub use grid::Grid;
pub use meaning::Meaning;
pub use pasted::{PastedBowler, PastedTeam, name_and_average, pasted_teams};
