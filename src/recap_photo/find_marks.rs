//! Finding rings with a dot in them, anywhere in a picture.

use super::Picture;
use std::ops::Range;
use vello_cpu::kurbo::{Point, Rect, Vec2};

const TILE: usize = 16;
/// In pixels of the reduced picture.
const SMALLEST_RING: f64 = 7.0;

/// In pixels of the whole picture.
#[derive(Clone, Copy, Debug)]
pub struct CornerMark {
    pub center: Point,
    pub diameter: f64,
}

/// Dark pixels that touch.
#[derive(Clone, Copy)]
struct Blot {
    area: f64,
    /// The sum of its pixels' places.
    moment: Vec2,
    bounds: Rect,
}

impl Blot {
    fn of_run(run: &Range<usize>, y: usize) -> Self {
        let bounds = Rect::new(run.start as f64, y as f64, run.end as f64, y as f64 + 1.0);
        Self { area: bounds.width(), moment: bounds.center().to_vec2() * bounds.width(), bounds }
    }

    fn with(self, other: Self) -> Self {
        Self {
            area: self.area + other.area,
            moment: self.moment + other.moment,
            bounds: self.bounds.union(other.bounds),
        }
    }

    fn center(&self) -> Point {
        (self.moment / self.area).to_point()
    }

    fn diameter(&self) -> f64 {
        self.bounds.area().sqrt()
    }

    fn may_be_a_ring(&self) -> bool {
        let (size, filled) = (self.bounds.size(), self.area / self.bounds.area());
        size.min_side() >= SMALLEST_RING && size.max_side() < 2.3 * size.min_side() && (0.2..0.72).contains(&filled)
    }

    fn is_the_dot_of(&self, ring: &Self) -> bool {
        (0.18..0.56).contains(&(self.diameter() / ring.diameter()))
            && self.area > 0.55 * self.bounds.area()
            && self.center().distance(ring.center()) < 0.1 * ring.diameter()
    }
}

/// `reduced` is `step` times smaller than the whole picture. A pixel is dark if it is less than `dark_below` of the way
/// from the darkest gray around it to the lightest.
pub fn find_marks(reduced: &Picture, step: usize, dark_below: f32) -> Vec<CornerMark> {
    let mut blots = blots(reduced, &thresholds(reduced, dark_below));
    blots.sort_by(|one, other| one.center().x.total_cmp(&other.center().x));
    let mark = |ring: &Blot| {
        let left_of = |reach: f64| blots.partition_point(|blot| blot.center().x < ring.center().x + reach);
        let near = &blots[left_of(-0.1 * ring.diameter())..left_of(0.1 * ring.diameter())];
        let whole = ring.with(*near.iter().find(|blot| blot.is_the_dot_of(ring))?);
        let center = (whole.center().to_vec2() * step as f64).to_point();
        Some(CornerMark { center, diameter: ring.diameter() * step as f64 })
    };
    blots.iter().filter(|blot| blot.may_be_a_ring()).filter_map(mark).collect()
}

/// Plain paper has no dark pixel.
fn thresholds(picture: &Picture, dark_below: f32) -> Picture {
    let [darkest, lightest] = picture.extremes(TILE);
    Picture::from_fn(darkest.width(), darkest.height(), |x, y| {
        let (dark, light) = (darkest.pixel(x, y), lightest.pixel(x, y));
        if light - dark > light / 4 + 8 { dark + (f32::from(light - dark) * dark_below) as u8 } else { 0 }
    })
}

fn dark_runs(picture: &Picture, thresholds: &Picture, y: usize) -> Vec<Range<usize>> {
    let (mut runs, mut x, width) = (Vec::new(), 0, picture.width());
    while x < width {
        let start = x;
        while x < width && picture.pixel(x, y) < thresholds.pixel(x / TILE, y / TILE) {
            x += 1;
        }
        if x > start {
            runs.push(start..x);
        }
        x += 1;
    }
    runs
}

/// Each run of dark pixels takes over the blots that it touches in the row above.
fn blots(picture: &Picture, thresholds: &Picture) -> Vec<Blot> {
    let (mut blots, mut taken_by): (Vec<Option<Blot>>, Vec<usize>) = (Vec::new(), Vec::new());
    let mut above: Vec<(Range<usize>, usize)> = Vec::new();
    for y in 0..picture.height() {
        let mut row = Vec::new();
        for run in dark_runs(picture, thresholds, y) {
            let (own, mut blot) = (blots.len(), Blot::of_run(&run, y));
            taken_by.push(own);
            let first = above.partition_point(|(other, _)| other.end < run.start);
            for (_, touched) in above[first..].iter().take_while(|(other, _)| other.start <= run.end) {
                let mut holder = *touched;
                while holder != own {
                    blot = blots[holder].take().map_or(blot, |taken| blot.with(taken));
                    holder = std::mem::replace(&mut taken_by[holder], own);
                }
            }
            blots.push(Some(blot));
            row.push((run, own));
        }
        above = row;
    }
    blots.into_iter().flatten().filter(|blot| blot.area >= 3.0).collect()
}
