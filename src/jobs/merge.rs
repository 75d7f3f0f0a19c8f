//! Making one person of two, in every season of the book, as one step of Undo.

use super::Failure;
use crate::book::Book;
use crate::league::{BowlerId, SeasonId};

pub fn merge(book: &mut Book, here: SeasonId, kept: BowlerId, twin: BowlerId) -> Result<String, Failure> {
    let mut change = book.load(here)?.change(|draft| draft.finish_merge(kept, twin))?;
    for other in book.seasons_of(twin)?.into_iter().filter(|season| *season != here) {
        change.edits.extend(book.load(other)?.change(|draft| draft.absorb(kept, twin))?.edits);
    }
    book.apply(&change)?;
    Ok(change.sentence)
}
