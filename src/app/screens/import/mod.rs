//! Importing a spreadsheet, with a preview of everything it will do before anything is written.

mod money;
mod preview;

pub(super) use money::MoneyFields;
pub(super) use preview::{list, sections};

use crate::app::action::{Action, Actions};
use crate::app::advice::advised;
use crate::app::open_book::OpenBook;
use crate::app::task::Task;
use crate::app::widgets::Stays;
use crate::app::widgets::paths::{self, Browse, typed_path};
use crate::app::widgets::{self, Tone, fields, soft};
use crate::book::EXTENSION;
use crate::import::spreadsheet::ReadOptions;
use crate::import::{Import, MoneyHeld, Plan};
use crate::jobs::choose::Which;
use crate::league::words::DateOrder;
use crate::league::{SeasonId, Week, words};
use egui::Ui;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

const SHEETS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "pdf"];
const ENCODINGS: [(&str, &str); 6] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("macintosh", "Old Macintosh"),
    ("shift_jis", "Japanese"),
];

#[derive(Default)]
pub struct ImportPage {
    sheet: String,
    rules: String,
    /// Follows the spreadsheet's name until it is typed in.
    book: Option<String>,
    league: String,
    season: String,
    options: ReadOptions,
    week: String,
    money: MoneyFields,
    /// With the time that the sheet was saved, so that one mended meanwhile is read again.
    planned: Option<(Import, MoneyHeld, Option<SystemTime>)>,
    planning: Option<Task<Plan>>,
    plan: Option<Result<Arc<Plan>, String>>,
    importing: Option<Task<SeasonId>>,
    is_focused: bool,
}

impl ImportPage {
    pub fn new(book: Option<&OpenBook>, files: &[PathBuf]) -> Self {
        Self {
            sheet: words::or_blank(files.first().map(|file| file.display())),
            book: book.map(|book| book.path().display().to_string()),
            league: words::or_blank(book.map(|book| &book.season().league.name)),
            season: words::or_blank(book.map(|book| &book.season().setup.name)),
            ..Self::default()
        }
    }

    fn book(&self) -> String {
        self.book.clone().unwrap_or_else(|| {
            if self.sheet.trim().is_empty() {
                String::new()
            } else {
                typed_path(&self.sheet).with_extension(EXTENSION).display().to_string()
            }
        })
    }

    /// The file named, if it is a PDF, which has a page of its own.
    pub fn standings_sheet(&self) -> Option<PathBuf> {
        let is_pdf = |file: &PathBuf| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        Some(typed_path(&self.sheet)).filter(|file| is_pdf(file) && file.is_file())
    }

    /// Nothing until a real file has been named.
    fn import(&self) -> Option<Import> {
        Some(Import {
            sheet: Some(typed_path(&self.sheet)).filter(|sheet| sheet.is_file())?,
            book: paths::with_ending(typed_path(&self.book()), EXTENSION),
            rules: Some(typed_path(&self.rules)).filter(|rules| !rules.as_os_str().is_empty()),
            which: Which { league: self.league.parse().ok(), season: self.season.parse().ok() },
            options: ReadOptions { week: self.week.trim().parse().ok().map(Week), ..self.options.clone() },
        })
    }

    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions) -> Stays {
        if let Some(plan) = Task::finished(&mut self.planning) {
            self.plan = Some(plan.map(Arc::new).map_err(advised));
        }
        match (Task::finished(&mut self.importing), &self.planned, &self.plan) {
            (Some(Ok(season)), Some((import, ..)), Some(Ok(plan))) => {
                let said = Action::Say(format!("Imported {}", plan.preview.summary));
                actions.push(Action::InTurn(vec![Action::open(import.book.clone(), Some(season)), said]));
            }
            (Some(Err(failure)), ..) => self.plan = Some(Err(failure.to_string())),
            _ => {}
        }
        let is_asked = widgets::take_submit_key(ui);
        widgets::full_page(ui, 1040.0, |ui| {
            widgets::title(
                ui,
                "Import a spreadsheet",
                "Nothing is written until you say so, and one Undo takes it all back.",
                |_| {},
            );
            widgets::card(ui, |ui| self.questions(ui));
            let plan = self.plan.as_ref().and_then(|plan| plan.as_ref().ok());
            self.money.show(ui, plan.and_then(|plan| plan.preview.money_wanted));
            let saved_at = typed_path(&self.sheet).metadata().and_then(|file| file.modified()).ok();
            let wanted = self.import().map(|import| (import, self.money.held().unwrap_or_default(), saved_at));
            if wanted != self.planned && self.planning.is_none() && self.importing.is_none() {
                self.planning =
                    wanted.clone().map(|(import, money, _)| Task::start(ui.ctx(), move || import.plan_with(&money)));
                self.plan.take_if(|_| wanted.is_none());
                self.planned = wanted;
            }
            let stays = ui.horizontal(|ui| self.buttons(ui, is_asked)).inner;
            match self.plan.clone() {
                Some(Ok(plan)) => self.preview(ui, &plan),
                Some(Err(problem)) => widgets::banner(ui, Tone::Error, &problem),
                None => {}
            }
            stays
        })
    }

    fn buttons(&mut self, ui: &mut Ui, is_asked: bool) -> Stays {
        let is_busy = self.planning.is_some() || self.importing.is_some();
        let ready = self
            .plan
            .clone()
            .and_then(Result::ok)
            .filter(|plan| !is_busy && plan.bad_rows.is_empty() && self.money.held().is_ok());
        let is_clicked = ui.add_enabled_ui(ready.is_some(), |ui| widgets::primary(ui, "Import")).inner.clicked();
        let is_canceled = ui.button("Cancel").clicked();
        if !is_busy && matches!(self.plan, Some(Err(_))) && ui.button("Try again").clicked() {
            self.planned = None;
        }
        match ready {
            Some(plan) if is_clicked || is_asked => {
                self.importing = Some(Task::start(ui.ctx(), move || plan.carry_out()))
            }
            Some(plan) if plan.changes_nothing() => {
                soft(ui, "The book already has all of this.");
            }
            Some(plan) => {
                let summary = format!("{}, into {}.", words::capitalized(&plan.preview.summary), plan.destination);
                ui.add(egui::Label::new(summary).wrap());
            }
            None if is_busy => widgets::busy(ui, "Reading…"),
            None if self.plan.is_none() => {
                soft(
                    ui,
                    if self.sheet.is_empty() {
                        "Scores by the night, the game or the ball; a roster; or totals so far."
                    } else {
                        "There is no file of that name yet."
                    },
                );
            }
            None => {}
        }
        if is_canceled { Stays::Closed } else { Stays::Open }
    }

    fn questions(&mut self, ui: &mut Ui) {
        let path = |ui: &mut Ui, label: &str, value: &mut String, browse: Browse| {
            let row = |ui: &mut Ui| {
                fields::label(ui, label, 130.0);
                paths::path(ui, label, value, browse, ui.available_width())
            };
            ui.horizontal(row).inner
        };
        let first = path(ui, "Spreadsheet", &mut self.sheet, Browse::Open(SHEETS));
        if self.planned.as_ref().is_some_and(|(import, ..)| import.sheet != typed_path(&self.sheet)) {
            // These were answers about another file.
            self.week.clear();
            self.money = MoneyFields::default();
        }
        if !std::mem::replace(&mut self.is_focused, true) {
            first.request_focus();
        }
        path(ui, "Rules file, if any", &mut self.rules, Browse::Open(&["toml"]));
        let mut book = self.book();
        if path(ui, "Into the book", &mut book, Browse::Save).changed() {
            self.book = Some(book);
        }
        ui.horizontal_wrapped(|ui| {
            fields::label(ui, "League and season", 130.0);
            fields::text(ui, "League", &mut self.league, "named after the book", 200.0);
            fields::text(ui, "Season", &mut self.season, "named by its dates", 140.0);
            let orders = [
                (None, "Dates: work it out"),
                (Some(DateOrder::MonthFirst), "Dates: month first"),
                (Some(DateOrder::DayFirst), "Dates: day first"),
            ];
            fields::choice(
                ui,
                "Order of dates",
                &mut self.options.dates,
                &orders.map(|(order, label)| (order, label.to_owned())),
                170.0,
            );
            let legacy = ENCODINGS.map(|(encoding, label)| (Some(encoding.to_owned()), format!("Text: {label}")));
            fields::choice(
                ui,
                "Text encoding",
                &mut self.options.encoding,
                &[&[(None, "Text: Unicode".to_owned())], &legacy[..]].concat(),
                200.0,
            );
        });
        if !self.week.is_empty() || matches!(&self.plan, Some(Ok(plan)) if plan.takes_a_week) {
            ui.horizontal(|ui| {
                fields::label(ui, "Which week?", 130.0);
                fields::text(ui, "Week of the sheet", &mut self.week, "", 60.0);
                let is_number = self.week.trim().is_empty() || self.week.trim().parse::<u16>().is_ok();
                soft(
                    ui,
                    if is_number {
                        "The sheet does not say. For totals so far, give the last week bowled."
                    } else {
                        "Give the week's number, such as 12."
                    },
                );
            });
        }
    }
}
