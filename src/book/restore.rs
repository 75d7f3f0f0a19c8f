//! Going back to a backup. In a sound book that is one more change, which Undo takes back.

use super::backup::{STAMP, folder_of};
use super::journal::{self, EntryMark, MarkedChange, RowEdit};
use super::migrate::migrate;
use super::open::attach;
use super::placing::{move_journal, rename_over, scratch_beside};
use super::tables::{Stored, StoredTable, TABLES};
use super::write::write_row;
use super::{Backup, Book, BookError, EXTENSION, Occasion};
use crate::league::{IssuedSheet, SeasonId, words};
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Row, params_from_iter};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempPath;

impl Backup {
    /// What the journal says of going back to it.
    pub fn restored(&self) -> String {
        format!("Restored the backup of {}", words::moment(self.at))
    }

    /// Puts this backup in place of a book that is missing or cannot be read. Returns where that one is kept.
    pub fn replace_unreadable(&self, book: &Path) -> Result<PathBuf, BookError> {
        if let Err(newer @ BookError::Newer) = Book::recognize(book) {
            return Err(newer);
        }
        let copy = self.sound_copy(book)?;
        let kept = folder_of(book).join(format!("{} unreadable.{EXTENSION}", chrono::Local::now().format(STAMP)));
        if book.exists() {
            std::fs::copy(book, &kept)?;
        }
        move_journal(book, &kept)?;
        rename_over(copy, book)?;
        Ok(kept)
    }

    /// A checked copy beside `book`, in this Lanebook's format.
    fn sound_copy(&self, book: &Path) -> Result<TempPath, BookError> {
        let (earlier, copy) = (Book::open_unmigrated(&self.path)?, scratch_beside(book)?);
        earlier.quick_check()?;
        earlier.copy_into(&copy)?;
        migrate(&mut Book::connect(&copy)?.connection)?;
        Ok(copy)
    }
}

impl Book {
    /// Makes the book what the backup holds, as one change filed under `season`.
    pub fn restore(&mut self, backup: &Backup, season: SeasonId) -> Result<(), BookError> {
        // Copied first, because the new backup may thin this one out.
        let earlier = backup.sound_copy(&self.path)?;
        self.back_up(Occasion::Restore)?;
        attach(&self.connection, &earlier, "earlier")?;
        let restored = self.take_attached_rows(backup.restored(), season);
        self.connection.execute("DETACH earlier", [])?;
        restored
    }

    fn take_attached_rows(&mut self, sentence: String, season: SeasonId) -> Result<(), BookError> {
        let transaction = self.begin()?;
        let mut edits = Vec::new();
        // Paper cannot be unprinted, so the next sheet still says what has changed since the last.
        for table in TABLES.iter().filter(|table| table.name != IssuedSheet::TABLE.name) {
            edits.extend(differences(&transaction, table)?);
        }
        for row in &edits {
            write_row(&transaction, row)?;
        }
        transaction.execute("UPDATE main.book SET next_id = max(next_id, (SELECT next_id FROM earlier.book))", [])?;
        let (mark, change) = (EntryMark::now(), journal::without_edits(season, sentence));
        journal::record(&transaction, &mark, &change, &edits)?;
        transaction.commit()?;
        self.note_own_work(|connection| {
            Arc::new(MarkedChange { mark, change: journal::with_edits(connection, change, &edits), step: None })
        });
        Ok(())
    }
}

/// The edits that make one table what it is in the attached backup.
fn differences(connection: &Connection, table: &'static StoredTable) -> Result<Vec<RowEdit>, BookError> {
    let (name, columns) = (table.name, table.columns.join(", "));
    let values =
        |row: &Row<'_>| (0..table.columns.len()).map(|index| row.get(index)).collect::<Result<Vec<Value>, _>>();
    let rows = |sql: String| connection.prepare(&sql)?.query_map([], values)?.collect::<Result<Vec<_>, _>>();

    let keys = table.columns[..table.keys].join(", ");
    let gone =
        rows(format!("SELECT {columns} FROM main.{name} WHERE ({keys}) NOT IN (SELECT {keys} FROM earlier.{name})"))?;
    let mut edits: Vec<RowEdit> = gone.into_iter().map(|old| RowEdit { table, old: Some(old), new: None }).collect();

    let mut present = connection.prepare(&table.select(&table.by_key()))?;
    for new in rows(format!("SELECT {columns} FROM earlier.{name} EXCEPT SELECT {columns} FROM main.{name}"))? {
        let old = present.query_row(params_from_iter(&new[..table.keys]), values).optional()?;
        edits.push(RowEdit { table, old, new: Some(new) });
    }
    Ok(edits)
}
