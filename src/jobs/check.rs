//! Verifying a book from end to end, and listing its doubtful entries.

use crate::book::{Book, BookError};
use crate::league::words;
use crate::tally::{Tally, doubts};

#[derive(Debug, Default)]
pub struct Checked {
    pub damage: Vec<String>,
    pub doubts: Vec<String>,
    pub games: usize,
}

/// `progress` hears how many seasons are done, and of how many.
pub fn check(book: &Book, mut progress: impl FnMut(usize, usize)) -> Result<Checked, BookError> {
    let mut checked = Checked { damage: book.damage()?, ..Checked::default() };
    let seasons = book.seasons()?;
    for (done, entry) in seasons.iter().enumerate() {
        progress(done, seasons.len());
        let season = match book.load(entry.id) {
            Err(BookError::Damaged(cause)) => {
                checked.damage.push(cause);
                continue;
            }
            loaded => loaded?,
        };
        let (tally, place) = (Tally::of(&season), season.title());
        checked.games += season.games.values().filter(|game| game.outcome.pins().is_some()).count();
        for night in season.nights() {
            let mut texts: Vec<String> = tally.doubts(night.id).into_iter().map(|doubt| doubt.text).collect();
            texts.dedup();
            checked.doubts.extend(texts.into_iter().map(|text| format!("{place}, {}: {text}", night.label())));
        }
        let names = |pair: [_; 2]| words::list(pair.map(|bowler| season.bowler_name(bowler)));
        checked.doubts.extend(
            doubts::near_names(&season).into_iter().map(|pair| format!("{place}: {} may be one person.", names(pair))),
        );
    }
    Ok(checked)
}
