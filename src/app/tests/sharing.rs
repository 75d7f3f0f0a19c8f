//! Printing, saving and sending reports from the window.

use super::user::User;
use crate::testing::*;
use egui::{Key, Modifiers};

#[test]
fn next_weeks_report_is_offered_to_the_folder_that_the_last_went_to() {
    let ((_folder, file), sheets) = (book(&planned("", 2).1), tempfile::tempdir().unwrap());
    let mut user = User::opens(Some(file));
    user.clicks("Reports").clicks("Save as…").waits_for("Save: Standings sheet");
    user.fills("File", sheets.path().join("first.pdf").to_str().unwrap()).clicks("Save");
    user.clicks("Averages").clicks("Save as…").waits_for("Save: Averages").clicks("Save");
    let saved: Vec<_> = std::fs::read_dir(&sheets).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(saved.len(), 2);
    assert!(saved.iter().any(|name| name.to_string_lossy().ends_with("Averages - week 0.pdf")));
}

#[test]
fn print_is_for_what_is_on_show_and_the_tab_keys_step_through_reports() {
    let (_folder, file) = book(&planned("", 2).1);
    let mut user = User::opens(Some(file));
    for (screen, report) in [("Schedule", "Schedule"), ("Standings", "Standings sheet")] {
        user.clicks(screen).presses(Modifiers::COMMAND, Key::P).waits_for(&format!("Print: {report}")).clicks("Cancel");
    }
    user.presses(Modifiers::CTRL, Key::Tab).presses(Modifiers::COMMAND, Key::S).waits_for("Save: Recap");
}
