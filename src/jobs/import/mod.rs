//! Importing a spreadsheet: first a plan that can be looked over, then one change, all or nothing.

mod money;
mod preview;

pub use money::MoneyHeld;
pub use preview::{Preview, Section, Topic};

use super::choose::Which;
use super::{Failure, new_league};
use crate::book::{Book, Occasion};
use crate::exchange::{self, Findings, Meaning, ReadOptions, Sheet};
use crate::league::{Change, Name, NextId, Refusal, Rules, Season, SeasonId, words};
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
    pub findings: Findings,
    pub preview: Preview,
    /// The league and season it goes into.
    pub destination: String,
    book: PathBuf,
    is_new_book: bool,
    change: Change,
}

pub fn read_rules(path: &Path) -> Result<Rules, Refusal> {
    let text = exchange::read_text(path, None, exchange::limits::RULES_BYTES)?;
    text.parse().map_err(|cause: Refusal| cause.at(path.display()))
}

impl Import {
    pub fn plan(&self) -> Result<Plan, Failure> {
        self.plan_with(&MoneyHeld::default())
    }

    /// With the answer to what a mid-season start asks.
    pub fn plan_with(&self, money: &MoneyHeld) -> Result<Plan, Failure> {
        let rules = self.rules.as_deref().map(read_rules).transpose()?;
        let grids = exchange::read_grids(&self.sheet, self.options.encoding.as_deref())?;
        let book = self.book.exists().then(|| Book::open(&self.book)).transpose()?;
        let all = book.as_ref().map(Book::seasons).transpose()?.unwrap_or_default();
        let in_league = self.which.in_league(&all)?;
        let known =
            book.as_ref().zip(self.which.among(&in_league)).map(|(book, entry)| book.load(entry.id)).transpose()?;
        let scoring = rules.as_ref().or(known.as_ref().map(Season::rules)).map(|rules| rules.scoring);
        let sheet = Sheet::read(&grids, &self.options, scoring.unwrap_or_default());
        drop(grids);

        let (mut season, begun) = match known {
            Some(season) => (season, None),
            None => {
                let rules = rules.clone().unwrap_or_else(|| sheet.implied_rules());
                let after_the_file = || {
                    self.book
                        .file_stem()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .parse::<Name>()
                        .or_else(|_| "League".parse())
                };
                let league = self.which.league.clone().map_or_else(after_the_file, Ok)?;
                let name = self
                    .which
                    .season
                    .clone()
                    .map_or_else(|| new_league::season_name(sheet.first_date(), rules.season.weeks), Ok)?;
                let bowlers = book.as_ref().map(Book::bowlers).transpose()?.unwrap_or_default();
                let next_id = book.as_ref().map_or(Ok(NextId(1)), Book::next_id)?;
                let (season, begun) = Season::begin(
                    in_league.first().map(|entry| entry.league.clone()),
                    league,
                    name,
                    rules,
                    bowlers,
                    next_id,
                )?;
                (season, Some(begun))
            }
        };
        let mut findings = Findings::default();
        let before = season.clone();
        let imported = season.change(|draft| {
            if let Some(rules) = rules {
                draft.set_rules(rules)?;
            }
            findings = sheet.apply(draft);
            money.state(draft)?;
            Ok(format!(
                "Imported {}: {}",
                self.sheet.file_name().unwrap_or_default().to_string_lossy(),
                summary(&findings)
            ))
        })?;
        let mut preview = Preview::of(&before, &season, &imported);
        preview.add(Topic::Notes, findings.notes.clone());
        let change = match begun {
            Some(begun) => begun.then(imported),
            None => imported,
        };

        Ok(Plan {
            columns: sheet.columns,
            findings,
            preview,
            destination: season.title(),
            book: self.book.clone(),
            is_new_book: book.is_none(),
            change,
        })
    }
}

/// `864 games in 3 weeks, 24 new teams and 97 new bowlers`
pub fn summary(findings: &Findings) -> String {
    let games = (!findings.weeks.is_empty())
        .then(|| format!("{} in {}", words::count(findings.games, "game"), words::count(findings.weeks.len(), "week")));
    let counts = [
        (findings.new_teams.len(), "new team"),
        (findings.new_bowlers.len(), "new bowler"),
        (findings.replaced.len(), "replaced score"),
    ];
    let parts = words::list(
        games
            .into_iter()
            .chain(counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, what)| words::count(count, what))),
    );
    if parts.is_empty() { "its details, with no games and nobody new".to_owned() } else { parts }
}

impl Plan {
    pub fn changes_nothing(&self) -> bool {
        self.change.edits.is_empty()
    }

    /// Lists the bad rows, if there are any.
    pub fn check(&self) -> Result<(), Refusal> {
        const SHOWN: usize = 50;
        let bad = &self.findings.bad_rows;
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
