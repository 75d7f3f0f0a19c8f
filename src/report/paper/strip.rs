//! Marks on paper. A strip of them can be a line of text, a row of a table or a whole page.

use super::typeface::TextLine;
use crate::report::signs::Sign;
use std::collections::BTreeSet;
use vello_cpu::kurbo::{self, BezPath, Point, Shape, Size, Vec2};

/// A gray, from black at 0 to white at 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u8);

impl Ink {
    pub const BLACK: Self = Self(0);
    pub const SOFT: Self = Self(75);
    pub const RULING: Self = Self(120);
    pub const FAINT: Self = Self(170);
    pub const BAND: Self = Self(240);
}

#[derive(Clone, Debug)]
pub enum PaperMark {
    /// From the left end of its baseline.
    Text(TextLine),
    Fill(BezPath, Ink),
    Stroke {
        path: BezPath,
        width: f64,
        ink: Ink,
    },
    Logo(Size),
}

#[derive(Clone, Debug, Default)]
pub struct Strip {
    pub height: f64,
    /// In reading order, each with where it stands.
    pub marks: Vec<(Point, PaperMark)>,
    /// How many cells of tables took more than one line.
    pub wrapped_cells: usize,
    /// Those that need a footnote on the page that it goes on.
    pub signs: BTreeSet<Sign>,
}

const CURVE_TOLERANCE: f64 = 0.01;

impl Strip {
    pub fn blank(height: f64) -> Self {
        Self { height, ..Self::default() }
    }

    /// Lines one under another. `left` says where each starts.
    pub fn of_lines(lines: impl IntoIterator<Item = TextLine>, left: impl Fn(&TextLine) -> f64) -> Self {
        let mut strip = Self::default();
        for line in lines {
            let at = Point::new(left(&line), strip.height + line.style.baseline());
            strip.height += line.style.pitch();
            strip.marks.extend((!line.shaped.glyphs.is_empty()).then_some((at, PaperMark::Text(line))));
        }
        strip
    }

    /// Lays another strip on this one, which grows to hold it.
    pub fn put(&mut self, other: Self, at: impl Into<Vec2>) {
        let at = at.into();
        self.height = self.height.max(at.y + other.height);
        self.wrapped_cells += other.wrapped_cells;
        self.signs.extend(other.signs);
        self.marks.extend(other.marks.into_iter().map(|(point, mark)| (point + at, mark)));
    }

    pub fn put_under(&mut self, other: Self) {
        self.put(other, (0.0, self.height));
    }

    pub fn fill(&mut self, shape: impl Shape, ink: Ink) {
        self.marks.push((Point::ZERO, PaperMark::Fill(shape.into_path(CURVE_TOLERANCE), ink)));
    }

    pub fn stroke(&mut self, shape: impl Shape, width: f64, ink: Ink) {
        self.marks.push((Point::ZERO, PaperMark::Stroke { path: shape.into_path(CURVE_TOLERANCE), width, ink }));
    }

    pub fn rule(&mut self, across: std::ops::Range<f64>, y: f64, width: f64, ink: Ink) {
        self.stroke(kurbo::Line::new((across.start, y), (across.end, y)), width, ink);
    }
}
