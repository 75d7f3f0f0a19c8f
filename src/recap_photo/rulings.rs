//! Paper is never quite flat, so each box is moved onto the lines that are really printed around it.

use super::perspective::PaperView;
use vello_cpu::kurbo::{Rect, Vec2};

/// In points. The reach is less than half of the lowest box, so that the next row's line is never taken.
const STEP: f64 = 0.75;
const STEPS: usize = 11;
const SHIFTS: usize = 2 * STEPS + 1;
/// Where no line shows, as in a pale scan, this keeps a box where it is.
const COST_OF_A_STEP: f32 = 0.001;

/// How well a box's two lines show at each shift, sideways and down.
type Fits = [[f32; SHIFTS]; 2];

fn shift(nth: usize) -> f64 {
    (nth as f64 - STEPS as f64) * STEP
}

/// `rows` of boxes, each as it lies in the picture.
pub fn fitted(view: &PaperView<'_>, rows: &[Vec<Rect>]) -> Vec<Vec<Rect>> {
    let fits: Vec<Vec<Fits>> = rows.iter().map(|row| row.iter().map(|area| fits(view, *area)).collect()).collect();
    let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
    let moved = |row: usize, column: usize| {
        // Its neighbors have a say, so that a long stroke of the pen is not taken for a line.
        let around: Vec<&Fits> =
            fits[near(row, rows.len())].iter().flat_map(|fits| &fits[near(column, fits.len())]).collect();
        let [right, down] = [0, 1].map(|axis| {
            let worth = |nth: usize| {
                let shown = around.iter().map(|fits| fits[axis][nth]).sum::<f32>() / around.len() as f32;
                shown - COST_OF_A_STEP * nth.abs_diff(STEPS) as f32
            };
            shift((0..SHIFTS).max_by(|one, other| worth(*one).total_cmp(&worth(*other))).unwrap_or(STEPS))
        });
        rows[row][column] + Vec2::new(right, down)
    };
    (0..rows.len()).map(|row| (0..rows[row].len()).map(|column| moved(row, column)).collect()).collect()
}

fn fits(view: &PaperView<'_>, area: Rect) -> Fits {
    let upright = |x: f64| line_at(|shift, along| view.gray_at(x + shift, area.y0 + along * area.height()));
    let level = |y: f64| line_at(|shift, along| view.gray_at(area.x0 + along * area.width(), y + shift));
    [[upright(area.x0), upright(area.x1)], [level(area.y0), level(area.y1)]]
        .map(|[one, other]| std::array::from_fn(|nth| one[nth].min(other[nth])))
}

/// How much darker than the paper a line is at each shift. It must be dark nearly all along.
fn line_at(gray: impl Fn(f64, f64) -> f32) -> [f32; SHIFTS] {
    const FULL_DARKNESS: f32 = 0.3;
    let grays: [f32; SHIFTS] = std::array::from_fn(|nth| {
        let mut along = [0.1, 0.3, 0.5, 0.7, 0.9].map(|along| gray(shift(nth), along));
        along.sort_by(f32::total_cmp);
        along[3]
    });
    let paper = grays.iter().copied().fold(1.0, f32::max);
    grays.map(|gray| (1.0 - gray / paper).min(FULL_DARKNESS))
}
