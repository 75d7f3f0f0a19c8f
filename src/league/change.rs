//! A change: the facts it touches, before and after, and a sentence that says what was done.

use super::fact::FactKey;
use super::{Fact, Refusal, Season, SeasonId, refuse};
use std::collections::HashMap;
use std::ops::{Deref, Range};

/// One fact added, replaced or removed.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub before: Option<Fact>,
    pub after: Option<Fact>,
}

impl Edit {
    /// Whether it may replace what the book has now, which another program may have changed.
    pub fn fits(&self, stored: Option<&Fact>) -> bool {
        match (&self.before, stored, &self.after) {
            // The other program only wrote the lineup down, and has the same bowler there.
            (None, Some(Fact::Game(theirs)), Some(Fact::Game(ours))) => {
                theirs.outcome.is_blank() && theirs.bowler == ours.bowler
            }
            (before, stored, _) => before.as_ref() == stored,
        }
    }

    /// Whether another program has done the same, or has a score where this only writes the lineup down.
    pub fn is_needless(&self, stored: Option<&Fact>) -> bool {
        match (&self.before, stored, &self.after) {
            (None, Some(Fact::Game(theirs)), Some(Fact::Game(ours))) if ours.outcome.is_blank() => {
                theirs.bowler == ours.bowler
            }
            (_, stored, after) => after.as_ref() == stored,
        }
    }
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

    /// The change that takes this one back.
    pub fn reversed(&self) -> Self {
        let reversed = |edit: &Edit| Edit { before: edit.after.clone(), after: edit.before.clone() };
        let edits = self.edits.iter().rev().map(reversed).collect();
        Self { season: self.season, sentence: self.sentence.clone(), edits, new_ids: 0..0, undoable: self.undoable }
    }

    pub fn without_undo(self) -> Self {
        Self { undoable: Undoable::No, ..self }
    }
}

/// A season in the middle of a change. Edits show at once, and each fact's first state is kept.
pub struct Draft<'a> {
    season: &'a mut Season,
    edits: Vec<Edit>,
    edited: HashMap<FactKey, usize>,
}

impl Draft<'_> {
    /// Makes a change that was worked out earlier. Refused unless the season is as it was then.
    pub fn repeat(&mut self, change: &Change) -> Result<String, Refusal> {
        for edit in &change.edits {
            let Some(key) = edit.after.as_ref().or(edit.before.as_ref()).map(Fact::key) else { continue };
            let found = self.season.set_fact(key, edit.after.clone());
            let fits = found == edit.before && change.season == self.id();
            self.note(key, found, edit.after.clone());
            if !fits {
                refuse!("The season has changed since then: {}.", change.sentence);
            }
        }
        Ok(change.sentence.clone())
    }

    pub(super) fn put(&mut self, fact: impl Into<Fact>) {
        let fact = fact.into();
        let before = self.season.insert_fact(fact.clone());
        self.note(fact.key(), before, Some(fact));
    }

    pub(super) fn remove(&mut self, fact: impl Into<Fact>) {
        let key = fact.into().key();
        let before = self.season.remove_fact(key);
        self.note(key, before, None);
    }

    /// Removes every fact that `pick` finds.
    pub(super) fn remove_all<F: Into<Fact>>(&mut self, pick: impl FnOnce(&Season) -> Vec<F>) {
        for fact in pick(self.season) {
            self.remove(fact);
        }
    }

    pub fn new_id<Id: From<i64>>(&mut self) -> Id {
        self.season.next_id.take()
    }

    fn note(&mut self, key: FactKey, before: Option<Fact>, after: Option<Fact>) {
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
        let Draft { mut edits, edited, .. } = draft;
        match sentence {
            Ok(sentence) => {
                edits.retain(|edit| edit.before != edit.after);
                let new_ids = first_id.0..self.next_id.0;
                Ok(Change { season: self.id(), sentence, edits, new_ids, undoable: Undoable::Yes })
            }
            Err(refusal) => {
                for (key, index) in edited {
                    self.set_fact(key, edits[index].before.take());
                }
                self.next_id = first_id;
                Err(refusal)
            }
        }
    }

    pub fn has_every_fact_of(&self, other: &Self) -> bool {
        let own: HashMap<FactKey, Fact> = self.facts().map(|fact| (fact.key(), fact)).collect();
        other.facts().all(|fact| own.get(&fact.key()) == Some(&fact))
    }

    /// Returns the fact that was there.
    fn set_fact(&mut self, key: FactKey, fact: Option<Fact>) -> Option<Fact> {
        match fact {
            Some(fact) => self.insert_fact(fact),
            None => self.remove_fact(key),
        }
    }
}
