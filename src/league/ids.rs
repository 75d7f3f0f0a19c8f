//! Numbers that name things. Ids come from one counter for the whole book, which only goes up.

use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);

        impl From<$inner> for $name {
            fn from(number: $inner) -> Self {
                Self(number)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

numbers! {
    LeagueId(i64);
    SeasonId(i64);
    BowlerId(i64);
    TeamId(i64);
    SessionId(i64);
    AdjustmentId(i64);
    PaymentId(i64);
    DepositId(i64);
    PotId(i64);
    ChampionId(i64);
    /// The first id that nothing in the book has ever had.
    NextId(i64);
    /// Counted from 1. Week 0 is the time before the season.
    Week(u16);
    Lane(u16);
    /// What schedules and standings sheets call a team, whatever its name.
    TeamNumber(u16);
}

impl NextId {
    pub fn take<Id: From<i64>>(&mut self) -> Id {
        let id = self.0;
        self.0 = id.saturating_add(1);
        id.into()
    }
}

impl Week {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// This week and each one up to `last`.
    pub fn through(self, last: Self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.0..=last.0).map(Self)
    }
}

impl Lane {
    /// The odd lane of this lane's pair.
    pub fn pair(self) -> Self {
        Self(self.0.saturating_sub(1) | 1)
    }

    pub fn partner(self) -> Self {
        if self.pair() == self { Self(self.0.saturating_add(1)) } else { self.pair() }
    }

    /// `7–8`
    pub fn pair_label(self) -> String {
        format!("{}–{}", self.pair(), self.pair().partner())
    }
}
