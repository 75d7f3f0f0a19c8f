//! From photos and scans of recap sheets to scores: read each page, judge what is sure, and enter what is settled.

mod belonging;
mod entering;
mod judging;
mod names;
mod pages;
mod pile;
mod places;
mod seating;
mod team_sheet;
#[cfg(test)]
mod tests;

pub use belonging::season_named_by;
pub use entering::Entries;
pub use pages::{KeptPage, PageOrReason, PageSource, Pictures, ReadPage, read_files};
pub use pile::Pile;
pub use places::{SheetPart, SheetPlace};
pub use team_sheet::{BoxDoubt, BoxEntry, NameDoubt, SheetRow, TeamSheet};
