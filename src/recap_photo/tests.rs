//! The page's code, and choosing a column's scores together.

use super::column::{Chances, WrittenTotals};
use super::layout::{NameCheck, PrintedNight, PrintedRow, PrintedTable, RowPurpose};
use super::*;
use crate::league::{BowlerId, BowlingKind, Paper, SeasonId, Spot, TeamId, Week};
use proptest::prelude::*;

fn layout() -> RecapLayout {
    let row = |purpose, top, label_width, printed_games| PrintedRow {
        purpose,
        top,
        bottom: top + 24.25,
        label_width,
        printed_games,
    };
    let rows = vec![
        row(RowPurpose::Bowler(BowlerId(70_000), NameCheck(9)), 100.0, 60.0, 0b10),
        row(RowPurpose::OpenSpot(Spot(2)), 124.25, 30.0, 0),
        row(RowPurpose::Scratch, 200.5, 0.0, 0),
    ];
    RecapLayout {
        night: PrintedNight { season: SeasonId(2), league: NameCheck(7), week: Week(130) },
        paper: Paper::A4,
        names: [42.0, 200.0],
        game_edges: vec![300.0, 360.0, 420.0],
        tables: vec![PrintedTable { team: TeamId(5), name: NameCheck(8), rows }],
    }
}

#[test]
fn a_code_that_is_already_on_paper_keeps_its_meaning() {
    let night = [b'L', 1, 2, 7, 0x82, 1, 1, 2];
    let edges = [0xa8, 1, 0xa0, 6, 0xb0, 9, 0xa0, 11, 0x90, 13];
    let team = [5, 8, 3, 0x38, 0x90, 3, 97, 2, 0xf0, 0xa2, 4, 9, 20, 1, 2, 10, 0x0b, 0xa2, 6];
    let code = [&night[..], &edges, &team].concat();
    assert_eq!(RecapLayout::from_code(&code), Ok(layout()));
    assert_eq!(layout().to_code(), code);
    assert_eq!(RecapLayout::from_code(b"L\x02"), Err(Unreadable::Newer));
    assert_eq!(RecapLayout::from_code(b"https://example.com"), Err(Unreadable::Foreign));
}

proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn a_spoiled_code_is_refused_or_has_every_box_on_the_page(at in 0..37usize, byte: u8) {
        let mut code = layout().to_code();
        code[at] = byte;
        if let Ok(read) = RecapLayout::from_code(&code) {
            let rows = read.tables.iter().flat_map(|table| &table.rows);
            prop_assert!(rows.flat_map(|row| read.boxes(row)).all(|area| area.area() > 0.0 && area.x1.max(area.y1) <= 1000.0));
        }
    }
}

fn written(readings: &[(i32, f64)]) -> Handwriting {
    let readings = readings.iter().map(|(pins, chance)| (Writing::Number(*pins), *chance)).collect();
    Handwriting { readings, crossed_out: 0.0 }
}

fn score(readings: &[(i32, f64)], average: i32) -> Chances {
    Chances::of_score(&written(readings), Some(average), BowlingKind::default())
}

#[test]
fn the_average_and_either_total_settle_a_score_that_could_be_two() {
    assert_eq!(score(&[(277, 0.6), (177, 0.4)], 160).likeliest(), Some(177));
    let column = [score(&[(151, 0.7), (157, 0.3)], 150), score(&[(200, 1.0)], 190)];
    let first = |totals: WrittenTotals| totals.weigh(&column, Some(50))[0].likeliest();
    assert_eq!(first(WrittenTotals::default()), Some(151));
    assert_eq!(first(WrittenTotals { scratch: written(&[(357, 1.0)]), ..WrittenTotals::default() }), Some(157));
    assert_eq!(first(WrittenTotals { with_handicap: written(&[(407, 1.0)]), ..WrittenTotals::default() }), Some(157));
}

#[test]
fn a_code_of_any_size_is_read_from_a_one_bit_scan() {
    use vello_cpu::kurbo::{Point, Rect};
    let area = Rect::new(14.0, 14.0, 86.0, 86.0);
    for length in (40..200).step_by(16) {
        let code: Vec<u8> = (0..length).map(|nth: u8| nth.wrapping_mul(37)).collect();
        let mut pixels = vec![u8::MAX; 300 * 300];
        for square in qr::dark_squares(&code, area).unwrap() {
            let Rect { x0, y0, x1, y1 } = square.scale_from_origin(3.0).round();
            (y0 as usize..y1 as usize).for_each(|y| pixels[300 * y..][x0 as usize..x1 as usize].fill(0));
        }
        let (picture, corners) =
            (Picture::new(pixels, 300, 300).unwrap(), [(0.0, 0.0), (300.0, 0.0), (300.0, 300.0), (0.0, 300.0)]);
        let view = perspective::PaperView::new(&picture, Rect::new(0.0, 0.0, 100.0, 100.0), corners.map(Point::from));
        assert_eq!(qr::read(&view, area).map(|(read, _)| read), Some(code));
    }
}

#[test]
fn a_lone_total_counts_on_either_line_and_a_fourth_digit_is_taken_for_a_stray() {
    let column = [score(&[(151, 0.7), (157, 0.3)], 150), score(&[(200, 1.0)], 190)];
    let misplaced = WrittenTotals { scratch: written(&[(407, 1.0)]), ..WrittenTotals::default() };
    assert_eq!(misplaced.weigh(&column, Some(50))[0].likeliest(), Some(157));
    assert!(score(&[(142, 0.6), (1142, 0.4)], 150).chance_of(142) > 0.95);
}
