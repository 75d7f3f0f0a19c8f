//! Enter scores: one match at a time, laid out like the paper recap sheet.

mod bowler_line;
pub mod card;
mod footer;
pub mod picking;
mod team_sheet;

use super::schedule;
use crate::app::action::{Action, Actions, Command, Link, View};
use crate::app::cached::Cached;
use crate::app::cell::ScoreCell;
use crate::app::dialogs::KeptPicture;
use crate::app::entry::{KeyboardGrid, ScoreGrid, ScoreMode, confirm, doubt_to_confirm};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Revision};
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, banner, fields, soft, strong};
use crate::jobs::captains_text::has_names;
use crate::league::{GameAt, Lane, Match, Season, SessionId, Spot, Timing, words};
use crate::tally::Tally;
use crate::tally::doubts::Doubt;
use crate::tally::explain::Figure;
use crate::tally::matches::MatchResult;
use crate::tally::scores::Score;
use egui::{Align, Button, Frame, Layout, Panel, Stroke, Ui, vec2};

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
    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Vec<Action> {
        let opened = match key {
            Key::Char('?') => self.figure_at_cursor(book).map(|figure| Link::Explain(figure).into()),
            Key::Paste(text) => self.captains_text(text, book.season()),
            _ => None,
        };
        opened.map_or_else(|| self.grid.press(key, book).into_iter().map(Action::Book).collect(), |action| vec![action])
    }

    fn captains_text(&self, pasted: &str, season: &Season) -> Option<Action> {
        let (ScoreMode::Totals, Some(cell)) = (&self.grid.mode, self.grid.cursor) else { return None };
        let pair = season.match_of(cell.session, cell.team)?;
        has_names(pasted, season, pair).then(|| Action::ReadText(pair, pasted.to_owned()))
    }

    /// What `?` asks about. While a name or a ball is being typed it is only a character.
    fn figure_at_cursor(&self, book: &OpenBook) -> Option<Figure> {
        let (ScoreMode::Totals, Some(cell)) = (&self.grid.mode, self.grid.cursor) else { return None };
        Some(match cell.game_at() {
            Some(at)
                if book.season().games.get(&at).is_some_and(|game| {
                    game.outcome.is_in() && (game.counted_pins().is_none() || at.spot.is_pacer())
                }) =>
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
        widgets::claim_grid(ui, ui.max_rect(), &spoken(&self.grid, season, result));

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
        show_strip(ui, tonight, result.pairing, view.actions);
        Panel::bottom("footer")
            .frame(Frame::new().inner_margin(egui::Margin { top: 6, ..Default::default() }))
            .show_separator_line(false)
            .show(ui, |ui| {
                if let (ScoreMode::Totals, Some(last)) = (&self.grid.mode, last_pair) {
                    footer::show_last_pair(ui, season, last, view.actions);
                }
                if matches!(self.grid.mode, ScoreMode::Totals) && !is_short {
                    footer::show_written(ui, &mut self.picture, cursor, view);
                }
                footer::show(ui, &mut self.grid, tonight, result, is_short, view);
            });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let place = Some((cursor, ui.available_height()));
            let reveal = std::mem::replace(&mut self.revealed, place) != place;
            egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
                let across = if ui.available_width() >= 2.0 * team_sheet::least_width(season) + 12.0 { 2 } else { 1 };
                ui.spacing_mut().item_spacing.x = 12.0;
                ui.columns(across, |columns| {
                    for (index, side) in result.sides.iter().enumerate() {
                        team_sheet::Sheet { book, grid: &self.grid, side, doubts: &tonight.doubts, reveal }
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

struct Tonight {
    results: Vec<MatchResult>,
    doubts: Vec<Doubt>,
}

impl Tonight {
    fn of(tally: &Tally<'_>, session: SessionId) -> Self {
        let results = tally.season().matches(session).into_iter().map(|pairing| tally.result(pairing).into_owned());
        Self { results: results.collect(), doubts: tally.doubts(session) }
    }

    fn doubts_of(&self, pairing: Match) -> impl Iterator<Item = &Doubt> {
        self.doubts.iter().filter(move |doubt| pairing.has(doubt.team))
    }

    /// Typing has often moved on by the time a flag is raised, so the other matches' follow this one's.
    fn show_doubts(&self, ui: &mut Ui, cursor: ScoreCell, pairing: Match, most: usize, view: &mut View<'_>) {
        let (season, mut seen) = (view.book.season(), std::collections::BTreeSet::new());
        let by_key = doubt_to_confirm(&self.doubts, cursor, season);
        let doubts = by_key.into_iter().chain(self.doubts_of(pairing)).chain(self.doubts.iter().rev());
        let doubts: Vec<&Doubt> = doubts.filter(|doubt| seen.insert(&doubt.text)).collect();
        for (count, doubt) in (1..).zip(doubts.iter().copied().take(most)) {
            let more =
                (count == most && doubts.len() > most).then(|| format!("  (and {} more tonight)", doubts.len() - most));
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let key = if Some(doubt) == by_key { "K" } else { "✓" };
                if doubt.can_be_confirmed(season) && widgets::keyed(ui, key, "It is right").clicked() {
                    view.actions.push(confirm(doubt, &self.doubts));
                }
                ui.vertical(|ui| banner(ui, Tone::Warning, &format!("!  {}{}", doubt.text, words::or_blank(more))));
            });
        }
    }
}

/// The night's matches in a row, each marked done, begun, postponed or flagged.
fn show_strip(ui: &mut Ui, tonight: &Tonight, current: Match, actions: &mut Actions) {
    let colors = palette(ui);
    let chips = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        ui.spacing_mut().interact_size.y = 27.0;
        for (number, result) in (1..).zip(&tonight.results) {
            let is_begun = result.sides.iter().any(|side| side.is_begun());
            let (mark, state, fill, ink) = if tonight.doubts_of(result.pairing).next().is_some() {
                ("!", "flagged", colors.warning_tint, colors.warning)
            } else if result.is_done() {
                ("✓", "done", colors.tint, colors.accent)
            } else if result.sides.iter().any(|side| side.timing == Timing::Postponed) {
                ("→", "postponed", colors.band, colors.soft)
            } else if is_begun {
                ("…", "begun", colors.card, colors.ink)
            } else {
                ("○", "not begun", colors.card, colors.soft)
            };
            let name = result.pairing.lane.map_or(format!("No. {number}"), Lane::pair_label);
            let outline =
                if result.pairing == current { Stroke::new(2.0, colors.accent) } else { Stroke::new(1.0, colors.line) };
            let chip = ui.add(
                Button::new(strong(format!("{name} {mark}"), 14.0).color(ink))
                    .fill(fill)
                    .stroke(outline)
                    .corner_radius(13),
            );
            crate::app::widgets::ring_if_focused(ui, &chip);
            if result.pairing == current && !ui.clip_rect().contains_rect(chip.rect) {
                ui.scroll_to_rect(chip.rect, None);
            }
            if chip.accessible_name(format!("Lanes {name}: {state}")).on_hover_text(state).clicked() {
                actions.push(Link::Match(result.pairing));
            }
        }
    };
    if tonight.results.len() as f32 * 74.0 > 3.0 * ui.available_width() || ui.available_height() < 440.0 {
        egui::ScrollArea::horizontal()
            .animated(false)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden)
            .show(ui, |ui| ui.horizontal(chips));
    } else {
        ui.horizontal_wrapped(chips);
    }
}

fn score_at(result: &MatchResult, at: GameAt) -> Option<&Score> {
    result.side(at.team)?.scores().find(|score| score.at == at)
}

fn bowler_at<'a>(season: &'a Season, result: &MatchResult, at: GameAt) -> Option<&'a str> {
    Some(season.bowler_name(score_at(result, at)?.bowler?))
}

fn whose(season: &Season, result: &MatchResult, at: GameAt) -> String {
    let otherwise = if at.spot == Spot::TEAM { season.team_name(at.team) } else { "Nobody" };
    format!("{}, game {}", bowler_at(season, result, at).unwrap_or(otherwise), at.number)
}

/// For a screen reader.
fn spoken(grid: &ScoreGrid, season: &Season, result: &MatchResult) -> String {
    match (&grid.mode, grid.cursor.and_then(|cell| cell.game_at())) {
        (ScoreMode::Balls(entry), _) => card::spoken(&entry.balls),
        (ScoreMode::Picking(picker), _) => {
            format!("Put in: {}", words::or_blank(picker.choice().map(|choice| &choice.label)))
        }
        (_, Some(at)) => {
            let pins = score_at(result, at)
                .and_then(|score| score.scratch)
                .map_or("empty".to_owned(), |pins| pins.to_string());
            format!(
                "Scores. {}, {}: {pins}. {}",
                season.team_name(at.team),
                whose(season, result, at),
                words::or_blank(grid.input.refusal.as_ref())
            )
        }
        (_, None) => "Scores. Team total on the paper.".to_owned(),
    }
}
