//! Which table and columns each kind of fact is kept in.

use super::columns::{StoredValue, get, unreadable};
use crate::league::{
    Adjustment, BankStatement, Bowler, BowlerTotals, BracketSeat, Deposit, Fact, FixedAverage, Game, GameAt, GameLane,
    IssuedSheet, League, Logo, Member, Membership, MoneySoFar, Outcome, PaperTotal, Payment, Place, Pot, PotEntry,
    PotNight, RosterMove, Session, Setup, Side, StatedChampion, Team, TeamTotals, Timing, each_kind_of_fact, words,
};
use crate::scoring::{Boxes, Scorecard};
use rusqlite::Row;
use rusqlite::types::{FromSqlResult, Value};
use std::sync::Arc;

pub struct StoredTable {
    pub name: &'static str,
    /// The first `keys` of them identify a row.
    pub columns: &'static [&'static str],
    pub keys: usize,
    /// The rows that belong to the season `?1`.
    pub of_season: &'static str,
    pub read: fn(&Row<'_>) -> FromSqlResult<Fact>,
}

pub trait Stored: Sized {
    const TABLE: StoredTable;

    fn values(&self) -> Vec<Value>;
    fn read(row: &Row<'_>) -> FromSqlResult<Self>;
}

const BY_SEASON: &str = "season = ?1";
const BY_SESSION: &str = "session IN (SELECT id FROM session WHERE season = ?1)";
const BY_POT: &str = "pot IN (SELECT id FROM pot WHERE season = ?1)";

/// For facts whose fields are each one column, named as the field unless `as` says otherwise.
macro_rules! stored {
    (@name $field:ident) => { stringify!($field) };
    (@name $field:ident $column:literal) => { $column };
    ($($kind:ident in $table:literal, $keys:literal, $of_season:expr => $($field:ident $(as $column:literal)?),+;)*) => {$(
        impl Stored for $kind {
            const TABLE: StoredTable = StoredTable {
                name: $table,
                columns: &[$(stored!(@name $field $($column)?)),+],
                keys: $keys,
                of_season: $of_season,
                read: |row| Self::read(row).map(Fact::from),
            };

            fn values(&self) -> Vec<Value> {
                vec![$(self.$field.to_value()),+]
            }

            fn read(row: &Row<'_>) -> FromSqlResult<Self> {
                let mut columns = 0..;
                Ok(Self { $($field: get(row, columns.next().unwrap_or_default())?),+ })
            }
        }
    )*};
}

stored! {
    League in "league", 1, "id = (SELECT league FROM season WHERE id = ?1)" => id, name;
    Setup in "season", 1, "id = ?1" => id, league, name, rules, sheet, details;
    Bowler in "bowler", 1, "?1 IS NOT NULL" => id, name, surname, number, phone, email, birth_date, parent, address;
    Team in "team", 1, BY_SEASON => id, season, number, name, captain, division, first_week, last_week;
    Session in "session", 1, BY_SEASON => id, season, week, kind, date, note, games;
    GameLane in "game_lane", 3, BY_SESSION => session, team, game, lane;
    PaperTotal in "paper_total", 3, BY_SESSION => session, team, game, pins;
    FixedAverage in "fixed_average", 3, BY_SEASON => season, bowler, week, average, origin, reason;
    Adjustment in "adjustment", 1, BY_SEASON =>
        id, season, team, week, won as "won_thousandths", lost as "lost_thousandths", scratch_pins, total_pins,
        brought_forward, origin, reason;
    BowlerTotals in "bowler_totals", 3, BY_SEASON =>
        season, bowler, week, pins, games, won as "won_thousandths", lost as "lost_thousandths", high_game, high_series,
        high_handicap_game, high_handicap_series;
    TeamTotals in "team_totals", 3, BY_SEASON =>
        season, team, week, won as "won_thousandths", lost as "lost_thousandths", unearned as "unearned_thousandths",
        scratch_pins, total_pins, high_game, high_series, high_handicap_game, high_handicap_series, came_with_games;
    MoneySoFar in "money_so_far", 1, BY_SEASON =>
        season, week, prize_fund as "prize_fund_cents", lineage as "lineage_cents", expenses as "expenses_cents";
    Payment in "payment", 1, BY_SEASON =>
        id, season, week, kind, bowler, team, amount as "cents", note, method, check_number, cleared as "cleared_week";
    Deposit in "deposit", 1, BY_SEASON =>
        id, season, week, cash as "cash_cents", checks as "checks_cents", counted as "counted_cents", note,
        cleared as "cleared_week";
    BankStatement in "bank_statement", 2, BY_SEASON => season, week, date, balance as "balance_cents";
    Pot in "pot", 1, BY_SEASON => id, season, name, terms, last_week;
    PotNight in "pot_night", 2, BY_POT =>
        pot, week, terms, other_takings as "other_takings_cents", mystery_score, winner, seed;
    PotEntry in "pot_entry", 3, BY_POT => pot, week, bowler, entries, paid_out as "paid_out_cents";
    BracketSeat in "bracket_seat", 4, BY_POT => pot, week, bracket, seat, bowler;
    StatedChampion in "champion", 1, "league = (SELECT league FROM season WHERE id = ?1)" =>
        id, league, season, season_name, team as "team_name", bowlers;
    Logo in "logo", 1, BY_SEASON => season, image;
    IssuedSheet in "issued_sheet", 2, BY_SEASON => season, week, at, figures;
}

impl Stored for Member {
    const TABLE: StoredTable = StoredTable {
        name: "member",
        columns: &[
            "season",
            "bowler",
            "class",
            "entering_average",
            "carried_pins",
            "carried_games",
            "membership_paid",
            "paid_elsewhere",
        ],
        keys: 2,
        of_season: BY_SEASON,
        read: |row| Self::read(row).map(Fact::from),
    };

    fn values(&self) -> Vec<Value> {
        vec![
            self.season.to_value(),
            self.bowler.to_value(),
            self.class.to_value(),
            self.entering_average.to_value(),
            self.carried_pins.to_value(),
            self.carried_games.to_value(),
            (self.membership != Membership::Unpaid).to_value(),
            (self.membership == Membership::PaidElsewhere).then_some(true).to_value(),
        ]
    }

    fn read(row: &Row<'_>) -> FromSqlResult<Self> {
        Ok(Self {
            season: get(row, 0)?,
            bowler: get(row, 1)?,
            class: get(row, 2)?,
            entering_average: get(row, 3)?,
            carried_pins: get(row, 4)?,
            carried_games: get(row, 5)?,
            membership: match (get(row, 6)?, get(row, 7)?) {
                (false, _) => Membership::Unpaid,
                (true, Some(true)) => Membership::PaidElsewhere,
                (true, _) => Membership::Paid,
            },
        })
    }
}

impl Stored for RosterMove {
    const TABLE: StoredTable = StoredTable {
        name: "roster",
        columns: &["season", "bowler", "from_week", "place", "team", "position"],
        keys: 3,
        of_season: BY_SEASON,
        read: |row| Self::read(row).map(Fact::from),
    };

    fn values(&self) -> Vec<Value> {
        let place = match self.place {
            Place::Team(_) => "team",
            Place::Substitutes => "substitutes",
            Place::Retired => "retired",
        };
        vec![
            self.season.to_value(),
            self.bowler.to_value(),
            self.from.to_value(),
            place.to_owned().into(),
            self.place.team().to_value(),
            self.order.to_value(),
        ]
    }

    fn read(row: &Row<'_>) -> FromSqlResult<Self> {
        let place = match get::<String>(row, 3)?.as_str() {
            "team" => Place::Team(get(row, 4)?),
            "substitutes" => Place::Substitutes,
            _ => Place::Retired,
        };
        Ok(Self { season: get(row, 0)?, bowler: get(row, 1)?, from: get(row, 2)?, place, order: get(row, 5)? })
    }
}

/// A timing takes two columns: its name, and the week after which a make-up was bowled.
fn timing_values(timing: Timing) -> [Value; 2] {
    [<&str>::from(timing).to_owned().into(), timing.made_up_after().to_value()]
}

fn read_timing(row: &Row<'_>, first: usize) -> FromSqlResult<Timing> {
    Ok(match row.get_ref(first).map_err(unreadable)?.as_str()? {
        "postponed" => Timing::Postponed,
        "bowled-ahead" => Timing::BowledAhead,
        "made-up" => Timing::MadeUp { after: get(row, first + 1)? },
        _ => Timing::OnTheNight,
    })
}

impl Stored for Side {
    const TABLE: StoredTable = StoredTable {
        name: "side",
        columns: &["session", "team", "lane", "forfeit", "timing", "after_week", "forfeit_afterward", "won_tie_break"],
        keys: 2,
        of_season: BY_SESSION,
        read: |row| Self::read(row).map(Fact::from),
    };

    fn values(&self) -> Vec<Value> {
        let own = [self.session.to_value(), self.team.to_value(), self.lane.to_value(), self.forfeit.to_value()];
        // Null stands for no, as it does in the journal's rows from before these columns.
        let marks = [self.is_forfeit_afterward, self.won_tie_break].map(|is_so| is_so.then_some(true).to_value());
        own.into_iter().chain(timing_values(self.timing)).chain(marks).collect()
    }

    fn read(row: &Row<'_>) -> FromSqlResult<Self> {
        let mark = |column: usize| get::<Option<bool>>(row, column).map(Option::unwrap_or_default);
        let (session, team) = (get(row, 0)?, get(row, 1)?);
        Ok(Self {
            session,
            team,
            lane: get(row, 2)?,
            forfeit: get(row, 3)?,
            timing: read_timing(row, 4)?,
            is_forfeit_afterward: mark(6)?,
            won_tie_break: mark(7)?,
        })
    }
}

impl Stored for Game {
    const TABLE: StoredTable = StoredTable {
        name: "game",
        columns: &[
            "session",
            "team",
            "spot",
            "number",
            "bowler",
            "role",
            "kind",
            "total",
            "rolls",
            "scoring",
            "class",
            "in_average",
            "frames",
            "timing",
            "after_week",
            "confirmed",
        ],
        keys: 4,
        of_season: BY_SESSION,
        read: |row| Self::read(row).map(Fact::from),
    };

    fn values(&self) -> Vec<Value> {
        let (kind, total, rolls, class) = match &self.outcome {
            Outcome::Blank => ("blank", None, None, None),
            Outcome::Total(pins, _) => ("total", Some(*pins), None, None),
            Outcome::Part { pins, .. } => ("part", Some(*pins), None, None),
            Outcome::Balls(log) => ("balls", None, Some(log.card().to_string()), None),
            Outcome::Unfinished(boxes) => ("unfinished", None, Some(boxes.to_string()), None),
            Outcome::Absent => ("absent", None, None, None),
            Outcome::Excused => ("excused", None, None, None),
            Outcome::Vacant(class) => ("vacant", None, None, class.clone()),
        };
        let GameAt { session, team, spot, number } = self.at;
        let place = [
            session.to_value(),
            team.to_value(),
            spot.to_value(),
            number.to_value(),
            self.bowler.to_value(),
            self.role.to_value(),
        ];
        let outcome = [
            kind.to_owned().into(),
            total.to_value(),
            rolls.into(),
            self.outcome.scoring().to_value(),
            class.to_value(),
        ];
        let frames = if let Outcome::Part { frames, .. } = self.outcome { Some(frames) } else { None };
        let rest = [self.in_average.to_value(), frames.to_value()];
        let marks = timing_values(self.timing).into_iter().chain([self.confirmed.to_value()]);
        place.into_iter().chain(outcome).chain(rest).chain(marks).collect()
    }

    fn read(row: &Row<'_>) -> FromSqlResult<Self> {
        let text = |index: usize| row.get_ref(index).map_err(unreadable)?.as_str();
        let ball_scoring = || text(9)?.parse().map_err(unreadable);
        let outcome = match text(6)? {
            "blank" => Outcome::Blank,
            "total" => Outcome::total(get::<u16>(row, 7)?.into(), get(row, 9)?).map_err(unreadable)?,
            "part" => Outcome::Part { pins: get(row, 7)?, frames: get(row, 12)? },
            "balls" => {
                let card = Scorecard::parse(text(8)?, ball_scoring()?).map_err(unreadable)?;
                card.final_score().map_err(|_| unreadable("The roll log stops before the end of the game."))?;
                Outcome::Balls(card.into())
            }
            "unfinished" => Outcome::Unfinished(Arc::new(Boxes::parse(text(8)?, ball_scoring()?).map_err(unreadable)?)),
            "absent" => Outcome::Absent,
            "excused" => Outcome::Excused,
            "vacant" => Outcome::Vacant(get(row, 10)?),
            other => return Err(unreadable(format!("{} is not a kind of game.", words::quoted(other)))),
        };
        let at = GameAt { session: get(row, 0)?, team: get(row, 1)?, spot: get(row, 2)?, number: get(row, 3)? };
        let (bowler, role) = (get(row, 4)?, get(row, 5)?);
        let (in_average, timing, confirmed) = (get(row, 11)?, read_timing(row, 13)?, get(row, 15)?);
        Ok(Self { at, bowler, role, outcome, in_average, timing, confirmed })
    }
}

macro_rules! tables {
    ($($kind:ident in $shelf:ident by $key:ty = |$it:ident| $key_of:expr;)*) => {
        pub const TABLES: &[&StoredTable] = &[&League::TABLE, &Setup::TABLE, $(&$kind::TABLE),*];

        pub fn row_of(fact: &Fact) -> (&'static StoredTable, Vec<Value>) {
            match fact {
                Fact::League(league) => (&League::TABLE, league.values()),
                Fact::Setup(setup) => (&Setup::TABLE, setup.values()),
                $(Fact::$kind(fact) => (&$kind::TABLE, fact.values()),)*
            }
        }
    };
}
each_kind_of_fact!(tables);

/// The season that a row belongs to, or the night or side pot through which it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeasonOwner {
    Season(i64),
    Session(i64),
    Pot(i64),
}

impl SeasonOwner {
    /// A query for the season's id, and its one parameter.
    pub fn season_in_sql(self) -> (&'static str, i64) {
        match self {
            Self::Season(id) => ("SELECT ?", id),
            Self::Session(id) => ("SELECT season FROM session WHERE id = ?", id),
            Self::Pot(id) => ("SELECT season FROM pot WHERE id = ?", id),
        }
    }
}

impl StoredTable {
    /// Null if the table has no such column.
    pub fn value<'a>(&self, row: &'a [Value], column: &str) -> &'a Value {
        self.columns.iter().zip(row).find(|(name, _)| **name == column).map_or(&Value::Null, |(_, value)| value)
    }

    /// Nothing for a row that all seasons share, such as a bowler's.
    pub fn owner(&self, row: &[Value]) -> Option<SeasonOwner> {
        let id = |column: &str| if let Value::Integer(id) = self.value(row, column) { Some(*id) } else { None };
        let season = id(if self.name == Setup::TABLE.name { "id" } else { "season" }).map(SeasonOwner::Season);
        season.or_else(|| id("session").map(SeasonOwner::Session)).or_else(|| id("pot").map(SeasonOwner::Pot))
    }

    pub fn select(&self, condition: &str) -> String {
        format!("SELECT {} FROM {} WHERE {condition}", self.columns.join(", "), self.name)
    }

    /// The condition that finds one row by its key columns.
    pub fn by_key(&self) -> String {
        self.columns.iter().take(self.keys).map(|column| format!("{column} = ?")).collect::<Vec<_>>().join(" AND ")
    }
}
