//! What a spreadsheet cannot say for itself. Each question waits until it is needed, and the answers are remembered
//! for the next file with the same headings.

use super::files::LABEL;
use super::sheet_cells;
use crate::app::action::Action;
use crate::app::open_book::OpenBook;
use crate::app::settings::{Question, Settings};
use crate::app::theme::palette;
use crate::app::widgets::paths::{self, Browse, typed_path};
use crate::app::widgets::{self, fields, soft, strong};
use crate::import::Import;
use crate::import::spreadsheet::{Choices, ReadOptions, SheetLayout, Understood};
use crate::jobs::choose::Which;
use crate::league::words::DateOrder;
use crate::league::{Remedy, Week, words};
use egui::{RichText, Ui};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const ENCODINGS: [(&str, &str); 6] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("macintosh", "Old Macintosh"),
    ("shift_jis", "Japanese"),
];
const FILES_REMEMBERED: usize = 20;

/// What was said of the last file that had these headings.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SheetAnswers {
    headings_key: String,
    choices: Choices,
    encoding: Option<String>,
    is_day_first: Option<bool>,
}

#[derive(Default)]
pub struct SpreadsheetFields {
    files: Vec<PathBuf>,
    /// Nothing until one is asked for.
    rules_file: Option<String>,
    league: String,
    season: String,
    pub options: ReadOptions,
    week: String,
    worksheet_shown: Option<usize>,
    /// Latest first.
    remembered: Vec<SheetAnswers>,
    /// Of the file on show, once its remembered answers have been looked for.
    headings_key: Option<String>,
    is_as_last_time: bool,
    /// The latest remembered encoding is tried once on a file, and kept only if the headings turn out to match.
    has_tried_an_encoding: bool,
    is_trying_an_encoding: bool,
}

impl SpreadsheetFields {
    pub fn new(book: Option<&OpenBook>, settings: &Settings) -> Self {
        let remembered = settings.answer(&Question::Spreadsheets).and_then(|json| serde_json::from_str(json).ok());
        Self {
            league: words::or_blank(book.map(|book| &book.season().league.name)),
            season: words::or_blank(book.map(|book| &book.season().setup.name)),
            remembered: remembered.unwrap_or_default(),
            ..Self::default()
        }
    }

    /// The answers about one file would be nonsense for another.
    pub fn follow(&mut self, files: &[PathBuf]) {
        if self.files != files {
            let Self { rules_file, league, season, remembered, .. } = std::mem::take(self);
            *self = Self { files: files.to_vec(), rules_file, league, season, remembered, ..Self::default() };
        }
    }

    pub fn import(&self) -> Import {
        Import {
            rules_file: self.rules_file.as_deref().map(typed_path).filter(|file| !file.as_os_str().is_empty()),
            which: Which { league: self.league.parse().ok(), season: self.season.parse().ok() },
            spreadsheet: ReadOptions { week: self.week.trim().parse().ok().map(Week), ..self.options.clone() },
            ..Import::default()
        }
    }

    /// For a file that is not Unicode. Returns whether there was one to try.
    pub fn try_remembered_encoding(&mut self) -> bool {
        let next = self.remembered.iter().find_map(|answers| answers.encoding.clone());
        self.is_trying_an_encoding = next.is_some() && !self.has_tried_an_encoding;
        if self.is_trying_an_encoding {
            (self.options.encoding, self.has_tried_an_encoding) = (next, true);
        }
        self.is_trying_an_encoding
    }

    /// Takes up what was said last time, when a file's headings first become known.
    pub fn recall(&mut self, understood: &Understood) {
        let key = &understood.view.headings_key;
        if self.headings_key.is_some() {
            self.headings_key = Some(key.clone());
            return;
        }
        let last_time = self.remembered.iter().find(|answers| answers.headings_key == *key);
        if std::mem::take(&mut self.is_trying_an_encoding) {
            self.options.encoding = last_time.and_then(|answers| answers.encoding.clone());
        }
        if let Some(answers) = last_time {
            self.options.choices = answers.choices.clone();
            self.options.dates =
                answers.is_day_first.map(|it| if it { DateOrder::DayFirst } else { DateOrder::MonthFirst });
            self.is_as_last_time = true;
        }
        self.headings_key = Some(key.clone());
    }

    /// To be done with the import.
    pub fn remember(&self) -> Option<Action> {
        let unanswered = SheetAnswers { headings_key: self.headings_key.clone()?, ..SheetAnswers::default() };
        let answers = SheetAnswers {
            choices: self.options.choices.clone(),
            encoding: self.options.encoding.clone(),
            is_day_first: self.options.dates.map(|order| order == DateOrder::DayFirst),
            ..unanswered.clone()
        };
        let others = self.remembered.iter().filter(|other| other.headings_key != answers.headings_key);
        let all: Vec<_> =
            (answers != unanswered).then_some(&answers).into_iter().chain(others).take(FILES_REMEMBERED).collect();
        Some(Action::Remember(Question::Spreadsheets, serde_json::to_string(&all).ok()?))
    }

    /// `remedies` are those of whatever keeps the file from coming in.
    pub fn show(&mut self, ui: &mut Ui, understood: Option<&Understood>, remedies: &[Remedy]) {
        ui.horizontal_wrapped(|ui| {
            fields::label(ui, "League and season", LABEL);
            fields::text(ui, "League", &mut self.league, "named after the book", 200.0);
            fields::text(ui, "Season", &mut self.season, "named by its dates", 140.0);
            if self.options.dates.is_some() || remedies.contains(&Remedy::NameTheDateOrder) {
                let orders = [
                    (None, "Dates: work it out".to_owned()),
                    (Some(DateOrder::MonthFirst), "Dates: month first".to_owned()),
                    (Some(DateOrder::DayFirst), "Dates: day first".to_owned()),
                ];
                fields::choice(ui, "Order of dates", &mut self.options.dates, &orders, 170.0);
            }
            if self.options.encoding.is_some() || remedies.contains(&Remedy::NameTheEncoding) {
                let mut encodings = vec![(None, "Text: Unicode".to_owned())];
                encodings
                    .extend(ENCODINGS.map(|(encoding, label)| (Some(encoding.to_owned()), format!("Text: {label}"))));
                fields::choice(ui, "Text encoding", &mut self.options.encoding, &encodings, 200.0);
            }
            if self.rules_file.is_none()
                && widgets::link(ui, RichText::new("Use a rules file").color(palette(ui).accent)).clicked()
            {
                self.rules_file = Some(String::new());
            }
        });
        if let Some(rules_file) = &mut self.rules_file {
            ui.horizontal(|ui| {
                fields::label(ui, "Rules file", LABEL);
                paths::path(ui, "Rules file", rules_file, Browse::Open(&["toml"]), ui.available_width());
            });
        }
        if !self.week.is_empty() || understood.is_some_and(|understood| understood.takes_a_week) {
            ui.horizontal(|ui| {
                fields::label(ui, "Which week?", LABEL);
                fields::text(ui, "Week of the sheet", &mut self.week, "", 60.0);
                if self.week.trim().is_empty() || self.week.trim().parse::<u16>().is_ok() {
                    soft(ui, "The sheet does not say. For totals so far, give the last week bowled.");
                } else {
                    soft(ui, "Give the week's number, such as 12.");
                }
            });
        }
    }

    pub fn show_cells(&mut self, ui: &mut Ui, understood: &Understood, remedies: &[Remedy]) {
        let choices = &mut self.options.choices;
        widgets::card(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(&understood.view.layout, 17.0));
                if choices.layout.is_some() || remedies.contains(&Remedy::ChooseLayout) {
                    let mut layouts = vec![(None, "Layout: work it out".to_owned())];
                    let asked = [SheetLayout::SideBySide, SheetLayout::BowlersAcross];
                    layouts.extend(asked.map(|layout| (Some(layout), words::capitalized(layout.in_words()))));
                    fields::choice(ui, "Layout", &mut choices.layout, &layouts, 280.0);
                }
                if *choices != Choices::default() {
                    soft(
                        ui,
                        if self.is_as_last_time {
                            "Read as you chose last time."
                        } else {
                            "Your choices will be remembered."
                        },
                    );
                    if widgets::link(ui, RichText::new("Forget them").color(palette(ui).accent)).clicked() {
                        (*choices, self.is_as_last_time) = (Choices::default(), false);
                    }
                }
            });
            sheet_cells::show(ui, &understood.view, &mut self.worksheet_shown, choices);
        });
    }
}
