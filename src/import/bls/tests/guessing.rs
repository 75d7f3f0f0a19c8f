//! The rules that a sheet's figures give away.

use super::{Layout, RULES, made_up, sheet, usual_league};
use crate::import::bls::{Guessed, Subject, guess};
use crate::league::Rules;

fn guessed(rules: &str, week: u16, layout: Layout) -> Guessed {
    guess(&[sheet(&made_up(rules, 6, week), week, layout)], None, None)
}

fn is_question(guessed: &Guessed, subject: Subject) -> bool {
    guessed.guesses.iter().find(|guess| guess.subject == subject).unwrap().is_question
}

#[test]
fn a_sheet_with_last_weeks_games_gives_every_rule_of_the_night() {
    let (guessed, real) = (guessed(RULES, 2, Layout::WITH_GAMES), usual_league().rules().clone());
    for subject in [
        Subject::Night,
        Subject::Weeks,
        Subject::Handicap,
        Subject::BookAverage,
        Subject::Points,
        Subject::Absent,
        Subject::Vacancy,
    ] {
        assert_eq!(subject.sentence(&guessed.rules), subject.sentence(&real));
        assert!(!is_question(&guessed, subject), "{subject:?} is not in doubt");
    }
    assert_eq!(guessed.rules.season.first_lane, 5);
}

#[test]
fn what_a_sheet_cannot_tell_is_asked() {
    let guessed = guessed(RULES, 1, Layout::TWO_COLUMNS);
    for subject in
        [Subject::BookAverage, Subject::Absent, Subject::Vacancy, Subject::Points, Subject::Parts, Subject::Unopposed]
    {
        assert!(is_question(&guessed, subject), "{subject:?}");
    }
}

#[test]
fn each_kind_of_handicap_is_found() {
    for rule in [
        "base = 200\npercent = 100",
        "base = 225\nshare = \"2/3\"",
        "base = 230\nmax = 66",
        "base = 170\nnegative = true",
        "method = \"none\"",
    ] {
        let rules = format!("lineup = 3\n[handicap]\n{rule}");
        let real: Rules = rules.parse().unwrap();
        assert_eq!(guessed(&rules, 4, Layout::WITH_GAMES).rules.handicap, real.handicap, "{rule}");
    }
}

#[test]
fn lineup_and_games_are_found_without_any_scores() {
    for (lineup, games) in [(1, 4), (2, 2), (4, 3), (5, 3)] {
        let rules = guessed(&format!("lineup = {lineup}\ngames = {games}"), 5, Layout::TWO_COLUMNS).rules;
        assert_eq!(rules.lineup, lineup, "the lineup, with {games} games");
        assert_eq!(rules.games, games, "the games, with a lineup of {lineup}");
    }
}

#[test]
fn a_column_of_book_averages_shows_how_long_they_hold() {
    assert_eq!(guessed(RULES, 2, Layout::OTHER_WORDS).rules.average.entering_games, 6);
}

#[test]
fn bowler_points_come_out_of_what_a_night_is_worth() {
    let rules =
        "lineup = 5\n[points]\ngame = 2\nseries = 2\nbowler_game = 1\nbowler_series = 1\nempty_spots = \"compete\"";
    let sentence = "A team wins 2 points a game and 2 for the series; a bowler wins 1 a game and 1 for the series.";
    assert_eq!(Subject::Points.sentence(&guessed(rules, 3, Layout::OTHER_WORDS).rules), sentence);
}

#[test]
fn year_to_date_points_that_differ_mean_a_later_part() {
    for (parts, week) in [(vec![6, 6], 8), (vec![4, 4, 4], 6), (vec![4, 4, 4], 9)] {
        let rules = format!("{RULES}\nparts = {parts:?}");
        assert_eq!(guessed(&rules, week, Layout::WITH_GAMES).rules.season.parts, parts, "in week {week}");
    }
}

#[test]
fn too_few_points_for_the_weeks_mean_a_later_part_too() {
    let rules = guessed(&format!("{RULES}\nparts = [6, 6]"), 9, Layout::TWO_COLUMNS).rules;
    assert_eq!(rules.season.parts, [6, 6]);
    assert_eq!(rules.points_a_match().to_string(), "7");
}

#[test]
fn known_rules_give_way_only_to_figures_that_contradict_them() {
    let season = usual_league();
    let mut known = season.rules().clone();
    known.handicap.base = 220;
    known.vacant.score = 99;
    let rules = guess(&[sheet(&season, 5, Layout::TWO_COLUMNS)], Some(&known), None).rules;
    assert_eq!(rules.handicap.base, 210, "contradicted");
    assert_eq!(rules.vacant.score, 99, "not mentioned");
}
