//! What is typed survives whatever happens to the file: locked, gone, damaged, replaced or restored.

use super::user::*;
use crate::book::{Book, backups};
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
    user.types("187").waits_for("NOT SAVED. The book's file has gone");
    std::fs::rename(&away, &file).unwrap();
    user.waits_for("✓ Saved");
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
    user.waits_for("making your last 2 changes again").waits_for("✓ Saved");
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
    user.types("150");
    let mut user = User::opens(Some(file.clone()));
    replace(&file, &older);
    user.waits_for("lacks some earlier work");
    let rescued = std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    let rescued = rescued.filter(|file| file.to_string_lossy().contains("rescued")).last().unwrap();
    assert_eq!(scores(&season_in(&rescued)), [150]);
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
    user.waits_for("The season as you had it is kept in").types("160170").waits_for("NOT SAVED");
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
    use crate::app::open_book::{Done, Request};
    let (_folder, file) = book(&planned("", 2).1);
    let mut book = open_book(&file);
    let (first, issued) = (book.season().id(), crate::jobs::reports::Issued::of(book.tally(), Week(1)).unwrap());
    let next_season = Request::job(move |book| {
        let next = crate::jobs::next_season::start(book, first, "Next".parse()?, "2027-09-07".parse().unwrap(), &[])?;
        Ok(Done { season: Some(next), ..Done::default() })
    });
    carry_out(&mut book, next_season).unwrap();
    carry_out(&mut book, Request::NoteIssued(issued)).unwrap();
    assert_eq!(book.season().issued.len(), 0);
    assert_eq!(Book::open(&file).unwrap().load(first).unwrap().issued.len(), 1);
}
