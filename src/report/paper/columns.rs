//! How wide each column of a table is. Figures take what they need, and names share the rest.

use super::typeface::{Style, Typeface};
use crate::report::{Fit, Table};
use std::ops::Range;

/// These lengths are in ems.
const EDGE: f64 = 0.35;
const LEAST_GAP: f64 = 0.55;
const BEFORE_A_NAME: f64 = 1.0;
const ROOM_FOR_A_PEN: f64 = 2.8;
const WIDEST_BOX: f64 = 5.0;
/// Rather than squeeze a name below this, the whole table is set in smaller type.
const LEAST_FOR_A_NAME: f64 = 8.0;

/// Type may shrink this far, which nobody notices, to keep names on one line.
pub const SLIGHTLY_SMALLER: f64 = 0.93;

pub struct Columns {
    pub size: f64,
    pub width: f64,
    /// Where each column's text may stand.
    pub spans: Vec<Range<f64>>,
    pub edge: f64,
}

pub fn heading_style(size: f64) -> Style {
    Style::plain(0.88 * size).bold().soft()
}

pub fn cell_style(table: &Table, row: usize, column: usize, size: f64) -> Style {
    let is_bold = table.columns[column].fit == Fit::Key || table.is_sum(row) || table.rows[row][column].is_strong;
    if is_bold { Style::plain(size).bold() } else { Style::plain(size) }
}

/// What tables with the same headings need of their columns, so that they line up with one another.
pub struct Needs<'a> {
    /// Any one of them.
    table: &'a Table,
    ems: Vec<f64>,
}

impl<'a> Needs<'a> {
    pub fn of(typeface: &Typeface, table: &'a Table, all: &[Table]) -> Self {
        Self { table, ems: (0..table.columns.len()).map(|column| natural_ems(typeface, all, column)).collect() }
    }

    /// The space before each column.
    fn gaps(&self, before_a_figure: f64) -> impl Iterator<Item = f64> {
        let is_number = |column: usize| self.table.columns[column].fit.is_number();
        (0..self.ems.len()).map(move |column| match column.checked_sub(1) {
            None => EDGE,
            Some(_) if self.table.for_pen => 2.0 * EDGE,
            Some(_) if self.table.starts_a_group(column) => 1.4 * before_a_figure,
            Some(_) if is_number(column) => before_a_figure,
            Some(previous) if is_number(previous) => BEFORE_A_NAME.max(before_a_figure),
            Some(_) => (2.0 * EDGE).max(0.7 * before_a_figure),
        })
    }

    /// The table's width in ems, with no column of names wider than `name`.
    fn width(&self, gap: f64, name: f64) -> f64 {
        let columns = self.ems.iter().zip(&self.table.columns);
        let widths = columns.map(|(ems, column)| if column.fit == Fit::Text { ems.min(name) } else { *ems });
        widths.sum::<f64>() + self.gaps(gap).sum::<f64>() + EDGE
    }

    /// The largest type in which it fits `width`, with only long names wrapped.
    pub fn largest_type(&self, width: f64) -> f64 {
        width / self.width(LEAST_GAP, LEAST_FOR_A_NAME)
    }

    /// `most_gap` is the space before a figure, in ems, where there is room for it.
    pub fn fit(&self, width: f64, size: f64, most_gap: f64) -> Columns {
        let unwrapped = width / self.width(LEAST_GAP, f64::INFINITY);
        let size = size.min(unwrapped.max(SLIGHTLY_SMALLER * size)).min(self.largest_type(width));
        let spare = |gap: f64| width / size - self.width(gap, f64::INFINITY);
        let gap = [most_gap, 0.7 * most_gap, 0.5 * most_gap].into_iter().find(|gap| spare(*gap) >= 0.0);
        let gap = gap.unwrap_or(0.0).max(LEAST_GAP);
        let fits: Vec<Fit> = self.table.columns.iter().map(|column| column.fit).collect();
        let (mut ems, mut spare) = (self.ems.clone(), spare(gap));
        if self.table.for_pen {
            spare -= widen_boxes(&mut ems, &fits, spare);
        }
        share_among_names(&mut ems, &fits, spare);
        let mut right = 0.0;
        let span = |(ems, gap): (f64, f64)| {
            let left = right + gap * size;
            right = left + ems * size;
            left..right
        };
        Columns { size, width, spans: ems.into_iter().zip(self.gaps(gap)).map(span).collect(), edge: EDGE * size }
    }
}

fn is_box(fit: Fit) -> bool {
    matches!(fit, Fit::Number | Fit::Key)
}

fn natural_ems(typeface: &Typeface, tables: &[Table], column: usize) -> f64 {
    let mut widest: f64 = 0.0;
    for table in tables {
        let Some(heading) = table.columns.get(column) else { continue };
        if table.for_pen && heading.fit.is_number() {
            widest = widest.max(ROOM_FOR_A_PEN);
        }
        widest = widest.max(typeface.line(&heading.heading, heading_style(1.0)).width());
        for (row, cells) in table.rows.iter().enumerate() {
            widest = widest.max(typeface.line(&cells[column].text, cell_style(table, row, column, 1.0)).width());
        }
    }
    widest
}

/// Boxes to write in have the first call on spare room. Returns what they took.
fn widen_boxes(ems: &mut [f64], fits: &[Fit], spare: f64) -> f64 {
    let boxes: Vec<&mut f64> = ems.iter_mut().zip(fits).filter(|(_, fit)| is_box(**fit)).map(|(ems, _)| ems).collect();
    let share = spare.max(0.0) / boxes.len().max(1) as f64;
    let mut taken = 0.0;
    for ems in boxes {
        let more = share.min(WIDEST_BOX - *ems).max(0.0);
        *ems += more;
        taken += more;
    }
    taken
}

/// The columns of names come out as nearly equal as they can without wrapping. When `spare` is below
/// zero, it is the widest that give way.
fn share_among_names(ems: &mut [f64], fits: &[Fit], spare: f64) {
    let mut names: Vec<&mut f64> =
        ems.iter_mut().zip(fits).filter(|(_, fit)| **fit == Fit::Text).map(|(ems, _)| ems).collect();
    let mut room = spare + names.iter().map(|ems| **ems).sum::<f64>();
    names.sort_by(|one, other| if spare < 0.0 { one.total_cmp(other) } else { other.total_cmp(one) });
    for (left, ems) in (1..=names.len()).rev().zip(names) {
        let even = room / left as f64;
        *ems = if spare < 0.0 { ems.min(even) } else { ems.max(even) };
        room -= *ems;
    }
}
