//! Lanebook is a desktop program for the secretary of a bowling league. Its public library is
//! [`scoring`], which scores one game ball by ball.

mod app;
mod book;
mod cli;
mod import;
mod jobs;
mod league;
mod pdf;
mod recap_photo;
mod report;
pub mod scoring;
mod spreadsheet;
mod tally;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod workloads;

#[doc(hidden)]
pub use cli::run;
