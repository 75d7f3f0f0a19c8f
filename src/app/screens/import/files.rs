//! Choosing the files, and the book that they go into.

use crate::app::settings::documents;
use crate::app::widgets::paths::{self, Browse, typed_path};
use crate::app::widgets::{fields, soft};
use crate::book::EXTENSION;
use crate::import::{ImportSource, is_spreadsheet};
use crate::jobs::files::safe_name;
use crate::league::words;
use egui::Ui;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const LABEL: f32 = 130.0;
const ENDINGS: &[&str] = &["pdf", "csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];
/// More than these are counted and not listed.
const LISTED: usize = 12;

#[derive(Default)]
pub struct ChosenFiles {
    pub paths: Vec<PathBuf>,
    typed: String,
    /// Follows the spreadsheet's or the league's name until it is typed in.
    book: Option<String>,
    is_one_spreadsheet: bool,
    is_focused: bool,
}

impl ChosenFiles {
    pub fn into_book(book: Option<&Path>) -> Self {
        Self { book: book.map(|path| path.display().to_string()), ..Self::default() }
    }

    /// Reports join those already chosen. A spreadsheet comes on its own.
    pub fn add(&mut self, paths: Vec<PathBuf>) {
        if paths.is_empty() {
            return;
        }
        if self.is_one_spreadsheet || matches!(&paths[..], [only] if is_spreadsheet(only)) {
            self.paths.clear();
        }
        self.paths.extend(paths);
        self.paths.sort();
        self.paths.dedup();
        self.is_one_spreadsheet = matches!(&self.paths[..], [only] if is_spreadsheet(only));
    }

    pub fn is_one_spreadsheet(&self) -> bool {
        self.is_one_spreadsheet && !self.paths.is_empty()
    }

    /// When a lone file was last saved, so that one that is mended meanwhile is read again.
    pub fn saved_at(&self) -> Option<SystemTime> {
        let [only] = &self.paths[..] else { return None };
        only.metadata().and_then(|file| file.modified()).ok()
    }

    fn book_as_typed(&self, source: Option<&ImportSource>) -> Option<String> {
        let suggested = || match source {
            _ if self.is_one_spreadsheet() => Some(self.paths.first()?.with_extension(EXTENSION)),
            Some(ImportSource::Bls(files)) => {
                Some(documents().join(format!("{}.{EXTENSION}", safe_name(&files.league()))))
            }
            _ => None,
        };
        self.book.clone().or_else(|| Some(suggested()?.display().to_string()))
    }

    pub fn book(&self, source: Option<&ImportSource>) -> Option<PathBuf> {
        let typed = self.book_as_typed(source).filter(|typed| !typed.trim().is_empty())?;
        Some(paths::with_ending(typed_path(&typed), EXTENSION))
    }

    pub fn show(&mut self, ui: &mut Ui, source: Option<&ImportSource>) {
        ui.horizontal(|ui| {
            fields::label(ui, "File or folder", LABEL);
            let hint = "Drop it here, or type where it is and press Enter";
            let (field, picked) = paths::files_or_folder(ui, "File or folder", &mut self.typed, hint, ENDINGS);
            if !std::mem::replace(&mut self.is_focused, true) {
                field.request_focus();
            }
            self.add(picked);
        });
        if self.paths.is_empty() {
            soft(ui, "From BLS: last week's standings sheet is enough, and a folder of them brings every season.");
            soft(ui, "From a spreadsheet: scores by the night, the game or the ball; a roster; or totals so far.");
        } else {
            self.list(ui);
        }
        if (source.is_some() || self.is_one_spreadsheet())
            && let Some(mut book) = self.book_as_typed(source)
        {
            ui.horizontal(|ui| {
                fields::label(ui, "Into the book", LABEL);
                if paths::path(ui, "Into the book", &mut book, Browse::Save, ui.available_width()).changed() {
                    self.book = Some(book);
                }
            });
        }
    }

    fn list(&mut self, ui: &mut Ui) {
        let leave_out = |ui: &mut Ui, name: &str| {
            let button = ui.button(format!("{name}  ×")).accessible_name(format!("Leave out {name}"));
            button.on_hover_text("Leave out").clicked()
        };
        ui.horizontal_wrapped(|ui| {
            if self.paths.len() <= LISTED {
                self.paths
                    .retain(|path| !leave_out(ui, &path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()));
            } else if leave_out(ui, &words::count(self.paths.len(), "file")) {
                self.paths.clear();
            }
        });
    }
}
