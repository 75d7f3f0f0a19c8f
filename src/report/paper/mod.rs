//! A document set on pages, which become a PDF or pictures for the preview. Lengths are in points,
//! from the top left. Only black and grays are used, since the sheet is usually photocopied.

mod blocks;
mod chart;
mod columns;
mod flow;
mod logo;
mod masthead;
mod pdf;
mod picture;
mod strip;
mod table;
#[cfg(test)]
mod tests;
mod typeface;

pub use logo::check_logo;
pub use typeface::FONTS;

use super::Document;
use crate::league::{Paper, Refusal, words};
use blocks::{Setter, Setting};
use strip::Strip;
use typeface::Typeface;
use vello_cpu::kurbo::{Insets, Rect, Size};

const MARGINS: Insets = Insets::new(34.0, 29.0, 34.0, 40.0);

/// A typeset report.
pub struct Pages {
    title: String,
    size: Size,
    pages: Vec<Strip>,
    logo: Option<image::RgbaImage>,
    /// Something that could not be printed as it should be.
    pub warning: Option<String>,
}

impl Pages {
    pub fn of(document: &Document) -> Result<Self, Refusal> {
        let size = match document.paper {
            Paper::Letter => Size::new(612.0, 792.0),
            Paper::A4 => Size::new(595.28, 841.89),
        };
        let (area, typeface) = (size.to_rect() - MARGINS, Typeface::load()?);
        let (logo, bad_logo) = match document.logo.as_deref().map(logo::decode).transpose() {
            Ok(logo) => (logo, None),
            Err(_) => (None, Some("The logo cannot be read, so it is left out.".to_owned())),
        };
        let masthead = masthead::masthead(&typeface, document, logo.as_ref(), area.width());
        let mut pages = in_the_largest_type(&typeface, document, &masthead, area);
        let count = pages.len();
        for (number, page) in (1..).zip(&mut pages) {
            page.put(masthead::footer(&typeface, document, (number, count), area.width()), (area.x0, area.y1 + 7.0));
        }
        let warning = missing_letters(&typeface).or(bad_logo);
        Ok(Self { title: format!("{}: {}", document.league, document.title), size, pages, logo, warning })
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// Width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.size.width as f32, self.size.height as f32]
    }
}

/// The largest type that takes no more sheets of paper, and wraps hardly any more names, than the smallest.
fn in_the_largest_type(typeface: &Typeface, document: &Document, masthead: &Strip, area: Rect) -> Vec<Strip> {
    let set = |setting: Setting| {
        let pieces = Setter { typeface, setting, room: area.size() }.pieces(masthead, &document.blocks);
        flow::paginate(pieces, area)
    };
    let sides = |pages: &[Strip]| if pages.len() == 1 { 1 } else { pages.len().next_multiple_of(2) };
    let wrapped = |pages: &[Strip]| pages.iter().map(|page| page.wrapped_cells).sum::<usize>();
    let (larger, smallest) = Setting::choices(document);
    let tightest = set(smallest);
    let costs_no_more =
        |pages: &Vec<Strip>| sides(pages) <= sides(&tightest) && wrapped(pages) <= wrapped(&tightest) * 5 / 4 + 3;
    larger.iter().copied().map(set).find(costs_no_more).unwrap_or(tightest)
}

fn missing_letters(typeface: &Typeface) -> Option<String> {
    let missing = typeface.missing_letters();
    let named = missing.iter().take(10).map(|letter| format!("{letter} (U+{:04X})", u32::from(*letter)));
    (!missing.is_empty())
        .then(|| format!("The sheet's typeface has no {}; a box is printed for each.", words::list(named)))
}
