//! The file: refusing what is not a book, two writers, backups, and old formats.

use super::*;
use crate::league::*;
use crate::testing::*;

impl Book {
    /// As [`Book::create`], from a blank book that is migrated only once, since that is most of the work.
    pub fn create_quickly(path: &std::path::Path, first: &Change) {
        static BLANK: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
            let file = tempfile::NamedTempFile::new().unwrap();
            Book::set_up(file.path()).unwrap();
            std::fs::read(file.path()).unwrap()
        });
        std::fs::write(path, &*BLANK).unwrap();
        Self::connect(path).unwrap().commit(EntryMark::now(), first).unwrap();
    }
}

const SHEET: &str = "Week,Lane,Team,Bowler,G1\n1,1,Cats,Ann,X X X X X X X X X XXX\n1,2,Dogs,Bo,140";

fn small() -> (tempfile::TempDir, Book, Season) {
    let (season, change) = season_and_change("lineup = 1\ngames = 1", SHEET);
    let (folder, path) = book(&change);
    (folder, Book::open(&path).unwrap(), season)
}

fn score(season: &mut Season, team: &str, pins: u16) -> Change {
    let at = season.at(1, team, 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::Total(pins, Default::default())))
}

#[test]
fn what_is_not_a_book_is_refused_untouched() {
    let (folder, book, _) = small();
    let (path, sound) = (folder.path().join("other"), std::fs::read(book.path()).unwrap());
    assert!(matches!(Book::open(&path), Err(BookError::Missing(_))));
    assert!(!path.exists());
    rusqlite::Connection::open(&path).unwrap().execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE t (x)").unwrap();
    let foreign = std::fs::read(&path).unwrap();
    book.connection.pragma_update(None, "user_version", 99).unwrap();
    let cases = [
        (Vec::new(), "is empty"),
        (SHEET.repeat(9).into(), "not a Lanebook"),
        (foreign, "not a Lanebook"),
        (std::fs::read(book.path()).unwrap(), "newer"),
        (sound[..9000].to_vec(), "damaged"),
    ];
    for (bytes, cause) in cases {
        std::fs::write(&path, &bytes).unwrap();
        let refusal = Book::open(&path).and_then(|book| book.seasons()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert_eq!(refusal.is_damage(), cause != "newer", "{refusal}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_roll_log_has_no_total_beside_it_and_a_bad_one_is_reported_by_place() {
    let (_folder, book, season) = small();
    assert_eq!(
        book.connection.execute("UPDATE game SET rolls = 'X 78' WHERE rolls IS NOT NULL AND total IS NULL", []),
        Ok(1)
    );
    let cause =
        "The book is damaged. 2026, week 1, Cats, spot 1, game 1: Frame 2: 8 pins cannot fall with only 3 standing.";
    assert_eq!(book.load(season.id()).unwrap_err().to_string(), cause);
    assert_eq!(crate::jobs::check::check(&book, |_, _| {}).unwrap().damage.len(), 1);
}

#[test]
fn a_change_to_something_another_program_changed_is_refused_whole() {
    let (_folder, mut book, mut season) = small();
    let (mut other_book, mut other) = (Book::open(book.path()).unwrap(), season.clone());
    other_book.apply(&score(&mut other, "Dogs", 150)).unwrap();
    let both = score(&mut season, "Cats", 200).then(score(&mut season, "Dogs", 160));
    assert!(matches!(book.apply(&both), Err(BookError::Conflict)));
    assert_eq!(book.load(season.id()).unwrap(), other);
}

#[test]
fn an_undone_id_is_not_used_again_and_a_new_change_ends_redo() {
    let (_folder, mut book, mut season) = small();
    let add = |season: &mut Season| {
        season.edit(|draft| draft.add_bowler("Sue".parse()?, None, None, Place::Substitutes, Week(1)))
    };
    book.apply(&add(&mut season)).unwrap();
    book.step(Direction::Undo).unwrap();
    let mut fresh = book.load(season.id()).unwrap();
    book.apply(&add(&mut fresh)).unwrap();
    assert!(fresh.bowler("Sue") > season.bowler("Sue"));
    assert_eq!(book.step(Direction::Redo).unwrap(), None);
}

#[test]
fn undo_passes_over_an_issued_sheet() {
    let (_folder, mut book, mut season) = small();
    book.apply(&score(&mut season, "Dogs", 150)).unwrap();
    let mut tally = crate::tally::Tally::owning(season);
    book.apply(&crate::jobs::reports::issue(&mut tally, Week(1)).unwrap()).unwrap();
    assert_eq!(book.step(Direction::Undo).unwrap().unwrap().sentence, "Bo, week 1, game 1: 150 (was 140)");
    assert_eq!(book.step(Direction::Undo).unwrap().unwrap().sentence, "Imported");
    assert_eq!(book.seasons().unwrap(), []);
    assert_eq!(book.damage().unwrap(), [""; 0]);
}

#[test]
fn a_full_disk_says_so_and_leaves_the_book_as_it_was() {
    let (_folder, mut book, mut season) = small();
    let before = season.clone();
    book.connection.pragma_update(None, "max_page_count", 1).unwrap();
    assert!(matches!(
        book.apply(&season.edit(|draft| draft.set_logo(Some(vec![7; 50_000])))),
        Err(BookError::DiskFull)
    ));
    assert_eq!(book.load(season.id()).unwrap(), before);
}

#[test]
fn the_days_first_change_is_backed_up_and_a_restore_keeps_the_present_too() {
    let (_folder, mut book, mut season) = small();
    let morning = season.clone();
    book.apply(&score(&mut season, "Dogs", 150)).unwrap();
    book.apply(&score(&mut season, "Dogs", 160)).unwrap();
    let [daily] = &backups(book.path())[..] else { panic!("one backup a day") };
    assert_eq!(daily.occasion, Occasion::Daily);
    assert_eq!(daily.contents().unwrap(), "2 games. Last change: Imported");

    book.restore(daily, season.id()).unwrap();
    assert_eq!(book.load(season.id()).unwrap(), morning);
    let (path, present) = (book.path().to_owned(), backups(book.path()).remove(0));
    drop(book);
    std::fs::write(&path, "ruined").unwrap();
    assert_eq!(std::fs::read(present.replace_unreadable(&path).unwrap()).unwrap(), b"ruined");
    assert_eq!(Book::open(&path).unwrap().load(season.id()).unwrap(), season);
}

/// What a writer killed in the middle of a large change leaves beside the book.
fn hot_journal(book: &Book) -> Vec<u8> {
    let sql = "PRAGMA cache_size = 1; BEGIN; UPDATE game SET total = 7 WHERE total IS NOT NULL;
               INSERT INTO logo SELECT id, zeroblob(500000) FROM season";
    book.connection.execute_batch(sql).unwrap();
    let journal = std::fs::read(book.path().with_extension("lanebook-journal")).unwrap();
    book.connection.execute_batch("ROLLBACK").unwrap();
    journal
}

#[test]
fn a_killed_writers_journal_is_never_played_into_another_book_of_that_name() {
    let (_folder, book, _) = small();
    let (path, journal) = (book.path().to_owned(), hot_journal(&book));
    drop(book);
    let (other, first) = planned("", 8);
    let is_the_other = || assert_eq!(Book::open(&path).unwrap().load(other.id()).unwrap(), other);
    let crash = || std::fs::write(path.with_extension("lanebook-journal"), &journal).unwrap();

    std::fs::remove_file(&path).unwrap();
    crash();
    Book::create(&path, &first).unwrap();
    is_the_other();

    Book::open(&path).unwrap().back_up(Occasion::Daily).unwrap();
    std::fs::remove_file(&path).unwrap();
    crash();
    backups(&path)[0].replace_unreadable(&path).unwrap();
    is_the_other();
}

#[test]
fn an_old_backup_that_cannot_be_deleted_stops_nothing() {
    let (_folder, book, _) = small();
    book.back_up(Occasion::Daily).unwrap();
    let folder = backups(book.path())[0].path.parent().unwrap().to_owned();
    // A folder cannot be deleted as a file, whoever runs the test.
    for minute in 10..30 {
        std::fs::create_dir(folder.join(format!("2020-01-01 10.{minute}.00.000 daily.lanebook"))).unwrap();
    }
    assert_eq!(book.back_up(Occasion::Import), Ok(()));
}

#[test]
fn one_change_that_the_file_rejects_is_not_taken_for_damage() {
    let (_folder, mut book, mut season) = small();
    let mut change = score(&mut season, "Dogs", 150);
    if let Some(Fact::Game(game)) = &mut change.edits[0].after {
        game.outcome = Outcome::Total(999, Default::default());
    }
    assert!(matches!(book.apply(&change), Err(BookError::Rejected(_))));
}

fn add_substitute(season: &mut Season, name: &str) -> Change {
    season.edit(|draft| draft.add_bowler(name.parse()?, None, None, Place::Substitutes, Week(1)))
}

#[test]
fn an_undo_and_a_redo_are_entries_of_the_journal() {
    let (_folder, mut book, mut season) = small();
    book.apply(&score(&mut season, "Dogs", 150)).unwrap();
    book.step(Direction::Undo).unwrap();
    book.step(Direction::Redo).unwrap();
    let sentences: Vec<_> = book.journal(season.id()).unwrap().into_iter().map(|entry| entry.sentence).collect();
    let typed = "Bo, week 1, game 1: 150 (was 140)";
    assert_eq!(sentences, [&format!("Redone: {typed}"), &format!("Undone: {typed}"), typed, "Imported"]);
}

#[test]
fn if_two_copies_do_draw_one_id_no_score_goes_to_the_other_copys_bowler() {
    let (_folder, mut book, mut ours) = small();
    let mut theirs = ours.clone();
    book.apply(&add_substitute(&mut theirs, "Tom")).unwrap();
    let added = add_substitute(&mut ours, "Sue");
    let (at, sue) = (ours.at(1, "Dogs", 1, 1), ours.bowler("Sue"));
    assert_eq!(sue, theirs.bowler("Tom"));
    let mut hers = score(&mut ours, "Dogs", 170);
    hers.edits[0].after = Some(Game { bowler: Some(sue), ..ours.games[&at].clone() }.into());
    let unrelated = score(&mut ours, "Cats", 200);

    let mut joining = Joining::default();
    let joined = [added, hers, unrelated].map(|change| book.join(&MarkedChange::new(change), &mut joining).unwrap());
    assert_eq!(joined, [Joined::DoesNotFit, Joined::DoesNotFit, Joined::Saved]);
    assert_eq!(book.load(ours.id()).unwrap().games[&at], theirs.games[&at]);
}

#[test]
fn an_envelope_typed_in_both_copies_is_paid_once() {
    let (mut theirs, first) = planned("lineup = 1\nfees.lineage = '20'", 2);
    let (_folder, path) = book(&first);
    let (mut book, mut ours) = (Book::open(&path).unwrap(), Season { next_id: NextId(5000), ..theirs.clone() });
    let pay = |season: &mut Season, name: &str| {
        let bowler = Account::Bowler(season.bowler(name));
        season.edit(|draft| draft.set_dues(bowler, Week(1), Cents(2000)))
    };
    book.apply(&pay(&mut theirs, "T1 B1")).unwrap();
    let mut joining = Joining::default();
    let joined = ["T1 B1", "T2 B1"].map(|name| book.join(&MarkedChange::new(pay(&mut ours, name)), &mut joining));
    assert_eq!(joined, [Ok(Joined::DoesNotFit), Ok(Joined::Saved)]);
}

#[test]
fn a_change_is_repeated_only_in_the_season_that_it_was_made_for() {
    let (_folder, _book, mut season) = small();
    let (start, change) = (season.clone(), score(&mut season, "Dogs", 150));
    season.edit(|draft| draft.repeat(&change.reversed()));
    assert_eq!(season, start);
    score(&mut season, "Dogs", 160);
    let changed = season.clone();
    assert!(season.change(|draft| draft.repeat(&change)).is_err());
    assert_eq!(season, changed);
}
