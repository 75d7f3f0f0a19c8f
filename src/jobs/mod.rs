//! Workflows that join the book, the figures and the files. The window and the command line share them.

pub mod book_worker;
pub mod captains_text;
pub mod check;
pub mod choose;
pub mod demo;
pub mod export;
pub mod files;
mod launch;
pub mod merge;
pub mod new_league;
pub mod next_season;
pub mod printing;
pub mod recaps;
pub mod records;
pub mod rename;
pub mod replace_bowler;
pub mod reports;
#[cfg(test)]
mod tests;
pub mod who;

use crate::book::BookError;
use crate::league::{Refusal, Remedy};

/// Why a job was not done. The book is as it was.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Book(#[from] BookError),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => refusal,
            Failure::Book(error @ BookError::NoLeague) => Self::new(error.to_string()).with(Remedy::Redo),
            Failure::Book(error) => Self::new(error.to_string()),
        }
    }
}
