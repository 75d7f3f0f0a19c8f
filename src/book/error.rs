//! What can go wrong with the file, said so that a secretary knows what to do.

use rusqlite::ErrorCode;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    #[error("There is no file {}.", .0.display())]
    Missing(PathBuf),
    #[error("{} already exists, and Lanebook never overwrites a book. Choose another name.", .0.display())]
    Exists(PathBuf),
    #[error("This file is not a Lanebook book.")]
    Foreign,
    #[error("This file is empty, so it is not a Lanebook book.")]
    Empty,
    #[error("This book was saved by a newer Lanebook. Update Lanebook to open it.")]
    Newer,
    #[error("The book has no league in it.")]
    NoLeague,
    #[error("That season is no longer in the book.")]
    NoSeason,
    #[error("The book is damaged. {0}")]
    Damaged(String),
    #[error("The book's file has gone. If it is on a USB stick, plug that in again.")]
    Vanished,
    #[error("The disk is full. Free some space and try again.")]
    DiskFull,
    #[error("The book or its folder is read-only.")]
    ReadOnly,
    #[error("Another program is using the book. Try again in a moment.")]
    Busy,
    #[error("Another window or command changed the same thing first, so this was not saved.")]
    Conflict,
    #[error("The book would not take that change: {0}.")]
    Rejected(String),
    #[error("The file could not be read or written: {0}.")]
    Disk(String),
}

impl BookError {
    /// Whether a backup is the way out.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::Foreign | Self::Empty)
    }

    /// Whether the trouble is with one change, and others may still go in.
    pub fn is_misfit(&self) -> bool {
        matches!(self, Self::Conflict | Self::Rejected(_))
    }

    /// Whether trying again is no use until the file is replaced.
    pub fn is_lasting(&self) -> bool {
        self.is_damage() || *self == Self::Newer
    }
}

impl From<rusqlite::Error> for BookError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged("Parts of the file cannot be read.".to_owned()),
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen) => Self::Disk(error.to_string()),
            // A row that this change leans on has been taken away.
            _ if error
                .sqlite_error()
                .is_some_and(|it| it.extended_code == rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY) =>
            {
                Self::Conflict
            }
            Some(ErrorCode::ConstraintViolation | ErrorCode::TooBig) => Self::Rejected(error.to_string()),
            _ => Self::Damaged(format!(
                "{}.",
                crate::league::words::capitalized(&error.to_string()).trim_end_matches('.')
            )),
        }
    }
}

impl From<std::io::Error> for BookError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::StorageFull => Self::DiskFull,
            std::io::ErrorKind::PermissionDenied | std::io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Disk(error.to_string()),
        }
    }
}
