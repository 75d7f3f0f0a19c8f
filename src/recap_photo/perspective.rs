//! From points on the paper to pixels in a picture taken at an angle.

use super::Picture;
use vello_cpu::kurbo::{Point, Rect};

/// A flat page as one picture shows it.
#[derive(Clone, Copy)]
pub struct PaperView<'a> {
    picture: &'a Picture,
    frame: Rect,
    /// The rows of the homography from the frame, taken as a unit square.
    x: [f64; 3],
    y: [f64; 3],
    depth: [f64; 2],
    /// How many pixels a point takes, on average.
    pub scale: f64,
}

impl<'a> PaperView<'a> {
    /// `seen` are the pixels at the corners of `frame`, clockwise on the paper from its top left.
    pub fn new(picture: &'a Picture, frame: Rect, seen: [Point; 4]) -> Self {
        let [a, b, c, d] = seen;
        let (right, bottom, skew) = (b - c, d - c, (a - b) + (c - d));
        let depth = [skew.cross(bottom), right.cross(skew)].map(|area| area / right.cross(bottom));
        let row = |a: f64, b: f64, d: f64| [b - a + depth[0] * b, d - a + depth[1] * d, a];
        let scale = ((c - a).cross(d - b).abs() / 2.0 / frame.area()).sqrt();
        Self { picture, frame, x: row(a.x, b.x, d.x), y: row(a.y, b.y, d.y), depth, scale }
    }

    pub fn gray_at(&self, x: f64, y: f64) -> f32 {
        let Rect { x0, y0, x1, y1 } = self.frame;
        let (across, down) = ((x - x0) / (x1 - x0), (y - y0) / (y1 - y0));
        let depth = self.depth[0] * across + self.depth[1] * down + 1.0;
        self.picture.gray_at(
            (self.x[0] * across + self.x[1] * down + self.x[2]) / depth,
            (self.y[0] * across + self.y[1] * down + self.y[2]) / depth,
        )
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
        let (wide, high) = (area.width() / width as f64, area.height() / height as f64);
        let samples = |points: f64| ((points * self.scale / pixels_a_sample).ceil() as usize).clamp(1, 4);
        let (across, down) = (samples(wide), samples(high));
        let middle = |nth: usize, count: usize| (nth as f64 + 0.5) / count as f64;
        let within: Vec<(f64, f64)> =
            (0..across * down).map(|nth| (middle(nth % across, across), middle(nth / across, down))).collect();
        Picture::from_fn(width, height, |x, y| {
            let mut sum = 0.0;
            for (right, lower) in &within {
                sum += self.gray_at(area.x0 + (x as f64 + right) * wide, area.y0 + (y as f64 + lower) * high);
            }
            (sum / within.len() as f32 + 0.5) as u8
        })
    }
}
