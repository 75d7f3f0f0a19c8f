//! Bringing a book up to this Lanebook's format, all or nothing.

use super::BookError;
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../../migrations/001_book.sql")),
    M::up(include_str!("../../migrations/002_real_seasons.sql")).foreign_key_check(),
    M::up(include_str!("../../migrations/003_history.sql")).foreign_key_check(),
];

/// The format that this Lanebook writes.
pub const FORMAT: usize = MIGRATIONS.len();

pub fn migrate(connection: &mut Connection) -> Result<(), BookError> {
    // Rebuilding a table drops the one that other rows refer to, so keys are checked at the end instead.
    connection.pragma_update(None, "foreign_keys", false)?;
    let migrated = Migrations::from_slice(MIGRATIONS).to_latest(connection);
    connection.pragma_update(None, "foreign_keys", true)?;
    migrated.map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        rusqlite_migration::Error::ForeignKeyCheck(_) => {
            BookError::Damaged("Some of its rows name others that are not there.".to_owned())
        }
        other => BookError::Damaged(other.to_string()),
    })
}
