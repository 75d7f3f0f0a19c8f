//! The page's code as a QR symbol. The corner marks say where it is, so it is sampled and not searched for.

use super::perspective::PaperView;
use qrcodegen::{QrCode, QrCodeEcc};
use std::ops::RangeInclusive;
use vello_cpu::kurbo::{Point, Rect, Vec2};

/// With more squares than this, a photo would not show them.
const VERSIONS: RangeInclusive<usize> = 1..=10;
/// How far a curl in the paper may have moved a corner of the symbol, in half points.
const SLACK: i32 = 5;

fn squares_a_side(version: usize) -> usize {
    17 + 4 * version
}

/// What to print for `code` in `area`, unless it is too long.
pub fn dark_squares(code: &[u8], area: Rect) -> Option<Vec<Rect>> {
    let symbol = QrCode::encode_binary(code, QrCodeEcc::Medium).ok()?;
    let side = area.width() / f64::from(symbol.size());
    let places = (0..symbol.size()).flat_map(|y| (0..symbol.size()).map(move |x| (x, y)));
    let square =
        |(x, y): (i32, i32)| Rect::from_origin_size(area.origin() + Vec2::new(x.into(), y.into()) * side, (side, side));
    let squares = places.filter(|(x, y)| symbol.get_module(*x, *y)).map(square);
    VERSIONS.contains(&symbol.version().value().into()).then(|| squares.collect())
}

/// A quick look: about half of a symbol is dark, and much less of any other corner of the page.
pub fn may_be_in(view: &PaperView<'_>, area: Rect) -> bool {
    let grays = view.patch(area, 12, 12).grays();
    let around = view.patch(area.inflate(8.0, 8.0), 12, 12).grays();
    let paper = f32::from(around.into_iter().max().unwrap_or(0));
    grays.iter().filter(|gray| f32::from(**gray) < 0.75 * paper).count() > grays.len() / 2
}

pub fn read(view: &PaperView<'_>, area: Rect) -> Option<Vec<u8>> {
    let mut grids: Vec<QrSquares> =
        VERSIONS.map(|version| QrSquares::fitted(view, area, squares_a_side(version))).collect();
    grids.sort_by(|one, other| other.contrast.total_cmp(&one.contrast));
    grids.iter().find_map(|grid| {
        let grays = grid.grays(view);
        [0.6, 0.0, 2.0].into_iter().find_map(|sharpening| decode(&grays, grid.side, sharpening))
    })
}

/// Where a symbol's squares would be, if it had `side` of them each way.
struct QrSquares {
    side: usize,
    /// The centers of the three large squares: top left, top right and bottom left.
    finders: [Point; 3],
    contrast: f32,
}

impl QrSquares {
    fn fitted(view: &PaperView<'_>, area: Rect, side: usize) -> Self {
        let square = area.width() / side as f64;
        let inner = area.inset(-3.5 * square);
        let found = [(inner.x0, inner.y0), (inner.x1, inner.y0), (inner.x0, inner.y1)].map(|(x, y)| {
            let steps = || (-SLACK..=SLACK).map(|step| f64::from(step) / 2.0);
            let places = steps().flat_map(|down| steps().map(move |right| Point::new(x + right, y + down)));
            middle_of_the_best(places.map(|center| (center, finder_contrast(view, center, square))).collect())
        });
        Self { side, finders: found.map(|(center, _)| center), contrast: found.iter().map(|(_, it)| it).sum() }
    }

    fn grays(&self, view: &PaperView<'_>) -> Vec<f32> {
        let [origin, right, below] = self.finders;
        let share = |nth: usize| (nth as f64 - 3.0) / (self.side as f64 - 7.0);
        let gray = |nth: usize| {
            let at = origin + (right - origin) * share(nth % self.side) + (below - origin) * share(nth / self.side);
            view.gray_at(at.x, at.y)
        };
        (0..self.side * self.side).map(gray).collect()
    }
}

/// In a 1-bit scan many places are equally good, and those at the edge are half a square out.
fn middle_of_the_best(mut tried: Vec<(Point, f32)>) -> (Point, f32) {
    let best = tried.iter().map(|(_, contrast)| *contrast).fold(f32::MIN, f32::max);
    tried.retain(|(_, contrast)| *contrast >= best - 0.05 * best.abs());
    let sum: Vec2 = tried.iter().map(|(place, _)| place.to_vec2()).sum();
    ((sum / tried.len().max(1) as f64).to_point(), best)
}

/// Out from a finder's center, the squares go dark, dark, light, dark and light.
fn finder_contrast(view: &PaperView<'_>, center: Point, square: f64) -> f32 {
    let mut contrast = 0.0;
    for (squares, weight) in [(1.0, -1.0), (2.0, 2.0), (3.0, -2.0), (4.0, 1.0)] {
        let reach = squares * square;
        for (right, down) in [(reach, 0.0), (-reach, 0.0), (0.0, reach), (0.0, -reach)] {
            contrast += weight * view.gray_at(center.x + right, center.y + down);
        }
    }
    contrast
}

/// Blur pulls each square toward its neighbors, and `sharpening` pushes it back.
fn decode(grays: &[f32], side: usize, sharpening: f32) -> Option<Vec<u8>> {
    let mean_around = |x: usize, y: usize, reach: usize| {
        let near = |at: usize| at.saturating_sub(reach)..(at + reach + 1).min(side);
        let sum: f32 = near(y).map(|y| grays[y * side..][near(x)].iter().sum::<f32>()).sum();
        sum / (near(x).len() * near(y).len()) as f32
    };
    let is_dark = |x: usize, y: usize| {
        let gray = grays[y * side + x];
        gray + sharpening * (gray - mean_around(x, y, 1)) < mean_around(x, y, 5)
    };
    let mut code = Vec::new();
    rqrr::Grid::new(rqrr::SimpleGrid::from_func(side, is_dark)).decode_to(&mut code).ok()?;
    Some(code)
}
