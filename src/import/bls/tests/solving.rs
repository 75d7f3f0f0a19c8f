//! The rules that sheets' figures give away, and those that stay questions.

use super::{Layout, RULES, made_up, reports, sheet, usual_league};
use crate::import::bls::PrintedSheet;
use crate::import::bls::solve::{Solved, solve};
use crate::league::Rules;
use crate::league::rules::{HandicapMethod, PinsKept, Rule};
use std::ops::RangeInclusive;

fn sheets(rules: &str, teams: usize, weeks: RangeInclusive<u16>, layout: Layout) -> Vec<PrintedSheet> {
    let season = made_up(rules, teams, *weeks.end());
    weeks.map(|week| sheet(&season, week, layout)).collect()
}

fn solved(rules: &str, weeks: RangeInclusive<u16>, layout: Layout) -> Solved {
    solve(&reports(&sheets(rules, 6, weeks, layout)), None, None)
}

fn is_question(solved: &Solved, rule: Rule) -> bool {
    solved.findings.iter().find(|finding| finding.rule == rule).unwrap_or_else(|| panic!("no {rule:?}")).is_question
}

#[track_caller]
fn assert_worked_out(solved: &Solved, real: &str, rules: &[Rule]) {
    let real: Rules = real.parse().unwrap();
    for rule in rules {
        assert_eq!(rule.sentence(&solved.rules), rule.sentence(&real));
        assert!(!is_question(solved, *rule), "{rule:?} is in doubt: {:#?}", solved.findings);
    }
}

#[test]
fn a_few_sheets_with_games_give_every_rule_of_the_night() {
    use Rule::{AbsentScore, Handicap, HandicapMethod, Night, TeamPoints, VacancyScore, Weeks};
    let solved = solved(RULES, 1..=4, Layout::WITH_GAMES);
    assert_worked_out(&solved, RULES, &[Night, Weeks, HandicapMethod, Handicap, TeamPoints, AbsentScore, VacancyScore]);
    assert_eq!(solved.rules.average.entering_games, 6);
    assert_eq!(solved.rules.season.first_lane, 5);
}

#[test]
fn what_a_sheet_cannot_tell_is_asked() {
    use Rule::{AbsentScore, Bye, EnteringAverage, Parts, TeamPoints, VacancyScore};
    let solved = solved(RULES, 1..=1, Layout::TWO_COLUMNS);
    for rule in [EnteringAverage, AbsentScore, VacancyScore, TeamPoints, Parts, Bye] {
        assert!(is_question(&solved, rule), "{rule:?}");
    }
}

#[test]
fn one_absence_fits_a_fixed_score_as_well_and_so_stays_a_question() {
    let solved = solved(RULES, 4..=4, Layout::WITH_GAMES);
    assert_eq!(solved.rules.absent.less_pins, Some(15));
    assert!(is_question(&solved, Rule::AbsentScore));
}

#[test]
fn a_rule_that_leaves_many_figures_unexplained_is_a_question_however_poor_its_rivals() {
    let mut sheets = sheets(RULES, 6, 4..=4, Layout::TWO_COLUMNS);
    for (pins, line) in (1..).zip(sheets[0].bowlers.iter_mut().step_by(3)) {
        line.handicap = line.handicap.map(|printed| printed + pins);
    }
    let solved = solve(&reports(&sheets), None, None);
    assert_eq!((solved.rules.handicap.base, solved.rules.handicap.percent), (210, Some(80)));
    assert!(is_question(&solved, Rule::Handicap));
}

#[test]
fn each_kind_of_handicap_is_found() {
    for rule in [
        "base = 200\npercent = 100",
        "base = 225\nshare = \"2/3\"",
        "base = 230\nmax = 66",
        "base = 170\nnegative = true",
        "method = \"none\"",
        "method = \"team\"\nbase = 205\npercent = 85",
        "method = \"team-difference\"\nbase = 200\npercent = 75",
    ] {
        let rules = format!("lineup = 3\n[handicap]\n{rule}");
        let real: Rules = rules.parse().unwrap();
        assert_eq!(solved(&rules, 5..=5, Layout::WITH_GAMES).rules.handicap, real.handicap, "{rule}");
    }
}

const DOUBLES: &str = "lineup = 2\n[average]\nassigned = 190\n[handicap]\nmethod = \"team-difference\"\n[points]\nseries = 0\n\
                       unearned_as_lost = true\n[season]\nweeks = 17\nparts = [4, 4, 4, 5]\npins = \"season\"";

#[test]
fn one_sheet_with_no_review_gives_a_team_difference_quarters_and_pins_that_run_on() {
    let solved = solved(DOUBLES, 6..=6, Layout::TEAM_HANDICAPS);
    assert_eq!(solved.rules.handicap.method, HandicapMethod::TeamDifference);
    assert_eq!(solved.rules.handicap.percent, Some(90));
    assert_eq!(solved.rules.season.parts, [4, 4, 4, 5]);
    assert_eq!(solved.rules.season.pins, PinsKept::Season);
    assert!(is_question(&solved, Rule::Parts), "only the first break has been seen");
}

#[test]
fn neighboring_sheets_give_the_points_and_the_assigned_average_with_no_review() {
    let solved = solved(DOUBLES, 1..=6, Layout::TEAM_HANDICAPS);
    let rules = [Rule::HandicapMethod, Rule::Handicap, Rule::TeamPoints, Rule::PinsRunOn];
    assert_worked_out(&solved, DOUBLES, &rules);
    assert_eq!(solved.rules.average.entering_games, 9);
}

#[test]
fn rules_that_few_leagues_have_are_found_with_no_code_of_their_own() {
    for (rule, key) in [
        (Rule::RollingAverage, "entering_games = 3\nrolling_games = 9"),
        (Rule::AverageDrop, "entering_games = 3\nmax_drop = 0"),
    ] {
        let rules = format!("lineup = 3\n[average]\n{key}");
        assert_worked_out(&solved(&rules, 0..=5, Layout::WITH_GAMES), &rules, &[rule]);
    }
}

#[test]
fn what_a_bye_takes_is_found() {
    let rules = "lineup = 2\n[unopposed]\nmethod = \"none\"";
    let solved = solve(&reports(&sheets(rules, 5, 1..=5, Layout::WITH_GAMES)), None, None);
    assert_worked_out(&solved, rules, &[Rule::Bye]);
}

#[test]
fn lineup_and_games_are_found_without_any_scores() {
    for (lineup, games) in [(1, 4), (2, 2), (4, 3), (5, 3)] {
        let rules = solved(&format!("lineup = {lineup}\ngames = {games}"), 5..=5, Layout::TWO_COLUMNS).rules;
        assert_eq!(rules.lineup, lineup, "the lineup, with {games} games");
        assert_eq!(rules.games, games, "the games, with a lineup of {lineup}");
    }
}

#[test]
fn a_column_of_book_averages_shows_how_long_they_hold() {
    assert_eq!(solved(RULES, 2..=2, Layout::OTHER_WORDS).rules.average.entering_games, 6);
}

#[test]
fn bowler_points_come_out_of_what_a_night_is_worth() {
    let rules =
        "lineup = 5\n[points]\ngame = 2\nseries = 2\nbowler_game = 1\nbowler_series = 1\nempty_spots = \"compete\"";
    let (solved, real) = (solved(rules, 3..=3, Layout::OTHER_WORDS), rules.parse().unwrap());
    for rule in [Rule::TeamPoints, Rule::BowlerPoints] {
        assert_eq!(rule.sentence(&solved.rules), rule.sentence(&real));
    }
}

#[test]
fn year_to_date_points_that_differ_mean_a_later_part() {
    for (parts, week) in [(vec![6, 6], 8), (vec![4, 4, 4], 6), (vec![4, 4, 4], 9)] {
        let rules = solved(&format!("{RULES}\nparts = {parts:?}"), week..=week, Layout::WITH_GAMES).rules;
        assert_eq!(rules.season.parts, parts, "in week {week}");
        assert_eq!(rules.season.pins, PinsKept::Part, "in week {week}");
    }
}

#[test]
fn too_few_points_for_the_weeks_mean_a_later_part_too() {
    let rules = solved(&format!("{RULES}\nparts = [6, 6]"), 9..=9, Layout::TWO_COLUMNS).rules;
    assert_eq!(rules.season.parts, [6, 6]);
    assert_eq!(rules.points_a_match().to_string(), "7");
}

#[test]
fn known_rules_give_way_only_to_figures_that_contradict_them() {
    let season = usual_league();
    let mut known = season.rules().clone();
    known.handicap.base = 220;
    known.vacant.score = 99;
    let rules = solve(&reports(&[sheet(&season, 5, Layout::TWO_COLUMNS)]), Some(&known), None).rules;
    assert_eq!(rules.handicap.base, 210, "contradicted");
    assert_eq!(rules.vacant.score, 99, "not mentioned");
}

#[test]
fn bowlers_own_handicaps_correct_the_base_and_leave_a_team_difference_alone() {
    let real = "lineup = 3\n[handicap]\nmethod = \"team-difference\"\nbase = 200";
    let layout = Layout { standings: Layout::OTHER_WORDS.standings, panels: (1, 2), ..Layout::TWO_COLUMNS };
    let known: Rules = real.replace("200", "220").parse().unwrap();
    let solved = solve(&reports(&sheets(real, 6, 5..=5, layout)), Some(&known), None);
    assert_eq!(solved.rules.handicap, real.parse::<Rules>().unwrap().handicap);
}

#[test]
fn an_average_that_only_men_are_seen_to_be_assigned_is_a_question_if_the_league_has_women() {
    const ASSIGNED: &str = "lineup = 3\n[average]\nentering_games = 15\nassigned = 180";
    let mut sheets = sheets(ASSIGNED, 6, 1..=4, Layout::WITH_GAMES);
    let mixed = solve(&reports(&sheets), None, None);
    assert_eq!(mixed.rules.average.assigned, Some(180));
    assert!(is_question(&mixed, Rule::AssignedAverage));

    sheets.iter_mut().flat_map(|sheet| &mut sheet.bowlers).for_each(|line| line.class = "men".parse().ok());
    assert_worked_out(&solve(&reports(&sheets), None, None), ASSIGNED, &[Rule::AssignedAverage]);
}
