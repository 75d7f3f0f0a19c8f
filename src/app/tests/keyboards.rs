//! Habits and keyboards that must not enter a wrong score.

use super::files::at_a_new_book;
use egui::{Event, Key, Modifiers};

/// As the system sends it: the key, and then any text that it makes.
fn stroke(modifiers: Modifiers, physical: Key, logical: Key, text: &str) -> Vec<Event> {
    let key = |pressed| Event::Key { key: logical, physical_key: Some(physical), pressed, repeat: false, modifiers };
    let text = (!text.is_empty()).then(|| Event::Text(text.to_owned()));
    [key(true)].into_iter().chain(text).chain([key(false)]).collect()
}

#[test]
fn a_click_on_the_selected_box_only_selects_it() {
    let (_folder, _file, mut user) = at_a_new_book();
    assert_eq!(user.points_at("B1, game 1: empty").points_at("B1, game 1: empty").types("150").scores(), [150]);
}

#[test]
fn alt_with_a_letter_marks_nothing() {
    let (_folder, _file, mut user) = at_a_new_book();
    for (key, letter) in [(Key::E, "e"), (Key::V, "v"), (Key::H, "h")] {
        user.sends(stroke(Modifiers::ALT, key, key, letter));
    }
    assert!(user.season().games.is_empty());
    assert!(!user.sees("Who bowled ahead?"));
}

#[test]
fn a_french_keyboards_top_row_types_scores_and_still_spells_names() {
    let (_folder, _file, mut user) = at_a_new_book();
    let bare = |physical, logical, text| stroke(Modifiers::NONE, physical, logical, text);
    let (one, six, two) =
        (bare(Key::Num1, Key::Num1, "&"), bare(Key::Num6, Key::Minus, "-"), bare(Key::Num2, Key::Num2, "é"));
    assert_eq!(user.sends([one, six, two.clone()].concat()).scores(), [162]);
    assert!(user.types("sRen").sends(two).sees("New bowler: René"));

    user.presses(Modifiers::NONE, Key::Escape).sends(stroke(Modifiers::COMMAND, Key::Num4, Key::Quote, ""));
    assert!(user.sees("Add a team…"));
    assert!(user.sends(stroke(Modifiers::COMMAND, Key::Num6, Key::Minus, "")).sees("Print this report"));
    assert_eq!(user.0.ctx.zoom_factor(), 1.0);
}
