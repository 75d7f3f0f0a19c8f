//! A page to be filled in by pen, with its boxes as large as the page allows.

use super::columns::Needs;
use super::flow::{self, Piece};
use super::strip::{Ink, Strip};
use super::table::{Look, Rows};
use super::typeface::{Style, Typeface};
use crate::report::{Document, Form, Table, signs};
use vello_cpu::kurbo::{Insets, Size};

/// These leave the page's corners clear, and `CLEAR_SQUARE` the top right of the heading, for marks
/// that would let a photograph of the page be straightened and recognized.
const MARGINS: Insets = Insets::uniform_xy(42.0, 40.0);
const CLEAR_SQUARE: f64 = 50.0;

const TYPE: f64 = 10.5;
/// The heights of a box, in points. Rather than go below the first, the tables take a page each.
const LOWEST_BOX: f64 = 18.0;
const HIGHEST_BOX: f64 = 36.0;
const ABOVE_A_TABLE: f64 = 11.0;

pub fn pages(typeface: &Typeface, document: &Document, form: &Form, size: Size) -> Vec<Strip> {
    let area = size.to_rect() - MARGINS;
    let (heading, foot) = (heading(typeface, document, form, area.width()), foot(typeface, form, area.width()));
    let room = Size::new(area.width(), area.height() - heading.height - foot.height);
    let pages_of = |tables: Vec<Piece>| {
        let ends = [&heading, &foot].map(|strip| Piece::new(0.0, vec![strip.clone()]));
        let [first, last] = ends;
        flow::paginate([first].into_iter().chain(tables).chain([last]).collect(), area)
    };
    match boxes(typeface, &form.tables, room) {
        (tables, true) => pages_of(tables),
        (_, false) => form.tables.chunks(1).flat_map(|table| pages_of(boxes(typeface, table, room).0)).collect(),
    }
}

/// The tables one under another, and whether they fit `room`.
fn boxes(typeface: &Typeface, tables: &[Table], room: Size) -> (Vec<Piece>, bool) {
    let Some(first) = tables.first() else { return (Vec::new(), true) };
    let columns = Needs::of(typeface, first, tables).fit(room.width, TYPE, 1.0);
    let set = |box_height: f64| -> Vec<Piece> {
        let padding = (box_height - Style::plain(columns.size).pitch()) / columns.size;
        let piece = |table: &Table| {
            let rows = Rows { typeface, table, columns: &columns, look: Look::Ruled, padding };
            let body = (0..table.rows.len()).flat_map(|row| rows.row(row, row));
            Piece::new(ABOVE_A_TABLE, [rows.headings(&table.title)].into_iter().chain(body).collect())
        };
        tables.iter().map(piece).collect()
    };
    let spare = room.height - set(LOWEST_BOX).iter().map(|piece| piece.above + piece.height()).sum::<f64>();
    let rows: usize = tables.iter().map(|table| table.rows.len()).sum();
    let box_height = (LOWEST_BOX + spare / rows.max(1) as f64 - 0.01).clamp(LOWEST_BOX, HIGHEST_BOX);
    (set(box_height), spare >= 0.0)
}

fn heading(typeface: &Typeface, document: &Document, form: &Form, width: f64) -> Strip {
    let room = width - CLEAR_SQUARE - 10.0;
    let lines = [
        typeface.wrap(&form.title, Style::plain(19.0).bold(), room),
        typeface.wrap(&document.league, Style::plain(11.0).bold(), room),
        typeface.wrap(&document.subtitle, Style::plain(10.0).soft(), room),
    ];
    let mut strip = Strip::of_lines(lines.concat(), |_| 0.0);
    strip.height = strip.height.max(CLEAR_SQUARE);
    strip
}

fn foot(typeface: &Typeface, form: &Form, width: f64) -> Strip {
    let notes = form.notes.iter().cloned().chain(signs::footnote(&signs::signs_in(&form.tables)));
    let lines = notes.flat_map(|note| typeface.wrap(&note, Style::plain(8.5), width));
    let mut strip = Strip::blank(5.0);
    strip.put_under(Strip::of_lines(lines, |_| 0.0));
    strip.put_under(blanks(typeface, &form.signatures, width));
    strip
}

/// Lines to write on, side by side, each with its label under it.
pub fn blanks(typeface: &Typeface, labels: &[String], width: f64) -> Strip {
    const ROOM_TO_SIGN: f64 = 27.0;
    const GUTTER: f64 = 24.0;
    let step = (width + GUTTER) / labels.len().max(2) as f64;
    let mut strip = Strip::default();
    for (nth, label) in labels.iter().enumerate() {
        let left = nth as f64 * step;
        strip.rule(left..left + step - GUTTER, ROOM_TO_SIGN, 0.6, Ink::BLACK);
        let label = typeface.wrap(label, Style::plain(8.5).soft(), step - GUTTER);
        strip.put(Strip::of_lines(label, |_| left), (0.0, ROOM_TO_SIGN + 2.0));
    }
    strip
}
