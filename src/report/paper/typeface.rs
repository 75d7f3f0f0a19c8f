//! The typeface: styled text, measured and broken into lines.

use super::fonts::FontFile;
use super::shaping::{Glyph, Shaped, Shaper};
use super::strip::Ink;
use crate::league::{Refusal, words};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

/// Also an index into the built-in fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Semibold,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f64,
    pub weight: Weight,
    pub ink: Ink,
}

impl Style {
    pub fn plain(size: f64) -> Self {
        Self { size, weight: Weight::Regular, ink: Ink::BLACK }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Semibold, ..self }
    }

    pub fn soft(self) -> Self {
        Self { ink: Ink::SOFT, ..self }
    }

    /// From one line to the next.
    pub fn pitch(self) -> f64 {
        1.15 * self.size
    }

    /// Below the top of a line, so that capitals and digits stand in its middle.
    pub fn baseline(self) -> f64 {
        0.9 * self.size
    }
}

/// One line of text in one style.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub shaped: Arc<Shaped>,
    pub style: Style,
}

impl TextLine {
    pub fn width(&self) -> f64 {
        self.shaped.ems * self.style.size
    }
}

pub struct Typeface([Face; 2]);

struct Face {
    shaper: Shaper,
    /// A sheet repeats its names and figures, and is set at several sizes.
    shaped: RefCell<HashMap<String, Arc<Shaped>>>,
}

impl Typeface {
    pub fn load() -> Result<Self, Refusal> {
        let [regular, semibold] =
            [0, 1].map(|nth| Some(Face { shaper: Shaper::of(FontFile::built_in(nth))?, shaped: RefCell::default() }));
        let faces = regular.zip(semibold).map(|(regular, semibold)| Self([regular, semibold]));
        faces.ok_or_else(|| Refusal::new("The typeface cannot be read."))
    }

    pub fn line(&self, text: &str, style: Style) -> TextLine {
        let face = &self.0[style.weight as usize];
        let known = face.shaped.borrow().get(text).cloned();
        let shaped = known.unwrap_or_else(|| {
            let shaped = Arc::new(face.shaper.shape(text));
            face.shaped.borrow_mut().insert(text.to_owned(), shaped.clone());
            shaped
        });
        TextLine { shaped, style }
    }

    /// On one line of that width: in smaller type if need be, and cut short if that is not enough.
    pub fn fitted(&self, text: &str, style: Style, width: f64) -> TextLine {
        const LEAST: f64 = 0.62;
        let scale = (width / self.line(text, style).width().max(1e-6)).clamp(LEAST, 1.0);
        let style = Style { size: style.size * scale, ..style };
        let mut cuts = (1..=text.chars().count()).rev().map(|most| self.line(&words::cut_short(text, most), style));
        cuts.find(|line| line.width() <= width + 1e-6).unwrap_or_else(|| self.line("", style))
    }

    /// Lines break after a space or a hyphen, and inside a word only if it is too long for a line.
    pub fn wrap(&self, text: &str, style: Style, width: f64) -> Vec<TextLine> {
        let (whole, room) = (self.line(text, style), width / style.size + 1e-6);
        if whole.shaped.ems <= room {
            return vec![whole];
        }
        let text = &whole.shaped.text;
        let part = |bytes: Range<usize>| text.get(bytes).unwrap_or_default();
        // Each place is a byte of the text, and how far along the unbroken line it stands.
        let (mut start, mut chance, mut along) = ((0, 0.0), None, 0.0);
        let mut lines = Vec::new();
        let mut as_read: Vec<&Glyph> = whole.shaped.glyphs.iter().collect();
        as_read.sort_by_key(|glyph| glyph.letters.start);
        for glyph in as_read {
            let letters = part(glyph.letters.clone());
            while letters != " " && glyph.letters.start > start.0 && along + glyph.advance - start.1 > room {
                let end = chance.take().unwrap_or((glyph.letters.start, along));
                lines.push(self.line(part(start.0..end.0).trim_end(), style));
                start = end;
            }
            along += glyph.advance;
            if matches!(letters, " " | "-") {
                chance = Some((glyph.letters.end, along));
            }
        }
        lines.push(self.line(part(start.0..text.len()).trim_end(), style));
        lines
    }

    /// Of all the text shaped so far, the letters that came out as a box.
    pub fn missing_letters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        for face in &self.0 {
            for shaped in face.shaped.borrow().values() {
                let boxes = shaped.glyphs.iter().filter(|glyph| glyph.id == 0);
                let letters = boxes.filter_map(|glyph| shaped.text.get(glyph.letters.clone())).flat_map(str::chars);
                missing.extend(letters.filter(|letter| !letter.is_ascii()));
            }
        }
        missing
    }
}
