//! Each block of a document, as pieces for the pages.

use super::columns::Needs;
use super::flow::{Piece, PieceStart};
use super::setting::Setting;
use super::strip::{Ink, Strip};
use super::table::{Rows, TableLook};
use super::typeface::{Style, Typeface};
use crate::report::{Block, CardsKind, Table};
use std::rc::Rc;
use vello_cpu::kurbo::Size;

/// A table this short is never split, and a longer one never leaves fewer than `LONELY` rows on a page.
const SHORT: usize = 12;
const LONELY: usize = 3;

pub struct Setter<'a> {
    pub typeface: &'a Typeface,
    pub setting: Setting,
    /// What a page holds.
    pub room: Size,
}

impl Setter<'_> {
    pub fn pieces(&self, masthead: &Strip, blocks: &[&Block]) -> Vec<Piece> {
        let mut pieces = vec![Piece::new(0.0, vec![masthead.clone()])];
        for block in blocks {
            let mut own = match block {
                Block::Table(table) => self.table(table, "", table.across),
                Block::Cards { across, tables, kind: CardsKind::Running, .. } => self.cards(tables, *across),
                Block::Cards { across, tables, kind: CardsKind::Brackets, .. } => self.brackets(tables, *across),
                Block::NewPage => vec![Piece { start: PieceStart::NewPage, ..Piece::new(0.0, vec![masthead.clone()]) }],
                Block::Cards { across, tables, .. } => {
                    Piece::joined(self.cards(tables, *across), 0.9 * self.room.height)
                }
                Block::Blanks(labels) => {
                    vec![Piece::new(0.0, vec![super::form::blanks(self.typeface, labels, self.room.width)])]
                }
                Block::HalfPage => vec![Piece { start: PieceStart::HalfPage, ..Piece::new(0.0, vec![self.divider()]) }],
                Block::RecapForm(_) | Block::Certificate(_) | Block::Cover(_) => Vec::new(),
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

    fn divider(&self) -> Strip {
        let mut strip = Strip::blank(2.0);
        strip.rule(0.0..self.room.width, 1.0, 1.6, Ink::BLACK);
        strip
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
        let gutter = if across == 2 && !self.setting.is_crowded { 18.0 } else { 11.0 };
        let step = (self.room.width + gutter) / across as f64;
        ((0..across).map(|nth| nth as f64 * step).collect(), step - gutter)
    }

    /// As many side by side as leave the type large enough, up to `most`.
    fn how_many_across(&self, needs: &Needs<'_>, most: usize) -> usize {
        let has_room = |across: &usize| needs.largest_type(self.side_by_side(*across).1) >= self.setting.least_size();
        (2..=most).rev().find(has_room).unwrap_or(1)
    }

    fn table(&self, table: &Table, title: &str, most_across: usize) -> Vec<Piece> {
        let needs = Needs::of(self.typeface, table, std::slice::from_ref(table));
        let across = self.how_many_across(&needs, most_across);
        let (lefts, width) = self.side_by_side(across);
        let most_gap = if across > 1 { 0.8 } else { 1.8 };
        let size = if table.has_larger_type { self.setting.larger_size() } else { self.setting.size };
        let columns = needs.fit(width, size, most_gap);
        let (look, padding) =
            if table.for_pen { (TableLook::Ruled, 0.55) } else { (TableLook::Banded, self.setting.air) };
        let rows = Rows { typeface: self.typeface, table, columns: &columns, look, padding };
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
                _ => pieces.push(Piece { continued: vec![headings.clone()], ..Piece::new(0.0, strips) }),
            }
        }
        pieces
    }

    fn brackets(&self, tables: &[Table], across: usize) -> Vec<Piece> {
        let (lefts, width) = self.side_by_side(across);
        let side_by_side = |tables: &[Table]| {
            let mut strip = Strip::default();
            for (table, left) in tables.iter().zip(&lefts) {
                strip.put(super::bracket::tree(self.typeface, table, width), (*left, 0.0));
            }
            Piece::new(14.0, vec![strip])
        };
        tables.chunks(across).map(side_by_side).collect()
    }

    fn cards(&self, tables: &[Table], most_across: usize) -> Vec<Piece> {
        let Some(first) = tables.first() else { return Vec::new() };
        let needs = Needs::of(self.typeface, first, tables);
        let across = self.how_many_across(&needs, most_across);
        let (lefts, width) = self.side_by_side(across);
        let size = self.setting.size;
        // A little smaller still, if that keeps every title on one line.
        let title_ems = |table: &Table| self.typeface.line(&table.title, Style::plain(1.0).bold()).width() + 1.0;
        let for_titles = width / tables.iter().map(title_ems).fold(1.0, f64::max);
        let size = if for_titles > 0.85 * size { size.min(for_titles) } else { size };
        let columns = needs.fit(width, size, if across > 1 { 0.95 } else { 1.8 });
        let card = |table: &Table| -> (Strip, Strip) {
            let (look, padding) = match table.columns.len() {
                _ if table.for_pen => (TableLook::Ruled, 0.8),
                ..=2 => (TableLook::Plain, self.setting.air),
                _ if table.sums > 0 => (TableLook::Plain, self.setting.air + 0.08),
                _ => (TableLook::Banded, self.setting.air + 0.04),
            };
            let rows = Rows { typeface: self.typeface, table, columns: &columns, look, padding };
            let mut body = Strip::default();
            for strip in (0..table.rows.len()).flat_map(|row| rows.row(row, row)) {
                body.put_under(strip);
            }
            (rows.headings(&table.title), body)
        };
        let above = if tables.iter().any(|table| table.for_pen) { 15.0 } else { self.ems(0.55, 2.0) };
        let mut pieces = Vec::new();
        for side_by_side in tables.chunks(lefts.len()) {
            let mut strip = Strip::default();
            let cards: Vec<(Strip, Strip)> = side_by_side.iter().map(card).collect();
            // Their rows line up, though one's title may take a line of its own.
            let first_row = cards.iter().map(|(headings, _)| headings.height).fold(0.0, f64::max);
            for ((headings, body), left) in cards.into_iter().zip(&lefts) {
                let top = first_row - headings.height;
                strip.put(headings, (*left, top));
                strip.put(body, (*left, first_row));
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
