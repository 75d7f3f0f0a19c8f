//! What the window reads from a book: the list of its seasons, and one of them whole.

use crate::app::settings::rescue_folders;
use crate::book::{Book, BookError, EntryMark, Pictured, SeasonEntry, WaitingRescue};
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
pub struct LoadedBook {
    pub(super) book: Book,
    pub(super) seasons: Vec<SeasonEntry>,
    pub(super) season: Season,
    pub(super) pictured: Pictured,
    pub(super) first_entry: Option<EntryMark>,
    pub waiting_rescue: Option<WaitingRescue>,
}

impl LoadedBook {
    pub fn new(path: &Path, season: Option<SeasonId>) -> Result<Self, BookError> {
        let mut book = Book::open(path)?;
        book.remember_own_work();
        if book.bytes_of_facts()? <= CHECKED_ON_OPENING_BYTES {
            book.quick_check()?;
        }
        let Contents { seasons, season, pictured } = Contents::read(&book, season)?;
        let season = season.ok_or(BookError::NoLeague)?;
        let (first_entry, waiting_rescue) = (book.first_entry()?, book.waiting_rescue(&rescue_folders()));
        Ok(Self { book, seasons, season, pictured, first_entry, waiting_rescue })
    }
}
