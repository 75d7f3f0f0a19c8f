//! Totals so far stand in for weeks that the book lacks, and are never counted beside its scores.

use super::*;

const TOTALS: [&str; 4] = [
    "Week,Team,Won,Lost\n2,Cats,4,2\n2,Dogs,2,4",
    "Team,Won,Lost\nCats,4,2\nDogs,2,4",
    "Week,Team,Bowler,Pins,Games\n2,Cats,Ann,700,4\n2,Cats,Al,617,4",
    "Bowler,Pins,Games\nAnn,700,4\nAl,617,4",
];

#[test]
fn a_league_can_start_mid_season_from_its_totals() {
    let mut season = season(
        RULES,
        "Team,Bowler,Pins,Games,Won,Lost\nCats,Ann,\"3,300\",22,20.5,12.5\nDogs,Bo,3520,22,12.5,20.5\n,Sue,,,,",
    );
    assert_eq!(season.latest_week(), Week(11));
    assert_eq!(season.places(11), "1 Cats, 2 Dogs");
    assert_eq!(season.place_of(season.bowler("Sue"), Week(1)), Some(Place::Substitutes));
    take(&mut season, "Week,Lane,Team,Bowler,G1,G2\n12,1,Cats,Ann,100,100\n12,2,Dogs,Bo,200,200");
    assert_eq!(season.result(12, "Cats").row(Spot(1)).unwrap()[0].average, Some(150));
    assert_eq!(Tally::of(&season).standings(Week(12)).lines[1].record.won, points("15.5"));
}

#[test]
fn totals_brought_into_a_planned_season_leave_no_week_unfinished() {
    let mut season = planned(RULES, 2).0;
    take(&mut season, "Week,Team,Won,Lost\n3,T1,9,0\n3,T2,0,9");
    assert_eq!(season.coming_week(), Week(4));
    assert_eq!(Tally::of(&season).standings(Week(3)).lines[0].unfinished, []);
}

#[test]
fn totals_and_the_scores_behind_them_count_once_in_either_order() {
    let plain = season(DOUBLES, PLAIN);
    for totals in TOTALS {
        for [first, second] in [[PLAIN, totals], [totals, PLAIN]] {
            let mut season = season(DOUBLES, first);
            take(&mut season, second);
            assert_eq!(results(&season), results(&plain), "{first}");
            assert_eq!(take(&mut season, totals).0.edits, [], "{totals}");
        }
    }
}

#[test]
fn filling_in_old_weeks_moves_nobody_from_todays_team() {
    let mut season = season(DOUBLES, "Week,Team,Bowler,Pins,Games\n5,Owls,Al,1500,10");
    take(&mut season, PLAIN);
    assert_eq!(season.place_of(season.bowler("Al"), Week(6)), Some(Place::Team(season.team("Owls"))));
}

#[test]
fn a_whole_seasons_pins_on_a_roster_are_carried_in() {
    let season = season(RULES, "Team,Bowler,Pins,Games\nCats,Ann,9600,64");
    assert_eq!(season.member(season.bowler("Ann")).carried_pins, 9600);
    assert_eq!(season.latest_week(), Week(0));
}
