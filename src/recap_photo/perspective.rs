//! From points on the paper to pixels in a picture taken at an angle.

use super::Picture;
use vello_cpu::kurbo::{Point, Rect, Vec2};

/// How far the points of bent paper are from where a flat page would have them.
#[derive(Clone)]
pub struct Shifts {
    xs: Vec<f64>,
    ys: Vec<f64>,
    /// For each of `ys`, each of `xs`.
    shifts: Vec<Vec<Vec2>>,
}

impl Shifts {
    pub fn new(xs: Vec<f64>, ys: Vec<f64>, shifts: Vec<Vec<Vec2>>) -> Self {
        Self { xs, ys, shifts }
    }

    pub fn at(&self, x: f64, y: f64) -> Vec2 {
        fn neighbors(places: &[f64], at: f64) -> (usize, usize, f64) {
            match places.partition_point(|place| *place <= at) {
                0 => (0, 0, 0.0),
                after if after == places.len() => (after - 1, after - 1, 0.0),
                after => (after - 1, after, (at - places[after - 1]) / (places[after] - places[after - 1])),
            }
        }
        let ((left, right, across), (top, bottom, down)) = (neighbors(&self.xs, x), neighbors(&self.ys, y));
        let along = |line: usize| self.shifts[line][left].lerp(self.shifts[line][right], across);
        along(top).lerp(along(bottom), down)
    }
}

/// A page as one picture shows it.
#[derive(Clone)]
pub struct PaperView<'a> {
    picture: &'a Picture,
    frame: Rect,
    /// The rows of the homography from the frame, taken as a unit square.
    x: [f64; 3],
    y: [f64; 3],
    depth: [f64; 2],
    shifts: Option<Shifts>,
    /// How many pixels a point takes, on average.
    pub scale: f64,
}

impl<'a> PaperView<'a> {
    /// Of a flat page. `seen` are the pixels at the corners of `frame`, clockwise on the paper from its top left.
    pub fn new(picture: &'a Picture, frame: Rect, seen: [Point; 4]) -> Self {
        let [a, b, c, d] = seen;
        let (right, bottom, skew) = (b - c, d - c, (a - b) + (c - d));
        let depth = [skew.cross(bottom), right.cross(skew)].map(|area| area / right.cross(bottom));
        let row = |a: f64, b: f64, d: f64| [b - a + depth[0] * b, d - a + depth[1] * d, a];
        let scale = ((c - a).cross(d - b).abs() / 2.0 / frame.area()).sqrt();
        Self { picture, frame, x: row(a.x, b.x, d.x), y: row(a.y, b.y, d.y), depth, shifts: None, scale }
    }

    pub fn bent(self, shifts: Shifts) -> Self {
        Self { shifts: Some(shifts), ..self }
    }

    pub fn pixel_at(&self, x: f64, y: f64) -> Point {
        let shift = self.shifts.as_ref().map_or(Vec2::ZERO, |shifts| shifts.at(x, y));
        let Rect { x0, y0, x1, y1 } = self.frame;
        let (across, down) = ((x + shift.x - x0) / (x1 - x0), (y + shift.y - y0) / (y1 - y0));
        let depth = self.depth[0] * across + self.depth[1] * down + 1.0;
        Point {
            x: (self.x[0] * across + self.x[1] * down + self.x[2]) / depth,
            y: (self.y[0] * across + self.y[1] * down + self.y[2]) / depth,
        }
    }

    /// How far it is on the paper from `near` to the point that is seen at `pixel`.
    pub fn shift_to(&self, near: Point, pixel: Point) -> Vec2 {
        let here = self.pixel_at(near.x, near.y);
        let (right, down) = (self.pixel_at(near.x + 1.0, near.y) - here, self.pixel_at(near.x, near.y + 1.0) - here);
        Vec2::new((pixel - here).cross(down), right.cross(pixel - here)) / right.cross(down)
    }

    pub fn gray_at(&self, at: Point) -> f32 {
        let pixel = self.pixel_at(at.x, at.y);
        self.picture.gray_at(pixel.x, pixel.y)
    }

    /// Adds to each of `sums` the gray at one more `step` from `start`.
    pub fn add_grays(&self, start: (f64, f64), step: (f64, f64), sums: &mut [f32]) {
        /// Over so few steps, a line on the paper is straight in the picture.
        const RUN: usize = 16;
        let pixel = |steps: usize| self.pixel_at(start.0 + steps as f64 * step.0, start.1 + steps as f64 * step.1);
        let mut from = pixel(0);
        for (nth, run) in sums.chunks_mut(RUN).enumerate() {
            let to = pixel((nth + 1) * RUN);
            let Vec2 { x: right, y: down } = (to - from) / RUN as f64;
            for sum in run {
                *sum += self.picture.gray_at(from.x, from.y);
                from.x += right;
                from.y += down;
            }
            from = to;
        }
    }

    /// A part of the page, straightened. Each pixel is the mean of enough samples that no thin stroke is missed.
    pub fn patch(&self, area: Rect, width: usize, height: usize) -> Picture {
        self.sampled(area, width, height, 1.5)
    }

    /// As [`Self::patch`], with fewer samples, which is good enough for the eye.
    pub fn quick_patch(&self, area: Rect, width: usize, height: usize) -> Picture {
        self.sampled(area, width, height, 3.0)
    }

    fn sampled(&self, area: Rect, width: usize, height: usize, pixels_a_sample: f64) -> Picture {
        let (width, height) = (width.max(1), height.max(1));
        let (wide, high) = (area.width() / width as f64, area.height() / height as f64);
        let samples = |points: f64| ((points * self.scale / pixels_a_sample).ceil() as usize).clamp(1, 4);
        let (across, down) = (samples(wide), samples(high));
        let middle = |nth: usize, count: usize| (nth as f64 + 0.5) / count as f64;
        let mut sums = vec![0.0; width * height];
        for (y, row) in sums.chunks_mut(width).enumerate() {
            for nth in 0..across * down {
                let (right, lower) = (middle(nth % across, across), y as f64 + middle(nth / across, down));
                self.add_grays((area.x0 + right * wide, area.y0 + lower * high), (wide, 0.0), row);
            }
        }
        Picture::from_fn(width, height, |x, y| (sums[y * width + x] / (across * down) as f32 + 0.5) as u8)
    }
}
