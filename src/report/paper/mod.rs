//! A document set on pages, which become a PDF or pictures for the preview. Lengths are in points,
//! from the top left. Only black and grays are used, since the sheet is usually photocopied.

mod blocks;
mod bracket;
mod certificate;
mod chart;
mod columns;
mod cover;
mod flow;
mod fonts;
mod form;
mod labels;
mod logo;
mod marks;
mod masthead;
mod pdf;
mod picture;
mod setting;
mod shaping;
mod strip;
mod table;
#[cfg(test)]
mod tests;
mod typeface;

pub use fonts::FONTS;
pub use form::layouts;
pub use logo::check_logo;
pub use picture::first_line_of;

use super::signs::{self, Sign};
use super::{Block, CardsKind, Document};
use crate::league::{Paper, Refusal, words};
use blocks::Setter;
use std::collections::BTreeSet;
use strip::Strip;
use typeface::Typeface;
use vello_cpu::kurbo::{Insets, Rect, Size};

const MARGINS: Insets = Insets::new(30.0, 27.0, 30.0, 36.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperSides {
    AsThePrinterIsSet,
    /// The pages go to different people, so none may be on the back of another.
    One,
}

/// A typeset report.
pub struct Pages {
    title: String,
    pub paper: Paper,
    pub sides: PaperSides,
    pages: Vec<Strip>,
    logo: Option<image::RgbaImage>,
    /// Something that could not be printed as it should be.
    pub warning: Option<String>,
}

impl Pages {
    pub fn of(document: &Document) -> Result<Self, Refusal> {
        let size = Size::from(document.paper.points());
        let (area, typeface) = (size.to_rect() - MARGINS, Typeface::load()?);
        let (logo, bad_logo) = match document.logo.as_deref().map(logo::decode).transpose() {
            Ok(logo) => (logo, None),
            Err(_) => (None, Some("The logo cannot be read, so it is left out.".to_owned())),
        };
        let (mut pages, mut own_pages, mut running) = (Vec::new(), Vec::new(), Vec::new());
        for block in &document.blocks {
            match block {
                Block::Cover(it) => pages.push(cover::page(&typeface, document, it, logo.as_ref(), size)),
                Block::RecapForm(it) => own_pages.extend(form::pages(&typeface, document, it)),
                Block::Certificate(it) => {
                    own_pages.push(certificate::page(&typeface, document, it, logo.as_ref(), size))
                }
                Block::Cards { kind: CardsKind::Labels, tables, .. } => {
                    own_pages.extend(labels::pages(&typeface, tables, document.paper, size))
                }
                _ => running.push(block),
            }
        }
        let is_handed_out = !own_pages.is_empty() || running.iter().any(|block| matches!(block, Block::NewPage));
        let sides = if is_handed_out { PaperSides::One } else { PaperSides::AsThePrinterIsSet };
        if (pages.is_empty() && own_pages.is_empty()) || !running.is_empty() {
            let masthead = masthead::masthead(&typeface, document, logo.as_ref(), area.width());
            pages.extend(running_pages(&typeface, document, &masthead, &running, area));
        }
        pages.extend(own_pages);
        let warning = missing_letters(&typeface).or(bad_logo);
        let title = format!("{}: {}", document.league, document.title);
        Ok(Self { title, paper: document.paper, sides, pages, logo, warning })
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// Width and height.
    pub fn size(&self) -> [f32; 2] {
        let (width, height) = self.paper.points();
        [width as f32, height as f32]
    }
}

/// The blocks one after another under the masthead. Each page has the footnotes of its own signs.
fn running_pages(
    typeface: &Typeface,
    document: &Document,
    masthead: &Strip,
    blocks: &[&Block],
    area: Rect,
) -> Vec<Strip> {
    let footnote = |signs: &BTreeSet<Sign>| masthead::footnote(typeface, signs, area.width());
    let all_signs = signs::signs_in(blocks.iter().flat_map(|block| block.tables()));
    let room = Rect { y1: area.y1 - footnote(&all_signs).height, ..area };
    let mut pages = setting::best_pages(document.is_compact, |setting| {
        flow::paginate(Setter { typeface, setting, room: room.size() }.pieces(masthead, blocks), room)
    });
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        let footnote = footnote(&page.signs);
        let top = area.y1 - footnote.height;
        page.put(footnote, (area.x0, top));
        page.put(masthead::footer(typeface, document, (number, count), area.width()), (area.x0, area.y1 + 4.0));
    }
    pages
}

fn missing_letters(typeface: &Typeface) -> Option<String> {
    let missing = typeface.missing_letters();
    let named = missing.iter().take(10).map(|letter| format!("{letter} (U+{:04X})", u32::from(*letter)));
    (!missing.is_empty())
        .then(|| format!("No font on this computer has {}; a box is printed for each.", words::list(named)))
}
