//! Charts in the window's colors. They stay still: no dragging or zooming to get lost in.

use crate::app::theme::palette;
use crate::league::{Season, TeamId, Week};
use egui::Ui;
use egui_plot::{Bar, BarChart, HoverPosition, Line, Plot};
use std::collections::BTreeMap;

pub fn fixed_plot<'a>(ui: &Ui, name: &str, height: f32) -> Plot<'a> {
    let plot = Plot::new(name)
        .height(height)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    plot.show_background(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .grid_color(palette(ui).line)
        .y_axis_min_width(32.0)
        .y_grid_spacer(round_marks)
}

/// Three to six lines at round numbers, every one of them labeled.
fn round_marks(input: egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    let (low, high) = input.bounds;
    let step = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0]
        .into_iter()
        .find(|step| (high - low) / step <= 6.0)
        .unwrap_or(1000.0);
    let values = (0..8).map(|nth| ((low / step).ceil() + f64::from(nth)) * step).filter(|value| *value <= high);
    values.map(|value| egui_plot::GridMark { value: value + 0.0, step_size: 1e6 }).collect()
}

/// One bar for each label.
pub fn bars(ui: &mut Ui, name: &str, height: f32, values: &[(String, f64)]) {
    let colors = palette(ui);
    let bar = |(index, (label, value)): (usize, &(String, f64))| {
        Bar::new(index as f64, *value).name(label).width(0.7).fill(colors.accent)
    };
    let chart = BarChart::new(name, values.iter().enumerate().map(bar).collect())
        .element_formatter(Box::new(|bar, _| format!("{}: {}", bar.name, bar.value)));
    let label = |mark: egui_plot::GridMark, _: &_| match values.get(mark.value as usize) {
        Some((label, _)) if mark.value >= 0.0 => label.clone(),
        _ => String::new(),
    };
    let every = (values.len() as f32 * 48.0 / ui.available_width()).ceil().max(1.0) as usize;
    let marks = |_| {
        (0..values.len())
            .step_by(every)
            .map(|index| egui_plot::GridMark { value: index as f64, step_size: 1e6 })
            .collect()
    };
    let plot = fixed_plot(ui, name, height)
        .x_grid_spacer(marks)
        .x_axis_formatter(label)
        .include_y(0.0)
        .label_formatter(|_| None);
    plot.show(ui, |plot| plot.bar_chart(chart)).response.accessible_name(name);
}

/// A point for each label, joined by a line. Only the ends of each axis are labeled.
pub fn line(ui: &mut Ui, name: &str, height: f32, values: &[(String, f64)]) {
    let color = palette(ui).accent;
    let points: Vec<[f64; 2]> = values.iter().enumerate().map(|(index, (_, value))| [index as f64, *value]).collect();
    let label = |x: f64| values.get(x.round() as usize).map(|(label, _)| label.clone()).unwrap_or_default();
    let ends = |_| {
        [0, values.len().saturating_sub(1)].map(|at| egui_plot::GridMark { value: at as f64, step_size: 1e6 }).into()
    };
    let hover = |at: &HoverPosition<'_>| match at {
        HoverPosition::NearDataPoint { position, .. } => Some(format!("{}: {}", label(position.x), position.y)),
        HoverPosition::Elsewhere { .. } => None,
    };
    let plot = fixed_plot(ui, name, height).x_grid_spacer(ends).x_axis_formatter(|mark, _| label(mark.value));
    let extremes = [f64::min, f64::max].map(|pick| values.iter().map(|(_, value)| *value).reduce(pick).unwrap_or(0.0));
    let plot = plot.y_grid_spacer(move |_| extremes.map(|value| egui_plot::GridMark { value, step_size: 1e6 }).into());
    let plot = plot.label_formatter(hover).set_margin_fraction(egui::vec2(0.12, 0.25));
    let shown = plot.show(ui, |plot| {
        plot.line(Line::new(name, points.clone()).color(color).width(2.5));
        plot.points(egui_plot::Points::new(name, points).color(color).radius(3.0));
    });
    shown.response.accessible_name(name);
}

/// Every team's place through the season, with one team picked out.
pub fn places(
    ui: &mut Ui,
    season: &Season,
    places: &BTreeMap<TeamId, Vec<(Week, usize)>>,
    picked: Option<TeamId>,
    height: f32,
) {
    let colors = palette(ui);
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value.fract() == 0.0 && mark.value >= 1.0 { mark.value.to_string() } else { String::new() }
    };
    let hover = |at: &HoverPosition<'_>| match at {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(format!("{plot_name}\nPlace {} after week {}", position.y, position.x))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    let each = |last: usize, most: usize| {
        move |_| {
            (1..=last)
                .step_by(last.div_ceil(most).max(1))
                .map(|at| egui_plot::GridMark { value: at as f64, step_size: 1e6 })
                .collect()
        }
    };
    let last_week = places.values().flatten().map(|(week, _)| usize::from(week.0)).max().unwrap_or(1);
    let plot = fixed_plot(ui, "Place by week", height)
        .invert_y(true)
        .x_axis_formatter(whole)
        .y_axis_formatter(whole)
        .label_formatter(hover);
    let plot = plot
        .x_grid_spacer(each(last_week, 18))
        .y_grid_spacer(each(places.len(), ((height - 50.0) / 20.0).clamp(2.0, 10.0) as usize))
        .x_axis_label("Week")
        .y_axis_label("Place");
    let shown = plot.show(ui, |plot| {
        let mut teams: Vec<_> = places.iter().collect();
        teams.sort_by_key(|(team, _)| Some(**team) == picked);
        for (team, weeks) in teams {
            let points: Vec<[f64; 2]> = weeks.iter().map(|(week, place)| [week.0.into(), *place as f64]).collect();
            let (color, width) =
                if Some(*team) == picked { (colors.accent, 3.5) } else { (colors.soft.gamma_multiply(0.35), 1.2) };
            plot.line(Line::new(season.team_name(*team), points).color(color).width(width));
        }
    });
    shown.response.accessible_name("Chart of every team's place by week");
}
