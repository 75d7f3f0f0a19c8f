//! Which season of which league each part of a sheet goes into, whether the book has it yet or not.

use super::Import;
use crate::book::{Book, SeasonEntry};
use crate::import::spreadsheet::Spreadsheet;
use crate::jobs::choose::is_same_season;
use crate::jobs::{Failure, new_league};
use crate::league::*;
use std::collections::BTreeMap;

pub struct Destinations<'a> {
    import: &'a Import,
    book: Option<&'a Book>,
    rules: Option<&'a Rules>,
    in_league: Vec<SeasonEntry>,
    /// The season that was chosen, or else the latest.
    usual: Option<Season>,
    // These three go on from one season of the sheet to the next.
    league: Option<League>,
    bowlers: BTreeMap<BowlerId, Bowler>,
    next_id: NextId,
}

impl<'a> Destinations<'a> {
    pub fn of(import: &'a Import, book: Option<&'a Book>, rules: Option<&'a Rules>) -> Result<Self, Failure> {
        let all = book.map(Book::seasons).transpose()?.unwrap_or_default();
        let in_league = import.which.in_league(&all)?;
        Ok(Self {
            import,
            book,
            rules,
            usual: book.zip(import.which.among(&in_league)).map(|(book, entry)| book.load(entry.id)).transpose()?,
            league: in_league.first().map(|entry| entry.league.clone()),
            in_league: in_league.into_iter().cloned().collect(),
            bowlers: book.map(Book::bowlers).transpose()?.unwrap_or_default(),
            next_id: book.map_or(Ok(NextId(1)), Book::next_id)?,
        })
    }

    /// Those that say how the sheet's games are scored.
    pub fn rules_to_read_by(&self) -> Rules {
        self.rules.or(self.usual.as_ref().map(Season::rules)).cloned().unwrap_or_default()
    }

    /// When the chosen season is one of several in the sheet, the others are passed over, with a note.
    pub fn wanted(
        &self,
        seasons: Vec<(Option<Name>, Spreadsheet)>,
    ) -> (Vec<(Option<Name>, Spreadsheet)>, Option<String>) {
        let chosen = self.import.which.season.as_ref();
        let is_chosen =
            |name: &Option<Name>| name.as_ref().zip(chosen).is_some_and(|(name, it)| is_same_season(name, it));
        if seasons.len() == 1 || !seasons.iter().any(|(name, _)| is_chosen(name)) {
            return (seasons, None);
        }
        let (mut wanted, others): (Vec<_>, Vec<_>) = seasons.into_iter().partition(|(name, _)| is_chosen(name));
        let names = words::list(others.iter().filter_map(|(name, _)| name.as_ref()));
        let note = format!("The rows of {names} were passed over, since another season was chosen.");
        for (_, other) in others {
            wanted[0].1.take_findings_of(other);
        }
        (wanted, Some(note))
    }

    /// The season that the sheet names or else the usual one, with the change that begins it if it is new.
    pub fn season(&mut self, named: Option<Name>, sheet: &Spreadsheet) -> Result<(Season, Option<Change>), Failure> {
        let known = match (&named, self.book) {
            (Some(name), Some(book)) => {
                let entry = self.in_league.iter().rfind(|entry| is_same_season(&entry.name, name));
                entry.map(|entry| book.load(entry.id)).transpose()?
            }
            _ => self.usual.take(),
        };
        if let Some(season) = known {
            return Ok((Season { bowlers: self.bowlers.clone(), next_id: self.next_id, ..season }, None));
        }
        let Import { book, which, .. } = self.import;
        let rules = self.rules.cloned().unwrap_or_else(|| {
            let mut rules = sheet.implied_rules();
            rules.change_kind(self.rules_to_read_by().scoring);
            rules
        });
        let after_the_file =
            || book.file_stem().unwrap_or_default().to_string_lossy().parse().or_else(|_| "League".parse());
        let league = which.league.clone().map_or_else(after_the_file, Ok)?;
        let by_its_dates = || new_league::season_name(sheet.first_date(), &rules.season);
        let name = named.or(which.season.clone()).map_or_else(by_its_dates, Ok)?;
        let (season, begun) =
            Season::begin(self.league.clone(), league, name, rules, self.bowlers.clone(), self.next_id)?;
        Ok((season, Some(begun)))
    }

    pub fn go_on_from(&mut self, season: &Season) {
        self.league = Some(season.league.clone());
        self.bowlers.clone_from(&season.bowlers);
        self.next_id = season.next_id;
    }
}
