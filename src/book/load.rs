//! Reading facts out of the book. Roll logs are rescored on the way, so nonsense is caught here.

use super::columns::get;
use super::tables::Stored;
use super::{Book, BookError};
use crate::league::{
    Adjustment, BankStatement, Bowler, BowlerId, BowlerTotals, BracketSeat, Deposit, FixedAverage, Game, GameLane,
    IssuedSheet, League, Logo, Member, MoneySoFar, Name, PaperTotal, Payment, Pot, PotEntry, PotNight, RosterMove,
    Season, SeasonId, Session, Side, StatedChampion, Team, TeamTotals, each_kind_of_fact, words,
};
use rusqlite::types::FromSqlResult;
use rusqlite::{Params, Row};
use std::collections::BTreeMap;

/// A season in the book's table of contents.
#[derive(Clone, Debug, PartialEq)]
pub struct SeasonEntry {
    pub league: League,
    pub id: SeasonId,
    pub name: Name,
}

impl SeasonEntry {
    pub fn title(&self) -> String {
        format!("{}, {}", self.league.name, self.name)
    }
}

impl Book {
    pub(super) fn read_rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row<'_>) -> FromSqlResult<T>,
    ) -> Result<Vec<T>, BookError> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        let mut found = Vec::new();
        while let Some(row) = rows.next()? {
            found.push(read(row).map_err(|cause| BookError::Damaged(format!("{}: {cause}", self.place_of(row))))?);
        }
        Ok(found)
    }

    /// Where a row that cannot be read is, in a secretary's words if it is a game.
    fn place_of(&self, row: &Row<'_>) -> String {
        let in_words = "SELECT format('%s, week %d, %s, spot %d, game %d', season.name, week, team.name, ?3, ?4)
                        FROM session JOIN season ON season.id = session.season, team WHERE session.id = ?1 AND team.id = ?2";
        let key = ["session", "team", "spot", "number"].map(|column| row.get::<_, i64>(column).ok());
        let game =
            key.iter().all(Option::is_some).then(|| self.connection.query_row(in_words, key, |row| row.get(0)).ok());
        game.flatten().unwrap_or_else(|| {
            let columns: Vec<&str> = row.as_ref().column_names().collect();
            format!("The row ({}) that starts with {}", columns.join(", "), words::or_blank(row.get::<_, i64>(0).ok()))
        })
    }

    fn facts<T: Stored>(&self, season: SeasonId) -> Result<Vec<T>, BookError> {
        self.read_rows(&T::TABLE.select(T::TABLE.of_season), [season.0], T::read)
    }

    /// League by league, each league's latest season last.
    pub fn seasons(&self) -> Result<Vec<SeasonEntry>, BookError> {
        let sql = "SELECT league.id, league.name, season.id, season.name FROM season JOIN league ON league.id = season.league
                   ORDER BY league.id, coalesce((SELECT min(date) FROM session WHERE session.season = season.id), '9'), season.id";
        self.read_rows(sql, [], |row| {
            Ok(SeasonEntry { league: League::read(row)?, id: get(row, 2)?, name: get(row, 3)? })
        })
    }

    pub fn bowlers(&self) -> Result<BTreeMap<BowlerId, Bowler>, BookError> {
        Ok(self.facts::<Bowler>(SeasonId(0))?.into_iter().map(|bowler| (bowler.id, bowler)).collect())
    }

    /// The seasons that a bowler has any part in.
    pub fn seasons_of(&self, bowler: BowlerId) -> Result<Vec<SeasonId>, BookError> {
        let sql = "SELECT season FROM member WHERE bowler = ?1 UNION SELECT season FROM payment WHERE bowler = ?1
                   UNION SELECT season FROM fixed_average WHERE bowler = ?1 UNION SELECT season FROM team WHERE captain = ?1
                   UNION SELECT pot.season FROM pot_entry JOIN pot ON pot.id = pot_entry.pot WHERE bowler = ?1
                   UNION SELECT session.season FROM game JOIN session ON session.id = game.session WHERE bowler = ?1";
        self.read_rows(sql, [bowler.0], |row| get(row, 0))
    }
}

macro_rules! load {
    ($($kind:ident in $field:ident by $key:ty = |$it:ident| $key_of:expr;)*) => {
        impl Book {
            pub fn load(&self, id: SeasonId) -> Result<Season, BookError> {
                self.load_but(id, None)
            }

            /// Enough of a season to look up names in, at next to no cost.
            pub fn without_games(&self, id: SeasonId) -> Result<Season, BookError> {
                self.load_but(id, Some(Game::TABLE.name))
            }

            fn load_but(&self, id: SeasonId, skipped: Option<&str>) -> Result<Season, BookError> {
                // One read transaction, so that another program's change is seen whole or not at all.
                let _reading = self.connection.unchecked_transaction()?;
                let (Some(league), Some(setup)) = (self.facts(id)?.pop(), self.facts(id)?.pop()) else {
                    return Err(BookError::NoSeason);
                };
                let mut season = Season::empty(league, setup, self.next_id()?);
                $(if skipped != Some($kind::TABLE.name) {
                    season.$field = self.facts::<$kind>(id)?.into_iter().map(|$it| ($key_of, $it)).collect();
                })*
                Ok(season)
            }
        }
    };
}
each_kind_of_fact!(load);
