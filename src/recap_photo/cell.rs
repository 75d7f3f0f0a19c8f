//! What is written on each row of a page.

use super::layout::{PrintedRow, PrintedTable};
use super::perspective::PaperView;
use super::print::RowPrint;
use super::{FoundPage, Handwriting, Picture, Unreadable, model};
use vello_cpu::kurbo::{Point, Rect};

/// These, and `as_ink`, must agree with training/camera.py.
const MARGIN: (f64, f64) = (0.06, 0.14);
const FAINTEST_INK: f32 = 0.2;

// These are in points.
const CLEAR_OF_LINES: f64 = 3.0;
const HALF_A_PRINTED_LINE: f64 = 8.0;
/// A substitute's name is often squeezed in just above the printed one.
const CLOSE_ABOVE_A_NAME: f64 = 2.3;
const PRINTED_SCORE: f64 = 34.0;
/// Ink across less than this is a speck, or beside a name a check mark.
const NARROWEST_SCORE: f64 = 2.0;
const NARROWEST_NAME: f64 = 14.0;
/// In pixels of the model's input.
const WIDEST_STROKE: usize = 11;

#[derive(Clone)]
pub struct RowReading {
    /// Whether something is written in the column of names, apart from the print.
    pub has_a_name_written: bool,
    /// On a bowler's row.
    pub print: Option<RowPrint>,
    /// One for each game. A score that was printed there counts as nothing.
    pub games: Vec<Handwriting>,
    /// For each game, whether the row's lines were seen at its box.
    pub is_followed: Vec<bool>,
    /// What is written at the end of the row.
    pub series: Handwriting,
}

/// For each table of the page, a reading of each of its rows.
pub fn read_rows(page: &FoundPage<'_>) -> Result<Vec<Vec<RowReading>>, Unreadable> {
    let read_table = |table: &PrintedTable| table.rows.iter().map(|row| read_row(page, table, row)).collect();
    page.layout.tables.iter().map(read_table).collect()
}

fn read_row(page: &FoundPage<'_>, table: &PrintedTable, row: &PrintedRow) -> Result<RowReading, Unreadable> {
    let (layout, view, name_box) = (&page.layout, &page.view, page.layout.name_box(row));
    // A row is higher than the rest where its name takes several lines.
    let print_reaches = HALF_A_PRINTED_LINE + (name_box.height() - table.usual_height());
    let print =
        |x0: f64, x1: f64| Rect::new(x0, name_box.center().y - print_reaches, x1, name_box.center().y + print_reaches);
    let label = print(name_box.x0, name_box.x0 + row.label_width + CLEAR_OF_LINES);
    let label = Rect { y0: label.y0 + CLOSE_ABOVE_A_NAME, ..label };
    let read_box = |area: Rect, is_printed: bool| {
        let score = if is_printed { print(area.x1 - PRINTED_SCORE, area.x1) } else { Rect::ZERO };
        if inked_width(view, area, score) >= NARROWEST_SCORE {
            model::read(as_ink(view, area))
        } else {
            Ok(Handwriting::default())
        }
    };
    let games = layout.boxes(row).enumerate().map(|(game, area)| read_box(area, row.printed_games >> game & 1 == 1));
    // With a game printed on the row, a part of its series is printed too.
    let has_a_series = !row.purpose.is_a_total() && row.printed_games == 0;
    Ok(RowReading {
        has_a_name_written: !row.purpose.is_a_total() && inked_width(view, name_box, label) >= NARROWEST_NAME,
        print: row.purpose.bowler().map(|_| RowPrint::of(view, layout, table, row)),
        games: games.collect::<Result<_, _>>()?,
        is_followed: layout.boxes(row).map(|area| page.follows(area)).collect(),
        series: if has_a_series { read_box(layout.series_box(row), false)? } else { Handwriting::default() },
    })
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
    let grays = view.patch(seen, model::WIDTH, model::HEIGHT).without_shadow(WIDEST_STROKE, 0).grays();
    let mut ranked = grays.clone();
    let [paper, darkest] = [70, 1].map(|percent| f32::from(*ranked.select_nth_unstable(grays.len() * percent / 100).1));
    let depth = (paper - darkest).max(FAINTEST_INK * paper).max(1.0);
    grays.into_iter().map(|gray| ((paper - f32::from(gray)) / depth).clamp(0.0, 1.0)).collect()
}
