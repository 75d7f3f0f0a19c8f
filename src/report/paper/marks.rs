//! The corner marks and the code, by which a photo of a page is straightened and recognized.

use super::strip::{Ink, Strip};
use crate::recap_photo::RecapLayout;
use crate::recap_photo::marks::{DOT_RADIUS, RING_RADIUS, RING_WIDTH, centers, code_area, dark_squares};
use vello_cpu::kurbo::{BezPath, Circle, Shape};

/// Nothing, if the layout is too long for a code.
pub fn of(layout: &RecapLayout) -> Option<Strip> {
    let squares = dark_squares(&layout.to_code(), code_area(layout.paper))?;
    let mut strip = Strip::default();
    // One outline, so that no hairline shows between squares.
    strip.fill(squares.iter().flat_map(|square| square.path_elements(0.0)).collect::<BezPath>(), Ink::BLACK);
    for center in centers(layout.paper) {
        strip.stroke(Circle::new(center, RING_RADIUS - RING_WIDTH / 2.0), RING_WIDTH, Ink::BLACK);
        strip.fill(Circle::new(center, DOT_RADIUS), Ink::BLACK);
    }
    Some(strip)
}
