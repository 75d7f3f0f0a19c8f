//! Sheets of ten sticky labels: Avery 5163 on letter paper, and L7173 on A4.

use super::strip::{Ink, Strip};
use super::typeface::{Style, Typeface};
use crate::league::Paper;
use crate::report::Table;
use vello_cpu::kurbo::Size;

const ACROSS: usize = 2;
const DOWN: usize = 5;
const PADDING: f64 = 13.0;
const LARGEST_TYPE: f64 = 11.0;

/// Each table has words on the left and an amount on the right.
pub fn pages(typeface: &Typeface, tables: &[Table], paper: Paper, page: Size) -> Vec<Strip> {
    let (size, gutter) = match paper {
        Paper::Letter => (Size::new(288.0, 144.0), 13.5),
        Paper::A4 => (Size::new(280.9, 161.6), 7.1),
    };
    let left = (page.width - size.width * ACROSS as f64 - gutter) / 2.0 + PADDING;
    let top = (page.height - size.height * DOWN as f64) / 2.0 + PADDING;
    let room = Size::new(size.width - 2.0 * PADDING, size.height - 2.0 * PADDING);
    let sheet = |tables: &[Table]| {
        let mut sheet = Strip::default();
        for (nth, table) in tables.iter().enumerate() {
            let at = (left + (nth % ACROSS) as f64 * (size.width + gutter), top + (nth / ACROSS) as f64 * size.height);
            sheet.put(label(typeface, table, room), at);
        }
        sheet
    };
    tables.chunks(ACROSS * DOWN).map(sheet).collect()
}

fn label(typeface: &Typeface, table: &Table, room: Size) -> Strip {
    let mut strip = Strip::of_lines([typeface.fitted(&table.title, Style::plain(14.0).bold(), room.width)], |_| 0.0);
    let rows: Vec<_> = table.headings().into_iter().chain(table.rows.iter().cloned()).collect();
    let size = LARGEST_TYPE.min((room.height - strip.height) / rows.len().max(1) as f64 / Style::plain(1.0).pitch());
    for (nth, row) in rows.iter().enumerate() {
        let (is_first, is_last) = (nth == 0, nth + 1 == rows.len());
        let style = if is_last { Style::plain(size).bold() } else { Style::plain(size) };
        let style = if is_first { style.soft() } else { style };
        let [words, amount] = &row[..] else { continue };
        let (amount, top) = (typeface.line(&amount.text, style), strip.height);
        let words = typeface.fitted(&words.text, style, room.width - amount.width() - size);
        strip.put(Strip::of_lines([words], |_| 0.0), (0.0, top));
        strip.put(Strip::of_lines([amount], |line| room.width - line.width()), (0.0, top));
        if is_first || is_last {
            strip.rule(0.0..room.width, if is_first { strip.height } else { top }, 0.5, Ink::SOFT);
        }
    }
    strip
}
