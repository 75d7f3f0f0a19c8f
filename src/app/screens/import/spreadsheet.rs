//! What a spreadsheet cannot say for itself: its rules, league and season, dates, text, week and columns.

use super::files::LABEL;
use crate::app::open_book::OpenBook;
use crate::app::widgets::paths::{self, Browse, typed_path};
use crate::app::widgets::{self, fields, soft, strong};
use crate::import::Import;
use crate::import::spreadsheet::{ReadOptions, Understood};
use crate::jobs::choose::Which;
use crate::league::words::DateOrder;
use crate::league::{Week, words};
use crate::spreadsheet::Meaning;
use egui::Ui;
use std::collections::BTreeSet;

const ENCODINGS: [(&str, &str); 6] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("macintosh", "Old Macintosh"),
    ("shift_jis", "Japanese"),
];

#[derive(Default)]
pub struct SpreadsheetFields {
    rules_file: String,
    league: String,
    season: String,
    pub options: ReadOptions,
    pub week: String,
}

impl SpreadsheetFields {
    pub fn new(book: Option<&OpenBook>) -> Self {
        Self {
            league: words::or_blank(book.map(|book| &book.season().league.name)),
            season: words::or_blank(book.map(|book| &book.season().setup.name)),
            ..Self::default()
        }
    }

    pub fn import(&self) -> Import {
        Import {
            rules_file: Some(typed_path(&self.rules_file)).filter(|file| !file.as_os_str().is_empty()),
            which: Which { league: self.league.parse().ok(), season: self.season.parse().ok() },
            spreadsheet: ReadOptions { week: self.week.trim().parse().ok().map(Week), ..self.options.clone() },
            ..Import::default()
        }
    }

    pub fn show(&mut self, ui: &mut Ui, understood: Option<&Understood>) {
        ui.horizontal(|ui| {
            let (label, browse) = ("Rules file, if any", Browse::Open(&["toml"]));
            fields::label(ui, label, LABEL);
            paths::path(ui, label, &mut self.rules_file, browse, ui.available_width());
        });
        ui.horizontal_wrapped(|ui| {
            fields::label(ui, "League and season", LABEL);
            fields::text(ui, "League", &mut self.league, "named after the book", 200.0);
            fields::text(ui, "Season", &mut self.season, "named by its dates", 140.0);
            let orders = [
                (None, "Dates: work it out".to_owned()),
                (Some(DateOrder::MonthFirst), "Dates: month first".to_owned()),
                (Some(DateOrder::DayFirst), "Dates: day first".to_owned()),
            ];
            fields::choice(ui, "Order of dates", &mut self.options.dates, &orders, 170.0);
            let mut encodings = vec![(None, "Text: Unicode".to_owned())];
            encodings.extend(ENCODINGS.map(|(encoding, label)| (Some(encoding.to_owned()), format!("Text: {label}"))));
            fields::choice(ui, "Text encoding", &mut self.options.encoding, &encodings, 200.0);
        });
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

    pub fn show_columns(&mut self, ui: &mut Ui, understood: &Understood) {
        // Two teams side by side have each heading twice, and one choice serves both.
        let mut seen = BTreeSet::new();
        let columns: Vec<_> =
            understood.columns.iter().filter(|(heading, _)| !heading.is_empty() && seen.insert(heading)).collect();
        widgets::card(ui, |ui| {
            ui.label(strong("Columns, as understood", 17.0));
            let across = (ui.available_width() / 160.0).max(1.0) as usize;
            for (row, columns) in columns.chunks(across).enumerate() {
                ui.push_id(row, |ui| {
                    ui.columns(across, |cells| {
                        for (ui, (heading, meaning)) in cells.iter_mut().zip(columns) {
                            self.column(ui, heading, meaning);
                        }
                    })
                });
            }
        });
    }

    fn column(&mut self, ui: &mut Ui, heading: &str, column: &Meaning) {
        let mut options = Meaning::choices(6);
        options.extend((!options.contains(column)).then(|| column.clone()));
        let options: Vec<(Meaning, String)> =
            options.into_iter().map(|option| (option.clone(), option.to_string())).collect();
        let mut chosen = column.clone();
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(egui::Label::new(egui::RichText::new(heading).weak()).truncate().halign(egui::Align::Min));
        if fields::choice(ui, &format!("Meaning of {heading}"), &mut chosen, &options, ui.available_width()).changed() {
            self.options.columns.push((heading.to_owned(), chosen));
        }
    }
}
