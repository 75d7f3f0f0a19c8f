//! Everything that comes in from files, by one flow: [`ImportSource::read`] the files, [`Import::plan`] what they
//! would do, show the [`Plan`], and save its one change. A spreadsheet and BLS's reports are the two sources.

pub mod bls;
pub mod bls_files;
mod destination;
mod money;
mod plan;
mod preview;
mod progress;
mod source;
pub mod spreadsheet;
#[cfg(test)]
mod tests;

pub use bls_files::{ProvedSeason, RulesFrom, SamePerson};
pub use money::MoneyHeld;
pub use plan::{Plan, SeasonPlan, night_of_scores, save};
pub use preview::{ImportPreview, PreviewSection, Topic};
pub use progress::{ImportProgress, ImportStage};
pub use source::{ImportSource, is_spreadsheet};

use crate::jobs::Failure;
use crate::jobs::choose::Which;
use crate::league::{NextId, Refusal, Rules};
use crate::spreadsheet::{limits, read_text};
use destination::Destination;
use spreadsheet::ReadOptions;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// All that a person says about an import, beside the files themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    /// Created if it is not there.
    pub book: PathBuf,
    /// For the book that is open, whose window may have drawn ids that the file does not know of.
    pub next_id: Option<NextId>,
    pub which: Which,
    pub rules_file: Option<PathBuf>,
    /// Held by the latest season.
    pub money: MoneyHeld,
    pub spreadsheet: ReadOptions,
    /// In place of the rules worked out for the season that each of these reports is of.
    pub corrected_rules: BTreeMap<PathBuf, Rules>,
    /// Whether reports under different league names are of one league. Unanswered, their bowlers decide.
    pub is_one_league: Option<bool>,
    pub same_people: BTreeSet<SamePerson>,
}

impl Import {
    /// Reads the book, if there is one, and writes nothing.
    pub fn plan(&self, source: &ImportSource, progress: &ImportProgress) -> Result<Plan, Failure> {
        progress.begin(ImportStage::Planning, 1)?;
        let rules = self.read_rules()?;
        let destination = Destination::open(&self.book, self.next_id)?;
        match source {
            ImportSource::Spreadsheet(file) => spreadsheet::plan(file, self, rules.as_ref(), destination, progress),
            ImportSource::Bls(files) => bls_files::plan(files, self, rules.as_ref(), destination, progress),
        }
    }

    /// Reads these files and plans, where nobody watches or cancels.
    pub fn plan_files(&self, paths: &[PathBuf]) -> Result<Plan, Failure> {
        let progress = ImportProgress::default();
        self.plan(&ImportSource::read(paths, self.spreadsheet.encoding.as_deref(), &progress)?, &progress)
    }

    fn read_rules(&self) -> Result<Option<Rules>, Refusal> {
        let Some(path) = &self.rules_file else { return Ok(None) };
        let text = read_text(path, None, limits::RULES_BYTES)?;
        text.parse().map(Some).map_err(|cause: Refusal| cause.at(path.display()))
    }
}
