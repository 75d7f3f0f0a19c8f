//! Closing, quitting and changing screens never drop what was typed.

use super::files::at_a_new_book;
use super::user::*;
use crate::book::{Book, BookError};
use crate::league::*;
use crate::testing::*;
use egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

/// As eframe does it for a minimized window: the logic alone, with nothing drawn. Returns whether it closes.
fn closes_while_minimized(user: &mut User) -> bool {
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    viewport.minimized = Some(true);
    viewport.events.push(ViewportEvent::Close);
    let output = user.0.ctx.clone().run_logic(&input, |_| {
        eframe::App::logic(user.0.state_mut(), &egui::Context::default(), &mut eframe::Frame::_new_kittest());
    });
    !output.viewport_commands.values().flatten().any(|command| *command == ViewportCommand::CancelClose)
}

#[test]
fn a_minimized_window_closes_when_all_is_saved() {
    let (_folder, _file, mut user) = at_a_new_book();
    assert!(closes_while_minimized(user.types("150")));
}

#[test]
fn a_minimized_window_with_unsaved_scores_stays_and_names_its_rescue_file() {
    let (folder, file, mut user) = at_a_new_book();
    let _lock = Book::open(&file).unwrap().lock_for_a_test();
    user.types("150").waits_for("What you type is kept in");
    assert!(!closes_while_minimized(&mut user));
    user.clicks("Keep the book open").types("151");
    user.presses(Modifiers::COMMAND, Key::W).waits_for("They are safe in");
    assert_eq!(scores(&season_in(&rescue_file(folder.path()))), [150, 151]);
    assert!(user.clicks("Close the book").sees("Try the demo league"));
}

#[test]
fn the_death_of_the_saving_thread_shows_and_the_scores_can_still_be_rescued() {
    let (folder, _file, mut user) = at_a_new_book();
    let reader = user.0.state().book().unwrap().reader();
    assert!(reader.read(|_| -> Result<(), BookError> { panic!("a fault, on purpose") }).is_err());
    user.types("150").waits_for("NOT SAVED. Saving has stopped");
    user.presses(Modifiers::COMMAND, Key::W).clicks("Close the book");
    assert_eq!(scores(&season_in(&rescue_file(folder.path()))), [150]);
}

/// Types 150 into a book, and then two more scores while it is away. The program ends without being asked.
#[cfg(unix)]
fn killed_with_unsaved_scores() -> (tempfile::TempDir, std::path::PathBuf, Vec<u8>) {
    let (folder, file, mut user) = at_a_new_book();
    user.types("150");
    let saved = std::fs::read(&file).unwrap();
    std::fs::remove_file(&file).unwrap();
    user.types("151").waits_for("What you type is kept in").types("152153").presses(Modifiers::COMMAND, Key::Z);
    // What is on the disk at this moment is all that a killed program leaves.
    let (left, rescued) = (tempfile::tempdir().unwrap(), rescue_file(folder.path()));
    std::fs::copy(&rescued, left.path().join(rescued.file_name().unwrap())).unwrap();
    let file = left.path().join(file.file_name().unwrap());
    (left, file, saved)
}

#[test]
#[cfg(unix)]
fn what_a_killed_program_had_not_saved_is_offered_and_put_in_the_book() {
    let (folder, file, saved) = killed_with_unsaved_scores();
    assert!(User::opens(Some(file.clone())).sees("Open the rescue file"), "while the book is still away");

    std::fs::write(&file, saved).unwrap();
    assert_eq!(User::opens(Some(file.clone())).clicks("Ask me next time").scores(), [150]);
    let mut user = User::opens(Some(file.clone()));
    assert!(user.sees("closed with 2 changes not saved"));
    assert_eq!(user.clicks("Put it in the book").scores(), [150, 151, 152]);
    assert_eq!(scores(&season_in(&file)), [150, 151, 152]);
    assert_eq!(rescue_files(folder.path()).len(), 0);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).scores(), [150, 151]);
}

#[test]
#[cfg(unix)]
fn a_rescued_score_never_replaces_one_that_was_typed_since() {
    let (folder, file, saved) = killed_with_unsaved_scores();
    std::fs::write(&file, saved).unwrap();
    User::opens(Some(file.clone())).clicks("Ask me next time").types("199");
    let mut user = User::opens(Some(file.clone()));
    assert_eq!(user.clicks("Put it in the book").scores(), [150, 199, 152]);
    assert!(user.sees("changed elsewhere in the same place"));
    assert_eq!(scores(&season_in(&rescue_file(folder.path()))), [150, 151, 152]);
    assert!(!User::opens(Some(file)).sees("was rescued"));
}

#[test]
#[cfg(unix)]
fn a_rescue_file_is_not_offered_to_another_book_of_the_same_name() {
    let (folder, file, _) = killed_with_unsaved_scores();
    Book::create(&file, &planned("", 2).1).unwrap();
    assert!(!User::opens(Some(file)).sees("was rescued"));
    assert_eq!(rescue_files(folder.path()).len(), 1);
}

#[test]
fn unapplied_rules_show_in_the_corner_and_are_asked_about_on_leaving() {
    let (_folder, file, mut user) = at_a_new_book();
    user.clicks("Rules").fills("Handicap share", "80%");
    assert!(user.sees("Rules not applied"));
    assert!(!closes_while_minimized(&mut user));
    user.clicks("Keep editing").clicks("Standings").clicks("Apply them");
    assert!(user.sees("The standings start with"));
    assert_eq!(season_in(&file).rules().handicap.percent, Some(80));

    user.clicks("Rules").fills("Handicap share", "most").presses(Modifiers::COMMAND, Key::W).clicks("Apply them");
    assert!(user.sees("“most” is not a whole number"));
    assert!(user.clicks("Discard them").sees("Try the demo league"));
    assert_eq!(season_in(&file).rules().handicap.percent, Some(80));
}

#[test]
fn a_typed_amount_is_kept_by_a_click_on_another_row_or_screen() {
    let (_folder, file) = book(&planned("lineup = 2\nfees.lineage = '21'", 2).1);
    let mut user = User::opens(Some(file.clone()));
    user.clicks("Money").types("15").points_at("B2, week 1").types("7.50").clicks("Standings");
    let paid: Vec<_> = season_in(&file).payments.values().map(|payment| payment.amount).collect();
    assert_eq!(paid, [Cents(1500), Cents(750)]);
}

#[test]
fn a_score_half_typed_is_kept_on_closing() {
    let (_folder, file, mut user) = at_a_new_book();
    user.types("15029").presses(Modifiers::COMMAND, Key::W);
    assert_eq!(scores(&season_in(&file)), [150, 29]);
}

#[test]
fn a_part_game_is_kept_as_one_by_a_click_elsewhere() {
    let (_folder, _file, mut user) = at_a_new_book();
    user.types("98 in 6").clicks("Standings");
    let entered = user.season().games.values().map(|game| game.outcome.clone()).filter(Outcome::is_in);
    assert_eq!(entered.collect::<Vec<_>>(), [Outcome::Part { pins: 98, frames: 6 }]);
}

#[test]
fn a_mistyped_rule_stays_in_view_until_it_is_mended() {
    let (_folder, _file, mut user) = at_a_new_book();
    assert!(user.clicks("Rules").fills("Handicap share", "8o%").clicks("Points").sees("is not a whole number"));
}

#[test]
fn quitting_asks_first_while_a_new_leagues_teams_are_on_the_page() {
    let mut user = User::opens(None);
    user.clicks("New league").fills("League name", "Owls").presses(Modifiers::COMMAND, Key::Enter).types("Cats");
    assert!(!closes_while_minimized(&mut user));
    assert!(!user.clicks("Go back to it").sees("Try the demo league"));
}

#[test]
fn enter_goes_back_to_an_unfinished_page_rather_than_quitting() {
    let mut user = User::opens(None);
    user.clicks("New league").fills("League name", "Owls").presses(Modifiers::COMMAND, Key::Enter).types("Cats");
    assert!(!closes_while_minimized(&mut user));
    assert!(user.sends([]).presses(Modifiers::COMMAND, Key::Enter).sees("Quit anyway"));
    assert!(!user.presses(Modifiers::NONE, Key::Enter).sees("Quit anyway"));
    assert!(!closes_while_minimized(&mut user));
    assert!(closes_while_minimized(user.clicks("Quit anyway")));
}
