//! Importing a spreadsheet: first a plan that can be looked over, then one change, all or nothing.

pub mod bls;
mod destination;
mod money;
pub mod pdf_import;
mod preview;
pub mod spreadsheet;
#[cfg(test)]
mod tests;

pub use money::MoneyHeld;
pub use preview::{Preview, Section, Topic};

use crate::book::{Book, Occasion};
use crate::jobs::Failure;
use crate::jobs::choose::Which;
use crate::league::{Change, GameAt, Pins, Refusal, Rules, Season, SeasonId, words};
use crate::spreadsheet::{Meaning, limits, read_text, read_worksheets};
use crate::tally::Tally;
use destination::Destinations;
use spreadsheet::{Findings, ReadOptions, Spreadsheet};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    /// Created if it is not there.
    pub book: PathBuf,
    pub sheet: PathBuf,
    pub rules: Option<PathBuf>,
    pub which: Which,
    pub options: ReadOptions,
}

/// What an import will do. Nothing has been written.
#[derive(Debug)]
pub struct Plan {
    pub columns: Vec<(String, Meaning)>,
    /// While there are any, nothing can be imported and the preview has only doubts and notes.
    pub bad_rows: Vec<Refusal>,
    pub preview: Preview,
    /// Whether the sheet has scores or totals whose week it does not give.
    pub takes_a_week: bool,
    /// The league and season it goes into.
    pub destination: String,
    book: PathBuf,
    is_new_book: bool,
    change: Change,
}

pub fn read_rules(path: &Path) -> Result<Rules, Refusal> {
    let text = read_text(path, None, limits::RULES_BYTES)?;
    text.parse().map_err(|cause: Refusal| cause.at(path.display()))
}

impl Import {
    pub fn plan(&self) -> Result<Plan, Failure> {
        self.plan_with(&MoneyHeld::default())
    }

    /// With the answer to what a mid-season start asks.
    pub fn plan_with(&self, money: &MoneyHeld) -> Result<Plan, Failure> {
        let rules = self.rules.as_deref().map(read_rules).transpose()?;
        let grids = read_worksheets(&self.sheet, self.options.encoding.as_deref())?;
        let book = self.book.exists().then(|| Book::open(&self.book)).transpose()?;
        let mut destinations = Destinations::of(self, book.as_ref(), rules.as_ref())?;
        let sheet = Spreadsheet::read(&grids, &self.options, &destinations.rules_to_read_by());
        drop(grids);

        let columns = sheet.columns.clone();
        let takes_a_week = sheet.takes_a_week;
        let (seasons, passed_over) = destinations.wanted(sheet.by_season());
        let last = seasons.len().saturating_sub(1);
        let mut parts = Vec::new();
        for (index, (name, sheet)) in seasons.into_iter().enumerate() {
            let (mut season, begun) = destinations.season(name, &sheet)?;
            let money = if index == last { money.clone() } else { MoneyHeld::default() };
            let mut part = import_season(&mut season, &sheet, rules.as_ref(), &money)?;
            if let Some(begun) = begun {
                part.change = begun.then(part.change);
            }
            destinations.go_on_from(&season);
            parts.push(part);
        }

        let destination = words::list(parts.iter().map(|part| &part.title));
        let bad_rows = parts.iter().flat_map(|part| &part.bad_rows).cloned().collect();
        let mut preview = Preview::of_seasons(parts.iter().map(|part| (part.title.as_str(), &part.preview)).collect());
        preview.add(Topic::Notes, passed_over);
        let Some(mut change) = parts.into_iter().map(|part| part.change).reduce(Change::then) else {
            return Err(Refusal::new("The sheet has no season to import.").into());
        };
        change.sentence =
            format!("Imported {}: {}", self.sheet.file_name().unwrap_or_default().display(), preview.summary);
        Ok(Plan {
            columns,
            takes_a_week,
            bad_rows,
            preview,
            destination,
            book: self.book.clone(),
            is_new_book: book.is_none(),
            change,
        })
    }
}

/// One season's share of an import.
struct SeasonImport {
    title: String,
    bad_rows: Vec<Refusal>,
    preview: Preview,
    change: Change,
}

fn import_season(
    season: &mut Season,
    sheet: &Spreadsheet,
    rules: Option<&Rules>,
    money: &MoneyHeld,
) -> Result<SeasonImport, Refusal> {
    let before = season.clone();
    let mut findings = Findings::default();
    let change = season.change(|draft| {
        if let Some(rules) = rules {
            draft.set_rules(rules.clone())?;
        }
        findings = sheet.apply(draft);
        if findings.bad_rows.is_empty() {
            money.state(draft)?;
        }
        Ok(String::new())
    })?;
    let mut preview = Preview::default();
    if findings.bad_rows.is_empty() {
        preview = Preview::of(&before, season, &change);
        preview.add(Topic::Doubts, differences_from_the_rules(season, &findings.written_scores));
    }
    preview.add(Topic::Doubts, findings.doubts);
    preview.add(Topic::Notes, findings.notes);
    let bad_rows = findings.bad_rows.into_iter().map(|row| row.refusal).collect();
    Ok(SeasonImport { title: season.title(), bad_rows, preview, change })
}

/// Each absent or vacancy score that the sheet wrote out, and the rules work out otherwise.
fn differences_from_the_rules(season: &Season, written: &[(GameAt, Pins)]) -> Vec<String> {
    if written.is_empty() {
        return Vec::new();
    }
    let tally = Tally::of(season);
    let difference = |(at, written): &(GameAt, Pins)| {
        let score = tally.night(at.session)?.side(at.team)?.scores().find(|score| score.at == *at)?;
        let by_the_rules = score.scratch.filter(|pins| pins != written)?;
        let what = match score.bowler.filter(|_| season.games.get(at).is_some_and(|game| game.outcome.is_absent())) {
            Some(bowler) => format!("the absent score of {}", season.bowler_name(bowler)),
            None => format!("the vacancy score of {}", season.team_name(at.team)),
        };
        let night = words::capitalized(&season.session_label(at.session));
        Some(format!("{night}: the sheet gives {what} as {written}, but the rules give {by_the_rules}, which is used."))
    };
    let mut differences: Vec<String> = written.iter().filter_map(difference).collect();
    differences.dedup();
    differences
}

impl Plan {
    pub fn changes_nothing(&self) -> bool {
        self.change.edits.is_empty()
    }

    /// Lists the bad rows, if there are any.
    pub fn check(&self) -> Result<(), Refusal> {
        const SHOWN: usize = 50;
        let bad = &self.bad_rows;
        if !bad.is_empty() {
            let rows: Vec<String> = bad.iter().take(SHOWN).map(ToString::to_string).collect();
            let more = (bad.len() > SHOWN).then(|| format!("… and {} more.\n", bad.len() - SHOWN));
            let cause = format!("{}\n{}Nothing was imported.", rows.join("\n"), words::or_blank(more));
            return Err(Refusal { cause, remedy: bad.iter().find_map(|row| row.remedy.clone()) });
        }
        Ok(())
    }

    pub fn carry_out(&self) -> Result<SeasonId, Failure> {
        self.check()?;
        save(&self.book, self.is_new_book, &self.change)
    }
}

/// Writes an import's change: as a new book, or into one after a backup.
pub fn save(book: &Path, is_new_book: bool, change: &Change) -> Result<SeasonId, Failure> {
    if is_new_book {
        Book::create(book, change)?;
    } else if !change.edits.is_empty() {
        let mut book = Book::open(book)?;
        book.back_up(Occasion::Import)?;
        book.apply(change)?;
    }
    Ok(change.season)
}
