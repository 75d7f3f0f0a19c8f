//! The pictures on each page. A scanner makes a page of one picture, or of strips or layers of them.

use super::{PdfFault, PdfLimits};
use hayro_interpret::font::GlyphRun;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::Object;
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageData, ImageDrawProps, InterpreterCache, LumaData,
    Paint, SoftMask,
};
use std::ops::Range;

/// A scanner that packs its pages small has a mask for each color of ink, and each may be as large as the page.
const MOST_MASKS: u64 = 16;

/// Rows of pixels from the top, of one byte for gray or three for color.
pub struct Raster {
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

pub struct Layer {
    pub colors: Raster,
    /// White where the layer shows.
    pub mask: Option<Raster>,
    /// From the layer taken as a unit square.
    to_page: Affine,
}

impl Layer {
    /// How far across and how far down the page it reaches, in points.
    pub fn reach(&self) -> [Range<f64>; 2] {
        let Rect { x0, y0, x1, y1 } = self.to_page.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0));
        [x0..x1, y0..y1]
    }

    /// Gives where a point of the page falls on the layer, from 0 to 1 each way, if it does.
    pub fn locator(&self) -> impl Fn(f64, f64) -> Option<(f64, f64)> + use<> {
        let from_page = self.to_page.inverse();
        move |x, y| {
            let at = from_page * Point::new(x, y);
            Rect::new(0.0, 0.0, 1.0, 1.0).contains(at).then_some((at.x, at.y))
        }
    }
}

pub struct PicturePage<'p, 'a> {
    /// From 1.
    pub number: usize,
    /// How many pages the PDF has.
    pub of: usize,
    pdf: &'a Pdf,
    page: &'p Page<'a>,
    most_pixels: u64,
}

impl PicturePage<'_, '_> {
    /// Width and height, in points.
    pub fn size(&self) -> (f64, f64) {
        let (width, height) = self.page.render_dimensions();
        (width.into(), height.into())
    }

    /// Unpacks them one at a time, from the bottom up. Returns the area that they take, in square points.
    pub fn each_layer(&self, mut take: impl FnMut(Layer)) -> Result<f64, PdfFault> {
        let mut unpacker =
            LayerUnpacker { take: &mut take, most_pixels: self.most_pixels, pixels: 0, mask_pixels: 0, covered: 0.0 };
        super::draw(self.pdf, self.page, &InterpreterCache::new(), &mut unpacker);
        if unpacker.has_too_much() { Err(PdfFault::TooMuchInside) } else { Ok(unpacker.covered) }
    }
}

/// What `read` makes of each page in turn. A fault of the whole file ends them.
pub fn picture_pages<T: Send + 'static>(
    file: Vec<u8>,
    limits: PdfLimits,
    most_pixels: u64,
    read: fn(&PicturePage<'_, '_>) -> T,
) -> impl Iterator<Item = Result<T, PdfFault>> {
    super::guarded(limits.time, move |send| {
        let pdf = super::open(file, limits)?;
        check_sizes(&pdf, limits.unpacked_bytes, most_pixels)?;
        for (number, page) in (1..).zip(pdf.pages().iter()) {
            if !send(read(&PicturePage { number, of: pdf.pages().len(), pdf: &pdf, page, most_pixels })) {
                break;
            }
        }
        Ok(())
    })
}

fn check_sizes(pdf: &Pdf, most_bytes: u64, most_pixels: u64) -> Result<(), PdfFault> {
    /// Nothing that is packed with Deflate grows by more than this.
    const MOST_GROWTH: u64 = 1032;
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        let packed = stream.raw_data();
        let is_too_large = if packed.starts_with(&[0xff, 0xd8]) {
            // A scanner that does not yet know the page's length writes 65535 as the JPEG's height. The crate never
            // unpacks more of a JPEG than the PDF says it has.
            let side = |key: &[u8]| stream.dict().get::<u32>(key).map_or(0, u64::from);
            side(b"Width") * side(b"Height") > most_pixels
        } else {
            packed.len() as u64 * MOST_GROWTH > most_bytes && super::unpacked_size(&packed, most_bytes) == most_bytes
        };
        if is_too_large {
            return Err(PdfFault::TooMuchInside);
        }
    }
    Ok(())
}

struct LayerUnpacker<'t> {
    take: &'t mut dyn FnMut(Layer),
    most_pixels: u64,
    /// Strips add up to one picture.
    pixels: u64,
    mask_pixels: u64,
    covered: f64,
}

impl LayerUnpacker<'_> {
    fn has_too_much(&self) -> bool {
        self.pixels > self.most_pixels || self.mask_pixels > MOST_MASKS * self.most_pixels
    }
}

impl<'a> Device<'a> for LayerUnpacker<'_> {
    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let to_page = props.transform * Affine::scale_non_uniform(image.width().into(), image.height().into());
        self.covered += to_page.determinant().abs();
        let pixels = u64::from(image.width()) * u64::from(image.height());
        let is_a_mask_that_fits = matches!(image, Image::Stencil(_)) && pixels <= self.most_pixels;
        let sum = if is_a_mask_that_fits { &mut self.mask_pixels } else { &mut self.pixels };
        *sum = sum.saturating_add(pixels);
        if self.has_too_much() {
            return;
        }
        let gray = |luma: LumaData| Raster { bytes: luma.data, width: luma.width, height: luma.height };
        let mut add = |colors, mask: Option<LumaData>| (self.take)(Layer { colors, mask: mask.map(gray), to_page });
        match image {
            Image::Raster(raster) => raster.with_rgba(
                |data, alpha| match data {
                    ImageData::Rgb(rgb) => add(Raster { bytes: rgb.data, width: rgb.width, height: rgb.height }, alpha),
                    ImageData::Luma(luma) => add(gray(luma), alpha),
                },
                None,
            ),
            Image::Stencil(stencil) => stencil.with_stencil(
                |mask, paint| {
                    let ink = if let Paint::Color(color) = paint { color.to_rgba().to_rgba8()[1] } else { 0 };
                    add(Raster { bytes: vec![ink], width: 1, height: 1 }, Some(mask));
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
