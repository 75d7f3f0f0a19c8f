//! The SQLite file: open, migrate, load, apply a change, undo, back up. The only SQL in the program.

mod backup;
mod career;
mod columns;
mod copies;
mod error;
mod journal;
mod load;
mod migrate;
mod open;
mod pictures;
mod placing;
mod rescue;
mod restore;
mod stamp;
mod summaries;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod upgrade_tests;
mod verify;
mod write;

pub use backup::{Backup, Occasion, backups};
pub use copies::{Joined, Joining};
pub use error::BookError;
pub use journal::{Direction, EntryMark, JournalEntry, MarkedChange, SteppedChange};
pub use load::SeasonEntry;
pub use pictures::{PICTURE_BYTES_A_SEASON, PictureId, Pictured, RecapPicture};
pub use placing::{rename_over, scratch_beside};
pub use rescue::{RescueKind, RescuedWork, WaitingRescue, waiting_rescue_files};
pub use stamp::FileStamp;

use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "lanebook";

pub struct Book {
    connection: rusqlite::Connection,
    path: PathBuf,
    /// Set when an older format could not be upgraded on the disk, so that this is a copy in memory.
    cannot_be_written: Option<BookError>,
    /// The last day on which the daily backup was seen to, whether or not it could be made.
    daily_backup_on: Option<chrono::NaiveDate>,
    backup_trouble: Option<BookError>,
    own_work: Option<copies::OwnWork>,
}

impl Book {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps every other connection out until it is dropped.
    #[cfg(test)]
    pub fn lock_for_a_test(self) -> Self {
        self.connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
        self
    }

    /// A number that changes whenever this connection writes.
    pub fn rows_written(&self) -> u64 {
        self.connection.total_changes()
    }

    /// A number that changes whenever another program changes the book.
    pub fn version(&self) -> Result<i64, BookError> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }
}
