//! Moving a league in from its standings sheets: the guessed rules to look over, and the proof, which follows them.

mod files;
mod rules;

use super::import::{MoneyFields, list, sections};
use crate::app::action::{Action, Actions};
use crate::app::advice::advised;
use crate::app::open_book::OpenBook;
use crate::app::task::Task;
use crate::app::theme::palette;
use crate::app::widgets::{self, Stays, Tone, strong};
use crate::import::pdf_import::{PdfImport, PdfPlan};
use crate::jobs::choose::Which;
use crate::league::{SeasonId, words};
use egui::{Frame, Margin, Panel, Ui};
use files::Files;
use rules::GuessedRules;
use std::path::PathBuf;
use std::sync::Arc;

const WIDTH: f32 = 1040.0;

pub struct StandingsImport {
    files: Files,
    rules: Option<GuessedRules>,
    money: MoneyFields,
    planned: Option<PdfImport>,
    planning: Option<Task<PdfPlan>>,
    /// The latest that worked, which stays on show while a rule is being corrected.
    plan: Option<Arc<PdfPlan>>,
    problem: Option<String>,
    importing: Option<Task<SeasonId>>,
}

impl StandingsImport {
    pub fn new(book: Option<&OpenBook>, files: Vec<PathBuf>) -> Self {
        Self {
            files: Files::new(book.map(OpenBook::path), files),
            rules: None,
            money: MoneyFields::default(),
            planned: None,
            planning: None,
            plan: None,
            problem: None,
            importing: None,
        }
    }

    pub fn add(&mut self, files: Vec<PathBuf>) {
        self.files.add(files);
    }

    pub fn has_edited_rules(&self) -> bool {
        self.rules.as_ref().is_some_and(GuessedRules::is_edited)
    }

    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions) -> Stays {
        self.collect_results(actions);
        let is_asked = widgets::take_submit_key(ui);
        let side = ((ui.available_width() - WIDTH) / 2.0).max(16.0);
        let frame = Frame::new().fill(palette(ui).card).inner_margin(Margin::symmetric(0, 10));
        let foot = Panel::bottom("verdict").resizable(false).frame(frame).show(ui, |ui| {
            let column = ui.available_rect_before_wrap().shrink2(egui::vec2(side, 0.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| self.foot(ui, is_asked)).inner
        });
        widgets::full_page(ui, WIDTH, |ui| self.body(ui));
        self.plan_again(ui);
        foot.inner
    }

    fn collect_results(&mut self, actions: &mut Actions) {
        match Task::finished(&mut self.planning) {
            Some(Ok(plan)) => {
                let is_untouched = self.planned.as_ref().is_some_and(|import| import.rules.is_none());
                if is_untouched && self.rules.as_ref().is_none_or(|rules| !rules.is_edited()) {
                    self.rules = plan.are_rules_guessed.then(|| GuessedRules::of(&plan));
                }
                self.plan = Some(Arc::new(plan));
                self.problem = None;
            }
            Some(Err(failure)) => self.problem = Some(advised(failure)),
            None => {}
        }
        let book = self.planned.as_ref().and_then(|import| import.book.clone());
        match (Task::finished(&mut self.importing), book, &self.plan) {
            (Some(Ok(season)), Some(book), Some(plan)) => {
                let said = Action::Say(format!("Imported {}. {}", plan.season.title(), plan.proof.verdict()));
                actions.push(Action::InTurn(vec![Action::open(book, Some(season)), said]));
            }
            (Some(Err(failure)), ..) => self.problem = Some(advised(failure)),
            _ => {}
        }
    }

    fn wanted(&self) -> Option<PdfImport> {
        let keeps_money = self.rules.as_ref().is_none_or(GuessedRules::keeps_money);
        Some(PdfImport {
            sheets: self.files.sheets()?.clone(),
            book: Some(self.files.book()?),
            which: Which::default(),
            rules: self.rules.as_ref().and_then(GuessedRules::edited),
            money: self.money.held().ok().filter(|_| keeps_money).unwrap_or_default(),
        })
    }

    fn plan_again(&mut self, ui: &Ui) {
        let wanted = self.wanted();
        if wanted == self.planned || self.is_busy() {
            return;
        }
        // Edits are for one league's rules, and would be nonsense for another's.
        let league = |import: &PdfImport| import.sheets.latest().league.clone();
        if wanted.as_ref().map(league) != self.planned.as_ref().map(league) {
            self.rules = None;
            self.money = MoneyFields::default();
            self.plan = None;
            self.problem = None;
        }
        self.start_planning(ui);
    }

    fn start_planning(&mut self, ui: &Ui) {
        self.planned = self.wanted();
        self.planning = self.planned.clone().map(|import| Task::start(ui.ctx(), move || import.plan()));
    }

    fn is_busy(&self) -> bool {
        self.files.is_reading() || self.planning.is_some() || self.importing.is_some()
    }

    fn body(&mut self, ui: &mut Ui) {
        let promise = "Nothing is written until you say so, and one Undo takes it all back.";
        widgets::title(ui, "Import a standings sheet", promise, |_| {});
        widgets::card(ui, |ui| self.files.show(ui));
        let Some(plan) = self.plan.clone() else { return };
        if let Some(rules) = &mut self.rules {
            rules.show(ui);
        }
        if plan.season.rules().fees.is_some() {
            self.money.show(ui, plan.preview.money_wanted);
        }
        // Below the rules, which would otherwise jump about as this list grows and shrinks.
        let differences = &plan.proof.differences;
        if !differences.is_empty() {
            list(ui, "Figures that the rules do not explain", differences.len(), |index| {
                differences[index].to_string()
            });
        }
        sections(ui, &plan.preview);
    }

    /// The verdict stays in view, so that the effect of each edit is seen at once.
    fn foot(&mut self, ui: &mut Ui, is_asked: bool) -> Stays {
        let typo = self.rules.as_ref().and_then(GuessedRules::typo).or(self.money.held().err().map(|it| it.cause));
        let problem = typo.or(self.problem.clone());
        if let Some(problem) = &problem {
            widgets::banner(ui, Tone::Error, problem);
        }
        let is_busy = self.is_busy();
        let is_current = !is_busy && problem.is_none() && self.wanted() == self.planned;
        let book = self.planned.as_ref().and_then(|import| import.book.clone());
        let ready = self.plan.clone().zip(book).filter(|(plan, _)| is_current && !plan.changes_nothing());
        let row = ui.horizontal(|ui| {
            ui.set_min_height(44.0);
            let is_clicked = ui.add_enabled_ui(ready.is_some(), |ui| widgets::primary(ui, "Import")).inner.clicked();
            if let Some((plan, book)) = ready.filter(|_| is_clicked || is_asked) {
                self.importing = Some(Task::start(ui.ctx(), move || plan.carry_out(&book)));
            }
            let is_canceled = ui.button("Cancel").clicked();
            if !is_busy && self.problem.is_some() && ui.button("Try again").clicked() {
                self.problem = None;
                self.start_planning(ui);
            }
            ui.add_space(8.0);
            match self.plan.as_ref().filter(|_| problem.is_none()) {
                Some(plan) => verdict(ui, plan),
                None if is_busy => widgets::busy(ui, "Reading…"),
                None => {}
            }
            is_canceled
        });
        if row.inner { Stays::Closed } else { Stays::Open }
    }
}

fn verdict(ui: &mut Ui, plan: &PdfPlan) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let color = if plan.proof.differences.is_empty() { palette(ui).accent } else { palette(ui).warning };
        ui.label(strong(plan.proof.verdict(), 18.0).color(color));
        let outcome = match plan.changes_nothing() {
            true => "The book already has all of this.".to_owned(),
            false => format!("{}, into {}.", words::capitalized(&plan.preview.summary), plan.season.title()),
        };
        ui.add(egui::Label::new(egui::RichText::new(outcome).weak()).truncate());
    });
}
