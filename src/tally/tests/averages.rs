//! Averages, handicaps, and the scores of those who are not there.

use super::*;

/// Ann's night's average and handicap in each week.
fn nights(rules: &str, more: &str, rows: &str) -> Vec<(Pins, Pins)> {
    let season = league(&format!("lineup = 1\n{rules}"), 3, more, rows);
    let night = |week: Week| season.result(week.0, "A").row(Spot(1)).unwrap()[0].clone();
    Week::FIRST.through(season.latest_week()).map(night).map(|score| (score.average.unwrap(), score.handicap)).collect()
}

fn handicap(rules: &str, average: Pins) -> Pins {
    rules.parse::<Rules>().unwrap().handicap.pins_for(average)
}

#[test]
fn handicap_drops_fractions_toward_zero_and_keeps_its_limits() {
    assert_eq!(handicap("", 163), 51);
    assert_eq!(handicap("", 225), 0);
    assert_eq!(handicap("handicap.negative = true", 225), -4);
    assert_eq!(handicap("handicap.max = 80", 100), 80);
    assert_eq!(handicap("handicap.share = '2/3'\nhandicap.base = 200", 150), 33);
    assert_eq!(handicap("handicap.method = 'none'", 100), 0);
}

#[test]
fn entering_average_holds_until_enough_games_are_bowled() {
    let rows = "1,1,A,Ann,180,150,150,151; 2,1,A,Ann,180,160,160,160; 3,1,A,Ann,180,1,1,1";
    assert_eq!(nights("average.entering_games = 6", "", rows), [(180, 36), (180, 36), (155, 58)]);
    assert_eq!(nights("average.entering_games = 0", "", rows), [(180, 36), (150, 63), (155, 58)]);
}

#[test]
fn with_no_entering_average_the_first_nights_own_games_set_it() {
    assert_eq!(nights("", "", "1,1,A,Ann,,100,110,122; 2,1,A,Ann,,200,200,200"), [(110, 99), (110, 99)]);
}

#[test]
fn a_fixed_average_comes_before_any_other_for_its_week_only() {
    assert_eq!(nights("", "Fixed Average", "1,1,A,Ann,180,1,1,1,200; 2,1,A,Ann,180,1,1,1,"), [(200, 18), (180, 36)]);
}

#[test]
fn an_average_drops_no_further_than_the_floor() {
    assert_eq!(
        nights(
            "average.entering_games = 3\naverage.max_drop = 10",
            "",
            "1,1,A,Ann,180,100,100,100; 2,1,A,Ann,180,1,1,1"
        )[1],
        (170, 45)
    );
}

#[test]
fn carried_games_count_and_fill_a_rolling_window_at_their_own_average() {
    let rows = "1,1,A,Ann,,200,200,200,1505,10; 2,1,A,Ann,,100,100,100,,; 3,1,A,Ann,,1,1,1,,";
    let averages = |rules: &str| {
        nights(rules, "Carried Pins,Carried Games", rows).into_iter().map(|(average, _)| average).collect::<Vec<_>>()
    };
    assert_eq!(averages(""), [150, 2105 / 13, 2405 / 16]);
    // (600 + 2 × 150.5) ÷ 5, then the latest five of Ann's own.
    assert_eq!(averages("average.rolling_games = 5"), [150, 180, 140]);
}

#[test]
fn absent_score_never_counts_in_average() {
    let season = league("lineup = 1", 3, "", "1,1,A,Ann,165,A,120,130");
    let line = &Tally::of(&season).bowler_lines(Week(1))[0];
    assert_eq!(line.average.pins, 250);
    assert_eq!(line.average.games, 2);
    assert_eq!(line.high_game, Some(130));
    assert_eq!(line.high_series, None);
    assert_eq!(season.result(1, "A").games[0].total(), Some(155 + 49));
}

#[test]
fn absent_and_vacant_scores_follow_each_by_law() {
    let score = |rules: &str, row: &str| {
        let score = league(&format!("lineup = 1\n{rules}"), 1, "Class", &format!("1,1,A,{row}"))
            .result(1, "A")
            .row(Spot(1))
            .unwrap()[0]
            .clone();
        (score.scratch.unwrap(), score.handicap)
    };
    assert_eq!(score("absent.less_percent = 10", "Ann,165,A"), (148, 49));
    assert_eq!(score("absent.score = 140", "Ann,165,A"), (140, 49));
    assert_eq!(score("absent.handicap = false", "Ann,165,A"), (155, 0));
    assert_eq!(score("absent.by_class = { men = 140, women = 120 }", "Ann,165,A,F"), (120, 49));
    assert_eq!(score("absent.handicap = false", "Ann,165,E"), (165, 49));
    assert_eq!(score("", "Ann,,A"), (120, 90));
    assert_eq!(score("", ",,V"), (120, 90));
    assert_eq!(score("vacant.by_class = { men = 140 }", ",,V,men"), (140, 72));
}

#[test]
fn a_pacer_counts_for_nothing_and_a_hurt_bowlers_game_for_the_team_alone() {
    let season = league("lineup = 1", 2, "Pacer,Not In Average", "1,1,A,Ann,220,180,90,,2; 1,1,A,Pat,150,200,200,yes,");
    let games = |name: &str| Tally::of(&season).average_through(season.bowler(name), Week(1)).games;
    assert_eq!(season.result(1, "A").total_pins(), 270);
    assert_eq!(games("Ann"), 1);
    assert_eq!(games("Pat"), 0);
}

#[test]
fn a_substitute_who_takes_over_brings_their_own_handicap_and_keeps_their_own_pins() {
    let season = league("lineup = 1", 2, "Spot,Sub", "1,1,A,Ann,200,150,,1,; 1,1,A,Sue,120,,130,1,yes");
    assert_eq!(season.result(1, "A").games.iter().map(|game| game.total().unwrap()).collect::<Vec<_>>(), [168, 220]);
    let sue = Tally::of(&season).bowler_lines(Week(1)).pop().unwrap();
    assert_eq!(sue.average.pins, 130);
    assert_eq!(sue.team, None);
}

#[test]
fn team_methods_take_one_share_of_the_summed_averages() {
    let rows =
        "1,1,A,Ann,151,100; 1,1,A,Al,230,100; 1,2,B,Bo,170,100; 1,2,B,Bea,172,100; 1,3,C,Cy,100,100; 1,3,C,Cat,100,100";
    let handicaps = |method: &str| {
        let season = league(&format!("lineup = 2\nhandicap.max = 20\nhandicap.method = '{method}'"), 1, "", rows);
        (
            ["A", "B", "C"].map(|team| season.result(1, team).games[0].handicap),
            season.result(1, "A").row(Spot(1)).unwrap()[0].handicap,
        )
    };
    assert_eq!(handicaps("team"), ([53, 88, 216], 20));
    assert_eq!(handicaps("team-difference"), ([0, 35, 0], 20));
}

#[test]
fn the_series_to_raise_or_drop_an_average_is_exact() {
    let season = league("lineup = 1", 3, "", "1,1,A,Ann,,160,165,165");
    assert_eq!(
        Tally::of(&season).series_to_raise_and_drop(season.bowler("Ann"), Week(1)),
        (Some(164 * 6 - 490), Some(163 * 6 - 490 - 1))
    );
}

#[test]
fn a_handicap_explains_itself_with_the_real_numbers() {
    let season =
        league("lineup = 1\naverage.entering_games = 3", 3, "", "1,1,A,Ann,140,160,164,165; 2,1,A,Ann,140,A,A,A");
    let working = "Handicap 51: 90% of (220 − 163), fraction dropped. 163 is 489 pins in 3 games through week 1.";
    assert_eq!(explained(&season, Figure::Handicap(season.at(2, "A", 1, 1))), working);
    assert_eq!(explained(&season, Figure::NextHandicap(season.bowler("Ann"), Week(1))), working);
    assert!(
        explained(&season, Figure::Score(season.at(2, "A", 1, 1)))
            .starts_with("Absent score 153: the average of 163 less 10 pins.")
    );
}

#[test]
fn the_entering_average_can_hold_for_weeks_however_many_games_are_bowled() {
    let rows = "1,1,A,Ann,180,A,A,A; 2,1,A,Ann,180,150,A,A; 3,1,A,Ann,180,1,1,1";
    assert_eq!(nights("average.entering_weeks = 2", "", rows), [(180, 36), (180, 36), (150, 63)]);
}

#[test]
fn an_assigned_average_stands_in_for_a_missing_entering_one() {
    let rules = "average.assigned = 150\naverage.entering_games = 3";
    assert_eq!(nights(rules, "", "1,1,A,Ann,,100,110,120; 2,1,A,Ann,,1,1,1"), [(150, 63), (110, 99)]);
    assert_eq!(nights(rules, "", "1,1,A,Ann,180,100,110,120"), [(180, 36)]);
}

#[test]
fn a_vacancys_handicap_can_come_from_an_average_of_its_own() {
    let season = league("lineup = 1\nvacant.score = 130\nvacant.average = 160", 1, "", "1,1,A,,,V");
    assert_eq!(season.result(1, "A").games[0].total(), Some(130 + 54));
    assert!(
        explained(&season, Figure::Handicap(season.at(1, "A", 1, 1)))
            .ends_with("160 is the league's average for a vacancy.")
    );
}

#[test]
fn part_of_a_game_gets_a_tenth_of_the_absent_score_for_each_frame_missed() {
    let season = league("lineup = 1", 2, "", "1,1,A,Ann,167,170,101 in 7");
    // Three tenths of 157 is 47.1.
    assert_eq!(season.result(1, "A").games[1].scratch, 148);
    assert_eq!(season.result(1, "A").games[1].handicap, 47);
    assert_eq!(Tally::of(&season).average_through(season.bowler("Ann"), Week(1)).games, 1);
    assert!(
        explained(&season, Figure::Score(season.at(1, "A", 1, 2))).starts_with("Game 2: 148 is 101 bowled in 7 frames")
    );
}

#[test]
fn under_a_team_method_a_bowlers_own_handicap_says_what_it_is_for() {
    let season = league("lineup = 1\nhandicap.method = 'team-difference'", 1, "", "1,1,A,Ann,150,150");
    assert!(
        explained(&season, Figure::Handicap(season.at(1, "A", 1, 1)))
            .ends_with("only for their own points and prizes.")
    );
}

#[test]
fn a_coming_weeks_figures_are_those_that_the_night_will_use() {
    let season = league("lineup = 2\nunopposed.team_less_pins = 15", 1, "", "1,1,A,Ann,165,100; 1,1,A,,,V");
    let (tally, team) = (Tally::of(&season), season.team("A"));
    assert_eq!(tally.absent_score(season.bowler("Ann"), Week(2)), 155);
    assert_eq!(tally.team_going_into(team, Week(2)).average, 165 + 120);
    assert_eq!(tally.team_going_into(team, Week(2)).handicap, Some(49 + 90));
    let working = "Average 285, from the usual lineup: Ann 165 and a vacancy 120. Handicap 139: 49 + 90.";
    assert_eq!(explained(&season, Figure::TeamGoingIn(team, Week(1))), working);
    assert_eq!(tally.bye_target(&season.result(1, "A")), Some(270));
}
