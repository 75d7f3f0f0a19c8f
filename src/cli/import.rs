//! `lanebook import`

use super::{Done, InBook, about, progress::Progress};
use crate::exchange::{Column, DateOrder, ReadOptions};
use crate::jobs::import::{Import, Preview, Topic, summary};
use crate::league::{Refusal, words};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// A CSV, TSV, XLSX, XLS or ODS file
    sheet: PathBuf,
    /// A rules file; without one the season keeps its rules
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
    /// What a heading means, such as "Spieler=Bowler" or "Avg=ignored"; may be repeated
    #[arg(long, value_name = "HEADING=MEANING", value_parser = column)]
    column: Vec<(String, Column)>,
}

fn column(text: &str) -> Result<(String, Column), Refusal> {
    let (heading, meaning) = text.rsplit_once('=').ok_or_else(|| Refusal::new("write it as HEADING=MEANING"))?;
    Ok((heading.to_owned(), meaning.parse()?))
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> Done {
        let options = ReadOptions { encoding: self.encoding, dates: self.dates, columns: self.column };
        let import =
            Import { book: self.book.file, sheet: self.sheet, rules: self.rules, which: self.book.which, options };
        let plan = Progress::start(format!("Reading {}", import.sheet.display()))
            .during(|_| import.plan())
            .map_err(|failure| about(&import.book, failure))?;
        let findings = &plan.findings;
        if self.dry_run {
            let understood: Vec<String> =
                plan.columns.iter().map(|(heading, column)| format!("{heading} → {column}")).collect();
            writeln!(out, "Columns: {}", understood.join(", "))?;
            for (what, names) in [("New teams", &findings.new_teams), ("New bowlers", &findings.new_bowlers)]
                .into_iter()
                .filter(|(_, names)| !names.is_empty())
            {
                writeln!(out, "{what}: {}", words::list(names))?;
            }
            findings.replaced.iter().try_for_each(|replaced| writeln!(out, "{replaced}"))?;
            plan.check()?;
        } else {
            Progress::start(format!("Saving {}", summary(findings))).during(|_| plan.carry_out())?;
            let ignored =
                plan.columns.iter().filter(|(heading, column)| *column == Column::Ignored && !heading.is_empty());
            ignored
                .into_iter()
                .try_for_each(|(heading, _)| writeln!(out, "The column {} was ignored.", words::quoted(heading)))?;
        }
        findings.notes.iter().take(20).try_for_each(|note| writeln!(out, "{note}"))?;
        findings
            .near_names
            .iter()
            .try_for_each(|(new, other)| writeln!(out, "{new} is very like {other}; they may be one person."))?;
        Ok(match (plan.changes_nothing(), self.dry_run) {
            (true, _) => writeln!(out, "The book already has all of this; nothing changed."),
            (false, true) => {
                writeln!(out, "Would import {} into {}. Nothing was written.", summary(findings), plan.destination)
            }
            (false, false) => writeln!(out, "Imported {} into {}.", summary(findings), plan.destination),
        }?)
    }
}

/// All of it for a dry run. Otherwise only the start of each list that needs attention.
pub fn print_preview(out: &mut impl Write, preview: &Preview, is_dry_run: bool) -> Done {
    const SHOWN: usize = 20;
    let is_shown = |topic: Topic| is_dry_run || topic.needs_attention() || topic == Topic::Notes;
    for section in preview.sections.iter().filter(|section| is_shown(section.topic)) {
        if matches!(section.topic, Topic::NewTeams | Topic::NewBowlers) {
            writeln!(out, "{}: {}", section.topic, words::list(&section.lines))?;
            continue;
        }
        writeln!(out, "{}:", section.topic)?;
        let shown = if is_dry_run { section.lines.len() } else { SHOWN };
        section.lines.iter().take(shown).try_for_each(|line| writeln!(out, "  {line}"))?;
        if section.lines.len() > shown {
            writeln!(out, "  … and {} more.", section.lines.len() - shown)?;
        }
    }
    if let Some(week) = preview.money_wanted {
        writeln!(
            out,
            "The prize fund leaves out the weeks through week {week}. How much did the league hold then? Import again \
             with --prize-fund-so-far AMOUNT, and --lineage-so-far and --expenses-so-far if it holds those too."
        )?;
    }
    Ok(())
}
