//! The one write path: changes go in with their journal entries, in one transaction.

use super::journal::{self, MarkedChange, RowEdit};
use super::tables::{StoredTable, row_of};
use super::{Book, BookError, EntryMark, Occasion, summaries};
use crate::league::{Change, Edit, Undoable};
use rusqlite::types::Value;
use rusqlite::{Connection, Transaction, TransactionBehavior, params_from_iter};
use std::sync::Arc;

impl Book {
    pub fn apply(&mut self, change: &Change) -> Result<(), BookError> {
        self.back_up_daily();
        self.commit(EntryMark::now(), change)
    }

    /// An import is backed up first, and stops if it cannot be.
    pub fn take_import(&mut self, change: &Change) -> Result<(), BookError> {
        if !change.edits.is_empty() {
            self.back_up(Occasion::Import)?;
        }
        self.apply(change)
    }

    /// Commits several changes with one wait for the disk. Each stays its own step of Undo.
    pub fn apply_all(&mut self, changes: &[Arc<MarkedChange>]) -> Result<(), BookError> {
        self.back_up_daily();
        let transaction = self.begin()?;
        for marked in changes {
            write_marked(&transaction, marked)?;
        }
        transaction.commit()?;
        for marked in changes {
            self.note_own_work(|_| marked.clone());
        }
        Ok(())
    }

    pub(super) fn commit(&mut self, mark: EntryMark, change: &Change) -> Result<(), BookError> {
        if change.edits.is_empty() {
            return Ok(());
        }
        let transaction = self.begin()?;
        let rows = write_rows(&transaction, change)?;
        journal::record(&transaction, &mark, change, &rows)?;
        transaction.commit()?;
        self.note_own_work(|_| Arc::new(MarkedChange { mark, change: change.clone(), step: None }));
        Ok(())
    }

    pub(super) fn begin(&mut self) -> Result<Transaction<'_>, BookError> {
        if let Some(why) = &self.cannot_be_written {
            return Err(why.clone());
        }
        // Some systems go on writing to a deleted file, which would look saved.
        if !self.path.exists() {
            return Err(BookError::Vanished);
        }
        Ok(self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }
}

pub(super) fn write_marked(connection: &Connection, marked: &MarkedChange) -> Result<(), BookError> {
    let rows = write_rows(connection, &marked.change)?;
    match &marked.step {
        Some(step) => journal::record_step(connection, &marked.mark, &marked.change, step),
        None => journal::record(connection, &marked.mark, &marked.change, &rows),
    }
}

/// Returns the rows that Undo would have to put back.
fn write_rows(connection: &Connection, change: &Change) -> Result<Vec<RowEdit>, BookError> {
    if !change.new_ids.is_empty() {
        connection.execute("UPDATE book SET next_id = max(next_id, ?)", [change.new_ids.end])?;
    }
    let mut written = Vec::new();
    for edit in &change.edits {
        let row = write_edit(connection, edit)?;
        if change.undoable == Undoable::Yes {
            written.extend(row);
        }
    }
    Ok(written)
}

/// Refused if another program has made the row something else. Returns what was written, if anything.
fn write_edit(connection: &Connection, edit: &Edit) -> Result<Option<RowEdit>, BookError> {
    let Some((table, values)) = edit.after.as_ref().or(edit.before.as_ref()).map(row_of) else { return Ok(None) };
    let mut select = connection.prepare_cached(&table.select(&table.by_key()))?;
    let stored = select.query(params_from_iter(&values[..table.keys]))?.next()?.map(table.read).transpose();
    let stored = stored.map_err(|error| BookError::Damaged(error.to_string()))?;
    if edit.is_needless(stored.as_ref()) {
        return Ok(None);
    }
    if !edit.fits(stored.as_ref()) {
        return Err(BookError::Conflict);
    }
    let row = RowEdit { table, old: stored.map(|fact| row_of(&fact).1), new: edit.after.is_some().then_some(values) };
    write_row(connection, &row)?;
    Ok(Some(row))
}

pub(super) fn write_row(connection: &Connection, row: &RowEdit) -> Result<(), BookError> {
    if let Some(owner) = row.new.as_ref().or(row.old.as_ref()).and_then(|values| row.table.owner(values)) {
        summaries::forget(connection, owner)?;
    }
    match (&row.old, &row.new) {
        (_, Some(new)) => put_row(connection, row.table, new),
        (Some(old), None) => remove_row(connection, row.table, old),
        (None, None) => Ok(()),
    }
}

fn put_row(connection: &Connection, table: &StoredTable, values: &[Value]) -> Result<(), BookError> {
    let updates: Vec<String> =
        table.columns.iter().skip(table.keys).map(|column| format!("{column} = excluded.{column}")).collect();
    let marks = vec!["?"; table.columns.len()].join(", ");
    let upsert = format!(
        "INSERT INTO {} ({}) VALUES ({marks}) ON CONFLICT DO UPDATE SET {}",
        table.name,
        table.columns.join(", "),
        updates.join(", ")
    );
    connection.prepare_cached(&upsert)?.execute(params_from_iter(values))?;
    Ok(())
}

fn remove_row(connection: &Connection, table: &StoredTable, values: &[Value]) -> Result<(), BookError> {
    let delete = format!("DELETE FROM {} WHERE {}", table.name, table.by_key());
    connection.prepare_cached(&delete)?.execute(params_from_iter(values.iter().take(table.keys)))?;
    Ok(())
}
