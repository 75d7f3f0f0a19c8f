//! What a sheet can say of a night: when it was bowled, by whom, and on which lanes.

use super::*;

#[test]
fn a_mark_on_every_row_is_the_teams_and_on_some_the_bowlers() {
    let season = season(
        DOUBLES,
        "Week,Lane,Team,Bowler,Bowled Ahead,Bowled After Week,G1,G2
1,1,Cats,Ann,yes,,150,150\n1,1,Cats,Al,,,150,150\n1,2,Dogs,Bob,,3,150,150\n1,2,Dogs,,,,V,V",
    );
    let of_team = |team: &str| season.sides[&(season.night(1), season.team(team))].timing;
    let of_spot = |spot: u8| season.games[&season.at(1, "Cats", spot, 1)].timing;
    assert_eq!(of_team("Cats"), Timing::OnTheNight);
    assert_eq!(of_spot(1), Timing::BowledAhead);
    assert_eq!(of_spot(2), Timing::OnTheNight);
    assert_eq!(of_team("Dogs"), Timing::MadeUp { after: Week(3) });
}

#[test]
fn a_make_up_ends_a_postponement() {
    let mut season = season(RULES, "Week,Lane,Team,Postponed\n1,1,Cats,yes\n1,2,Dogs,yes");
    take(&mut season, "Week,Team,Bowler,Bowled After Week,G1,G2\n1,Cats,Ann,2,150,150");
    assert_eq!(season.sides[&(season.night(1), season.team("Cats"))].timing, Timing::MadeUp { after: Week(2) });
    let findings = take(&mut season, "Week,Team,Bowler,G1,G2\n1,Dogs,Bob,150,150").1;
    assert!(findings.doubts[0].contains("Dogs was postponed in week 1"), "{findings:?}");
}

#[test]
fn bowlers_may_change_spots_between_games() {
    let rows = "1,Cats,Ann,1,200,\n1,Cats,Al,2,100,\n1,Cats,Al,1,,101\n1,Cats,Ann,2,,201";
    let mut season = season(DOUBLES, &format!("Week,Team,Bowler,Spot,G1,G2\n{rows}"));
    assert_eq!(season.games[&season.at(1, "Cats", 2, 2)].bowler, Some(season.bowler("Ann")));
    take(&mut season, "Week,Team,Bowler,G1,G2\n1,Cats,Ann,200,210");
    assert_eq!(season.games[&season.at(1, "Cats", 2, 2)].outcome.pins(), Some(210), "a correction follows her");
}

#[test]
fn two_bowlers_whose_games_do_not_overlap_share_a_spot() {
    let season = season(DOUBLES, "Week,Team,Bowler,G1,G2\n1,Cats,Ann,200,\n1,Cats,Sue,,150\n1,Cats,Al,100,100");
    assert_eq!(season.games[&season.at(1, "Cats", 1, 2)].bowler, Some(season.bowler("Sue")));
    assert_eq!(season.games[&season.at(1, "Cats", 2, 1)].bowler, Some(season.bowler("Al")));
}

#[test]
fn one_person_may_be_a_substitute_and_twice_a_pacer() {
    let sheet =
        "Week,Team,Bowler,Sub,Pacer,G1,G2\n1,Cats,Sue,yes,,150,151\n1,Cats,Sue,,yes,160,161\n1,Cats,Sue,,yes,170,171";
    let mut season = season(RULES, sheet);
    let roles: Vec<Role> = season.games.values().filter(|game| game.at.number == 1).map(|game| game.role).collect();
    assert_eq!(roles, [Role::Substitute, Role::Pacer, Role::Pacer]);
    assert_eq!(take(&mut season, sheet).0.edits, []);
}

#[test]
fn each_game_may_have_its_own_lane_or_opponent() {
    let rules = format!("{RULES}\nseason.opponents = 'each-game'");
    let sheets = [
        "Week,Game,Lane,Bowler,Score\n1,1,1,A,1\n1,1,2,B,2\n1,1,3,C,3\n1,1,4,D,4\n1,2,1,A,5\n1,2,2,C,6\n1,2,3,B,7\n1,2,4,D,8",
        "Week,Lane,Game 2 Lane,Bowler,G1,G2\n1,1,1,A,1,5\n1,2,3,B,2,7\n1,3,2,C,3,6\n1,4,4,D,4,8",
        "Week,Bowler,Opponent,Score\n1,A,B,1\n1,B,A,2\n1,C,D,3\n1,D,C,4\n1,A,C,5\n1,C,A,6\n1,B,D,7\n1,D,B,8",
    ];
    for sheet in sheets {
        let mut season = season(&rules, sheet);
        let opponents: Vec<_> = season.result(1, "A").games.iter().map(|game| game.opponent).collect();
        assert_eq!(opponents, [Some(season.team("B")), Some(season.team("C"))], "{sheet}");
        assert_eq!(take(&mut season, sheet).0.edits, [], "{sheet}");
    }
    assert!(faults(sheets[0])[0].contains("in an earlier row of this week"), "{:?}", faults(sheets[0]));
}

#[test]
fn a_team_that_changes_its_name_keeps_its_number() {
    let mut season = season(RULES, "Week,Team Number,Bowler,G1\n1,7,Ann,150");
    take(&mut season, "Week,Team Number,Team,Bowler,G1\n2,7,Cats,Ann,150\n3,7,Lions,Ann,150");
    let teams: Vec<_> = season.teams.values().map(|team| format!("{} {}", team.number, team.name)).collect();
    assert_eq!(teams, ["7 Lions"]);
}

#[test]
fn a_team_given_its_last_week_comes_off_the_later_nights() {
    for sheet in ["Team,Last Week\nT1,1", "Week,Lane,Team,Last Week\n1,,T1,1\n2,9,T1,1"] {
        let (mut season, _) = planned("season.weeks = 3", 4);
        assert_eq!(import(&mut season, sheet).1.bad_rows, []);
        let has_a_match = [1, 2, 3].map(|week| season.match_of(season.night(week), season.team("T1")).is_some());
        assert_eq!(has_a_match, [true, false, false], "{sheet}");
    }
}
