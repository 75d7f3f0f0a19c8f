//! The one thing in the book that is not a fact: a summary of each past season, so that a record book need
//! not work out a million games. Any change to a season removes its summary, and it can always be made again.

use super::columns::get;
use super::tables::SeasonOwner;
use super::{Book, BookError};
use crate::league::SeasonId;
use rusqlite::Connection;

/// Differs whenever the code that works out figures does, so a corrected figure never lingers.
const WORKED_OUT_BY: &str = env!("FIGURES_FINGERPRINT");

pub(super) fn forget(connection: &Connection, owner: SeasonOwner) -> Result<(), BookError> {
    let (season, id) = owner.season_in_sql();
    connection.prepare_cached(&format!("DELETE FROM season_summary WHERE season = ({season})"))?.execute([id])?;
    Ok(())
}

impl Book {
    pub fn summary(&self, season: SeasonId) -> Result<Option<String>, BookError> {
        let sql = "SELECT summary FROM season_summary WHERE season = ? AND worked_out_by = ?";
        Ok(self.read_rows(sql, (season.0, WORKED_OUT_BY), |row| get(row, 0))?.pop())
    }

    pub fn has_summary(&self, season: SeasonId) -> Result<bool, BookError> {
        let sql = "SELECT 1 FROM season_summary WHERE season = ? AND worked_out_by = ?";
        Ok(self.connection.prepare_cached(sql)?.exists((season.0, WORKED_OUT_BY))?)
    }

    /// Nothing is kept if another program changes the book while `work_out` reads it.
    pub fn keep_summary(
        &mut self,
        season: SeasonId,
        work_out: impl FnOnce(&Self) -> Result<String, BookError>,
    ) -> Result<(), BookError> {
        let (version, summary) = (self.version()?, work_out(self)?);
        let transaction = self.begin()?;
        if transaction.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0))? == version {
            transaction.execute("REPLACE INTO season_summary VALUES (?, ?, ?)", (season.0, WORKED_OUT_BY, summary))?;
        }
        Ok(transaction.commit()?)
    }
}
