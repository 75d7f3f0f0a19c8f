//! `lanebook read`

use super::progress::Progress;
use super::{CommandResult, Error, InBook, about, remark};
use crate::book::{Book, SeasonEntry};
use crate::jobs::choose::Which;
use crate::jobs::recaps::{Entries, PageOrReason, PageSource, Pictures, Pile, TeamSheet, read_files, season_named_by};
use crate::league::{Outcome, Season, refuse, words};
use crate::recap_photo::RecapLayout;
use crate::tally::Tally;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// Photos (JPEG or PNG) and scans (PDF) of recap sheets, in any order
    #[arg(value_name = "PICTURE", required_unless_present = "drop_pictures")]
    pictures: Vec<PathBuf>,
    /// Say what was read, and enter nothing
    #[arg(long)]
    dry_run: bool,
    /// Print every score that was read, as JSON
    #[arg(long)]
    json: bool,
    /// Read nothing, and take the season's pictures out of the book for good
    #[arg(long, conflicts_with_all = ["pictures", "dry_run", "json"])]
    drop_pictures: bool,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        if self.drop_pictures {
            let (mut book, season) = self.book.open()?;
            let dropped = words::count(book.drop_pictures(season.id())?, "picture");
            return Ok(writeln!(out, "Dropped {dropped} of {}.", season.title())?);
        }
        let mut book = Book::open(&self.book.file).map_err(|error| about(&self.book.file, error.into()))?;
        let seasons = book.seasons()?;
        let read = self.read_pages(&book);
        let mut tally = Tally::owning(self.season_of(&read, &book, &seasons)?);
        let mut pile = Pile::default();
        read.into_iter().for_each(|(source, page)| pile.add(source, page, &tally, &seasons));

        let entries = Entries::of(&pile, tally.season());
        let entered = entries.scores();
        if !self.dry_run && !pile.sheets.is_empty() {
            if !entries.is_empty() {
                book.apply(&tally.change(|draft| entries.enter(draft))?)?;
            }
            if let Err(why) = book.keep_pictures(&pile.pictures()) {
                remark(format!("The pictures could not be kept in the book. {why}"));
            }
            book.take_backup_trouble().into_iter().for_each(remark);
        }
        pile.unread.iter().for_each(|page| remark(format!("{}: {}", page.source, page.reason)));
        if self.json {
            writeln!(out, "{}", as_json(&pile, tally.season(), if self.dry_run { 0 } else { entered }))?;
        } else if !pile.sheets.is_empty() {
            self.print(out, &pile, tally.season(), entered)?;
        }
        if pile.sheets.is_empty() {
            refuse!("No recap sheet could be read.");
        }
        Ok(())
    }

    fn read_pages(&self, book: &Book) -> Vec<PageOrReason> {
        let mut by_season = BTreeMap::new();
        let pictures = |layout: &RecapLayout| {
            *by_season.entry(layout.night.season).or_insert_with_key(|season| match book.without_games(*season) {
                Ok(season) if !self.dry_run => Pictures::ToKeep(Pictures::bytes_a_page(&season)),
                // A page of a season that the book lacks is refused later.
                _ => Pictures::None,
            })
        };
        let (progress, mut read) = (Progress::start("Reading"), Vec::new());
        read_files(&self.pictures, pictures, |source, page| {
            progress.now(format!("Read {}: {source}", words::count(read.len() + 1, "page")));
            read.push((source, page));
            ControlFlow::Continue(())
        });
        read
    }

    /// The one that was asked for, or else the one that the first page names.
    fn season_of(&self, read: &[PageOrReason], book: &Book, seasons: &[SeasonEntry]) -> Result<Season, Error> {
        let named = read.iter().find_map(|(_, page)| season_named_by(&page.as_ref().ok()?.layout, seasons));
        match named.or(seasons.last()) {
            Some(entry) if self.book.which == Which::default() => Ok(book.load(entry.id)?),
            _ => self.book.which.load(book).map_err(|failure| about(&self.book.file, failure)),
        }
    }

    fn print(&self, out: &mut impl Write, pile: &Pile, season: &Season, entered: usize) -> CommandResult {
        let (mut sure, mut doubtful) = (0, 0);
        for sheet in &pile.sheets {
            let (night, team) =
                (words::capitalized(&season.session_label(sheet.session)), season.team_name(sheet.team));
            if sheet.boxes().next().is_none() {
                writeln!(out, "{night}, {team}: no scores are written.")?;
            }
            for (row, game) in sheet.boxes() {
                let Some(doubt) = sheet.doubt(row, game) else {
                    sure += 1;
                    continue;
                };
                doubtful += 1;
                let (name, guess) = (sheet.rows[row].name(season), &sheet.rows[row].games[game].outcome);
                writeln!(out, "{night}, {team}, {}, game {}: {guess}? {doubt}", name.unwrap_or("no name"), game + 1)?;
            }
        }
        pile.repeats()
            .try_for_each(|source| writeln!(out, "{source} repeats another page, which was read instead."))?;
        let pages = words::count(pile.pages.len() - pile.repeats().count(), "page");
        writeln!(out, "Read {pages}: {} sure, {doubtful} in doubt.", words::count(sure, "score"))?;
        let entered = words::count(entered, "new score");
        Ok(match (self.dry_run, doubtful) {
            (true, _) => writeln!(out, "Would enter {entered}. Nothing was written."),
            (false, 0) => writeln!(out, "Entered {entered}."),
            (false, _) => {
                writeln!(out, "Entered {entered}. Type the rest in the window, or drop the same files on it.")
            }
        }?)
    }
}

fn as_json(pile: &Pile, season: &Season, entered: usize) -> Value {
    let place = |source: &PageSource| json!({ "file": source.file.to_string_lossy(), "page": source.page.map(|(number, _)| number) });
    let with_place = |source: &PageSource, mut fields: Value| {
        fields
            .as_object_mut()
            .zip(place(source).as_object_mut())
            .into_iter()
            .for_each(|(fields, place)| fields.append(place));
        fields
    };
    let game = |sheet: &TeamSheet, (row, game): (usize, usize)| {
        let (line, doubt) = (&sheet.rows[row], sheet.doubt(row, game));
        let outcome = &line.games[game].outcome;
        let fields = json!({
            "week": season.week_of(sheet.session), "team": season.team_name(sheet.team), "bowler": line.name(season),
            "game": game + 1, "score": outcome.pins(), "sure": doubt.is_none(),
            "absent": *outcome == Outcome::Absent, "vacant": outcome.is_vacant(),
            "doubt": doubt.as_ref().map(AsRef::<str>::as_ref), "reason": doubt.as_ref().map(ToString::to_string),
        });
        with_place(&pile.pages[sheet.page].0, fields)
    };
    let games = pile.sheets.iter().flat_map(|sheet| sheet.boxes().map(|at| game(sheet, at)));
    let unread = pile.unread.iter().map(|page| with_place(&page.source, json!({ "reason": page.reason })));
    json!({
        "games": games.collect::<Vec<_>>(), "entered": entered, "unread": unread.collect::<Vec<_>>(),
        "repeated": pile.repeats().map(place).collect::<Vec<_>>(),
    })
}
