//! Workflows that join the book, the figures and the files. The window and the command line share them.

pub mod check;
pub mod choose;
pub mod demo;
pub mod export;
pub mod files;
pub mod import;
pub mod keeper;
pub mod merge;
pub mod new_league;
pub mod next_season;
pub mod printing;
pub mod reports;
#[cfg(test)]
mod tests;

use crate::book::BookError;
use crate::league::Refusal;

/// Why a job was not done. The book is as it was.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Book(#[from] BookError),
}
