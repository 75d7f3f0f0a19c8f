//! A change: the facts it touches, before and after, and a sentence that says what was done.

use super::fact::Key;
use super::*;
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

    pub fn without_undo(self) -> Self {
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
    /// Takes back a change that never reached the book.
    pub fn revert(&mut self, change: &Change) {
        for edit in change.edits.iter().rev() {
            self.replace(edit.after.as_ref(), edit.before.as_ref());
        }
    }

    /// Makes a reverted change again.
    pub fn repeat(&mut self, change: &Change) {
        for edit in &change.edits {
            self.replace(edit.before.as_ref(), edit.after.as_ref());
        }
    }

    fn replace(&mut self, old: Option<&Fact>, new: Option<&Fact>) {
        match (old, new) {
            (_, Some(new)) => self.put(new.clone()),
            (Some(old), None) => self.remove(old.clone()),
            (None, None) => {}
        }
    }

    pub(super) fn put(&mut self, fact: impl Into<Fact>) {
        let fact = fact.into();
        let before = self.season.shelve(fact.clone());
        self.note(fact.key(), before, Some(fact));
    }

    pub(super) fn remove(&mut self, fact: impl Into<Fact>) {
        let key = fact.into().key();
        let before = self.season.unshelve(key);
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

    /// The whole season, as the first change of a new book.
    pub fn as_first_change(&self, sentence: String) -> Change {
        let edits = self.facts().map(|fact| Edit { before: None, after: Some(fact) }).collect();
        Change { season: self.id(), sentence, edits, new_ids: 1..self.next_id.0, undoable: Undoable::No }
    }

    fn take_back(&mut self, edits: &[Edit]) {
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
