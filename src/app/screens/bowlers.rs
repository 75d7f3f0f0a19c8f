//! Everyone's average and handicap.

use super::Screen;
use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::commands::with_system_keys;
use crate::app::desk::{Desk, Revision};
use crate::app::dialogs::roster_forms;
use crate::app::widgets::table::{Height, Listing};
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

fn listing(desk: &Desk, typed: &str) -> Listing {
    let (season, week) = (desk.season(), desk.through());
    let mut lines = desk.tally.bowler_lines(week);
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
        let (desk, season) = (view.desk, view.desk.season());
        widgets::title(ui, "Bowlers", &super::through_label(desk), |ui| {
            fields::text(ui, "Show only", &mut self.typed, "Show only a name or team", 220.0);
        });
        for [kept, twin] in self.twins.get(desk.revision, || near_names(season)).iter().copied().take(2) {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(
                    ui.visuals().warn_fg_color,
                    format!("!  {} and {} may be one person.", season.bowler_name(kept), season.bowler_name(twin)),
                );
                if ui.button("Merge them…").clicked() {
                    view.actions.ask(roster_forms::merge(desk, kept, Some(twin)));
                }
            });
        }
        let listing =
            self.listing.get((desk.revision, desk.through(), self.typed.clone()), || listing(desk, &self.typed));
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
