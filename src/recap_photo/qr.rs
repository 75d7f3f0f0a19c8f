//! The page's code as a QR symbol. The corner marks say about where it is, and its three large squares just where.

use super::Picture;
use super::perspective::PaperView;
use qrcodegen::{QrCode, QrCodeEcc};
use std::ops::RangeInclusive;
use vello_cpu::kurbo::{Insets, Point, Rect, Vec2};

/// With more squares than this, a photo would not show them.
const VERSIONS: RangeInclusive<usize> = 1..=10;
/// How far a fold may have moved the symbol, in points: least on the sides that are near the corner mark.
const SLACK: Insets = Insets::new(36.0, 18.0, 14.0, 42.0);
/// Of the picture in which the finders, the three large squares, are looked for.
const PIXELS_A_POINT: f64 = 2.5;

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
    grays.iter().filter(|gray| f32::from(**gray) < 0.75 * paper).count() > grays.len() / 3
}

/// The code that was printed in `area`, and where its lower right corner is seen.
pub fn read(view: &PaperView<'_>, area: Rect) -> Option<(Vec<u8>, Point)> {
    const VERSIONS_TRIED: usize = 3;
    corners_of_symbols(&finders(view, area), area).into_iter().take(3).find_map(|finders| {
        let mut fits: Vec<QrSquares> =
            VERSIONS.map(|it| QrSquares::fitted(view, finders, squares_a_side(it))).collect();
        fits.sort_by(|one, other| other.contrast.total_cmp(&one.contrast));
        fits.iter().take(VERSIONS_TRIED).find_map(|squares| {
            let decoded = |slack: f64| {
                let grays = squares.grays(view, slack);
                [0.6, 0.0, 2.0].into_iter().find_map(|sharpening| decode(&grays, squares.side, sharpening))
            };
            let far_edge = squares.side as f64 - 0.5;
            Some((decoded(0.0).or_else(|| decoded(0.45))?, squares.center(far_edge, far_edge)))
        })
    })
}

/// The sums of a picture's grays from its top left, which give the mean of any box at once.
struct GraySums {
    sums: Vec<u32>,
    width: usize,
}

impl GraySums {
    fn of(picture: &Picture) -> Self {
        let width = picture.width() + 1;
        let mut sums = vec![0; width * (picture.height() + 1)];
        for y in 0..picture.height() {
            let mut in_the_row = 0;
            for x in 0..picture.width() {
                in_the_row += u32::from(picture.pixel(x, y));
                sums[(y + 1) * width + x + 1] = sums[y * width + x + 1] + in_the_row;
            }
        }
        Self { sums, width }
    }

    /// The sum and the count of the pixels within so many of one, each way.
    fn around(&self, x: usize, y: usize, across: usize, down: usize) -> (f32, f32) {
        let (sums, top, bottom) = (self.sums.as_slice(), (y - down) * self.width, (y + down + 1) * self.width);
        let (left, right) = (x - across, x + across + 1);
        let sum = sums[bottom + right] + sums[top + left] - sums[bottom + left] - sums[top + right];
        (sum as f32, ((2 * across + 1) * (2 * down + 1)) as f32)
    }

    /// Out from a finder's center it is dark, light, dark and light. Its squares are `wide` by `high` pixels.
    fn finder_contrast(&self, x: usize, y: usize, (wide, high): (f32, f32)) -> f32 {
        let mut inside = (0.0, 0.0);
        let mut ring = |squares: f32| {
            let (sum, count) = self.around(x, y, (squares * wide) as usize, (squares * high) as usize);
            let mean = (sum - inside.0) / (count - inside.1);
            inside = (sum, count);
            mean
        };
        let (core, light, dark, outside) = (ring(1.5), ring(2.5), ring(3.5), ring(4.5));
        (light - core).min(light - dark).min(outside - dark) / (outside + 1.0)
            + 0.25 * (outside - core) / (outside + 1.0)
    }
}

/// The centers of what look most like finders, near `area`, the plainest first.
fn finders(view: &PaperView<'_>, area: Rect) -> Vec<Point> {
    const MOST: usize = 6;
    /// In pixels. These cover every version, facing the camera or sloping away.
    const SQUARES: [f32; 6] = [2.5, 3.1, 3.8, 4.6, 5.5, 6.6];
    const RIM: usize = 30;
    let searched = (area + SLACK).inflate(RIM as f64 / PIXELS_A_POINT - 6.0, RIM as f64 / PIXELS_A_POINT - 6.0);
    let [width, height] = [searched.width(), searched.height()].map(|points| (points * PIXELS_A_POINT) as usize);
    let sums = GraySums::of(&view.quick_patch(searched, width, height));
    let shapes: Vec<(f32, f32)> = (0..SQUARES.len() * SQUARES.len())
        .map(|nth| (SQUARES[nth / SQUARES.len()], SQUARES[nth % SQUARES.len()]))
        .filter(|(wide, high)| (0.64..1.56).contains(&(wide / high)))
        .collect();
    let mut found: Vec<(Point, f32)> = Vec::new();
    for y in RIM..height - RIM {
        for x in (RIM + y % 2..width - RIM).step_by(2) {
            let ((core, few), (all, many)) = (sums.around(x, y, 3, 3), sums.around(x, y, 14, 14));
            if core / few < 0.72 * all / many {
                let contrast = shapes.iter().map(|shape| sums.finder_contrast(x, y, *shape)).fold(0.0, f32::max);
                found.push((searched.origin() + Vec2::new(x as f64 + 0.5, y as f64 + 0.5) / PIXELS_A_POINT, contrast));
            }
        }
    }
    found.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut centers: Vec<Point> = Vec::new();
    for (center, _) in found {
        if centers.len() < MOST && centers.iter().all(|other| other.distance(center) > 6.0) {
            centers.push(center);
        }
    }
    centers
}

/// Each three of `finders` that could be a symbol's top left, top right and bottom left, the plainest first.
fn corners_of_symbols(finders: &[Point], area: Rect) -> Vec<[Point; 3]> {
    let count = finders.len();
    let mut choices: Vec<[usize; 3]> =
        (0..count.pow(3)).map(|nth| [nth % count, nth / count % count, nth / count / count]).collect();
    choices.sort_by_key(|choice| choice.iter().sum::<usize>());
    let is_a_side =
        |along: f64, across: f64| (0.45..1.25).contains(&(along / area.width())) && across.abs() < 0.5 * along;
    let is_a_symbol = |[origin, right, below]: &[Point; 3]| {
        is_a_side(right.x - origin.x, right.y - origin.y) && is_a_side(below.y - origin.y, below.x - origin.x)
    };
    choices.into_iter().map(|choice| choice.map(|nth| finders[nth])).filter(is_a_symbol).collect()
}

/// Where a symbol's squares would be, if it had `side` of them each way.
struct QrSquares {
    side: usize,
    /// The centers of the finders: top left, top right and bottom left.
    finders: [Point; 3],
    contrast: f32,
}

impl QrSquares {
    fn fitted(view: &PaperView<'_>, near: [Point; 3], side: usize) -> Self {
        let mut squares = Self { side, finders: near, contrast: 0.0 };
        let found = near.map(|center| {
            let steps = || (-2..=2).map(|step| f64::from(step) * 0.4);
            let places = steps().flat_map(|down| steps().map(move |right| center + Vec2::new(right, down)));
            middle_of_the_best(places.map(|center| (center, squares.finder_contrast(view, center))).collect())
        });
        squares.finders = found.map(|(center, _)| center);
        squares.contrast = found.iter().map(|(_, contrast)| contrast).sum::<f32>() + squares.timing_contrast(view);
        squares
    }

    fn center(&self, x: f64, y: f64) -> Point {
        let ([origin, right, below], between) = (self.finders, self.side as f64 - 7.0);
        origin + (right - origin) * ((x - 3.0) / between) + (below - origin) * ((y - 3.0) / between)
    }

    /// Out from a finder's center, the squares go dark, dark, light, dark and light.
    fn finder_contrast(&self, view: &PaperView<'_>, center: Point) -> f32 {
        let [right, down] = [self.center(4.0, 3.0), self.center(3.0, 4.0)].map(|next| next - self.finders[0]);
        let mut contrast = 0.0;
        for (squares, weight) in [(1.0, -1.0), (2.0, 2.0), (3.0, -2.0), (4.0, 1.0)] {
            for way in [right, -right, down, -down] {
                contrast += weight * view.gray_at(center + way * squares);
            }
        }
        contrast
    }

    /// From finder to finder, the seventh row and the seventh column are dark and light by turns.
    fn timing_contrast(&self, view: &PaperView<'_>) -> f32 {
        let both = |nth: usize| view.gray_at(self.center(nth as f64, 6.0)) + view.gray_at(self.center(6.0, nth as f64));
        let pairs = (8..self.side - 8).step_by(2);
        16.0 * pairs.clone().map(|nth| both(nth + 1) - both(nth)).sum::<f32>() / pairs.len() as f32
    }

    /// Row by row. On curled paper the squares drift, so each block of them may lie up to `slack` squares from
    /// where the blocks before it would put it. It is in place where neighbors differ most.
    fn grays(&self, view: &PaperView<'_>, slack: f64) -> Vec<f32> {
        let (side, blocks) = (self.side, self.side / 6);
        let squares_of = |block: usize| block * side / blocks..(block + 1) * side / blocks;
        let steps: &[f64] = if slack > 0.0 { &[-1.0, -0.5, 0.0, 0.5, 1.0] } else { &[0.0] };
        let (mut grays, mut drifts) = (vec![0.0; side * side], Vec::<Point>::new());
        for (row, column) in (0..blocks * blocks).map(|nth| (nth / blocks, nth % blocks)) {
            let places: Vec<(usize, usize)> =
                squares_of(row).flat_map(|y| squares_of(column).map(move |x| (x, y))).collect();
            let sampled = |drift: Point| -> Vec<f32> {
                places
                    .iter()
                    .map(|(x, y)| view.gray_at(self.center(*x as f64 + drift.x, *y as f64 + drift.y)))
                    .collect()
            };
            let contrast = |drift: Point| {
                let (grays, wide) = (sampled(drift), squares_of(column).len());
                let differences = |apart: usize| grays.iter().zip(&grays[apart..]).map(|(a, b)| (a - b) * (a - b));
                differences(1).chain(differences(wide)).sum::<f32>()
            };
            let expected = match (row, column) {
                (0, 0) => Point::ZERO,
                (0, _) => drifts[drifts.len() - 1],
                (_, 0) => drifts[drifts.len() - blocks],
                _ => drifts[drifts.len() - 1].midpoint(drifts[drifts.len() - blocks]),
            };
            let tried = steps.iter().flat_map(|y| steps.iter().map(move |x| expected + Vec2::new(*x, *y) * slack));
            let (drift, _) = middle_of_the_best(tried.map(|drift| (drift, contrast(drift))).collect());
            places.iter().zip(sampled(drift)).for_each(|((x, y), gray)| grays[y * side + x] = gray);
            drifts.push(drift);
        }
        grays
    }
}

/// In a 1-bit scan many places are equally good, and those at the edge are half a square out.
fn middle_of_the_best(mut tried: Vec<(Point, f32)>) -> (Point, f32) {
    let best = tried.iter().map(|(_, contrast)| *contrast).fold(f32::MIN, f32::max);
    tried.retain(|(_, contrast)| *contrast >= best - 0.05 * best.abs());
    let sum: Vec2 = tried.iter().map(|(place, _)| place.to_vec2()).sum();
    ((sum / tried.len().max(1) as f64).to_point(), best)
}

/// Blur pulls each square toward its neighbors, and `sharpening` pushes it back.
fn decode(grays: &[f32], side: usize, sharpening: f32) -> Option<Vec<u8>> {
    const REACH: usize = 5;
    let grays = Picture::from_fn(side, side, |x, y| grays[y * side + x] as u8).without_shadow(9, 0);
    // With the outer squares repeated all round, every square has neighbors.
    let inside = |at: usize| at.clamp(REACH, side + REACH - 1) - REACH;
    let sums =
        GraySums::of(&Picture::from_fn(side + 2 * REACH, side + 2 * REACH, |x, y| grays.pixel(inside(x), inside(y))));
    let mean_around = |x: usize, y: usize, reach: usize| {
        let (sum, count) = sums.around(x + REACH, y + REACH, reach, reach);
        sum / count
    };
    let is_dark = |x: usize, y: usize| {
        let gray = f32::from(grays.pixel(x, y));
        gray + sharpening * (gray - mean_around(x, y, 1)) < mean_around(x, y, REACH)
    };
    let mut code = Vec::new();
    rqrr::Grid::new(rqrr::SimpleGrid::from_func(side, is_dark)).decode_to(&mut code).ok()?;
    Some(code)
}
