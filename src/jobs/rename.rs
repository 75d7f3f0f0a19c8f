//! Renaming a league or a season, to a name that no other in the book has.

use super::Failure;
use crate::book::Book;
use crate::league::{Name, SeasonId, refuse};

pub fn rename(book: &mut Book, season: SeasonId, league: Name, name: Name) -> Result<String, Failure> {
    let mut season = book.without_games(season)?;
    for other in book.seasons()? {
        let is_same_league = other.league.id == season.league.id;
        if !is_same_league && other.league.name.is(&league) {
            refuse!("The book already has a league called {league}.");
        }
        if is_same_league && other.id != season.id() && other.name.is(&name) {
            refuse!("This league already has a season called {name}.");
        }
    }
    let change = season.change(|draft| draft.rename(league, name))?;
    book.apply(&change)?;
    Ok(change.sentence)
}
