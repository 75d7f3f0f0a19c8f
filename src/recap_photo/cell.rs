//! What is written on each row of a page.

use super::layout::{PrintedRow, PrintedTable};
use super::perspective::PaperView;
use super::{FoundPage, Handwriting, Picture, Unreadable, model, rulings};
use vello_cpu::kurbo::{Point, Rect};

/// These, and `as_ink`, must agree with training/camera.py.
const MARGIN: (f64, f64) = (0.06, 0.14);
const FAINTEST_INK: f32 = 0.2;

/// These are in points.
const CLEAR_OF_LINES: f64 = 3.0;
const HALF_A_PRINTED_LINE: f64 = 8.0;
const PRINTED_SCORE: f64 = 34.0;
/// Ink across less than this is a speck, or beside a name a check mark.
const NARROWEST_SCORE: f64 = 2.0;
const NARROWEST_NAME: f64 = 14.0;

#[derive(Clone, Debug, Default)]
pub struct RowReading {
    /// Whether something is written in the column of names, apart from the print.
    pub has_a_name_written: bool,
    /// One for each game. A score that was printed there counts as nothing.
    pub games: Vec<Handwriting>,
}

/// For each table of the page, a reading of each of its rows.
pub fn read_rows(page: &FoundPage<'_>) -> Result<Vec<Vec<RowReading>>, Unreadable> {
    page.layout.tables.iter().map(|table| read_table(page, table)).collect()
}

fn read_table(FoundPage { layout, view }: &FoundPage<'_>, table: &PrintedTable) -> Result<Vec<RowReading>, Unreadable> {
    let boxes = |row: &PrintedRow| [layout.name_box(row)].into_iter().chain(layout.boxes(row)).collect();
    let boxes = rulings::fitted(view, &table.rows.iter().map(boxes).collect::<Vec<_>>());
    let lowest = table.rows.iter().map(|row| row.bottom - row.top).fold(f64::INFINITY, f64::min);
    let read_row = |(row, boxes): (&PrintedRow, &Vec<Rect>)| {
        // A row is higher than the rest where its name takes several lines.
        let print_reaches = HALF_A_PRINTED_LINE + (row.bottom - row.top - lowest);
        let print = |area: Rect, x0: f64, x1: f64| {
            Rect::new(x0, area.center().y - print_reaches, x1, area.center().y + print_reaches)
        };
        let label = print(boxes[0], boxes[0].x0, boxes[0].x0 + row.label_width + CLEAR_OF_LINES);
        let has_a_name_written = !row.purpose.is_a_total() && inked_width(view, boxes[0], label) >= NARROWEST_NAME;
        let read_box = |(game, area): (usize, &Rect)| {
            let is_printed = row.printed_games >> game & 1 == 1;
            let score = if is_printed { print(*area, area.x1 - PRINTED_SCORE, area.x1) } else { Rect::ZERO };
            match inked_width(view, *area, score) >= NARROWEST_SCORE {
                true => model::read(as_ink(view, *area)),
                false => Ok(Handwriting::default()),
            }
        };
        let games = boxes[1..].iter().enumerate().map(read_box).collect::<Result<_, _>>()?;
        Ok(RowReading { has_a_name_written, games })
    };
    table.rows.iter().zip(&boxes).map(read_row).collect()
}

/// Across how many points of a box there are strokes of a pen, leaving out what is `printed`.
fn inked_width(view: &PaperView<'_>, area: Rect, printed: Rect) -> f64 {
    let inside = area.inset(-CLEAR_OF_LINES);
    let patch = view.patch(inside, inside.width() as usize, inside.height() as usize);
    let is_ink = |x: usize, y: usize| {
        is_a_stroke(&patch, x, y) && !printed.contains(Point::new(inside.x0 + x as f64, inside.y0 + y as f64))
    };
    let is_inked = |x: &usize| (0..patch.height()).filter(|y| is_ink(*x, *y)).nth(1).is_some();
    (0..patch.width()).filter(is_inked).count() as f64
}

/// A stroke has lighter paper on both sides, which the edge of a shadow has not.
fn is_a_stroke(patch: &Picture, x: usize, y: usize) -> bool {
    const REACH: usize = 3;
    let paper = patch.pixel(x, y) as f32 * 1.1 + 3.0;
    let is_paper = |x: usize, y: usize| x < patch.width() && y < patch.height() && patch.pixel(x, y) as f32 > paper;
    (is_paper(x.wrapping_sub(REACH), y) && is_paper(x + REACH, y))
        || (is_paper(x, y.wrapping_sub(REACH)) && is_paper(x, y + REACH))
}

/// A box as the model takes it: 0 for the paper and 1 for the darkest ink, whatever the light.
fn as_ink(view: &PaperView<'_>, area: Rect) -> Vec<f32> {
    let seen = area.inflate(MARGIN.0 * area.width(), MARGIN.1 * area.height());
    let grays = view.patch(seen, model::WIDTH, model::HEIGHT).grays();
    let mut ranked = grays.clone();
    let [paper, darkest] = [70, 1].map(|percent| f32::from(*ranked.select_nth_unstable(grays.len() * percent / 100).1));
    let depth = (paper - darkest).max(FAINTEST_INK * paper).max(1.0);
    grays.into_iter().map(|gray| ((paper - f32::from(gray)) / depth).clamp(0.0, 1.0)).collect()
}
