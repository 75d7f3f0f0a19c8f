//! Getting changes into the file in the order they were made, whatever happens to the file meanwhile.

use crate::book::{Backup, Book, BookError, Direction, EntryMark, FileStamp, Step};
use crate::jobs::Failure;
use crate::league::{Change, SeasonId, Undoable, refuse};
use std::collections::VecDeque;
use std::path::Path;

/// How the waiting changes are faring.
#[derive(Debug)]
pub enum Saving {
    /// This many of the oldest are on the disk.
    Saved(usize),
    /// The oldest does not fit what another program has made of the book, and waits no longer.
    DoesNotFit,
    /// The file cannot be used, and why; or with `None`, it can again.
    Trouble(Option<BookError>),
    ChangedElsewhere,
    /// Another copy took the file's place. It lacks these saved changes, which now wait again,
    /// and perhaps earlier work that cannot be made again.
    Replaced {
        waiting_again: Vec<Change>,
        lacks_earlier_work: bool,
    },
    BackupFailed(String),
}

/// What Undo or Redo found to do.
pub enum Stepped {
    Nothing,
    InTheBook(Step),
    /// The newest change had not been saved, and now never will be.
    Withdrawn(Change),
}

pub struct Writer {
    book: Book,
    waiting: VecDeque<Change>,
    trouble: Option<BookError>,
    /// The file as this program last left it.
    stamp: Option<FileStamp>,
    version: Option<i64>,
    /// What has been saved since the book was opened, each with a journal entry that proves a file has it.
    saved: Vec<(EntryMark, Change)>,
    undone: Vec<(EntryMark, Change)>,
    /// The latest journal entry that is not among `saved`.
    earlier_work: Option<EntryMark>,
    tell: Box<dyn Fn(Saving) + Send>,
}

impl Writer {
    pub(super) fn new(book: Book, tell: impl Fn(Saving) + Send + 'static) -> Self {
        Self {
            stamp: FileStamp::of(book.path()),
            version: book.version().ok(),
            earlier_work: book.last_entry().ok().flatten(),
            book,
            waiting: VecDeque::new(),
            trouble: None,
            saved: Vec::new(),
            undone: Vec::new(),
            tell: Box::new(tell),
        }
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn is_in_trouble(&self) -> bool {
        self.trouble.is_some()
    }

    /// Makes a change that needs the book to have everything before it.
    pub fn write<T>(&mut self, job: impl FnOnce(&mut Book) -> Result<T, Failure>) -> Result<T, Failure> {
        if let Some(trouble) = self.trouble.as_ref().filter(|_| !self.waiting.is_empty()) {
            refuse!("Earlier changes are not saved yet. {trouble}");
        }
        let done = job(&mut self.book)?;
        self.note_file();
        self.note_other_work();
        Ok(done)
    }

    pub fn step(&mut self, direction: Direction) -> Result<Stepped, Failure> {
        let newest = self.waiting.iter().rposition(|change| change.undoable == Undoable::Yes);
        if let Some(change) = newest.filter(|_| direction == Direction::Undo).and_then(|at| self.waiting.remove(at)) {
            return Ok(Stepped::Withdrawn(change));
        }
        // Whatever is waiting came after the last Undo, and so has ended Redo.
        let step = if newest.is_none() { self.book.step(direction)? } else { None };
        let Some(step) = step else { return Ok(Stepped::Nothing) };
        self.note_file();
        let (from, to) = match direction {
            Direction::Undo => (&mut self.saved, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.saved),
        };
        to.extend(from.iter().rposition(|(_, change)| change.sentence == step.sentence).map(|at| from.remove(at)));
        Ok(Stepped::InTheBook(step))
    }

    /// A file that is damaged or gone is replaced whole, and the work done since it was opened is then made again.
    pub fn restore(&mut self, backup: &Backup, season: SeasonId) -> Result<(), Failure> {
        let path = self.book.path().to_owned();
        let is_unusable = |error: &BookError| error.is_damage() || *error == BookError::Vanished;
        if !self.trouble.as_ref().is_some_and(is_unusable) {
            match self.write(|book| Ok(book.restore(backup, season)?)) {
                Err(Failure::Book(error)) if error.is_damage() => {}
                restored => return restored,
            }
        }
        // Windows will not replace a file that is open.
        self.book.disconnect()?;
        let replaced = backup.replace_unreadable(&path);
        self.stamp = None;
        self.catch_up();
        Ok(replaced.map(drop)?)
    }

    /// A copy of the book with the waiting changes in it.
    pub fn save_copy(&self, path: &Path) -> Result<(), BookError> {
        if let Some(trouble) = self.trouble.as_ref().filter(|it| it.is_lasting() || **it == BookError::Vanished) {
            return Err(trouble.clone());
        }
        self.book.save_copy(path, &self.waiting)
    }

    pub(super) fn queue(&mut self, change: Change) {
        self.waiting.push_back(change);
    }

    /// Takes in whatever has happened to the file, and saves what is waiting.
    pub(super) fn catch_up(&mut self) {
        let stamp = FileStamp::of(self.book.path());
        if stamp == self.stamp && self.trouble.as_ref().is_some_and(BookError::is_lasting) {
            return;
        }
        let trouble = self.follow_file(stamp).and_then(|()| self.save_waiting()).err();
        if trouble.as_ref().is_some_and(BookError::is_lasting) {
            self.stamp = stamp;
        }
        // A locked file is no trouble until there is something to save.
        let trouble = trouble.filter(|trouble| *trouble != BookError::Busy || !self.waiting.is_empty());
        if trouble != self.trouble {
            self.trouble = trouble;
            (self.tell)(Saving::Trouble(self.trouble.clone()));
        }
    }

    fn follow_file(&mut self, stamp: Option<FileStamp>) -> Result<(), BookError> {
        let is_other_file = stamp.is_none() || stamp != self.stamp;
        let needs_new_handle = self.trouble.as_ref().is_some_and(|trouble| *trouble != BookError::Busy);
        if is_other_file || needs_new_handle {
            self.book.reconnect()?;
        } else if Some(self.book.version()?) == self.version {
            return Ok(());
        }
        let version = self.book.version()?;
        self.requeue_what_is_missing()?;
        (self.stamp, self.version) = (stamp, Some(version));
        self.note_other_work();
        (self.tell)(Saving::ChangedElsewhere);
        Ok(())
    }

    fn requeue_what_is_missing(&mut self) -> Result<(), BookError> {
        let lacks = |mark: &EntryMark| self.book.has_entry(mark).map(|has| !has);
        let lacks_earlier_work = self.earlier_work.as_ref().map_or(Ok(false), lacks)?;
        let mut kept = self.saved.len();
        while kept > 0 && lacks(&self.saved[kept - 1].0)? {
            kept -= 1;
        }
        let waiting_again: Vec<Change> = self.saved.drain(kept..).map(|(_, change)| change).collect();
        if lacks_earlier_work || !waiting_again.is_empty() {
            self.earlier_work = None;
            self.waiting = waiting_again.iter().cloned().chain(self.waiting.drain(..)).collect();
            (self.tell)(Saving::Replaced { waiting_again, lacks_earlier_work });
        }
        Ok(())
    }

    fn save_waiting(&mut self) -> Result<(), BookError> {
        let mut at_once = self.waiting.len();
        while !self.waiting.is_empty() {
            match self.book.apply_all(self.waiting.iter().take(at_once)) {
                Ok(mark) => {
                    self.note_file();
                    self.undone.clear();
                    let changes = self.waiting.drain(..at_once);
                    self.saved.extend(changes.filter_map(|change| Some((mark.clone()?, change))));
                    (self.tell)(Saving::Saved(at_once));
                }
                // One at a time from here, to find the one that does not fit and keep the rest.
                Err(BookError::Conflict | BookError::Rejected(_)) if at_once > 1 => at_once = 1,
                Err(BookError::Conflict | BookError::Rejected(_)) => self.give_up_oldest(),
                Err(error) => return Err(error),
            }
        }
        if let Some(trouble) = self.book.take_backup_trouble() {
            (self.tell)(Saving::BackupFailed(trouble));
        }
        Ok(())
    }

    fn give_up_oldest(&mut self) {
        // Later changes may use its new ids, which in this file can be somebody else's.
        let has_new_ids = self.waiting.front().is_some_and(|change| !change.new_ids.is_empty());
        let count = if has_new_ids { self.waiting.len() } else { 1 };
        for _ in self.waiting.drain(..count) {
            (self.tell)(Saving::DoesNotFit);
        }
    }

    /// After this program's own write. If the file was replaced just then, that must still be noticed.
    fn note_file(&mut self) {
        let now = FileStamp::of(self.book.path());
        self.stamp = now.filter(|now| self.stamp.is_some_and(|before| before.is_same_file(*now)));
    }

    fn note_other_work(&mut self) {
        let last = self.book.last_entry().ok().flatten();
        if !self.saved.iter().chain(&self.undone).any(|(mark, _)| Some(mark) == last.as_ref()) {
            self.earlier_work = last;
        }
    }
}
