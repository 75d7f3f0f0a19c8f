//! Where the corner marks and the code stand on a page. Printing and reading both go by this.

use crate::league::Paper;
use vello_cpu::kurbo::{Point, Rect, Size};

pub use super::qr::dark_squares;

/// A mark is a ring with a dot in it, which looks the same any way up.
pub const RING_RADIUS: f64 = 9.0;
pub const RING_WIDTH: f64 = 3.0;
pub const DOT_RADIUS: f64 = 3.2;
/// Far enough in for any printer, and for a page that goes through a scanner askew.
const INSET: f64 = 30.0;
const CODE_SIDE: f64 = 72.0;

/// The marks' centers are its corners.
pub fn frame(paper: Paper) -> Rect {
    Size::from(paper.points()).to_rect().inset(-INSET)
}

/// Clockwise from the top left.
pub fn centers(paper: Paper) -> [Point; 4] {
    let Rect { x0, y0, x1, y1 } = frame(paper);
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

pub fn code_area(paper: Paper) -> Rect {
    Rect::from_origin_size((frame(paper).x1 - 20.0 - CODE_SIDE, INSET - 6.0), (CODE_SIDE, CODE_SIDE))
}
