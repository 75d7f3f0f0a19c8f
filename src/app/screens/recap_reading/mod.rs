//! Reading recap sheets: each page beside its scores, the doubts one by one, and then all of it as one change.

mod files;
mod grid;
mod question;
mod sheets;

use crate::app::action::{Action, Actions, Link};
use crate::app::advice::advised;
use crate::app::cached::Cached;
use crate::app::entry::{Checking, KeyboardGrid};
use crate::app::keys::{Key, take_keys};
use crate::app::open_book::{Done, NightOnShow, OpenBook, Request, Revision};
use crate::app::theme::palette;
use crate::app::widgets::{self, PageState, Tone, banner, paths, soft, strong};
use crate::league::{Refusal, words};
use crate::recap_photo::{ENDINGS, Unreadable};
use egui::{CentralPanel, Frame, Margin, Panel, Ui};
use files::PhotoQueue;
use sheets::PageViewer;
use std::path::PathBuf;

#[derive(Default)]
pub struct RecapReading {
    files: PhotoQueue,
    typed_file: String,
    /// The files that turned out to be print, and not pictures.
    printed: Vec<PathBuf>,
    checking: Checking,
    added_up: Cached<Revision, ()>,
    sheets: PageViewer,
    problem: Option<String>,
    /// Escape was the last key, so another leaves.
    is_leaving: bool,
}

impl RecapReading {
    pub fn of(files: Vec<PathBuf>) -> Self {
        let mut page = Self::default();
        page.add(files);
        page
    }

    pub fn add(&mut self, files: Vec<PathBuf>) {
        self.files.add(files);
    }

    pub fn has_sheets(&self) -> bool {
        !self.checking.pile.sheets.is_empty()
    }

    /// All the files, if every one is a PDF of print.
    pub fn standings_sheets(&self) -> Vec<PathBuf> {
        let pile = &self.checking.pile;
        let are_all = !self.files.is_reading() && pile.pages.is_empty() && pile.unread.len() == self.printed.len();
        if are_all { self.printed.clone() } else { Vec::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, book: &OpenBook, has_keyboard: bool, actions: &mut Actions) -> PageState {
        self.keep_up(ui, book);
        let is_asked = has_keyboard && widgets::take_submit_key(ui);
        if self.checking.pile.sheets.is_empty() {
            return widgets::full_page(ui, 760.0, |ui| self.ask_for_files(ui, has_keyboard));
        }
        let mut keys = if has_keyboard { take_keys(ui.ctx(), widgets::grid_id()) } else { Vec::new() };
        let mut is_closed = self.press(&keys, book);
        let margin = Margin::symmetric(16, 8);
        let foot =
            Panel::bottom("verdict").resizable(false).frame(Frame::new().fill(palette(ui).card).inner_margin(margin));
        is_closed |= foot.show(ui, |ui| self.foot(ui, book, is_asked, actions)).inner;
        CentralPanel::default().frame(Frame::new().fill(palette(ui).page).inner_margin(margin)).show(ui, |ui| {
            keys = self
                .sheets
                .show(ui, book, &mut self.checking, |ui| file_field(ui, &mut self.typed_file, &mut self.files));
        });
        if !keys.is_empty() {
            is_closed |= self.press(&keys, book);
            ui.ctx().request_repaint();
        }
        if is_closed { PageState::Closed } else { PageState::Open }
    }

    fn keep_up(&mut self, ui: &Ui, book: &OpenBook) {
        self.added_up.get(book.revision(), || self.checking.add_up(book));
        for (source, page) in self.files.arrived(ui.ctx(), book.season()) {
            self.printed.extend(matches!(page, Err(Unreadable::NotAScan)).then(|| source.file.clone()));
            self.checking.add(source, page, book);
            ui.ctx().request_repaint();
        }
    }

    /// Returns whether the keys leave the page.
    fn press(&mut self, keys: &[Key], book: &OpenBook) -> bool {
        for key in keys {
            let is_a_way_out = *key == Key::Escape && !self.checking.input.is_typing();
            if std::mem::replace(&mut self.is_leaving, is_a_way_out) && is_a_way_out {
                return true;
            }
            self.problem = None;
            match key {
                Key::PageDown | Key::PageUp => self.sheets.turn(key, &mut self.checking, book),
                _ => drop(self.checking.press(key, book)),
            }
        }
        false
    }

    fn ask_for_files(&mut self, ui: &mut Ui, has_keyboard: bool) -> PageState {
        widgets::title(ui, "Read recap sheets", "It is all done on this computer.", |_| {});
        widgets::card(ui, |ui| {
            ui.label(strong("Drop photos or scans of the filled-in sheets on this window", 18.0));
            ui.label(
                "Use the recap sheets that Lanebook prints. Take one photo of each, from above, with all four round \
                 marks in it, or scan the pile as one PDF. Any order and any way up will do.",
            );
            ui.horizontal(|ui| file_field(ui, &mut self.typed_file, &mut self.files));
            soft(ui, "Nothing goes into the book until you have looked it over.");
        });
        sheets::unread(ui, &self.checking.pile);
        let row = ui.horizontal(|ui| {
            let is_canceled = ui.button("Cancel").clicked();
            if self.files.is_reading() {
                self.files.show_progress(ui);
            }
            is_canceled
        });
        let is_escaped = has_keyboard && ui.input(|input| input.key_pressed(egui::Key::Escape));
        if row.inner || is_escaped { PageState::Closed } else { PageState::Open }
    }

    /// Returns whether the page is done with.
    fn foot(&mut self, ui: &mut Ui, book: &OpenBook, is_asked: bool, actions: &mut Actions) -> bool {
        if let Some(problem) = &self.problem {
            banner(ui, Tone::Error, problem);
        } else if self.is_leaving {
            banner(ui, Tone::Warning, "Press Esc again to leave without entering anything.");
        }
        let (doubts, is_reading) = (self.checking.doubts.len(), self.files.is_reading());
        let label = match self.checking.entries.scores() {
            0 => "Finish".to_owned(),
            scores => format!("Enter {}", words::count(scores, "score")),
        };
        let row = ui.horizontal_wrapped(|ui| {
            let is_accepted = ui.add_enabled_ui(!is_reading, |ui| widgets::primary(ui, &label)).inner.clicked();
            let is_canceled = ui.button("Cancel").clicked();
            if is_reading {
                self.files.show_progress(ui);
            } else if doubts > 0 {
                let left = format!("{doubts} in doubt, which would be left out");
                ui.label(strong(left, 15.5).color(palette(ui).warning));
            } else {
                let keys = crate::app::commands::with_system_keys(ui, "Ctrl+Enter");
                ui.label(format!("Nothing is in doubt. {keys} enters them, and one Undo takes them back."));
            }
            (is_accepted, is_canceled)
        });
        let (is_accepted, is_canceled) = row.inner;
        if (is_accepted || is_asked) && !is_reading {
            match self.accept(book) {
                Ok(steps) => actions.push(steps),
                Err(refusal) => self.problem = Some(advised(refusal)),
            }
            return self.problem.is_none();
        }
        is_canceled
    }

    fn accept(&mut self, book: &OpenBook) -> Result<Action, Refusal> {
        self.problem = None;
        let entries = self.checking.entries.clone();
        // Tried on a copy first, so that a refusal does not cost the checking that was done.
        book.season().clone().change(|draft| entries.clone().enter(draft))?;
        let (pile, season) = (&self.checking.pile, book.season());
        let latest = pile.sheets.iter().map(|sheet| season.week_of(sheet.session)).max();
        let pictures = pile.pictures();
        let keep = Request::job(move |book| Ok(book.keep_pictures(&pictures).map(|()| Done::default())?));
        let night = latest.map(|week| Link::Night(NightOnShow::of_week(week)).into());
        let steps = [Request::edit(|draft| entries.enter(draft)).into()].into_iter().chain(night).chain([keep.into()]);
        Ok(Action::InTurn(steps.collect()))
    }
}

fn file_field(ui: &mut Ui, typed: &mut String, files: &mut PhotoQueue) {
    let (field, picked) = paths::several(ui, "Photos or scans", typed, "a photo or a scan, and Enter", ENDINGS);
    if !picked.is_empty() {
        field.surrender_focus();
        files.add(picked);
        ui.ctx().request_repaint();
    }
}
