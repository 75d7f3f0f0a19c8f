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
        if super::records::has_stale_summary(book, &tally)? {
            let remedy = "Run DELETE FROM season_summary, and it is made again.";
            checked.damage.push(format!("The record book's summary of {place} is out of date. {remedy}"));
        }
        checked.games += season.games.values().filter(|game| game.outcome.pins().is_some()).count();
        for doubt in tally.season_doubts().into_iter().chain(tally.unfinished_matches()) {
            let of_a_night = doubt.strip_prefix("Week ").map(|rest| format!("{place}, week {rest}"));
            checked.doubts.push(of_a_night.unwrap_or_else(|| format!("{place}: {doubt}")));
        }
        if let Some(week) = season.money_missing_through() {
            checked.doubts.push(format!("{place}: the prize fund leaves out the money through week {week}."));
        }
        checked.doubts.extend(tally.money_doubts().into_iter().map(|doubt| format!("{place}: {doubt}")));
        let names = |pair: [_; 2]| words::list(pair.map(|bowler| season.bowler_name(bowler)));
        checked.doubts.extend(
            doubts::near_names(&season).into_iter().map(|pair| format!("{place}: {} may be one person.", names(pair))),
        );
    }
    Ok(checked)
}
