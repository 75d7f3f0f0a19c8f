//! Places, parts, corrections and the race.

use super::*;
use crate::tally::race::Chance;

/// A, B and C each win once. A has most total pins, B most scratch pins, and C beat A.
const THREE_WAY: &str = "1,1,A,Ann,120,200; 1,2,B,Bo,220,210; 1,3,C,Cy,220,100; 1,4,D,Di,220,100; 2,1,A,Ann,120,100; 2,2,C,Cy,220,191; 2,3,B,Bo,220,200; 2,4,D,Di,220,100";

fn standings(rules: &str, rows: &str) -> Season {
    league(&format!("lineup = 1\npoints.series = 0\n{rules}"), 1, "Roll-off", rows)
}

#[test]
fn ties_on_points_go_to_the_tie_breaks_in_order_and_the_rest_share_a_place() {
    let rows = THREE_WAY.replace("1,4,D,Di,220,100", "1,4,D,Di,220,101").replace("2,4,D,Di,220,100", "2,4,D,Di,220,90");
    let places = |tie_breaks: &str| standings(&format!("season.tie_breaks = [{tie_breaks}]"), &rows).places(2);
    assert_eq!(places("'total-pins'"), "1 A, 2 B, 3 C, 4 D");
    assert_eq!(places("'scratch-pins'"), "1 B, 2 A, 3 C, 4 D");
    assert_eq!(places(""), "1 A, 1 B, 1 C, 1 D");
}

#[test]
fn head_to_head_counts_only_points_among_the_tied() {
    let rows = "1,1,A,Ann,220,100; 1,2,B,Bo,220,101; 2,1,A,Ann,220,300; 2,2,C,Cy,220,90";
    assert_eq!(standings("season.tie_breaks = ['head-to-head', 'total-pins']", rows).places(2), "1 B, 2 A, 3 C");
    assert_eq!(standings("", rows).places(2), "1 A, 2 B, 3 C");
}

#[test]
fn standings_start_afresh_in_each_part() {
    let season = standings(
        "season.weeks = 2\nseason.parts = [1, 1]",
        "1,1,A,Ann,220,200; 1,2,B,Bo,220,100; 2,1,A,Ann,220,100; 2,2,B,Bo,220,110",
    );
    assert_eq!(season.places(1), "1 A, 2 B");
    assert_eq!(season.places(2), "1 B, 2 A");
    assert_eq!(Tally::of(&season).standings(Week(2)).lines[0].total_pins, 110);
}

#[test]
fn a_tie_for_first_at_the_end_needs_a_roll_off_whose_games_count_only_in_averages() {
    let tied = "1,1,A,Ann,220,200; 1,2,B,Bo,220,100; 2,1,A,Ann,220,100; 2,2,B,Bo,220,110";
    let owed = |season: &Season, week| {
        Tally::of(season).standings(Week(week)).lines.iter().filter(|line| line.needs_roll_off).count()
    };
    assert_eq!(owed(&standings("season.weeks = 2", tied), 2), 2);
    assert_eq!(owed(&standings("season.weeks = 3", tied), 2), 0);

    let season = standings("season.weeks = 2", &format!("{tied}; 2,1,A,Ann,220,120,1; 2,2,B,Bo,220,150,1"));
    let tally = Tally::of(&season);
    assert_eq!(owed(&season, 2), 0);
    assert_eq!(season.places(2), "1 B, 2 A");
    assert_eq!(tally.standings(Week(2)).lines[0].record.won, points("1"));
    assert_eq!(tally.average_through(season.bowler("Bo"), Week(2)).pins, 360);
}

#[test]
fn the_board_can_adjust_points_and_each_division_has_its_own_places() {
    let mut season = standings("", THREE_WAY);
    let (c, d) = (season.team("C"), season.team("D"));
    season.edit(|draft| draft.adjust_points(d, Week(2), points("2"), Points::ZERO, "Protest upheld"));
    assert_eq!(season.places(1), "1 A, 2 C, 2 D, 4 B");
    assert_eq!(season.places(2), "1 D, 2 C, 3 A, 4 B");
    assert!(explained(&season, Figure::PointsWon(d, Week(2))).ends_with("Week 2: 2 by adjustment. Protest upheld"));
    season.edit(|draft| draft.update_team(c, "C".parse()?, Some("East".parse()?)));
    assert_eq!(season.places(2), "1 C, 1 D, 2 A, 3 B");
}

#[test]
fn a_position_round_pairs_first_with_second_and_stays_put_after_a_correction() {
    let mut season = standings("season.position_rounds = [3]", THREE_WAY);
    season.edit(|draft| draft.plan_the_rest_again());
    let (order, night) = (Tally::of(&season).position_order(Week(3)), season.night(3));
    season.edit(|draft| draft.pair_in_order(night, &order));
    let paired = season.matches(night);
    assert_eq!(paired.iter().flat_map(Match::teams).map(|team| season.team_name(team)).collect::<String>(), "CABD");
    let at = season.at(2, "D", 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::Total(300, Default::default())));
    assert_eq!(season.matches(night), paired);
}

#[test]
fn the_next_sheet_says_what_changed_since_the_last_was_issued_and_why() {
    let mut tally = Tally::owning(standings("", "1,1,A,Ann,200,150; 1,2,B,Bo,200,160"));
    crate::jobs::reports::issue(&mut tally, Week(1)).unwrap();
    let mut season = tally.season().clone();
    import(&mut season, "Week,Lane,Team,Bowler,Game 1\n2,1,A,Ann,150\n2,2,B,Bo,150");
    assert_eq!(Tally::of(&season).corrections(Week(2)), None);

    let at = season.at(1, "A", 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::Total(170, Default::default())));
    let corrections = Tally::of(&season).corrections(Week(2)).unwrap();
    assert_eq!(corrections.causes, ["Ann, week 1: 150 is now 170"]);
    assert_eq!(
        corrections.moved,
        [
            "A: points 0 → 1, place 2nd → 1st, pins 168 → 188",
            "B: points 1 → 0, place 1st → 2nd",
            "Ann: average 150 → 170"
        ]
    );
}

#[test]
fn a_team_clinches_only_when_no_rival_can_even_draw_level() {
    let chances = |weeks: u16| {
        let season = standings(
            &format!("season.weeks = {weeks}"),
            "1,1,A,Ann,220,200; 1,2,B,Bo,220,100; 2,1,A,Ann,220,200; 2,2,B,Bo,220,100",
        );
        let tally = Tally::of(&season);
        tally.race(&tally.standings(Week(2))).into_iter().map(|runner| runner.chance).collect::<Vec<_>>()
    };
    assert_eq!(chances(3), [Chance::Clinched, Chance::Out]);
    assert_eq!(chances(4), [Chance::Needs(points("0.5")), Chance::NeedsHelp(points("2"))]);
}

#[test]
fn in_a_season_of_halves_a_correction_says_that_its_points_are_the_whole_seasons() {
    let moved = |rules: &str| {
        let sheet = |pins: u16| standings(rules, &format!("1,1,A,Ann,220,{pins}; 1,2,B,Bo,220,160"));
        let [was, now] =
            [150, 170].map(|pins| crate::tally::corrections::Snapshot::of(&Tally::of(&sheet(pins)), Week(1)));
        was.moved_to(&now, &sheet(170)).remove(0)
    };
    assert_eq!(moved("season.parts = [16, 16]"), "A: season points 0 → 1, place 2nd → 1st, season pins 150 → 170");
    assert_eq!(moved(""), "A: points 0 → 1, place 2nd → 1st, pins 150 → 170");
}
