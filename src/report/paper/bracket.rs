//! A bracket drawn as a tree, with lines to write on where it is not decided yet.

use super::strip::{Ink, Strip};
use super::typeface::{Style, Typeface};
use crate::report::{Cell, Table};
use vello_cpu::kurbo::Line;

const TYPE: f64 = 8.6;
const ROW: f64 = 15.5;
const TITLE: f64 = 13.0;
const GAP: f64 = 3.0;

pub fn tree(typeface: &Typeface, table: &Table, width: f64) -> Strip {
    let mut strip = Strip::of_lines([typeface.line(&table.title, Style::plain(10.0).bold())], |_| 0.0);
    for line in table.bracket_lines() {
        let (left, right, y) = (width * line.across.start, width * line.across.end, TITLE + ROW * line.down);
        strip.rule(left..right, y, if line.is_the_winner { 1.2 } else { 0.6 }, Ink::BLACK);
        if let Some(joins) = line.joins {
            strip.stroke(Line::new((right, y), (right, TITLE + ROW * joins)), 0.6, Ink::BLACK);
        }
        strip.put(on_a_line(typeface, &line.name, &line.score, right - left), (left, y - Style::plain(TYPE).pitch()));
        if line.is_the_winner {
            let label = typeface.line("Winner", Style::plain(7.0).soft());
            strip.put(Strip::of_lines([label], |label| (left + right - label.width()) / 2.0), (0.0, y + 1.0));
        }
    }
    strip.height = strip.height.max(TITLE + ROW * table.rows.len() as f64 + 2.0);
    strip
}

fn on_a_line(typeface: &Typeface, name: &Cell, score: &Cell, width: f64) -> Strip {
    let style = if name.is_strong { Style::plain(TYPE).bold() } else { Style::plain(TYPE) };
    let score = typeface.fitted(&score.text, style, width / 2.6);
    // Before the game, there must be room to write its score.
    let name = typeface.fitted(&name.text, style, width - score.width().max(13.0) - 3.0 * GAP);
    let mut strip = Strip::default();
    for (left, line) in [(GAP, name), (width - GAP - score.width(), score)] {
        let drop = style.baseline() - line.style.baseline();
        strip.put(Strip::of_lines([line], |_| left), (0.0, drop));
    }
    strip
}
