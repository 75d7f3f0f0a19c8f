//! Rescue files: seasons written from memory as a book of their own, for work that their own book lacks.

use super::journal::{self, RowEdit};
use super::placing::{place_new_book, rename_over, scratch_beside};
use super::tables::row_of;
use super::{Book, BookError, EXTENSION, EntryMark, Joined, Joining, MarkedChange};
use crate::league::{Change, Edit, Fact, Season, Undoable, words};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempPath;

/// Ends the name of a rescue file whose changes are still to be offered to their book.
const WAITING: &str = " (waiting)";

/// All that a rescue file holds.
pub struct RescuedWork {
    /// The book's own, by which the rescue file is later known to be that book's.
    pub first_entry: Option<EntryMark>,
    /// With every change made. The first has the latest of what they share, such as the bowlers.
    pub seasons: Vec<Arc<Season>>,
    /// These go in the journal as well, so that they can still be made in the book.
    pub unsaved: Vec<Arc<MarkedChange>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RescueKind {
    /// It goes once the book has everything.
    Waiting,
    Lasting,
}

/// A rescue file that was left when Lanebook stopped with changes unsaved.
#[derive(Clone, Debug, PartialEq)]
pub struct WaitingRescue {
    pub path: PathBuf,
    /// The sentences of the changes that the book lacks.
    pub changes: Vec<String>,
}

impl RescuedWork {
    pub fn titles(&self) -> String {
        words::list(self.seasons.iter().map(|season| season.title()))
    }

    /// It never replaces a file.
    pub fn write_as(&self, path: &Path) -> Result<(), BookError> {
        place_new_book(self.write_beside(path)?, path)
    }

    pub fn write_over(&self, rescue_file: &Path) -> Result<(), BookError> {
        Ok(rename_over(self.write_beside(rescue_file)?, rescue_file)?)
    }

    /// Beside `book` or, if that folder has gone or is full, in the first of `elsewhere` that takes it.
    pub fn write_for(&self, book: &Path, elsewhere: &[PathBuf], kind: RescueKind) -> Result<PathBuf, BookError> {
        let start = format!("{}{}", name_start(book), chrono::Local::now().format("%Y-%m-%d %H.%M.%S%.3f"));
        let name = format!("{start}{}.{EXTENSION}", if kind == RescueKind::Waiting { WAITING } else { "" });
        let mut last_error = BookError::Vanished;
        for path in folders(book, elsewhere).map(|folder| folder.join(&name)) {
            match self.write_as(&path) {
                Ok(()) => return Ok(path),
                Err(error) => last_error = error,
            }
        }
        Err(last_error)
    }

    fn write_beside(&self, path: &Path) -> Result<TempPath, BookError> {
        let scratch = scratch_beside(path)?;
        let mut book = Book::set_up(&scratch)?;
        if let Some(whole) = self.as_one_change() {
            book.commit(self.first_entry.clone().unwrap_or_else(EntryMark::now), &whole)?;
        }
        let transaction = book.begin()?;
        for marked in self.unsaved.iter().filter(|marked| marked.change.undoable == Undoable::Yes) {
            let rows: Vec<RowEdit> = marked.change.edits.iter().filter_map(row_edit).collect();
            journal::record(&transaction, marked.mark(), &marked.change, &rows)?;
        }
        transaction.commit()?;
        Ok(scratch)
    }

    fn as_one_change(&self) -> Option<Change> {
        let (mut leagues, mut bowlers, mut champions) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let is_new = |fact: &Fact| match fact {
            Fact::League(league) => leagues.insert(league.id),
            Fact::Bowler(bowler) => bowlers.insert(bowler.id),
            Fact::StatedChampion(champion) => champions.insert(champion.id),
            _ => true,
        };
        let facts = self.seasons.iter().flat_map(|season| season.facts()).filter(is_new);
        Some(Change {
            season: self.seasons.first()?.id(),
            sentence: format!("Rescued {}", self.titles()),
            edits: facts.map(|fact| Edit { before: None, after: Some(fact) }).collect(),
            new_ids: 1..self.seasons.iter().map(|season| season.next_id.0).max()?,
            undoable: Undoable::No,
        })
    }
}

fn row_edit(edit: &Edit) -> Option<RowEdit> {
    let (table, _) = row_of(edit.after.as_ref().or(edit.before.as_ref())?);
    let [old, new] = [&edit.before, &edit.after].map(|fact| fact.as_ref().map(|fact| row_of(fact).1));
    Some(RowEdit { table, old, new })
}

fn name_start(book: &Path) -> String {
    format!("{} rescued ", book.file_stem().unwrap_or_default().display())
}

fn folders<'a>(book: &'a Path, elsewhere: &'a [PathBuf]) -> impl Iterator<Item = &'a Path> {
    book.parent().into_iter().chain(elsewhere.iter().map(PathBuf::as_path))
}

/// Those named after this book, which need not be there itself.
pub fn waiting_rescue_files(book: &Path, elsewhere: &[PathBuf]) -> BTreeSet<PathBuf> {
    let (start, end) = (name_start(book), format!("{WAITING}.{EXTENSION}"));
    let is_one = |name: &str| name.starts_with(&start) && name.ends_with(&end);
    let files = folders(book, elsewhere).flat_map(std::fs::read_dir).flatten().flatten();
    files.filter(|file| is_one(&file.file_name().to_string_lossy())).map(|file| file.path()).collect()
}

impl WaitingRescue {
    /// Renames the file, so that it is not offered again.
    pub fn set_aside(&self) -> Result<PathBuf, BookError> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.rsplit_once(WAITING).map_or(&*name, |(stem, _)| stem);
        let kept = self.path.with_file_name(format!("{stem}.{EXTENSION}"));
        std::fs::rename(&self.path, &kept)?;
        Ok(kept)
    }
}

impl Book {
    /// The oldest that has changes for this book. Any that has none is put away.
    pub fn waiting_rescue(&self, elsewhere: &[PathBuf]) -> Option<WaitingRescue> {
        let waiting = |path: PathBuf| -> Result<Option<WaitingRescue>, BookError> {
            let mut changes = Vec::new();
            {
                let rescued = Self::open(&path)?;
                if rescued.first_entry()? != self.first_entry()? {
                    return Ok(None);
                }
                for marked in rescued.changes_in_force()? {
                    if !self.has_entry(marked.mark())? {
                        changes.push(marked.change.sentence.clone());
                    }
                }
            }
            let rescue = WaitingRescue { path, changes };
            if rescue.changes.is_empty() { self.put_away(&rescue).map(|_| None) } else { Ok(Some(rescue)) }
        };
        // One that cannot be read must not keep anyone from their book.
        waiting_rescue_files(&self.path, elsewhere).into_iter().find_map(|path| waiting(path).ok()?)
    }

    /// Makes its changes here. Returns the sentences of those that do not fit.
    pub fn take_changes_of(&mut self, rescue: &WaitingRescue) -> Result<Vec<String>, BookError> {
        let (mut joining, mut misfits) = (Joining::default(), Vec::new());
        for marked in Self::open(&rescue.path)?.changes_in_force()? {
            if self.join(&marked, &mut joining)? == Joined::DoesNotFit {
                misfits.push(marked.change.sentence.clone());
            }
        }
        Ok(misfits)
    }

    /// Removes the file if this book has every fact of it. Otherwise it is set aside, and its name returned.
    pub fn put_away(&self, rescue: &WaitingRescue) -> Result<Option<PathBuf>, BookError> {
        if !self.has_all_of(&Self::open(&rescue.path)?)? {
            return rescue.set_aside().map(Some);
        }
        std::fs::remove_file(&rescue.path)?;
        Ok(None)
    }

    fn has_all_of(&self, other: &Self) -> Result<bool, BookError> {
        for entry in other.seasons()? {
            let theirs = other.load(entry.id)?;
            match self.load(entry.id) {
                Ok(own) if own.has_every_fact_of(&theirs) => {}
                Ok(_) | Err(BookError::NoSeason) => return Ok(false),
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }
}
