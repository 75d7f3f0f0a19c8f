//! The league's logo, as pixels.

use super::strip::{PaperMark, Strip};
use crate::league::Refusal;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits, RgbaImage};
use std::io::Cursor;
use vello_cpu::kurbo::{Point, Size};

/// At the size a logo is printed, this is finer than a printer can show.
const MOST_PIXELS: (u32, u32) = (1600, 400);

/// Upright, as a camera's note in the file says, and no larger than is useful.
pub fn decode(file: &[u8]) -> ImageResult<RgbaImage> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    // A small file can claim to be a vast picture.
    Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut logo = DynamicImage::from_decoder(decoder)?;
    logo.apply_orientation(orientation);
    let (width, height) = MOST_PIXELS;
    Ok(if logo.width() > width || logo.height() > height { logo.thumbnail(width, height) } else { logo }.into_rgba8())
}

/// Refuses a picture that could not be printed, before it is kept.
pub fn check_logo(file: &[u8]) -> Result<(), Refusal> {
    decode(file).map(drop).map_err(|_| Refusal::new("That file is not a PNG or JPEG picture that can be printed."))
}

/// The logo as large as fits `room`, and its width.
pub fn badge(logo: &RgbaImage, room: Size) -> (Strip, f64) {
    let size = Size::new(logo.width().into(), logo.height().into());
    let size = size * (room.width / size.width).min(room.height / size.height);
    let mut strip = Strip::blank(size.height);
    strip.marks.push((Point::ZERO, PaperMark::Logo(size)));
    (strip, size.width)
}
