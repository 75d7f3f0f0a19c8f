//! Getting changes into the file in the order they were made, whatever happens to the file meanwhile.

use crate::book::{
    Backup, Book, BookError, Direction, EntryMark, FileStamp, Joined, Joining, MarkedChange, SteppedChange,
};
use crate::jobs::Failure;
use crate::league::{SeasonId, Undoable, refuse};
use std::collections::{BTreeSet, VecDeque};
use std::path::Path;
use std::sync::Arc;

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
        waiting_again: Vec<Arc<MarkedChange>>,
        lacks_earlier_work: bool,
    },
    BackupFailed(String),
}

/// What Undo or Redo found to do.
pub enum Stepped {
    Nothing,
    InTheBook(SteppedChange),
    /// The newest change had not been saved, and now never will be.
    Withdrawn(Arc<MarkedChange>),
}

pub struct BookWriter {
    book: Book,
    waiting: VecDeque<Arc<MarkedChange>>,
    /// How many of the oldest waiting changes were once saved, in a file that has been replaced.
    waiting_again: usize,
    /// Set while the waiting changes may clash with another program's, and so go in one at a time.
    joining: Option<Joining>,
    trouble: Option<BookError>,
    /// The file as this program last left it.
    stamp: Option<FileStamp>,
    version: Option<i64>,
    /// The latest journal entry that this program did not write.
    earlier_work: Option<EntryMark>,
    tell: Box<dyn Fn(Saving) + Send>,
}

impl BookWriter {
    pub(super) fn new(book: Book, tell: impl Fn(Saving) + Send + 'static) -> Self {
        Self {
            stamp: FileStamp::of(book.path()),
            version: book.version().ok(),
            earlier_work: book.last_entry().ok().flatten(),
            book,
            waiting: VecDeque::new(),
            waiting_again: 0,
            joining: None,
            trouble: None,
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

    /// Does a job, and says which seasons it changed.
    pub fn noting_seasons<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> (T, BTreeSet<SeasonId>) {
        let before = self.book.own_work().len();
        let done = job(self);
        let written = self.book.own_work().iter().skip(before);
        (done, written.flat_map(|marked| self.book.seasons_changed_by(&marked.change)).flatten().collect())
    }

    /// Makes a change that needs the book to have everything before it.
    pub fn write<T>(&mut self, job: impl FnOnce(&mut Book) -> Result<T, Failure>) -> Result<T, Failure> {
        self.check_nothing_waits()?;
        let before = self.book.rows_written();
        let done = job(&mut self.book)?;
        // After a job that only read, a file that has changed was changed by someone else.
        if self.book.rows_written() != before {
            self.note_file();
        }
        Ok(done)
    }

    fn check_nothing_waits(&self) -> Result<(), Failure> {
        match &self.trouble {
            Some(trouble) if self.has_waiting() => refuse!("Earlier changes are not saved yet. {trouble}"),
            _ => Ok(()),
        }
    }

    pub fn step(&mut self, direction: Direction) -> Result<Stepped, Failure> {
        let newest = self.waiting.iter().rposition(|marked| marked.change.undoable == Undoable::Yes);
        match (newest, direction) {
            (Some(newest), Direction::Undo) if newest >= self.waiting_again => {
                Ok(self.waiting.remove(newest).map_or(Stepped::Nothing, Stepped::Withdrawn))
            }
            // Whatever is waiting came after the last Undo, and so has ended Redo.
            (Some(_), Direction::Redo) => Ok(Stepped::Nothing),
            _ => Ok(self.write(|book| Ok(book.step(direction)?))?.map_or(Stepped::Nothing, Stepped::InTheBook)),
        }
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
    pub fn save_copy(&mut self, path: &Path) -> Result<(), BookError> {
        if let Some(trouble) = self.trouble.as_ref().filter(|it| it.is_lasting() || **it == BookError::Vanished) {
            return Err(trouble.clone());
        }
        self.book.save_copy(path, self.waiting.make_contiguous())
    }

    pub(super) fn queue(&mut self, change: Arc<MarkedChange>) {
        self.waiting.push_back(change);
    }

    /// Takes in whatever has happened to the file, and saves what is waiting.
    pub(super) fn catch_up(&mut self) {
        let stamp = FileStamp::of(self.book.path());
        if stamp == self.stamp && self.trouble.as_ref().is_some_and(BookError::is_lasting) {
            return;
        }
        // A sync program that writes in place leaves half a book for a moment.
        let is_half_written = |error: &BookError| error.is_damage() && stamp.is_some_and(FileStamp::is_fresh);
        let done = self.follow_file(stamp).and_then(|()| self.save_waiting());
        let trouble = match done.map_err(|error| if is_half_written(&error) { BookError::Busy } else { error }) {
            // A locked file is no trouble until there is something to save.
            Err(BookError::Busy) if self.waiting.is_empty() => None,
            done => done.err(),
        };
        if trouble.as_ref().is_some_and(BookError::is_lasting) {
            self.stamp = stamp;
        }
        if trouble != self.trouble {
            self.trouble = trouble;
            (self.tell)(Saving::Trouble(self.trouble.clone()));
        }
    }

    fn follow_file(&mut self, stamp: Option<FileStamp>) -> Result<(), BookError> {
        let is_other_file = stamp.is_none() || stamp != self.stamp;
        let needs_new_handle = self.trouble.as_ref().is_some_and(|trouble| *trouble != BookError::Busy);
        let mut old_handle = None;
        if is_other_file || needs_new_handle {
            old_handle = Some(self.book.reconnect()?);
        } else if Some(self.book.version()?) == self.version {
            return Ok(());
        }
        let (version, last_entry) = (self.book.version()?, self.book.last_entry()?);
        self.requeue_what_is_missing(old_handle)?;
        (self.stamp, self.version) = (stamp, Some(version));
        let is_own = self.book.own_work().iter().any(|own| Some(own.mark()) == last_entry.as_ref());
        if !is_own && last_entry != self.earlier_work {
            self.earlier_work = last_entry;
            self.joining.get_or_insert_default();
        }
        (self.tell)(Saving::ChangedElsewhere);
        Ok(())
    }

    fn requeue_what_is_missing(&mut self, old_handle: Option<Book>) -> Result<(), BookError> {
        let mut lacks_earlier_work = false;
        if let Some(mark) = &self.earlier_work {
            lacks_earlier_work = !self.book.has_entry(mark)?;
            // A file that was renamed over can still be read, unlike one that was written over.
            if let Some(old) = old_handle.filter(|old| lacks_earlier_work && old.has_entry(mark) == Ok(true)) {
                old.back_up_replaced().ok();
            }
        }
        let waiting_again = self.book.take_missing_work()?;
        if lacks_earlier_work {
            self.earlier_work = None;
        }
        if lacks_earlier_work || !waiting_again.is_empty() {
            self.waiting_again += waiting_again.len();
            self.waiting = waiting_again.iter().cloned().chain(self.waiting.drain(..)).collect();
            (self.tell)(Saving::Replaced { waiting_again, lacks_earlier_work });
        }
        Ok(())
    }

    fn save_waiting(&mut self) -> Result<(), BookError> {
        if self.has_waiting() && self.joining.is_none() {
            match self.book.apply_all(self.waiting.make_contiguous()) {
                Ok(()) => self.end_oldest(self.waiting.len(), Saving::Saved(self.waiting.len())),
                Err(error) if error.is_misfit() => self.joining = Some(Joining::default()),
                Err(error) => return Err(error),
            }
        }
        while let Some((oldest, joining)) = self.waiting.front().zip(self.joining.as_mut()) {
            match self.book.join(oldest, joining)? {
                Joined::Saved => self.end_oldest(1, Saving::Saved(1)),
                Joined::DoesNotFit => self.end_oldest(1, Saving::DoesNotFit),
            }
        }
        self.joining = None;
        if let Some(trouble) = self.book.take_backup_trouble() {
            (self.tell)(Saving::BackupFailed(trouble));
        }
        Ok(())
    }

    fn end_oldest(&mut self, count: usize, how: Saving) {
        self.note_file();
        self.waiting.drain(..count);
        self.waiting_again = self.waiting_again.saturating_sub(count);
        (self.tell)(how);
    }

    /// After this program's own write. If the file was replaced just then, that must still be noticed.
    fn note_file(&mut self) {
        let now = FileStamp::of(self.book.path());
        self.stamp = now.filter(|now| self.stamp.is_some_and(|before| before.is_same_file(*now)));
    }
}
