//! What is typed survives whatever happens to the file: locked, gone, damaged, replaced or restored.

use super::user::*;
use crate::app::open_book::{Done, OpenBook, Request};
use crate::book::{Book, backups};
use crate::jobs::new_league::NewLeague;
use crate::jobs::rename::rename;
use crate::league::*;
use crate::testing::*;
use egui::{Event, Key, Modifiers};
use std::path::{Path, PathBuf};

pub fn at_a_new_book() -> (tempfile::TempDir, PathBuf, User) {
    let (folder, file) = book(&planned("", 2).1);
    let user = User::opens(Some(file.clone()));
    (folder, file, user)
}

/// As a sync program does: written under another name, then renamed.
#[cfg(unix)]
fn replace(file: &Path, bytes: &[u8]) {
    std::fs::write(file.with_extension("partial"), bytes).unwrap();
    std::fs::rename(file.with_extension("partial"), file).unwrap();
}

/// The book's bytes after someone types into a copy of it on another computer.
fn typed_elsewhere(file: &Path, keys: impl FnOnce(&mut User)) -> Vec<u8> {
    let other = tempfile::tempdir().unwrap();
    let copy = other.path().join("copy.lanebook");
    std::fs::copy(file, &copy).unwrap();
    keys(&mut User::opens(Some(copy.clone())));
    std::fs::read(copy).unwrap()
}

#[test]
#[cfg(unix)]
fn what_is_typed_while_the_book_is_gone_is_saved_when_it_is_back() {
    let (folder, file, mut user) = at_a_new_book();
    let away = folder.path().join("unplugged");
    std::fs::rename(&file, &away).unwrap();
    user.types("187").waits_for("NOT SAVED. The book's file has gone").waits_for("What you type is kept in");
    assert_eq!(scores(&season_in(&rescue_file(folder.path()))), [187]);
    std::fs::rename(&away, &file).unwrap();
    user.waits_for("✓ Saved").sends([]);
    assert_eq!(rescue_files(folder.path()), [""; 0].map(PathBuf::from));
    assert_eq!(scores(&season_in(&file)), [187]);
}

#[test]
#[cfg(unix)]
fn scores_are_made_again_in_an_older_copy_that_is_put_back() {
    let (_folder, file, mut user) = at_a_new_book();
    let older = std::fs::read(&file).unwrap();
    user.types("150151").presses(Modifiers::COMMAND, Key::Z).types("160");
    std::fs::remove_file(&file).unwrap();
    user.types("170").waits_for("NOT SAVED");
    replace(&file, &older);
    user.waits_for("making your last 4 changes again").waits_for("✓ Saved");
    assert_eq!(scores(&season_in(&file)), [150, 160, 170]);
    assert_eq!(user.scores(), [150, 160, 170]);
}

#[test]
#[cfg(unix)]
fn a_copy_from_another_computer_is_shown_and_joined_with_what_was_typed_here() {
    let (_folder, file, mut user) = at_a_new_book();
    let theirs = typed_elsewhere(&file, |other| _ = other.presses(Modifiers::NONE, Key::ArrowDown).types("200"));
    user.types("150");
    replace(&file, &theirs);
    user.waits_until("both scores", |user| user.scores() == [150, 200]);
    assert_eq!(scores(&season_in(&file)), [150, 200]);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).scores(), [200], "Undo works in the new file");
}

#[test]
fn a_score_that_the_other_copy_contradicts_is_kept_in_a_named_rescue_file() {
    let (folder, file, mut user) = at_a_new_book();
    let theirs = typed_elsewhere(&file, |other| _ = other.types("200"));
    user.types("150151");
    // Written over in place, and with as many changes as the file had, which SQLite alone would miss.
    std::fs::write(&file, theirs).unwrap();
    user.waits_for("changed elsewhere in the same place");
    let rescued = rescue_file(folder.path());
    assert!(user.sees(rescued.to_str().unwrap()));
    assert_eq!(scores(&season_in(&rescued)), [150, 151]);
    user.waits_until("their score and the one that fits", |user| user.scores() == [200, 151]);
}

#[test]
#[cfg(unix)]
fn a_copy_that_lacks_an_earlier_evenings_work_leaves_it_in_a_rescue_file() {
    let (folder, file, mut user) = at_a_new_book();
    let older = std::fs::read(&file).unwrap();
    user.types("150").presses(Modifiers::COMMAND, Key::W);
    let mut user = User::opens(Some(file.clone()));
    replace(&file, &older);
    user.waits_for("lacks some earlier work");
    assert_eq!(scores(&season_in(&rescue_file(folder.path()))), [150]);
    let whole = backups(&file).into_iter().find(|backup| backup.occasion == crate::book::Occasion::Replaced).unwrap();
    assert_eq!(scores(&season_in(&whole.path)), [150]);
}

#[test]
#[cfg(unix)]
fn an_undone_score_stays_undone_in_a_copy_that_has_the_score() {
    let (_folder, file, mut user) = at_a_new_book();
    user.types("150151");
    let with_both = std::fs::read(&file).unwrap();
    user.presses(Modifiers::COMMAND, Key::Z);
    replace(&file, &with_both);
    user.waits_for("making your last 1 change again").waits_for("✓ Saved");
    assert_eq!(scores(&season_in(&file)), [150]);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Y).scores(), [150, 151], "Redo knows of it too");
}

/// Tuesday, which has fees, and Wednesday, which is on show.
fn two_leagues() -> (tempfile::TempDir, PathBuf, [SeasonId; 2]) {
    let (tuesday, first) = planned("fees.lineage = '20'", 2);
    let (folder, file) = book(&first);
    let wednesday = NewLeague { name: "Wednesday".parse().unwrap(), ..new_league("", 2) };
    let wednesday = wednesday.add_to(&mut Book::open(&file).unwrap()).unwrap();
    (folder, file, [tuesday.id(), wednesday])
}

fn enter(book: &mut OpenBook, spot: u8, pins: u16) {
    let at = book.season().at(1, "T1", spot, 1);
    carry_out(book, Request::enter(move |draft| draft.enter(at, Outcome::Total(pins, Default::default())))).unwrap();
}

/// The book's bytes after `work` is done in a copy of it.
fn changed_elsewhere(file: &Path, work: impl FnOnce(&mut OpenBook)) -> Vec<u8> {
    let other = tempfile::tempdir().unwrap();
    let copy = other.path().join("copy.lanebook");
    std::fs::copy(file, &copy).unwrap();
    let mut book = open_book(&copy);
    work(&mut book);
    carry_out(&mut book, Request::job(|_| Ok(Done::default()))).unwrap();
    std::fs::read(copy).unwrap()
}

#[test]
fn work_in_one_league_is_joined_with_another_copys_work_in_another() {
    let (_folder, file, [tuesday, wednesday]) = two_leagues();
    let theirs = changed_elsewhere(&file, |book| {
        carry_out(book, Request::ShowSeason(tuesday)).unwrap();
        let bowler = Account::Bowler(book.season().roster(Place::Team(book.season().team("T1")), Week(1))[0]);
        carry_out(book, Request::enter(move |draft| draft.set_dues(bowler, Week(1), Cents(2000)))).unwrap();
    });
    let mut book = open_book(&file);
    carry_out(
        &mut book,
        Request::edit(|draft| draft.add_bowler("Sue".parse()?, None, None, Place::Substitutes, Week(1))),
    )
    .unwrap();
    enter(&mut book, 1, 150);
    let rename = move |book: &mut Book| rename(book, wednesday, "Midweek".parse()?, "2026".parse()?).map(Done::saying);
    carry_out(&mut book, Request::job(rename)).unwrap();
    let ours = book.season().clone();
    carry_out(&mut book, Request::ShowSeason(tuesday)).unwrap();

    std::fs::write(&file, theirs).unwrap();
    let warning = next_warning(&mut book);
    assert!(warning.contains("making your last 3 changes again"), "{warning}");
    carry_out(&mut book, Request::job(|_| Ok(Done::default()))).unwrap();
    assert_eq!(book.season().payments.len(), 1);
    assert!(Book::open(&file).unwrap().load(wednesday).unwrap().has_every_fact_of(&ours));
}

#[test]
fn a_rescue_file_holds_a_change_that_did_not_fit_although_its_season_is_not_on_show() {
    let (folder, file, [tuesday, wednesday]) = two_leagues();
    let theirs = changed_elsewhere(&file, |book| enter(book, 1, 200));
    let mut book = open_book(&file);
    enter(&mut book, 1, 150);
    enter(&mut book, 2, 151);
    carry_out(&mut book, Request::ShowSeason(tuesday)).unwrap();

    std::fs::write(&file, theirs).unwrap();
    next_warning(&mut book);
    assert!(next_warning(&mut book).contains("in the same place: T1 B1, week 1, game 1: 150."));
    assert_eq!(scores(&Book::open(&rescue_file(folder.path())).unwrap().load(wednesday).unwrap()), [150, 151]);
    assert_eq!(scores(&Book::open(&file).unwrap().load(wednesday).unwrap()), [200, 151]);
}

#[test]
fn two_windows_see_each_others_scores() {
    let (_folder, file, mut one) = at_a_new_book();
    let mut other = User::opens(Some(file));
    other.presses(Modifiers::NONE, Key::ArrowDown);
    one.types("187");
    other.types("150").waits_until("both scores", |user| user.scores() == [187, 150]);
    one.waits_until("both scores", |user| user.scores() == [187, 150]);
}

#[test]
fn a_locked_book_does_not_stop_the_window_and_keys_keep_their_order() {
    let (_folder, file, mut user) = at_a_new_book();
    user.types("150151");
    let lock = Book::open(&file).unwrap().lock_for_a_test();
    user.hurries([key_event(Modifiers::COMMAND, Key::Z), Event::Text("160".into())]);
    assert!(user.sees("Working…"), "frames are drawn while Undo waits");
    assert_eq!(user.scores(), [150, 151]);
    drop(lock);
    assert_eq!(user.sends([]).scores(), [150, 160]);
}

#[test]
fn scores_typed_into_a_book_that_stays_locked_say_so_and_are_saved_later() {
    let (_folder, file, mut user) = at_a_new_book();
    let lock = Book::open(&file).unwrap().lock_for_a_test();
    user.types("150").waits_for("NOT SAVED. Another program is using the book");
    drop(lock);
    user.waits_for("✓ Saved");
    assert_eq!(scores(&season_in(&file)), [150]);
}

#[test]
fn a_damaged_book_blocks_neither_undo_nor_a_copy_nor_a_restore() {
    let (folder, file, mut user) = at_a_new_book();
    user.types("150");
    std::fs::write(&file, "ruined").unwrap();
    user.waits_for("What you had of Test League, 2026–27 is kept in").types("160170").waits_for("NOT SAVED");
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).scores(), [150, 160]);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Y).scores(), [150, 160, 170]);

    let copy = folder.path().join("copy.lanebook");
    user.chooses("save a copy").fills("Copy", copy.to_str().unwrap()).clicks("Save");
    assert_eq!(scores(&season_in(&copy)), [150, 160, 170]);

    user.chooses("restore a backup").points_at(", daily").waits_for("✓ Saved");
    assert_eq!(scores(&season_in(&file)), [150, 160, 170]);
}

#[test]
fn undo_takes_back_a_restore_and_then_goes_on_back() {
    let (_folder, _file, mut user) = at_a_new_book();
    user.types("150151").chooses("restore a backup").waits_for("0 games. Last change").points_at(", daily");
    assert!(user.sees("Restored the backup of"));
    assert_eq!(user.scores(), [0; 0]);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).scores(), [150, 151]);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).scores(), [150]);
}

#[test]
fn a_book_that_will_not_open_is_offered_its_backups() {
    let (_folder, file, mut user) = at_a_new_book();
    user.types("150").presses(Modifiers::COMMAND, Key::W);
    std::fs::write(&file, "ruined").unwrap();
    let mut user = User::opens(Some(file));
    assert!(user.sees("not a Lanebook book"));
    assert_eq!(user.points_at(", daily").season().teams.len(), 2);
}

#[test]
fn a_book_from_a_newer_lanebook_says_so_and_offers_nothing_else() {
    let (_folder, file, mut user) = at_a_new_book();
    user.types("150").presses(Modifiers::COMMAND, Key::W);
    assert_eq!(backups(&file).len(), 1);
    let mut newer = std::fs::read(&file).unwrap();
    // The last byte of SQLite's user_version.
    newer[63] = 99;
    std::fs::write(&file, &newer).unwrap();
    let user = User::opens(Some(file.clone()));
    assert!(user.sees("saved by a newer Lanebook"));
    assert!(!user.sees("Restore"));
    assert!(backups(&file)[0].replace_unreadable(&file).is_err());
    assert_eq!(std::fs::read(&file).unwrap(), newer);
}

#[test]
fn a_daily_backup_that_fails_is_reported_and_the_score_is_still_saved() {
    let (_folder, file, mut user) = at_a_new_book();
    std::fs::write(file.with_extension("lanebook-backups"), "in the folder's way").unwrap();
    user.types("150151").waits_for("Today's backup could not be made");
    assert_eq!(scores(&season_in(&file)), [150, 151]);
    assert!(!user.clicks("I have read this").sees("Today's backup"));
}

#[test]
fn a_sheet_is_noted_as_issued_in_its_own_season_whichever_is_on_show() {
    let (_folder, file) = book(&planned("", 2).1);
    let mut book = open_book(&file);
    let (first, issued) = (book.season().id(), crate::jobs::reports::Issued::of(book.tally(), Week(1)).unwrap());
    let next_season = Request::job(move |book| {
        let next = crate::jobs::next_season::start(
            book,
            first,
            "Next".parse()?,
            "2027-09-07".parse().unwrap(),
            &[],
            crate::jobs::next_season::LastSeasonsMoney::Leave,
        )?;
        Ok(Done { season: Some(next), ..Done::default() })
    });
    carry_out(&mut book, next_season).unwrap();
    carry_out(&mut book, Request::NoteIssued(issued)).unwrap();
    assert_eq!(book.season().issued.len(), 0);
    assert_eq!(Book::open(&file).unwrap().load(first).unwrap().issued.len(), 1);
}
