//! A bowler's nights over the whole book, read off the drawing thread.

use crate::app::open_book::{OpenBook, Revision};
use crate::app::task::Fetched;
use crate::app::widgets::{self, Tone};
use crate::league::{BowlerId, Outing};
use egui::Ui;

#[derive(Default)]
pub struct Career(Fetched<(Revision, BowlerId), Vec<Outing>>);

impl Career {
    /// With the revision that it was read at. Until there is one, this says why not.
    pub fn get(&mut self, ui: &mut Ui, book: &OpenBook, bowler: BowlerId) -> Option<(Revision, &[Outing])> {
        let read = || {
            let reader = book.reader();
            move || reader.read(move |book| book.career(bowler))
        };
        match self.0.get(ui.ctx(), (book.revision(), bowler), read).filter(|((_, whose), _)| *whose == bowler) {
            Some(((revision, _), Ok(career))) => return Some((*revision, career)),
            Some((_, Err(problem))) => widgets::banner(ui, Tone::Error, problem),
            None => widgets::busy(ui, "Reading the book…"),
        }
        None
    }
}
