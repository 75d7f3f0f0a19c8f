//! Figures to paper and screen. Each report is built once as a [`Document`]; each format renders any of them.

mod calendar;
mod document;
mod formats;
mod kinds;
mod paper;
mod signs;
mod site;
#[cfg(test)]
mod tests;

pub use calendar::team_calendar;
pub(crate) use document::cells;
pub use document::{Block, Cell, Document, Fit, Table};
pub use formats::Format;
pub use kinds::{
    Kind, Subject, average_table, ball_table, footnotes, honor_table, night_table, season_table, team_table,
};
pub use paper::{FONTS, Pages, check_logo};
pub use site::site;
