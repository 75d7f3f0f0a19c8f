//! Tracing the long, thin lines of a page, however they bend. Which line of a table each is, is for `bend` to say.

use super::perspective::PaperView;
use std::ops::Range;

/// A line is followed from strip to strip, and looked for in steps across each. Both are in points.
const STRIP: f64 = 8.0;
const STEP: f64 = 0.75;
/// Bent paper can show a line beyond where the edge of a flat page would be.
const BEYOND_THE_PAGE: f64 = 16.0;
/// In steps a strip, which is about 16 degrees.
const STEEPEST: usize = 3;
/// A ruling is darker than the paper beside it by a share between these, or more.
const FAINTEST: f32 = 0.015;
const PLAINEST: f32 = 0.05;
/// A path gains up to 1 in a strip that shows a line, and loses this in one that does not.
const COST_OF_A_GAP: f32 = 0.5;
/// By the square of the change in its slope.
const COST_OF_A_TURN: f32 = 0.07;
/// Enough to cross a thumb or a glare 100 points wide, but not to stray to the next line.
const MOST_CREDIT: f32 = 7.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulingDirection {
    Level,
    Upright,
}

/// A line where a flat page would have it. `along` is x for a level line and y for an upright one.
pub struct Ruling {
    first_strip: usize,
    /// For each strip from the first: where the line crosses it, and whether it shows there.
    crossings: Vec<(f64, bool)>,
}

fn middle_of(strip: usize) -> f64 {
    (strip as f64 + 0.5) * STRIP - BEYOND_THE_PAGE
}

impl Ruling {
    fn strips_to(&self, along: f64) -> f64 {
        (along - middle_of(self.first_strip)) / STRIP
    }

    /// Beyond its ends, it is taken to go straight on.
    pub fn at(&self, along: f64) -> f64 {
        let last = self.crossings.len() - 1;
        let strips = self.strips_to(along).clamp(0.0, last as f64);
        let [before, after] = [strips as usize, last.min(strips as usize + 1)].map(|nth| self.crossings[nth].0);
        before + (after - before) * strips.fract()
    }

    /// The share of a stretch in which the line is seen.
    pub fn shown(&self, stretch: Range<f64>) -> f64 {
        let [first, last] = [stretch.start, stretch.end].map(|along| self.strips_to(along).round() as isize);
        let shows = |nth: &isize| usize::try_from(*nth).is_ok_and(|nth| self.crossings.get(nth).is_some_and(|it| it.1));
        (first..=last).filter(shows).count() as f64 / (last - first + 1).max(1) as f64
    }
}

/// The best path that ends at one step of one strip.
#[derive(Clone, Copy, Default)]
struct PathEnd {
    /// What it has gained lately. At nothing, the path is given up.
    credit: f32,
    /// How many strips have shown the line.
    length: f32,
    /// Its step in the strip before.
    from: Option<usize>,
}

/// Every line of at least `shortest` points on a page of `size`. A row of print or a crease may be among them.
pub fn trace(view: &PaperView<'_>, size: (f64, f64), direction: RulingDirection, shortest: f64) -> Vec<Ruling> {
    let darkness = darkness(view, size, direction);
    let (paths, least) = (best_paths(&darkness), (shortest / STRIP) as f32);
    let mut ends = Vec::new();
    for (strip, paths) in paths.iter().enumerate() {
        let is_an_end = |step: &usize| paths[*step].length >= least && darkness[strip][*step] > FAINTEST;
        ends.extend((0..paths.len()).filter(is_an_end).map(|step| (strip, step, paths[step].length)));
    }
    ends.sort_by(|one, other| other.2.total_cmp(&one.2));

    // The longest goes first, and a path that only branches from it is left with little of its own.
    let mut is_taken: Vec<Vec<bool>> = paths.iter().map(|paths| vec![false; paths.len()]).collect();
    let mut rulings = Vec::new();
    for (last_strip, last_step, _) in ends {
        let (mut crossings, mut next) = (Vec::new(), Some(last_step));
        for strip in (0..=last_strip).rev() {
            let Some(step) = next.filter(|step| !is_taken[strip][*step]) else { break };
            is_taken[strip][step - STEEPEST..=step + STEEPEST].fill(true);
            crossings.push(crossing(&darkness[strip], step));
            next = paths[strip][step].from;
        }
        if crossings.iter().filter(|(_, shows)| *shows).count() as f32 >= least {
            crossings.reverse();
            rulings.push(Ruling { first_strip: last_strip + 1 - crossings.len(), crossings: smoothed(&crossings) });
        }
    }
    rulings
}

/// For each step of each strip, how dark a line through it is at its palest. Letters and digits have gaps.
fn darkness(view: &PaperView<'_>, (width, height): (f64, f64), direction: RulingDirection) -> Vec<Vec<f32>> {
    let (length, breadth) = if direction == RulingDirection::Level { (width, height) } else { (height, width) };
    let [strips, steps] = [(length, STRIP), (breadth, STEP)].map(|(all, each)| (all + 2.0 * BEYOND_THE_PAGE) / each);
    let (strips, steps) = (strips as usize, steps as usize);
    let of_strip = |strip: usize| {
        let cuts =
            [-1.0, 0.0, 1.0].map(|third| cut_across(view, direction, middle_of(strip) + third * STRIP / 3.0, steps));
        let [before, middle, after] = cuts.each_ref().map(Vec::as_slice);
        let mut darkness = vec![0.0; steps];
        for step in (1..steps - 1).filter(|step| middle[*step] > 0.0) {
            let ends = |first: usize, last: usize| before[first].min(after[last]);
            let level = ends(step, step).max(ends(step - 1, step)).max(ends(step, step + 1));
            let sloping = ends(step + 1, step)
                .max(ends(step, step - 1))
                .max(ends(step - 1, step + 1))
                .max(ends(step + 1, step - 1));
            darkness[step] = middle[step].min(level.max(sloping));
        }
        darkness
    };
    (0..strips).map(of_strip).collect()
}

/// At each step across the page, the share by which it is darker than both sides, beyond the picture's grain.
/// The edge of a shadow is darker than only one side.
fn cut_across(view: &PaperView<'_>, direction: RulingDirection, along: f64, steps: usize) -> Vec<f32> {
    const REACH: usize = 3;
    // In a fine scan, a thin line could fall between two steps.
    let samples = if view.scale > 2.4 { &[-STEP / 4.0, STEP / 4.0][..] } else { &[0.0] };
    let mut grays = vec![1.0; steps];
    for across in samples.iter().map(|across| across - BEYOND_THE_PAGE) {
        match direction {
            RulingDirection::Level => view.add_grays((along, across), (0.0, STEP), &mut grays),
            RulingDirection::Upright => view.add_grays((across, along), (STEP, 0.0), &mut grays),
        }
    }
    let mut unevenness: Vec<f32> = grays.chunks_exact(24).map(|it| (it[0] - it[REACH]).abs() / it[0]).collect();
    let middle = unevenness.len() / 2;
    let grain = *unevenness.select_nth_unstable_by(middle, f32::total_cmp).1;
    let mut darkness = vec![0.0; steps];
    let (grays, shares, mut step) = (grays.as_slice(), darkness.as_mut_slice(), REACH);
    while step < steps - REACH {
        let (before, after) = (grays[step - REACH], grays[step + REACH]);
        shares[step] = 1.0 - grays[step] / if before < after { before } else { after } - 0.5 * grain;
        step += 1;
    }
    darkness
}

fn best_paths(darkness: &[Vec<f32>]) -> Vec<Vec<PathEnd>> {
    let mut paths: Vec<Vec<PathEnd>> = Vec::new();
    for strip in darkness {
        let (mut ends, inner) = (vec![PathEnd::default(); strip.len()], STEEPEST..strip.len() - STEEPEST);
        let before = paths.last().map_or(&[][..], Vec::as_slice);
        for (from, path) in before.iter().enumerate().filter(|(_, path)| path.credit > 0.0) {
            for (end, nth) in ends[from - STEEPEST..=from + STEEPEST].iter_mut().zip(0usize..) {
                let straight_on = path.from.map_or(STEEPEST, |before| STEEPEST + from - before);
                let credit = path.credit - COST_OF_A_TURN * nth.abs_diff(straight_on).pow(2) as f32;
                if credit > end.credit {
                    *end = PathEnd { credit, length: path.length, from: Some(from) };
                }
            }
        }
        for (step, end) in ends.iter_mut().enumerate() {
            if strip[step] > FAINTEST && inner.contains(&step) && strip[step] >= strip[step - 1].max(strip[step + 1]) {
                let shown = ((strip[step] - FAINTEST) / (PLAINEST - FAINTEST)).min(1.0);
                end.credit = MOST_CREDIT.min(end.credit + shown);
                end.length += shown.sqrt();
            } else if end.credit > COST_OF_A_GAP && inner.contains(&step) {
                end.credit -= COST_OF_A_GAP;
            } else {
                *end = PathEnd::default();
            }
        }
        paths.push(ends);
    }
    paths
}

/// The line's middle, which may lie between steps, and whether it shows.
fn crossing(darkness: &[f32], step: usize) -> (f64, bool) {
    let [before, here, after] = [step - 1, step, step + 1].map(|step| darkness[step].max(0.0));
    let shows = here > FAINTEST;
    let between = if shows { f64::from((after - before) / (before + here + after)) } else { 0.0 };
    ((step as f64 + between) * STEP - BEYOND_THE_PAGE, shows)
}

/// The middle one of each five, so that a stroke of the pen beside the line does not pull it aside.
fn smoothed(crossings: &[(f64, bool)]) -> Vec<(f64, bool)> {
    let of = |nth: usize| {
        let reach = nth.min(crossings.len() - 1 - nth).min(2);
        let mut near: Vec<f64> = crossings[nth - reach..=nth + reach].iter().map(|(across, _)| *across).collect();
        near.sort_by(f64::total_cmp);
        // A path through a column of letters finds ink all the way, but zigzags.
        let straight = crossings[nth - reach.min(1)].0.midpoint(crossings[nth + reach.min(1)].0);
        (near[reach], crossings[nth].1 && (crossings[nth].0 - straight).abs() < STEP)
    };
    (0..crossings.len()).map(of).collect()
}
