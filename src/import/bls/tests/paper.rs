//! Words placed on the pages of a PDF.

use crate::report::FONTS;
use krilla::geom::{Point, Size};
use krilla::image::Image;
use krilla::page::PageSettings;
use krilla::text::{Font, GlyphId, KrillaGlyph};

pub const WIDTH: f32 = 612.0;

#[derive(Clone, Copy)]
pub enum At {
    Left(f32),
    Middle(f32),
    Right(f32),
}

impl At {
    pub fn shifted(self, points: f32) -> Self {
        match self {
            Self::Left(left) => Self::Left(left + points),
            Self::Middle(middle) => Self::Middle(middle + points),
            Self::Right(right) => Self::Right(right + points),
        }
    }
}

#[derive(Clone)]
struct Text {
    text: String,
    at: At,
    baseline: f32,
    size: f32,
}

#[derive(Clone, Default)]
pub struct Paper {
    pages: Vec<Vec<Text>>,
    /// Of the line being written.
    pub baseline: f32,
    pub has_picture: bool,
}

impl Paper {
    pub fn new_page(&mut self) {
        self.pages.push(Vec::new());
        self.baseline = 33.0;
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn put(&mut self, at: At, size: f32, text: impl ToString) {
        self.put_on(self.pages.len() - 1, at, size, text);
    }

    pub fn put_on(&mut self, page: usize, at: At, size: f32, text: impl ToString) {
        self.pages[page].push(Text { text: text.to_string(), at, baseline: self.baseline, size });
    }

    pub fn strike_out(&mut self, start: &str) {
        self.pages.iter_mut().for_each(|texts| texts.retain(|it| !it.text.starts_with(start)));
    }

    pub fn append(&mut self, other: Self) {
        self.pages.extend(other.pages);
    }

    pub fn reverse_pages(&mut self) {
        self.pages.reverse();
    }

    /// Moves each text to where `moved` says.
    pub fn rearrange(&mut self, moved: impl Fn(&str, At) -> At) {
        self.pages.iter_mut().flatten().for_each(|it| it.at = moved(&it.text, it.at));
    }

    /// Everywhere that it is the whole text.
    pub fn reword(&mut self, old: &str, new: &str) {
        self.pages.iter_mut().flatten().filter(|it| it.text == old).for_each(|it| it.text = new.to_owned());
    }

    pub fn reword_all_but_the_last(&mut self, old: &str, new: &str) {
        self.pages
            .iter_mut()
            .flatten()
            .filter(|it| it.text == old)
            .rev()
            .skip(1)
            .for_each(|it| it.text = new.to_owned());
    }

    /// The whole of the first line that has this text on it.
    pub fn lose_line(&mut self, text: &str) {
        let page = self.pages.iter_mut().find(|texts| texts.iter().any(|it| it.text == text)).unwrap();
        let baseline = page.iter().find(|it| it.text == text).unwrap().baseline;
        page.retain(|it| it.baseline != baseline);
    }

    pub fn tear_off_a_page(&mut self) {
        self.pages.pop();
    }

    /// Counting every text from the first page's first.
    pub fn replace(&mut self, index: usize, text: &str) {
        if let Some(old) = self.pages.iter_mut().flatten().nth(index) {
            old.text = text.to_owned();
        }
    }

    pub fn pdf(&self) -> Vec<u8> {
        let font = Font::new(FONTS[0].into(), 0).unwrap();
        let face = harfrust::Font::new(FONTS[0], 0).unwrap();
        let mut document = krilla::Document::new();
        for texts in &self.pages {
            let mut page = document.start_page_with(PageSettings::from_wh(WIDTH, 792.0).unwrap());
            let mut surface = page.surface();
            if self.has_picture {
                surface.draw_image(Image::from_rgba8(vec![200; 64], 4, 4), Size::from_wh(WIDTH, 792.0).unwrap());
            }
            for Text { text, at, baseline, size } in texts.iter().filter(|it| !it.text.is_empty()) {
                let glyphs = glyphs(&face, text);
                let width = size * glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>();
                let left = match at {
                    At::Left(left) => *left,
                    At::Middle(middle) => middle - width / 2.0,
                    At::Right(right) => right - width,
                };
                surface.draw_glyphs(Point::from_xy(left, *baseline), &glyphs, font.clone(), text, *size, false);
            }
        }
        document.finish().unwrap()
    }
}

fn glyphs(face: &harfrust::Font, text: &str) -> Vec<KrillaGlyph> {
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    harfrust::shape(&harfrust::ShaperFont::new(face), &mut buffer, harfrust::ShapeOptions::new()).unwrap();
    let starts: Vec<usize> =
        buffer.glyph_infos().iter().map(|info| info.cluster as usize).chain([text.len()]).collect();
    let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(starts.windows(2));
    let ems = |units: i32| units as f32 / f32::from(face.units_per_em());
    placed
        .map(|((info, at), ends)| {
            KrillaGlyph::new(GlyphId::new(info.glyph_id), ems(at.x_advance), 0.0, 0.0, 0.0, ends[0]..ends[1], None)
        })
        .collect()
}
