//! Figures to paper and screen. Each report is built once as a [`Document`]; each format renders any of them.

mod bracket_lines;
mod calendar;
mod cell;
mod document;
mod formats;
mod kinds;
mod mail;
mod paper;
mod signs;
mod site;
mod table;
#[cfg(test)]
mod tests;

pub use bracket_lines::Tree;
pub use calendar::team_calendar;
pub use cell::Cell;
pub(crate) use cell::cells;
pub use document::{Block, CardsKind, Certificate, Cover, Document, RecapForm, TeamLines};
pub use formats::Format;
pub use kinds::{
    Kind, Subject, average_table, balance_table, ball_table, bracket_table, career_table, champion_table, final_table,
    footnotes, honor_table, night_table, playoff_blocks, record_lists, season_table, team_table, what_records_cover,
};
pub use mail::Mail;
#[cfg(test)]
pub use paper::layouts;
pub use paper::{FONTS, Pages, PaperSides, check_logo, first_line_of};
pub use site::{is_numbered_file, is_own_text, site};
pub use table::{Fit, Table};
