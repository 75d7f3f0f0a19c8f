//! A season written from memory as a book of its own, for work that its own book cannot take.

use crate::book::{Book, BookError, EXTENSION};
use crate::league::Season;
use std::path::{Path, PathBuf};

pub fn write_season(season: &Season, path: &Path) -> Result<(), BookError> {
    Book::create(path, &season.as_first_change(format!("Rescued {}", season.title())))
}

/// Writes it beside `book` or, if that folder has gone or is full, in the first of `elsewhere` that takes it.
pub fn rescue(season: &Season, book: &Path, elsewhere: &[PathBuf]) -> Result<PathBuf, BookError> {
    let stem = book.file_stem().unwrap_or_default().to_string_lossy();
    let stamp = chrono::Local::now().format("%Y-%m-%d %H.%M.%S");
    let mut last_error = BookError::Vanished;
    for folder in book.parent().into_iter().chain(elsewhere.iter().map(PathBuf::as_path)) {
        let name = |nth: u16| match nth {
            1 => folder.join(format!("{stem} rescued {stamp}.{EXTENSION}")),
            _ => folder.join(format!("{stem} rescued {stamp} ({nth}).{EXTENSION}")),
        };
        for path in (1..100).map(name) {
            match write_season(season, &path) {
                Ok(()) => return Ok(path),
                Err(BookError::Exists(_)) => {}
                Err(error) => {
                    last_error = error;
                    break;
                }
            }
        }
    }
    Err(last_error)
}
