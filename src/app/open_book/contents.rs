//! What the window reads from a book: the list of its seasons, and one of them whole.

use crate::book::{Book, BookError, Pictured, SeasonEntry};
use crate::league::{Season, SeasonId};
use std::path::Path;

/// A book past this size is checked by `lanebook check`, not each time it opens.
const CHECKED_ON_OPENING_BYTES: u64 = 32 << 20;

pub struct Contents {
    pub seasons: Vec<SeasonEntry>,
    /// `None` once Undo has taken back the book's only season.
    pub season: Option<Season>,
    pub pictured: Pictured,
}

impl Contents {
    /// With the `wanted` season if it is there, or else the one worked on last.
    pub fn read(book: &Book, wanted: Option<SeasonId>) -> Result<Self, BookError> {
        let seasons = book.seasons()?;
        let is_there = |id: &SeasonId| seasons.iter().any(|entry| entry.id == *id);
        let latest = seasons.last().map(|entry| entry.id);
        let id = wanted.filter(is_there).or(book.last_changed()?.filter(is_there)).or(latest);
        let pictured = id.map(|id| book.pictured(id)).transpose()?.unwrap_or_default();
        Ok(Self { season: id.map(|id| book.load(id)).transpose()?, seasons, pictured })
    }
}

/// A book read and ready for the window. Making one can wait on the disk.
pub struct Opened {
    pub(super) book: Book,
    pub(super) seasons: Vec<SeasonEntry>,
    pub(super) season: Season,
    pub(super) pictured: Pictured,
}

impl Opened {
    pub fn new(path: &Path, season: Option<SeasonId>) -> Result<Self, BookError> {
        let book = Book::open(path)?;
        if book.bytes_of_facts()? <= CHECKED_ON_OPENING_BYTES {
            book.quick_check()?;
        }
        let Contents { seasons, season, pictured } = Contents::read(&book, season)?;
        Ok(Self { book, seasons, season: season.ok_or(BookError::NoLeague)?, pictured })
    }
}
