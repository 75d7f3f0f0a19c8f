//! A league's other seasons, summed up for the record book.

use crate::book::{Book, BookError, SeasonEntry};
use crate::league::{LeagueId, SeasonId};
use crate::tally::Tally;
use crate::tally::record_book::OtherSeasons;
use crate::tally::season_summary::{SeasonSummary, SummedSeason};
use std::collections::BTreeSet;

fn work_out(book: &Book, season: SeasonId) -> Result<SeasonSummary, BookError> {
    let season = book.load(season)?;
    Ok(Tally::of(&season).summary(season.last_week()))
}

fn stored(book: &Book, season: SeasonId) -> Result<Option<SeasonSummary>, BookError> {
    Ok(book.summary(season)?.and_then(|json| serde_json::from_str(&json).ok()))
}

/// Oldest first. The book puts a season with no dates last, but its name may tell better.
fn seasons_of(book: &Book, league: LeagueId) -> Result<Vec<SeasonEntry>, BookError> {
    let mut seasons = book.seasons()?;
    seasons.retain(|entry| entry.league.id == league);
    if seasons.iter().all(|entry| entry.name.first_year().is_some()) {
        seasons.sort_by_key(|entry| entry.name.first_year());
    }
    Ok(seasons)
}

/// One season at a time, so that a long history takes little memory.
pub fn other_seasons(book: &Book, league: LeagueId, own: SeasonId) -> Result<OtherSeasons, BookError> {
    let (mut others, mut is_later) = (OtherSeasons::default(), false);
    for SeasonEntry { id, name, .. } in seasons_of(book, league)? {
        if id == own {
            is_later = true;
            continue;
        }
        let summary = stored(book, id)?.map_or_else(|| work_out(book, id), Ok)?;
        if is_later { &mut others.later } else { &mut others.earlier }.push(SummedSeason { id, name, summary });
    }
    Ok(others)
}

/// For every season but each league's latest, which changes too often. Without them a report is only slower,
/// so it is no fault if the book cannot be written.
pub fn keep_summaries(book: &mut Book) {
    keep_missing_summaries(book).ok();
}

fn keep_missing_summaries(book: &mut Book) -> Result<(), BookError> {
    for league in book.seasons()?.iter().map(|entry| entry.league.id).collect::<BTreeSet<_>>() {
        for SeasonEntry { id, .. } in seasons_of(book, league)?.into_iter().rev().skip(1) {
            if !book.has_summary(id)? {
                book.keep_summary(id, |book| Ok(serde_json::to_string(&work_out(book, id)?).unwrap_or_default()))?;
            }
        }
    }
    Ok(())
}

/// For after the file has been changed by hand, which Lanebook cannot notice.
pub fn has_stale_summary(book: &Book, tally: &Tally<'_>) -> Result<bool, BookError> {
    let season = tally.season();
    Ok(stored(book, season.id())?.is_some_and(|stored| stored != tally.summary(season.last_week())))
}
