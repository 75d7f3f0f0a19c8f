//! A line and a button for each roll-off that is due, or is waiting for its scores.

use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::open_book::Revision;
use crate::app::widgets::{self, primary, strong};
use crate::league::{Match, SessionKind, TeamId, words};
use crate::tally::Tally;
use crate::tally::roll_offs::RollOffDue;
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

/// Whether its button was pressed.
fn offer(ui: &mut Ui, text: String, button: &str) -> bool {
    let line = |ui: &mut Ui| {
        ui.label(strong(text, 16.0));
        primary(ui, button).clicked()
    };
    widgets::card(ui, |ui| ui.horizontal_wrapped(line).inner)
}

impl RollOffs {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        let names = |teams: &[TeamId]| words::list(teams.iter().map(|team| season.team_name(*team)));
        for due in self.due.get(book.revision(), || book.tally().roll_offs_due()).iter() {
            if offer(ui, format!("{} roll off for {}.", names(&due.teams), due.decides), "Schedule the roll-off…") {
                view.actions.ask(forms::schedule::roll_off(book, Some(due)));
            }
        }
        for first in self.waiting.get(book.revision(), || waiting(book.tally())).iter() {
            let teams: Vec<TeamId> = season.sides_of(first.session).map(|side| side.team).collect();
            if offer(ui, format!("The roll-off of {} is on the schedule.", names(&teams)), "Enter its scores") {
                view.actions.push(Link::Match(*first));
            }
        }
    }
}
