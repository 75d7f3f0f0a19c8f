//! `lanebook import`

use super::{CommandResult, InBook, about, progress::Progress};
use crate::import::spreadsheet::{Choices, ReadOptions, RowChoice, RowMeaning, SheetLayout};
use crate::import::{
    Import, ImportPreview, ImportProgress, ImportSource, MoneyHeld, Plan, ProvedSeason, RulesFrom, SamePerson,
    SeasonPlan, Topic, is_spreadsheet,
};
use crate::jobs::Failure;
use crate::league::words::DateOrder;
use crate::league::{Refusal, Week, refuse, words};
use crate::spreadsheet::Meaning;
use std::io::Write;
use std::path::PathBuf;

/// The most lines of one list that are printed, except in a dry run.
const SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// A CSV, TSV, XLSX, XLS or ODS file; or a PDF report from BLS, or a folder of them
    sheet: PathBuf,
    /// More reports or folders, in any order
    #[arg(value_name = "PDF")]
    more: Vec<PathBuf>,
    /// A rules file; without one the season keeps its rules, or has them worked out from a PDF
    #[arg(long, value_name = "R.toml")]
    rules: Option<PathBuf>,
    /// Say what would be imported, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// How to read a date such as 03/04/2026: month-first or day-first
    #[arg(long, value_name = "ORDER")]
    dates: Option<DateOrder>,
    /// The encoding of a text file that is not Unicode, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// What a heading means, such as "Spieler=Bowler", "Avg=ignored" or "Column C=Team"; may be repeated
    #[arg(long, value_name = "HEADING=MEANING", value_parser = column)]
    column: Vec<(String, Meaning)>,
    /// What a row is, such as "7=team": headings, team, bowler or ignored; may be repeated
    #[arg(long, value_name = "N=MEANING", value_parser = row)]
    row: Vec<RowChoice>,
    /// Read only this worksheet; may be repeated
    #[arg(long, value_name = "NAME")]
    worksheet: Vec<String>,
    /// The layout, for headings that fit two
    #[arg(long)]
    layout: Option<SheetLayout>,
    /// The week, for a sheet that does not say: one night's scores, or totals so far
    #[arg(long, value_name = "N")]
    week: Option<u16>,
    /// Two names on BLS's reports that are one person, who keeps the second; may be repeated
    #[arg(long, value_name = "NAME=NAME")]
    same_person: Vec<SamePerson>,
    #[command(flatten)]
    money: MoneyHeld,
}

fn column(text: &str) -> Result<(String, Meaning), Refusal> {
    let (heading, meaning) = text.rsplit_once('=').ok_or_else(|| Refusal::new("write it as HEADING=MEANING"))?;
    Ok((heading.to_owned(), meaning.parse()?))
}

fn row(text: &str) -> Result<RowChoice, Refusal> {
    let read = |(number, meaning): (&str, &str)| {
        let meaning = <RowMeaning as clap::ValueEnum>::from_str(meaning.trim(), true).ok()?;
        Some(RowChoice { text: None, number: Some(number.trim().parse().ok()?), meaning })
    };
    text.split_once('=')
        .and_then(read)
        .ok_or_else(|| Refusal::new("write it as 7=headings, 7=team, 7=bowler or 7=ignored"))
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let files: Vec<PathBuf> = [self.sheet].into_iter().chain(self.more).collect();
        let week = self.week.map(Week);
        let choices = Choices {
            columns: self.column,
            rows: self.row,
            layout: self.layout,
            only_worksheets: self.worksheet,
            ..Choices::default()
        };
        let import = Import {
            book: self.book.file,
            which: self.book.which,
            rules_file: self.rules,
            money: self.money,
            spreadsheet: ReadOptions { encoding: self.encoding, dates: self.dates, choices, week },
            same_people: self.same_person.into_iter().collect(),
            ..Import::default()
        };
        check_options(&import, &files)?;
        let plan = plan(&import, &files).map_err(|failure| about(&import.book, failure))?;
        if self.dry_run {
            if let Some(understood) = &plan.understood {
                writeln!(out, "Layout: {}", understood.view.layout)?;
                let columns = understood.columns.iter().map(|(heading, meaning)| format!("{heading} → {meaning}"));
                writeln!(out, "Columns: {}", columns.collect::<Vec<_>>().join(", "))?;
            }
            plan.change()?;
        } else {
            Progress::start(format!("Saving {}", plan.summary())).during(|_| plan.apply())?;
        }
        PlanPrinter { out, is_dry_run: self.dry_run }.plan(&plan, &import)
    }
}

fn check_options(import: &Import, files: &[PathBuf]) -> Result<(), Refusal> {
    let is_one_spreadsheet = matches!(files, [only] if is_spreadsheet(only));
    if !is_one_spreadsheet && import.spreadsheet != ReadOptions::default() {
        refuse!(
            "--dates, --encoding, --column, --row, --worksheet, --layout and --week are for one spreadsheet, not for a PDF."
        );
    }
    if is_one_spreadsheet && !import.same_people.is_empty() && files.iter().all(|file| file.exists()) {
        refuse!("--same-person is for BLS's reports. In a spreadsheet, spell the name one way.");
    }
    Ok(())
}

fn plan(import: &Import, files: &[PathBuf]) -> Result<Plan, Failure> {
    let (progress, first) = (ImportProgress::default(), words::or_blank(files.first().map(|file| file.display())));
    let watched = progress.clone();
    let doing = move || if watched.share_done().is_some() { watched.to_string() } else { format!("Reading {first}") };
    Progress::following(doing).during(|_| {
        let source = ImportSource::read(files, import.spreadsheet.encoding.as_deref(), &progress)?;
        import.plan(&source, &progress)
    })
}

/// A dry run says everything. Otherwise only the start of each list that needs attention is printed.
struct PlanPrinter<'a, Out> {
    out: &'a mut Out,
    is_dry_run: bool,
}

impl<Out: Write> PlanPrinter<'_, Out> {
    fn plan(&mut self, plan: &Plan, import: &Import) -> CommandResult {
        self.preview(&plan.remarks)?;
        match &plan.seasons[..] {
            [only] => self.season(only)?,
            several => self.seasons(several)?,
        }
        self.questions(plan, import)?;
        let summary = plan.summary();
        Ok(match (plan.changes_nothing(), self.is_dry_run) {
            (true, _) => writeln!(self.out, "The book already has all of this; nothing changed."),
            (false, true) => writeln!(self.out, "Would import {summary}. Nothing was written."),
            (false, false) => writeln!(self.out, "Imported {summary}."),
        }?)
    }

    /// One line a season, after the detail of each if that is to be said.
    fn seasons(&mut self, seasons: &[SeasonPlan]) -> CommandResult {
        for season in seasons {
            if self.is_dry_run || season.proved.is_none() {
                writeln!(self.out, "{}", season.title)?;
                self.season(season)?;
                writeln!(self.out)?;
            }
        }
        for season in seasons {
            writeln!(self.out, "{}: {}", season.title, season.outcome())?;
        }
        if !self.is_dry_run && seasons.iter().any(|season| season.proved.is_some()) {
            writeln!(self.out, "For each season's rules and doubts, import into a new book with --dry-run.")?;
        }
        Ok(())
    }

    fn season(&mut self, season: &SeasonPlan) -> CommandResult {
        let Some(proved) = &season.proved else { return self.preview(&season.preview) };
        if proved.is_new && proved.rules_from == RulesFrom::Figures {
            self.rules(proved)?;
        }
        self.preview(&season.preview)?;
        writeln!(self.out, "{}", proved.proof.verdict())?;
        self.lines(&proved.proof.differences)
    }

    fn rules(&mut self, proved: &ProvedSeason) -> CommandResult {
        let headings = [
            (false, "Rules worked out from the figures:"),
            (true, "Rules that the sheet cannot tell. Check them, and change any with --rules or in the window:"),
        ];
        for (is_question, heading) in headings {
            let mut findings = proved.findings.iter().filter(|it| it.is_question == is_question).peekable();
            if findings.peek().is_some() {
                writeln!(self.out, "{heading}")?;
            }
            for finding in findings {
                writeln!(self.out, "  {} ({})", finding.rule.sentence(&proved.rules), finding.evidence)?;
            }
        }
        Ok(())
    }

    fn preview(&mut self, preview: &ImportPreview) -> CommandResult {
        for section in &preview.sections {
            match section.topic {
                topic if !(self.is_dry_run || topic.needs_attention() || topic == Topic::Notes) => {}
                Topic::NewTeams | Topic::NewBowlers => {
                    writeln!(self.out, "{}: {}", section.topic, words::list(&section.lines))?
                }
                topic => {
                    writeln!(self.out, "{topic}:")?;
                    self.lines(&section.lines)?;
                }
            }
        }
        Ok(())
    }

    fn lines(&mut self, lines: &[impl std::fmt::Display]) -> CommandResult {
        let shown = if self.is_dry_run { lines.len() } else { SHOWN };
        lines.iter().take(shown).try_for_each(|line| writeln!(self.out, "  {line}"))?;
        if lines.len() > shown {
            writeln!(self.out, "  … and {} more.", lines.len() - shown)?;
        }
        Ok(())
    }

    fn questions(&mut self, plan: &Plan, import: &Import) -> CommandResult {
        let again = if self.is_dry_run { "import" } else { "run `lanebook undo` and import again" };
        if !plan.league_names.is_empty() && plan.only_league().is_none() {
            let names = words::list(plan.league_names.iter().map(|name| words::quoted(name)));
            writeln!(self.out, "The reports name {names}. If all are one league, {again} with --league NAME.")?;
        }
        let unanswered = plan.near_names.iter().filter(|pair| !import.same_people.contains(pair));
        let flags: Vec<String> =
            unanswered.map(|pair| format!("--same-person \"{}={}\"", pair.respelled, pair.kept)).collect();
        if !flags.is_empty() {
            writeln!(
                self.out,
                "These names are alike, and come in as two people each. For any that are one, {again} with:"
            )?;
            self.lines(&flags)?;
        }
        if let Some(week) = plan.money_wanted() {
            writeln!(
                self.out,
                "The prize fund leaves out the weeks through week {week}. How much did the league hold then? Import again \
                 with --prize-fund-so-far AMOUNT, and --lineage-so-far and --expenses-so-far if it holds those too."
            )?;
        }
        Ok(())
    }
}
