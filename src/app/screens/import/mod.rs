//! Importing a spreadsheet or BLS's reports, with a preview of everything before anything is written.

mod files;
mod money;
mod preview;
mod reports;
mod rules;
mod sheet_cells;
mod spreadsheet;
mod work;

use crate::app::action::{Action, Actions};
use crate::app::advice::advised;
use crate::app::open_book::OpenBook;
use crate::app::settings::Settings;
use crate::app::theme::palette;
use crate::app::widgets::{self, PageState, Tone};
use crate::import::{Import, ImportSource, MoneyHeld, Plan, SeasonPlan};
use crate::league::{NextId, Refusal, Remedy};
use egui::{Context, Frame, Margin, Panel, ProgressBar, Ui};
use files::ChosenFiles;
use money::MoneyFields;
use reports::ReportAnswers;
use spreadsheet::SpreadsheetFields;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::SystemTime;
use work::ImportWork;

const WIDTH: f32 = 1040.0;

#[derive(Clone, PartialEq)]
struct FilesToRead {
    paths: Vec<PathBuf>,
    encoding: Option<String>,
    saved_at: Option<SystemTime>,
}

#[derive(Default)]
pub struct ImportPage {
    files: ChosenFiles,
    spreadsheet: SpreadsheetFields,
    reports: ReportAnswers,
    money: MoneyFields,
    /// The open book, and the next id that its window would draw.
    open_book: Option<(PathBuf, NextId)>,
    reading: ImportWork<FilesToRead, ImportSource>,
    source: Option<ImportSource>,
    planning: ImportWork<Import, Plan>,
    /// The latest that worked, which stays on show while an answer is being corrected.
    plan: Option<Rc<Plan>>,
    problem: Option<Refusal>,
    /// What is wrong with any text that is being typed into a rule.
    typos: Vec<String>,
}

impl ImportPage {
    pub fn new(book: Option<&OpenBook>, settings: &Settings) -> Self {
        Self {
            files: ChosenFiles::into_book(book.map(OpenBook::path)),
            spreadsheet: SpreadsheetFields::new(book, settings),
            open_book: book.map(|book| (book.path().to_owned(), book.season().next_id)),
            ..Self::default()
        }
    }

    pub fn add(&mut self, paths: Vec<PathBuf>) {
        self.files.add(paths);
    }

    pub fn has_work(&self) -> bool {
        self.reports.has_work()
    }

    /// The book did not take the import.
    pub fn refuse(&mut self, problem: String) {
        self.problem = Some(Refusal::new(problem));
    }

    /// `is_waiting` while the window is saving the import.
    pub fn show(&mut self, ui: &mut Ui, is_waiting: bool, actions: &mut Actions) -> PageState {
        self.keep_up(ui.ctx());
        let is_asked = widgets::take_submit_key(ui);
        let side = ((ui.available_width() - WIDTH) / 2.0).max(16.0);
        let frame = Frame::new().fill(palette(ui).card).inner_margin(Margin::symmetric(0, 10));
        let foot = Panel::bottom("verdict").resizable(false).frame(frame).show(ui, |ui| {
            let column = ui.available_rect_before_wrap().shrink2(egui::vec2(side, 0.0));
            let foot = |ui: &mut Ui| self.foot(ui, is_waiting, is_asked, actions);
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), foot).inner
        });
        widgets::full_page(ui, WIDTH, |ui| ui.add_enabled_ui(!is_waiting, |ui| self.body(ui)));
        self.keep_up(ui.ctx());
        foot.inner
    }

    /// Reads whenever the files change, and then plans whenever an answer does.
    fn keep_up(&mut self, context: &Context) {
        self.spreadsheet.follow(&self.files.paths);
        let read = self.reading.keep_up(context, self.files_to_read(), |files, progress| {
            Ok(ImportSource::read(&files.paths, files.encoding.as_deref(), progress)?)
        });
        match read {
            Some(Ok(source)) => self.take_source(source),
            Some(Err(problem))
                if problem.remedy == Some(Remedy::NameTheEncoding) && self.spreadsheet.try_remembered_encoding() => {}
            Some(Err(problem)) => (self.source, self.plan, self.problem) = (None, None, Some(problem)),
            None if self.files.paths.is_empty() => (self.source, self.plan, self.problem) = (None, None, None),
            None => {}
        }
        let source = self.source.clone();
        let planned = self.planning.keep_up(context, self.import(), move |import, progress| {
            import.plan(&source.ok_or_else(|| Refusal::new("Choose a file."))?, progress)
        });
        match planned {
            Some(Ok(plan)) => {
                self.reports.follow(&plan);
                plan.understood.iter().for_each(|understood| self.spreadsheet.recall(understood));
                (self.plan, self.problem) = (Some(Rc::new(plan)), None);
            }
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
    }

    fn files_to_read(&self) -> Option<FilesToRead> {
        (!self.files.paths.is_empty()).then(|| FilesToRead {
            paths: self.files.paths.clone(),
            encoding: self.spreadsheet.options.encoding.clone(),
            saved_at: self.files.saved_at(),
        })
    }

    /// Answers about one spreadsheet or league would be nonsense for another.
    fn take_source(&mut self, source: ImportSource) {
        let is_about_the_same = match (&self.source, &source) {
            (Some(ImportSource::Spreadsheet(old)), ImportSource::Spreadsheet(new)) => old.name == new.name,
            (Some(ImportSource::Bls(old)), ImportSource::Bls(new)) => old.league() == new.league(),
            _ => false,
        };
        if !is_about_the_same {
            (self.money, self.plan) = (MoneyFields::default(), None);
        }
        self.reports.ask_about_the_league_again();
        self.planning.forget();
        (self.source, self.problem) = (Some(source), None);
    }

    /// Nothing until the files have been read and the book has a name.
    fn import(&self) -> Option<Import> {
        if self.reading.under_way().is_some() {
            return None;
        }
        let answers = match self.source.as_ref()? {
            ImportSource::Spreadsheet(_) => self.spreadsheet.import(),
            ImportSource::Bls(_) => self.reports.import(),
        };
        let book = self.files.book(self.source.as_ref())?;
        let next_id = self.open_book.as_ref().filter(|(open, _)| *open == book).map(|(_, next_id)| *next_id);
        let money = if self.keeps_money() { self.money.held().unwrap_or_default() } else { MoneyHeld::default() };
        Some(Import { book, next_id, money, ..answers })
    }

    fn keeps_money(&self) -> bool {
        let latest = self.plan.as_ref().and_then(|plan| plan.seasons.last()?.proved.as_ref());
        latest.is_none_or(|season| self.reports.keeps_money(season))
    }

    fn body(&mut self, ui: &mut Ui) {
        self.typos.clear();
        let plan = self.plan.clone();
        let understood = plan.as_ref().and_then(|plan| plan.understood.as_ref());
        let refusals = plan.iter().flat_map(|plan| &plan.bad_rows).chain(&self.problem);
        let remedies: Vec<Remedy> = refusals.filter_map(|refusal| refusal.remedy.clone()).collect();
        widgets::title(
            ui,
            "Bring in a league's records",
            "Nothing is written until you say so, and one Undo takes it all back.",
            |_| {},
        );
        widgets::card(ui, |ui| {
            self.files.show(ui, self.source.as_ref());
            if self.files.is_one_spreadsheet() {
                self.spreadsheet.show(ui, understood, &remedies);
            }
        });
        let Some(plan) = &plan else { return };
        if !plan.bad_rows.is_empty() {
            preview::bad_rows(ui, &plan.bad_rows);
        }
        if let Some(understood) = understood {
            // An id of its own keeps the focus in it when a banner comes or goes above.
            let cells = egui::UiBuilder::new().scope_id(egui::Id::unique("the spreadsheet's cells"));
            ui.scope_builder(cells, |ui| self.spreadsheet.show_cells(ui, understood, &remedies));
        }
        if plan.bad_rows.is_empty() {
            self.reports.show(ui, plan);
            self.seasons(ui, plan);
            preview::sections(ui, &plan.remarks);
        }
    }

    /// A lone season is shown whole. Of several, each is a line that opens.
    fn seasons(&mut self, ui: &mut Ui, plan: &Plan) {
        if let [only] = &plan.seasons[..] {
            self.season_rules(ui, only);
            self.money_held(ui, plan);
            return preview::season(ui, only);
        }
        for (index, season) in plan.seasons.iter().enumerate() {
            ui.push_id(index, |ui| {
                if preview::season_line(ui, season, plan.only_league().is_some()) {
                    ui.indent("detail", |ui| {
                        self.season_rules(ui, season);
                        preview::season(ui, season);
                    });
                }
            });
        }
        self.money_held(ui, plan);
    }

    fn season_rules(&mut self, ui: &mut Ui, season: &SeasonPlan) {
        if let Some(rules) = season.proved.as_ref().and_then(|proved| self.reports.rules_of(proved)) {
            rules.show(ui, &mut self.typos);
        }
    }

    fn money_held(&mut self, ui: &mut Ui, plan: &Plan) {
        if self.keeps_money() {
            self.money.show(ui, plan.money_wanted());
        }
    }

    /// The verdict stays in view, so that the effect of each answer is seen at once.
    fn foot(&mut self, ui: &mut Ui, is_waiting: bool, is_asked: bool, actions: &mut Actions) -> PageState {
        let typo = self.typos.first().cloned().or(self.money.held().err().map(advised));
        let problem = typo.or(self.problem.clone().map(advised));
        if let Some(problem) = &problem {
            widgets::banner(ui, Tone::Error, problem);
        }
        let progress = self.reading.under_way().or(self.planning.under_way()).cloned();
        let is_settled = progress.is_none() && problem.is_none() && self.import().is_some();
        let plan = self.plan.clone();
        let is_ready = |plan: &&Plan| {
            is_settled && plan.bad_rows.is_empty() && !plan.changes_nothing() && !self.reports.awaits_an_answer(plan)
        };
        let ready = plan.as_deref().filter(is_ready);
        let row = ui.horizontal(|ui| {
            ui.set_min_height(44.0);
            let can_import = ready.is_some() && !is_waiting;
            let is_clicked = ui.add_enabled_ui(can_import, |ui| widgets::primary(ui, "Import")).inner.clicked();
            if let Some(plan) = ready
                && can_import
                && (is_clicked || is_asked)
                && let Ok(change) = plan.change()
            {
                let (book, is_new_book) = (plan.book.clone(), plan.is_new_book);
                self.spreadsheet.remember().into_iter().for_each(|remember| actions.push(remember));
                actions.push(Action::Import { book, is_new_book, change: change.clone() });
            }
            let is_canceled = ui.add_enabled(!is_waiting, egui::Button::new("Cancel")).clicked();
            if progress.is_none() && self.problem.is_some() && ui.button("Try again").clicked() {
                self.problem = None;
                self.reading.forget();
            }
            ui.add_space(8.0);
            match (&progress, &plan) {
                _ if is_waiting => widgets::busy(ui, "Saving…"),
                (Some(progress), _) => {
                    if let Some(share) = progress.share_done() {
                        ui.add(
                            ProgressBar::new(share).fill(palette(ui).accent).desired_width(160.0).desired_height(10.0),
                        );
                    }
                    widgets::busy(ui, &progress.to_string());
                }
                (None, Some(plan)) if self.reports.awaits_an_answer(plan) => {
                    widgets::soft(ui, "First say whether these are one league.");
                }
                (None, Some(plan)) if is_settled && plan.bad_rows.is_empty() => preview::verdict(ui, plan),
                (None, _) => {}
            }
            is_canceled
        });
        if row.inner { PageState::Closed } else { PageState::Open }
    }
}
