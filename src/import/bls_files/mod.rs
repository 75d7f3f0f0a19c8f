//! Any number of BLS's reports as one import: read, sorted into seasons, and each season found or begun in
//! the book. What one season's reports say is the business of [`super::bls`].

mod finder;
mod people;
mod season;
mod sorting;
#[cfg(test)]
mod tests;

pub use people::SamePerson;
pub use season::{ProvedSeason, RulesFrom};

use super::destination::Destination;
use super::source::FoundFile;
use super::{Import, ImportProgress, ImportStage, MoneyHeld, Plan, Topic};
use crate::import::bls::{BlsReport, UnreadableReport, limits};
use crate::jobs::Failure;
use crate::league::{Name, Refusal, Rules, refuse, words};
use finder::SeasonFinder;
use season::SeasonSolution;
use std::io::Read;

/// At least one report.
#[derive(Debug)]
pub struct BlsFiles {
    reports: Vec<ReportFile>,
    /// Each other file, with the reason.
    passed_over: Vec<String>,
}

#[derive(Clone, Debug)]
struct ReportFile {
    file: FoundFile,
    report: BlsReport,
}

impl BlsFiles {
    pub(super) fn read(
        pdfs: Vec<FoundFile>,
        others: Vec<FoundFile>,
        progress: &ImportProgress,
    ) -> Result<Self, Refusal> {
        let is_alone = pdfs.len() == 1;
        let read = progress.side_by_side(ImportStage::Reading, &pdfs, |file| read(file, is_alone))?;
        let (mut reports, mut passed_over) = (Vec::new(), Vec::new());
        for (file, report) in pdfs.into_iter().zip(read) {
            match report {
                Ok(report) => reports.push(ReportFile { file, report }),
                Err(cause) => passed_over.push(format!("{}: {cause}", file.name)),
            }
        }
        if reports.is_empty() {
            match &passed_over[..] {
                [] => {
                    refuse!("There is no PDF here. BLS's reports come in together, but a spreadsheet comes on its own.")
                }
                [only] => refuse!("{only}"),
                [first, ..] => refuse!("None of the {} PDFs can come in. The first is {first}", passed_over.len()),
            }
        }
        passed_over.extend(others.iter().map(|file| format!("{}: It is not a PDF.", file.name)));
        Ok(Self { reports, passed_over })
    }

    /// The name on the latest standings sheet that has one.
    pub fn league(&self) -> Name {
        let named = self.reports.iter().map(|it| &it.report).filter(|report| report.league().is_some());
        let latest =
            named.max_by_key(|report| (matches!(report, BlsReport::Standings(_)), report.dates().values().next()));
        latest.and_then(BlsReport::league).cloned().unwrap_or_else(sorting::unnamed_league)
    }
}

/// The report, or why it is passed over. Among many files, one that is simply something else needs no advice.
fn read(file: &FoundFile, is_alone: bool) -> Result<BlsReport, String> {
    if !file.path.is_file() {
        return Err("It is not an ordinary file.".to_owned());
    }
    let mut bytes = Vec::new();
    let opened = std::fs::File::open(&file.path);
    let read = opened.and_then(|opened| opened.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("It cannot be read: {error}."))?;
    BlsReport::read(bytes).map_err(|cause| match cause {
        UnreadableReport::Foreign(_) if !is_alone => "It is not a BLS report that Lanebook reads.".to_owned(),
        cause => cause.to_string(),
    })
}

pub(super) fn plan(
    files: &BlsFiles,
    import: &Import,
    rules: Option<&Rules>,
    mut destination: Destination,
    progress: &ImportProgress,
) -> Result<Plan, Failure> {
    let mut reports = files.reports.clone();
    people::respell(&mut reports, &import.same_people);
    let is_one_league = if import.which.league.is_some() { Some(true) } else { import.is_one_league };
    let sorted = sorting::sort(reports, is_one_league)?;
    if sorted.seasons.len() > 1 && (rules.is_some() || import.which.season.is_some()) {
        refuse!("These reports are of several seasons. To give rules or a season's name, import each apart.");
    }
    let finder = SeasonFinder::new(&destination, &import.which, &sorted, is_one_league);
    let mut passed_over = [&files.passed_over[..], &sorted.passed_over].concat();

    let mut found = Vec::new();
    for reports in &sorted.seasons {
        match finder.season_in_book(&destination, reports)? {
            None if reports.sheets().next().is_none() => {
                let why = "It needs a standings sheet of the same season, here or in the book.";
                passed_over.extend(reports.files.iter().map(|file| format!("{}: {why}", file.name)));
            }
            known => found.push((reports, known)),
        }
    }
    if found.is_empty() {
        passed_over.drain(..files.passed_over.len());
        refuse!("{}", passed_over.join("\n"));
    }

    let solutions = progress.side_by_side(ImportStage::Solving, &found, |(reports, known)| {
        let corrected = reports.files.iter().find_map(|file| import.corrected_rules.get(&file.path));
        SeasonSolution::of(reports, known.as_ref(), corrected.or(rules))
    })?;

    progress.begin(ImportStage::Planning, found.len())?;
    let bowlers_before = destination.bowlers().clone();
    let mut seasons = Vec::new();
    for ((reports, known), solution) in found.iter().zip(solutions) {
        let money = if seasons.len() + 1 == found.len() { import.money.clone() } else { MoneyHeld::default() };
        let season = match known {
            Some(known) => destination.load(known.id())?,
            None => finder.begin(&mut destination, reports, &solution.rules)?,
        };
        let title = season.title();
        let planned = progress.step(|| season::plan(&mut destination, season, reports, solution, &money))?;
        seasons.push(planned.map_err(|refusal| if found.len() > 1 { refusal.at(title) } else { refusal })?);
    }

    let near = people::near_names(&bowlers_before, destination.bowlers(), &sorted.seasons);
    let sentence = match &found[..] {
        [(only, _)] => format!("Imported {}", only.label()),
        all => format!("Imported {} from BLS's reports", words::count(all.len(), "season")),
    };
    let mut plan = destination.into_plan(sentence, seasons)?;
    plan.remarks.add(Topic::PassedOver, passed_over);
    plan.remarks.add(Topic::Doubts, near.on_one_sheet.iter().map(SamePerson::doubt));
    plan.near_names = near.apart.into_iter().chain(import.same_people.iter().cloned()).collect();
    plan.near_names.sort();
    plan.near_names.dedup();
    plan.league_names = sorted.league_names;
    Ok(plan)
}
