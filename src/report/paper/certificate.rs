//! A certificate: one bowler's award, in a border.

use super::strip::{Ink, Strip};
use super::typeface::{Style, Typeface};
use super::{form, logo};
use crate::report::{Certificate, Document};
use image::RgbaImage;
use vello_cpu::kurbo::Size;

const LOGO: Size = Size::new(200.0, 70.0);

pub fn page(typeface: &Typeface, document: &Document, it: &Certificate, logo: Option<&RgbaImage>, size: Size) -> Strip {
    let border = size.to_rect().inset(-40.0);
    let area = border.inset(-44.0);
    let mut words = Strip::default();
    if let Some((badge, width)) = logo.map(|logo| logo::badge(logo, LOGO)) {
        words.put(badge, ((area.width() - width) / 2.0, 0.0));
    }
    let paragraphs = [
        (12.0, document.league.as_str(), Style::plain(20.0).bold()),
        (36.0, "Certificate of Achievement", Style::plain(30.0)),
        (36.0, "presented to", Style::plain(13.0).soft()),
        (8.0, &it.bowler, Style::plain(if it.bowler.chars().count() > 26 { 24.0 } else { 38.0 }).bold()),
        (22.0, "for", Style::plain(13.0).soft()),
        (8.0, &it.award, Style::plain(22.0).bold()),
        (14.0, &it.occasion, Style::plain(13.0)),
    ];
    for (above, text, style) in paragraphs {
        words.height += above;
        let lines = typeface.wrap(text, style, area.width());
        words.put_under(Strip::of_lines(lines, |line| (area.width() - line.width()) / 2.0));
    }
    let signatures = form::blanks(typeface, &it.signatures, area.width());
    let bottom = area.y1 - signatures.height;
    let top = area.y0 + (bottom - area.y0 - words.height).max(0.0) / 2.0;

    let mut page = Strip::default();
    page.stroke(border, 3.0, Ink::BLACK);
    page.stroke(border.inset(-6.0), 0.7, Ink::SOFT);
    page.put(words, (area.x0, top));
    page.put(signatures, (area.x0, bottom));
    page
}
