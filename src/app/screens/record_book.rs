//! The record book, under Standings.

use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::listing::{Blocks, Height, Listing};
use crate::app::open_book::{OpenBook, Revision};
use crate::app::task::Fetched;
use crate::app::widgets::{self, Tone, soft, strong};
use crate::jobs::records::other_seasons;
use crate::report::{self, Block, Table};
use crate::tally::record_book::{OtherSeasons, RecordBook};
use egui::Ui;

/// The league's record book, worked out off the drawing thread.
#[derive(Default)]
pub struct FetchedRecords(Fetched<Revision, (RecordBook, OtherSeasons)>);

impl FetchedRecords {
    /// With the revision that it is of, and the seasons that it was made from. Until there is one, this says why not.
    pub fn get(&mut self, ui: &mut Ui, book: &OpenBook) -> Option<(Revision, &RecordBook, &OtherSeasons)> {
        let read = || {
            let (reader, tally) = (book.reader(), book.tally().clone());
            move || {
                let (league, season) = (tally.season().league.id, tally.season().id());
                let others = reader.read(move |book| other_seasons(book, league, season))?;
                Ok((tally.record_book(tally.season().last_week(), &others), others))
            }
        };
        match self.0.get(ui.ctx(), book.revision(), read) {
            Some((revision, Ok((records, others)))) => return Some((*revision, records, others)),
            Some((_, Err(problem))) => widgets::banner(ui, Tone::Error, problem),
            None => widgets::busy(ui, "Reading the book…"),
        }
        None
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display)]
enum RecordsTab {
    #[default]
    Champions,
    #[strum(to_string = "The best ever")]
    Highs,
    Careers,
}

#[derive(Default)]
pub struct RecordBookScreen {
    tab: RecordsTab,
    records: FetchedRecords,
    tables: Cached<Revision, RecordTables>,
}

struct RecordTables {
    champions: Table,
    highs: Blocks,
    careers: Listing,
    coverage: String,
}

impl RecordBookScreen {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let season = view.book.season();
        let Some((revision, records, _)) = self.records.get(ui, view.book) else { return };
        let tables = self.tables.get(revision, || {
            let untitled = |block: Block| match block {
                Block::Cards { across, tables, kind, .. } => {
                    Block::Cards { title: String::new(), across, tables, kind }
                }
                other => other,
            };
            RecordTables {
                champions: report::champion_table(season, records),
                highs: Blocks::new(report::record_lists(season, records).map(untitled)),
                careers: Listing::new(report::career_table(season, records)),
                coverage: report::what_records_cover(season, records).join(" "),
            }
        });
        ui.horizontal_wrapped(|ui| {
            widgets::tabs(ui, &mut self.tab, [RecordsTab::Champions, RecordsTab::Highs, RecordsTab::Careers]);
            ui.add_space(12.0);
            if self.tab == RecordsTab::Champions && ui.button("Name a champion…").clicked() {
                view.actions.ask(forms::champion::state(view.book, records));
            }
        });
        if self.tab == RecordsTab::Champions {
            soft(
                ui,
                "No standings sheet shows a playoff, so you can name the champion of any year, in the book or not.",
            );
            return widgets::scrolled(ui, "champions", |ui| widgets::card(ui, |ui| champions(ui, &tables.champions)));
        }
        if records.since.is_none() {
            return widgets::empty(ui, "No records yet", "They start with the first night's scores.", |_| {});
        }
        soft(ui, &tables.coverage);
        if self.tab == RecordsTab::Highs {
            widgets::scrolled(ui, "best ever", |ui| tables.highs.show(ui, view.actions));
        } else {
            widgets::card(ui, |ui| tables.careers.show(ui, "careers", Height::Fill, view.actions));
        }
    }
}

/// Its lists of names are long, so they wrap where a listing would cut them short.
fn champions(ui: &mut Ui, table: &Table) {
    const SEASON_WIDTH: f32 = 80.0;
    const GAP: f32 = 16.0;
    let others = table.columns.len().saturating_sub(1).max(1) as f32;
    let width = (ui.available_width() - SEASON_WIDTH) / others - GAP;
    egui::Grid::new("champions").striped(true).spacing([GAP, 8.0]).max_col_width(width).show(ui, |ui| {
        for column in &table.columns {
            soft(ui, &column.heading);
        }
        ui.end_row();
        for row in &table.rows {
            for cell in row {
                let text = if cell.is_strong { strong(&cell.text, 15.5) } else { egui::RichText::new(&cell.text) };
                ui.add(egui::Label::new(text).wrap());
            }
            ui.end_row();
        }
    });
}
