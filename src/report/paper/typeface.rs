//! The typeface: text shaped into glyphs, measured, and broken into lines.

use super::strip::Ink;
use crate::league::Refusal;
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

/// Regular and semibold. The window draws with the same two.
pub static FONTS: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/SourceSans3-Regular.ttf"),
    include_bytes!("../../../assets/fonts/SourceSans3-Semibold.ttf"),
];

/// Also an index into [`FONTS`].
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

/// Lengths are in ems, so that one shaping serves every size.
#[derive(Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f64,
    /// To the right, and up.
    pub offset: [f64; 2],
    /// The bytes of the text that it stands for.
    pub letters: Range<usize>,
}

#[derive(Debug)]
pub struct Shaped {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    ems: f64,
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
    font: Font,
    plan: ShapePlan,
    /// A sheet repeats its names and figures, and is set at several sizes.
    shaped: RefCell<HashMap<String, Arc<Shaped>>>,
}

impl Typeface {
    pub fn load() -> Result<Self, Refusal> {
        let [regular, semibold] = FONTS.map(Face::load);
        let faces = regular.zip(semibold).map(|(regular, semibold)| Self([regular, semibold]));
        faces.ok_or_else(|| Refusal::new("The typeface cannot be read."))
    }

    pub fn line(&self, text: &str, style: Style) -> TextLine {
        let face = &self.0[style.weight as usize];
        let known = face.shaped.borrow().get(text).cloned();
        let shaped = known.unwrap_or_else(|| {
            let shaped = Arc::new(face.shape(text));
            face.shaped.borrow_mut().insert(text.to_owned(), shaped.clone());
            shaped
        });
        TextLine { shaped, style }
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
        for glyph in &whole.shaped.glyphs {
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
                missing.extend(letters.filter(|letter| face.font.charmap().map_unicode(*letter).is_none()));
            }
        }
        missing
    }
}

impl Face {
    fn load(bytes: &'static [u8]) -> Option<Self> {
        let font = Font::new(harfrust::font::Blob::from(bytes), 0)?;
        let plan = ShapePlan::new(&font, Direction::LeftToRight, Some(Script::LATIN), None, &[]);
        Some(Self { font, plan, shaped: RefCell::default() })
    }

    /// Latin, Greek and Cyrillic, which is all the typeface has, are shaped alike.
    fn shape(&self, text: &str) -> Shaped {
        let (text, mut buffer) = (text.replace(char::is_control, " "), Buffer::new());
        buffer.push_str(&text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(Some(Script::LATIN));
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new().plan(Some(&self.plan)))
            .is_err()
        {
            buffer.clear();
        }
        let ems = |units: i32| f64::from(units) / f64::from(self.font.units_per_em());
        let infos = buffer.glyph_infos();
        let glyph = |(index, (info, position)): (usize, (&harfrust::GlyphInfo, &harfrust::GlyphPosition))| {
            let next = infos[index..].iter().find(|next| next.cluster != info.cluster);
            Glyph {
                id: info.glyph_id,
                advance: ems(position.x_advance),
                offset: [position.x_offset, position.y_offset].map(ems),
                letters: info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize),
            }
        };
        let glyphs: Vec<Glyph> = infos.iter().zip(buffer.glyph_positions()).enumerate().map(glyph).collect();
        Shaped { ems: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs, text }
    }
}
