//! Which league and season of a book a standings sheet belongs to.

use crate::book::{Book, SeasonEntry};
use crate::import::bls::PrintedSheet;
use crate::jobs::choose::Which;
use crate::jobs::{Failure, new_league};
use crate::league::{Change, League, Name, NextId, Rules, Season, Week, refuse};
use chrono::{Datelike, NaiveDate, TimeDelta};
use std::collections::HashSet;

pub(super) enum Destination {
    Season(Box<Season>),
    /// A new season, of this league or a new one.
    New(Option<League>),
}

/// Leagues put the year in their names, so words such as `2026-27` do not count. A time such as `6:30` does.
pub(super) fn is_same_league(one: &Name, other: &Name) -> bool {
    let lasting = |name: &Name| {
        let is_year = |word: &&str| word.len() >= 4 && !word.contains(|c: char| c.is_alphabetic() || c == ':');
        name.key()
            .split(' ')
            .filter(|word| !is_year(word))
            .collect::<String>()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    lasting(one) == lasting(other)
}

fn first_night((week, date): (Week, NaiveDate), between_nights: TimeDelta) -> Option<NaiveDate> {
    date.checked_sub_signed(between_nights.checked_mul(week.previous().0.into())?)
}

fn first_dated(sheet: &PrintedSheet) -> Option<(Week, NaiveDate)> {
    sheet.dates.first_key_value().map(|(week, date)| (*week, *date))
}

fn first_night_of(sheet: &PrintedSheet) -> Option<NaiveDate> {
    first_night(first_dated(sheet)?, TimeDelta::weeks(1))
}

/// Whether a season with a night on that date started when the sheet's did, give or take its holidays.
pub(super) fn began_with_the_sheets(night: Option<(Week, NaiveDate)>, sheet: &PrintedSheet) -> bool {
    let fits = |gap: TimeDelta| {
        let [one, other] = [night, first_dated(sheet)].map(|night| first_night(night?, gap));
        one.zip(other).is_none_or(|(one, other)| (one - other).num_weeks().abs() < 9)
    };
    // A longer gap between the sheet's own dates may be the league's rhythm, or just a holiday.
    let gaps = sheet.dates.iter().filter_map(|(week, date)| Some(*sheet.dates.get(&week.next())? - *date));
    fits(TimeDelta::weeks(1)) || gaps.min().is_some_and(fits)
}

/// The season's dated night that is nearest to the sheet's.
fn night_near(season: &Season, sheet: &PrintedSheet) -> Option<(Week, NaiveDate)> {
    let dated = season.sessions.values().filter_map(|night| Some((night.week, night.date?)));
    dated.min_by_key(|(week, _)| week.0.abs_diff(sheet.week.0))
}

/// In hundredths of the shorter list, if both have enough names to tell.
fn bowlers_in_common(season: &Season, sheet: &PrintedSheet) -> Option<usize> {
    let own: HashSet<String> =
        season.members.keys().filter_map(|it| season.bowlers.get(it)).map(|it| it.name.key()).collect();
    let printed: HashSet<String> = sheet.bowlers.iter().filter_map(|line| line.name.as_ref()).map(Name::key).collect();
    let fewest = own.len().min(printed.len());
    (fewest >= 4).then(|| 100 * own.intersection(&printed).count() / fewest)
}

impl Destination {
    pub fn find(book: Option<&Book>, which: &Which, sheet: &PrintedSheet) -> Result<Self, Failure> {
        let Some(book) = book else { return Ok(Self::New(None)) };
        let all = book.seasons()?;
        let is_its_league = |entry: &&SeasonEntry| match &which.league {
            Some(name) => entry.league.name.is(name),
            None => is_same_league(&entry.league.name, &sheet.league),
        };
        let mut of_league: Vec<&SeasonEntry> = all.iter().filter(is_its_league).collect();
        if of_league.is_empty() && which.league.is_none() {
            of_league = under_another_name(book, &all, sheet)?;
        }
        for entry in of_league.iter().rev().filter(|entry| which.among(&[entry]).is_some()) {
            let season = book.load(entry.id)?;
            if which.season.is_some() || began_with_the_sheets(night_near(&season, sheet), sheet) {
                if season.latest_week() > Week(0) && bowlers_in_common(&season, sheet).is_some_and(|share| share < 25) {
                    refuse!(
                        "This sheet, of {}, has hardly any of the bowlers of {}. Import it as a league of its own.",
                        sheet.league,
                        season.title()
                    );
                }
                return Ok(Self::Season(Box::new(season)));
            }
        }
        Ok(Self::New(of_league.first().map(|entry| entry.league.clone())))
    }

    pub fn season(&self) -> Option<&Season> {
        if let Self::Season(season) = self { Some(season) } else { None }
    }

    /// The season, and for a new one the change that begins it.
    pub fn open(
        self,
        book: Option<&Book>,
        which: &Which,
        sheet: &PrintedSheet,
        rules: &Rules,
    ) -> Result<(Season, Option<Change>), Failure> {
        let league = match self {
            Self::Season(season) => return Ok((*season, None)),
            Self::New(league) => league,
        };
        let taken = book.map(Book::seasons).transpose()?.unwrap_or_default();
        let is_taken = |name: &Name| taken.iter().any(|it| Some(&it.league) == league.as_ref() && it.name.is(name));
        let first_night = first_night_of(sheet);
        let name = match (&which.season, new_league::season_name(first_night, &rules.season)?, first_night) {
            (Some(name), ..) => name.clone(),
            (None, name, Some(first)) if is_taken(&name) => first.format("%B %Y").to_string().parse()?,
            (None, name, _) => name,
        };
        let league_name = which.league.clone().unwrap_or(sheet.league.clone());
        let bowlers = book.map(Book::bowlers).transpose()?.unwrap_or_default();
        let next_id = book.map_or(Ok(NextId(1)), Book::next_id)?;
        let (season, begun) = Season::begin(league, league_name, name, rules.clone(), bowlers, next_id)?;
        Ok((season, Some(begun)))
    }
}

/// The seasons of a league that has the sheet's bowlers on the sheet's night of the week.
fn under_another_name<'a>(
    book: &Book,
    all: &'a [SeasonEntry],
    sheet: &PrintedSheet,
) -> Result<Vec<&'a SeasonEntry>, Failure> {
    for seasons in all.chunk_by(|one, next| one.league.id == next.league.id) {
        let latest = book.load(seasons[seasons.len() - 1].id)?;
        let nights = night_near(&latest, sheet).zip(first_night_of(sheet));
        let is_same_night = nights.is_none_or(|((_, own), printed)| own.weekday() == printed.weekday());
        if is_same_night && bowlers_in_common(&latest, sheet) >= Some(70) {
            return Ok(seasons.iter().collect());
        }
    }
    Ok(Vec::new())
}
