//! Which league and season of the book some reports belong to.

use super::sorting::{SeasonClues, SeasonReports, SortedReports, is_same_league, unnamed_league};
use crate::book::SeasonEntry;
use crate::import::destination::{Destination, LeagueOfSeason};
use crate::jobs::choose::Which;
use crate::jobs::{Failure, new_league};
use crate::league::{League, Name, Rules, Season, SeasonId, Week, refuse};

pub(super) struct SeasonFinder<'a> {
    which: &'a Which,
    /// Every season of the import, earliest first.
    all: &'a [SeasonReports],
    is_one_league: Option<bool>,
    /// The seasons that the book had before.
    earlier: Vec<SeasonId>,
}

impl<'a> SeasonFinder<'a> {
    pub fn new(
        destination: &Destination,
        which: &'a Which,
        sorted: &'a SortedReports,
        is_one_league: Option<bool>,
    ) -> Self {
        let earlier = destination.seasons().iter().map(|entry| entry.id).collect();
        Self { which, all: &sorted.seasons, is_one_league, earlier }
    }

    /// Ask before any season is begun.
    pub fn season_in_book(
        &self,
        destination: &Destination,
        reports: &SeasonReports,
    ) -> Result<Option<Season>, Failure> {
        let Some(league) = self.league(destination, reports)? else { return Ok(None) };
        let is_allowed = |entry: &&SeasonEntry| entry.league.id == league.id && self.which.among(&[entry]).is_some();
        for entry in destination.seasons().iter().rev().filter(is_allowed) {
            let clues = SeasonClues::of_season(&destination.outline(entry.id)?, &reports.clues);
            if self.which.season.is_some() || clues.began_with(&reports.clues) {
                let season = destination.load(entry.id)?;
                if season.latest_week() > Week(0) && clues.has_other_bowlers_than(&reports.clues) {
                    refuse!(
                        "This sheet, of {}, has hardly any of the bowlers of {}. Import it as a league of its own.",
                        reports.clues.league,
                        season.title()
                    );
                }
                return Ok(Some(season));
            }
        }
        Ok(None)
    }

    /// A new league takes its latest name.
    pub fn begin(
        &self,
        destination: &mut Destination,
        reports: &SeasonReports,
        rules: &Rules,
    ) -> Result<Season, Failure> {
        let league = self.league(destination, reports)?;
        let is_taken = |name: &Name| {
            destination.seasons().iter().any(|entry| Some(&entry.league) == league.as_ref() && entry.name.is(name))
        };
        let first_night = reports.clues.first_night();
        let name = match (&self.which.season, new_league::season_name(first_night, &rules.season)?, first_night) {
            (Some(name), ..) => name.clone(),
            (None, name, Some(first)) if is_taken(&name) => first.format("%B %Y").to_string().parse()?,
            (None, name, _) => name,
        };
        let latest =
            self.of_the_same_league(reports).find(|clues| clues.league != unnamed_league()).unwrap_or(&reports.clues);
        let league_name = self.which.league.as_ref().unwrap_or(&latest.league).clone();
        let league = league.map_or(LeagueOfSeason::New(league_name), LeagueOfSeason::Known);
        Ok(destination.begin(league, name, rules.clone())?)
    }

    /// The seasons of this import that are known to be of the same league, latest first.
    fn of_the_same_league<'r>(&'r self, reports: &'r SeasonReports) -> impl Iterator<Item = &'r SeasonClues> {
        let is_same = |other: &&SeasonReports| {
            self.is_one_league == Some(true) || is_same_league(&other.clues.league, &reports.clues.league)
        };
        // A report that comes with no sheet of its season may be passed over, so it speaks for no other.
        let with_sheets = self.all.iter().rev().filter(|other| other.sheets().next().is_some());
        with_sheets.filter(is_same).chain([reports]).map(|other| &other.clues)
    }

    /// The league that was chosen, or the one of that name, or else one with the same bowlers on the same night.
    fn league(&self, destination: &Destination, reports: &SeasonReports) -> Result<Option<League>, Failure> {
        let seasons = destination.seasons();
        if let Some(chosen) = &self.which.league {
            return Ok(seasons.iter().find(|entry| entry.league.name.is(chosen)).map(|entry| entry.league.clone()));
        }
        for clues in self.of_the_same_league(reports) {
            if let Some(entry) = seasons.iter().find(|entry| is_same_league(&entry.league.name, &clues.league)) {
                return Ok(Some(entry.league.clone()));
            }
        }
        // The secretary's "these are different leagues" is about this import's, and not the book's own.
        let may_be_it = |entry: &&SeasonEntry| self.is_one_league != Some(false) || self.earlier.contains(&entry.id);
        for entry in seasons.iter().rev().filter(may_be_it) {
            let season = destination.outline(entry.id)?;
            if self.of_the_same_league(reports).any(|clues| SeasonClues::of_season(&season, clues).looks_like(clues)) {
                return Ok(Some(entry.league.clone()));
            }
        }
        // Lane Assignments with no league's name have no bowlers either. Their dates must still fit a season.
        let says_nothing = reports.sheets().next().is_none() && reports.clues.league == unnamed_league();
        let only_league = seasons.first().filter(|first| seasons.iter().all(|entry| entry.league == first.league));
        Ok(if says_nothing { only_league.map(|entry| entry.league.clone()) } else { None })
    }
}
