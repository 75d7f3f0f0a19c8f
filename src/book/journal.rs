//! The journal: every change in words, with the rows it touched, for Undo, Redo and the Changes screen.
//! An Undo or a Redo is an entry too, so a copy of the book shows whether it has one.

use super::columns::get;
use super::tables::{StoredTable, TABLES};
use super::write::write_row;
use super::{Book, BookError};
use crate::league::{Change, Edit, Fact, SeasonId, Undoable};
use chrono::{DateTime, Utc};
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, params_from_iter};
use serde_json::Value as Json;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalEntry {
    pub at: DateTime<Utc>,
    pub sentence: String,
    pub is_undone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Undo,
    Redo,
}

/// The change that was taken back, or made again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SteppedChange {
    pub season: SeasonId,
    pub sentence: String,
}

/// What an entry is known by in every copy of the book: the moment when it was first made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryMark(String);

/// A change as the journal knows it, which can be looked for in any copy of the book and made there.
#[derive(Clone, Debug)]
pub struct MarkedChange {
    pub(super) mark: EntryMark,
    pub change: Change,
    pub(super) step: Option<JournalStep>,
}

/// An Undo or a Redo of an earlier entry.
#[derive(Clone, Debug)]
pub(super) struct JournalStep {
    direction: Direction,
    of: EntryMark,
}

/// One row before and after, with a value for each of its table's columns.
pub(super) struct RowEdit {
    pub table: &'static StoredTable,
    pub old: Option<Vec<Value>>,
    pub new: Option<Vec<Value>>,
}

impl EntryMark {
    pub(super) fn now() -> Self {
        // Some clocks tick only once a microsecond, and two changes can come quicker.
        static LATEST: Mutex<DateTime<Utc>> = Mutex::new(DateTime::UNIX_EPOCH);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = Utc::now().max(*latest + chrono::TimeDelta::nanoseconds(1));
        Self(latest.to_rfc3339())
    }
}

impl MarkedChange {
    pub fn new(change: Change) -> Arc<Self> {
        Arc::new(Self { mark: EntryMark::now(), change, step: None })
    }

    pub fn mark(&self) -> &EntryMark {
        &self.mark
    }
}

pub(super) fn record(
    connection: &Connection,
    mark: &EntryMark,
    change: &Change,
    rows: &[RowEdit],
) -> Result<(), BookError> {
    let state = if change.undoable == Undoable::Yes { "done" } else { "final" };
    let mut entry =
        connection.prepare_cached("INSERT INTO journal (at, season, sentence, state) VALUES (?, ?, ?, ?)")?;
    let entry = entry.insert((&mark.0, change.season.0, &change.sentence, state))?;
    if change.undoable == Undoable::Yes {
        connection.execute("UPDATE journal SET state = 'dropped' WHERE state = 'undone'", [])?;
    }
    let mut insert = connection.prepare_cached("INSERT INTO journal_row VALUES (?, ?, ?, ?, ?)")?;
    for (position, RowEdit { table, old, new }) in (0i64..).zip(rows) {
        let [old, new] = [old, new].map(|row| row.as_deref().map(|values| to_json(table, values)));
        insert.execute((entry, position, table.name, old, new))?;
    }
    Ok(())
}

/// It has no rows of its own: they are those of the entry that it steps over.
pub(super) fn record_step(
    connection: &Connection,
    mark: &EntryMark,
    change: &Change,
    step: &JournalStep,
) -> Result<(), BookError> {
    let state = if step.direction == Direction::Undo { "undone" } else { "done" };
    let set_state = "UPDATE journal SET state = ?1
                     WHERE id = (SELECT id FROM journal WHERE at = ?2 ORDER BY state = ?1 LIMIT 1) RETURNING id";
    let entry: Option<i64> = connection.query_row(set_state, (state, &step.of.0), |row| row.get(0)).optional()?;
    connection.execute(
        "INSERT INTO journal (at, season, sentence, state, step, of_entry) VALUES (?, ?, ?, 'final', ?, ?)",
        (&mark.0, change.season.0, &change.sentence, <&str>::from(step.direction), entry),
    )?;
    Ok(())
}

fn to_json(table: &StoredTable, values: &[Value]) -> String {
    let column = |value: &Value| match value {
        Value::Null => Json::Null,
        Value::Integer(number) => (*number).into(),
        Value::Real(number) => (*number).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Blob(bytes) => bytes.as_slice().into(),
    };
    // Most columns of most rows are null, and are left out.
    let filled = table.columns.iter().zip(values).filter(|(_, value)| **value != Value::Null);
    Json::Object(filled.map(|(name, value)| ((*name).to_owned(), column(value))).collect()).to_string()
}

fn from_json(table: &StoredTable, text: &str) -> Option<Vec<Value>> {
    let column = |value: Json| match value {
        Json::Null => Some(Value::Null),
        Json::Number(number) => number.as_i64().map(Value::Integer),
        Json::String(text) => Some(Value::Text(text)),
        bytes => serde_json::from_value(bytes).ok().map(Value::Blob),
    };
    let mut row: serde_json::Map<String, Json> = serde_json::from_str(text).ok()?;
    table.columns.iter().map(|name| column(row.remove(*name).unwrap_or_default())).collect()
}

/// The rows of an entry, in the order that they were written.
fn rows_of(connection: &Connection, entry: i64) -> Result<Vec<RowEdit>, BookError> {
    let read = |(name, old, new): (String, Option<String>, Option<String>)| {
        let table = *TABLES.iter().find(|table| table.name == name)?;
        let values = |text: Option<String>| text.map_or(Some(None), |text| from_json(table, &text).map(Some));
        Some(RowEdit { table, old: values(old)?, new: values(new)? })
    };
    let unreadable = || BookError::Damaged(format!("The journal's entry {entry} cannot be read."));
    let mut select = connection
        .prepare_cached("SELECT table_name, old_row, new_row FROM journal_row WHERE entry = ? ORDER BY position")?;
    let rows = select.query_map([entry], |row| row.try_into())?;
    rows.map(|row| read(row?).ok_or_else(unreadable)).collect()
}

/// A change for the journal's words alone, whose rows are written some other way.
pub(super) fn without_edits(season: SeasonId, sentence: String) -> Change {
    Change { season, sentence, edits: Vec::new(), new_ids: 0..0, undoable: Undoable::Yes }
}

/// Gives a change the edits that these rows stand for. A row that is no readable fact is left out.
pub(super) fn with_edits(connection: &Connection, change: Change, rows: &[RowEdit]) -> Change {
    let fact = |table: &StoredTable, values: &[Value]| -> Option<Fact> {
        let mut select = connection.prepare_cached(&format!("SELECT {}", vec!["?"; values.len()].join(", "))).ok()?;
        select.query_row(params_from_iter(values), |row| Ok((table.read)(row).ok())).ok()?
    };
    let edit = |RowEdit { table, old, new }: &RowEdit| {
        let side = |row: &Option<Vec<Value>>| row.as_ref().map_or(Some(None), |values| fact(table, values).map(Some));
        Some(Edit { before: side(old)?, after: side(new)? })
    };
    let added_id = |row: &RowEdit| match (row.table.columns.first(), &row.old, row.new.as_deref()) {
        (Some(&"id"), None, Some([Value::Integer(id), ..])) => Some(*id),
        _ => None,
    };
    let added = || rows.iter().filter_map(added_id);
    let new_ids = added().min().zip(added().max()).map_or(0..0, |(first, last)| first..last.saturating_add(1));
    Change { edits: rows.iter().filter_map(edit).collect(), new_ids, ..change }
}

impl Book {
    /// Takes back the latest change, or makes the last undone one again. `None` if there is none.
    pub fn step(&mut self, direction: Direction) -> Result<Option<SteppedChange>, BookError> {
        let next = match direction {
            Direction::Undo => "SELECT id, at, season, sentence FROM journal WHERE state = 'done' ORDER BY id DESC",
            Direction::Redo => "SELECT id, at, season, sentence FROM journal WHERE state = 'undone' ORDER BY id",
        };
        let transaction = self.begin()?;
        let next: Option<(i64, String, i64, String)> =
            transaction.query_row(next, [], |row| row.try_into()).optional()?;
        let Some((entry, at, season, sentence)) = next else { return Ok(None) };

        let mut rows = rows_of(&transaction, entry)?;
        if direction == Direction::Undo {
            rows = rows.into_iter().rev().map(|row| RowEdit { old: row.new, new: row.old, ..row }).collect();
        }
        for row in &rows {
            write_row(&transaction, row)?;
        }
        let (mark, step) = (EntryMark::now(), JournalStep { direction, of: EntryMark(at) });
        let change = without_edits(SeasonId(season), direction.done(&sentence));
        record_step(&transaction, &mark, &change, &step)?;
        transaction.commit()?;
        self.note_own_work(|connection| {
            Arc::new(MarkedChange { mark, change: with_edits(connection, change, &rows), step: Some(step) })
        });
        Ok(Some(SteppedChange { season: SeasonId(season), sentence }))
    }

    /// The same in every copy of one book.
    pub fn first_entry(&self) -> Result<Option<EntryMark>, BookError> {
        Ok(self.read_rows("SELECT at FROM journal ORDER BY id LIMIT 1", [], |row| get(row, 0).map(EntryMark))?.pop())
    }

    /// Tells this book from any other: the digits of the moment when it was begun.
    pub fn identity(&self) -> Result<String, BookError> {
        Ok(self.first_entry()?.map(|mark| mark.0.replace(|c: char| !c.is_ascii_digit(), "")).unwrap_or_default())
    }

    pub fn last_entry(&self) -> Result<Option<EntryMark>, BookError> {
        let sql = "SELECT at FROM journal ORDER BY id DESC LIMIT 1";
        Ok(self.read_rows(sql, [], |row| get(row, 0).map(EntryMark))?.pop())
    }

    pub fn has_entry(&self, mark: &EntryMark) -> Result<bool, BookError> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM journal WHERE at = ?")?.exists([&mark.0])?)
    }

    /// The changes that Undo could take back, oldest first.
    pub fn changes_in_force(&self) -> Result<Vec<Arc<MarkedChange>>, BookError> {
        let sql = "SELECT id, at, season, sentence FROM journal WHERE state = 'done' ORDER BY id";
        let entries = self.read_rows(sql, [], |row| {
            Ok((get::<i64>(row, 0)?, EntryMark(get(row, 1)?), without_edits(get(row, 2)?, get(row, 3)?)))
        })?;
        let marked = |(entry, mark, change)| {
            let change = with_edits(&self.connection, change, &rows_of(&self.connection, entry)?);
            Ok(Arc::new(MarkedChange { mark, change, step: None }))
        };
        entries.into_iter().map(marked).collect()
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
    /// `Undone: Bo, week 1, game 1: 150`
    pub fn done(self, sentence: &str) -> String {
        format!("{}: {sentence}", if self == Self::Undo { "Undone" } else { "Redone" })
    }

    pub fn nothing_left(self) -> &'static str {
        if self == Self::Undo { "There is nothing to undo." } else { "There is nothing to redo." }
    }
}
