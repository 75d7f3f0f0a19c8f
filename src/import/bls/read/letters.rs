//! The letters of a PDF and where they stand. Only this file knows the PDF crate.

use super::Unreadable;
use crate::import::bls::limits;
use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::Object;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use hayro_interpret::kurbo::{BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use std::io::Read;
use std::sync::mpsc::{self, RecvTimeoutError};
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
pub struct Page {
    pub width: f64,
    /// In the order drawn.
    pub letters: Vec<Letter>,
    pub has_picture: bool,
}

/// Reads on a thread of its own, so that a fault or an endless loop in the crate stops only that.
pub fn pages(file: Vec<u8>) -> Result<Vec<Page>, Unreadable> {
    guarded(move || read_pages(file))
}

pub(in crate::import::bls) fn guarded<T: Send + 'static>(
    read: impl FnOnce() -> Result<T, Unreadable> + Send + 'static,
) -> Result<T, Unreadable> {
    const STACK_BYTES: usize = 64 << 20;
    let (sender, receiver) = mpsc::channel();
    let reader = std::thread::Builder::new().name("PDF reader".to_owned()).stack_size(STACK_BYTES);
    reader.spawn(move || sender.send(read()).is_ok()).map_err(|_| Unreadable::TooSlow)?;
    match receiver.recv_timeout(limits::READING_TIME) {
        Ok(read) => read,
        Err(RecvTimeoutError::Timeout) => Err(Unreadable::TooSlow),
        Err(RecvTimeoutError::Disconnected) => Err(Unreadable::Damaged),
    }
}

fn read_pages(file: Vec<u8>) -> Result<Vec<Page>, Unreadable> {
    let deadline = Instant::now() + limits::READING_TIME;
    let pdf = Pdf::new(file).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Unreadable::Locked,
        LoadPdfError::Invalid => Unreadable::Damaged,
    })?;
    match pdf.pages().len() {
        0 => return Err(Unreadable::Damaged),
        pages if pages > limits::PAGES => return Err(Unreadable::TooManyPages(pages)),
        _ => check_unpacked_size(&pdf)?,
    }

    let cache = InterpreterCache::new();
    let mut room = limits::LETTERS;
    let mut pages = Vec::new();
    for page in pdf.pages().iter() {
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        let mut context = Context::new(upright, area, &cache, pdf.xref(), InterpreterSettings::default());
        let mut collector = Collector { page: Page { width: area.width(), ..Page::default() }, room };
        interpret_page(page, &mut context, &mut collector);
        room = room.checked_sub(collector.page.letters.len()).ok_or(Unreadable::TooMuchInside)?;
        if Instant::now() > deadline {
            return Err(Unreadable::TooSlow);
        }
        pages.push(collector.page);
    }
    Ok(pages)
}

/// The crate unpacks a stream whole, however large. Pictures are never unpacked, so they do not count.
fn check_unpacked_size(pdf: &Pdf) -> Result<(), Unreadable> {
    let mut room = limits::UNPACKED_BYTES;
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        if stream.dict().contains_key(b"Width") {
            continue;
        }
        let packed = stream.raw_data();
        let mut unpacker = flate2::read::ZlibDecoder::new(&*packed).take(room);
        // A stream that is not packed this way fails at once, and counts for nothing.
        std::io::copy(&mut unpacker, &mut std::io::sink()).ok();
        room = unpacker.limit();
        if room == 0 {
            return Err(Unreadable::TooMuchInside);
        }
    }
    Ok(())
}

struct Collector {
    page: Page,
    room: usize,
}

impl<'a> Device<'a> for Collector {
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
            let text = match glyph.as_unicode() {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None => char::REPLACEMENT_CHARACTER.to_string(),
            };
            // The second letter of a ligature takes no room.
            let mut left = start.x;
            for letter in text.chars() {
                self.page.letters.push(Letter { letter, left, right: end.x, baseline: start.y, size });
                left = end.x;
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
