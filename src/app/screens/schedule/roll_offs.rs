//! A line and its buttons for each roll-off or playoff round that is due, or is waiting for its scores.

use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::open_book::Revision;
use crate::app::widgets::{self, primary, strong};
use crate::jobs::reports::ReportRequest;
use crate::league::{Match, SessionKind, words};
use crate::report::Kind;
use crate::tally::Tally;
use crate::tally::roll_offs::{RollOffDue, RollOffStakes};
use egui::Ui;

#[derive(Default)]
pub struct RollOffs {
    due: Cached<Revision, Vec<RollOffDue>>,
    /// The first match of each.
    waiting: Cached<Revision, Vec<Match>>,
}

fn waiting(tally: &Tally<'_>) -> Vec<Match> {
    let (season, latest) = (tally.season(), tally.season().latest_week());
    let roll_offs = tally.nights.iter().filter(|night| night.kind == SessionKind::RollOff && night.week <= latest);
    let unfinished = roll_offs.filter(|night| tally.awaits_scores(night.session));
    unfinished.filter_map(|night| season.matches(night.session).first().copied()).collect()
}

fn offer(ui: &mut Ui, text: String, buttons: impl FnOnce(&mut Ui)) {
    widgets::card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(text, 16.0));
            buttons(ui);
        });
    });
}

impl RollOffs {
    pub fn show_due(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        for due in self.due.get(book.revision(), || book.tally().roll_offs_due()).iter() {
            let (text, button) = forms::schedule::what_is_due(season, due);
            offer(ui, text, |ui| {
                let button =
                    if due.stakes == RollOffStakes::NameOnly { ui.button(button) } else { primary(ui, button) };
                if button.clicked() {
                    view.actions.ask(forms::schedule::roll_off(book, Some(due)));
                }
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        self.show_due(ui, view);
        let (book, season) = (view.book, view.book.season());
        for first in self.waiting.get(book.revision(), || waiting(book.tally())).iter() {
            let teams = words::list(season.sides_of(first.session).map(|side| season.team_name(side.team)));
            let week = season.week_of(first.session);
            offer(ui, format!("The roll-off of {teams} is on the schedule."), |ui| {
                if primary(ui, "Enter its scores").clicked() {
                    view.actions.push(Link::Match(*first));
                }
                if season.nights_after(week).contains(&first.session) && ui.button("Its recap sheets").clicked() {
                    view.actions.push(Link::Report(ReportRequest::new(Kind::RecapSheets, week)));
                }
            });
        }
    }
}
