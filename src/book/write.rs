//! The one write path: changes go in with their journal entries, in one transaction.

use super::journal::{EntryMark, RowEdit};
use super::tables::{Table, row_of};
use super::{Book, BookError, journal};
use crate::league::{Change, Edit, Undoable};
use rusqlite::types::Value;
use rusqlite::{Connection, Transaction, TransactionBehavior, params_from_iter};

impl Book {
    pub fn apply(&mut self, change: &Change) -> Result<(), BookError> {
        self.apply_all([change]).map(drop)
    }

    /// Commits several changes with one wait for the disk. Each stays its own step of Undo.
    /// Returns the journal's last entry.
    pub fn apply_all<'a>(
        &mut self,
        changes: impl IntoIterator<Item = &'a Change>,
    ) -> Result<Option<EntryMark>, BookError> {
        self.back_up_daily();
        self.commit(changes)
    }

    pub(super) fn commit<'a>(
        &mut self,
        changes: impl IntoIterator<Item = &'a Change>,
    ) -> Result<Option<EntryMark>, BookError> {
        let transaction = self.begin()?;
        for change in changes.into_iter().filter(|change| !change.edits.is_empty()) {
            if !change.new_ids.is_empty() {
                let ids = (change.new_ids.start, change.new_ids.end);
                if transaction.execute("UPDATE book SET next_id = ?2 WHERE next_id <= ?1", ids)? == 0 {
                    return Err(BookError::Conflict);
                }
            }
            let mut written = Vec::new();
            for edit in &change.edits {
                let rows = apply_edit(&transaction, edit)?;
                written.extend(rows.filter(|_| change.undoable == Undoable::Yes));
            }
            journal::record(&transaction, change.season, &change.sentence, change.undoable, written)?;
        }
        let last = journal::last_entry(&transaction)?;
        transaction.commit()?;
        Ok(last)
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

/// Refused if another program has made the row something else. Returns what was written, if anything.
fn apply_edit(connection: &Connection, edit: &Edit) -> Result<Option<RowEdit>, BookError> {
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
    if edit.after.is_some() {
        put_row(connection, table, &values)?
    } else {
        remove_row(connection, table, &values)?
    }
    Ok(Some(RowEdit { table, old: stored.map(|fact| row_of(&fact).1), new: edit.after.is_some().then_some(values) }))
}

pub(super) fn put_row(connection: &Connection, table: &Table, values: &[Value]) -> Result<(), BookError> {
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

pub(super) fn remove_row(connection: &Connection, table: &Table, values: &[Value]) -> Result<(), BookError> {
    let delete = format!("DELETE FROM {} WHERE {}", table.name, table.by_key());
    connection.prepare_cached(&delete)?.execute(params_from_iter(values.iter().take(table.keys)))?;
    Ok(())
}
