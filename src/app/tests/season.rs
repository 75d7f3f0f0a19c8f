//! The rules, the schedule and the teams, in the window.

use super::user::User;
use crate::testing::*;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

#[test]
fn a_change_of_rules_shows_its_effect_before_it_is_made() {
    let (_folder, file) = book(
        &season_and_change(
            "lineup = 1\ngames = 1",
            "Week,Lane,Team,Bowler,Avg,G1\n1,1,A,Ann,100,150\n1,2,B,Bo,200,161",
        )
        .1,
    );
    let mut user = User::opens(Some(file));
    user.clicks("Rules").fills("Handicap share", "10%");
    assert!(user.sees("A: points 2 → 0"));
    assert!(user.sees("Handicap 5: 10% of (220 − 163)"));
    assert_eq!(user.season().places(1), "1 A, 2 B");
    assert_eq!(user.clicks("Apply").season().places(1), "1 B, 2 A");
    assert!(user.clicks("Bowlers").clicks("12").sees("Handicap 12: 10% of (220 − 100)."));
}

#[test]
fn a_stray_shortcut_keeps_what_was_typed_for_a_new_league() {
    let mut user = User::opens(None);
    user.clicks("New league").fills("Teams and bowlers", "Cats\nAnn 150");
    assert!(user.presses(Modifiers::COMMAND, Key::N).presses(Modifiers::COMMAND, Key::I).sees("1 team with 1 bowler"));
}

#[test]
fn late_in_the_season_the_book_opens_on_the_position_round_and_lists_keep_up() {
    let rows = (1..=39).flat_map(|week| [format!("{week},1,A,Ann,150\n"), format!("{week},2,B,Bo,140\n")]);
    let sheet = format!("Week,Lane,Team,Bowler,G1\n{}", rows.collect::<String>());
    let rules = "lineup = 1\ngames = 1\nseason = { weeks = 40, position_rounds = [40] }";
    let (mut season, imported) = season_and_change(rules, &sheet);
    let (_folder, file) = book(&imported.then(season.change(|draft| draft.schedule_the_rest()).unwrap()));
    let mut user = User::opens(Some(file));
    assert!(user.sees("Pair from the standings"));
    user.clicks("Schedule").0.run();
    assert!(user.sees("Position round"));
    assert!(user.0.query_by_label("1").is_none());
    user.presses(Modifiers::NONE, Key::PageUp).presses(Modifiers::NONE, Key::PageUp).0.run();
    assert!(!user.sees("Position round"));
    assert!(user.0.query_by_label("1").is_some());
}
