//! Each block of a document, as pieces for the pages.

use super::columns::Columns;
use super::flow::Piece;
use super::strip::Strip;
use super::table::{Look, Rows};
use super::typeface::{Style, Typeface};
use crate::report::{Block, Document, Table};
use std::rc::Rc;
use vello_cpu::kurbo::Size;

/// A table this short is never split, and a longer one never leaves fewer than `LONELY` rows on a page.
const SHORT: usize = 12;
const LONELY: usize = 3;

/// A size of type, and the air between rows in ems.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    size: f64,
    air: f64,
}

const SETTINGS: [Setting; 6] = [
    Setting { size: 10.4, air: 0.2 },
    Setting { size: 9.8, air: 0.16 },
    Setting { size: 9.3, air: 0.12 },
    Setting { size: 8.8, air: 0.06 },
    Setting { size: 8.4, air: 0.0 },
    Setting { size: 8.0, air: 0.0 },
];

impl Setting {
    /// Those to try, largest first, and the smallest allowed. Only a sheet of many sections is worth
    /// small print, to keep it to the two sides that can be pinned up.
    pub fn choices(document: &Document) -> (&'static [Self], Self) {
        let smallest = if document.blocks.len() > 5 { 5 } else { 2 };
        (&SETTINGS[..smallest], SETTINGS[smallest])
    }
}

pub struct Setter<'a> {
    pub typeface: &'a Typeface,
    pub setting: Setting,
    /// What a page holds.
    pub room: Size,
}

impl Setter<'_> {
    pub fn pieces(&self, masthead: &Strip, blocks: &[Block]) -> Vec<Piece> {
        let mut pieces = vec![Piece::new(0.0, vec![masthead.clone()])];
        for block in blocks {
            let mut own = match block {
                Block::Table(table) => self.table(table, "", table.across),
                Block::Cards { across, tables, .. } => self.cards(tables, *across),
                Block::Text { title, lines } => self.paragraphs(lines, title.is_empty()),
                Block::Chart { games, averages, .. } => {
                    vec![Piece::new(0.0, vec![super::chart::chart(self.typeface, games, averages, self.room.width)])]
                }
            };
            self.head(&mut own, block);
            pieces.extend(own);
        }
        pieces
    }

    fn ems(&self, tight: f64, times_the_air: f64) -> f64 {
        (tight + times_the_air * self.setting.air) * self.setting.size
    }

    /// The title joins the block's first piece, so that it never ends a page, and is said again on later pages.
    fn head(&self, pieces: &mut [Piece], block: &Block) {
        let Some((first, later)) = pieces.split_first_mut() else { return };
        let is_footnote = matches!(block, Block::Text { title, .. } if title.is_empty());
        first.above = if is_footnote { self.ems(0.3, 1.0) } else { self.ems(0.55, 2.5) };
        if block.title().is_empty() {
            return;
        }
        let title = |text: &str| {
            let lines = self.typeface.wrap(text, Style::plain(1.25 * self.setting.size).bold(), self.room.width);
            let mut title = Strip::of_lines(lines, |_| 0.0);
            title.height += self.ems(0.1, 0.5);
            title
        };
        first.strips.insert(0, title(block.title()));
        let again = Rc::new(title(&format!("{}, continued", block.title())));
        for piece in later {
            piece.continued.insert(0, again.clone());
        }
    }

    fn paragraphs(&self, paragraphs: &[String], is_footnote: bool) -> Vec<Piece> {
        let size = self.setting.size;
        let style = if is_footnote { Style::plain(0.88 * size).soft() } else { Style::plain(size) };
        let paragraph = |text: &String| {
            let lines = self.typeface.wrap(text, style, self.room.width);
            let piece = |lines: &[_]| Piece::new(0.0, vec![Strip::of_lines(lines.to_vec(), |_| 0.0)]);
            lines.chunks(LONELY).map(piece).collect::<Vec<_>>()
        };
        paragraphs.iter().flat_map(paragraph).collect()
    }

    /// Where each of several things side by side starts, and the width of one.
    fn side_by_side(&self, across: usize) -> (Vec<f64>, f64) {
        let gutter = if across == 2 { 18.0 } else { 11.0 };
        let step = (self.room.width + gutter) / across as f64;
        ((0..across).map(|nth| nth as f64 * step).collect(), step - gutter)
    }

    fn table(&self, table: &Table, title: &str, across: usize) -> Vec<Piece> {
        let (lefts, width) = self.side_by_side(across.max(1));
        let most_gap = if across > 1 { 0.8 } else { 1.8 };
        let columns = Columns::fit(self.typeface, std::slice::from_ref(table), width, self.setting.size, most_gap);
        let rows =
            Rows { typeface: self.typeface, table, columns: &columns, look: Look::Banded, padding: self.setting.air };
        let length = table.rows.len().div_ceil(lefts.len()).max(1);
        let mut headings = Strip::default();
        for left in lefts.iter().take(table.rows.len().div_ceil(length).max(1)) {
            headings.put(rows.headings(title), (*left, 0.0));
        }
        let mut pieces = vec![Piece::new(0.0, vec![headings.clone()])];
        let headings = Rc::new(headings);
        for nth in 0..length {
            let mut strips: Vec<Strip> = Vec::new();
            for (row, left) in (nth..table.rows.len()).step_by(length).zip(&lefts) {
                let parts = rows.row(row, nth);
                strips.resize(strips.len().max(parts.len()), Strip::default());
                for (strip, part) in strips.iter_mut().zip(parts) {
                    strip.put(part, (*left, 0.0));
                }
            }
            let may_start_a_page = length > SHORT && (LONELY..=length - LONELY).contains(&nth);
            match pieces.last_mut() {
                Some(piece) if !may_start_a_page => piece.strips.extend(strips),
                _ => pieces.push(Piece { above: 0.0, strips, continued: vec![headings.clone()] }),
            }
        }
        pieces
    }

    fn cards(&self, tables: &[Table], across: usize) -> Vec<Piece> {
        let (lefts, width) = self.side_by_side(across.max(1));
        // Three rosters abreast are the tightest thing on a sheet, and should not hold the rest down.
        let size = if across == 3 { (0.93 * self.setting.size).max(7.8) } else { self.setting.size };
        // A little smaller still, if that keeps every title on one line.
        let title_ems = |table: &Table| self.typeface.line(&table.title, Style::plain(1.0).bold()).width() + 1.0;
        let for_titles = width / tables.iter().map(title_ems).fold(1.0, f64::max);
        let size = if for_titles > 0.85 * size { size.min(for_titles) } else { size };
        let columns = Columns::fit(self.typeface, tables, width, size, 0.95);
        let card = |table: &Table| {
            let (look, padding) = match table.columns.len() {
                _ if table.for_pen => (Look::Ruled, 0.8),
                ..=2 => (Look::Plain, self.setting.air),
                _ => (Look::Plain, self.setting.air + 0.08),
            };
            let rows = Rows { typeface: self.typeface, table, columns: &columns, look, padding };
            let mut card = rows.headings(&table.title);
            for strip in (0..table.rows.len()).flat_map(|row| rows.row(row, row)) {
                card.put_under(strip);
            }
            card
        };
        let above = if tables.iter().any(|table| table.for_pen) { 15.0 } else { self.ems(0.55, 2.0) };
        let mut pieces = Vec::new();
        for side_by_side in tables.chunks(lefts.len()) {
            let mut strip = Strip::default();
            for (table, left) in side_by_side.iter().zip(&lefts) {
                strip.put(card(table), (*left, 0.0));
            }
            if strip.height <= 0.9 * self.room.height {
                pieces.push(Piece::new(above, vec![strip]));
                continue;
            }
            // Too tall to keep whole, so each runs on as an ordinary table.
            for table in side_by_side {
                pieces.push(Piece::new(above, Vec::new()));
                pieces.extend(self.table(table, &table.title, 1));
            }
        }
        pieces
    }
}
