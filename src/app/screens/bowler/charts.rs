//! A bowler's games over time, their spread, and their average by game and by pair of lanes.

use crate::app::action::{Actions, Link};
use crate::app::theme::palette;
use crate::app::widgets::{self, charts, strong};
use crate::league::words;
use crate::tally::history::{History, Totals};
use egui::Ui;
use egui_plot::{HoverPosition, Line, PlotPoint, Points};

const BAND: i32 = 20;

pub struct Charts {
    /// For each game, its outing.
    outings: Vec<usize>,
    games: Vec<PlotPoint>,
    averages: Vec<PlotPoint>,
    bars: [(&'static str, Vec<(String, f64)>); 3],
}

impl Charts {
    pub fn of(history: &History) -> Self {
        let running = history.running_average();
        let bands = || running.iter().map(|(_, pins, _)| pins / BAND);
        let spread = (bands().min().unwrap_or(0)..=bands().max().unwrap_or(0))
            .map(|band| ((band * BAND).to_string(), bands().filter(|other| *other == band).count() as f64));
        let average = |totals: &Totals| totals.average().unwrap_or(0) as f64;
        Self {
            outings: running.iter().map(|(outing, ..)| *outing).collect(),
            games: (1..).zip(&running).map(|(nth, (_, pins, _))| PlotPoint::new(nth, *pins)).collect(),
            averages: (1..).zip(&running).map(|(nth, (.., average))| PlotPoint::new(nth, *average as f64)).collect(),
            bars: [
                ("Games by score", spread.collect()),
                (
                    "Average by game of the night",
                    history.by_game.iter().map(|(game, totals)| (format!("Game {game}"), average(totals))).collect(),
                ),
                (
                    "Average by lanes",
                    history.by_pair.iter().map(|(pair, totals)| (pair.pair_label(), average(totals))).collect(),
                ),
            ],
        }
    }

    pub fn show(&self, ui: &mut Ui, history: &History, actions: &mut Actions) {
        let colors = palette(ui);
        let height = ((ui.available_height() - 116.0) / 2.0).max(110.0);
        let outing = |x: f64| history.outings.get(*self.outings.get((x.round() as usize).checked_sub(1)?)?);
        let hover = |at: &HoverPosition<'_>| {
            let HoverPosition::NearDataPoint { plot_name, position, .. } = at else { return None };
            let night = outing(position.x)?;
            Some(format!(
                "{plot_name} {}\n{}, week {}\n{}",
                position.y,
                night.league_name,
                night.week,
                words::or_blank(night.date.map(words::date))
            ))
        };
        let date = |mark: egui_plot::GridMark, _: &_| {
            let night = if mark.value.fract() == 0.0 { outing(mark.value) } else { None };
            words::or_blank(night.and_then(|night| night.date).map(words::date))
        };
        let count = self.games.len();
        let marks = move |_| {
            (1..=count)
                .step_by(count.div_ceil(7).max(3))
                .map(|nth| egui_plot::GridMark { value: nth as f64, step_size: 1e6 })
                .collect()
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::card(ui, |ui| {
            ui.label(strong("Each game, and the average so far", 15.0));
            let shown = charts::fixed_plot(ui, "games", height)
                .label_formatter(hover)
                .x_axis_formatter(date)
                .x_grid_spacer(marks)
                .show(ui, |plot| {
                    plot.points(
                        Points::new("Game", &self.games[..])
                            .radius(if count > 300 { 1.5 } else { 2.8 })
                            .color(colors.soft),
                    );
                    plot.line(Line::new("Average", &self.averages[..]).width(2.5).color(colors.accent));
                    plot.pointer_coordinate()
                });
            let is_clicked = shown.response.accessible_name("Chart of each game and the average so far").clicked();
            if is_clicked && let Some(night) = shown.inner.and_then(|at| outing(at.x)) {
                actions.push(Link::Outing(night.session));
            }
        });
        ui.add_space(4.0);
        ui.columns(3, |columns| {
            for (ui, (title, values)) in columns.iter_mut().zip(&self.bars) {
                widgets::card(ui, |ui| {
                    ui.add(egui::Label::new(strong(*title, 15.0)).truncate());
                    charts::bars(ui, title, height, values);
                });
            }
        });
    }
}
