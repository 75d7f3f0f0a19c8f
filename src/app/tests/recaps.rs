//! Reading a recap sheet in the window.

use super::user::*;
use crate::league::*;
use crate::testing::handwriting::FilledSheet;
use crate::testing::*;
use egui::{Key, Modifiers};

impl User {
    fn accepts(&mut self) -> &mut Self {
        self.presses(Modifiers::NONE, Key::Enter)
    }
}

#[test]
fn doubts_are_answered_one_by_one_and_the_pile_enters_as_one_step_with_its_picture() {
    let (season, first) = planned("lineup = 2", 2);
    let (folder, file) = book(&first);
    let mut paper = FilledSheet::printed(&season, 1);
    paper.fill("T1", &["156 172 98", "- - -"], "").fill("T2", &["205 139 148", "- - -"], "");
    let photo = paper.write("T2", "/substitutes/0/boxes", "180 175 163").saved(folder.path(), "photo.png");

    let mut user = User::opens(Some(file));
    user.points("Read from photos…").fills("Photos or scans", photo.to_str().unwrap());
    user.waits_for("Nothing is written.").accepts().waits_for("T2: whose line is this?");
    assert!(user.types("Sue 170").accepts().sees("Recap sheets. Sue, game 1"));
    assert!(user.types("380").accepts().sees("380 is more than a perfect game."));
    user.types("181").accepts();
    for _ in 0..3 {
        user.accepts();
    }
    assert!(user.sees("✓ Nothing is in doubt"));
    assert!(user.scores().is_empty(), "nothing enters until it is accepted");

    user.points("Enter 12 scores");
    assert_eq!(user.scores(), [156, 172, 98, 205, 139, 148, 181, 175, 163]);
    assert_eq!(user.season().games[&season.at(1, "T1", 2, 3)].outcome, Outcome::Absent);
    user.points_at("Sue, game 2").waits_for("What the captain wrote").points("The whole sheet");
    user.waits_for("The recap sheet").points("Drop this season's pictures…").presses(Modifiers::NONE, Key::Enter);
    user.points_at("Sue, game 2").waits_for("What the captain wrote").points("The whole sheet");
    user.waits_for("The recap sheet").points("Drop this season's pictures…").points("Drop them");
    assert!(!user.waits_for("Dropped 1 picture").sees("The whole sheet"));
    assert!(user.presses(Modifiers::COMMAND, Key::Z).scores().is_empty());
}

#[test]
fn a_file_that_is_no_recap_sheet_says_why_and_a_standings_sheet_goes_to_its_own_page() {
    use crate::import::bls::tests::{Layout, usual_league};
    let (folder, file) = book(&planned("lineup = 2", 2).1);
    let (notes, sheet) = (folder.path().join("notes.png"), folder.path().join("sheet.pdf"));
    std::fs::write(&notes, "words").unwrap();
    std::fs::write(&sheet, Layout::WITH_GAMES.print(&usual_league(), 2)).unwrap();
    let mut user = User::opens(Some(file));
    user.points("Read from photos…").fills("Photos or scans", notes.to_str().unwrap());
    user.waits_for("notes.png: It is not a JPEG").points("Cancel");
    user.points("Read from photos…").fills("Photos or scans", sheet.to_str().unwrap());
    user.waits_for("Tuesday Trios");
}
