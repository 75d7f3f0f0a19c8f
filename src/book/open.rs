//! Opening and creating a book. Opening never creates a file, and a refused file is untouched.

use super::migrate::{FORMAT, migrate};
use super::placing::{place_new_book, scratch_beside};
use super::{Book, BookError, EntryMark, Occasion};
use crate::league::Change;
use rusqlite::{Connection, MAIN_DB, OpenFlags, config::DbConfig};
use std::{path::Path, time::Duration};

/// "Lnbk"
const APPLICATION_ID: i32 = 0x4c6e_626b;

impl Book {
    pub fn open(path: &Path) -> Result<Self, BookError> {
        let mut book = Self::open_unmigrated(path)?;
        if book.format_version()? < FORMAT {
            match book.upgrade() {
                // An old book on a locked stick or a full disk can still be read.
                Err(error @ (BookError::ReadOnly | BookError::DiskFull | BookError::Disk(_))) => {
                    book.upgrade_in_memory(error)?;
                }
                upgraded => upgraded?,
            }
        }
        Ok(book)
    }

    fn upgrade(&mut self) -> Result<(), BookError> {
        if self.connection.is_readonly(MAIN_DB)? {
            return Err(BookError::ReadOnly);
        }
        self.back_up(Occasion::Upgrade)?;
        match migrate(&mut self.connection) {
            // Another window or command was upgrading it at the same time, and finished first.
            Err(_) if self.format_version() == Ok(FORMAT) => Ok(()),
            migrated => migrated,
        }
    }

    fn upgrade_in_memory(&mut self, why: BookError) -> Result<(), BookError> {
        let mut copy = Connection::open_in_memory()?;
        if rusqlite::backup::Backup::new(&self.connection, &mut copy)?.step(-1)? != rusqlite::backup::StepResult::Done {
            return Err(BookError::Busy);
        }
        migrate(&mut copy)?;
        self.connection = copy;
        self.cannot_be_written = Some(why);
        Ok(())
    }

    /// Whether the file is a book that this Lanebook can open, without changing it.
    pub fn recognize(path: &Path) -> Result<(), BookError> {
        Self::open_unmigrated(path).map(drop)
    }

    pub(super) fn open_unmigrated(path: &Path) -> Result<Self, BookError> {
        match std::fs::metadata(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                return Err(BookError::Missing(path.to_owned()));
            }
            Ok(file) if !file.is_file() => return Err(BookError::Foreign),
            Ok(file) if file.len() == 0 => return Err(BookError::Empty),
            found => found?,
        };
        let book = Self::connect(path)?;
        if book.connection.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0))? != APPLICATION_ID {
            return Err(BookError::Foreign);
        }
        if book.format_version()? > FORMAT {
            return Err(BookError::Newer);
        }
        // Between writes the one file is the whole book, so copying it is a backup.
        book.connection.pragma_update(None, "journal_mode", "DELETE")?;
        Ok(book)
    }

    pub(super) fn connect(path: &Path) -> Result<Self, BookError> {
        // An absolute path is never mistaken for a URI or for ":memory:".
        let path = std::path::absolute(path)?;
        let connection =
            Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(Duration::from_secs(if cfg!(test) { 2 } else { 5 }))?;
        connection.set_prepared_statement_cache_capacity(64);
        // Otherwise SQLite plans a statement again each time it is given other values.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF;",
        )?;
        // A season is read once and then kept in memory, so half a megabyte will do. A large change may use more.
        connection.execute_batch("PRAGMA cache_size = -512; PRAGMA cache_spill = 2000;")?;
        Ok(Self {
            connection,
            path,
            cannot_be_written: None,
            daily_backup_on: None,
            backup_trouble: None,
            own_work: None,
        })
    }

    /// After a drive has been away or the file has been replaced, the old handle is on the wrong file.
    /// Returns that handle.
    pub fn reconnect(&mut self) -> Result<Self, BookError> {
        let again = Self::open(&self.path)
            .map_err(|error| if matches!(error, BookError::Missing(_)) { BookError::Vanished } else { error })?;
        let (backup_trouble, own_work) = (self.backup_trouble.take(), self.own_work.take());
        let again = Self { daily_backup_on: self.daily_backup_on, backup_trouble, own_work, ..again };
        Ok(std::mem::replace(self, again))
    }

    /// Lets go of the file until [`Self::reconnect`].
    pub fn disconnect(&mut self) -> Result<(), BookError> {
        self.connection = Connection::open_in_memory()?;
        self.cannot_be_written = Some(BookError::Vanished);
        Ok(())
    }

    pub fn create(path: &Path, first: &Change) -> Result<(), BookError> {
        Self::create_with(path, |save| save(first))
    }

    /// A new book holding the changes that `fill` saves. It appears whole or not at all, and never replaces a file.
    pub fn create_with<E: From<BookError>>(
        path: &Path,
        fill: impl FnOnce(&mut dyn FnMut(&Change) -> Result<(), BookError>) -> Result<(), E>,
    ) -> Result<(), E> {
        if path.exists() {
            return Err(BookError::Exists(path.to_owned()).into());
        }
        let unfinished = scratch_beside(path).map_err(BookError::from)?;
        let mut book = Self::set_up(&unfinished)?;
        fill(&mut |change| book.commit(EntryMark::now(), change))?;
        drop(book);
        Ok(place_new_book(unfinished, path)?)
    }

    pub(super) fn set_up(empty_file: &Path) -> Result<Self, BookError> {
        let mut book = Self::connect(empty_file)?;
        book.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        migrate(&mut book.connection)?;
        Ok(book)
    }

    pub(super) fn format_version(&self) -> Result<usize, BookError> {
        let version: u32 = self.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok(version as usize)
    }
}

/// By the path's bytes, which need not be UTF-8.
pub(super) fn attach(connection: &Connection, file: &Path, name: &str) -> Result<(), BookError> {
    let file = rusqlite::types::ValueRef::Text(file.as_os_str().as_encoded_bytes());
    connection.execute(&format!("ATTACH ? AS {name}"), [rusqlite::types::ToSqlOutput::Borrowed(file)])?;
    Ok(())
}
