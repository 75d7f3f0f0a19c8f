//! Planning a spreadsheet's import: the season that each of its rows goes into, and what they change there.

use super::{Findings, Spreadsheet};
use crate::book::SeasonEntry;
use crate::import::destination::{Destination, LeagueOfSeason};
use crate::import::{Import, ImportPreview, ImportProgress, ImportStage, MoneyHeld, Plan, SeasonPlan, Topic, preview};
use crate::jobs::{Failure, new_league};
use crate::league::{BowlingKind, GameAt, Name, Pins, Refusal, Rules, Season, SeasonId, words};
use crate::spreadsheet::{Meaning, Worksheet};
use crate::tally::Tally;

/// Its cells as text, with nothing made of them yet.
#[derive(Debug)]
pub struct SpreadsheetFile {
    pub name: String,
    pub worksheets: Vec<Worksheet>,
}

/// What a spreadsheet was taken to say, for a person to correct.
#[derive(Debug)]
pub struct Understood {
    /// The headings of its scores, or else of its first table.
    pub columns: Vec<(String, Meaning)>,
    pub view: std::sync::Arc<super::view::SheetView>,
    /// Whether it has scores or totals whose week it does not give.
    pub takes_a_week: bool,
}

struct SpreadsheetPlanner<'a> {
    import: &'a Import,
    rules: Option<&'a Rules>,
    destination: Destination,
    /// The season that was chosen, or else the league's latest.
    usual: Option<SeasonId>,
    scoring: BowlingKind,
    bad_rows: Vec<Refusal>,
}

pub fn plan(
    file: &SpreadsheetFile,
    import: &Import,
    rules: Option<&Rules>,
    destination: Destination,
    progress: &ImportProgress,
) -> Result<Plan, Failure> {
    let usual = import.which.among(&import.which.in_league(destination.seasons())?).map(|entry| entry.id);
    let rules_to_read_by = match (rules, usual) {
        (Some(rules), _) => rules.clone(),
        (None, Some(usual)) => destination.outline(usual)?.rules().clone(),
        (None, None) => Rules::default(),
    };
    let scoring = rules_to_read_by.scoring;
    let sheet = Spreadsheet::read(&file.worksheets, &import.spreadsheet, &rules_to_read_by);
    let understood =
        Understood { columns: sheet.columns.clone(), view: sheet.view.clone(), takes_a_week: sheet.takes_a_week };
    let (sheets, passed_over) = of_the_chosen_season(sheet.by_season(), import.which.season.as_ref());

    let mut planner = SpreadsheetPlanner { import, rules, destination, usual, scoring, bad_rows: Vec::new() };
    let (mut seasons, count) = (Vec::new(), sheets.len());
    progress.begin(ImportStage::Planning, count)?;
    for (name, sheet) in sheets {
        let money = if seasons.len() + 1 == count { import.money.clone() } else { MoneyHeld::default() };
        seasons.push(progress.step(|| planner.plan_season(name, &sheet, &money))??);
    }

    let summaries: Vec<&str> = seasons.iter().map(|season| season.preview.summary.as_str()).collect();
    let sentence = format!("Imported {}: {}", file.name, summaries.join("; "));
    let mut plan = planner.destination.into_plan(sentence, seasons)?;
    plan.remarks.add(Topic::Notes, passed_over);
    plan.bad_rows = planner.bad_rows;
    plan.understood = Some(understood);
    Ok(plan)
}

/// When the chosen season is one of several in the sheet, the others are passed over, with a note.
fn of_the_chosen_season(
    seasons: Vec<(Option<Name>, Spreadsheet)>,
    chosen: Option<&Name>,
) -> (Vec<(Option<Name>, Spreadsheet)>, Option<String>) {
    let is_chosen = |name: &Option<Name>| name.as_ref().zip(chosen).is_some_and(|(name, it)| name.is_same_season(it));
    if seasons.len() == 1 || !seasons.iter().any(|(name, _)| is_chosen(name)) {
        return (seasons, None);
    }
    let (mut wanted, others): (Vec<_>, Vec<_>) = seasons.into_iter().partition(|(name, _)| is_chosen(name));
    let names = words::list(others.iter().filter_map(|(name, _)| name.as_ref()));
    let note = format!("The rows of {names} were passed over, since another season was chosen.");
    for (_, other) in others {
        wanted[0].1.take_findings_of(other);
    }
    (wanted, Some(note))
}

impl SpreadsheetPlanner<'_> {
    fn plan_season(
        &mut self,
        named: Option<Name>,
        sheet: &Spreadsheet,
        money: &MoneyHeld,
    ) -> Result<SeasonPlan, Failure> {
        let mut season = self.season(named, sheet)?;
        let before = season.clone();
        let mut findings = Findings::default();
        let change = self.destination.change(&mut season, |draft| {
            if let Some(rules) = self.rules {
                draft.set_rules(rules.clone())?;
            }
            findings = sheet.apply(draft);
            if findings.bad_rows.is_empty() { money.state(draft) } else { Ok(()) }
        })?;
        let mut preview = ImportPreview::default();
        if findings.bad_rows.is_empty() {
            preview = ImportPreview::of(&before, &season, &change);
            preview.add(Topic::Doubts, preview::near_names::of_bowlers(&before, &season));
            preview.add(Topic::Doubts, differences_from_the_rules(&season, &findings.written_scores));
        }
        preview.add(Topic::Doubts, findings.doubts);
        preview.add(Topic::Notes, findings.notes);
        self.bad_rows.extend(findings.bad_rows.into_iter().map(|row| row.refusal));
        Ok(SeasonPlan { title: season.title(), preview, proved: None })
    }

    /// The season that the sheet names or else the usual one, begun if the book does not have it.
    fn season(&mut self, named: Option<Name>, sheet: &Spreadsheet) -> Result<Season, Failure> {
        let Import { book, which, .. } = self.import;
        let in_league: Vec<&SeasonEntry> = which.in_league(self.destination.seasons())?;
        let known = match &named {
            Some(name) => in_league.iter().rfind(|entry| entry.name.is_same_season(name)).map(|entry| entry.id),
            None => self.usual,
        };
        if let Some(id) = known {
            return Ok(self.destination.load(id)?);
        }
        let league = match (in_league.first(), &which.league) {
            (Some(entry), _) => LeagueOfSeason::Known(entry.league.clone()),
            (None, Some(name)) => LeagueOfSeason::New(name.clone()),
            (None, None) => {
                let after_the_file = book.file_stem().unwrap_or_default().to_string_lossy().parse();
                LeagueOfSeason::New(after_the_file.or_else(|_| "League".parse())?)
            }
        };
        let rules = self.rules.cloned().unwrap_or_else(|| {
            let mut rules = sheet.implied_rules();
            rules.change_kind(self.scoring);
            rules
        });
        let by_its_dates = || new_league::season_name(sheet.first_date(), &rules.season);
        let name = named.or(which.season.clone()).map_or_else(by_its_dates, Ok)?;
        Ok(self.destination.begin(league, name, rules)?)
    }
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
        let is_absent = season.games.get(at).is_some_and(|game| game.outcome.is_absent());
        let what = match score.bowler {
            Some(bowler) if is_absent => format!("the absent score of {}", season.bowler_name(bowler)),
            _ => format!("the vacancy score of {}", season.team_name(at.team)),
        };
        let night = words::capitalized(&season.session_label(at.session));
        Some(format!("{night}: the sheet gives {what} as {written}, but the rules give {by_the_rules}, which is used."))
    };
    let mut differences: Vec<String> = written.iter().filter_map(difference).collect();
    differences.dedup();
    differences
}
