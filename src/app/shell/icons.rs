//! The rail's icons, drawn as lines on a square of sixteen units.

use crate::app::link::Screen;
use egui::{Color32, Painter, Rect, Stroke, vec2};

type IconStroke = &'static [(i8, i8)];
/// Its center and radius.
type Circle = (i8, i8, f32);

const FRAME: IconStroke = &[(1, 2), (15, 2), (15, 15), (1, 15), (1, 2)];

/// With no screen, the icon of Help.
fn shapes(screen: Option<Screen>) -> (&'static [IconStroke], &'static [Circle]) {
    match screen {
        Some(Screen::ThisWeek) => (&[FRAME, &[(4, 8), (7, 11), (12, 5)]], &[]),
        Some(Screen::Scores) => (&[FRAME, &[(8, 2), (8, 9), (15, 9)], &[(8, 9), (15, 2)]], &[]),
        Some(Screen::Money) => (&[&[(0, 3), (16, 3), (16, 13), (0, 13), (0, 3)]], &[(8, 8, 2.5)]),
        Some(Screen::Standings) => (
            &[
                &[(0, 15), (0, 8), (5, 8), (5, 2), (11, 2), (11, 10), (16, 10), (16, 15), (0, 15)],
                &[(5, 8), (5, 15)],
                &[(11, 10), (11, 15)],
            ],
            &[],
        ),
        Some(Screen::Reports) => {
            (&[&[(2, 0), (10, 0), (14, 4), (14, 16), (2, 16), (2, 0)], &[(5, 8), (11, 8)], &[(5, 12), (11, 12)]], &[])
        }
        Some(Screen::Bowlers | Screen::Bowler(_) | Screen::Roster) => {
            (&[&[(2, 15), (3, 12), (6, 10), (10, 10), (13, 12), (14, 15)]], &[(8, 4, 3.2)])
        }
        Some(Screen::Teams | Screen::Team(_)) => {
            (&[&[(0, 15), (1, 11), (4, 10), (8, 12), (12, 10), (15, 11), (16, 15)]], &[(4, 5, 2.4), (12, 5, 2.4)])
        }
        Some(Screen::Schedule) => (&[FRAME, &[(1, 7), (15, 7)], &[(5, 0), (5, 4)], &[(11, 0), (11, 4)]], &[]),
        Some(Screen::Rules) => (
            &[&[(0, 4), (3, 4)], &[(7, 4), (16, 4)], &[(0, 12), (9, 12)], &[(13, 12), (16, 12)]],
            &[(5, 4, 2.2), (11, 12, 2.2)],
        ),
        Some(Screen::Changes) => (&[&[(8, 4), (8, 8), (11, 10)]], &[(8, 8, 7.3)]),
        None => (&[&[(6, 6), (7, 4), (9, 4), (10, 6), (8, 8), (8, 10)]], &[(8, 8, 7.3), (8, 12, 0.2)]),
    }
}

pub(super) fn paint(painter: &Painter, square: Rect, screen: Option<Screen>, color: Color32) {
    let (lines, circles) = shapes(screen);
    let (stroke, unit) = (Stroke::new(1.4, color), square.width() / 16.0);
    let point = |x: i8, y: i8| square.min + vec2(x.into(), y.into()) * unit;
    for line in lines {
        painter.line(line.iter().map(|(x, y)| point(*x, *y)).collect(), stroke);
    }
    for (x, y, radius) in circles {
        painter.circle_stroke(point(*x, *y), radius * unit, stroke);
    }
}
