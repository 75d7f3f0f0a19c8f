//! The roster's grid.

use super::user::*;
use crate::league::*;
use crate::testing::*;
use egui::{Event, Key, Modifiers};

fn at_the_roster() -> (tempfile::TempDir, User) {
    let (folder, file) = book(&planned("lineup = 2", 2).1);
    let mut user = User::opens(Some(file));
    user.clicks("Bowlers").clicks("Roster");
    (folder, user)
}

fn classes(user: &User) -> Vec<String> {
    user.season().members.values().map(|member| words::or_blank(member.class.as_ref())).collect()
}

impl User {
    fn enters(&mut self, cells: &[&str]) -> &mut Self {
        for cell in cells {
            self.types(cell).presses(Modifiers::NONE, Key::Enter);
        }
        self
    }
}

#[test]
fn classes_are_typed_down_the_column_or_picked_from_the_leagues_list() {
    let (_folder, mut user) = at_the_roster();
    user.points_at("T1 B1, Class").enters(&["f", "M", "Women"]);
    assert_eq!(classes(&user), ["Women", "Men", "Women", ""]);
    assert!(user.enters(&["seniors"]).sees("“seniors” is not one of the league's classes"));
    user.presses(Modifiers::NONE, Key::Escape).points_at("T2 B2, Class").points("Men");
    assert_eq!(classes(&user)[3], "Men");
}

#[test]
fn a_pasted_block_adds_bowlers_all_or_none() {
    let (_folder, mut user) = at_the_roster();
    let block = |average: &str| {
        Event::Paste(format!(
            "Name\tTeam\tClass\tAvg\r\nAnn Lee\t2\tF\t163.7\t8-1\tyes\r\n\r\nBo Diaz\t\tm\t{average}\r\n"
        ))
    };
    assert!(user.clicks("Add a bowler").sends([block("363")]).sees("Pasted line 3"));
    assert_eq!(user.season().members.len(), 4);

    let season = user.sends([block("")]).season();
    let (ann, bo) = (season.bowler("Ann Lee"), season.bowler("Bo Diaz"));
    assert_eq!(season.place_of(ann, Week(1)), Some(Place::Team(season.team("T2"))));
    assert_eq!(season.member(ann).entering_average, Some(163));
    assert_eq!(season.member(ann).membership, crate::league::Membership::Paid);
    assert_eq!(season.place_of(bo, Week(1)), Some(Place::Substitutes));
    assert_eq!(user.presses(Modifiers::COMMAND, Key::Z).season().members.len(), 4);
}

#[test]
fn sorted_rows_stay_put_while_their_column_is_retyped() {
    let (_folder, mut user) = at_the_roster();
    user.points_at("T2 B1, Entering").enters(&["90"]).points("Sort by Entering avg.").enters(&["200", "201"]);
    let averages: Vec<_> = user.season().members.values().filter_map(|member| member.entering_average).collect();
    assert_eq!(averages, [201, 150, 200, 150]);
}

#[test]
fn birth_dates_and_parents_appear_with_the_first_junior() {
    let (_folder, mut user) = at_the_roster();
    assert!(!user.sees("Sort by Birth date"));
    assert!(user.points_at("T1 B1, Class").enters(&["j"]).sees("Sort by Birth date"));
}
