//! The top of the first page, and the foot of every page.

use super::logo;
use super::strip::{Ink, Strip};
use super::typeface::{Style, Typeface};
use crate::report::Document;
use crate::report::signs::{self, Sign};
use image::RgbaImage;
use std::collections::BTreeSet;
use vello_cpu::kurbo::Size;

const LOGO: Size = Size::new(130.0, 34.0);
const TITLE_WIDTH: f64 = 230.0;

pub fn masthead(typeface: &Typeface, document: &Document, logo: Option<&RgbaImage>, width: f64) -> Strip {
    let (badge, left) = match logo.map(|logo| logo::badge(logo, LOGO)) {
        Some((badge, width)) => (badge, width + 9.0),
        None => (Strip::default(), 0.0),
    };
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
    for line in &document.heading {
        strip.height += 1.5;
        strip.put_under(Strip::of_lines(typeface.wrap(line, Style::plain(8.8), width), |_| 0.0));
    }
    strip
}

/// Nothing, where there are no signs.
pub fn footnote(typeface: &Typeface, signs: &BTreeSet<Sign>, width: f64) -> Strip {
    let Some(text) = signs::footnote(signs) else { return Strip::default() };
    let mut strip = Strip::blank(3.0);
    strip.put_under(Strip::of_lines(typeface.wrap(&text, Style::plain(7.5), width), |_| 0.0));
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
