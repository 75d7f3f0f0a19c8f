//! Publishing the website, as a folder or as one zip file, and saving the teams' calendars.

use super::{is_enough_for_awards, is_enough_for_the_sheet};
use crate::book::Book;
use crate::jobs::{Failure, files, records};
use crate::league::{BowlerId, Outing, Refusal, Season, TeamId, Week, refuse};
use crate::report::{self, Subject};
use crate::tally::Tally;
use crate::tally::history::Filter;
use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::Path;

/// Whether the site goes into one file of this name, and not a folder.
pub fn is_zip(place: &Path) -> bool {
    place.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !place.is_dir()
}

/// Writes the site to `place`, and returns how many files it has. `progress` hears how many so far.
pub fn publish(
    book: &Book,
    tally: &Tally<'_>,
    week: Week,
    place: &Path,
    progress: impl FnMut(usize),
) -> Result<usize, Failure> {
    let season = tally.season();
    let other_seasons = records::other_seasons(book, season.league.id, season.id())?;
    let is_enough = |bowler: BowlerId, career: &[Outing]| {
        let earlier = other_seasons.earlier_highs(bowler, season.rules());
        is_enough_for_the_sheet(career, earlier, season, week) && is_enough_for_awards(career, earlier, season)
    };
    let careers = book.careers(season.members.keys().copied(), season, is_enough, |_| true)?;
    // The site is this league's: what its bowlers do in other leagues is not its to publish.
    let (scoring, league) = (season.rules().scoring, Some(season.league.id));
    let filter = Filter { scoring, league, ..Filter::default() };
    let subject = Subject { careers: &careers, other_seasons: &other_seasons, filter, ..Subject::of(tally, week) };
    let book = book.identity()?;
    Ok(if is_zip(place) {
        into_zip(subject, &book, place, progress)
    } else {
        into_folder(subject, &book, place, progress)
    }?)
}

fn into_folder(
    subject: Subject<'_>,
    book: &str,
    folder: &Path,
    mut progress: impl FnMut(usize),
) -> Result<usize, Refusal> {
    files::make_folder(folder)?;
    let mut written = BTreeSet::new();
    report::site(subject, book, |name, bytes| {
        written.insert(name.to_owned());
        progress(written.len());
        let file = folder.join(name);
        let kept = if report::is_numbered_file(name) { Ok(()) } else { set_aside_if_foreign(&file) };
        kept.and_then(|()| std::fs::write(&file, bytes)).map_err(|error| files::failed(&file, &error))
    })?;
    remove_old_pages(folder, &written)?;
    Ok(written.len())
}

/// The folder may be the center's own site, with an index.html of its own.
fn set_aside_if_foreign(file: &Path) -> std::io::Result<()> {
    let is_a_page = file.extension().is_some_and(|ending| ending == "html") && file.is_file();
    if !is_a_page || report::is_own_text(&String::from_utf8_lossy(&std::fs::read(file)?)) {
        return Ok(());
    }
    let mut names = (1..).map(|nth| file.with_extension(format!("before-lanebook-{nth}.html")));
    names.find(|name| !name.exists()).map_or(Ok(()), |name| std::fs::rename(file, name))
}

/// A file goes only if both its name and its text show that Lanebook wrote it.
fn remove_old_pages(folder: &Path, current: &BTreeSet<String>) -> Result<(), Refusal> {
    for entry in std::fs::read_dir(folder).map_err(|error| files::failed(folder, &error))?.flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_old = report::is_numbered_file(&name) && !current.contains(&name);
        if is_old
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && std::fs::read_to_string(&path).is_ok_and(|text| report::is_own_text(&text))
        {
            std::fs::remove_file(&path).map_err(|error| files::failed(&path, &error))?;
        }
    }
    Ok(())
}

fn into_zip(subject: Subject<'_>, book: &str, file: &Path, mut progress: impl FnMut(usize)) -> Result<usize, Refusal> {
    let failed = |error: std::io::Error| files::failed(file, &error);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut count = 0;
    report::site(subject, book, |name, bytes| {
        count += 1;
        progress(count);
        zip.start_file(name, zip::write::SimpleFileOptions::default()).map_err(|error| failed(error.into()))?;
        zip.write_all(bytes).map_err(failed)
    })?;
    files::write(file, zip.finish().map_err(|error| failed(error.into()))?.get_ref())?;
    Ok(count)
}

/// One iCalendar file for each team that has a night with a date. Returns how many.
pub fn save_calendars(book: &Book, season: &Season, folder: &Path) -> Result<usize, Failure> {
    let book = book.identity()?;
    let calendars: Vec<_> =
        season.teams.values().filter_map(|team| Some((team, report::team_calendar(season, team.id, &book)?))).collect();
    if calendars.is_empty() {
        refuse!("No match has a date yet, so the calendars would be empty.");
    }
    files::make_folder(folder)?;
    for (team, calendar) in &calendars {
        let name = format!("{} {}.ics", team.number, files::safe_name(&team.name));
        files::write(&folder.join(name), calendar.as_bytes())?;
    }
    Ok(calendars.len())
}

pub fn save_calendar(book: &Book, season: &Season, team: TeamId, file: &Path) -> Result<(), Failure> {
    let Some(calendar) = report::team_calendar(season, team, &book.identity()?) else {
        refuse!("No match of {} has a date yet, so its calendar would be empty.", season.team_name(team));
    };
    Ok(files::write(file, calendar.as_bytes())?)
}

/// What to say when the calendars have a start time, but nothing tells its zone.
pub fn missing_time_zone(season: &Season) -> Option<&'static str> {
    (season.setup.details.start_time.is_some() && season.setup.sheet.calendar_zone().is_none())
        .then_some("Neither the league nor this computer has a time zone, so Google Calendar may show the wrong hour.")
}
