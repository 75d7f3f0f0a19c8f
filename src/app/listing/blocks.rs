//! A whole report on screen, less its charts.

use super::{Height, Listing};
use crate::app::action::Actions;
use crate::app::widgets::{self, soft, strong};
use crate::league::{TeamId, Week};
use crate::report::{Block, Kind, Subject, Table};
use crate::tally::Tally;
use egui::Ui;

pub struct Blocks(Vec<(String, Vec<Listing>, Vec<String>)>);

impl Blocks {
    /// A report that needs nothing from outside the season.
    pub fn of_report(tally: &Tally<'_>, kind: Kind, week: Week, team: Option<TeamId>) -> Self {
        let subject = Subject { team, ..Subject::of(tally, week) };
        Self::new(kind.build(subject).map(|document| document.blocks).unwrap_or_default())
    }

    pub fn new(blocks: impl IntoIterator<Item = Block>) -> Self {
        let part = |block: Block| match block {
            Block::Table(table) => {
                Some((table.title.clone(), vec![Listing::new(Table { title: String::new(), ..table })], Vec::new()))
            }
            Block::Cards { title, tables, .. } => {
                Some((title, tables.into_iter().map(Listing::new).collect(), Vec::new()))
            }
            Block::Text { title, lines } => Some((title, Vec::new(), lines)),
            _ => None,
        };
        Self(blocks.into_iter().filter_map(part).collect())
    }

    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions) {
        for (index, (title, listings, lines)) in self.0.iter_mut().enumerate() {
            if !title.is_empty() {
                ui.label(strong(title.as_str(), 17.0));
            }
            for line in lines.iter() {
                soft(ui, line);
            }
            let across = if listings.len() > 1 && ui.available_width() > 760.0 { 2 } else { 1 };
            for (row, listings) in listings.chunks_mut(across).enumerate() {
                ui.columns(across, |columns| {
                    for (column, (ui, listing)) in columns.iter_mut().zip(listings).enumerate() {
                        widgets::card(ui, |ui| {
                            if !listing.title().is_empty() {
                                ui.label(strong(listing.title(), 15.5));
                            }
                            listing.show(ui, &format!("block {index} {row} {column}"), Height::Whole, actions);
                        });
                    }
                });
            }
        }
    }
}
