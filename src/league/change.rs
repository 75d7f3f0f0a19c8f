//! A change: the facts it touches, before and after, and a sentence that says what was done.

use super::*;
use std::collections::HashMap;
use std::ops::{Deref, Range};

/// Why something a person asked for cannot be done, in words they can act on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

macro_rules! refuse {
    ($($words:tt)*) => { return Err($crate::league::Refusal(format!($($words)*)).into()) };
}
pub(crate) use refuse;

/// Hands `$then` the list of facts: each one's type, its shelf in a [`Season`], and its key.
macro_rules! each_kind_of_fact {
    ($then:ident) => {
        $then! {
            Bowler in bowlers by BowlerId = |it| it.id;
            Team in teams by TeamId = |it| it.id;
            Member in members by BowlerId = |it| it.bowler;
            RosterMove in roster_moves by (BowlerId, Week) = |it| (it.bowler, it.from);
            Session in sessions by SessionId = |it| it.id;
            Side in sides by (SessionId, TeamId) = |it| (it.session, it.team);
            Game in games by GameAt = |it| it.at;
            PaperTotal in paper_totals by (SessionId, TeamId, u8) = |it| (it.session, it.team, it.game);
            FixedAverage in fixed_averages by (BowlerId, Week) = |it| (it.bowler, it.week);
            Adjustment in adjustments by AdjustmentId = |it| it.id;
            Payment in payments by PaymentId = |it| it.id;
            Logo in logos by SeasonId = |it| it.season;
            IssuedSheet in issued by Week = |it| it.week;
        }
    };
}
pub(crate) use each_kind_of_fact;

macro_rules! facts {
    ($($kind:ident in $shelf:ident by $key:ty = |$it:ident| $key_of:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Fact {
            League(League),
            Setup(Box<Setup>),
            $($kind($kind),)*
        }

        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum Key {
            League,
            Setup,
            $($kind($key),)*
        }

        $(impl From<$kind> for Fact {
            fn from(fact: $kind) -> Self {
                Self::$kind(fact)
            }
        })*

        impl Fact {
            fn key(&self) -> Key {
                match self {
                    Self::League(_) => Key::League,
                    Self::Setup(_) => Key::Setup,
                    $(Self::$kind($it) => Key::$kind($key_of),)*
                }
            }
        }

        impl Season {
            /// Shelves a fact, and returns the one it replaces.
            fn shelve(&mut self, fact: Fact) -> Option<Fact> {
                match fact {
                    Fact::League(league) => Some(Fact::League(std::mem::replace(&mut self.league, league))),
                    Fact::Setup(setup) => Some(std::mem::replace(&mut self.setup, *setup).into()),
                    $(Fact::$kind($it) => self.$shelf.insert($key_of, $it).map(Fact::$kind),)*
                }
            }

            fn unshelve(&mut self, key: Key) -> Option<Fact> {
                match key {
                    Key::League | Key::Setup => None,
                    $(Key::$kind(key) => self.$shelf.remove(&key).map(Fact::$kind),)*
                }
            }
        }
    };
}
each_kind_of_fact!(facts);

impl From<League> for Fact {
    fn from(league: League) -> Self {
        Self::League(league)
    }
}

impl From<Setup> for Fact {
    fn from(setup: Setup) -> Self {
        Self::Setup(Box::new(setup))
    }
}

/// One fact added, replaced or removed.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub before: Option<Fact>,
    pub after: Option<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoable {
    Yes,
    /// Paper cannot be unprinted, and a generated demo has nothing before it.
    No,
}

/// Everything that one step of Undo takes back.
#[derive(Clone, Debug)]
pub struct Change {
    pub season: SeasonId,
    pub sentence: String,
    pub edits: Vec<Edit>,
    pub new_ids: Range<i64>,
    pub undoable: Undoable,
}

impl Change {
    /// This change and the one made straight after it, as one step under the later sentence.
    pub fn then(mut self, later: Self) -> Self {
        self.edits.extend(later.edits);
        let new_ids = self.new_ids.start.min(later.new_ids.start)..self.new_ids.end.max(later.new_ids.end);
        Self { edits: self.edits, new_ids, ..later }
    }

    pub fn for_good(self) -> Self {
        Self { undoable: Undoable::No, ..self }
    }
}

/// A season in the middle of a change. Edits show at once, and each fact's first state is kept.
pub struct Draft<'a> {
    season: &'a mut Season,
    edits: Vec<Edit>,
    edited: HashMap<Key, usize>,
}

impl Draft<'_> {
    pub fn put(&mut self, fact: impl Into<Fact>) {
        let fact = fact.into();
        let before = self.season.shelve(fact.clone());
        self.note(fact.key(), before, Some(fact));
    }

    pub fn remove(&mut self, fact: impl Into<Fact>) {
        let key = fact.into().key();
        let before = self.season.unshelve(key);
        self.note(key, before, None);
    }

    /// Removes every fact that `pick` finds.
    pub fn remove_all<F: Into<Fact>>(&mut self, pick: impl FnOnce(&Season) -> Vec<F>) {
        for fact in pick(self.season) {
            self.remove(fact);
        }
    }

    pub fn new_id<Id: From<i64>>(&mut self) -> Id {
        self.season.next_id.take()
    }

    fn note(&mut self, key: Key, before: Option<Fact>, after: Option<Fact>) {
        let index = *self.edited.entry(key).or_insert(self.edits.len());
        match self.edits.get_mut(index) {
            Some(earlier) => earlier.after = after,
            None => self.edits.push(Edit { before, after }),
        }
    }
}

impl Deref for Draft<'_> {
    type Target = Season;

    fn deref(&self) -> &Season {
        self.season
    }
}

impl Season {
    /// Makes an edit here and returns the change for the book. `edit` returns the journal's
    /// sentence; if it is refused, the season is as it was.
    pub fn change(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) -> Result<Change, Refusal> {
        let first_id = self.next_id;
        let mut draft = Draft { season: self, edits: Vec::new(), edited: HashMap::new() };
        let sentence = edit(&mut draft);
        let mut edits = draft.edits;
        edits.retain(|edit| edit.before != edit.after);
        match sentence {
            Ok(sentence) => Ok(Change {
                season: self.id(),
                sentence,
                edits,
                new_ids: first_id.0..self.next_id.0,
                undoable: Undoable::Yes,
            }),
            Err(refusal) => {
                self.take_back(&edits);
                self.next_id = first_id;
                Err(refusal)
            }
        }
    }

    pub fn take_back(&mut self, edits: &[Edit]) {
        for edit in edits.iter().rev() {
            match (&edit.before, &edit.after) {
                (Some(before), _) => {
                    self.shelve(before.clone());
                }
                (None, Some(added)) => {
                    self.unshelve(added.key());
                }
                (None, None) => {}
            }
        }
    }
}
