//! Worksheets to edits. `layouts` turns each way of laying out a sheet into plain tables, `row_reader`
//! reads their rows into typed values, and `apply` makes those into edits of a season.

mod apply;
mod cells;
mod choices;
mod conventions;
mod dates;
mod findings;
mod implied_rules;
mod layouts;
mod money_cells;
mod plan;
mod row;
mod row_reader;
mod score_cell;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
pub mod view;
mod worksheets;

pub use findings::Findings;
pub(super) use plan::plan;
pub use plan::{SpreadsheetFile, Understood};
pub use sheet::{ReadOptions, Spreadsheet};

pub use choices::{Choices, RowChoice, RowMeaning, column_letters};
pub use layouts::SheetLayout;
pub use table::{GridColumn, WorksheetUse};
