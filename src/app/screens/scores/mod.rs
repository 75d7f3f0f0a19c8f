//! Enter scores: one match at a time, laid out like the paper recap sheet.

pub mod card;
mod footer;
mod key_buttons;
mod last_pair;
mod menu;
pub mod picking;
mod questions;
mod sheet;
mod spoken;
mod strip;
mod tonight;
mod written;

use super::schedule;
use crate::app::action::{Action, Command, View};
use crate::app::cached::Cached;
use crate::app::cell::ScoreCell;
use crate::app::dialogs::KeptPicture;
use crate::app::entry::{KeyboardGrid, ScoreGrid, ScoreMode};
use crate::app::open_book::{OpenBook, Revision};
use crate::app::widgets::{self, fields, soft};
use crate::league::{Lane, Match, SessionId, words};
use crate::tally::explain::Figure;
use egui::{Align, Frame, Layout, Panel, Ui};
use tonight::Tonight;

#[derive(Default)]
pub struct Scores {
    pub grid: ScoreGrid,
    night: Cached<(Revision, SessionId), Tonight>,
    /// The match on show, and the one before it.
    shown: [Option<Match>; 2],
    /// The cell last scrolled to, and the room there was for it.
    revealed: Option<(ScoreCell, f32)>,
    picture: KeptPicture,
    roll_offs: schedule::RollOffs,
}

impl Scores {
    /// What `?` asks about. While a name or a ball is being typed it is only a character.
    pub fn figure_at_cursor(&self, book: &OpenBook) -> Option<Figure> {
        let (ScoreMode::Totals, Some(cell)) = (&self.grid.mode, self.grid.cursor) else { return None };
        Some(match cell.game_at() {
            Some(at)
                if book
                    .season()
                    .games
                    .get(&at)
                    .is_some_and(|game| game.outcome.is_in() && game.counted_pins().is_none()) =>
            {
                Figure::Score(at)
            }
            Some(at) => Figure::Handicap(at),
            None => Figure::MatchPoints(cell.session, cell.team),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        self.grid.settle(book);
        let Some(cursor) = self.grid.cursor else {
            widgets::title(ui, "Enter scores", &format!("week {}", book.night().week), |_| {});
            return schedule::nothing_planned(ui, view);
        };
        let tonight: &Tonight =
            self.night.get((book.revision(), cursor.session), || Tonight::of(book.tally(), cursor.session));
        let Some(result) = tonight.results.iter().find(|result| result.pairing.has(cursor.team)) else { return };
        widgets::claim_grid(ui, ui.max_rect(), &spoken::spoken(&self.grid, season, result));

        if self.shown[0] != Some(result.pairing) {
            self.shown = [Some(result.pairing), self.shown[0]];
        }
        let last_pair = tonight.results.iter().find(|last| Some(last.pairing) == self.shown[1]);
        let last_pair = last_pair.filter(|last| last.sides.iter().all(|side| side.is_begun()));

        let is_short = ui.available_height() < 480.0;
        if !is_short {
            ui.horizontal(|ui| {
                ui.heading(
                    result
                        .pairing
                        .lane
                        .map_or("Enter scores".to_owned(), |lane| format!("Lanes {}", Lane::pair_label(lane))),
                );
                let kind = season.kind_of_night(cursor.session).map(|kind| format!("{kind} · "));
                let wanted = || tonight.results.iter().filter(|result| !season.sits_out(result.pairing));
                let done = wanted().filter(|result| result.is_done()).count();
                soft(
                    ui,
                    format!("{}{done} of {} done", words::or_blank(kind), words::count(wanted().count(), "match")),
                );
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let mut order = view.settings.order;
                    if fields::choice(ui, "Typing order", &mut order, &fields::all(), 170.0).changed() {
                        view.actions.push(Action::SetOrder(order));
                    }
                    soft(ui, "Type them");
                    if ui.available_width() > 160.0 && ui.button("Read from photos…").clicked() {
                        view.actions.push(Command::ReadRecaps);
                    }
                });
            });
        }
        strip::show(ui, tonight, result.pairing, view.actions);
        Panel::bottom("footer")
            .frame(Frame::new().inner_margin(egui::Margin { top: 6, ..Default::default() }))
            .show_separator_line(false)
            .show(ui, |ui| {
                if let (ScoreMode::Totals, Some(last)) = (&self.grid.mode, last_pair) {
                    last_pair::show(ui, season, last, view.actions);
                }
                if matches!(self.grid.mode, ScoreMode::Totals) && !is_short {
                    written::show(ui, &mut self.picture, cursor, view);
                }
                footer::show(ui, &mut self.grid, tonight, result, is_short, view);
            });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let place = Some((cursor, ui.available_height()));
            let reveal = std::mem::replace(&mut self.revealed, place) != place;
            egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
                let across = if ui.available_width() >= 2.0 * sheet::least_width(season) + 12.0 { 2 } else { 1 };
                ui.spacing_mut().item_spacing.x = 12.0;
                ui.columns(across, |columns| {
                    for (index, side) in result.sides.iter().enumerate() {
                        sheet::Sheet { book, grid: &self.grid, side, doubts: &tonight.doubts, reveal }
                            .show(&mut columns[index % across], view.actions);
                    }
                    if let [_, other] = columns
                        && result.sides.len() == 1
                    {
                        widgets::empty(other, "No opponent", "Nobody starts on the other lane of this pair.", |_| {});
                    }
                });
                if let Some(note) = season.rules().handicap.note() {
                    soft(ui, note);
                }
                // A roll-off that has just been entered may have ended level, or have led to another.
                if book.night().roll_off.is_some() {
                    self.roll_offs.show_due(ui, view);
                }
            });
        });
    }
}
