//! Text to glyphs, each stretch of it in a font that has its letters.

use super::fonts::{self, FontFile};
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};
use std::ops::Range;

/// Lengths are in ems, so that one shaping serves every size.
#[derive(Debug)]
pub struct Glyph {
    pub font: FontFile,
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
    /// From left to right, whichever way the script reads.
    pub glyphs: Vec<Glyph>,
    pub ems: f64,
}

/// One weight of the built-in typeface.
pub struct Shaper {
    file: FontFile,
    font: Font,
    /// Latin, Greek and Cyrillic, which is all it has, are shaped alike.
    plan: ShapePlan,
}

impl Shaper {
    pub fn of(file: FontFile) -> Option<Self> {
        let font = file.open()?;
        let plan = ShapePlan::new(&font, Direction::LeftToRight, Some(Script::LATIN), None, &[]);
        Some(Self { file, font, plan })
    }

    pub fn shape(&self, text: &str) -> Shaped {
        let text = text.replace(char::is_control, " ");
        let stretches = self.stretches(&text).into_iter();
        let glyphs: Vec<Glyph> = stretches.flat_map(|(file, bytes)| self.glyphs(file, &text, bytes)).collect();
        Shaped { ems: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs, text }
    }

    /// Each stretch of the text, and its font.
    fn stretches(&self, text: &str) -> Vec<(FontFile, Range<usize>)> {
        let mut stretches: Vec<(FontFile, Range<usize>)> = Vec::new();
        for (start, letter) in text.char_indices() {
            let is_built_in = letter.is_ascii() || self.font.charmap().map_unicode(letter).is_some();
            let file = if is_built_in { self.file } else { fonts::system_font_for(letter).unwrap_or(self.file) };
            // The words of a Hebrew or Arabic name stay one stretch, so that they run from right to left.
            if let [.., (before, _), (_, between)] = &stretches[..]
                && !is_built_in
                && before.id == file.id
                && matches!(&text[between.clone()], " " | "-")
            {
                stretches.pop();
            }
            let end = start + letter.len_utf8();
            match stretches.last_mut() {
                Some((last, bytes)) if last.id == file.id => bytes.end = end,
                _ => stretches.push((file, start..end)),
            }
        }
        stretches
    }

    fn glyphs(&self, file: FontFile, text: &str, bytes: Range<usize>) -> Vec<Glyph> {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[bytes.clone()]);
        let (font, plan) = if file.id == self.file.id {
            buffer.set_direction(Direction::LeftToRight);
            buffer.set_script(Some(Script::LATIN));
            (Some(self.font.clone()), Some(&self.plan))
        } else {
            buffer.guess_segment_properties();
            (file.open(), None)
        };
        let Some(font) = font else { return Vec::new() };
        if harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new().plan(plan)).is_err() {
            return Vec::new();
        }
        let ems = |units: i32| f64::from(units) / f64::from(font.units_per_em());
        let start_of = |info: &harfrust::GlyphInfo| bytes.start + info.cluster as usize;
        let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(start_of).collect();
        starts.sort_unstable();
        let glyph = |(info, position): (&harfrust::GlyphInfo, &harfrust::GlyphPosition)| {
            let start = start_of(info);
            let end = starts.get(starts.partition_point(|other| *other <= start)).copied().unwrap_or(bytes.end);
            Glyph {
                font: file,
                id: info.glyph_id,
                advance: ems(position.x_advance),
                offset: [position.x_offset, position.y_offset].map(ems),
                letters: start..end,
            }
        };
        buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(glyph).collect()
    }
}
