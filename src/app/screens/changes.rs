//! The journal: everything done to this season, in plain words.

use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::desk::Revision;
use crate::app::widgets::table::{Height, Listing};
use crate::app::widgets::{self, fields};
use crate::book::JournalEntry;
use crate::report::{Fit, Table, cells};
use egui::Ui;

#[derive(Default)]
pub struct Changes {
    typed: String,
    journal: Cached<Revision, Result<Vec<JournalEntry>, String>>,
    listing: Cached<(Revision, String), Listing>,
}

impl Changes {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (desk, season) = (view.desk, view.desk.season().id());
        widgets::title(ui, "Changes", "newest first", |ui| {
            fields::text(ui, "Show only", &mut self.typed, "Show only a name or a week", 240.0);
        });
        let journal = match self.journal.get(desk.revision, || {
            desk.keeper.ask(move |book| Ok(book.journal(season)?)).map_err(|failure| failure.to_string())
        }) {
            Ok(journal) => journal,
            Err(problem) => return widgets::banner(ui, widgets::Tone::Error, problem),
        };
        let listing = self.listing.get((desk.revision, self.typed.clone()), || {
            let typed = self.typed.trim().to_lowercase();
            let row = |entry: &JournalEntry| {
                cells![
                    entry.at.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string(),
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
