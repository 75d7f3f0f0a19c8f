//! Following folded paper: which traced line is which line of the tables, and so where every point has moved.
//! Rows all look alike, so lines are matched as a whole, from one end of the tables to the other.

use super::layout::RecapLayout;
use super::marks;
use super::perspective::{PaperView, Shifts};
use super::rulings::{self, Ruling, RulingDirection};
use std::ops::Range;
use vello_cpu::kurbo::{Point, Rect, Vec2};

/// Each matched line gains up to 2. These are what a match loses: for each whole line that it passes over,
const COST_OF_A_STRAY: f64 = 0.5;
/// for each side of a line that has boxes and should not, or the other way about,
const COST_OF_A_WRONG_SIDE: f64 = 0.9;
/// and for a space that is not as wide as it was printed, by the square of the logarithm.
const COST_OF_STRETCHING: f64 = 4.0;
/// Paper that slopes away looks shorter, and paper that faces the camera longer.
const MOST_STRETCH: f64 = 1.9;
const MOST_MISSING_IN_A_RUN: usize = 2;
/// Of a table's level lines, and of its upright ones.
const LEAST_MATCHED: f64 = 0.75;
/// In points. A wide column is followed in pieces.
const WIDEST_PIECE: f64 = 36.0;
const BESIDE_A_LINE: f64 = 9.5;

/// How the paper lies.
pub struct Bend {
    pub shifts: Shifts,
    /// The share of the printed lines that were found.
    pub matched: f64,
    /// The places where a level line was seen.
    seen: Vec<Point>,
}

/// A line of a table, as it was printed or as it is seen.
#[derive(Clone, Copy)]
struct TableLine {
    at: f64,
    /// The share of its length that shows.
    shown: f64,
    /// Before it and after it, the share of the lines of the other direction that go on. None go on past a table's edge.
    crossed: [f64; 2],
}

impl TableLine {
    fn all_printed_at(edges: &[f64]) -> Vec<Self> {
        let crossed = |nth: usize| [nth > 0, nth + 1 < edges.len()].map(f64::from);
        edges.iter().enumerate().map(|(nth, at)| Self { at: *at, shown: 1.0, crossed: crossed(nth) }).collect()
    }

    /// `line` in a `stretch` of its length, at `along`. It should meet `expected` of the `others`.
    fn seen(line: &Ruling, along: f64, stretch: Range<f64>, others: &[&Ruling], expected: usize) -> Self {
        let meetings: Vec<f64> = others.iter().map(|other| meeting(line, other, line.at(along)).y).collect();
        let crossed = [-BESIDE_A_LINE, BESIDE_A_LINE].map(|beside| {
            let shown = others.iter().zip(&meetings).map(|(other, at)| other.shown(at + beside..at + beside));
            (shown.sum::<f64>() / (0.8 * expected as f64)).min(1.0)
        });
        Self { at: line.at(along), shown: line.shown(stretch), crossed }
    }
}

impl Bend {
    /// `code_shift` is how far the code's lower right corner is from where `flat` would have it. Gives nothing unless the
    /// tables start just under the code, as they do not when the code is that of the sheet underneath.
    pub fn of(flat: &PaperView<'_>, layout: &RecapLayout, code_shift: Vec2) -> Option<Self> {
        let (size, columns, code) = (layout.paper.points(), layout.column_edges(), marks::code_area(layout.paper));
        let levels = rulings::trace(flat, size, RulingDirection::Level, 0.4 * size.0);
        let uprights = rulings::trace(flat, size, RulingDirection::Upright, 64.0);
        let [mut levels, uprights] = [&levels, &uprights].map(Vec::from_iter);
        let under_the_code = code.x1 + code_shift.x - 20.0;
        levels.sort_by(|one, other| one.at(under_the_code).total_cmp(&other.at(under_the_code)));

        let printed: Vec<TableLine> =
            layout.tables.iter().flat_map(|table| TableLine::all_printed_at(&table.row_edges())).collect();
        let may_be = |line: usize, seen_at: f64| {
            (seen_at - code_shift.y - printed[line].at).abs() < 8.0 + 0.4 * (printed[line].at - code.y1)
        };
        let whole_width = layout.names[0]..size.0 - layout.names[0];
        let seen =
            |level: &&Ruling| TableLine::seen(level, under_the_code, whole_width.clone(), &uprights, columns.len());
        let mut matches = &match_lines(&printed, &Vec::from_iter(levels.iter().map(seen)), may_be)[..];

        if matches.iter().take(2).all(Option::is_none) {
            return None;
        }
        let mut mesh = Mesh::across(&columns);
        let mut matched = 0;
        for table in &layout.tables {
            let edges = table.row_edges();
            let own: Vec<Option<&Ruling>> =
                matches.split_off(..edges.len())?.iter().map(|nth| nth.map(|nth| levels[nth])).collect();
            let found: Vec<&Ruling> = own.iter().flatten().copied().collect();
            let sides = match_uprights(&columns, &uprights, &found)?;
            let sides_found = sides.iter().flatten().count();
            if (found.len() as f64) < LEAST_MATCHED * edges.len() as f64
                || (sides_found as f64) < LEAST_MATCHED * columns.len() as f64
            {
                return None;
            }
            matched += found.len() + sides_found;
            edges.into_iter().zip(own).for_each(|(y, level)| mesh.add_line(y, level, &columns, &sides));
        }
        let matched = matched as f64 / (printed.len() + layout.tables.len() * columns.len()) as f64;
        let (seen, shifts) = (mesh.seen(), mesh.into_shifts(marks::frame(layout.paper))?);
        let under_the_code = shifts.at(code.x1, printed.first()?.at);
        ((under_the_code.x - code_shift.x).abs() < 24.0).then_some(Self { shifts, matched, seen })
    }

    /// Whether the line above `area` or the line below it was seen at both of its ends, so that it is on its row.
    pub fn follows(&self, area: Rect) -> bool {
        let is_seen = |x: f64, y: f64| self.seen.iter().any(|seen| seen.distance(Point::new(x, y)) < 1.0);
        let is_about_as_high = |x: f64| {
            let height = area.height() + self.shifts.at(x, area.y1).y - self.shifts.at(x, area.y0).y;
            (1.0 / MOST_STRETCH..MOST_STRETCH).contains(&(height / area.height()))
        };
        [area.y0, area.y1].into_iter().any(|y| is_seen(area.x0, y) && is_seen(area.x1, y))
            && is_about_as_high(area.x0)
            && is_about_as_high(area.x1)
    }
}

/// Where a level line and an upright one meet, looking from `y`.
fn meeting(level: &Ruling, upright: &Ruling, y: f64) -> Point {
    let y = (0..2).fold(y, |y, _| level.at(upright.at(y)));
    Point::new(upright.at(y), y)
}

/// The line at each of `columns`, in the table whose level lines are `levels`.
fn match_uprights<'a>(columns: &[f64], uprights: &[&'a Ruling], levels: &[&Ruling]) -> Option<Vec<Option<&'a Ruling>>> {
    let (top, bottom) = (levels.first()?, levels.last()?);
    let in_the_table = |upright: &&'a Ruling| {
        let [from, to] = [top, bottom].map(|level| meeting(level, upright, level.at(300.0)).y);
        (*upright, TableLine::seen(upright, from.midpoint(to), from..to, levels, levels.len()))
    };
    let mut candidates: Vec<_> = uprights.iter().map(in_the_table).filter(|(_, line)| line.shown > 0.3).collect();
    candidates.sort_by(|(_, one), (_, other)| one.at.total_cmp(&other.at));
    let (uprights, seen): (Vec<&Ruling>, Vec<TableLine>) = candidates.into_iter().unzip();
    let may_be = |line: usize, seen_at: f64| (seen_at - columns[line]).abs() < 80.0;
    let matches = match_lines(&TableLine::all_printed_at(columns), &seen, may_be);
    Some(matches.into_iter().map(|nth| nth.map(|nth| uprights[nth])).collect())
}

/// For each printed line, which of the `traced` ones it is. Both are in order.
fn match_lines(printed: &[TableLine], traced: &[TableLine], may_be: impl Fn(usize, f64) -> bool) -> Vec<Option<usize>> {
    /// A printed line and a traced one.
    type LinePairing = (usize, usize);
    let gain = |(line, nth): LinePairing| {
        let wrong_sides = printed[line].crossed.iter().zip(traced[nth].crossed).map(|(due, seen)| (due - seen).abs());
        1.0 + traced[nth].shown - COST_OF_A_WRONG_SIDE * wrong_sides.sum::<f64>()
    };
    let cost = |(line_before, before): LinePairing, (line, nth): LinePairing| {
        let stretch = ((traced[nth].at - traced[before].at) / (printed[line].at - printed[line_before].at)).ln();
        let passed_over = traced[before + 1..nth].iter().map(|stray| stray.shown.powi(3));
        (stretch.abs() < MOST_STRETCH.ln()).then(|| {
            COST_OF_STRETCHING * stretch * stretch * (line - line_before) as f64
                + COST_OF_A_STRAY * passed_over.sum::<f64>()
        })
    };
    // Each pairing that may be, with the worth of the best match that ends in it, and the pairing before it in that.
    let mut best: Vec<(LinePairing, f64, Option<usize>)> = Vec::new();
    for line in 0..printed.len() {
        let first_in_reach = best.partition_point(|((before, _), ..)| before + MOST_MISSING_IN_A_RUN + 1 < line);
        for nth in (0..traced.len()).filter(|nth| may_be(line, traced[*nth].at)) {
            let (mut worth, mut follows) = (0.0, None);
            for (index, (before, so_far, _)) in best.iter().enumerate().skip(first_in_reach) {
                if before.0 < line
                    && before.1 < nth
                    && let Some(cost) = cost(*before, (line, nth))
                    && so_far - cost > worth
                {
                    (worth, follows) = (so_far - cost, Some(index));
                }
            }
            best.push(((line, nth), worth + gain((line, nth)), follows));
        }
    }
    let mut matches = vec![None; printed.len()];
    let mut next = (0..best.len()).max_by(|one, other| best[*one].1.total_cmp(&best[*other].1));
    while let Some(((line, nth), _, before)) = next.map(|index| best[index]) {
        matches[line] = Some(nth);
        next = before;
    }
    matches
}

/// Points along the tables' level lines, and how far each has moved where that was seen.
struct Mesh {
    xs: Vec<f64>,
    ys: Vec<f64>,
    /// For each of `ys`, each of `xs`.
    right: Vec<Vec<Option<f64>>>,
    down: Vec<Vec<Option<f64>>>,
}

impl Mesh {
    fn across(columns: &[f64]) -> Self {
        let pieces = |edges: &[f64]| {
            let (left, width) = (edges[0], edges[1] - edges[0]);
            let count = (width / WIDEST_PIECE).ceil();
            (0..count as usize).map(move |nth| left + width * nth as f64 / count)
        };
        let xs = columns.windows(2).flat_map(pieces).chain(columns.last().copied()).collect();
        Self { xs, ys: Vec::new(), right: Vec::new(), down: Vec::new() }
    }

    fn add_line(&mut self, y: f64, level: Option<&Ruling>, columns: &[f64], uprights: &[Option<&Ruling>]) {
        let shows = |line: &Ruling, along: f64| line.shown(along - 16.0..along + 16.0) > 0.3;
        let moved_right = |(x, upright): (&f64, &Option<&Ruling>)| {
            let (level, upright) = level.zip(*upright)?;
            let seen = meeting(level, upright, level.at(*x));
            shows(upright, seen.y).then_some(seen.x - x)
        };
        let at_columns: Vec<Option<f64>> = columns.iter().zip(uprights).map(moved_right).collect();
        let right: Vec<Option<f64>> = self.xs.iter().map(|x| between(columns, &at_columns, *x)).collect();
        let moved_down = |(x, right): (&f64, &Option<f64>)| {
            let (level, x) = (level?, x + (*right)?);
            shows(level, x).then(|| level.at(x) - y)
        };
        self.down.push(self.xs.iter().zip(&right).map(moved_down).collect());
        self.right.push(right);
        self.ys.push(y);
    }

    fn seen(&self) -> Vec<Point> {
        let points = self.ys.iter().flat_map(|y| self.xs.iter().map(|x| Point::new(*x, *y)));
        points.zip(self.down.iter().flatten()).filter(|(_, down)| down.is_some()).map(|(point, _)| point).collect()
    }

    /// A point that was not seen has moved as those above and below it have, or else those beside it.
    fn filled(&self, moved: &[Vec<Option<f64>>]) -> Option<Vec<Vec<f64>>> {
        let columns: Vec<Vec<Option<f64>>> =
            (0..self.xs.len()).map(|nth| moved.iter().map(|line| line[nth]).collect()).collect();
        let line = |y: &f64| {
            let known: Vec<Option<f64>> = columns.iter().map(|column| between(&self.ys, column, *y)).collect();
            self.xs.iter().map(|x| between(&self.xs, &known, *x)).collect()
        };
        self.ys.iter().map(line).collect()
    }

    /// Above and below the tables the paper keeps its shape across, and comes back to the marks at the corners of `frame`.
    fn into_shifts(self, frame: Rect) -> Option<Shifts> {
        let (right, down) = (self.filled(&self.right)?, self.filled(&self.down)?);
        let shifts =
            |(right, down): (&Vec<f64>, &Vec<f64>)| right.iter().zip(down).map(|(x, y)| Vec2::new(*x, *y)).collect();
        let lines: Vec<Vec<Vec2>> = right.iter().zip(&down).map(shifts).collect();
        let at_the_marks = |line: &[Vec2]| -> Vec<Vec2> {
            let straight = |x: &f64| line[0].lerp(line[line.len() - 1], (x - frame.x0) / frame.width());
            line.iter().zip(&self.xs).map(|(shift, x)| *shift - straight(x)).collect()
        };
        let (top, bottom) = (at_the_marks(lines.first()?), at_the_marks(lines.last()?));
        let ys = [vec![frame.y0], self.ys.clone(), vec![frame.y1]].concat();
        Some(Shifts::new(self.xs, ys, [vec![top], lines, vec![bottom]].concat()))
    }
}

/// The value at `at`, going straight between the nearest of `places` that have one. Past the last, it stays the same.
fn between(places: &[f64], values: &[Option<f64>], at: f64) -> Option<f64> {
    let known = || places.iter().zip(values).filter_map(|(place, value)| Some((*place, (*value)?)));
    match (known().rfind(|(place, _)| *place <= at), known().find(|(place, _)| *place > at)) {
        (Some((start, first)), Some((end, second))) => Some(first + (second - first) * (at - start) / (end - start)),
        (before, after) => before.or(after).map(|(_, value)| value),
    }
}
