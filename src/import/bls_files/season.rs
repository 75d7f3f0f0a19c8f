//! One season's reports: the rules that they come in under, what they change, and the proof.

use super::sorting::SeasonReports;
use crate::import::bls::Proof;
use crate::import::bls::{self, Entered, Finding, SheetDoubt};
use crate::import::destination::Destination;
use crate::import::{ImportPreview, MoneyHeld, SeasonPlan, Topic};
use crate::league::{Fact, Name, Refusal, Rules, Season, Week, words};
use std::path::PathBuf;

#[derive(Debug)]
pub struct ProvedSeason {
    /// Any of them names the season in `Import::corrected_rules`.
    pub files: Vec<PathBuf>,
    /// As the season will have them.
    pub rules: Rules,
    pub rules_from: RulesFrom,
    pub is_new: bool,
    pub league: Name,
    pub name: Name,
    pub findings: Vec<Finding>,
    pub proof: Proof,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFrom {
    Figures,
    Season,
    Secretary,
}

impl ProvedSeason {
    /// How many rules the reports cannot tell, which are only the usual ones until someone says.
    pub fn open_questions(&self) -> usize {
        match self.rules_from {
            RulesFrom::Figures => self.findings.iter().filter(|finding| finding.is_question).count(),
            RulesFrom::Season | RulesFrom::Secretary => 0,
        }
    }
}

/// The slow part of planning a season. It needs no book, so seasons are solved side by side.
pub(super) struct SeasonSolution {
    pub rules: Rules,
    rules_from: RulesFrom,
    findings: Vec<Finding>,
    /// Where other rules would explain more of the figures than those that the season keeps or was given.
    suggestions: Vec<String>,
    is_new_season: bool,
    is_all_in: bool,
}

impl SeasonSolution {
    pub fn of(reports: &SeasonReports, known: Option<&Season>, given: Option<&Rules>) -> Self {
        let is_all_in = known.is_some_and(|season| reports.all.iter().all(|it| bls::is_already_in(season, it)));
        let solved = bls::solve(&reports.all, given.or(known.map(Season::rules)), known);
        let keeps_its_rules = |season: &Season| is_all_in || !is_all_from_sheets(season);
        let (rules, rules_from) = match (given, known) {
            (Some(rules), _) => (rules.clone(), RulesFrom::Secretary),
            (None, Some(season)) if keeps_its_rules(season) => (season.rules().clone(), RulesFrom::Season),
            (None, _) => (solved.rules.clone(), RulesFrom::Figures),
        };
        let suggestion = |finding: &Finding| {
            let is_better = finding.rule.differs(&solved.rules, &rules) && finding.rule.applies_to(&solved.rules);
            is_better.then(|| format!("The sheet suggests another rule: {}", finding.rule.sentence(&solved.rules)))
        };
        let suggestions = solved.findings.iter().filter_map(suggestion).collect();
        Self { rules, rules_from, findings: solved.findings, suggestions, is_new_season: known.is_none(), is_all_in }
    }
}

/// Until a week has been typed, the rules are only worked out, and a further sheet may better them.
fn is_all_from_sheets(season: &Season) -> bool {
    let mut begun = season.sides.values().filter(|side| season.has_begun(side));
    !season.team_totals.is_empty() && begun.all(|side| season.is_from_a_sheet(side))
}

pub(super) fn plan(
    destination: &mut Destination,
    mut season: Season,
    reports: &SeasonReports,
    solution: SeasonSolution,
    money: &MoneyHeld,
) -> Result<SeasonPlan, Refusal> {
    let SeasonSolution { rules, rules_from, findings, suggestions, is_new_season, is_all_in } = solution;
    let before = season.clone();
    let mut entered = Entered::default();
    let mut change = destination.change(&mut season, |draft| {
        if rules != *draft.rules() {
            draft.replace_rules(rules)?;
        }
        if is_all_in && rules_from != RulesFrom::Secretary {
            // Only the proof is wanted: what the secretary has changed since stays changed.
            Season::clone(draft).change(|copy| {
                entered.proof = bls::enter(copy, &reports.all)?.proof;
                Ok(String::new())
            })?;
        } else {
            entered = bls::enter(draft, &reports.all)?;
        }
        money.state(draft)
    })?;

    if is_new_season {
        // A new season's heading replaces nothing.
        change.edits.retain(|edit| !matches!(edit.after, Some(Fact::Setup(_))));
    }
    let mut preview = ImportPreview::of(&before, &season, &change);
    preview.add(Topic::Doubts, each_once(entered.doubts).chain(suggestions));
    preview.add(Topic::Notes, entered.notes.into_iter().chain(entered.proof.note()));
    let proved = ProvedSeason {
        files: reports.files.iter().map(|file| file.path.clone()).collect(),
        rules: season.rules().clone(),
        rules_from,
        is_new: is_new_season,
        league: season.league.name.clone(),
        name: season.setup.name.clone(),
        findings,
        proof: entered.proof,
    };
    Ok(SeasonPlan { title: season.title(), preview, proved: Some(proved) })
}

/// A doubt of several weeks is said once: `Weeks 3–9 and 12: Cats have no opponent.`
pub(super) fn each_once(doubts: Vec<SheetDoubt>) -> impl Iterator<Item = String> {
    let mut distinct: Vec<(String, Vec<Week>)> = Vec::new();
    for SheetDoubt { week, text } in doubts {
        match distinct.iter_mut().find(|(known, _)| *known == text) {
            Some((_, weeks)) => weeks.extend(week),
            None => distinct.push((text, week.into_iter().collect())),
        }
    }
    distinct.into_iter().map(|(text, mut weeks)| {
        weeks.sort();
        weeks.dedup();
        if weeks.is_empty() { text } else { format!("{}: {text}", words::capitalized(&words::weeks(&weeks))) }
    })
}
