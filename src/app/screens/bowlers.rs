//! Everyone's average and handicap. The roster is this screen's other tab.

use crate::app::action::{Actions, Link, View};
use crate::app::cached::Cached;
use crate::app::commands::with_system_keys;
use crate::app::forms;
use crate::app::link::Screen;
use crate::app::listing::{Height, Listing};
use crate::app::open_book::{OpenBook, Revision};
use crate::app::widgets::{self, fields};
use crate::league::{BowlerId, Week, likeness};
use crate::report::average_table;
use crate::tally::doubts::near_names;

use egui::Ui;

#[derive(Default)]
pub struct Bowlers {
    typed: String,
    listing: Cached<(Revision, Week, String), Listing>,
    twins: Cached<Revision, Vec<[BowlerId; 2]>>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum BowlersTab {
    Averages,
    Roster,
}

impl BowlersTab {
    pub fn show(self, ui: &mut Ui, actions: &mut Actions) {
        let mut chosen = self;
        widgets::tabs(ui, &mut chosen, [Self::Averages, Self::Roster]);
        if chosen != self {
            actions.push(Link::Screen(if chosen == Self::Roster { Screen::Roster } else { Screen::Bowlers }));
        }
        ui.add_space(10.0);
    }
}

fn listing(book: &OpenBook, typed: &str) -> Listing {
    let (season, week) = (book.season(), book.through());
    let mut lines = book.tally().bowler_lines(week);
    lines.retain(|line| {
        likeness(
            typed,
            &format!("{} {}", season.bowler_name(line.bowler), line.team.map_or("", |team| season.team_name(team))),
        )
        .is_some()
    });
    Listing::new(average_table(season, &lines))
}

impl Bowlers {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        widgets::title(ui, "Bowlers", "", |ui| {
            BowlersTab::Averages.show(ui, view.actions);
            fields::text(ui, "Show only", &mut self.typed, "Show only a name or team", 220.0);
            widgets::soft(ui, book.through_label());
        });
        for [kept, twin] in self.twins.get(book.revision(), || near_names(season)).iter().copied().take(2) {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(
                    ui.visuals().warn_fg_color,
                    format!("!  {} and {} may be one person.", season.bowler_name(kept), season.bowler_name(twin)),
                );
                if ui.button("Merge them…").clicked() {
                    view.actions.ask(forms::bowler::merge(book, kept, Some(twin)));
                }
            });
        }
        let listing =
            self.listing.get((book.revision(), book.through(), self.typed.clone()), || listing(book, &self.typed));
        match listing.is_empty() {
            true if self.typed.is_empty() => widgets::empty(ui, "No bowlers yet", "Add them to their teams.", |ui| {
                if widgets::primary(ui, "Go to Teams").clicked() {
                    view.actions.push(Link::Screen(Screen::Teams));
                }
            }),
            true => widgets::empty(
                ui,
                "Nobody of that name this season",
                &with_system_keys(ui, "Ctrl+K looks through every league and season."),
                |_| {},
            ),
            false => widgets::card(ui, |ui| listing.show(ui, "bowlers", Height::Fill, view.actions)),
        }
    }
}
