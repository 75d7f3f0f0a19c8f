//! Recap sheets filled in with drawn digits, and pictures taken of them.

use crate::league::{Season, Week};
use crate::report::{Kind, Pages, Subject};
use crate::tally::Tally;
use image::{GrayImage, Luma, imageops};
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
        _ => "",
    }
}

/// One page of next week's recap sheets.
#[derive(Clone)]
pub struct Paper {
    pub picture: GrayImage,
    teams: Vec<Value>,
}

impl Paper {
    pub fn printed(season: &Season, page: usize) -> Self {
        let tally = Tally::of(season);
        let subject = Subject::of(&tally, Week(0));
        let document = Kind::RecapSheets.build(subject).unwrap();
        let picture = Pages::of(&document).unwrap().picture(page - 1, PIXELS_A_POINT).unwrap();
        let picture = GrayImage::from_fn(picture.width(), picture.height(), |x, y| Luma([picture[(x, y)][1]]));
        Self { picture, teams: document.json["teams"].as_array().unwrap().clone() }
    }

    /// `row` is where the team's JSON has the boxes, such as `/bowlers/0/boxes`. A dash leaves one empty.
    pub fn write(&mut self, team: &str, row: &str, games: &str) -> &mut Self {
        let boxes = self.teams.iter().find(|it| it["team"] == team).unwrap().pointer(row).unwrap().clone();
        let boxes: Vec<[f64; 4]> = serde_json::from_value(boxes).unwrap();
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

    /// Sideways on a table, narrower at the far end, and with a shadow across it.
    pub fn photographed(&self) -> Self {
        let (width, height) = (self.picture.width() as f32, self.picture.height() as f32);
        let photo = GrayImage::from_fn(1800, 1500, |across, down| {
            let (x, y) = (down as f32 / 1500.0 - 0.5, 0.5 - across as f32 / 1800.0);
            let depth = 0.86 + 0.12 * y;
            let (x, y) = (((x + 0.03 * y) / depth + 0.5) * width, ((y - 0.02 * x) / depth + 0.53) * height);
            let gray = imageops::interpolate_bilinear(&self.picture, x, y).map_or(90, |gray| gray[0]);
            Luma([(f32::from(gray) * (0.6 + across as f32 / 6000.0)) as u8])
        });
        Self { picture: photo, teams: Vec::new() }
    }

    pub fn saved(&self, folder: &Path, name: &str) -> PathBuf {
        self.picture.save(folder.join(name)).unwrap();
        folder.join(name)
    }
}
