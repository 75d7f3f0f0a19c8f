//! Each screen doing its job.

use super::user::{User, key_event};
use crate::testing::*;
use egui::{Event, Key, Modifiers};

#[test]
fn from_nothing_to_a_saved_sheet_and_undo_after_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let (file, pdf) = (folder.path().join("mine.lanebook"), folder.path().join("sheet.pdf"));
    let mut user = User::opens(None);
    user.clicks("New league").clicks("Next: teams and bowlers").waits_for("League name: A name is needed");
    user.fills("League name", "Tuesday").clicks("Next: teams and bowlers").fills(
        "Teams and bowlers",
        "Cats\nAnn 150\nAl 150\nAmy 150\nAbe 150\n\nDogs\nBo 150\nBea 150\nBen 150\nBix 150",
    );
    user.fills("Keep it in", file.to_str().unwrap()).presses(Modifiers::COMMAND, Key::Enter).waits_for("Lanes 1–2");
    user.types("bxxxxxxxxxxxx").presses(Modifiers::NONE, Key::Enter).types(&"150".repeat(22)).types("149");
    // Game 2 is tied, and the winners have 1,950 scratch pins and twelve handicaps of 63.
    assert!(user.sees("3.5 points"));
    assert!(user.presses(Modifiers::COMMAND, Key::Num2).sees("2706"));

    user.presses(Modifiers::COMMAND, Key::Num6).presses(Modifiers::COMMAND, Key::S).waits_for("Save: Standings sheet");
    user.fills("File", pdf.to_str().unwrap()).presses(Modifiers::NONE, Key::Enter);
    assert!(std::fs::read(&pdf).unwrap().starts_with(b"%PDF"));
    drop(user);

    let mut user = User::opens(Some(file));
    assert_eq!(user.scores().len(), 24);
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).scores().len(), 23);
    assert!(user.sees("game 3: 149"));
}

#[test]
fn keys_that_arrive_in_one_frame_keep_their_order() {
    let (_folder, file) = book(&planned("", 2).1);
    let text = |text: &str| text.chars().map(|letter| Event::Text(letter.into())).collect::<Vec<_>>();
    let key = |key: Key| vec![key_event(Modifiers::NONE, key)];
    let events = [
        text("187"),
        key(Key::Tab),
        text("35"),
        key(Key::Enter),
        text("200"),
        vec![key_event(Modifiers::COMMAND, Key::Z)],
        text("2011"),
        key(Key::Escape),
        text("95"),
    ];
    assert_eq!(User::opens(Some(file)).sends(events.concat()).scores(), [187, 35, 201, 95]);
}

#[test]
fn a_file_that_is_not_a_book_is_explained_on_the_welcome_screen() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Week,Team\n".repeat(100)).unwrap();
    let user = User::opens(Some(file.path().to_owned()));
    assert!(user.sees("not a Lanebook book"));
    assert!(user.sees("Try the demo league"));
}

#[test]
fn every_screen_opens_with_every_control_named_and_then_stays_still() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("demo.lanebook");
    crate::jobs::demo::Demo { teams: 3, bowlers: 2, ..Default::default() }.create(&file, |_, _| {}).unwrap();
    let mut user = User::opens(Some(file));
    let tour = [
        "Standings|The race|Week by week",
        "Bowlers|Alma Abbott|Charts|Ball by ball|Seasons|Honors|Compare|Games|Edit…|Cancel|Correct game 2",
        "Teams|Pin Pals|Adjust points…|Cancel",
        "Schedule|Add a roll-off…|Cancel",
        "Rules|Absences|Points|Season|Highs|Add an award|Fees|Add a one-off fee|Add a rate for some weeks or bowlers|Prizes|Discard",
        "Changes",
        "Money|Who is behind|Account|Pay the center…|Cancel|Prizes",
        "Enter scores",
    ];
    for label in tour.iter().flat_map(|screen| screen.split('|')) {
        user.clicks(label).waits_until("the book read", |user| !user.sees("Reading the book")).0.run();
        assert_eq!(user.0.unnamed_widgets(), [""; 0], "{label}");
    }
    user.presses(Modifiers::COMMAND, Key::K).types("alma abot").presses(Modifiers::NONE, Key::Enter);
    assert!(user.sees("Move or retire…"));
    assert!(user.sees("Alma Abbott"));
}

#[test]
fn a_league_that_was_undone_is_offered_back_when_its_book_is_opened() {
    let (_folder, file) = book(&planned("", 2).1);
    assert!(User::opens(Some(file.clone())).clicks("Undo").sees("The league has been undone"));
    assert_eq!(User::opens(Some(file)).clicks("Redo").season().teams.len(), 2);
}

#[test]
fn a_mac_is_shown_its_own_keys_and_its_menu_bar_is_obeyed() {
    let (mut user, (menu, chosen)) = (User::opens(None), std::sync::mpsc::channel());
    user.0.ctx.set_os(egui::os::OperatingSystem::Mac);
    user.0.state_mut().listen_to(Some(chosen));
    menu.send(crate::app::commands::Command::Shortcuts).unwrap();
    assert!(user.sends([]).sees("⌘K"));
    assert!(user.sees("Ctrl+Tab"));
    assert!(!user.sees("Ctrl+K"));
}
