//! How each of the league's types is kept in one column.

use crate::league::{
    AdjustmentId, BowlerId, BowlingKind, Cents, ChampionId, Class, DepositId, Details, Forfeit, Lane, LeagueId, Method,
    Name, Origin, PaymentId, PaymentKind, Points, PotId, PotTerms, Role, Rules, SeasonId, SessionId, SessionKind,
    SheetStyle, Spot, TeamId, TeamNumber, Week,
};
use chrono::{DateTime, NaiveDate, Utc};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, Value, ValueRef};
use std::sync::Arc;

pub trait StoredValue: Sized {
    fn to_value(&self) -> Value;
    fn from_value(value: ValueRef<'_>) -> FromSqlResult<Self>;
}

pub fn unreadable(error: impl ToString) -> FromSqlError {
    FromSqlError::Other(error.to_string().into())
}

macro_rules! columns {
    ($($($kind:ty),+: |$it:ident| $to:expr, |$value:ident| $from:expr;)*) => {$($(
        impl StoredValue for $kind {
            fn to_value(&self) -> Value {
                let $it = self;
                $to.into()
            }

            fn from_value($value: ValueRef<'_>) -> FromSqlResult<Self> {
                $from
            }
        }
    )+)*};
}

columns! {
    bool, u8, u16, u32, i32, i64: |it| *it, |value| FromSql::column_result(value);
    String: |it| it.clone(), |value| FromSql::column_result(value);
    LeagueId, SeasonId, BowlerId, TeamId, SessionId, AdjustmentId, PaymentId, DepositId, PotId, ChampionId,
    Week, Lane, TeamNumber, Spot, Forfeit, Cents:
        |it| it.0, |value| FromSql::column_result(value).map(Self);
    Origin, Role, SessionKind, PaymentKind, Method:
        |it| <&str>::from(it).to_owned(), |value| value.as_str()?.parse().map_err(unreadable);
    Name, NaiveDate, BowlingKind: |it| it.to_string(), |value| value.as_str()?.parse().map_err(unreadable);
    Class: |it| it.as_str().to_owned(), |value| value.as_str()?.parse().map_err(unreadable);
    Rules: |it| it.to_toml(), |value| value.as_str()?.parse().map_err(unreadable);
    DateTime<Utc>: |it| it.to_rfc3339(), |value| value.as_str()?.parse().map_err(unreadable);
    Points: |it| it.thousandths(), |value| i32::column_result(value).map(i64::from).map(Self::from_thousandths);
    SheetStyle, Details, Vec<Name>: |it| serde_json::to_string(it).unwrap_or_default(), |value| serde_json::from_str(value.as_str()?).map_err(unreadable);
    PotTerms: |it| serde_json::to_string(it).unwrap_or_default(),
        |value| serde_json::from_str::<Self>(value.as_str()?).map_err(unreadable)?.checked().map_err(unreadable);
    Arc<[u8]>: |it| it.to_vec(), |value| value.as_blob().map(Arc::from);
}

impl<T: StoredValue> StoredValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_value)
    }

    fn from_value(value: ValueRef<'_>) -> FromSqlResult<Self> {
        if value == ValueRef::Null { Ok(None) } else { T::from_value(value).map(Some) }
    }
}

pub fn get<T: StoredValue>(row: &rusqlite::Row<'_>, index: usize) -> FromSqlResult<T> {
    T::from_value(row.get_ref(index).map_err(unreadable)?)
}
