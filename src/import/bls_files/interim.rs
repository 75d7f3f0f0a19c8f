//! The reader's coming interface, over its present one.

use crate::import::bls::{self, PrintedSheet, Proof, Subject};
use crate::league::rules::Rule;
use crate::league::{Draft, Name, Refusal, Rules, Season, Week};
use chrono::{NaiveDate, NaiveDateTime};
use std::collections::BTreeMap;

pub use bls::limits;

#[derive(Clone, Debug, PartialEq)]
pub enum BlsReport {
    Standings(Box<PrintedSheet>),
    #[expect(dead_code)]
    LaneAssignments(Box<PrintedSheet>),
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{0}")]
    Foreign(String),
    #[error("{0}")]
    Other(String),
}

impl BlsReport {
    pub fn read(bytes: Vec<u8>) -> Result<Self, Unreadable> {
        PrintedSheet::read(bytes).map(|it| Self::Standings(Box::new(it))).map_err(|cause| {
            let is_foreign = format!("{cause:?}").starts_with("Foreign");
            if is_foreign { Unreadable::Foreign(cause.to_string()) } else { Unreadable::Other(cause.to_string()) }
        })
    }

    fn sheet(&self) -> &PrintedSheet {
        let (Self::Standings(sheet) | Self::LaneAssignments(sheet)) = self;
        sheet
    }

    pub fn league(&self) -> Option<&Name> {
        Some(&self.sheet().league)
    }

    pub fn dates(&self) -> &BTreeMap<Week, NaiveDate> {
        &self.sheet().dates
    }

    pub fn printed_at(&self) -> Option<NaiveDateTime> {
        None
    }

    pub fn bowler_names_mut(&mut self) -> impl Iterator<Item = &mut Name> {
        let (Self::Standings(sheet) | Self::LaneAssignments(sheet)) = self;
        sheet.bowlers.iter_mut().filter_map(|line| line.name.as_mut())
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: Rule,
    pub evidence: String,
    pub is_question: bool,
}

pub struct Solved {
    pub rules: Rules,
    pub findings: Vec<Finding>,
}

fn sheets(reports: &[BlsReport]) -> Vec<PrintedSheet> {
    reports.iter().map(|report| report.sheet().clone()).collect()
}

pub fn solve(reports: &[BlsReport], known: Option<&Rules>, season: Option<&Season>) -> Solved {
    let guessed = bls::guess(&sheets(reports), known, season);
    let mut findings = Vec::new();
    for guess in guessed.guesses {
        for &rule in rules_of(guess.subject).iter().filter(|rule| rule.applies_to(&guessed.rules)) {
            findings.push(Finding { rule, evidence: guess.evidence.clone(), is_question: guess.is_question });
        }
    }
    Solved { rules: guessed.rules, findings }
}

fn rules_of(subject: Subject) -> &'static [Rule] {
    match subject {
        Subject::Night => &[Rule::Night],
        Subject::Weeks => &[Rule::Weeks, Rule::Calendar],
        Subject::Parts => &[Rule::Parts],
        Subject::Handicap => &[Rule::HandicapMethod, Rule::Handicap],
        Subject::BookAverage => &[Rule::EnteringAverage],
        Subject::Points => &[Rule::TeamPoints, Rule::BowlerPoints],
        Subject::Absent => &[Rule::AbsentScore],
        Subject::Vacancy => &[Rule::VacancyScore, Rule::VacancyAverage],
        Subject::Unopposed => {
            &[Rule::Bye, Rule::OpponentForfeits, Rule::UnopposedTarget, Rule::UnopposedTeamTarget, Rule::UnearnedAsLost]
        }
    }
}

pub struct SheetDoubt {
    pub week: Option<Week>,
    pub text: String,
}

#[derive(Default)]
pub struct Entered {
    pub proof: Proof,
    pub doubts: Vec<SheetDoubt>,
    pub notes: Vec<String>,
}

pub fn enter(draft: &mut Draft<'_>, reports: &[BlsReport]) -> Result<Entered, Refusal> {
    let bls::Entered { proof, doubts, notes } = bls::enter(draft, &sheets(reports))?;
    Ok(Entered { proof, doubts: doubts.into_iter().map(|text| SheetDoubt { week: None, text }).collect(), notes })
}

pub fn is_already_in(season: &Season, report: &BlsReport) -> bool {
    bls::is_already_in(season, report.sheet())
}

pub trait IsClean {
    fn is_clean(&self) -> bool;
}

impl IsClean for Proof {
    fn is_clean(&self) -> bool {
        self.differences.is_empty()
    }
}
