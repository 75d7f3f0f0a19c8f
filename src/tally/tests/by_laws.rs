//! By-laws that only some leagues have.

use super::*;

const SCRATCH: &str = "lineup = 1\nhandicap.method = 'none'\npoints.series = 0\n";

fn night_average(season: &Season, bowler: &str, week: u16) -> Pins {
    Tally::of(season).average_going_into(season.bowler(bowler), Week(week)).unwrap().value
}

fn pins_and_points(season: &Season, team: &str, week: u16) -> (Pins, String) {
    let line = Tally::of(season).standings(Week(week)).line(season.team(team)).unwrap().clone();
    (line.total_pins, line.record.won.to_string())
}

#[test]
fn pins_can_run_on_while_points_restart_and_then_break_ties() {
    let rows = "1,1,A,Ann,,200; 1,2,B,Bo,,100; 2,1,A,Ann,,150; 2,2,B,Bo,,160; 3,1,A,Ann,,151; 3,2,B,Bo,,150";
    let halves = format!("{SCRATCH}season.weeks = 4\nseason.parts = [1, 3]\n");
    assert_eq!(league(&halves, 1, "", rows).places(3), "1 B, 2 A");
    let running = league(&format!("{halves}season.pins = 'season'"), 1, "", rows);
    assert_eq!((running.places(3).as_str(), pins_and_points(&running, "A", 3)), ("1 A, 2 B", (501, "1".to_owned())));
}

#[test]
fn where_pins_run_on_stated_totals_are_from_week_one() {
    let rules = format!("{SCRATCH}season.weeks = 4\nseason.parts = [1, 3]\nseason.pins = 'season'");
    let mut season = league(&rules, 1, "", "1,1,A,Ann,,200; 1,2,B,Bo,,100; 3,1,A,Ann,,151; 3,2,B,Bo,,150");
    let totals = TeamTotals::bare(season.id(), season.team("A"), Week(2), points("1"), Points::ZERO);
    season.team_totals.insert((totals.team, totals.week), TeamTotals { total_pins: Some(380), ..totals });
    assert_eq!(pins_and_points(&season, "A", 3), (380 + 151, "2".to_owned()));
    assert_eq!(Tally::of(&season).overall_standings(Week(3)).line(season.team("A")).unwrap().total_pins, 531);

    import(&mut season, "Week,Lane,Team,Bowler,Game 1\n2,1,A,Ann,180\n2,2,B,Bo,100");
    assert_eq!(pins_and_points(&season, "A", 3).0, 531);
    assert_eq!(Tally::of(&season).differences_from_totals(), [""; 0]);
}

#[test]
fn a_newcomer_is_assigned_the_average_of_their_class() {
    let rules = "lineup = 1\naverage.assigned = 150\naverage.assigned_by_class = { women = 165 }";
    let season = league(rules, 1, "Class", "1,1,A,Ann,,120,women; 1,2,B,Bo,,120,men");
    assert_eq!([night_average(&season, "Ann", 2), night_average(&season, "Bo", 2)], [165, 150]);
}

#[test]
fn a_substitute_keeps_the_entering_average_unless_well_above_it() {
    let rules = "lineup = 1\naverage.entering_games = 1\naverage.substitutes_rise_by = 10";
    for (bowled, expected) in [(140, 170), (179, 170), (180, 180)] {
        let season = league(rules, 1, "Sub", &format!("1,1,A,Sue,170,{bowled},yes; 1,2,B,Bo,170,150,"));
        assert_eq!([night_average(&season, "Sue", 2), night_average(&season, "Bo", 2)], [expected, 150]);
    }
}

#[test]
fn a_lineup_over_the_cap_is_flagged() {
    let rows = "1,1,A,Ann,200,180; 1,1,A,Al,181,170; 1,2,B,Bo,200,190; 1,2,B,Bea,180,175";
    let season = league("lineup = 2\nlegal_lineup.average_cap = 380", 1, "", rows);
    let doubts: Vec<String> = Tally::of(&season).doubts(season.night(1)).into_iter().map(|it| it.text).collect();
    assert_eq!(doubts, ["A, game 1: the entering averages add up to 381, but the cap is 380."]);
}

#[test]
fn an_absentee_can_beat_a_vacancy() {
    let rules = "lineup = 2\nhandicap.method = 'none'\npoints = { game = 0, series = 0, bowler_game = 1";
    let rows = "1,1,A,Ann,150,100; 1,1,A,Al,100,A; 1,2,B,Bo,150,200; 1,2,B,,,V";
    assert_eq!(league(&format!("{rules} }}"), 1, "", rows).record(1, "A"), "0-2-0");
    let season = league(&format!("{rules}, absent_beats_vacancy = true }}"), 1, "", rows);
    assert_eq!([season.record(1, "A"), season.record(1, "B")], ["1-1-0", "1-1-0"]);
}

#[test]
fn the_fraction_decides_high_average_unless_a_rule_keeps_ties() {
    let rows = "1,1,A,Ann,,200,200,200; 1,2,B,Bo,,200,200,202";
    assert_eq!(leaders_of(&league("lineup = 1", 3, "", rows), 1, rules::High::Average), ["Bo 200"]);
    let whole_pins = league("lineup = 1\nhighs.average_by_fraction = false", 3, "", rows);
    assert_eq!(leaders_of(&whole_pins, 1, rules::High::Average), ["Ann 200", "Bo 200"]);
}

#[test]
fn by_the_share_won_an_unbeaten_team_leads_one_that_has_bowled_more() {
    let rows = "1,1,A,Ann,,150; 1,2,C,Cy,,100; 1,3,B,Bo,,200; 1,4,D,Di,,100; \
                2,1,B,Bo,,200; 2,2,C,Cy,,100; 3,1,B,Bo,,100; 3,2,D,Di,,150";
    assert!(league(SCRATCH, 1, "", rows).places(3).starts_with("1 B"));
    let season = league(&format!("{SCRATCH}season.rank_by = 'share-won'"), 1, "", rows);
    assert_eq!(season.places(3), "1 A, 2 B, 3 D, 4 C");
    assert!(explained(&season, Figure::Place(season.team("B"), Week(3))).contains("1 team has a greater share"));
}

#[test]
fn a_roll_off_game_is_no_season_high_on_the_roster_either() {
    let sheet = "Week,Lane,Team,Bowler,G1,Roll-off\n1,1,A,Ann,150,\n1,2,B,Bo,150,\n1,1,A,Ann,290,yes\n1,2,B,Bo,100,yes";
    let (season, change) = season_and_change(&format!("{SCRATCH}games = 1"), sheet);
    assert_eq!(Tally::of(&season).bowler_lines(Week(1))[0].high_game, Some(150));
    assert_eq!(leaders_of(&season, 1, rules::High::ScratchGame), ["Ann 150", "Bo 150"]);
    let (_folder, file) = book(&change);
    let career = crate::book::Book::open(&file).unwrap().career(season.bowler("Ann")).unwrap();
    let totals = crate::tally::history::History::of(&career, Default::default()).seasons[0].totals;
    assert_eq!((totals.games, totals.high_game), (2, Some(150)));
}

#[test]
fn a_forfeit_declared_afterward_gives_the_other_team_every_point_and_keeps_its_pins() {
    let rules = "lineup = 1\nhandicap.method = 'team-difference'";
    let night = |forfeit: &str| league(rules, 1, "Forfeit", &format!("1,1,A,Ann,180,150,; 1,2,B,Bo,190,140,{forfeit}"));
    assert_eq!(night("yes").record(1, "A"), "0-0-2");
    let afterward = night("afterward");
    assert_eq!([afterward.record(1, "A"), afterward.record(1, "B")], ["2-0-0", "0-2-0"]);
    assert_eq!(afterward.result(1, "A").total_pins(), night("").result(1, "A").total_pins());
}
