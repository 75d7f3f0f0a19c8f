//! A page as pixels, drawn from the same marks as the PDF.

use super::Pages;
use super::strip::{Ink, PaperMark, Strip};
use super::typeface::{Style, Typeface};
use crate::league::Refusal;
use crate::recap_photo::Picture;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Font, GlyphId};
use image::{RgbaImage, imageops};
use std::collections::HashMap;
use vello_cpu::color::{OpaqueColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Size, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

impl Pages {
    pub fn picture(&self, page: usize, pixels_a_point: f64) -> Option<RgbaImage> {
        drawn(self.pages.get(page)?, Size::from(self.paper.points()), pixels_a_point, self.logo.as_ref())
    }
}

/// As much of `text` as a table's cell of that `width` has on its first line, to hold a photo against.
pub fn first_line_of(text: &str, size: f64, width: f64, pixels_a_point: f64) -> Result<Picture, Refusal> {
    let line = Typeface::load()?.wrap(text, Style::plain(size), width).into_iter().next();
    let width = line.as_ref().map_or(0.0, |line| line.width());
    let strip = Strip::of_lines(line, |_| 0.0);
    let picture = drawn(&strip, Size::new(width, strip.height), pixels_a_point, None).unwrap_or_default();
    let gray = |x: usize, y: usize| picture.get_pixel_checked(x as u32, y as u32).map_or(255, |pixel| pixel[1]);
    Ok(Picture::from_fn(picture.width() as usize, picture.height() as usize, gray))
}

fn drawn(strip: &Strip, size: Size, pixels_a_point: f64, logo: Option<&RgbaImage>) -> Option<RgbaImage> {
    let size = (size * pixels_a_point).round();
    let (width, height) = (size.width.clamp(1.0, 8000.0) as u16, size.height.clamp(1.0, 8000.0) as u16);
    let (mut canvas, mut outlines, mut logo_at) = (RenderContext::new(width, height), HashMap::new(), None);
    canvas.set_paint(color(Ink(255)));
    canvas.fill_rect(&size.to_rect());
    for (at, mark) in &strip.marks {
        let place = Affine::scale(pixels_a_point) * Affine::translate(at.to_vec2());
        canvas.set_transform(place);
        match mark {
            PaperMark::Text(line) => {
                let mut along = 0.0;
                let in_ems = place * Affine::scale_non_uniform(line.style.size, -line.style.size);
                canvas.set_paint(color(line.style.ink));
                for glyph in &line.shaped.glyphs {
                    canvas.set_transform(in_ems * Affine::translate((along + glyph.offset[0], glyph.offset[1])));
                    let outline = || glyph.font.open().map(|font| outline(&font, glyph.id)).unwrap_or_default();
                    canvas.fill_path(outlines.entry((glyph.font.id, glyph.id)).or_insert_with(outline));
                    along += glyph.advance;
                }
            }
            PaperMark::Fill(path, ink) => {
                canvas.set_paint(color(*ink));
                canvas.fill_path(path);
            }
            PaperMark::Stroke { path, width, ink } => {
                canvas.set_paint(color(*ink));
                canvas.set_stroke(Stroke::new(*width).with_caps(Cap::Butt));
                canvas.stroke_path(path);
            }
            PaperMark::Logo(size) => logo_at = Some(place.transform_rect_bbox(size.to_rect()).expand()),
        }
    }
    let mut pixels = Pixmap::new(width, height);
    canvas.flush();
    canvas.render(&mut pixels, &mut Resources::new());
    let mut picture = RgbaImage::from_raw(width.into(), height.into(), pixels.data_as_u8_slice().to_vec())?;
    if let Some((logo, at)) = logo.zip(logo_at) {
        let logo = imageops::resize(logo, at.width() as u32, at.height() as u32, imageops::FilterType::Triangle);
        imageops::overlay(&mut picture, &logo, at.x0 as i64, at.y0 as i64);
    }
    Some(picture)
}

fn color(Ink(gray): Ink) -> OpaqueColor<Srgb> {
    OpaqueColor::from_rgb8(gray, gray, gray)
}

/// In ems, with y upwards.
fn outline(font: &Font, glyph: u32) -> BezPath {
    let (mut elements, mut path) = (Vec::new(), BezPath::new());
    if let Some(glyph) = font.outline_glyphs().get(GlyphId::new(glyph)) {
        glyph.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).ok();
    }
    for element in elements {
        match element {
            PathElement::MoveTo { x, y } => path.move_to((x, y)),
            PathElement::LineTo { x, y } => path.line_to((x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to((cx0, cy0), (x, y)),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.curve_to((cx0, cy0), (cx1, cy1), (x, y)),
            PathElement::Close => path.close_path(),
        }
    }
    Affine::scale(1.0 / f64::from(font.units_per_em())) * path
}
