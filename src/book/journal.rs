//! The journal: every change in words, with the rows it touched, for Undo, Redo and the Changes screen.

use super::columns::{StoredValue, get};
use super::tables::{TABLES, Table};
use super::write::{put_row, remove_row};
use super::{Book, BookError};
use crate::league::{SeasonId, Undoable};
use chrono::{DateTime, Utc};
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension};
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalEntry {
    pub at: DateTime<Utc>,
    pub sentence: String,
    pub is_undone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The change that was taken back, or made again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub season: SeasonId,
    pub sentence: String,
}

/// One entry, told apart from whatever another copy of the book has under the same number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryMark {
    id: i64,
    at: String,
}

/// One row before and after, with a value for each of its table's columns.
pub(super) struct RowEdit {
    pub table: &'static Table,
    pub old: Option<Vec<Value>>,
    pub new: Option<Vec<Value>>,
}

pub(super) fn record(
    connection: &Connection,
    season: SeasonId,
    sentence: &str,
    undoable: Undoable,
    edits: impl IntoIterator<Item = RowEdit>,
) -> Result<(), BookError> {
    let state = if undoable == Undoable::Yes { "done" } else { "final" };
    let mut entry =
        connection.prepare_cached("INSERT INTO journal (at, season, sentence, state) VALUES (?, ?, ?, ?)")?;
    let entry = entry.insert((Utc::now().to_value(), season.0, sentence, state))?;
    if undoable == Undoable::No {
        return Ok(());
    }
    connection.execute("UPDATE journal SET state = 'dropped' WHERE state = 'undone'", [])?;
    let mut insert = connection.prepare_cached("INSERT INTO journal_row VALUES (?, ?, ?, ?, ?)")?;
    for (position, RowEdit { table, old, new }) in (0i64..).zip(edits) {
        let [old, new] = [old, new].map(|row| row.map(|values| to_json(table, values)));
        insert.execute((entry, position, table.name, old, new))?;
    }
    Ok(())
}

pub(super) fn last_entry(connection: &Connection) -> Result<Option<EntryMark>, BookError> {
    let mut last = connection.prepare_cached("SELECT id, at FROM journal ORDER BY id DESC LIMIT 1")?;
    Ok(last.query_row([], |row| Ok(EntryMark { id: row.get(0)?, at: row.get(1)? })).optional()?)
}

fn to_json(table: &Table, values: Vec<Value>) -> String {
    let column = |value: Value| match value {
        Value::Null => Json::Null,
        Value::Integer(number) => number.into(),
        Value::Real(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::Blob(bytes) => bytes.into(),
    };
    // Most columns of most rows are null, and are left out.
    let filled = table.columns.iter().zip(values).filter(|(_, value)| *value != Value::Null);
    Json::Object(filled.map(|(name, value)| ((*name).to_owned(), column(value))).collect()).to_string()
}

fn from_json(table: &Table, text: &str) -> Option<Vec<Value>> {
    let column = |value: Json| match value {
        Json::Null => Some(Value::Null),
        Json::Number(number) => number.as_i64().map(Value::Integer),
        Json::String(text) => Some(Value::Text(text)),
        bytes => serde_json::from_value(bytes).ok().map(Value::Blob),
    };
    let mut row: serde_json::Map<String, Json> = serde_json::from_str(text).ok()?;
    table.columns.iter().map(|name| column(row.remove(*name).unwrap_or_default())).collect()
}

impl Book {
    /// Takes back the latest change, or makes the last undone one again. `None` if there is none.
    pub fn step(&mut self, direction: Direction) -> Result<Option<Step>, BookError> {
        let (from, to, order, wanted, other) = match direction {
            Direction::Undo => ("done", "undone", "DESC", "old_row", "new_row"),
            Direction::Redo => ("undone", "done", "ASC", "new_row", "old_row"),
        };
        let transaction = self.begin()?;
        let next = format!("SELECT id, season, sentence FROM journal WHERE state = ? ORDER BY id {order} LIMIT 1");
        let next = transaction.query_row(&next, [from], |row| {
            Ok((row.get::<_, i64>(0)?, Step { season: SeasonId(row.get(1)?), sentence: row.get(2)? }))
        });
        let Some((entry, step)) = next.optional()? else { return Ok(None) };

        let mut select = transaction.prepare(&format!(
            "SELECT table_name, {wanted}, {other} FROM journal_row WHERE entry = ? ORDER BY position {order}"
        ))?;
        let rows: Vec<(String, Option<String>, Option<String>)> =
            select.query_map([entry], |row| row.try_into())?.collect::<Result<_, _>>()?;
        drop(select);
        for (name, wanted, other) in rows {
            let table = TABLES.iter().find(|table| table.name == name);
            let row = wanted.as_deref().or(other.as_deref());
            let Some((table, values)) = table.zip(row).and_then(|(table, row)| Some((table, from_json(table, row)?)))
            else {
                return Err(BookError::Damaged(format!("The journal's entry {entry} cannot be read.")));
            };
            if wanted.is_some() {
                put_row(&transaction, table, &values)?
            } else {
                remove_row(&transaction, table, &values)?
            }
        }
        transaction.execute("UPDATE journal SET state = ? WHERE id = ?", (to, entry))?;
        transaction.commit()?;
        Ok(Some(step))
    }

    pub fn last_entry(&self) -> Result<Option<EntryMark>, BookError> {
        last_entry(&self.connection)
    }

    /// Whether this file has that entry, and so all that came before it.
    pub fn has_entry(&self, mark: &EntryMark) -> Result<bool, BookError> {
        let sql = "SELECT id FROM journal WHERE id = ? AND at = ?";
        Ok(!self.read_rows(sql, (mark.id, &mark.at), |row| get::<i64>(row, 0))?.is_empty())
    }

    /// The season that was worked on last.
    pub fn last_changed(&self) -> Result<Option<SeasonId>, BookError> {
        Ok(self.read_rows("SELECT season FROM journal ORDER BY id DESC LIMIT 1", [], |row| get(row, 0))?.pop())
    }

    /// A season's changes, newest first.
    pub fn journal(&self, season: SeasonId) -> Result<Vec<JournalEntry>, BookError> {
        self.read_rows(
            "SELECT at, sentence, state IN ('undone', 'dropped') FROM journal WHERE season = ? ORDER BY id DESC",
            [season.0],
            |row| Ok(JournalEntry { at: get(row, 0)?, sentence: get(row, 1)?, is_undone: get(row, 2)? }),
        )
    }
}

impl Direction {
    pub fn done(self) -> &'static str {
        if self == Self::Undo { "Undone" } else { "Redone" }
    }

    pub fn nothing_left(self) -> &'static str {
        if self == Self::Undo { "There is nothing to undo." } else { "There is nothing to redo." }
    }
}
