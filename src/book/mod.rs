//! The SQLite file: open, migrate, load, apply a change, undo, back up. The only SQL in the program.

mod backup;
mod career;
mod columns;
mod error;
mod journal;
mod load;
mod migrate;
mod open;
mod tables;
#[cfg(test)]
mod tests;
mod verify;
mod write;

pub use backup::{Backup, Occasion, backups};
pub use error::BookError;
pub use journal::{Direction, JournalEntry};
pub use load::SeasonEntry;

use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "lanebook";

pub struct Book {
    connection: rusqlite::Connection,
    path: PathBuf,
}

impl Book {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A number that changes whenever another program changes the book.
    pub fn version(&self) -> Result<i64, BookError> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }
}
