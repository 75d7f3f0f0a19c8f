//! A league from the reports that BLS prints: `read` a PDF, `solve` the rules from its figures, `enter` it in a
//! season, and prove that the two agree.

mod enter;
mod figures;
pub mod limits;
mod night_average;
mod printed;
mod proof;
mod read;
mod report;
mod solve;
#[cfg(test)]
pub mod tests;

pub use enter::{Entered, SheetDoubt, enter, is_already_in};
pub use printed::PrintedSheet;
pub use proof::Proof;
pub use read::UnreadableReport;
pub use report::BlsReport;
pub use solve::{Finding, solve};
