//! A center's schedule, as it is typed or pasted. The season starts on 8 September 2026.

use super::*;
use proptest::prelude::*;

fn pasted(rules: &str, teams: usize, text: &str, repeats: bool) -> Season {
    let mut season = planned(&format!("lineup = 1\nseason.weeks = 6\n{rules}"), teams).0;
    season.edit(|draft| draft.schedule_from_grid(text, Week(1), repeats));
    season
}

#[test]
fn a_row_is_read_however_it_is_spaced_and_finds_its_week() {
    let rows = [
        (1, "6-1 10-3 5-2 4-9 8-7"),
        (1, " 6- 1\t10- 3\t 5 - 2,  4–9 | 8 vs. 7"),
        (1, "6 1 10 3 5 2 4 9 8 7"),
        (1, "6/1 10/3 5/2 4/9 8/7"),
        (3, "3\t6\t1\t10\t3\t5\t2\t4\t9\t8\t7"),
        (3, "3 6-1 10-3 5-2 4-9 8-7"),
        (3, "Week 3 - 6-1 10-3 5-2 4-9 8-7"),
        (3, "Wk03 09/22 6-1 10-3 5-2 4-9 8-7"),
        (3, "3) Sep 22 6v1 10v3 5v2 4v9 8v7 pizza night"),
        (3, "9/22 6-1 10-3 5-2 4-9 8-7"),
        (3, "9-22 6-1 10-3 5-2 4-9 8-7"),
        (3, "Tue 22 Sep 6-1 10-3 5-2 4-9 8-7"),
        (3, "2026-09-22,6-1,10-3,5-2,4-9,8-7"),
        (5, "6 Oct 26 6-1 10-3 5-2 4-9 8-7"),
    ];
    let (season, _) = planned("lineup = 1\nseason.weeks = 6", 10);
    for (week, row) in rows {
        let mut season = season.clone();
        season.edit(|draft| draft.schedule_from_grid(row, Week(1), false));
        assert_eq!(pairs(&season, week, 1), "6-1 10-3 5-2 4-9 8-7", "{row}");
    }
}

#[test]
fn a_bye_is_a_word_a_spare_number_or_a_team_left_alone() {
    for row in ["4-1 3-BYE 2-5", "4-1 3-6 2-5", "4-1 0-3 2-5", "4-1 3 2-5", "4-1 3 bye 2-5", "1 4 1 3 6 2 5"] {
        assert_eq!(pairs(&pasted("", 5, row, false), 1, 1), "4-1 3- 2-5", "{row}");
    }
    for row in ["4-1 2-5 3", "4-1 2-5", "9/8 4-1 2-5", "4 1 2 5 3"] {
        assert_eq!(pairs(&pasted("", 5, row, false), 1, 1), "4-1 2-5 3-", "{row}");
    }
}

#[test]
fn a_heading_gives_the_lanes_and_titles_and_nights_off_are_passed_over() {
    let text = "Tuesday Mixed 2026-27\nWeek Date 11-12 13-14\n-----\n1 9/8 2-1 4-3\n9/15 No bowling\n2 9/22 Position round\n3 9/29 1-3 2-4";
    let season = pasted("season.position_rounds = [2]", 4, text, false);
    assert_eq!([1, 2, 3].map(|week| pairs(&season, week, 1)), ["2-1 4-3", "", "1-3 2-4"]);
    assert_eq!(season.lane_in_game(season.night(3), season.team("T4"), 1), Some(Lane(14)));
}

#[test]
fn rows_come_round_again_around_position_rounds() {
    let season = pasted("season.position_rounds = [2]", 4, "1-2 3-4\n1-3 2-4\n1-4 2-3", true);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|week| pairs(&season, week, 1)),
        ["1-2 3-4", "", "1-3 2-4", "1-4 2-3", "1-2 3-4", "1-3 2-4"]
    );
}

#[test]
fn with_a_new_opponent_each_game_a_row_is_a_game() {
    let season = pasted("games = 2\nseason.opponents = 'each-game'", 4, "1-2 3-4\n1-3 2-4\n1-4 2-3", true);
    assert_eq!([1, 2].map(|game| pairs(&season, 1, game)), ["1-2 3-4", "1-3 2-4"]);
    assert_eq!(pairs(&season, 2, 1), "1-4 2-3");
}

#[test]
fn a_bowled_week_stays_as_it_was() {
    let mut season = planned("", 4).0;
    bowl(&mut season, 1);
    let change = season.edit(|draft| draft.schedule_from_grid("4-1 3-2\n3-1 4-2", Week(1), false));
    assert_eq!(change.sentence, "Scheduled week 2 from the center's grid; left week 1 as bowled");
    assert_eq!(pairs(&season, 1, 1), "1-2 3-4");
}

#[test]
fn a_slip_is_refused_by_its_line() {
    let slips = [
        ("1-2 3-4 5-6\n1-3 2-4 5-3", "Line 2, “1-3 2-4 5-3”: Team 3 is there twice."),
        ("1-2 3-4 5-16", "There is no team 16."),
        ("1-2 3-4", "Teams 5 and 6 are missing."),
        ("1-2 3-4 5", "Team 6 is missing."),
        ("40 1-3 2-4 5-6", "There is no week 40"),
        ("2 1-3 2-4 5-6\n2 1-4 2-3 5-6", "Week 2 already has its matches"),
        ("Schedule", "There are no matches here."),
    ];
    let mut season = planned("", 6).0;
    for (text, expected) in slips {
        let refused = refusal(&mut season, |draft| draft.schedule_from_grid(text, Week(1), false));
        assert!(refused.contains(expected), "{refused}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_seats_every_team_once_or_is_refused(text in prop_oneof![".{0,30}", "([0-4]{1,2}[ /-]{1,2}|bye |Wk |lanes |\n){0,12}"]) {
        let mut season = planned("lineup = 1\nseason.weeks = 2", 3).0;
        let _ = season.change(|draft| draft.schedule_from_grid(&text, Week(1), true));
        for night in season.nights() {
            let lanes: std::collections::BTreeSet<Lane> = season.sides_of(night.id).filter_map(|side| side.lane).collect();
            prop_assert_eq!(lanes.len(), 3);
        }
    }
}
