//! The champion, the roll-offs that decide one, and the prizes that follow.

use super::*;

/// Four singles teams, in parts of one week. `winners` has each week's, which only that team wins
/// by much: its pins earn the most points.
fn parts(rules: &str, winners: &[&str]) -> Season {
    let weeks = winners.len();
    let rules = format!(
        "lineup = 1\ngames = 1\nhandicap.method = 'none'\npoints.series = 0\npoints.per_pins = 50\n\
         season.weeks = {weeks}\nseason.parts = {:?}\nfees.prize_fund = '10'\n{rules}",
        vec![1; weeks]
    );
    let mut season = planned(&rules, 4).0;
    season.edit(|draft| draft.schedule_from_grid("1-2 3-4", Week(1), true));
    for (week, winner) in (1..).zip(winners) {
        let night = season.night(week);
        for (team, usual) in [("T1", 50), ("T2", 51), ("T3", 52), ("T4", 200)] {
            enter(&mut season, night, team, &[if winner.contains(team) { 250 } else { usual }]);
        }
    }
    season
}

fn roll_off(season: &mut Season, scores: &[(&str, u16)]) {
    let teams: Vec<TeamId> = scores.iter().map(|(team, _)| season.team(team)).collect();
    season.edit(|draft| draft.add_roll_off(draft.last_week(), &teams, None));
    assert_eq!(due(season), "", "a roll-off on the schedule is not due");
    let night = season.nights().last().unwrap().id;
    for (team, pins) in scores {
        enter(season, night, team, &[*pins]);
    }
}

fn champion(season: &Season) -> Option<&str> {
    Tally::of(season).title(season.last_week()).champion.map(|team| season.team_name(team))
}

fn due(season: &Season) -> String {
    let names = |teams: &[TeamId]| words::list(teams.iter().map(|team| season.team_name(*team)));
    words::list(
        Tally::of(season).roll_offs_due().iter().map(|due| format!("{} for {}", names(&due.teams), due.decides)),
    )
}

fn final_order(season: &Season) -> Vec<&str> {
    Tally::of(season).final_standings(season.last_week()).lines.iter().map(|line| season.team_name(line.team)).collect()
}

#[test]
fn the_part_winners_roll_off_for_the_top_places_and_the_rest_follow_by_points() {
    let mut season = parts("prizes.places = ['50', '30']", &["T1", "T2"]);
    assert_eq!(champion(&season), None);
    assert_eq!(due(&season), "T1 and T2 for the title");
    roll_off(&mut season, &[("T1", 200), ("T2", 100)]);
    assert_eq!(champion(&season), Some("T1"));
    assert_eq!(final_order(&season), ["T1", "T2", "T4", "T3"], "T4 has the most points");
    let paid: Vec<Cents> = Tally::of(&season).payout(Week(2)).envelopes.iter().map(|it| it.won()).collect();
    assert_eq!(paid, [Cents(5000), Cents(3000)]);
    assert!(explained(&season, Figure::Title(Week(2))).starts_with("T1 won the title in a roll-off of T1 and T2."));
}

#[test]
fn a_team_that_wins_every_part_needs_no_roll_off() {
    let season = parts("", &["T1", "T1"]);
    assert_eq!(champion(&season), Some("T1"));
    assert_eq!(due(&season), "");
}

#[test]
fn a_rule_can_give_the_title_to_season_points() {
    let season = parts("season.title = 'points'", &["T1", "T2"]);
    assert_eq!(champion(&season), Some("T4"));
    assert_eq!(due(&season), "");
}

#[test]
fn three_winners_go_by_total_pins_and_a_tie_at_the_top_rolls_again() {
    let mut season = parts("", &["T1", "T2", "T3"]);
    roll_off(&mut season, &[("T1", 100), ("T2", 180), ("T3", 180)]);
    assert_eq!(due(&season), "T2 and T3 for the title");
    roll_off(&mut season, &[("T2", 90), ("T3", 91)]);
    assert_eq!(final_order(&season), ["T3", "T2", "T1", "T4"]);
}

#[test]
fn four_winners_can_bowl_semi_finals_and_a_final() {
    let mut season = parts("", &["T1", "T2", "T3", "T4"]);
    roll_off(&mut season, &[("T1", 300), ("T4", 100)]);
    roll_off(&mut season, &[("T2", 100), ("T3", 101)]);
    assert_eq!(champion(&season), None);
    roll_off(&mut season, &[("T1", 100), ("T3", 101)]);
    assert_eq!(final_order(&season)[..2], ["T3", "T1"]);
}

#[test]
fn the_roll_off_for_the_last_part_is_not_also_the_one_for_the_title() {
    let mut season = parts("", &["T1", "T1 T4"]);
    assert_eq!(due(&season), "T1 and T4 for the second half");
    roll_off(&mut season, &[("T1", 100), ("T4", 200)]);
    assert_eq!(due(&season), "T1 and T4 for the title");
    roll_off(&mut season, &[("T1", 101), ("T4", 100)]);
    assert_eq!(champion(&season), Some("T1"));
    assert!(season.places(2).starts_with("1 T4"), "T4 keeps the second half");
}

#[test]
fn a_season_that_ends_on_a_fun_week_is_decided_without_its_scores() {
    let rules = "lineup = 1\nhandicap.method = 'none'\npoints.series = 1\nseason.weeks = 2\nseason.fun_weeks = [2]";
    let bowled = |games: &[u16]| {
        let mut season = planned(rules, 2).0;
        let night = season.night(1);
        enter(&mut season, night, "T1", games);
        enter(&mut season, night, "T2", &[100, 100, 100]);
        season
    };
    let won = bowled(&[101, 101, 101]);
    assert_eq!(Tally::of(&won).title(Week(1)).champion, Some(won.team("T1")));

    let mut tied = bowled(&[100, 100, 100]);
    assert_eq!(due(&tied), "T1 and T2 for first place");
    tied.edit(|draft| draft.add_roll_off(Week(2), [draft.team("T1"), draft.team("T2")], None));
    let night = tied.nights().last().unwrap().id;
    enter(&mut tied, night, "T1", &[101, 101, 100]);
    enter(&mut tied, night, "T2", &[100, 100, 200]);
    assert_eq!(champion(&tied), None, "two games against a game and the series is level on points");
    assert_eq!(due(&tied), "T1 and T2 for first place");
}
