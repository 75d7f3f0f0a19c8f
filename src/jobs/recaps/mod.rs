//! From photos and scans of recap sheets to scores: read each page, judge what is sure, and enter what is settled.

mod belonging;
mod entering;
mod judging;
mod pages;
mod pile;
mod places;
mod seating;
mod team_sheet;
#[cfg(test)]
mod tests;

pub use belonging::season_named_by;
pub use entering::Entries;
pub use pages::{KeptPage, Pictures, Read, ReadPage, Source, read_files};
pub use pile::Pile;
pub use places::{Part, Place};
pub use team_sheet::{Doubt, Entry, SheetRow, TeamSheet};
