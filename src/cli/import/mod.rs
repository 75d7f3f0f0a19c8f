//! `lanebook import`

mod pdf;

use super::{Done, InBook, about, progress::Progress};
use crate::import::pdf_import::is_pdf;
use crate::import::spreadsheet::ReadOptions;
use crate::import::{Import, MoneyHeld, Preview, Topic};
use crate::league::words::DateOrder;
use crate::league::{Refusal, Week, refuse, words};
use crate::spreadsheet::Meaning;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// A CSV, TSV, XLSX, XLS or ODS file, or a standings sheet from BLS as a PDF
    sheet: PathBuf,
    /// More standings sheets, in any order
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
    /// What a heading means, such as "Spieler=Bowler" or "Avg=ignored"; may be repeated
    #[arg(long, value_name = "HEADING=MEANING", value_parser = column)]
    column: Vec<(String, Meaning)>,
    /// The week, for a sheet that does not say: one night's scores, or totals so far
    #[arg(long, value_name = "N")]
    week: Option<u16>,
    #[command(flatten)]
    money: MoneyHeld,
}

fn column(text: &str) -> Result<(String, Meaning), Refusal> {
    let (heading, meaning) = text.rsplit_once('=').ok_or_else(|| Refusal::new("write it as HEADING=MEANING"))?;
    Ok((heading.to_owned(), meaning.parse()?))
}

impl Arguments {
    fn for_pdfs(self) -> Result<pdf::Arguments, Refusal> {
        if self.dates.is_some() || self.encoding.is_some() || self.week.is_some() || !self.column.is_empty() {
            refuse!("--dates, --encoding, --column and --week are for one spreadsheet, not for a PDF.");
        }
        Ok(pdf::Arguments {
            book: self.book.file,
            which: self.book.which,
            files: [self.sheet].into_iter().chain(self.more).collect(),
            rules: self.rules,
            money: self.money,
            dry_run: self.dry_run,
        })
    }

    pub fn run(self, out: &mut impl Write) -> Done {
        if is_pdf(&self.sheet) || !self.more.is_empty() {
            return self.for_pdfs()?.run(out);
        }
        let week = self.week.map(Week);
        let options = ReadOptions { encoding: self.encoding, dates: self.dates, columns: self.column, week };
        let InBook { file: book, which } = self.book;
        let import = Import { book, sheet: self.sheet, rules: self.rules, which, options };
        let plan = Progress::start(format!("Reading {}", import.sheet.display()))
            .during(|_| import.plan_with(&self.money))
            .map_err(|failure| about(&import.book, failure))?;
        let (summary, destination) = (&plan.preview.summary, &plan.destination);
        if self.dry_run {
            let understood = plan.columns.iter().map(|(heading, meaning)| format!("{heading} → {meaning}"));
            writeln!(out, "Columns: {}", understood.collect::<Vec<_>>().join(", "))?;
            plan.check()?;
        } else {
            Progress::start(format!("Saving {summary}")).during(|_| plan.carry_out())?;
        }
        print_preview(out, &plan.preview, self.dry_run)?;
        Ok(match (plan.changes_nothing(), self.dry_run) {
            (true, _) => writeln!(out, "The book already has all of this; nothing changed."),
            (false, true) => writeln!(out, "Would import {summary} into {destination}. Nothing was written."),
            (false, false) => writeln!(out, "Imported {summary} into {destination}."),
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
