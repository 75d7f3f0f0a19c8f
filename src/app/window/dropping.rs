//! Which page takes the files that are dropped on the window.

use super::{FullPage, Window};
use crate::app::action::{Action, Actions};
use crate::app::screens::{ImportPage, RecapReading};
use crate::book;
use crate::recap_photo;
use std::path::PathBuf;

impl Window {
    pub(super) fn take_dropped(&mut self, files: Vec<PathBuf>, actions: &mut Actions) {
        let Some(first) = files.first() else { return };
        let ending = first.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (&self.page, ending.as_str()) {
            (Some(FullPage::NewLeague(_)), _) => {}
            (Some(FullPage::Recaps(_)), _) => self.read_recaps(files),
            (_, book::EXTENSION) => actions.push(Action::open(first.clone(), None)),
            (page, "pdf") if page.is_some() || self.book.is_none() => self.import(files),
            (_, ending) if recap_photo::ENDINGS.contains(&ending) => self.read_recaps(files),
            _ => self.import(files),
        }
    }

    /// Reports dropped one after another join those already on the page.
    pub(super) fn import(&mut self, files: Vec<PathBuf>) {
        if !matches!(self.page, Some(FullPage::Import(_))) {
            self.page = Some(FullPage::Import(Box::new(ImportPage::new(self.book.as_ref(), &self.settings))));
        }
        if let Some(FullPage::Import(page)) = &mut self.page {
            page.add(files);
        }
    }

    pub(super) fn read_recaps(&mut self, files: Vec<PathBuf>) {
        match &mut self.page {
            Some(FullPage::Recaps(page)) => page.add(files),
            page if self.book.is_some() => *page = Some(FullPage::Recaps(Box::new(RecapReading::of(files)))),
            _ => self.welcome.problem = Some("Open the league first, then drop its recap sheets.".to_owned()),
        }
    }

    /// A PDF of print, given as a recap sheet, is somebody's standings sheet.
    pub(super) fn hand_over_standings_sheets(&mut self) {
        let Some(FullPage::Recaps(page)) = &self.page else { return };
        let sheets = page.standings_sheets();
        if !sheets.is_empty() {
            self.import(sheets);
        }
    }
}
