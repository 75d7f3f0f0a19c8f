//! One page at a time: the straightened paper, and beside it the question and the two teams' scores.

use super::{grid, question};
use crate::app::cached::Cached;
use crate::app::entry::Checking;
use crate::app::keys::Key;
use crate::app::open_book::OpenBook;
use crate::app::widgets::scan::Scan;
use crate::app::widgets::{self, Tone, banner, keyed, soft, strong};
use crate::jobs::recaps::{Pile, SheetPlace};
use crate::league::words;
use egui::{Frame, Panel, Sense, Ui, vec2};

/// Below this width the paper gives way to the rest.
const ROOM_FOR_THE_PAPER: f32 = 900.0;

#[derive(Default)]
pub struct PageViewer {
    /// The cursor's, or the one that it was last on.
    page: usize,
    scan: Cached<usize, Option<Scan>>,
}

fn pages_in_use(pile: &Pile) -> Vec<usize> {
    (0..pile.pages.len()).filter(|page| pile.sheets_on(*page).next().is_some()).collect()
}

pub fn unread(ui: &mut Ui, pile: &Pile) {
    for page in &pile.unread {
        banner(ui, Tone::Error, &format!("{}: {}", page.source, page.reason));
    }
    for source in pile.repeats() {
        banner(ui, Tone::Plain, &format!("{source} repeats another page, which was read instead."));
    }
}

impl PageViewer {
    /// To the first doubt on the next or the last page, if it has one.
    pub fn turn(&mut self, key: &Key, checking: &mut Checking, book: &OpenBook) {
        let pages = pages_in_use(&checking.pile).into_iter();
        let (before, after) =
            (pages.clone().rfind(|page| *page < self.page), pages.clone().find(|page| *page > self.page));
        self.page = if *key == Key::PageUp { before } else { after }.unwrap_or(self.page);
        let is_on_it = |place: &SheetPlace| checking.pile.sheets[place.sheet].page == self.page;
        checking.go_to(checking.doubts.iter().copied().find(is_on_it), book);
    }

    /// Returns the keys whose buttons were clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        book: &OpenBook,
        checking: &mut Checking,
        file_field: impl FnOnce(&mut Ui),
    ) -> Vec<Key> {
        let (season, pile, pages) = (book.season(), &checking.pile, pages_in_use(&checking.pile));
        let kept = pages.iter().copied().find(|page| *page >= self.page).or(pages.first().copied());
        self.page = checking.cursor.map(|place| pile.sheets[place.sheet].page).or(kept).unwrap_or(0);
        let Some((source, read)) = pile.pages.get(self.page) else { return Vec::new() };
        let straightened = || read.straightened.as_ref().map(|picture| Scan::of(ui.ctx(), &read.layout, picture));
        let scan = self.scan.get(self.page, straightened).clone();
        let spoken = checking.cursor.map(|place| question::title(season, &pile.sheets[place.sheet], place.part));
        widgets::claim_grid(ui, ui.max_rect(), &format!("Recap sheets. {}", words::or_blank(spoken)));

        let (mut keys, mut clicked) = (Vec::new(), None);
        if let Some(scan) = &scan
            && ui.available_width() >= ROOM_FOR_THE_PAPER
        {
            let shape = (scan.paper.width() / scan.paper.height()) as f32;
            let width = (ui.available_height() * shape).min(0.42 * ui.available_width());
            let side = Panel::left("paper").frame(Frame::NONE).resizable(false).show_separator_line(false);
            side.exact_size(width + 14.0).show(ui, |ui| clicked = self.paper(ui, scan, checking, width));
        }
        let nth = pages.iter().position(|page| *page == self.page).unwrap_or(0);
        let heading = format!("Week {}, sheet {} of {}", read.layout.night.week, nth + 1, pages.len());
        let file = words::cut_short(&source.to_string(), 40);
        widgets::scrolled_aside(ui, "sheets", |ui| {
            widgets::title(ui, &heading, "", |ui| {
                keys.extend(keyed(ui, "Page Up", "Previous").clicked().then_some(Key::PageUp));
                keys.extend(keyed(ui, "Page Down", "Next").clicked().then_some(Key::PageDown));
                soft(ui, file);
            });
            widgets::card(ui, |ui| match checking.cursor {
                Some(place) => keys.extend(question::show(ui, season, checking, place, scan.as_ref())),
                None => nothing_asked(ui, checking, &mut keys),
            });
            clicked = clicked.or(self.grids(ui, book, checking));
            unread(ui, &checking.pile);
            ui.horizontal(|ui| {
                soft(ui, "Add another:");
                file_field(ui);
            });
        });
        if clicked.is_some() {
            checking.go_to(clicked, book);
            ui.memory_mut(|memory| memory.stop_text_input());
            ui.ctx().request_repaint();
        }
        keys
    }

    fn on_the_page(&self, pile: &Pile) -> Vec<usize> {
        (0..pile.sheets.len()).filter(|sheet| pile.sheets[*sheet].page == self.page).collect()
    }

    fn paper(&self, ui: &mut Ui, scan: &Scan, checking: &Checking, width: f32) -> Option<SheetPlace> {
        let (pile, mut clicked) = (&checking.pile, None);
        let shown = scan.show(ui, scan.paper, vec2(width, ui.available_height()), "The sheet, straightened");
        for number in self.on_the_page(pile) {
            let sheet = &pile.sheets[number];
            for part in sheet.parts() {
                let Some(area) = sheet.area(part, &pile.pages[self.page].1.layout) else { continue };
                let place = SheetPlace { sheet: number, part };
                if sheet.is_in_doubt(part) {
                    shown.mark_doubt(ui, area);
                }
                if checking.cursor == Some(place) {
                    shown.mark_cursor(ui, area);
                }
                let response = ui.interact(shown.on_screen(area), ui.scope_id().with((number, part)), Sense::CLICK);
                clicked = clicked.or(response.clicked().then_some(place));
            }
        }
        clicked
    }

    fn grids(&self, ui: &mut Ui, book: &OpenBook, checking: &Checking) -> Option<SheetPlace> {
        let across = if ui.available_width() >= 640.0 { 2 } else { 1 };
        ui.columns(across, |columns| {
            let mut clicked = None;
            for (nth, sheet) in self.on_the_page(&checking.pile).into_iter().enumerate() {
                let cursor = checking.cursor.filter(|place| place.sheet == sheet).map(|place| place.part);
                let show = |ui: &mut Ui| grid::show(ui, book.season(), &checking.pile.sheets[sheet], cursor);
                clicked =
                    clicked.or(widgets::card(&mut columns[nth % across], show).map(|part| SheetPlace { sheet, part }));
            }
            clicked
        })
    }
}

fn nothing_asked(ui: &mut Ui, checking: &Checking, keys: &mut Vec<Key>) {
    let is_all_checked = checking.doubts.is_empty();
    ui.label(strong(if is_all_checked { "✓ Nothing is in doubt" } else { "Nothing on this sheet is in doubt" }, 18.0));
    soft(ui, "Click any score to see its handwriting, or to change it.");
    if !is_all_checked && keyed(ui, "Tab", "To the first doubt").clicked() {
        keys.push(Key::Tab);
    }
}
