//! A bowler's career in this league at a glance: the league average, the main figures, and each season's average.

use crate::app::action::{Link, View};
use crate::app::theme::palette;
use crate::app::widgets::{self, charts, strong};
use crate::league::{BowlerId, words};
use crate::tally::explain::Figure;
use crate::tally::honors::Milestones;
use crate::tally::record_book::LeagueCareer;
use egui::{Label, RichText, Ui, vec2};

const HEIGHT: f32 = 92.0;
const FIGURE_WIDTH: f32 = 88.0;
const NARROWEST_CHART: f32 = 200.0;

pub fn show(ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId, career: Option<&LeagueCareer>) {
    widgets::card_frame(ui).inner_margin(egui::Margin::symmetric(14, 6)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(170.0, HEIGHT), |ui| ui.vertical(|ui| league_average(ui, view, bowler, career)));
            let Some(career) = career else { return };
            figures(ui, view, career);
            let averages: Vec<(String, f64)> =
                career.seasons.iter().filter_map(|(name, it)| Some((name.to_string(), it.average?.into()))).collect();
            if averages.len() > 1 && ui.available_width() > NARROWEST_CHART {
                ui.add_space(20.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    caption(ui, "Average by season");
                    charts::line(ui, "Average by season", HEIGHT - 18.0, &averages);
                });
            }
        });
    });
}

fn caption(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(13.5).weak()).truncate());
}

/// The one that the sheet prints, which opens its working. For someone who has left, their last.
fn league_average(ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId, career: Option<&LeagueCareer>) {
    let (tally, week) = (view.book.tally(), view.book.through());
    ui.set_width(170.0);
    ui.spacing_mut().item_spacing.y = -4.0;
    let last = career.and_then(|career| career.seasons.last()).and_then(|(name, it)| Some((name, it.average?)));
    match (tally.average_through(bowler, week).value, last) {
        (Some(average), _) => {
            let figure = widgets::link(ui, strong(average.to_string(), 46.0).color(palette(ui).accent));
            if figure.accessible_name(format!("League average {average}")).clicked() {
                view.actions.push(Link::Explain(Figure::Average(bowler, week)));
            }
            caption(ui, "League average");
        }
        (None, Some((season, average))) => {
            ui.label(strong(average.to_string(), 46.0));
            caption(ui, &format!("League average, {season}"));
        }
        (None, None) => {
            ui.label(strong("–", 46.0));
            caption(ui, "No league average yet");
        }
    }
}

fn figures(ui: &mut Ui, view: &View<'_>, career: &LeagueCareer) {
    let kind = view.book.season().rules().scoring;
    let if_any = |count: i64| (count > 0).then_some(count);
    let figures = [
        ("Seasons".to_owned(), Some(career.seasons.len() as i64)),
        ("Games".to_owned(), Some(career.sum(|it| it.games))),
        ("Pins".to_owned(), Some(career.sum(|it| it.pins))),
        ("Best average".to_owned(), career.best_average.map(i64::from)),
        ("High game".to_owned(), career.best(|it| it.high_game).map(i64::from)),
        ("High series".to_owned(), career.best(|it| it.high_series).map(i64::from)),
        ("Titles".to_owned(), if_any(career.titles as i64)),
        (format!("{} games", kind.perfect_game()), if_any(career.sum(|it| it.perfect_games))),
        (format!("{} series", Milestones::of(kind).big_series), if_any(career.sum(|it| it.big_series))),
    ];
    let known: Vec<(String, i64)> = figures.into_iter().filter_map(|(label, figure)| Some((label, figure?))).collect();
    let across = known.len().div_ceil(2);
    egui::Grid::new("career figures").min_col_width(FIGURE_WIDTH).spacing([6.0, 4.0]).show(ui, |ui| {
        for row in known.chunks(across) {
            for (label, figure) in row {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = -4.0;
                    ui.label(strong(words::thousands(*figure), 20.0));
                    caption(ui, label);
                });
            }
            ui.end_row();
        }
    });
}
