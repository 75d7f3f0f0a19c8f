//! The pages as a PDF. It has no tags; the web page is a report's accessible form.

use super::Pages;
use super::fonts::FontId;
use super::shaping::Glyph;
use super::strip::{Ink, PaperMark};
use crate::league::Refusal;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use std::collections::HashMap;
use vello_cpu::kurbo::{self, BezPath, PathEl};

struct Resources {
    fonts: HashMap<FontId, Option<Font>>,
    logo: Option<Image>,
}

impl Pages {
    pub fn pdf(&self) -> Result<Vec<u8>, Refusal> {
        let mut resources = Resources {
            fonts: HashMap::new(),
            logo: self.logo.as_ref().map(|logo| Image::from_rgba8(logo.to_vec(), logo.width(), logo.height())),
        };
        let mut document = krilla::Document::new();
        document.set_metadata(
            Metadata::new().title(self.title.clone()).language("en".to_owned()).creator("Lanebook".to_owned()),
        );
        let [width, height] = self.size();
        for strip in &self.pages {
            let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
            let mut surface = page.surface();
            for (at, mark) in &strip.marks {
                draw(&mut surface, *at, mark, &mut resources);
            }
        }
        document.finish().map_err(|error| Refusal::new(format!("The PDF could not be written: {error:?}.")))
    }
}

/// Nothing comes back for a mark with no size.
fn draw(surface: &mut Surface<'_>, at: kurbo::Point, mark: &PaperMark, resources: &mut Resources) -> Option<()> {
    let mut paint_with = |fill: Option<Ink>, stroke: Option<Stroke>| {
        surface.set_fill(fill.map(|ink| Fill { paint: paint(ink), ..Fill::default() }));
        surface.set_stroke(stroke);
    };
    match mark {
        PaperMark::Text(line) => {
            paint_with(Some(line.style.ink), None);
            let mut left = at.x;
            for run in line.shaped.glyphs.chunk_by(|one, next| one.font.id == next.font.id) {
                let file = run[0].font;
                let font = resources.fonts.entry(file.id).or_insert_with(|| Font::new(file.bytes.into(), file.index));
                let glyphs: Vec<KrillaGlyph> = run.iter().map(glyph).collect();
                let start = Point::from_xy(left as f32, at.y as f32);
                surface.draw_glyphs(start, &glyphs, font.clone()?, &line.shaped.text, line.style.size as f32, false);
                left += run.iter().map(|glyph| glyph.advance).sum::<f64>() * line.style.size;
            }
        }
        PaperMark::Fill(outline, ink) => {
            paint_with(Some(*ink), None);
            surface.draw_path(&path(outline, at)?);
        }
        PaperMark::Stroke { path: course, width, ink } => {
            let stroke =
                Stroke { paint: paint(*ink), width: *width as f32, line_join: LineJoin::Round, ..Stroke::default() };
            paint_with(None, Some(stroke));
            surface.draw_path(&path(course, at)?);
        }
        PaperMark::Logo(size) => {
            let (logo, size) = (resources.logo.clone()?, Size::from_wh(size.width as f32, size.height as f32)?);
            surface.push_transform(&Transform::from_translate(at.x as f32, at.y as f32));
            surface.draw_image(logo, size);
            surface.pop();
        }
    }
    Some(())
}

fn paint(ink: Ink) -> Paint {
    krilla::color::luma::Color::new(ink.0).into()
}

fn glyph(glyph: &Glyph) -> KrillaGlyph {
    let [right, up] = glyph.offset.map(|ems| ems as f32);
    KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance as f32, right, up, 0.0, glyph.letters.clone(), None)
}

fn path(path: &BezPath, at: kurbo::Point) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let (x, y) = (|point: kurbo::Point| (at.x + point.x) as f32, |point: kurbo::Point| (at.y + point.y) as f32);
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => builder.move_to(x(to), y(to)),
            PathEl::LineTo(to) => builder.line_to(x(to), y(to)),
            PathEl::QuadTo(by, to) => builder.quad_to(x(by), y(by), x(to), y(to)),
            PathEl::CurveTo(by, then, to) => builder.cubic_to(x(by), y(by), x(then), y(then), x(to), y(to)),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
