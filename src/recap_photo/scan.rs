//! The pages of a scanner's PDF, as pictures. A page is one picture, or strips or layers of them.

use super::{Picture, Unreadable, files, limits};
use hayro_interpret::font::GlyphRun;
use hayro_interpret::hayro_syntax::object::Object;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf, page};
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageData, ImageDrawProps, InterpreterCache,
    InterpreterSettings, LumaData, Paint, SoftMask, TransformExt, interpret_page,
};
use std::io::Read;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};

/// The longer side of a page that is put together from layers: 200 dots an inch on ordinary paper.
const LAYERED_LENGTH: f64 = 2300.0;

type Scanned = (Option<(usize, usize)>, Result<Picture, Unreadable>);

/// Unpacks on a thread of its own, so that a fault or an endless loop in the crate stops only that.
pub fn each_page(
    file: Vec<u8>,
    mut take: impl FnMut(Option<(usize, usize)>, Result<Picture, Unreadable>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (sender, pages) = mpsc::sync_channel(0);
    let unpack = move || {
        if let Err(why) = send_pages(file, &sender) {
            sender.send((None, Err(why))).ok();
        }
    };
    let Ok(thread) = std::thread::Builder::new().name("PDF reader".to_owned()).stack_size(64 << 20).spawn(unpack)
    else {
        return take(None, Err(Unreadable::TooSlow));
    };
    loop {
        match pages.recv_timeout(limits::TIME_FOR_A_PDF_PAGE) {
            Ok((number, picture)) => take(number, picture)?,
            Err(RecvTimeoutError::Timeout) => return take(None, Err(Unreadable::TooSlow)),
            Err(RecvTimeoutError::Disconnected) => {
                return if thread.join().is_ok() {
                    ControlFlow::Continue(())
                } else {
                    take(None, Err(Unreadable::Damaged))
                };
            }
        }
    }
}

fn send_pages(file: Vec<u8>, sender: &SyncSender<Scanned>) -> Result<(), Unreadable> {
    let pdf = Pdf::new(file).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Unreadable::Locked,
        LoadPdfError::Invalid => Unreadable::Damaged,
    })?;
    let count = match pdf.pages().len() {
        0 => return Err(Unreadable::Damaged),
        count if count > limits::PAGES_IN_A_PDF => return Err(Unreadable::TooManyPages(count)),
        count => count,
    };
    check_sizes(&pdf)?;
    let pictures = (1..).zip(pdf.pages().iter()).map(|(number, page)| (Some((number, count)), picture_of(&pdf, page)));
    // Pages of print are held back, so that a document with nothing else is refused once.
    let (mut printed, mut has_a_scan) = (Vec::new(), false);
    for page in pictures {
        if matches!(page.1, Err(Unreadable::NotAScan)) {
            printed.push(page);
        } else if sender.send(page).is_ok() {
            has_a_scan = true;
        } else {
            return Ok(());
        }
    }
    if !has_a_scan {
        return Err(Unreadable::NotAScan);
    }
    printed.into_iter().try_for_each(|page| sender.send(page).ok());
    Ok(())
}

/// The crate unpacks a stream whole, whatever size the PDF claims for it.
fn check_sizes(pdf: &Pdf) -> Result<(), Unreadable> {
    /// Nothing that is packed with Deflate grows by more than this.
    const MOST_GROWTH: u64 = 1032;
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        let packed = stream.raw_data();
        let is_too_large = if packed.starts_with(&[0xff, 0xd8]) {
            files::check_size(&packed, image::ImageFormat::Jpeg) == Err(Unreadable::PictureTooLarge)
        } else {
            packed.len() as u64 * MOST_GROWTH > limits::UNPACKED_BYTES && {
                let mut unpacker = flate2::read::ZlibDecoder::new(&*packed).take(limits::UNPACKED_BYTES);
                std::io::copy(&mut unpacker, &mut std::io::sink()).is_ok_and(|bytes| bytes == limits::UNPACKED_BYTES)
            }
        };
        if is_too_large {
            return Err(Unreadable::PictureTooLarge);
        }
    }
    Ok(())
}

fn picture_of<'a>(pdf: &'a Pdf, page: &page::Page<'a>) -> Result<Picture, Unreadable> {
    let (width, height) = page.render_dimensions();
    let (area, cache) = (Rect::new(0.0, 0.0, width.into(), height.into()), InterpreterCache::new());
    let upright = page.initial_transform(true).to_kurbo();
    let mut found = Layers::default();
    interpret_page(
        page,
        &mut Context::new(upright, area, &cache, pdf.xref(), InterpreterSettings::default()),
        &mut found,
    );
    let Layers { mut layers, pixels, covered } = found;
    match &layers[..] {
        // A logo does not make a scan.
        _ if covered < area.area() / 4.0 => Err(Unreadable::NotAScan),
        _ if pixels > limits::PIXELS => Err(Unreadable::PictureTooLarge),
        [] => Err(Unreadable::Damaged),
        [Layer { mask: None, .. }] => Ok(layers.remove(0).grays),
        _ => Ok(flattened(&layers, area)),
    }
}

fn flattened(layers: &[Layer], page: Rect) -> Picture {
    let scale = LAYERED_LENGTH / page.size().max_side();
    Picture::from_fn((page.width() * scale) as usize, (page.height() * scale) as usize, |x, y| {
        let at = Point::new((x as f64 + 0.5) / scale, (y as f64 + 0.5) / scale);
        layers.iter().fold(255.0, |under, layer| layer.over(under, at)) as u8
    })
}

struct Layer {
    grays: Picture,
    /// White where the layer shows.
    mask: Option<Picture>,
    /// To the layer taken as a unit square.
    from_page: Affine,
}

impl Layer {
    fn over(&self, under: f32, on_page: Point) -> f32 {
        let at = self.from_page * on_page;
        if !Rect::new(0.0, 0.0, 1.0, 1.0).contains(at) {
            return under;
        }
        let gray = |picture: &Picture| picture.gray_at(at.x * picture.width() as f64, at.y * picture.height() as f64);
        under + (gray(&self.grays) - under) * self.mask.as_ref().map_or(1.0, |mask| gray(mask) / 255.0)
    }
}

#[derive(Default)]
struct Layers {
    layers: Vec<Layer>,
    pixels: u64,
    /// The area of the page that they take, in square points.
    covered: f64,
}

impl<'a> Device<'a> for Layers {
    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let to_page = props.transform * Affine::scale_non_uniform(image.width().into(), image.height().into());
        self.covered += to_page.determinant().abs();
        self.pixels = self.pixels.saturating_add(u64::from(image.width()) * u64::from(image.height()));
        if self.pixels > limits::PIXELS {
            return;
        }
        let of_luma = |luma: LumaData| Picture::new(luma.data, luma.width, luma.height);
        let mut add = |grays: Option<Picture>, mask: Option<LumaData>| {
            let (mask, from_page) = (mask.and_then(of_luma), to_page.inverse());
            self.layers.extend(grays.map(|grays| Layer { grays, mask, from_page }));
        };
        match image {
            Image::Raster(raster) => raster.with_rgba(
                |data, alpha| match data {
                    ImageData::Rgb(rgb) => add(Picture::new(rgb.data, rgb.width, rgb.height), alpha),
                    ImageData::Luma(luma) => add(of_luma(luma), alpha),
                },
                None,
            ),
            Image::Stencil(stencil) => stencil.with_stencil(
                |mask, paint| {
                    let gray = if let Paint::Color(color) = paint { color.to_rgba().to_rgba8()[1] } else { 0 };
                    add(Picture::new(vec![gray], 1, 1), Some(mask));
                },
                None,
            ),
        }
    }

    fn draw_glyph_run(&mut self, _: &GlyphRun<'_, 'a>, _: DrawProps<'a>, _: &DrawMode) {}

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}
