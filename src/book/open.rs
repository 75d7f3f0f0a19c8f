//! Opening and creating a book. Opening never creates a file, and a refused file is untouched.

use super::migrate::{FORMAT, migrate};
use super::{Book, BookError, Occasion};
use crate::league::Change;
use rusqlite::{Connection, OpenFlags, config::DbConfig};
use std::{path::Path, time::Duration};

/// "Lnbk"
const APPLICATION_ID: i32 = 0x4c6e_626b;

impl Book {
    pub fn open(path: &Path) -> Result<Self, BookError> {
        let mut book = Self::open_unmigrated(path)?;
        if book.format_version()? < FORMAT {
            book.back_up(Occasion::Upgrade)?;
            migrate(&mut book.connection)?;
        }
        Ok(book)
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

    fn connect(path: &Path) -> Result<Self, BookError> {
        // An absolute path is never mistaken for a URI or for ":memory:".
        let path = std::path::absolute(path)?;
        let connection =
            Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(64);
        // Otherwise SQLite plans a statement again each time it is given other values.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF;",
        )?;
        Ok(Self { connection, path })
    }

    /// After a drive has been away, the old file handle is dead even though the file is back.
    pub fn reconnect(&mut self) -> Result<(), BookError> {
        *self = Self::open(&self.path)
            .map_err(|error| if matches!(error, BookError::Missing(_)) { BookError::Vanished } else { error })?;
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
        let exists = || BookError::Exists(path.to_owned());
        if path.exists() {
            return Err(exists().into());
        }
        let unfinished = scratch_beside(path)?;
        let mut book = Self::connect(&unfinished)?;
        book.connection.pragma_update(None, "application_id", APPLICATION_ID).map_err(BookError::from)?;
        migrate(&mut book.connection)?;
        fill(&mut |change| book.commit([change]))?;
        drop(book);
        Ok(unfinished
            .persist_noclobber(path)
            .map_err(|failed| if path.exists() { exists() } else { failed.error.into() })?)
    }

    fn format_version(&self) -> Result<usize, BookError> {
        let version: u32 = self.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok(version as usize)
    }
}

/// An empty file in the same folder as `path`, removed unless it is given its real name.
pub(super) fn scratch_beside(path: &Path) -> Result<tempfile::TempPath, BookError> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    if !folder.is_dir() {
        return Err(BookError::Disk(format!("there is no folder {}", folder.display())));
    }
    // Made like any other file, so that it is not private to this user as temporary files are.
    let scratch =
        tempfile::Builder::new().prefix(".lanebook-").make_in(folder, |path| std::fs::File::create_new(path))?;
    Ok(scratch.into_temp_path())
}
