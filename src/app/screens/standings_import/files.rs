//! Choosing the sheets, and the book that they go into.

use crate::app::advice::advised;
use crate::app::settings::documents;
use crate::app::task::Task;
use crate::app::widgets::paths::{self, Browse, typed_path};
use crate::app::widgets::{self, Tone, fields, soft, strong};
use crate::book::EXTENSION;
use crate::import::pdf_import::Sheets;
use crate::jobs::files::safe_name;
use crate::league::{Refusal, refuse, words};
use egui::Ui;
use std::path::{Path, PathBuf};

const LABEL: f32 = 130.0;

pub struct Files {
    chosen: Vec<PathBuf>,
    typed: String,
    /// Follows the league's name until it is typed in.
    book: Option<String>,
    /// The files that `sheets` is from, or soon will be.
    asked: Vec<PathBuf>,
    reading: Option<Task<Sheets>>,
    sheets: Option<Result<Sheets, String>>,
    is_focused: bool,
}

fn of_one_season(files: &[PathBuf]) -> Result<Sheets, Refusal> {
    let seasons = Sheets::read(files)?;
    let [sheets] = &seasons[..] else {
        let leagues = words::list(seasons.iter().map(|sheets| &sheets.latest().league));
        refuse!("These sheets are of different leagues or seasons: {leagues}. Import one at a time.");
    };
    Ok(sheets.clone())
}

impl Files {
    pub fn new(book: Option<&Path>, chosen: Vec<PathBuf>) -> Self {
        let book = book.map(|path| path.display().to_string());
        Self { chosen, typed: String::new(), book, asked: Vec::new(), reading: None, sheets: None, is_focused: false }
    }

    pub fn add(&mut self, files: Vec<PathBuf>) {
        for file in files {
            if !self.chosen.contains(&file) {
                self.chosen.push(file);
            }
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some() || self.asked != self.chosen
    }

    pub fn sheets(&self) -> Option<&Sheets> {
        self.sheets.as_ref()?.as_ref().ok()
    }

    fn book_as_typed(&self) -> Option<String> {
        let after_the_league =
            |sheets: &Sheets| documents().join(format!("{}.{EXTENSION}", safe_name(&sheets.latest().league)));
        self.book.clone().or_else(|| Some(after_the_league(self.sheets()?).display().to_string()))
    }

    pub fn book(&self) -> Option<PathBuf> {
        let typed = self.book_as_typed().filter(|typed| !typed.trim().is_empty())?;
        Some(paths::with_ending(typed_path(&typed), EXTENSION))
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(read) = Task::finished(&mut self.reading) {
            self.sheets = Some(read.map_err(advised));
        }
        self.ask_for_a_sheet(ui);
        if !self.chosen.is_empty() {
            self.list(ui);
        }
        match &self.sheets {
            Some(Ok(sheets)) => heading(ui, sheets),
            Some(Err(problem)) => widgets::banner(ui, Tone::Error, problem),
            None => {
                soft(
                    ui,
                    "Last week's is enough. Add earlier weeks' too, in any order, and bowlers keep their history.",
                );
            }
        }
        if let Some(mut book) = self.book_as_typed().filter(|_| self.sheets().is_some()) {
            ui.horizontal(|ui| {
                fields::label(ui, "Into the book", LABEL);
                if paths::path(ui, "Into the book", &mut book, Browse::Save, ui.available_width()).changed() {
                    self.book = Some(book);
                }
            });
        }
        if self.asked != self.chosen && self.reading.is_none() {
            self.asked = self.chosen.clone();
            let files = Some(self.chosen.clone()).filter(|files| !files.is_empty());
            self.sheets.take_if(|_| files.is_none());
            self.reading = files.map(|files| Task::start(ui.ctx(), move || Ok(of_one_season(&files)?)));
        }
    }

    fn ask_for_a_sheet(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            fields::label(ui, if self.chosen.is_empty() { "Standings sheet" } else { "Another sheet" }, LABEL);
            let hint = "The PDF that BLS makes. Drop it here, or type where it is.";
            let (field, files) = paths::several(ui, "Standings sheet", &mut self.typed, hint, &["pdf"]);
            if !std::mem::replace(&mut self.is_focused, true) {
                field.request_focus();
            }
            self.add(files);
        });
    }

    fn list(&mut self, ui: &mut Ui) {
        let mut removed = None;
        ui.horizontal_wrapped(|ui| {
            for (index, file) in self.chosen.iter().enumerate() {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                let button = ui.button(format!("{name}  ×")).accessible_name(format!("Leave out {name}"));
                removed = removed.or(button.on_hover_text("Leave this sheet out").clicked().then_some(index));
            }
        });
        if let Some(index) = removed {
            self.chosen.remove(index);
        }
    }
}

/// What was read, so that it is plain at a glance that this is the right league.
fn heading(ui: &mut Ui, sheets: &Sheets) {
    let sheet = sheets.latest();
    let people = sheet.bowlers.iter().filter(|line| line.name.is_some()).count();
    ui.horizontal_wrapped(|ui| {
        ui.label(strong(&*sheet.league, 19.0));
        let facts = [
            sheet.details.center.as_ref().map(ToString::to_string),
            Some(words::count(sheet.teams.len(), "team")),
            Some(words::count(people, "bowler")),
            Some(if sheet.week.0 == 0 {
                "before the season".to_owned()
            } else {
                format!("through week {}", sheet.week)
            }),
        ];
        soft(ui, words::dotted(facts));
    });
}
