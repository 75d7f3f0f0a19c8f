//! Filling pages with strips, so that what belongs together stays together.

use super::strip::Strip;
use std::rc::Rc;
use vello_cpu::kurbo::Rect;

/// Strips that share a page, unless they are taller than one.
#[derive(Debug, Default)]
pub struct Piece {
    /// Space that is dropped at the top of a page.
    pub above: f64,
    pub strips: Vec<Strip>,
    /// The title and headings to set first, if a page starts here.
    pub continued: Vec<Rc<Strip>>,
    pub start: PieceStart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PieceStart {
    #[default]
    Anywhere,
    NewPage,
    /// At the middle of the page, or if that is taken, on a new one.
    HalfPage,
}

impl Piece {
    pub fn new(above: f64, strips: Vec<Strip>) -> Self {
        Self { above, strips, ..Self::default() }
    }

    /// The pieces as one, unless that would be taller than `most`.
    pub fn joined(pieces: Vec<Self>, most: f64) -> Vec<Self> {
        if pieces.iter().map(|piece| piece.above + piece.height()).sum::<f64>() > most {
            return pieces;
        }
        let join = |mut whole: Self, next: Self| {
            whole.strips.push(Strip::blank(next.above));
            whole.strips.extend(next.strips);
            whole
        };
        pieces.into_iter().reduce(join).into_iter().collect()
    }

    pub fn height(&self) -> f64 {
        self.strips.iter().map(|strip| strip.height).sum()
    }
}

pub fn paginate(pieces: Vec<Piece>, area: Rect) -> Vec<Strip> {
    let (mut pages, mut page) = (Vec::new(), Strip::blank(area.y0));
    for piece in pieces {
        let whole = piece.height();
        let headings: f64 = piece.continued.iter().map(|strip| strip.height).sum();
        let fits_a_page = whole + headings <= area.height();
        let is_past_the_middle = page.height > area.center().y;
        let starts_a_page =
            piece.start == PieceStart::NewPage || (piece.start == PieceStart::HalfPage && is_past_the_middle);
        if piece.start == PieceStart::HalfPage && !is_past_the_middle && !page.marks.is_empty() {
            page.height = area.center().y;
        } else {
            page.height += piece.above;
        }
        for (index, strip) in piece.strips.into_iter().enumerate() {
            let needed = if index == 0 && fits_a_page { whole } else { strip.height };
            let is_full = page.height + needed > area.y1 + 1e-6 || (index == 0 && starts_a_page);
            if is_full && !page.marks.is_empty() {
                pages.push(std::mem::replace(&mut page, Strip::blank(area.y0)));
                for heading in &piece.continued {
                    page.put(Strip::clone(heading), (area.x0, page.height));
                }
            }
            page.put(strip, (area.x0, page.height));
        }
    }
    pages.push(page);
    pages
}
