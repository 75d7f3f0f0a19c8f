//! Reading a PDF: the letters on its pages, or the pictures that a scanner put there. Only this module knows the
//! PDF crate.

mod letters;
mod pictures;
#[cfg(test)]
pub mod tests;

pub use letters::{Letter, TextPage, text_pages};
pub use pictures::{Layer, PicturePage, Raster, picture_pages};

use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use hayro_interpret::kurbo::Rect;
use hayro_interpret::{Context, Device, InterpreterCache, InterpreterSettings, TransformExt, interpret_page};
use std::io::Read;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct PdfLimits {
    pub pages: usize,
    /// Of all the text together, or of any one picture.
    pub unpacked_bytes: u64,
    /// For all the text together, or for one page's pictures.
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PdfFault {
    Locked,
    Damaged,
    TooManyPages(usize),
    TooMuchInside,
    TooSlow,
}

fn open(file: Vec<u8>, limits: PdfLimits) -> Result<Pdf, PdfFault> {
    let pdf = Pdf::new(file).map_err(|error| match error {
        LoadPdfError::Decryption(_) => PdfFault::Locked,
        LoadPdfError::Invalid => PdfFault::Damaged,
    })?;
    match pdf.pages().len() {
        0 => Err(PdfFault::Damaged),
        pages if pages > limits.pages => Err(PdfFault::TooManyPages(pages)),
        _ => Ok(pdf),
    }
}

/// Counts no further than `most`. The crate unpacks a stream whole, whatever size the PDF claims for it.
fn unpacked_size(packed: &[u8], most: u64) -> u64 {
    let mut unpacker = flate2::read::ZlibDecoder::new(packed).take(most);
    // A stream that is not packed this way fails at once, and counts for nothing.
    std::io::copy(&mut unpacker, &mut std::io::sink()).ok();
    most - unpacker.limit()
}

/// Draws the page upright, in points from its top left corner.
fn draw<'a>(pdf: &'a Pdf, page: &Page<'a>, cache: &InterpreterCache<'a>, device: &mut impl Device<'a>) {
    let (width, height) = page.render_dimensions();
    let area = Rect::new(0.0, 0.0, width.into(), height.into());
    let upright = page.initial_transform(true).to_kurbo();
    interpret_page(page, &mut Context::new(upright, area, cache, pdf.xref(), InterpreterSettings::default()), device);
}

/// What `read` sends, one at a time, ending with its fault if it has one. It runs on a thread of its own, so that a
/// panic or an endless loop in the crate stops only that. Sending gives false once nobody is listening.
fn guarded<T: Send + 'static>(
    patience: Duration,
    read: impl FnOnce(&dyn Fn(T) -> bool) -> Result<(), PdfFault> + Send + 'static,
) -> impl Iterator<Item = Result<T, PdfFault>> {
    const STACK_BYTES: usize = 64 << 20;
    let (sender, receiver) = mpsc::sync_channel(0);
    let work = move || read(&|item| sender.send(item).is_ok());
    let mut reader =
        Some(std::thread::Builder::new().name("PDF reader".to_owned()).stack_size(STACK_BYTES).spawn(work));
    std::iter::from_fn(move || {
        let Ok(thread) = reader.take()? else { return Some(Err(PdfFault::TooSlow)) };
        match receiver.recv_timeout(patience) {
            Ok(item) => {
                reader = Some(Ok(thread));
                Some(Ok(item))
            }
            Err(RecvTimeoutError::Timeout) => Some(Err(PdfFault::TooSlow)),
            Err(RecvTimeoutError::Disconnected) => thread.join().unwrap_or(Err(PdfFault::Damaged)).err().map(Err),
        }
    })
}
