//! The journal: everything done to this season, in plain words.

use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::listing::{Height, Listing};
use crate::app::open_book::Revision;
use crate::app::task::Fetched;
use crate::app::widgets::{self, fields};
use crate::book::JournalEntry;
use crate::league::words;
use crate::report::{Cell, Fit, Table, cells};
use egui::Ui;

#[derive(Default)]
pub struct Changes {
    typed: String,
    journal: Fetched<Revision, Vec<JournalEntry>>,
    listing: Cached<(Revision, String), Listing>,
}

impl Changes {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season().id());
        widgets::title(ui, "Changes", "newest first", |ui| {
            fields::text(ui, "Show only", &mut self.typed, "Show only a name or a week", 240.0);
        });
        let read = || {
            let reader = book.reader();
            move || reader.read(move |book| book.journal(season))
        };
        let (revision, journal) = match self.journal.get(ui.ctx(), book.revision(), read) {
            Some((revision, Ok(journal))) => (*revision, journal),
            Some((_, Err(problem))) => return widgets::banner(ui, widgets::Tone::Error, problem),
            None => return widgets::busy(ui, "Reading the book…"),
        };
        let listing = self.listing.get((revision, self.typed.clone()), || {
            let typed = self.typed.trim().to_lowercase();
            let row = |entry: &JournalEntry| {
                cells![
                    Cell {
                        number: Some(entry.at.timestamp_micros() as f64),
                        ..words::moment(entry.at.with_timezone(&chrono::Local).naive_local()).into()
                    },
                    entry.sentence.as_str(),
                    entry.is_undone.then_some("undone")
                ]
            };
            let rows = journal.iter().filter(|entry| entry.sentence.to_lowercase().contains(&typed)).map(row);
            Listing::new(
                Table::titled("")
                    .with(Fit::Short, ["When"])
                    .with(Fit::Text, ["What"])
                    .with(Fit::Short, [""])
                    .rows(rows),
            )
        });
        widgets::card(ui, |ui| listing.show(ui, "journal", Height::Fill, view.actions));
    }
}
