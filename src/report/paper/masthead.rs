//! The top of the first page, and the foot of every page.

use super::strip::{Ink, Mark, Strip};
use super::typeface::{Style, Typeface};
use crate::report::Document;
use image::RgbaImage;
use vello_cpu::kurbo::{Point, Size};

const LOGO: Size = Size::new(130.0, 34.0);
const TITLE_WIDTH: f64 = 230.0;

pub fn masthead(typeface: &Typeface, document: &Document, logo: Option<&RgbaImage>, width: f64) -> Strip {
    let mut badge = Strip::default();
    let mut left = 0.0;
    if let Some(logo) = logo {
        let size = Size::new(logo.width().into(), logo.height().into());
        let size = size * (LOGO.width / size.width).min(LOGO.height / size.height);
        (badge.height, left) = (size.height, size.width + 9.0);
        badge.marks.push((Point::ZERO, Mark::Logo(size)));
    }
    let title = typeface.wrap(&document.title, Style::plain(12.5).bold(), TITLE_WIDTH);
    let titles = [title, typeface.wrap(&document.subtitle, Style::plain(9.5).soft(), TITLE_WIDTH)].concat();
    let room = width - left - 12.0 - titles.iter().map(|line| line.width()).fold(0.0, f64::max);
    let large = typeface.line(&document.league, Style::plain(20.0).bold());
    let league = if large.width() <= room {
        vec![large]
    } else {
        typeface.wrap(&document.league, Style::plain(14.0).bold(), room)
    };
    let parts = [badge, Strip::of_lines(league, |_| left), Strip::of_lines(titles, |line| width - line.width())];
    let height = parts.iter().map(|part| part.height).fold(0.0, f64::max);
    let mut strip = Strip::blank(height + 4.0);
    for part in parts {
        let top = height - part.height;
        strip.put(part, (0.0, top));
    }
    strip.rule(0.0..width, height + 3.0, 1.6, Ink::BLACK);
    strip
}

pub fn footer(typeface: &Typeface, document: &Document, (page, of): (usize, usize), width: f64) -> Strip {
    let style = Style::plain(7.0).soft();
    let number = typeface.line(&format!("Page {page} of {of}"), style);
    let about = format!("{} · {} · {}", document.league, document.title, document.subtitle);
    let mut strip =
        Strip::of_lines(typeface.wrap(&about, style, width - number.width() - 12.0).into_iter().take(2), |_| 0.0);
    strip.put(Strip::of_lines([number], |line| width - line.width()), (0.0, 0.0));
    strip
}
