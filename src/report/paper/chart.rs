//! Games as dots, with a line for the average so far.

use super::strip::{Ink, Strip};
use super::typeface::{Style, Typeface};
use crate::report::document::chart_range;
use vello_cpu::kurbo::{BezPath, Circle, PathEl, Point};

pub fn chart(typeface: &Typeface, games: &[i64], averages: &[i64], width: f64) -> Strip {
    let ((low, high), mut strip) = (chart_range(games), Strip::blank(134.0));
    let y = |pins: i64| 128.0 - 120.0 * (pins - low) as f64 / (high - low) as f64;
    let step = (width - 32.0) / games.len().saturating_sub(1).max(1) as f64;
    let point = |(index, pins): (usize, &i64)| Point::new(28.0 + step * index as f64, y(*pins));
    let style = Style::plain(7.5).soft();
    for pins in [low, (low + high) / 2, high] {
        let label = Strip::of_lines([typeface.line(&pins.to_string(), style)], |line| 20.0 - line.width());
        strip.put(label, (0.0, y(pins) - style.pitch() / 2.0));
        strip.rule(24.0..width, y(pins), 0.3, Ink::FAINT);
    }
    for game in games.iter().enumerate().map(point) {
        strip.fill(Circle::new(game, 1.2), Ink::RULING);
    }
    let step_to = |(index, pins): (usize, &i64)| {
        if index == 0 { PathEl::MoveTo(point((index, pins))) } else { PathEl::LineTo(point((index, pins))) }
    };
    strip.stroke(averages.iter().enumerate().map(step_to).collect::<BezPath>(), 1.2, Ink::BLACK);
    strip
}
