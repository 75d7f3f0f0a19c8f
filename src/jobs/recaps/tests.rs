//! From a picture of a filled-in sheet to what is sure, what is in doubt, and what enters the book.

use super::*;
use crate::book::Book;
use crate::jobs::who::Who;
use crate::league::*;
use crate::tally::Tally;
use crate::testing::handwriting::{FilledSheet, Fold};
use crate::testing::*;
use image::imageops;
use proptest::prelude::*;
use std::ops::ControlFlow;
use std::path::PathBuf;

const FOURS: &str = "lineup = 4";

fn read(season: &Season, files: &[PathBuf], pictures: Pictures) -> Pile {
    let (mut pile, tally) = (Pile::default(), Tally::of(season));
    read_files(
        files,
        |_| pictures,
        |source, page| {
            pile.add(source, page, &tally, &[]);
            ControlFlow::Continue(())
        },
    );
    pile
}

fn pile_of(season: &Season, papers: &[&FilledSheet]) -> Pile {
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> =
        papers.iter().enumerate().map(|(nth, it)| it.saved(folder.path(), &format!("{nth}.png"))).collect();
    read(season, &files, Pictures::None)
}

/// Row by row, with the reason after each score that is in doubt.
fn as_read(sheet: &TeamSheet) -> Vec<String> {
    let cell = |row: usize, game: usize| {
        let doubt = sheet.doubt(row, game).map(|doubt| format!("({})", doubt.as_ref()));
        format!("{}{}", sheet.rows[row].games[game].outcome, words::or_blank(doubt))
    };
    sheet.rows_in_use().map(|row| [0, 1, 2].map(|game| cell(row, game)).join(" ")).collect()
}

const ROWS: [&str; 4] = ["156 172 98", "143 160 187", "205 139 148", "127 164 150"];

fn tidy(season: &Season) -> FilledSheet {
    let mut paper = FilledSheet::printed(season, 1);
    paper.fill("T1", &ROWS, "631 635 583").fill("T2", &ROWS, "- - -");
    paper
}

#[test]
fn a_photo_any_way_up_enters_its_scores_and_totals_and_a_second_copy_adds_nothing() {
    let mut season = planned(FOURS, 2).0;
    let paper = tidy(&season);
    let pile = pile_of(&season, &[&paper.photographed(&[]), &paper]);
    assert_eq!(pile.sheets.iter().map(as_read).collect::<Vec<_>>(), [ROWS, ROWS]);
    assert_eq!(pile.repeats().count(), 1);

    let entries = Entries::of(&pile, &season);
    assert_eq!(season.edit(|draft| entries.enter(draft)).sentence, "Read 24 scores from the recap sheets of week 1");
    assert_eq!(season.games[&season.at(1, "T2", 3, 1)].outcome.pins(), Some(205));
    assert_eq!(season.paper_totals.values().map(|total| total.pins).collect::<Vec<_>>(), [631, 635, 583]);
    assert!(Entries::of(&pile_of(&season, &[&paper]), &season).is_empty());
}

#[test]
fn absentees_and_a_substitute_wait_for_the_secretary() {
    let mut season = planned(FOURS, 2).0;
    let mut paper = FilledSheet::printed(&season, 1);
    paper.fill("T1", &[ROWS[0], "A A A", "- - -", ROWS[3]], "").fill("T2", &[ROWS[0], "- - -", ROWS[2], ROWS[3]], "");
    paper.write("T2", "/substitutes/0/boxes", "180 175 163");
    let mut pile = pile_of(&season, &[&paper]);
    let each = |text: &str| [text; 3].join(" ");
    assert_eq!(as_read(&pile.sheets[0])[1..3], [each("absent(letter)"), each("absent(empty)")]);
    assert_eq!(as_read(&pile.sheets[1])[4], "180(substitute) 175(substitute) 163(substitute)");
    assert_eq!(Entries::of(&pile, &season).scores(), 15);

    pile.sheets[1].name(4, Some(Who::New("Sue".parse().unwrap(), Some(170))));
    while let Some(SheetPlace { sheet, part: SheetPart::Score { game, row } }) = pile.doubts().first().copied() {
        let guess = pile.sheets[sheet].rows[row].games[game].outcome.clone();
        pile.sheets[sheet].check(row, game, guess);
        pile.sheets[sheet].add_up(&Tally::of(&season));
    }
    let entries = Entries::of(&pile, &season);
    season.edit(|draft| entries.enter(draft));
    let game = &season.games[&season.at(1, "T2", 2, 3)];
    assert_eq!(
        (game.bowler, game.role, game.outcome.pins()),
        (Some(season.bowler("Sue")), Role::Substitute, Some(163))
    );
    assert_eq!(season.games[&season.at(1, "T1", 3, 2)].outcome, Outcome::Absent);
    assert!(!Tally::of(&season).awaits_scores(season.night(1)));
}

#[test]
fn a_column_that_does_not_add_up_and_a_score_that_the_book_contradicts_are_never_sure() {
    let mut season = planned(FOURS, 2).0;
    let mut paper = FilledSheet::printed(&season, 1);
    paper.fill("T1", &ROWS, "631 694 583").fill("T2", &ROWS, "");
    let at = season.at(1, "T2", 1, 3);
    season.edit(|draft| draft.enter(at, Outcome::Total(198, Default::default())));
    let pile = pile_of(&season, &[&paper]);
    assert_eq!(as_read(&pile.sheets[0])[..2], ["156 172(total) 98", "143 160(total) 187"]);
    assert_eq!(as_read(&pile.sheets[1])[0], "156 172 98(differs)");
    assert_eq!([0, 1].map(|game| pile.sheets[0].score_by_the_total(0, game)), [None, Some(172 + 694 - 635)]);
}

#[test]
fn either_total_tells_a_box_that_could_not_be_read_if_it_is_the_only_one() {
    let season = planned(FOURS, 2).0;
    let (mut paper, handicap) = (tidy(&season), 4 * season.rules().handicap.pins_for(150));
    paper.write("T2", "/total_boxes", &format!("- - {}", 583 + handicap));
    for mut sheet in pile_of(&season, &[&paper]).sheets {
        for (row, game) in [(0, 1), (0, 2), (3, 1)] {
            sheet.rows[row].games[game] =
                BoxEntry { outcome: Outcome::Blank, doubt: Some(BoxDoubt::CrossedOut), is_checked: false };
        }
        sheet.add_up(&Tally::of(&season));
        assert_eq!([0, 1, 2].map(|game| sheet.score_by_the_total(0, game)), [None, None, Some(98)]);
        assert_eq!([1, 4].map(|row| sheet.score_by_the_total(row, 2)), [None, None]);
    }
}

#[test]
fn a_row_that_does_not_add_up_to_its_series_is_in_doubt_where_no_total_bears_it_out() {
    let season = planned(FOURS, 2).0;
    let mut paper = FilledSheet::printed(&season, 1);
    let rows = ["156 172 98 426", "143 160 187 455", ROWS[2], ROWS[3]];
    paper.fill("T1", &rows, "631 - -").fill("T2", &rows, "631 635 583");
    let mut pile = pile_of(&season, &[&paper]);
    assert_eq!(as_read(&pile.sheets[0])[..2], [ROWS[0], "143 160(series) 187(series)"]);
    assert_eq!(as_read(&pile.sheets[1]), ROWS);

    let sheet = &mut pile.sheets[0];
    assert_eq!([0, 1].map(|row| sheet.rows[row].score_by_the_series(2)), [None, Some(152)]);
    sheet.check(1, 2, Outcome::Total(152, Default::default()));
    sheet.add_up(&Tally::of(&season));
    assert_eq!(as_read(sheet)[1], "143 160 152");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(4) })]

    #[test]
    fn no_fold_moves_a_sure_score_to_another_row(
        across in (-0.3..0.3, -120.0..120.0, 0.12..0.3f64),
        lengthwise in (1.0..2.1, -100.0..100.0, -0.15..0.15),
        is_a_ridge: bool,
    ) {
        let season = planned(FOURS, 2).0;
        let across = (across.0, across.1, if is_a_ridge { across.2 } else { -across.2 });
        let folds = [across, lengthwise].map(|(angle, offset, slope)| Fold { angle, offset, slope });
        let pile = pile_of(&season, &[&tidy(&season).photographed(&folds)]);
        let mut sure = 0;
        for sheet in &pile.sheets {
            for (row, game) in sheet.settled() {
                let written = ROWS.get(row).and_then(|games| games.split(' ').nth(game));
                prop_assert_eq!(Some(&*sheet.rows[row].games[game].outcome.to_string()), written);
                sure += 1;
            }
        }
        prop_assert!(sure >= 21, "only {} of 24 are sure", sure);
    }
}

#[test]
fn other_columns_another_paper_and_a_name_on_two_lines_are_followed_too() {
    let rules = "lineup = 2\ngames = 5\n[handicap]\nmethod = \"none\"\n[points]\nbowler_game = 1";
    let mut league = new_league(rules, 2);
    league.paper = crate::league::Paper::A4;
    league.teams[0].bowlers[0].name =
        "Maximiliana Wolfeschlegelstein-Featherstonehaugh of Llanfairpwll".parse().unwrap();
    let season = league.begin(None, Default::default(), NextId(50_000_000)).unwrap().0;
    let mut paper = FilledSheet::printed(&season, 1);
    paper.fill("T1", &["156 172 98 143 160", "205 139 148 127 164"], "");
    let pile = pile_of(&season, &[&paper.photographed(&[Fold { angle: 0.0, offset: 0.0, slope: 0.2 }])]);
    let rows = &paper.layout.tables[0].rows;
    assert!(rows[0].bottom - rows[0].top > rows[1].bottom - rows[1].top + 5.0);
    assert_eq!(as_read(&pile.sheets[0]), [ROWS[0], ROWS[2]]);
}

#[test]
fn a_name_that_is_struck_out_written_over_or_not_the_bowlers_asks_who_bowled() {
    let season = planned(FOURS, 2).0;
    let mut paper = tidy(&season);
    paper.strike_out("T1", 1).write_above_the_name("T2", 0, "A10A4 77A");
    // The names of the last two rows change places, as they would seem to if the rows were miscounted.
    let layout = &paper.layout.clone();
    let [upper, lower] =
        [2, 3].map(|row| layout.name_box(&layout.tables[1].rows[row]).inset(-2.0).scale_from_origin(2.0));
    let [first, second] = [upper, lower].map(|area| {
        imageops::crop_imm(&paper.picture, area.x0 as u32, area.y0 as u32, 200, area.height() as u32).to_image()
    });
    imageops::replace(&mut paper.picture, &first, lower.x0 as i64, lower.y0 as i64);
    imageops::replace(&mut paper.picture, &second, upper.x0 as i64, upper.y0 as i64);

    let mut pile = pile_of(&season, &[&paper]);
    let names = |sheet: &TeamSheet| [0, 1, 2, 3].map(|row| sheet.rows[row].name_doubt);
    assert_eq!(names(&pile.sheets[0]), [None, Some(NameDoubt::StruckOut), None, None]);
    assert_eq!(
        names(&pile.sheets[1]),
        [Some(NameDoubt::Written), None, Some(NameDoubt::Unmatched), Some(NameDoubt::Unmatched)]
    );
    assert_eq!((Entries::of(&pile, &season).scores(), pile.sheets[0].rows[1].likely_bowler()), (12, None));

    pile.sheets[0].name(1, Some(Who::New("Sue".parse().unwrap(), Some(170))));
    pile.sheets[0].add_up(&Tally::of(&season));
    let (entries, mut season) = (Entries::of(&pile, &season), season);
    season.edit(|draft| entries.enter(draft));
    let game = &season.games[&season.at(1, "T1", 2, 3)];
    assert_eq!((game.bowler, game.outcome.pins()), (Some(season.bowler("Sue")), Some(187)));
}

#[test]
fn on_a_fanned_pile_the_sheet_underneath_is_named_and_its_code_is_never_used_for_the_one_on_top() {
    let season = planned(FOURS, 4).0;
    let [mut top, under] = [1, 2].map(|page| FilledSheet::printed(&season, page));
    let teams =
        |paper: &FilledSheet| paper.layout.tables.iter().map(|table| season.team_name(table.team)).collect::<Vec<_>>();
    let (on_top, underneath) = (teams(&top), teams(&under));
    top.fill(on_top[0], &ROWS, "");
    let fanned = |top: &FilledSheet| {
        let mut pile = under.clone();
        pile.picture = image::GrayImage::from_pixel(1300, 1840, image::Luma([90]));
        imageops::replace(&mut pile.picture, &under.picture, 50, 10);
        imageops::replace(&mut pile.picture, &top.picture, 30, 230);
        pile_of(&season, &[&pile])
    };
    let pile = fanned(&top);
    assert_eq!(
        (season.team_name(pile.sheets[0].team), as_read(&pile.sheets[0])),
        (on_top[0], ROWS.map(String::from).to_vec())
    );
    assert!(pile.unread[0].reason.contains(&underneath.join(" and ")), "{}", pile.unread[0].reason);

    imageops::replace(&mut top.picture, &image::GrayImage::from_pixel(170, 170, image::Luma([255])), 970, 35);
    let pile = fanned(&top);
    assert!(pile.sheets.is_empty() && pile.unread[0].reason.contains("overlap"), "{}", pile.unread[0].reason);
}

#[test]
fn a_pale_scan_that_has_lost_its_lines_is_read_where_the_names_and_figures_show_it_to_be_flat() {
    let season = planned(FOURS, 2).0;
    let mut paper = tidy(&season);
    let layout = paper.layout.clone();
    let lines = layout.tables.iter().flat_map(|table| &table.rows).flat_map(|row| [row.top, row.bottom]);
    let white = image::GrayImage::from_pixel(paper.picture.width(), 5, image::Luma([255]));
    lines.for_each(|y| imageops::replace(&mut paper.picture, &white, 0, (2.0 * y) as i64 - 2));
    let pile = pile_of(&season, &[&paper]);
    assert!(!pile.pages[0].1.has_its_lines);
    assert_eq!(as_read(&pile.sheets[0]), ROWS);
}

#[test]
fn a_captain_who_adds_another_handicap_all_night_leaves_only_the_totals_in_doubt() {
    let season = planned(FOURS, 2).0;
    let mut paper = FilledSheet::printed(&season, 1);
    paper.fill("T1", &ROWS, "").write("T1", "/total_boxes", "831 835 783").fill("T2", &ROWS, "");
    let pile = pile_of(&season, &[&paper]);
    assert_eq!(as_read(&pile.sheets[0]), ROWS);
    let parts: Vec<SheetPart> = pile.doubts().iter().map(|place| place.part).collect();
    assert_eq!(parts, [0, 1, 2].map(|game| SheetPart::Total { game }));
}

#[test]
fn a_score_follows_its_printed_bowler_though_the_lineup_has_changed_since() {
    let mut season = planned(FOURS, 2).0;
    let (paper, at) = (tidy(&season), season.at(1, "T1", 1, 1));
    season.edit(|draft| draft.swap_spots_from(at, Spot(3)));
    let entries = Entries::of(&pile_of(&season, &[&paper]), &season);
    season.edit(|draft| entries.enter(draft));
    assert_eq!((season.games[&at].bowler, season.games[&at].outcome.pins()), (Some(season.bowler("T1 B3")), Some(205)));
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_with_its_cause() {
    let (season, folder) = (planned(FOURS, 2).0, tempfile::tempdir().unwrap());
    let page = FilledSheet::printed(&season, 1).picture;
    let picture = |name: &str, picture: image::GrayImage| {
        picture.save(folder.path().join(name)).map(|()| folder.path().join(name)).unwrap()
    };
    let file = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).map(|()| folder.path().join(name)).unwrap()
    };
    let mut vast = Vec::new();
    png::Encoder::new(&mut vast, 30_000, 30_000).write_header().unwrap().write_chunk(png::chunk::IDAT, &[0]).unwrap();
    let other_league = crate::testing::season("lineup = 1", "Week,Lane,Team,Bowler,G1\n1,1,Ants,Ann,\n1,2,Bees,Bo,");
    let cases = [
        (picture("cut.png", imageops::crop_imm(&page, 0, 0, 1224, 1200).to_image()), "A corner is cut off"),
        (picture("blurred.png", imageops::fast_blur(&page, 5.0)), "blurred"),
        (picture("foreign.png", imageops::crop_imm(&page, 100, 220, 1000, 1200).to_image()), "not one of Lanebook's"),
        (picture("other.png", FilledSheet::printed(&other_league, 1).picture), "another league's book"),
        (file("vast.png", &vast), "too large"),
        (file("phone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0"), "To get a JPEG"),
        (file("short.pdf", b"%PDF-1.4"), "damaged"),
        (file("empty.jpg", b""), "damaged"),
        (folder.path().join("gone.png"), "no such file"),
    ];
    for (file, cause) in cases {
        let reason = &read(&season, std::slice::from_ref(&file), Pictures::None).unread[0].reason;
        assert!(reason.contains(cause), "{}: {reason}", file.display());
    }
}

#[test]
fn the_book_keeps_one_small_picture_of_each_sheet_and_its_backups_none() {
    let (season, first) = planned(FOURS, 2);
    let (folder, path) = book(&first);
    let pictures = read(&season, &[tidy(&season).saved(folder.path(), "1.png")], Pictures::ToKeep(40_000)).pictures();
    assert!(pictures[0].png.len() <= 40_000);
    let mut book = Book::open(&path).unwrap();
    book.keep_pictures(&pictures).and_then(|()| book.keep_pictures(&pictures)).unwrap();
    let id = book.pictured(season.id()).unwrap()[&(Week(1), season.team("T2"))];
    assert_eq!(KeptPage::fetch(&book, id).unwrap()().unwrap().layout.tables.len(), 2);

    book.back_up(crate::book::Occasion::Import).unwrap();
    let backup = Book::open(&crate::book::backups(&path)[0].path).unwrap();
    assert_eq!(backup.load(season.id()).unwrap(), book.load(season.id()).unwrap());
    assert!(backup.pictured(season.id()).unwrap().is_empty());
    assert_eq!(book.drop_pictures(season.id()).unwrap(), 1);
}
