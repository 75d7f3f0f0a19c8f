//! The season's nights, and the matches of the one on show.

mod grid;
mod roll_offs;

pub use roll_offs::RollOffs;

use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::listing::{Height, Listing};
use crate::app::open_book::{NightOnShow, OpenBook, Revision};
use crate::app::widgets::{self, PageState, primary, strong};
use crate::league::{
    Draft, Lane, Match, NightKind, Points, Season, Session, SessionId, SessionKind, TeamId, Timing, words,
};
use crate::report::{Cell, Fit, Table, cells};
use crate::tally::points::Verdict;
use egui::Ui;

#[derive(Default)]
pub struct Schedule {
    nights: Cached<Revision, Listing>,
    matches: Cached<(Revision, SessionId), Listing>,
    is_idle: Cached<(Revision, SessionId), bool>,
    roll_offs: RollOffs,
    /// Set while the center's own schedule is being typed.
    grid: Option<grid::GridEditor>,
}

fn nights(book: &OpenBook) -> Listing {
    let season = book.season();
    let stated = season.stated_through();
    let row = |night: &&Session| {
        let matches = season.matches(night.id);
        let is_unfinished =
            |pairing: &&Match| !season.is_idle_bye(**pairing) && !book.tally().result(**pairing).is_done();
        let state = match matches.iter().filter(is_unfinished).count() {
            _ if !season.is_under_way(night.id) && night.kind == SessionKind::Regular && night.week <= stated => {
                Some("From totals".to_owned())
            }
            _ if !season.is_under_way(night.id) => None,
            0 => Some("✓ Bowled".to_owned()),
            unfinished => Some(format!("{unfinished} to finish")),
        };
        let kind = book.tally().occasion(night.id).or(season.kind_of_night(night.id).map(|kind| kind.to_string()));
        let remarks: Vec<String> = [kind, state].into_iter().flatten().collect();
        cells![night.week, night.date.map_or("No date".to_owned(), words::date), remarks.join(", ")]
    };
    let nights = season.nights();
    let table = Table::titled("")
        .with(Fit::Key, ["Week"])
        .with(Fit::Short, ["Date"])
        .with(Fit::Text, [""])
        .rows(nights.iter().map(row));
    Listing::new(table).linking(nights.iter().map(|night| Link::Week(NightOnShow::of(night))))
}

/// A match's points so far, or those of one game of it. Three or more roll off for pins.
fn outcome(book: &OpenBook, pairing: Match, game: Option<u8>) -> String {
    let season = book.season();
    let side = |team: TeamId| book.tally().night(pairing.session)?.side(team);
    let figure = |team: TeamId| {
        let side = side(team)?;
        match game {
            Some(_) => {
                let contests = || side.contests.iter().filter(|contest| contest.game == game);
                let is_decided = contests().all(|contest| contest.verdict != Verdict::Open);
                is_decided.then(|| contests().map(|contest| contest.record().won).sum::<Points>().to_string())
            }
            None if season.is_for_total_pins(pairing.session) => side.is_done().then(|| side.total_pins().to_string()),
            None => side.is_done().then(|| side.record.won.to_string()),
        }
    };
    match pairing.teams().map(figure).collect::<Option<Vec<String>>>() {
        Some(figures) => figures.join(" – "),
        None if season.sides_in(pairing).any(|side| side.timing == Timing::Postponed) => "Postponed".to_owned(),
        None => String::new(),
    }
}

fn matches(book: &OpenBook, session: SessionId) -> Listing {
    let season = book.season();
    let is_for_pins = season.is_for_total_pins(session);
    let mut rows = Vec::new();
    let mut links = Vec::new();
    for (game, round) in (1..).zip(season.rounds(session)) {
        let game = season.changes_lanes(session).then_some(game);
        for pairing in round {
            let opponent = pairing.right.map(|team| Cell::numbered(season, team));
            let other =
                opponent.unwrap_or_else(|| if is_for_pins { Cell::default() } else { Cell::opponent(season, None) });
            let mut teams = [Cell::numbered(season, pairing.left), other];
            if pairing.lane.is_some_and(|lane| lane != lane.pair()) {
                teams.reverse();
            }
            let [odd, even] = teams;
            let lanes = pairing.lane.map_or("None".to_owned(), Lane::pair_label);
            rows.push(cells![game.map(i32::from), lanes, odd, even, outcome(book, pairing, game)]);
            links.push(Link::Match(season.match_of(session, pairing.left).unwrap_or(pairing)));
        }
    }
    let table = Table::titled("")
        .with(Fit::Short, ["Game", "Lanes"])
        .with(Fit::Text, ["Odd lane", "Even lane"])
        .with(Fit::Number, [if is_for_pins { "Total pins" } else { "Points" }]);
    Listing::new(table.rows(rows).pruned()).linking(links)
}

/// What to do about a week that has no matches.
pub fn nothing_planned(ui: &mut Ui, view: &mut View<'_>) {
    let (book, season, week) = (view.book, view.book.season(), view.book.night().week);
    let is_entered = widgets::is_bare_enter(ui);
    let has_night = book.session().is_some() || week > season.latest_week();
    match week {
        _ if has_night && season.rules().season.position_rounds.contains(&week) => {
            let advice =
                format!("First meets second, third meets fourth, by the standings through week {}.", week.previous());
            widgets::empty(ui, &format!("Week {week} is a position round"), &advice, |ui| {
                if primary(ui, "Pair from the standings").clicked() || is_entered {
                    let order = book.tally().position_order(week);
                    view.actions.edit(move |draft| draft.pair_position_round(week, &order));
                }
            });
        }
        _ if week <= season.latest_week() => widgets::empty(
            ui,
            &format!("The book has no scores for week {week}"),
            "They can be imported from a spreadsheet, from the Book menu.",
            |_| {},
        ),
        _ => widgets::empty(
            ui,
            &format!("Week {week} has no matches yet"),
            forms::schedule::HOW_EMPTY_WEEKS_ARE_PLANNED,
            |ui| {
                if primary(ui, "Plan the empty weeks").clicked() || is_entered {
                    view.actions.edit(|draft| draft.plan_empty_weeks());
                }
                if ui.button("Use the center's schedule…").clicked() {
                    view.actions.push(Link::CentersSchedule);
                }
            },
        ),
    }
}

/// What a special night or a fun week counts for.
fn special_terms(season: &Season, night: &Session) -> Option<String> {
    let (kind, terms) = (season.kind_of_night(night.id)?, season.terms(night.id));
    let points = if season.rules().season.has_points(night.week) { "for points" } else { "with no points" };
    let games = match (terms.in_averages, terms.in_highs) {
        (true, true) => "count in averages, highs and honors",
        (true, false) => "count in averages and honors",
        (false, _) => "stay out of averages, highs and honors",
    };
    (!matches!(kind, NightKind::RollOff | NightKind::PositionRound))
        .then(|| format!("{kind}, {points}. Its games {games}."))
}

fn roll_off_buttons(ui: &mut Ui, session: SessionId, view: &mut View<'_>) {
    let season = view.book.season();
    if season.rules().games > 1 && ui.button("Change its length…").clicked() {
        view.actions.ask(forms::schedule::roll_off_length(season, session));
    }
    for winner in season.sides_of(session).filter(|side| side.won_tie_break) {
        if ui.button(format!("{} won the extra frames…", season.team_name(winner.team))).clicked() {
            let rivals = match season.match_of(session, winner.team) {
                Some(pairing) if !season.is_for_total_pins(session) => pairing.teams().collect(),
                _ => season.sides_of(session).map(|side| side.team).collect(),
            };
            view.actions.ask(forms::schedule::extra_frames(season, session, rivals));
        }
    }
    if ui.button("Remove the roll-off").clicked() {
        view.actions.edit(move |draft| draft.remove_night(session));
    }
}

impl Schedule {
    pub fn take_the_centers(&mut self, season: &Season) {
        self.grid = Some(grid::GridEditor::new(season));
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        if let Some(editor) = &mut self.grid {
            if editor.show(ui, view) == PageState::Closed {
                self.grid = None;
            }
            return;
        }
        widgets::title(ui, "Schedule", &words::count(season.last_week(), "week"), |ui| {
            if ui.button("Plan the remaining weeks again…").clicked() {
                view.actions
                    .push(forms::schedule::asking_before_replacing(season, |draft| draft.plan_the_rest_again()));
            }
            if ui.button("Use the center's schedule…").clicked() {
                view.actions.push(Link::CentersSchedule);
            }
            if ui.button("Add a roll-off…").clicked() {
                view.actions.ask(forms::schedule::roll_off(book, None));
            }
        });
        self.roll_offs.show(ui, view);
        let night = book.session().and_then(|session| season.sessions.get(&session));
        // The night's own buttons come first in the order of Tab, before the long list of weeks.
        let (whole, list_width) =
            (ui.available_rect_before_wrap(), if ui.available_width() < 900.0 { 0.0 } else { 450.0 });
        ui.scope_builder(
            egui::UiBuilder::new().max_rect(whole.with_min_x(whole.left() + list_width)),
            |ui| match night {
                Some(night) => self.night(ui, night, view),
                None => nothing_planned(ui, view),
            },
        );
        if list_width > 0.0 {
            let nights = self.nights.get(book.revision(), || nights(book));
            nights.selected = season.nights().iter().position(|listed| Some(*listed) == night);
            let list = egui::UiBuilder::new().max_rect(whole.with_max_x(whole.left() + list_width - 12.0));
            ui.scope_builder(list, |ui| widgets::card(ui, |ui| nights.show(ui, "nights", Height::Fill, view.actions)));
        }
    }

    fn night(&mut self, ui: &mut Ui, night: &Session, view: &mut View<'_>) {
        let (book, season, session) = (view.book, view.book.season(), night.id);
        let matches = self.matches.get((book.revision(), session), || matches(book, session));
        widgets::card(ui, |ui| {
            let date = night.date.map(|date| format!(", {}", words::date(date)));
            ui.label(strong(format!("{}{}", words::capitalized(&night.label()), words::or_blank(date)), 17.0));
            if *self.is_idle.get((book.revision(), session), || book.tally().is_idle_roll_off(session)) {
                widgets::soft(ui, "As things stand this roll-off changes no place. Its games count only in averages.");
            }
            if let Some(terms) = special_terms(season, night) {
                widgets::soft(ui, terms);
            }
            ui.horizontal_wrapped(|ui| {
                let is_bowled = season.sides_of(session).any(|side| season.has_begun(side));
                if ui.button("Change a lane…").clicked() {
                    view.actions.ask(forms::schedule::move_team(book, session));
                }
                if ui.button("Change the date…").clicked() {
                    view.actions.ask(forms::schedule::change_date(night));
                }
                match night.kind {
                    SessionKind::RollOff => roll_off_buttons(ui, session, view),
                    SessionKind::Regular => {
                        if ui.button("Special night…").on_hover_text("No-tap, Baker or a sweeper").clicked() {
                            view.actions.ask(forms::schedule::special_night(season, night.week));
                        }
                    }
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
                if night.kind == SessionKind::Regular
                    && season.rules().season.position_rounds.contains(&night.week)
                    && !is_bowled
                    && !matches.is_empty()
                    && ui.button("Pair again").clicked()
                {
                    let order = book.tally().position_order(night.week);
                    let pair = move |draft: &mut Draft<'_>| draft.pair_in_order(session, &order);
                    view.actions.push(forms::schedule::asking_before_replacing(season, pair));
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
