//! The season's nights, and the matches of the one on show.

use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::desk::{Desk, NightOnShow, Revision};
use crate::app::dialogs::season_forms;
use crate::app::widgets::table::{Height, Listing};
use crate::app::widgets::{self, primary, strong};
use crate::league::{Lane, Session, SessionId, SessionKind, Timing, words};
use crate::report::{Cell, Fit, Table, cells};
use egui::Ui;

#[derive(Default)]
pub struct Schedule {
    nights: Cached<Revision, Listing>,
    matches: Cached<(Revision, SessionId), Listing>,
}

fn nights(desk: &Desk) -> Listing {
    let season = desk.season();
    let row = |night: &&Session| {
        let matches = season.matches(night.id);
        let unfinished =
            matches.iter().filter(|pairing| pairing.right.is_some() && !desk.tally.result(**pairing).is_done()).count();
        let state = match unfinished {
            _ if !season.is_under_way(night.id) => None,
            0 => Some("✓ Bowled".to_owned()),
            _ => Some(format!("{unfinished} to finish")),
        };
        let remarks: Vec<String> =
            [season.kind_of_night(night).map(str::to_owned), state].into_iter().flatten().collect();
        cells![night.week, night.date.map_or("No date".to_owned(), words::date), remarks.join(", ")]
    };
    let nights = season.nights();
    let table = Table::titled("")
        .with(Fit::Key, ["Week"])
        .with(Fit::Short, ["Date"])
        .with(Fit::Text, [""])
        .rows(nights.iter().map(row));
    Listing::new(table).linking("Date", nights.iter().map(|night| Link::Week(NightOnShow::of(night))))
}

fn matches(desk: &Desk, session: SessionId) -> Listing {
    let season = desk.season();
    let matches = season.matches(session);
    let row = |pairing: &crate::league::Match| {
        let result = desk.tally.result(*pairing);
        let state = match &result.sides[..] {
            sides if result.is_done() => {
                sides.iter().map(|side| side.record.won.to_string()).collect::<Vec<_>>().join(" – ")
            }
            sides if sides.iter().any(|side| side.timing == Timing::Postponed) => "Postponed".to_owned(),
            _ => String::new(),
        };
        cells![
            pairing.lane.map_or("None".to_owned(), Lane::pair_label),
            Cell::team(season, pairing.left),
            Cell::opponent(season, pairing.right),
            state
        ]
    };
    let table = Table::titled("")
        .with(Fit::Short, ["Lanes"])
        .with(Fit::Text, ["Odd lane", "Even lane"])
        .with(Fit::Number, ["Points"]);
    Listing::new(table.rows(matches.iter().map(row)).pruned())
        .linking("Lanes", matches.iter().copied().map(Link::Match))
}

/// What to do about a week that has no matches.
pub fn nothing_planned(ui: &mut Ui, view: &mut View<'_>) {
    let (desk, season, week) = (view.desk, view.desk.season(), view.desk.night.week);
    let is_entered = widgets::is_bare_enter(ui);
    match desk.session().filter(|_| season.rules().season.position_rounds.contains(&week)) {
        Some(session) => {
            let advice =
                format!("First meets second, third meets fourth, by the standings through week {}.", week.previous());
            widgets::empty(ui, &format!("Week {week} is a position round"), &advice, |ui| {
                if primary(ui, "Pair from the standings").clicked() || is_entered {
                    let order = desk.tally.position_order(week);
                    view.actions.edit(move |draft| draft.pair_in_order(session, &order));
                }
            });
        }
        None if week <= season.latest_week() => widgets::empty(
            ui,
            &format!("The book has no scores for week {week}"),
            "They can be imported from a spreadsheet, from the Book menu.",
            |_| {},
        ),
        None => widgets::empty(
            ui,
            &format!("Week {week} has no matches yet"),
            "Teams that have met least are paired first. Any lane can be changed afterwards, on the Schedule screen.",
            |ui| {
                if primary(ui, "Plan the remaining weeks").clicked() || is_entered {
                    view.actions.edit(|draft| draft.schedule_the_rest());
                }
            },
        ),
    }
}

impl Schedule {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (desk, season) = (view.desk, view.desk.season());
        widgets::title(ui, "Schedule", &words::count(season.last_week(), "week"), |ui| {
            if ui.button("Plan the remaining weeks again").clicked() {
                view.actions.edit(|draft| draft.schedule_the_rest());
            }
            if ui.button("Add a roll-off…").clicked() {
                view.actions.ask(season_forms::roll_off(desk));
            }
        });
        let night = desk.session().and_then(|session| season.sessions.get(&session));
        // The night's own buttons come first in the order of Tab, before the long list of weeks.
        let (whole, list_width) =
            (ui.available_rect_before_wrap(), if ui.available_width() < 900.0 { 0.0 } else { 400.0 });
        ui.scope_builder(
            egui::UiBuilder::new().max_rect(whole.with_min_x(whole.left() + list_width)),
            |ui| match night {
                Some(night) => self.night(ui, night, view),
                None => nothing_planned(ui, view),
            },
        );
        if list_width > 0.0 {
            let nights = self.nights.get(desk.revision, || nights(desk));
            nights.selected = season.nights().iter().position(|listed| Some(*listed) == night);
            let list = egui::UiBuilder::new().max_rect(whole.with_max_x(whole.left() + list_width - 12.0));
            ui.scope_builder(list, |ui| widgets::card(ui, |ui| nights.show(ui, "nights", Height::Fill, view.actions)));
        }
    }

    fn night(&mut self, ui: &mut Ui, night: &Session, view: &mut View<'_>) {
        let (desk, season, session) = (view.desk, view.desk.season(), night.id);
        let matches = self.matches.get((desk.revision, session), || matches(desk, session));
        widgets::card(ui, |ui| {
            let date = night.date.map(|date| format!(", {}", words::date(date)));
            ui.label(strong(format!("{}{}", words::capitalized(&night.label()), words::or_blank(date)), 17.0));
            ui.horizontal_wrapped(|ui| {
                let is_bowled = season.sides_of(session).any(|side| season.has_begun(side));
                if ui.button("Change a lane…").clicked() {
                    view.actions.ask(season_forms::move_team(desk, session));
                }
                if ui.button("Change the date…").clicked() {
                    view.actions.ask(season_forms::change_date(night));
                }
                if night.kind == SessionKind::RollOff && ui.button("Remove the roll-off").clicked() {
                    view.actions.edit(move |draft| draft.remove_night(session));
                }
                if night.kind == SessionKind::Regular
                    && night.week > season.latest_week()
                    && ui
                        .button("No bowling that night")
                        .on_hover_text("This week and the rest move one night later")
                        .clicked()
                {
                    view.actions.edit(move |draft| draft.cancel_night(session));
                }
                if season.rules().season.position_rounds.contains(&night.week)
                    && !is_bowled
                    && !matches.is_empty()
                    && ui.button("Pair again").clicked()
                {
                    let order = desk.tally.position_order(night.week);
                    view.actions.edit(move |draft| draft.pair_in_order(session, &order));
                }
            });
            if !matches.is_empty() {
                matches.show(ui, "matches", Height::Fill, view.actions);
            }
        });
        if matches.is_empty() {
            nothing_planned(ui, view);
        }
    }
}
