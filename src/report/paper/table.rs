//! A table's headings and rows, each as a strip.

use super::columns::{Columns, cell_style, heading_style};
use super::strip::{Ink, Strip};
use super::typeface::{Style, TextLine, Typeface};
use crate::report::Table;
use vello_cpu::kurbo::{Line, Rect};

/// A row with more lines than this goes on in another strip, so that it can cross a page.
const MOST_LINES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableLook {
    /// Every other row is shaded, to lead the eye across.
    Banded,
    Plain,
    /// Boxes to write in.
    Ruled,
}

pub struct Rows<'a> {
    pub typeface: &'a Typeface,
    pub table: &'a Table,
    pub columns: &'a Columns,
    pub look: TableLook,
    /// Added to each row's height, in ems.
    pub padding: f64,
}

impl Rows<'_> {
    /// `title` takes the first heading's place if it fits there, and a line of its own if not.
    pub fn headings(&self, title: &str) -> Strip {
        let Columns { size, width, edge, .. } = *self.columns;
        let (mut strip, style) = (Strip::default(), Style::plain(size).bold());
        let title = if title.is_empty() { Vec::new() } else { self.typeface.wrap(title, style, width - 2.0 * edge) };
        let headings: Vec<TextLine> =
            self.table.columns.iter().map(|column| self.typeface.line(&column.heading, heading_style(size))).collect();
        let mut headings: Vec<(f64, TextLine)> =
            headings.into_iter().enumerate().map(|(column, line)| (self.left_of(column, &line), line)).collect();
        headings.retain(|(_, line)| line.width() > 0.0);
        let is_beside =
            |(left, _): &(f64, TextLine)| matches!(&title[..], [line] if edge + line.width() + size / 2.0 < *left);
        let needs_a_line = headings.first().is_some_and(|first| !is_beside(first));
        strip.put(Strip::of_lines(title, |_| edge), (0.0, 0.0));
        if needs_a_line {
            strip.height += style.pitch();
        }
        // On the title's baseline, though their type is smaller.
        let top = strip.height - style.pitch() + style.baseline() - heading_style(size).baseline();
        for (left, line) in headings {
            strip.put(Strip::of_lines([line], |_| left), (0.0, top));
        }
        if strip.height > 0.0 {
            strip.height += self.padding.min(0.3) * size / 2.0 + 0.35;
            strip.rule(0.0..width, strip.height - 0.35, 0.7, Ink::BLACK);
        }
        strip
    }

    /// Nearly always one strip. `nth` counts the rows from the headings down.
    pub fn row(&self, row: usize, nth: usize) -> Vec<Strip> {
        let cell = |(column, cell): (usize, &crate::report::Cell)| {
            let span = &self.columns.spans[column];
            self.typeface.wrap(
                &cell.text,
                cell_style(self.table, row, column, self.columns.size),
                span.end - span.start,
            )
        };
        let cells: Vec<Vec<TextLine>> =
            self.table.rows[row].iter().take(self.columns.spans.len()).enumerate().map(cell).collect();
        let (lines, size) = (cells.iter().map(Vec::len).max().unwrap_or(1), self.columns.size);
        let part = |first: usize| {
            let count = (lines - first).min(MOST_LINES);
            let mut strip = self.background(row, nth, count as f64 * Style::plain(size).pitch() + self.padding * size);
            for (column, lines) in cells.iter().enumerate() {
                let text =
                    Strip::of_lines(lines.iter().skip(first).take(count).cloned(), |line| self.left_of(column, line));
                strip.put(text, (0.0, self.padding * size / 2.0));
                strip.wrapped_cells += usize::from(first == 0 && lines.len() > 1);
            }
            strip.signs.extend(self.table.rows[row].iter().flat_map(|cell| &cell.signs));
            strip
        };
        (0..lines).step_by(MOST_LINES).map(part).collect()
    }

    fn background(&self, row: usize, nth: usize, height: f64) -> Strip {
        let Columns { width, edge, .. } = *self.columns;
        let (mut strip, is_sum) = (Strip::blank(height), self.table.is_sum(row));
        match self.look {
            TableLook::Banded if nth % 2 == 1 && !is_sum => strip.fill(Rect::new(0.0, 0.0, width, height), Ink::BAND),
            TableLook::Ruled => {
                for span in &self.columns.spans {
                    strip.stroke(Rect::new(span.start - edge, 0.0, span.end + edge, height), 0.5, Ink::RULING);
                }
            }
            TableLook::Banded | TableLook::Plain => {}
        }
        for (column, spans) in (1..).zip(self.columns.spans.windows(2)) {
            if self.table.starts_a_group(column) {
                let x = (spans[0].end + spans[1].start) / 2.0;
                strip.stroke(Line::new((x, 0.0), (x, height)), 0.3, Ink::FAINT);
            }
        }
        if is_sum && row + self.table.sums == self.table.rows.len() {
            strip.rule(0.0..width, 0.0, if self.look == TableLook::Ruled { 0.7 } else { 0.4 }, Ink::SOFT);
        }
        strip
    }

    fn left_of(&self, column: usize, line: &TextLine) -> f64 {
        match (self.columns.spans.get(column), self.table.columns[column].fit.is_number()) {
            (Some(span), true) => span.end - line.width(),
            (span, _) => span.map_or(0.0, |span| span.start),
        }
    }
}
