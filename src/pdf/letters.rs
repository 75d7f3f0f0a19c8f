//! The letters of each page, and where they stand.

use super::{PdfFault, PdfLimits};
use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::Object;
use hayro_interpret::kurbo::{BezPath, Point};
use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache, SoftMask,
};
use std::time::Instant;

/// Lengths are in points, from the page's top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    pub letter: char,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
}

#[derive(Debug, Default)]
pub struct TextPage {
    /// In the order drawn. Those that are slanted, sideways or invisible are left out.
    pub letters: Vec<Letter>,
    pub has_picture: bool,
}

pub fn text_pages(file: Vec<u8>, limits: PdfLimits, most_letters: usize) -> Result<Vec<TextPage>, PdfFault> {
    let read = move |send: &dyn Fn(Vec<TextPage>) -> bool| {
        send(read_pages(file, limits, most_letters)?);
        Ok(())
    };
    super::guarded(limits.time, read).next().unwrap_or(Err(PdfFault::Damaged))
}

fn read_pages(file: Vec<u8>, limits: PdfLimits, most_letters: usize) -> Result<Vec<TextPage>, PdfFault> {
    let deadline = Instant::now() + limits.time;
    let pdf = super::open(file, limits)?;
    check_unpacked_size(&pdf, limits.unpacked_bytes)?;
    let cache = InterpreterCache::new();
    let mut room = most_letters;
    let mut pages = Vec::new();
    for page in pdf.pages().iter() {
        let mut collector = LetterCollector { page: TextPage::default(), room };
        super::draw(&pdf, page, &cache, &mut collector);
        room = room.checked_sub(collector.page.letters.len()).ok_or(PdfFault::TooMuchInside)?;
        if Instant::now() > deadline {
            return Err(PdfFault::TooSlow);
        }
        pages.push(collector.page);
    }
    Ok(pages)
}

/// Pictures are never unpacked here, so they do not count.
fn check_unpacked_size(pdf: &Pdf, mut room: u64) -> Result<(), PdfFault> {
    for object in pdf.objects() {
        if let Object::Stream(stream) = object
            && !stream.dict().contains_key(b"Width")
        {
            room -= super::unpacked_size(&stream.raw_data(), room);
        }
        if room == 0 {
            return Err(PdfFault::TooMuchInside);
        }
    }
    Ok(())
}

/// Where Adobe's standard encoding, which a PDF falls back on, has a rare sign and Windows has a common one.
const ADOBE_STANDARD: [(u8, char); 14] = [
    (0x27, '’'),
    (0xbc, '…'),
    (0xbd, '‰'),
    (0xe1, 'Æ'),
    (0xe3, 'ª'),
    (0xe8, 'Ł'),
    (0xe9, 'Ø'),
    (0xea, 'Œ'),
    (0xeb, 'º'),
    (0xf1, 'æ'),
    (0xf5, 'ı'),
    (0xf8, 'ł'),
    (0xf9, 'ø'),
    (0xfa, 'œ'),
];

/// A Windows program that names no encoding for a font means its own, so `7‰` is `7½` and `JosØ` is `José`.
fn letter_meant(code: u32, named: Option<char>) -> char {
    let is_misread = |code: &u8| named.map_or(!code.is_ascii(), |letter| ADOBE_STANDARD.contains(&(*code, letter)));
    let in_windows = |code: u8| encoding_rs::WINDOWS_1252.decode_without_bom_handling(&[code]).0.chars().next();
    u8::try_from(code).ok().filter(is_misread).and_then(in_windows).or(named).unwrap_or(char::REPLACEMENT_CHARACTER)
}

struct LetterCollector {
    page: TextPage,
    room: usize,
}

impl<'a> Device<'a> for LetterCollector {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        const EM: f64 = 1000.0;
        // Invisible text is a scanner's guess at what a picture says, which is not good enough for scores.
        if matches!(mode, DrawMode::Invisible) || self.page.letters.len() > self.room {
            return;
        }
        for glyph in run.glyphs() {
            let advance = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width(),
                Glyph::Type3(drawn) => drawn.advance_width(),
            };
            let to_page = props.transform * glyph.transform();
            let start = to_page * Point::ZERO;
            let end = to_page * Point::new(advance.map_or(EM / 2.0, f64::from), 0.0);
            let size = start.y - (to_page * Point::new(0.0, EM)).y;
            let is_level = size > 1.0 && (end.y - start.y).abs() < size / 20.0;
            if !(is_level && start.is_finite() && end.is_finite()) {
                continue;
            }
            let mut left = start.x;
            let mut add = |letter: char| {
                self.page.letters.push(Letter { letter, left, right: end.x, baseline: start.y, size });
                // The second letter of a ligature takes no room.
                left = end.x;
            };
            match glyph.as_unicode() {
                Some(BfString::String(letters)) => letters.chars().for_each(add),
                Some(BfString::Char(letter)) => add(letter_meant(glyph.char_code(), Some(letter))),
                None => add(letter_meant(glyph.char_code(), None)),
            }
        }
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.page.has_picture = true;
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_clip(&mut self) {}

    fn pop_transparency_group(&mut self) {}
}
