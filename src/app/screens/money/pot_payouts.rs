//! Who is paid what from the night's side pots.

use super::parts;
use crate::app::action::{Link, View};
use crate::app::forms;
use crate::app::link::MoneyPage;
use crate::app::listing::Blocks;
use crate::app::open_book::OpenBook;
use crate::app::widgets::{self, Tone, banner};
use crate::league::{PotKind, words};
use crate::report::Kind;
use crate::tally::pots::PotResult;
use egui::Ui;

pub struct Payouts {
    results: Vec<PotResult>,
    report: Blocks,
    is_paid_out: bool,
    has_changed_since: bool,
}

impl Payouts {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let results = book.tally().pots(week..=week);
        Self {
            report: Blocks::of_report(book.tally(), Kind::PotPayouts, week, None),
            is_paid_out: results.iter().any(|result| result.is_paid_out(season)),
            has_changed_since: results.iter().any(|result| !result.changed_since_paid(season).is_empty()),
            results,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        ui.horizontal_wrapped(|ui| {
            drawings(ui, view);
            self.paying(ui, view);
        });
        if self.has_changed_since {
            banner(ui, Tone::Warning, "A correction has changed the winners since this night was paid out.");
        }
        if self.results.is_empty() {
            return widgets::empty(
                ui,
                "Nobody is in a pot this week",
                "Sign bowlers up before the first game.",
                |ui| {
                    if widgets::primary(ui, "Sign bowlers up").clicked() {
                        view.actions.push(Link::Money(MoneyPage::SignUp, view.book.night().week));
                    }
                },
            );
        }
        widgets::scrolled(ui, "payouts", |ui| self.report.show(ui, view.actions));
    }

    fn paying(&self, ui: &mut Ui, view: &mut View<'_>) {
        if self.results.is_empty() {
            return;
        }
        parts::paper_called(ui, view, Kind::PotPayouts, "Print the payout list");
        let is_taken_back = self.is_paid_out && !self.has_changed_since;
        let label = match self.is_paid_out {
            false => "Mark as paid out",
            true if self.has_changed_since => "Mark as put right",
            true => "✓ Paid out. Take the mark off",
        };
        let may_be_marked = is_taken_back || self.results.iter().all(PotResult::is_settled);
        let button = ui.add_enabled(may_be_marked, egui::Button::new(label));
        if button.on_disabled_hover_text("Some pots are still waiting for scores, or for the draw.").clicked() {
            let results = self.results.clone();
            view.actions.edit(move |draft| {
                results.iter().try_fold(String::new(), |_, result| {
                    let amounts = (!is_taken_back).then(|| result.due_to_bowlers());
                    draft.note_paid_out(result.night.pot, result.night.week, amounts.as_ref())
                })
            });
        }
    }
}

/// A button for each pot whose winner the scores alone do not give.
fn drawings(ui: &mut Ui, view: &mut View<'_>) {
    let (season, week) = (view.book.season(), view.book.night().week);
    let drawn_by_hand = season.pots_in(week).filter(|pot| pot.terms.kind.is_a_drawing());
    for night in drawn_by_hand.filter_map(|pot| season.pot_night(pot.id, week)) {
        let drawn =
            night.mystery_score.map(|score| score.to_string()).or(night.winner.as_ref().map(ToString::to_string));
        let wanted = if night.terms.kind == PotKind::MysteryScore { "enter the score" } else { "takings and winner" };
        let label = format!("{}: {}…", season.pot_name(night.pot), drawn.as_deref().unwrap_or(wanted));
        if ui.button(words::cut_short(&label, 60)).clicked() {
            view.actions.ask(forms::pots::drawing(view.book, &night));
        }
    }
}
