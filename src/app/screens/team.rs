//! One team's page: its roster, results, record against each opponent and place through the season.

use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::forms::{FormButton, form_buttons};
use crate::app::listing::Blocks;
use crate::app::open_book::{OpenBook, Revision};
use crate::app::widgets::{self, charts, strong};
use crate::league::{Account, Place, TeamId, Week, words};
use crate::report::Kind;
use egui::Ui;
use std::collections::BTreeMap;

struct TeamPageFigures {
    standing: String,
    tables: Blocks,
    places: BTreeMap<TeamId, Vec<(Week, usize)>>,
}

#[derive(Default)]
pub struct TeamPage {
    figures: Cached<(Revision, Week, TeamId), TeamPageFigures>,
}

/// `team 4 · 2nd, 31 won`
fn standing(book: &OpenBook, team: TeamId) -> String {
    let (season, week) = (book.season(), book.through());
    let (own, standings) = (season.teams.get(&team), book.tally().standings(week));
    words::dotted([
        own.map(|team| format!("team {}", team.number)),
        match standings.line(team) {
            Some(line) if week.0 > 0 => Some(format!("{}, {} won", words::ordinal(line.place), line.record.won)),
            _ => None,
        },
        (book.tally().title(week).champion == Some(team)).then(|| "champion".to_owned()),
    ])
}

impl TeamPage {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, team: TeamId) {
        let (book, season, week) = (view.book, view.book.season(), view.book.through());
        let figures = self.figures.get((book.revision(), week, team), || TeamPageFigures {
            standing: standing(book, team),
            tables: Blocks::of_report(book.tally(), Kind::Team, week, Some(team)),
            places: book.tally().places_by_week(week),
        });
        widgets::title(ui, season.team_name(team), &figures.standing, |ui| {
            let forms: [FormButton<TeamId>; 5] = [
                ("Edit…", forms::team::edit),
                ("Add a bowler…", |book, team| forms::bowler::add(book, Place::Team(team))),
                ("Replace a bowler…", |book, team| forms::bowler::replace(book, Some(Account::Team(team)))),
                ("Adjust points…", forms::team::adjust_points),
                ("Drop out…", forms::team::drop_out),
            ];
            form_buttons(ui, view, &forms, team);
        });
        widgets::scrolled(ui, "team", |ui| {
            for adjustment in season.adjustments.values().filter(|adjustment| adjustment.team == team).cloned() {
                ui.horizontal_wrapped(|ui| {
                    ui.label(format!(
                        "Week {}: {} by adjustment. {}",
                        adjustment.week,
                        words::count(adjustment.won, "point"),
                        adjustment.reason
                    ));
                    if ui.button("Withdraw").clicked() {
                        view.actions.edit(|draft| draft.remove_adjustment(adjustment));
                    }
                });
            }
            if week.0 > 1 {
                ui.label(strong("Place through the season", 17.0));
                widgets::card(ui, |ui| charts::places(ui, season, &figures.places, Some(team), 200.0));
            }
            figures.tables.show(ui, view.actions);
        });
    }
}
