//! A sync program may put another copy of the book in this one's place at any time. So a window remembers
//! what it has written, and joins that with whatever the other copy has.

use super::columns::get;
use super::journal::MarkedChange;
use super::tables::{SeasonOwner, StoredTable, row_of};
use super::write::write_marked;
use super::{Book, BookError};
use crate::league::{Change, NextId, SeasonId};
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Arc;

/// Two copies start from one counter, so each sitting skips ahead by a random number up to this.
/// More would lengthen the ids in a recap sheet's code.
const MOST_IDS_SKIPPED: u16 = 1 << 15;

/// Rows that agree in these columns are one thing entered in both copies, although their ids differ.
const SAME_THING: [(&str, &[&str]); 9] = [
    ("league", &["name"]),
    ("season", &["league", "name"]),
    ("team", &["season", "number"]),
    ("session", &["season", "week", "kind"]),
    ("adjustment", &["team", "week", "won_thousandths", "lost_thousandths"]),
    ("payment", &["season", "week", "kind", "bowler", "team", "cents"]),
    ("deposit", &["season", "week", "cash_cents", "checks_cents"]),
    ("pot", &["season", "name"]),
    ("champion", &["league", "season_name"]),
];

/// What has been written since the book was opened.
pub(super) struct OwnWork {
    changes: Vec<Arc<MarkedChange>>,
    ids_skipped: i64,
}

/// A run of changes that were made without sight of the other copy's.
#[derive(Default)]
pub struct Joining {
    /// The ids of changes that did not fit. In this file they may be somebody else's.
    lost_ids: Vec<Range<i64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joined {
    Saved,
    DoesNotFit,
}

impl Book {
    pub fn remember_own_work(&mut self) {
        let random = RandomState::new().hash_one(()) as u16;
        self.own_work = Some(OwnWork { changes: Vec::new(), ids_skipped: (random % MOST_IDS_SKIPPED).into() });
    }

    pub(super) fn note_own_work(&mut self, change: impl FnOnce(&Connection) -> Arc<MarkedChange>) {
        if let Some(own) = &mut self.own_work {
            own.changes.push(change(&self.connection));
        }
    }

    /// Oldest first.
    pub fn own_work(&self) -> &[Arc<MarkedChange>] {
        self.own_work.as_ref().map_or(&[], |own| &own.changes)
    }

    /// What was written and is not in the file that is there now. It is forgotten until it is written again.
    pub fn take_missing_work(&mut self) -> Result<Vec<Arc<MarkedChange>>, BookError> {
        let (mut there, mut missing) = (Vec::new(), Vec::new());
        for change in self.own_work() {
            if self.has_entry(change.mark())? { &mut there } else { &mut missing }.push(change.clone());
        }
        if let Some(own) = &mut self.own_work {
            own.changes = there;
        }
        Ok(missing)
    }

    pub fn next_id(&self) -> Result<NextId, BookError> {
        let counter: i64 = self.connection.query_row("SELECT next_id FROM book", [], |row| row.get(0))?;
        let has_skipped = self.own_work().iter().any(|own| own.change.new_ids.end == counter);
        Ok(match &self.own_work {
            Some(own) if !has_skipped => NextId(counter.saturating_add(own.ids_skipped)),
            _ => NextId(counter),
        })
    }

    /// Makes the change, unless the file has something else in its place or has the same thing already.
    pub fn join(&mut self, marked: &Arc<MarkedChange>, joining: &mut Joining) -> Result<Joined, BookError> {
        self.back_up_daily();
        match self.write_unless_it_clashes(marked, joining) {
            Ok(()) => {
                self.note_own_work(|_| marked.clone());
                Ok(Joined::Saved)
            }
            Err(error) if error.is_misfit() => {
                joining.lost_ids.push(marked.change.new_ids.clone());
                Ok(Joined::DoesNotFit)
            }
            Err(error) => Err(error),
        }
    }

    fn write_unless_it_clashes(&mut self, marked: &MarkedChange, joining: &Joining) -> Result<(), BookError> {
        if self.has_entry(marked.mark())? {
            return Ok(());
        }
        let transaction = self.begin()?;
        if joining.is_needed_by(&marked.change) || adds_what_is_there(&transaction, &marked.change)? {
            return Err(BookError::Conflict);
        }
        write_marked(&transaction, marked)?;
        Ok(transaction.commit()?)
    }

    /// A merge, an import or a restore can reach beyond the season that it is filed under.
    pub fn seasons_changed_by(&self, change: &Change) -> Result<BTreeSet<SeasonId>, BookError> {
        let owners: BTreeSet<_> = rows_of(change).filter_map(|(table, values)| table.owner(&values)).collect();
        let mut seasons = BTreeSet::from([change.season]);
        for (sql, id) in owners.into_iter().map(SeasonOwner::season_in_sql) {
            seasons.extend(self.read_rows(sql, [id], |row| get::<SeasonId>(row, 0))?);
        }
        Ok(seasons)
    }
}

impl Joining {
    /// Whether the change names something that an earlier one failed to add.
    fn is_needed_by(&self, change: &Change) -> bool {
        let is_lost = |id: &i64| self.lost_ids.iter().any(|ids| ids.contains(id));
        let names_one = |(table, values): (&StoredTable, Vec<Value>)| {
            let columns = ["id", "league", "season", "bowler", "captain", "team", "session", "pot"];
            columns.iter().any(|column| matches!(table.value(&values, column), Value::Integer(id) if is_lost(id)))
        };
        rows_of(change).any(names_one)
    }
}

fn rows_of(change: &Change) -> impl Iterator<Item = (&'static StoredTable, Vec<Value>)> {
    change.edits.iter().filter_map(|edit| edit.after.as_ref().or(edit.before.as_ref())).map(row_of)
}

/// Such as an envelope that was typed on both computers.
fn adds_what_is_there(connection: &Connection, change: &Change) -> Result<bool, BookError> {
    let id_of = |(table, values): (&StoredTable, Vec<Value>)| (table.name, table.value(&values, "id").clone());
    let replaced: Vec<_> = change.edits.iter().filter_map(|edit| edit.before.as_ref()).map(row_of).map(id_of).collect();
    for added in change.edits.iter().filter(|edit| edit.before.is_none()).filter_map(|edit| edit.after.as_ref()) {
        let (table, values) = row_of(added);
        let Some((_, columns)) = SAME_THING.iter().find(|(name, _)| *name == table.name) else { continue };
        let agrees: Vec<String> = columns.iter().map(|column| format!("{column} IS ?")).collect();
        let mut select =
            connection.prepare_cached(&format!("SELECT id FROM {} WHERE {}", table.name, agrees.join(" AND ")))?;
        let wanted = params_from_iter(columns.iter().map(|column| table.value(&values, column)));
        for id in select.query_map(wanted, |row| row.get::<_, Value>(0))? {
            let id = id?;
            if id != *table.value(&values, "id") && !replaced.contains(&(table.name, id)) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
