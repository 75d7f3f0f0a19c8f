//! Figures to paper and screen. Each report is built once as a [`Document`]; each format renders any of them.

mod calendar;
mod document;
mod formats;
mod kinds;
mod site;

pub use calendar::team_calendar;
pub use document::{Block, Cell, Document, Table};
pub use formats::{FONTS, Format, Pages, Rendered, check_logo};
pub use kinds::{Kind, Subject, ball_table, season_table};
pub use site::site;
