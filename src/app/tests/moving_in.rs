//! Starting a league from a standings PDF in the window.

use super::user::User;
use crate::import::bls::tests::{Layout, usual_league};
use crate::league::Week;
use egui::{Key, Modifiers};
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn printed(folder: &Path, week: u16) -> String {
    let file = folder.join(format!("week-{week}.pdf"));
    std::fs::write(&file, Layout::WITH_GAMES.print(&usual_league(), week)).unwrap();
    file.display().to_string()
}

#[test]
fn sheets_are_previewed_with_a_proof_that_follows_each_edit_and_then_open_as_a_league() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("trios.lanebook");
    let mut user = User::opens(None);
    user.clicks("From a standings sheet").fills("File or folder", &printed(folder.path(), 5));
    user.waits_for("figures agree with your sheet.").fills("File or folder", &printed(folder.path(), 4));
    user.waits_for("figures agree with your sheets.").fills("Into the book", book.to_str().unwrap());
    assert!(!user.sees("Figures that the rules do not explain"));

    user.fills("Handicap share", "100").waits_for("Figures that the rules do not explain");
    assert!(user.sees("Before your change: A handicap makes up 80% of the difference between the average and 210."));
    user.fills("Handicap share", "80").waits_until("the proof again", |user| !user.sees("do not explain"));
    user.fills("Parts", "6, 6").waits_until("the parts", |user| user.can_click("Import"));
    assert!(!book.exists(), "nothing is written yet");

    user.clicks("Import").waits_for("Imported the standings sheets");
    assert_eq!(user.season().latest_week(), Week(5));
    assert_eq!(user.season().rules().season.parts, [6, 6]);
}

#[test]
fn a_damaged_pdf_says_what_is_wrong_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cut short.pdf");
    std::fs::write(&file, "%PDF-1.4").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", file.to_str().unwrap());
    user.waits_for("cut short.pdf: This PDF is damaged");
    assert!(!user.can_click("Import"));
}

#[test]
fn corrected_rules_outlast_a_dropped_book_that_will_not_open() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("gone.lanebook");
    let mut user = User::opens(None);
    user.clicks("From a standings sheet").fills("File or folder", &printed(folder.path(), 5));
    user.waits_for("figures agree with your sheet.").fills("Handicap share", "100");
    user.waits_for("Before your change: A handicap makes up 80% of the difference between the average and 210.")
        .0
        .input_mut()
        .dropped_files = vec![Arc::new(Dropped(missing))];
    user.waits_for("Something could not be finished").presses(Modifiers::NONE, Key::Escape);
    assert!(user.sees("Before your change: A handicap makes up 80% of the difference between the average and 210."));
}

#[test]
fn a_dropped_folder_is_a_line_a_season_and_asks_once_whether_it_is_one_league() {
    let (folder, mut next_year) = (tempfile::tempdir().unwrap(), usual_league());
    for night in next_year.sessions.values_mut() {
        night.date = night.date.map(|date| date + chrono::Days::new(364));
    }
    printed(folder.path(), 2);
    let renamed = Layout { league: "Acme Trios", ..Layout::WITH_GAMES };
    std::fs::write(folder.path().join("next.pdf"), renamed.print(&next_year, 1)).unwrap();
    let mut user = User::opens(None);
    user.0.input_mut().dropped_files = vec![Arc::new(Dropped(folder.path().to_owned()))];
    user.waits_for("First say whether these are one league.");
    assert!(!user.can_click("Import") && !user.sees("What the sheet cannot tell"));

    user.clicks("Yes, one league, lately called Acme Trios").waits_for("2 seasons of Acme Trios");
    user.fills("Into the book", folder.path().join("all.lanebook").to_str().unwrap());
    user.clicks("Open Acme Trios, 2027–28").waits_for("What the sheet cannot tell");
    user.waits_until("the plan", |user| user.can_click("Import")).clicks("Import").waits_for("Imported 2 seasons");
    assert_eq!(user.season().title(), "Acme Trios, 2027–28");
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl User {
    fn can_click(&self, label: &str) -> bool {
        use egui_kittest::kittest::{NodeT, Queryable};
        self.0.query_all_by_label(label).any(|button| !button.accesskit_node().is_disabled())
    }
}
