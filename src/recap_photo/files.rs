//! From a file to its pictures, going by what is in it and not by its name.

use super::{Picture, Unreadable, limits, scan};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use std::io::{Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;

/// Of the files that are worth trying, if only to say how to get a better one.
pub const ENDINGS: &[&str] = &["jpg", "jpeg", "png", "pdf", "heic", "heif"];

/// Hands over each picture in turn, a PDF's with its page's number and how many there are, until `take` has had enough.
pub fn each_picture(
    file: &Path,
    mut take: impl FnMut(Option<(usize, usize)>, Result<Picture, Unreadable>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    match contents(file) {
        Ok(bytes) if is_pdf(&bytes) => scan::each_page(bytes, take),
        other => take(None, other.and_then(|bytes| decode(&bytes))),
    }
}

fn contents(file: &Path) -> Result<Vec<u8>, Unreadable> {
    let not_opened = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => Unreadable::NotOpened("there is no such file".to_owned()),
        _ => Unreadable::NotOpened(error.to_string()),
    };
    let found = std::fs::metadata(file).map_err(not_opened)?;
    if !found.is_file() {
        return Err(Unreadable::NotOpened("it is not a file".to_owned()));
    }
    if found.len() > limits::FILE_BYTES {
        return Err(Unreadable::FileTooLarge);
    }
    let mut bytes = Vec::with_capacity(found.len() as usize);
    std::fs::File::open(file)
        .and_then(|file| file.take(limits::FILE_BYTES).read_to_end(&mut bytes))
        .map_err(not_opened)?;
    Ok(bytes)
}

fn is_pdf(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_err() && bytes.windows(5).take(1024).any(|start| start == b"%PDF-")
}

fn is_heic(bytes: &[u8]) -> bool {
    matches!(bytes.get(4..11), Some(b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf"))
}

/// From its heading alone, since a small file can claim to be a vast picture.
fn check_size(bytes: &[u8], format: ImageFormat) -> Result<(), Unreadable> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(|error| match error {
        image::ImageError::Limits(_) => Unreadable::PictureTooLarge,
        _ => Unreadable::Damaged,
    })?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PIXELS || decoder.total_bytes() > limits::UNPACKED_BYTES {
        return Err(Unreadable::PictureTooLarge);
    }
    Ok(())
}

/// A phone's rotation tag is not looked at, since a page is found any way up.
pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Unreadable> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png)) => format,
        _ if is_heic(bytes) => return Err(Unreadable::Heic),
        _ if bytes.is_empty() => return Err(Unreadable::Damaged),
        _ => return Err(Unreadable::OtherFormat),
    };
    check_size(bytes, format)?;
    let image = image::load_from_memory_with_format(bytes, format).map_err(|_| Unreadable::Damaged)?;
    let (width, height) = (image.width(), image.height());
    let on_white = |gray: u8, alpha: u8| 255 - (u16::from(255 - gray) * u16::from(alpha) / 255) as u8;
    let bytes = match image {
        DynamicImage::ImageLuma8(_) | DynamicImage::ImageRgb8(_) => image.into_bytes(),
        DynamicImage::ImageRgba8(pixels) => pixels.chunks_exact(4).map(|it| on_white(it[1], it[3])).collect(),
        other => other.into_luma_alpha8().chunks_exact(2).map(|it| on_white(it[0], it[1])).collect(),
    };
    Picture::new(bytes, width, height).ok_or(Unreadable::Damaged)
}
