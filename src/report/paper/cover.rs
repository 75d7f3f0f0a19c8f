//! The banquet book's cover: the league and its season over a rack of pins, and the champions.

use super::logo;
use super::strip::{Ink, Strip};
use super::typeface::{Style, Typeface};
use crate::report::{Cover, Document};
use image::RgbaImage;
use vello_cpu::kurbo::{Circle, Size};

const LOGO: Size = Size::new(220.0, 90.0);
const PIN_RADIUS: f64 = 9.0;
const PIN_SPACING: f64 = 27.0;

pub fn page(typeface: &Typeface, document: &Document, it: &Cover, logo: Option<&RgbaImage>, size: Size) -> Strip {
    let border = size.to_rect().inset(-36.0);
    let area = border.inset(-40.0);
    let centered = |text: &str, style: Style| {
        Strip::of_lines(typeface.wrap(text, style, area.width()), |line| (area.width() - line.width()) / 2.0)
    };
    let large = |text: &str, size: f64| Style::plain(if text.chars().count() > 30 { 0.65 * size } else { size }).bold();

    let mut parts = vec![(0.0, centered(&document.league, large(&document.league, 38.0)))];
    parts.push((6.0, centered(&it.season, Style::plain(24.0))));
    parts.push((40.0, emblem(logo, area.width())));
    if let Some(champion) = &it.champion {
        parts.push((40.0, centered("League champions", Style::plain(16.0).soft())));
        parts.push((4.0, centered(champion, large(champion, 34.0))));
        // A long roster runs on as a paragraph, so that the page always holds it.
        let bowlers = if it.bowlers.len() > 6 { vec![it.bowlers.join(" · ")] } else { it.bowlers.clone() };
        let style = Style::plain(if it.bowlers.len() > 6 { 10.0 } else { 15.0 });
        parts.extend(bowlers.iter().map(|line| (3.0, centered(line, style))));
    }
    let mut words = Strip::default();
    for (above, part) in parts {
        words.height += above;
        words.put_under(part);
    }
    let mut foot = Strip::default();
    for line in &it.foot {
        foot.put_under(centered(line, Style::plain(9.5).soft()));
    }

    let bottom = area.y1 - foot.height;
    let top = area.y0 + (bottom - area.y0 - words.height).max(0.0) / 2.0;
    let mut page = Strip::default();
    page.stroke(border, 3.0, Ink::BLACK);
    page.stroke(border.inset(-6.0), 0.7, Ink::SOFT);
    page.put(words, (area.x0, top));
    page.put(foot, (area.x0, bottom));
    page
}

/// The league's logo, or else ten pins seen from above.
fn emblem(logo: Option<&RgbaImage>, width: f64) -> Strip {
    let mut strip = Strip::default();
    if let Some((badge, own_width)) = logo.map(|logo| logo::badge(logo, LOGO)) {
        strip.put(badge, ((width - own_width) / 2.0, 0.0));
        return strip;
    }
    for (row, pins) in (0..).zip([4, 3, 2, 1]) {
        let y = PIN_RADIUS + f64::from(row) * PIN_SPACING * 0.866;
        for pin in 0..pins {
            let x = width / 2.0 + (f64::from(pin) - f64::from(pins - 1) / 2.0) * PIN_SPACING;
            strip.stroke(Circle::new((x, y), PIN_RADIUS), 1.4, Ink::BLACK);
            strip.fill(Circle::new((x, y), 0.45 * PIN_RADIUS), Ink::SOFT);
        }
        strip.height = y + PIN_RADIUS;
    }
    strip
}
