//! How wide each column of a table is. Figures take what they need, and names share the rest.

use super::typeface::{Style, Typeface};
use crate::report::{Fit, Table};
use std::ops::Range;

/// These lengths are in ems.
const EDGE: f64 = 0.35;
const LEAST_GAP: f64 = 0.55;
const BEFORE_A_NAME: f64 = 1.4;
const ROOM_FOR_A_PEN: f64 = 2.8;
/// Rather than squeeze a name below this, the whole table is set in smaller type.
const LEAST_FOR_A_NAME: f64 = 7.0;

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

pub fn cell_style(table: &Table, row: usize, fit: Fit, size: f64) -> Style {
    if fit == Fit::Key || table.is_sum(row) { Style::plain(size).bold() } else { Style::plain(size) }
}

impl Columns {
    /// For tables with the same headings, which then line up with one another. `most_gap` is the
    /// space before a figure, in ems, where there is room for it.
    pub fn fit(typeface: &Typeface, tables: &[Table], width: f64, size: f64, most_gap: f64) -> Self {
        let fits: Vec<Fit> = tables.iter().take(1).flat_map(|table| &table.columns).map(|column| column.fit).collect();
        let for_pen = tables.iter().any(|table| table.for_pen);
        let mut ems: Vec<f64> = (0..fits.len()).map(|column| natural_ems(typeface, tables, column)).collect();
        let gaps = |before_a_figure: f64| -> Vec<f64> {
            let before = |column: usize| match column.checked_sub(1) {
                None => EDGE,
                Some(_) if for_pen => 2.0 * EDGE,
                Some(_) if fits[column].is_number() => before_a_figure,
                Some(previous) if fits[previous].is_number() => BEFORE_A_NAME.max(before_a_figure),
                Some(_) => (2.0 * EDGE).max(0.7 * before_a_figure),
            };
            (0..fits.len()).map(before).collect()
        };
        let spacing = |before_a_figure: f64| gaps(before_a_figure).iter().sum::<f64>() + EDGE;
        let squeezed = |(ems, fit): (&f64, &Fit)| if *fit == Fit::Text { ems.min(LEAST_FOR_A_NAME) } else { *ems };
        let size = size.min(width / (spacing(LEAST_GAP) + ems.iter().zip(&fits).map(squeezed).sum::<f64>()));
        let spare = |gap: f64| width / size - spacing(gap) - ems.iter().sum::<f64>();
        let gap = [most_gap, 0.7 * most_gap, 0.5 * most_gap].into_iter().find(|gap| spare(*gap) >= 0.0);
        let gap = gap.unwrap_or(0.0).max(LEAST_GAP);
        let spare = spare(gap);
        share_among_names(&mut ems, &fits, spare);
        let mut right = 0.0;
        let span = |(ems, gap): (f64, f64)| {
            let left = right + gap * size;
            right = left + ems * size;
            left..right
        };
        Self { size, width, spans: ems.into_iter().zip(gaps(gap)).map(span).collect(), edge: EDGE * size }
    }
}

fn natural_ems(typeface: &Typeface, tables: &[Table], column: usize) -> f64 {
    let mut widest: f64 = 0.0;
    for table in tables {
        let Some(heading) = table.columns.get(column) else { continue };
        if table.for_pen && matches!(heading.fit, Fit::Number | Fit::Key) {
            widest = widest.max(ROOM_FOR_A_PEN);
        }
        widest = widest.max(typeface.line(&heading.heading, heading_style(1.0)).width());
        for (row, cells) in table.rows.iter().enumerate() {
            widest = widest.max(typeface.line(&cells[column].text, cell_style(table, row, heading.fit, 1.0)).width());
        }
    }
    widest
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
