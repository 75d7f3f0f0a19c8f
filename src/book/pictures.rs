//! Pictures of the recap sheets that were read. No figure depends on one, so they stand outside the journal
//! and the backups, and only the one that is looked at is ever loaded.

use super::columns::get;
use super::open::attach;
use super::{Book, BookError};
use crate::league::{SeasonId, TeamId, Week};
use rusqlite::{OptionalExtension, params};
use std::collections::BTreeMap;
use std::path::Path;

/// Past this, a season's oldest pictures make room.
pub const PICTURE_BYTES_A_SEASON: usize = 28_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureId(i64);

/// Which picture has a team's week.
pub type Pictured = BTreeMap<(Week, TeamId), PictureId>;

#[derive(Clone, Debug, PartialEq)]
pub struct RecapPicture {
    pub season: SeasonId,
    pub week: Week,
    /// One or both of the page's.
    pub teams: Vec<TeamId>,
    pub code: Vec<u8>,
    pub png: Vec<u8>,
}

impl Book {
    /// Each takes the place of any earlier picture of its teams' week.
    pub fn keep_pictures(&mut self, pictures: &[RecapPicture]) -> Result<(), BookError> {
        let transaction = self.begin()?;
        for RecapPicture { season, week, teams, code, png } in pictures {
            let [team, other_team] = [0, 1].map(|nth| teams.get(nth).map(|team| team.0));
            for column in ["team", "other_team"] {
                transaction.execute(
                    &format!(
                        "UPDATE recap_picture SET {column} = NULL WHERE season = ? AND week = ? AND {column} IN (?, ?)"
                    ),
                    params![season.0, week.0, team, other_team],
                )?;
            }
            transaction.execute(
                "INSERT INTO recap_picture (season, week, team, other_team, code, png) VALUES (?, ?, ?, ?, ?, ?)",
                params![season.0, week.0, team, other_team, code, png],
            )?;
        }
        transaction.execute("DELETE FROM recap_picture WHERE team IS NULL AND other_team IS NULL", [])?;
        transaction.execute(
            "DELETE FROM recap_picture WHERE id IN (SELECT id FROM
                 (SELECT id, sum(bytes) OVER (PARTITION BY season ORDER BY id DESC) AS with_later
                  FROM (SELECT id, season, length(png) AS bytes FROM recap_picture))
             WHERE with_later > ?)",
            [PICTURE_BYTES_A_SEASON as i64],
        )?;
        Ok(transaction.commit()?)
    }

    pub fn pictured(&self, season: SeasonId) -> Result<Pictured, BookError> {
        let sql = "SELECT week, team, id FROM recap_picture WHERE season = ?1 AND team NOT NULL
                   UNION ALL SELECT week, other_team, id FROM recap_picture WHERE season = ?1 AND other_team NOT NULL";
        let rows = self.read_rows(sql, [season.0], |row| Ok(((get(row, 0)?, get(row, 1)?), PictureId(get(row, 2)?))));
        Ok(rows?.into_iter().collect())
    }

    /// Its code and its PNG, unless it has been dropped.
    pub fn picture(&self, id: PictureId) -> Result<Option<[Vec<u8>; 2]>, BookError> {
        let sql = "SELECT code, png FROM recap_picture WHERE id = ?";
        Ok(self.connection.query_row(sql, [id.0], |row| Ok([row.get(0)?, row.get(1)?])).optional()?)
    }

    /// For good. Returns how many there were.
    pub fn drop_pictures(&mut self, season: SeasonId) -> Result<usize, BookError> {
        let transaction = self.begin()?;
        let dropped = transaction.execute("DELETE FROM recap_picture WHERE season = ?", [season.0])?;
        transaction.commit()?;
        if dropped > 0 {
            // If the file cannot shrink now, later changes use the room instead.
            self.connection.execute("VACUUM", []).ok();
        }
        Ok(dropped)
    }

    pub(super) fn picture_bytes(&self) -> Result<u64, BookError> {
        let sql = "SELECT coalesce(sum(length(png)), 0) FROM recap_picture";
        Ok(self.connection.query_row(sql, [], |row| row.get::<_, i64>(0))?.cast_unsigned())
    }

    /// A book of an older format has no table for them.
    pub(super) fn has_pictures(&self) -> bool {
        self.connection.query_row("SELECT 1 FROM recap_picture LIMIT 1", [], |_| Ok(())).is_ok()
    }

    /// Table by table, so that the pictures are never read.
    pub(super) fn copy_without_pictures(&self, empty_file: &Path) -> Result<(), BookError> {
        let copy = Self::connect(empty_file)?.connection;
        // Without foreign keys, SQLite copies a table's rows as they are stored.
        copy.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA journal_mode = OFF")?;
        attach(&copy, &std::path::absolute(&self.path)?, "book")?;
        let transaction = copy.unchecked_transaction()?;
        let schema = "SELECT type, name, sql FROM book.sqlite_schema WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*'
                      ORDER BY type <> 'table', rowid";
        let parts: Vec<(String, String, String)> =
            copy.prepare(schema)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
        for (kind, name, sql) in parts {
            copy.execute(&sql, [])?;
            if kind == "table" && name != "recap_picture" {
                let name = name.replace('"', "\"\"");
                copy.execute(&format!("INSERT INTO main.\"{name}\" SELECT * FROM book.\"{name}\""), [])?;
            }
        }
        copy.execute_batch(
            "DELETE FROM main.sqlite_sequence; INSERT INTO main.sqlite_sequence SELECT * FROM book.sqlite_sequence",
        )?;
        for pragma in ["application_id", "user_version"] {
            let value: i64 = copy.pragma_query_value(Some("book"), pragma, |row| row.get(0))?;
            copy.pragma_update(None, pragma, value)?;
        }
        Ok(transaction.commit()?)
    }
}
