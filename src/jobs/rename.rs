//! Renaming a league or a season, to a name that no other in the book has.

use super::Failure;
use crate::book::{Book, SeasonEntry};
use crate::league::{LeagueId, Name, Refusal, SeasonId, refuse};

pub fn rename(book: &mut Book, season: SeasonId, league: Name, name: Name) -> Result<String, Failure> {
    let mut season = book.without_games(season)?;
    let others = book.seasons()?;
    check_league_name(others.iter().filter(|other| other.league.id != season.league.id), &league)?;
    check_season_name(others.iter().filter(|other| other.id != season.id()), season.league.id, &name)?;
    let change = season.change(|draft| draft.rename(league, name))?;
    book.apply(&change)?;
    Ok(change.sentence)
}

pub(super) fn check_league_name<'a>(
    mut others: impl Iterator<Item = &'a SeasonEntry>,
    name: &Name,
) -> Result<(), Refusal> {
    if others.any(|other| other.league.name.is(name)) {
        refuse!("This book already has a league called {name}.");
    }
    Ok(())
}

pub(super) fn check_season_name<'a>(
    mut others: impl Iterator<Item = &'a SeasonEntry>,
    league: LeagueId,
    name: &Name,
) -> Result<(), Refusal> {
    if others.any(|other| other.league.id == league && other.name.is(name)) {
        refuse!("This league already has a season called {name}.");
    }
    Ok(())
}
