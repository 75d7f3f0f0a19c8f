//! Spreadsheet files. `formats` turns them into grids of text and back, `meaning` knows their headings,
//! and `export` makes a season into grids.

mod export;
mod formats;
pub mod limits;
pub mod meaning;
mod pasted;
pub mod worksheet;

pub use export::export;
pub use formats::{read_limited, read_text, read_worksheets};
pub use meaning::Meaning;
pub use pasted::{PastedBowler, PastedTeam, name_and_average, pasted_teams};
pub use worksheet::Worksheet;
