//! `lanebook import` for standings sheets.

use super::print_preview;
use crate::cli::progress::Progress;
use crate::cli::{Done, about};
use crate::import::pdf_import::{PdfImport, PdfPlan, Sheets};
use crate::import::{MoneyHeld, read_rules};
use crate::jobs::choose::Which;
use crate::league::{Refusal, refuse};
use std::io::Write;
use std::path::PathBuf;

pub struct Arguments {
    pub book: PathBuf,
    pub which: Which,
    pub files: Vec<PathBuf>,
    pub rules: Option<PathBuf>,
    pub money: MoneyHeld,
    pub dry_run: bool,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> Done {
        let imports = Progress::start("Reading the standings".to_owned()).during(|_| self.imports())?;
        let plan = |import: &PdfImport| import.plan().map_err(|failure| about(&self.book, failure));
        // Each season is a change of its own, so one that is refused must stop them all beforehand.
        if imports.len() > 1 && !self.dry_run {
            imports.iter().try_for_each(|import| plan(import).map(drop))?;
        }
        for import in &imports {
            let plan = plan(import)?;
            if !self.dry_run {
                plan.carry_out(&self.book)?;
            }
            self.print(out, import, &plan)?;
        }
        Ok(())
    }

    fn imports(&self) -> Result<Vec<PdfImport>, Refusal> {
        let rules = self.rules.as_deref().map(read_rules).transpose()?;
        let seasons = Sheets::read(&self.files)?;
        let is_for_one = rules.is_some() || self.which != Which::default() || self.money != MoneyHeld::default();
        if seasons.len() > 1 && is_for_one {
            refuse!(
                "These sheets are of several leagues or seasons. To give rules, names or money, import each apart."
            );
        }
        let import = |sheets| PdfImport {
            book: Some(self.book.clone()),
            sheets,
            which: self.which.clone(),
            rules: rules.clone(),
            money: self.money.clone(),
        };
        Ok(seasons.into_iter().map(import).collect())
    }

    fn print(&self, out: &mut impl Write, import: &PdfImport, plan: &PdfPlan) -> Done {
        if plan.is_new_season && import.rules.is_none() {
            let headings = [
                (false, "Rules worked out from the figures:"),
                (true, "Rules that the sheet cannot tell. Check them, and change any with --rules or in the window:"),
            ];
            for (is_question, heading) in headings {
                let mut guesses = plan.guesses.iter().filter(|guess| guess.is_question == is_question).peekable();
                if guesses.peek().is_some() {
                    writeln!(out, "{heading}")?;
                }
                for guess in guesses {
                    writeln!(out, "  {} ({})", guess.subject.sentence(plan.season.rules()), guess.evidence)?;
                }
            }
        }
        print_preview(out, &plan.preview, self.dry_run)?;
        writeln!(out, "{}", plan.proof.verdict())?;
        plan.proof.differences.iter().try_for_each(|difference| writeln!(out, "  {difference}"))?;

        let (summary, destination) = (&plan.preview.summary, plan.season.title());
        Ok(match (plan.changes_nothing(), self.dry_run) {
            (true, _) => writeln!(out, "The book already has {}; nothing changed.", import.sheets.label()),
            (false, true) => writeln!(out, "Would import {summary} into {destination}. Nothing was written."),
            (false, false) => writeln!(out, "Imported {summary} into {destination}."),
        }?)
    }
}
