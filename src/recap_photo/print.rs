//! Holding what is seen beside a row against what was printed there: is it that name, and has a pen been through it?

use super::Picture;
use super::layout::{PrintedRow, PrintedTable, RecapLayout};
use super::perspective::PaperView;
use super::picture::Extreme;
use vello_cpu::kurbo::Rect;

/// Of the pictures that are compared.
pub const PIXELS_A_POINT: f64 = 2.5;

/// These are in pixels. Print is looked for this far above and below its place, and this far to either side.
const SLACK_DOWN: usize = 5;
const SLACK_ACROSS: usize = 14;
/// Bent paper stretches a name unevenly, so each piece of it finds its own place, near that of the piece before.
const PIECE: usize = 11;
const HEIGHT: usize = 44;
/// Blur runs a whole line of print together.
const WIDEST_STROKE: usize = 27;
/// How much darker than the print explains a pixel must be, as a share of the darkest print, to be a pen's.
const PEN: f32 = 0.17;

/// The first line of a bowler's row, as the picture has it.
#[derive(Clone)]
pub struct RowPrint {
    pub name: SeenText,
    /// The average, and then the handicap if the league has them.
    pub figures: Vec<SeenText>,
}

#[derive(Clone)]
pub struct SeenText {
    /// With `SLACK_ACROSS` to spare at each end.
    picture: Picture,
    is_set_right: bool,
}

/// How what is seen compares with one text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    /// A correlation: near 1 for the same text.
    pub likeness: f32,
    /// The area of ink among the letters that is not theirs, in square points.
    pub stray_ink: f64,
}

impl RowPrint {
    pub(super) fn of(view: &PaperView<'_>, layout: &RecapLayout, table: &PrintedTable, row: &PrintedRow) -> Self {
        let top = row.top + (table.usual_height() - HEIGHT as f64 / PIXELS_A_POINT) / 2.0;
        let seen = |left: f64, width: f64, is_set_right: bool| {
            let pixels = (width * PIXELS_A_POINT).round() as usize + 2 * SLACK_ACROSS;
            let corner = (left - SLACK_ACROSS as f64 / PIXELS_A_POINT, top);
            let area = Rect::from_origin_size(corner, (pixels as f64 / PIXELS_A_POINT, HEIGHT as f64 / PIXELS_A_POINT));
            SeenText { picture: view.quick_patch(area, pixels, HEIGHT).without_shadow(WIDEST_STROKE, 1), is_set_right }
        };
        let figure = |edge: f64| seen(edge - layout.padding() - 16.0, 16.0, true);
        Self {
            name: seen(layout.names[0] + layout.padding(), row.label_width, false),
            figures: layout.figure_edges().into_iter().map(figure).collect(),
        }
    }
}

/// Pixels from 0 for paper up to 1 for black, row by row.
struct InkMap {
    values: Vec<f32>,
    width: usize,
}

impl InkMap {
    fn from_fn(width: usize, height: usize, ink: impl Fn(usize, usize) -> f32) -> Self {
        Self { values: (0..width * height).map(|nth| ink(nth % width, nth / width)).collect(), width }
    }

    /// A little more blurred.
    fn softened(&self) -> Self {
        let along = |values: &[f32], apart: usize| -> Vec<f32> {
            let (mut soft, mut nth) = (values.to_vec(), apart);
            while nth + apart < values.len() {
                soft[nth] = 0.5 * values[nth] + 0.25 * (values[nth - apart] + values[nth + apart]);
                nth += 1;
            }
            soft
        };
        Self { values: along(&along(&self.values, 1), self.width), width: self.width }
    }

    /// The correlation of the two, and how many times darker `other` is. Any two lines of print are dark in the same rows
    /// of pixels, so each row is taken from its own mean.
    fn against(&self, other: &Self) -> (f32, f32) {
        let (mut both, mut own, mut others) = (0.0, 1e-6, 1e-6);
        for (row, other_row) in self.values.chunks(self.width).zip(other.values.chunks(self.width)) {
            let [mean, other_mean] = [row, other_row].map(|row| row.iter().sum::<f32>() / row.len() as f32);
            let mut x = 0;
            while x < row.len() {
                let (ink, other_ink) = (row[x] - mean, other_row[x] - other_mean);
                both += ink * other_ink;
                own += ink * ink;
                others += other_ink * other_ink;
                x += 1;
            }
        }
        (both / (own * others).sqrt(), (others / own).sqrt())
    }
}

impl SeenText {
    /// `printed` is one line of type, black on white, as wide as its text and with its capitals in the middle.
    pub fn compare(&self, printed: &Picture) -> Comparison {
        let room = self.picture.width() - 2 * SLACK_ACROSS;
        let (width, height) = (printed.width().min(room), printed.height().min(HEIGHT - 2 * SLACK_DOWN));
        let (left, cut) = if self.is_set_right { (room - width, printed.width() - width) } else { (0, 0) };
        if width == 0 || 3 * width < 2 * printed.width() {
            return Comparison::default();
        }
        let above = (printed.height() - height) / 2;
        let print = InkMap::from_fn(width, height, |x, y| 1.0 - printed.pixel(cut + x, above + y) as f32 / 255.0);
        let seen = self.laid_over(&print, left, (HEIGHT - height) / 2 - SLACK_DOWN);

        // The print is blurred for as long as that makes it more like the picture.
        let (mut expected, (mut likeness, mut darkness)) = (print.softened(), print.softened().against(&seen));
        for _ in 0..24 {
            let softer = expected.softened();
            let fit = softer.against(&seen);
            if fit.0 <= likeness {
                break;
            }
            (expected, (likeness, darkness)) = (softer, fit);
        }
        Comparison { likeness, stray_ink: stray_pixels(&seen, &expected, darkness) as f64 / PIXELS_A_POINT.powi(2) }
    }

    /// What is seen, moved piece by piece to lie over `print`. The search starts at `left` and `top`.
    fn laid_over(&self, print: &InkMap, left: usize, top: usize) -> InkMap {
        const ACROSS: usize = 2 * SLACK_ACROSS + 1;
        const DOWN: usize = 2 * SLACK_DOWN + 1;
        const COST_OF_A_MOVE: f32 = 0.3;
        let mut grays = self.picture.grays();
        let (rank, wide) = (grays.len() * 7 / 10, self.picture.width());
        let paper = f32::from(*grays.select_nth_unstable(rank).1).max(1.0);
        let seen = InkMap::from_fn(wide, HEIGHT, |x, y| 1.0 - self.picture.pixel(x, y) as f32 / paper);
        let height = print.values.len() / print.width;

        // For each piece and each of its places: the most ink that it and those before it can cover, and the place before.
        let mut pieces: Vec<Vec<(f32, usize)>> = Vec::new();
        for start in (0..print.width).step_by(PIECE) {
            let pixels = (0..height).flat_map(|y| (start..print.width.min(start + PIECE)).map(move |x| (x, y)));
            let is_ink = |(x, y): &(usize, usize)| print.values[y * print.width + x] > 0.6;
            let strokes: Vec<usize> = pixels.filter(is_ink).map(|(x, y)| (top + y) * wide + left + x).collect();
            let at_place = |place: usize| {
                let (x, y) = (place % ACROSS, place / ACROSS);
                let (moved, strokes) = (&seen.values[y * wide + x..], strokes.as_slice());
                let (mut covered, mut nth) = (0.0, 0);
                while nth < strokes.len() {
                    covered += moved[strokes[nth]];
                    nth += 1;
                }
                // The first piece is beside a line, which says where it is.
                let Some(before) = pieces.last() else {
                    return (covered - COST_OF_A_MOVE * x.abs_diff(SLACK_ACROSS) as f32, place);
                };
                let mut best = (before[place].0, place);
                for other_y in y.saturating_sub(1)..DOWN.min(y + 2) {
                    for other_x in x.saturating_sub(1)..ACROSS.min(x + 2) {
                        let other = other_y * ACROSS + other_x;
                        if before[other].0 - COST_OF_A_MOVE > best.0 {
                            best = (before[other].0 - COST_OF_A_MOVE, other);
                        }
                    }
                }
                (covered + best.0, best.1)
            };
            pieces.push((0..ACROSS * DOWN).map(at_place).collect());
        }
        let last = &pieces[pieces.len() - 1];
        let mut places =
            vec![(0..last.len()).max_by(|one, other| last[*one].0.total_cmp(&last[*other].0)).unwrap_or(0)];
        pieces[1..].iter().rev().for_each(|piece| places.push(piece[places[places.len() - 1]].1));
        places.reverse();
        InkMap::from_fn(print.width, height, |x, y| {
            let place = places[x / PIECE];
            seen.values[(top + y + place / ACROSS) * wide + left + x + place % ACROSS]
        })
    }
}

/// The pixels among the letters that `expected`, made so many times darker, does not explain: those that are clear of any
/// letter, and those that run on from one letter to the next.
fn stray_pixels(seen: &InkMap, expected: &InkMap, darkness: f32) -> usize {
    /// In pixels each way. It is longer than the bar of a T.
    const RUN: usize = 5;
    let (width, height) = (seen.width, seen.values.len() / seen.width);
    let darkest = darkness * expected.values.iter().copied().fold(0.0, f32::max);
    // Each as shares of the darkest print, with ink light.
    let as_picture = |ink: &InkMap, gain: f32| {
        Picture::from_fn(width, height, |x, y| (128.0 * gain / darkest * ink.values[y * width + x]) as u8)
    };
    let (seen, expected) = (as_picture(seen, 1.0), as_picture(expected, 1.2 * darkness));
    let thickened = |ink: &Picture, across: usize, down: usize| ink.spread((across, down), Extreme::Lightest);
    let runs = |ink: Picture| ink.spread((RUN, 0), Extreme::Darkest);
    let (near_letters, seen_runs) = (thickened(&expected, 1, 1), runs(thickened(&seen, 0, 1)));
    let printed_runs = thickened(&runs(thickened(&expected, 0, 2)), 1, 0);
    let exceeds = |seen: &Picture, printed: &Picture, x, y| {
        seen.pixel(x, y).saturating_sub(printed.pixel(x, y)) > (128.0 * PEN) as u8
    };
    // From the top of the capitals to the baseline, since a line under a name does not strike it out.
    let among_letters = (height * 22 / 100..height * 78 / 100).flat_map(|y| (0..width).map(move |x| (x, y)));
    let runs_on = |x: usize, y: usize| x >= RUN && x + RUN < width && exceeds(&seen_runs, &printed_runs, x, y);
    among_letters.filter(|(x, y)| exceeds(&seen, &near_letters, *x, *y) || runs_on(*x, *y)).count()
}
