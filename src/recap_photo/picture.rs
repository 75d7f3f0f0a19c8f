//! Pixels as grays, from black at 0 to white at 255.

/// Never empty. A color picture is kept as it was unpacked and read by its green, in which any pen is dark.
#[derive(Clone)]
pub struct Picture {
    bytes: Vec<u8>,
    channels: usize,
    width: usize,
    height: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extreme {
    Darkest,
    Lightest,
}

impl Picture {
    /// `bytes` has one or three for each pixel.
    pub fn new(bytes: Vec<u8>, width: u32, height: u32) -> Option<Self> {
        let (width, height) = (width as usize, height as usize);
        let pixels = width.checked_mul(height).filter(|pixels| *pixels > 0)?;
        let channels = [1, 3].into_iter().find(|channels| pixels.checked_mul(*channels) == Some(bytes.len()))?;
        Some(Self { bytes, channels, width, height })
    }

    pub fn from_fn(width: usize, height: usize, mut gray: impl FnMut(usize, usize) -> u8) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let mut bytes = vec![0; width * height];
        for (y, row) in bytes.chunks_mut(width).enumerate() {
            let mut x = 0;
            // Unlike a `for`, this is quick in a debug build too.
            while x < width {
                row[x] = gray(x, y);
                x += 1;
            }
        }
        Self { bytes, channels: 1, width, height }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Row by row.
    pub fn grays(&self) -> Vec<u8> {
        match self.channels {
            1 => self.bytes.clone(),
            _ => Self::from_fn(self.width, self.height, |x, y| self.pixel(x, y)).bytes,
        }
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> u8 {
        self.bytes[(y * self.width + x) * self.channels + self.channels / 2]
    }

    /// Between pixels, whose centers are at the halves. Beyond the edge, the edge goes on.
    pub(super) fn gray_at(&self, x: f64, y: f64) -> f32 {
        // A page takes a million of these, so it calls nothing, which is what is slow in a debug build.
        let (x, y) = (if x > 0.5 { x - 0.5 } else { 0.0 }, if y > 0.5 { y - 0.5 } else { 0.0 });
        let (last_x, last_y, channels) = (self.width - 1, self.height - 1, self.channels);
        let (left, right) = if (x as usize) < last_x { (x as usize, channels) } else { (last_x, 0) };
        let (top, below) = if (y as usize) < last_y { (y as usize, self.width * channels) } else { (last_y, 0) };
        let across = if right == 0 { 0.0 } else { (x - left as f64) as f32 };
        let down = if below == 0 { 0.0 } else { (y - top as f64) as f32 };
        let (bytes, at) = (self.bytes.as_slice(), (top * self.width + left) * channels + channels / 2);
        let upper = bytes[at] as f32 * (1.0 - across) + bytes[at + right] as f32 * across;
        let lower = bytes[at + below] as f32 * (1.0 - across) + bytes[at + below + right] as f32 * across;
        upper * (1.0 - down) + lower * down
    }

    /// With any shadow that crosses it lifted, even one with a hard edge. Whatever is dark and narrower than
    /// `widest_stroke` pixels stays dark. Light specks that reach only `grain` pixels are not taken for the paper.
    pub(super) fn without_shadow(&self, widest_stroke: usize, grain: usize) -> Self {
        /// As shares of the lightest paper. Less than a light shadow is left alone.
        const LIGHT_SHADOW: f32 = 0.96;
        const DEEPEST_SHADOW: f32 = 0.3;
        let spread = |picture: &Self, reach: usize, to: Extreme| picture.spread((reach, reach), to);
        let light = spread(&spread(self, grain, Extreme::Darkest), widest_stroke / 2 + grain, Extreme::Lightest);
        let paper = spread(&light, widest_stroke / 2, Extreme::Darkest);
        let unshaded = LIGHT_SHADOW * f32::from(paper.bytes.iter().copied().max().unwrap_or(0)).max(1.0);
        Self::from_fn(self.width, self.height, |x, y| {
            (self.pixel(x, y) as f32 / (paper.pixel(x, y) as f32 / unshaded).clamp(DEEPEST_SHADOW, 1.0)) as u8
        })
    }

    /// Each pixel becomes the lightest within `reach` of it, or else the darkest.
    pub(super) fn spread(&self, reach: (usize, usize), to: Extreme) -> Self {
        let (mut bytes, wants_light) = (self.grays(), to == Extreme::Lightest);
        for (reach, length, stride) in [(reach.0, self.width, 1), (reach.1, self.height, self.width)] {
            // Each pass takes in the pixels just beyond those that it stands for, so that it reaches three times as far.
            let mut reached = 0;
            while reached < reach {
                let (apart, before) = ((2 * reached + 1).min(reach - reached), bytes.clone());
                let (before, after, mut at) = (before.as_slice(), bytes.as_mut_slice(), 0);
                while at < before.len() {
                    let place = at / stride % length;
                    let back = before[at - stride * if place < apart { place } else { apart }];
                    let on = before[at + stride * if place + apart < length { apart } else { length - 1 - place }];
                    let other = if (back > on) == wants_light { back } else { on };
                    if (other > before[at]) == wants_light {
                        after[at] = other;
                    }
                    at += 1;
                }
                reached += apart;
            }
        }
        Self { bytes, channels: 1, ..*self }
    }

    /// `step` times smaller each way. Four pixels stand for each square, which is enough to find marks by.
    pub(super) fn reduced(&self, step: usize) -> Self {
        let step = step.clamp(1, self.width.min(self.height));
        let (near, far) = (step / 4, step - 1 - step / 4);
        Self::from_fn(self.width / step, self.height / step, |x, y| {
            let pair = |y: usize| self.pixel(x * step + near, y) as u16 + self.pixel(x * step + far, y) as u16;
            ((pair(y * step + near) + pair(y * step + far)) / 4) as u8
        })
    }

    /// The darkest and the lightest gray in and around each square of `tile` pixels.
    pub(super) fn extremes(&self, tile: usize) -> [Self; 2] {
        let (across, down) = (self.width.div_ceil(tile), self.height.div_ceil(tile));
        let mut ranges = vec![[u8::MAX, u8::MIN]; across * down];
        for y in (0..self.height).step_by(2) {
            for x in (0..self.width).step_by(2) {
                let (gray, [darkest, lightest]) = (self.pixel(x, y), &mut ranges[y / tile * across + x / tile]);
                *darkest = gray.min(*darkest);
                *lightest = gray.max(*lightest);
            }
        }
        let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        let around = |x: usize, y: usize| near(y, down).flat_map(move |y| near(x, across).map(move |x| y * across + x));
        [
            Self::from_fn(across, down, |x, y| around(x, y).map(|at| ranges[at][0]).min().unwrap_or(0)),
            Self::from_fn(across, down, |x, y| around(x, y).map(|at| ranges[at][1]).max().unwrap_or(0)),
        ]
    }

    /// With the paper white all over, whatever shadows fell on it.
    pub(super) fn evenly_lit(&self) -> Self {
        const TILE: usize = 12;
        /// As shares of the lightest gray nearby.
        const BLACK: f32 = 0.25;
        const WHITE: f32 = 0.9;
        let [_, lightest] = self.extremes(TILE);
        // The light would otherwise reach a tile too far into a shadow, and leave a dark band at its edge.
        let paper = lightest.spread((1, 1), Extreme::Darkest);
        let in_tiles = |at: usize| (at as f64 + 0.5) / TILE as f64;
        Self::from_fn(self.width, self.height, |x, y| {
            let share = self.pixel(x, y) as f32 / (paper.gray_at(in_tiles(x), in_tiles(y)) + 1.0);
            (255.0 * (share - BLACK) / (WHITE - BLACK)) as u8
        })
    }

    /// How much of the contrast at its crispest edges comes within one pixel: near 1 in a scan, and
    /// less the more it is blurred. Nothing, if it has no edges.
    pub(super) fn sharpness(&self) -> Option<f32> {
        const TILE: usize = 16;
        const LEAST_CONTRAST: u8 = 40;
        let of_tile = |left: usize, top: usize| {
            let (mut darkest, mut lightest, mut steepest) = (u8::MAX, u8::MIN, 0);
            for (x, y) in (top..top + TILE).flat_map(|y| (left..left + TILE).map(move |x| (x, y))) {
                let gray = self.pixel(x, y);
                (darkest, lightest) = (darkest.min(gray), lightest.max(gray));
                steepest = steepest.max(gray.abs_diff(self.pixel(x + 1, y))).max(gray.abs_diff(self.pixel(x, y + 1)));
            }
            (lightest - darkest >= LEAST_CONTRAST).then(|| f32::from(steepest) / f32::from(lightest - darkest))
        };
        let starts = |length: usize| (0..length.saturating_sub(TILE)).step_by(TILE);
        let tiles = starts(self.height).flat_map(|top| starts(self.width).map(move |left| (left, top)));
        let mut shares: Vec<f32> = tiles.filter_map(|(left, top)| of_tile(left, top)).collect();
        shares.sort_by(f32::total_cmp);
        shares.get(shares.len() * 3 / 4).copied()
    }
}
