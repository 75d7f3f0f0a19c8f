//! Recap sheets filled in with drawn digits, and pictures taken of them.

use crate::league::{Season, Week};
use crate::recap_photo::RecapLayout;
use crate::report::{Kind, Pages, Subject, layouts};
use crate::tally::Tally;
use image::{GrayImage, Luma};
use serde_json::Value;
use std::path::{Path, PathBuf};

const PIXELS_A_POINT: f64 = 2.0;

/// Strokes of a pen, through points "xy" on a grid of 0 to 9.
fn strokes(sign: char) -> &'static str {
    match sign {
        '0' => "50 21 03 06 28 59 88 96 93 81 50",
        '1' => "50 59",
        '2' => "12 30 60 82 74 09 99",
        '3' => "11 40 71 73 44 75 87 69 39 08",
        '4' => "20 05 95|70 79",
        '5' => "90 20 14 54 86 78 49 08",
        '6' => "70 32 15 18 49 78 86 55 26",
        '7' => "00 90 39",
        '8' => "50 21 23 76 78 49 18 16 73 71 50",
        '9' => "81 50 11 13 44 82|80 79",
        'A' => "09 50 99|26 86",
        '~' => "05 95",
        _ => "",
    }
}

/// A straight crease, in points from the middle of the page.
#[derive(Clone, Copy, Debug)]
pub struct Fold {
    /// From level, in radians.
    pub angle: f64,
    pub offset: f64,
    /// How far the paper drops for each point away from the crease. Below nothing, it rises.
    pub slope: f64,
}

impl Fold {
    fn lift_at(self, x: f64, y: f64) -> f64 {
        self.slope * (200.0 - (y * self.angle.cos() + x * self.angle.sin() - self.offset).abs())
    }
}

/// One page of next week's recap sheets.
#[derive(Clone)]
pub struct FilledSheet {
    pub picture: GrayImage,
    pub layout: RecapLayout,
    teams: Vec<Value>,
}

impl FilledSheet {
    pub fn printed(season: &Season, page: usize) -> Self {
        let tally = Tally::of(season);
        let subject = Subject::of(&tally, Week(0));
        let document = Kind::RecapSheets.build(subject).unwrap();
        let picture = Pages::of(&document).unwrap().picture(page - 1, PIXELS_A_POINT).unwrap();
        let greens = picture.as_raw().as_chunks::<4>().0.iter().map(|pixel| pixel[1]).collect();
        let picture = GrayImage::from_raw(picture.width(), picture.height(), greens).unwrap();
        let layout = layouts(&document).unwrap().remove(page - 1).unwrap();
        Self { picture, layout, teams: document.json["teams"].as_array().unwrap().clone() }
    }

    /// `row` is where the team's JSON has the boxes, such as `/bowlers/0/boxes`. A dash leaves one empty.
    pub fn write(&mut self, team: &str, row: &str, games: &str) -> &mut Self {
        let mut boxes = self.boxes(team, row);
        // One more score than there are games is the series.
        boxes.extend(boxes.last().map(|[left, top, width, height]| [left + width, *top, *width, *height]));
        for ([left, top, width, height], text) in boxes.into_iter().zip(games.split(' ')) {
            let wide = (width / 5.2).min(height * 0.45);
            for (nth, sign) in text.chars().enumerate() {
                let corner =
                    [left + width / 2.0 + wide * 1.25 * (nth as f64 - text.len() as f64 / 2.0), top + 0.2 * height];
                self.draw(sign, corner, [wide, 0.62 * height]);
            }
        }
        self
    }

    /// A bowler's row for each of `rows`, and then the scratch totals.
    pub fn fill(&mut self, team: &str, rows: &[&str], totals: &str) -> &mut Self {
        for (nth, games) in rows.iter().enumerate() {
            self.write(team, &format!("/bowlers/{nth}/boxes"), games);
        }
        self.write(team, "/scratch_boxes", totals)
    }

    fn draw(&mut self, sign: char, corner: [f64; 2], size: [f64; 2]) {
        let place = |point: &str| {
            [0, 1].map(|axis| {
                (corner[axis] + size[axis] * f64::from(point.as_bytes()[axis] - b'0') / 9.0) * PIXELS_A_POINT
            })
        };
        for stroke in strokes(sign).split_terminator('|') {
            for ends in stroke.split(' ').map(place).collect::<Vec<_>>().windows(2) {
                for step in 0..=40 {
                    let [x, y] = [0, 1]
                        .map(|axis| (ends[0][axis] + (ends[1][axis] - ends[0][axis]) * f64::from(step) / 40.0) as u32);
                    for (x, y) in [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] {
                        self.picture[(x, y)] = Luma([60]);
                    }
                }
            }
        }
    }

    /// Draws a line through the first letters of the name on a bowler's row.
    pub fn strike_out(&mut self, team: &str, row: usize) -> &mut Self {
        let [_, top, _, height] = self.boxes(team, &format!("/bowlers/{row}/boxes"))[0];
        self.draw('~', [44.0, top + height / 2.0 - 1.0], [30.0, 2.0]);
        self
    }

    pub fn write_above_the_name(&mut self, team: &str, row: usize, signs: &str) -> &mut Self {
        let [_, top, _, height] = self.boxes(team, &format!("/bowlers/{row}/boxes"))[0];
        for (nth, sign) in signs.chars().enumerate() {
            self.draw(sign, [46.0 + 6.0 * nth as f64, top + height / 2.0 - 12.0], [5.0, 6.5]);
        }
        self
    }

    /// Sideways on a table, seen at a slant, and with the hard edge of a shadow across it.
    pub fn photographed(&self, folds: &[Fold]) -> Self {
        const CAMERA_HEIGHT: f64 = 1000.0;
        const SLANT: f64 = 0.3;
        let (width, height) = (self.picture.width() as usize, self.picture.height() as usize);
        // Where a point of the photo is on the paper, in pixels. What is higher looks larger, and further up the page.
        let on_paper = |across: usize, down: usize| {
            let (x, y) = ((down as f64 - 700.0) / PIXELS_A_POINT, (900.0 - across as f64) / PIXELS_A_POINT);
            let lift: f64 = folds.iter().map(|fold| fold.lift_at(x, y)).sum();
            let far = 1.0 - (lift + 0.3 * SLANT * y) / CAMERA_HEIGHT;
            let (x, y) = ((x + 0.02 * y) * far, (y - 0.02 * x) * far + SLANT * lift);
            (x * PIXELS_A_POINT + width as f64 / 2.0, y * PIXELS_A_POINT + height as f64 / 2.0)
        };
        let (page, mut photo) = (self.picture.as_raw().as_slice(), Vec::with_capacity(1800 * 1400));
        for (down, start) in (0..1400).flat_map(|down| (0..1800).step_by(20).map(move |start| (down, start))) {
            let ((x0, y0), (x1, y1), mut step) = (on_paper(start, down), on_paper(start + 20, down), 0.0);
            while step < 20.0 {
                let (x, y) = (x0 + (x1 - x0) * step / 20.0, y0 + (y1 - y0) * step / 20.0);
                let mut gray = 90.0;
                if x > 0.0 && y > 0.0 && x < width as f64 - 1.0 && y < height as f64 - 1.0 {
                    let (at, right, below) = (y as usize * width + x as usize, x % 1.0, y % 1.0);
                    let along = |at: usize| page[at] as f64 * (1.0 - right) + page[at + 1] as f64 * right;
                    gray = along(at) * (1.0 - below) + along(at + width) * below;
                }
                photo.push((gray * if x + 0.4 * y > 1000.0 { 0.6 } else { 0.9 }) as u8);
                step += 1.0;
            }
        }
        Self {
            picture: GrayImage::from_raw(1800, 1400, photo).unwrap(),
            layout: self.layout.clone(),
            teams: Vec::new(),
        }
    }

    fn boxes(&self, team: &str, row: &str) -> Vec<[f64; 4]> {
        let boxes = self.teams.iter().find(|it| it["team"] == team).unwrap().pointer(row).unwrap();
        serde_json::from_value(boxes.clone()).unwrap()
    }

    pub fn saved(&self, folder: &Path, name: &str) -> PathBuf {
        self.picture.save(folder.join(name)).unwrap();
        folder.join(name)
    }
}
