//! Books of earlier formats, brought up to date.

use super::migrate::FORMAT;
use super::*;
use crate::league::{Origin, Season};
use rand::{RngExt, SeedableRng};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn copy_of(sample: &str) -> (tempfile::TempDir, PathBuf) {
    let (folder, samples) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/books"));
    let path = folder.path().join("league.lanebook");
    std::fs::write(&path, std::fs::read(samples.join(sample).with_extension(EXTENSION)).unwrap()).unwrap();
    (folder, path)
}

fn season(book: &Book) -> Season {
    book.load(book.seasons().unwrap()[0].id).unwrap()
}

fn format_of(path: &Path) -> usize {
    Book::open_unmigrated(path).unwrap().format_version().unwrap()
}

#[test]
fn an_upgrade_is_backed_up_first_and_numbers_the_teams() {
    let (_folder, path) = copy_of("format-1-journal");
    let mut book = Book::open(&path).unwrap();
    let [backup] = &backups(&path)[..] else { panic!("one backup") };
    assert_eq!(backup.occasion, Occasion::Upgrade);
    assert_eq!(format_of(&backup.path), 1);
    assert_eq!(format_of(&path), FORMAT);

    while book.step(Direction::Redo).unwrap().is_some() {}
    let numbers: Vec<_> = season(&book).teams.values().map(|team| format!("{} {}", team.number, team.name)).collect();
    assert_eq!(numbers, ["2 Cats", "1 Team 1", "4 Owls", "3 Team 3", "5 Elks"]);
    assert_eq!(book.damage().unwrap(), [""; 0]);
}

#[test]
fn an_old_books_pacers_stay_out_of_the_averages_through_undo_and_redo() {
    let (_folder, path) = copy_of("format-1");
    let mut book = Book::open(&path).unwrap();
    let upgraded = season(&book);
    let pacers = upgraded.games.values().filter(|game| game.at.spot.is_pacer());
    assert_eq!(pacers.map(|game| game.in_average).collect::<Vec<_>>(), [false; 3]);
    book.step(Direction::Undo).unwrap();
    assert!(!season(&book).games.values().any(|game| game.at.spot.is_pacer()));
    book.step(Direction::Redo).unwrap();
    assert_eq!(season(&book), upgraded);
}

#[test]
fn a_backup_of_the_old_format_is_restored_and_stays_as_it_is() {
    let (_folder, path) = copy_of("format-1");
    let mut book = Book::open(&path).unwrap();
    let upgraded = season(&book);
    book.step(Direction::Undo).unwrap();
    let old = backups(&path).remove(0);
    book.restore(&old, upgraded.id()).unwrap();
    assert_eq!(season(&book), upgraded);
    assert_eq!(format_of(&old.path), 1);
}

#[test]
fn an_upgrade_that_finds_a_broken_reference_changes_nothing() {
    let (_folder, path) = copy_of("format-1");
    let sql = "PRAGMA foreign_keys = OFF; DELETE FROM bowler WHERE id = (SELECT min(id) FROM bowler)";
    rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    let before = std::fs::read(&path).unwrap();
    assert!(Book::open(&path).err().unwrap().is_damage());
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[test]
fn an_old_book_that_cannot_be_backed_up_is_read_and_left_as_it_is() {
    let (_folder, path) = copy_of("format-1");
    std::fs::write(path.with_extension("lanebook-backups"), "in the folder's way").unwrap();
    let before = std::fs::read(&path).unwrap();
    let mut book = Book::open(&path).unwrap();
    assert_eq!(season(&book), season(&Book::open(&copy_of("format-1").1).unwrap()));
    assert!(book.step(Direction::Undo).is_err());
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[test]
fn figures_that_an_import_kept_are_given_their_origin_in_the_book_and_in_its_undo() {
    let (_folder, path) = copy_of("format-2");
    let sql = "
        DELETE FROM fixed_average; DELETE FROM adjustment; UPDATE journal SET state = 'final';
        CREATE TEMP VIEW one AS SELECT * FROM team ORDER BY season, id LIMIT 1;
        INSERT INTO fixed_average SELECT season, (SELECT min(id) FROM bowler), column1, 150, column2 FROM one, (VALUES
            (1, 'As printed on the imported standings sheet'),
            (2, 'Worked back from the handicap on the imported standings sheet'),
            (3, 'Rerated'));
        INSERT INTO adjustment SELECT 999999, season, id, 1, 1000, 0, 0, 0, 0, 'To agree with the imported standings sheet'
            FROM one;
        INSERT INTO journal (at, season, sentence, state) SELECT '2026-09-08T00:00:00+00:00', season, 'Imported', 'done'
            FROM one;
        INSERT INTO journal_row SELECT (SELECT max(id) FROM journal), week, 'fixed_average', NULL,
            json_object('season', season, 'bowler', bowler, 'week', week, 'average', average, 'reason', reason)
            FROM fixed_average;";
    rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    let origins = |book: &Book| -> Vec<Origin> {
        let season = season(book);
        let of_averages = season.fixed_averages.values().map(|fixed| fixed.origin);
        of_averages.chain(season.adjustments.values().map(|adjustment| adjustment.origin)).collect()
    };
    let expected = [Origin::StandingsSheet, Origin::SheetHandicap, Origin::Secretary, Origin::StandingsSheet];
    let mut book = Book::open(&path).unwrap();
    assert_eq!(origins(&book), expected);
    book.step(Direction::Undo).unwrap();
    assert_eq!(origins(&book), [Origin::StandingsSheet]);
    book.step(Direction::Redo).unwrap();
    assert_eq!(origins(&book), expected);
}

/// Run by the test below in a process of its own.
#[test]
#[ignore = "started by an_upgrade_killed_while_writing"]
fn upgrade_until_killed() {
    let path = PathBuf::from(std::env::var("BOOK").unwrap());
    println!("ready");
    Book::open(&path).unwrap();
}

#[test]
fn an_upgrade_killed_while_writing_is_all_or_nothing() {
    let (_folder, whole) = copy_of("format-1");
    let expected = season(&Book::open(&whole).unwrap());
    let (mut rng, mut killed_in_a_write) = (rand::rngs::ChaCha8Rng::seed_from_u64(7), 0);
    for round in 0..200 {
        if round >= 8 && killed_in_a_write >= 3 {
            return;
        }
        let (folder, path) = copy_of("format-1");
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "book::upgrade_tests::upgrade_until_killed", "--ignored", "--nocapture"])
            .env("BOOK", &path)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        assert!(said.any(|line| line.ends_with("ready")));
        killed_in_a_write += usize::from(crate::testing::kill_while_writing(&mut child, folder.path(), rng.random()));

        assert_eq!(Book::open_unmigrated(&path).unwrap().damage().unwrap(), [""; 0]);
        assert!(format_of(&path) == 1 || !backups(&path).is_empty(), "upgraded with no backup");
        let mut book = Book::open(&path).unwrap();
        assert_eq!(season(&book), expected);
        assert!(book.step(Direction::Undo).unwrap().is_some());
    }
    panic!("only {killed_in_a_write} kills fell inside a write");
}
