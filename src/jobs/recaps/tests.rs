//! From a picture of a filled-in sheet to what is sure, what is in doubt, and what enters the book.

use super::*;
use crate::book::Book;
use crate::jobs::who::Who;
use crate::league::*;
use crate::tally::Tally;
use crate::testing::handwriting::Paper;
use crate::testing::*;
use image::imageops;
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

fn pile_of(season: &Season, papers: &[&Paper]) -> Pile {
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

fn tidy(season: &Season) -> Paper {
    let mut paper = Paper::printed(season, 1);
    paper.fill("T1", &ROWS, "631 635 583").fill("T2", &ROWS, "- - -");
    paper
}

#[test]
fn a_photo_any_way_up_enters_its_scores_and_totals_and_a_second_copy_adds_nothing() {
    let mut season = planned(FOURS, 2).0;
    let paper = tidy(&season);
    let pile = pile_of(&season, &[&paper.photographed(), &paper]);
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
    let mut paper = Paper::printed(&season, 1);
    paper.fill("T1", &[ROWS[0], "A A A", "- - -", ROWS[3]], "").fill("T2", &[ROWS[0], "- - -", ROWS[2], ROWS[3]], "");
    paper.write("T2", "/substitutes/0/boxes", "180 175 163");
    let mut pile = pile_of(&season, &[&paper]);
    let each = |text: &str| [text; 3].join(" ");
    assert_eq!(as_read(&pile.sheets[0])[1..3], [each("absent(letter)"), each("absent(empty)")]);
    assert_eq!(as_read(&pile.sheets[1])[4], "180(substitute) 175(substitute) 163(substitute)");
    assert_eq!(Entries::of(&pile, &season).scores(), 15);

    pile.sheets[1].name(4, Some(Who::New("Sue".parse().unwrap(), Some(170))));
    while let Some(super::Place { sheet, part: Part::Score { game, row } }) = pile.doubts().first().copied() {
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
    let mut paper = Paper::printed(&season, 1);
    paper.fill("T1", &ROWS, "631 694 583").fill("T2", &ROWS, "");
    let at = season.at(1, "T2", 1, 3);
    season.edit(|draft| draft.enter(at, Outcome::Total(198, Default::default())));
    let pile = pile_of(&season, &[&paper]);
    assert_eq!(as_read(&pile.sheets[0])[..2], ["156 172(total) 98", "143 160(total) 187"]);
    assert_eq!(as_read(&pile.sheets[1])[0], "156 172 98(differs)");
    assert_eq!([0, 1].map(|game| pile.sheets[0].score_by_the_total(0, game)), [None, Some(172 + 694 - 635)]);
}

#[test]
fn the_total_tells_a_box_that_could_not_be_read_if_it_is_the_only_one() {
    let season = planned(FOURS, 2).0;
    let mut sheet = pile_of(&season, &[&tidy(&season)]).sheets.remove(0);
    for (row, game) in [(0, 1), (0, 2), (3, 2)] {
        sheet.rows[row].games[game] =
            Entry { outcome: Outcome::Blank, doubt: Some(Doubt::CrossedOut), is_checked: false };
    }
    sheet.add_up(&Tally::of(&season));
    assert_eq!([0, 1, 2].map(|game| sheet.score_by_the_total(0, game)), [None, Some(172), None]);
    assert_eq!([1, 4].map(|row| sheet.score_by_the_total(row, 1)), [None, None]);
}

#[test]
fn a_captain_who_adds_another_handicap_all_night_leaves_only_the_totals_in_doubt() {
    let season = planned(FOURS, 2).0;
    let mut paper = Paper::printed(&season, 1);
    paper.fill("T1", &ROWS, "").write("T1", "/total_boxes", "831 835 783").fill("T2", &ROWS, "");
    let pile = pile_of(&season, &[&paper]);
    assert_eq!(as_read(&pile.sheets[0]), ROWS);
    let parts: Vec<Part> = pile.doubts().iter().map(|place| place.part).collect();
    assert_eq!(parts, [0, 1, 2].map(|game| Part::Total { game }));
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
    let page = Paper::printed(&season, 1).picture;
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
        (picture("other.png", Paper::printed(&other_league, 1).picture), "another league's book"),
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
