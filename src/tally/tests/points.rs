//! Who takes each point.

use super::*;

const SCRATCH: &str = "lineup = 1\nhandicap.method = 'none'\n";
const MATCH_PLAY: &str =
    "lineup = 2\nhandicap.method = 'none'\npoints.game = 0\npoints.series = 0\npoints.bowler_game = 1\n";

fn records(rules: &str, games: u8, more: &str, rows: &str) -> Vec<String> {
    let season = league(rules, games, more, rows);
    season.teams.values().map(|team| season.record(1, &team.name)).collect()
}

#[test]
fn each_game_and_the_series_go_to_more_pins_and_a_tie_splits() {
    let rows = "1,1,A,Ann,,150,160,170; 1,2,B,Bo,,140,160,200";
    assert_eq!(records(SCRATCH, 3, "", rows), ["1.5-2.5-0", "2.5-1.5-0"]);
    assert_eq!(
        records(&format!("{SCRATCH}points.game = 0.5\npoints.series = 2"), 3, "", rows),
        ["0.75-2.75-0", "2.75-0.75-0"]
    );
}

#[test]
fn a_half_entered_match_gives_only_the_games_that_are_in() {
    assert_eq!(records(SCRATCH, 3, "", "1,1,A,Ann,,150,160,170; 1,2,B,Bo,,140,,X X 7"), ["1-0-0", "0-1-0"]);
}

#[test]
fn an_unopposed_team_earns_is_awarded_or_gets_nothing() {
    let bye = |rule: &str| records(&format!("{SCRATCH}{rule}"), 3, "", "1,1,A,Ann,160,150,149,151").remove(0);
    assert_eq!(bye(""), "3-0-1");
    assert_eq!(bye("unopposed.less_pins = 5"), "0-0-4");
    assert_eq!(bye("unopposed.less_percent = 10"), "4-0-0");
    assert_eq!(bye("unopposed.method = 'award'\nunopposed.less_pins = 0"), "4-0-0");
    assert_eq!(bye("unopposed.method = 'none'"), "0-0-0");
}

#[test]
fn a_forfeit_loses_every_point_and_its_pins_count_only_in_averages() {
    let rows = "1,1,A,Ann,160,250,250,250,yes; 1,2,B,Bo,160,150,100,150,";
    let season = league(SCRATCH, 3, "Forfeit", rows);
    assert_eq!(season.record(1, "A"), "0-4-0");
    assert_eq!(season.record(1, "B"), "2-0-2");
    assert_eq!(season.result(1, "A").total_pins(), 0);
    assert_eq!(Tally::of(&season).average_through(season.bowler("Ann"), Week(1)).pins, 750);
    assert_eq!(records(&format!("{SCRATCH}unopposed.forfeit_method = 'award'"), 3, "Forfeit", rows)[1], "4-0-0");
}

#[test]
fn one_forfeited_game_is_lost_and_counts_zero_toward_the_series() {
    assert_eq!(
        records(SCRATCH, 3, "Forfeit Games", "1,1,A,Ann,160,,200,200,1; 1,2,B,Bo,160,150,130,130,"),
        ["2-2-0", "2-2-0"]
    );
}

#[test]
fn bowler_points_go_by_lineup_spot_with_handicap() {
    let rules = "lineup = 2\npoints.game = 0\npoints.series = 0\npoints.bowler_game = 1\npoints.bowler_series = 2";
    let rows = "1,1,A,Ann,120,120,100; 1,1,A,Al,220,200,200; 1,2,B,Bo,220,200,200; 1,2,B,Bea,220,190,190";
    let season = league(rules, 2, "", rows);
    // Ann has 90 a game: 210 and 190 against 200 and 200, and a tied series.
    assert_eq!(season.record(1, "A"), "6-2-0");
    assert_eq!(season.record(1, "B"), "2-6-0");
    let lines = Tally::of(&season).bowler_lines(Week(1));
    let table: Vec<_> = super::super::bowlers::by_bowler_points(&lines)
        .iter()
        .map(|(place, line)| format!("{place} {} {}", season.bowler_name(line.bowler), line.record.won))
        .collect();
    assert_eq!(table, ["1 Al 4", "2 Ann 2", "2 Bo 2", "4 Bea 0"]);
}

#[test]
fn an_empty_spot_wins_nothing_by_its_score_unless_it_competes() {
    let rows = |bo: &str| format!("1,1,A,Ann,200,A; 1,1,A,,,V; 1,2,B,Bo,150,{bo}; 1,2,B,Bea,100,A");
    let under =
        |choice: &str, bo: &str| records(&format!("{MATCH_PLAY}points.empty_spots = '{choice}'"), 1, "", &rows(bo));
    assert_eq!(under("compete", "140"), ["2-0-0", "0-2-0"]);
    assert_eq!(under("game-winner", "140"), ["1-1-0", "1-1-0"]);
    assert_eq!(under("game-winner", "139"), ["1-1-0", "0-1-1"]);
    assert_eq!(under("unearned", "140"), ["0-1-1", "1-0-1"]);
}

#[test]
fn for_the_series_a_spot_is_empty_only_if_it_was_in_every_game() {
    let rules = format!("{SCRATCH}points.game = 0\npoints.series = 0\npoints.bowler_series = 1");
    assert_eq!(records(&rules, 2, "", "1,1,A,Ann,200,A,150; 1,2,B,Bo,150,160,160"), ["1-0-0", "0-1-0"]);
    assert_eq!(records(&rules, 2, "", "1,1,A,Ann,200,A,A; 1,2,B,Bo,150,160,160"), ["0-1-0", "1-0-0"]);
}

#[test]
fn petersen_points_come_with_the_pins() {
    assert_eq!(
        records(&format!("{SCRATCH}points.per_pins = 50"), 1, "", "1,1,A,Ann,,199; 1,2,B,Bo,,100"),
        ["5-0-0", "2-2-0"]
    );
}

#[test]
fn a_fun_week_has_no_points() {
    assert_eq!(
        records(&format!("{SCRATCH}season.fun_weeks = [1]"), 1, "", "1,1,A,Ann,,199; 1,2,B,Bo,,100"),
        ["0-0-0", "0-0-0"]
    );
}

#[test]
fn doubtful_entries_and_illegal_lineups_are_flagged_but_still_count() {
    let rules = "lineup = 2\nlegal_lineup.fewest_present = 2\nlegal_lineup.most_substitutes = 0";
    let season = league(
        rules,
        3,
        "Sub",
        "1,1,A,Ann,150,150,160,170,; 1,1,A,Al,150,150,160,170,; 1,2,B,Bo,150,15,A,150,; 1,2,B,Ann,150,140,141,142,yes",
    );
    let doubts: Vec<_> = Tally::of(&season).doubts(season.night(1)).into_iter().map(|doubt| doubt.text).collect();
    for expected in [
        "Bo, game 1: 15 is far from",
        "Ann and Al have the same games",
        "Ann bowls for both A and B",
        "B, game 2: 1 present",
        "B, game 1: 1 substitute",
    ] {
        assert!(doubts.iter().any(|doubt| doubt.starts_with(expected)), "{expected}: {doubts:?}");
    }
    assert_eq!(season.record(1, "A"), "4-0-0");
}

#[test]
fn a_whole_team_can_have_one_allowance_and_lose_what_it_does_not_earn() {
    let bye = |rule: &str| {
        records(&format!("lineup = 2\n{rule}"), 2, "", "1,1,A,Ann,150,145,144; 1,1,A,Al,150,145,145").remove(0)
    };
    assert_eq!(bye(""), "3-0-0");
    assert_eq!(bye("unopposed.team_less_pins = 10"), "1-0-2");
    assert_eq!(bye("unopposed.team_less_pins = 10\npoints.unearned_as_lost = true"), "1-2-0");
}

#[test]
fn absentees_who_could_have_faced_each_other_are_flagged() {
    let flagged = |rules: &str, bo: &str, bea: &str| {
        let season =
            league(rules, 1, "", &format!("1,1,A,Ann,150,A; 1,1,A,Al,150,151; 1,2,B,Bo,150,{bo}; 1,2,B,Bea,150,{bea}"));
        Tally::of(&season).doubts(season.night(1)).len()
    };
    assert_eq!(flagged(MATCH_PLAY, "150", "A"), 2, "one for each team");
    assert_eq!(flagged(MATCH_PLAY, "A", "150"), 0, "they face each other");
    assert_eq!(flagged(MATCH_PLAY, "150", "152"), 0, "only one is absent");
    assert_eq!(flagged("lineup = 2", "150", "A"), 0, "no bowler points");
}

#[test]
fn a_game_of_nothing_and_teams_with_no_opponent_are_flagged() {
    let season = league(SCRATCH, 2, "", "1,1,A,Ann,,0,150; 1,3,B,Bo,,150,150");
    let expected = [
        "Week 1: A and B have no opponent, so each bowls against its own average.",
        "Week 1: Ann, game 1: 0 counts as a game bowled, not as an absence.",
    ];
    assert_eq!(Tally::of(&season).season_doubts(), expected);
}

#[test]
fn with_a_new_opponent_each_game_each_point_is_against_that_games_opponent() {
    let mut season = planned(&format!("{SCRATCH}games = 2\nseason.opponents = 'each-game'"), 4).0;
    season.edit(|draft| draft.schedule_from_grid("1-2 3-4\n1-3 2-4", Week(1), false));
    let night = season.night(1);
    for (team, scores) in [("T1", [200, 150]), ("T2", [190, 100]), ("T3", [120, 155]), ("T4", [110, 100])] {
        enter(&mut season, night, team, &scores);
    }
    // T1's series of 350 is against T2's 190 and T3's 155.
    assert_eq!(
        ["T1", "T2", "T3", "T4"].map(|team| season.record(1, team)),
        ["2-1-0", "0.5-2.5-0", "3-0-0", "0.5-2.5-0"]
    );
    let against = Tally::of(&season).record_by_opponent(season.team("T1"), Week(1));
    assert_eq!(against[&season.team("T3")].lost, points("1"));
    let second_game = Figure::Point(night, season.team("T1"), None, Some(2));
    assert_eq!(explained(&season, second_game), "Game 2: lost 1. 150 against 155 for T3.");
}

#[test]
fn with_no_average_a_game_is_doubted_against_the_bowlers_others() {
    let doubts = |games: &str| Tally::of(&league(SCRATCH, 3, "", &format!("1,1,A,Ann,,{games}"))).season_doubts();
    assert_eq!(doubts("52,284,47"), ["Week 1: Ann, game 2: 284 is far from the same night's 52 and 47."]);
    assert_eq!(doubts("52,284,").len(), 2, "either could be the slip");
    assert_eq!(doubts("110,215,160"), [""; 0]);
}
