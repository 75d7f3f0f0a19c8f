//! Lineups, bowlers and changes of rule.

use super::*;

fn lineup(season: &Season, week: u16, team: &str) -> Vec<String> {
    season
        .lineup(season.night(week), season.team(team))
        .rows()
        .map(|row| words::or_blank(row[0].bowler.map(|bowler| season.bowler_name(bowler))))
        .collect()
}

#[test]
fn a_lineup_starts_from_last_weeks_order_without_its_substitute() {
    let mut season = planned("lineup = 3", 2).0;
    let (at, mover, other) = (season.at(1, "T1", 1, 1), season.bowler("T1 B3"), season.team("T2"));
    season.edit(|draft| {
        draft.swap_spots_from(GameAt { number: 1, ..at }, Spot(3))?;
        let sue = draft.new_bowler("Sue".parse()?);
        draft.put_in(GameAt { spot: Spot(2), ..at }, 1..=3, sue)
    });
    assert_eq!(lineup(&season, 1, "T1"), ["T1 B3", "Sue", "T1 B1"]);
    assert_eq!(lineup(&season, 2, "T1"), ["T1 B3", "T1 B2", "T1 B1"]);
    season.edit(|draft| draft.move_bowler(mover, Place::Team(other), Week(2)));
    assert_eq!(lineup(&season, 1, "T1")[0].as_str(), "T1 B3");
    assert_eq!(lineup(&season, 2, "T1").join(",").as_str(), "T1 B2,,T1 B1");
}

#[test]
fn rules_that_leave_no_room_for_a_score_are_refused_and_change_nothing() {
    let mut season = planned("", 2).0;
    let at = season.at(3, "T1", 4, 1);
    season.edit(|draft| draft.enter(at, Outcome::Absent));
    let before = season.clone();
    for (rules, named) in [("lineup = 3", "A lineup cannot be 3"), ("season.weeks = 2", "The season cannot be 2")] {
        assert!(season.change(|draft| draft.set_rules(rules.parse()?)).unwrap_err().cause.starts_with(named));
        assert_eq!(season, before);
    }
}

#[test]
fn a_newcomer_fills_a_short_team_and_otherwise_substitutes() {
    let mut season = planned("lineup = 2", 2).0;
    let (short, full, leaver) = (season.at(1, "T1", 2, 1), season.at(1, "T2", 2, 1), season.bowler("T1 B2"));
    season.edit(|draft| draft.move_bowler(leaver, Place::Retired, Week(1)));
    season.edit(|draft| draft.put_in_newcomer(short, 1..=3, "Ann".parse()?, Some(140)));
    season.edit(|draft| draft.put_in_newcomer(full, 1..=3, "Sue".parse()?, None));
    assert_eq!(season.place_of(season.bowler("Ann"), Week(1)), Some(Place::Team(short.team)));
    assert_eq!(season.member(season.bowler("Ann")).entering_average, Some(140));
    assert_eq!(season.place_of(season.bowler("Sue"), Week(1)), Some(Place::Substitutes));
    assert_eq!(crate::tally::Tally::of(&season).off_tonight(full), [season.bowler("T2 B2")]);
}

#[test]
fn nobody_is_a_teams_pacer_twice() {
    let mut season = planned("", 2).0;
    let at = season.at(1, "T1", 1, 1);
    season.edit(|draft| draft.add_newcomer_as_pacer(at.session, at.team, "Pat".parse()?, None));
    let pat = season.bowler("Pat");
    assert_eq!(
        refusal(&mut season, |draft| draft.add_pacer(at.session, at.team, pat)),
        "Pat already bowls every game with this team."
    );
}

#[test]
fn updating_a_bowler_says_what_changed_and_keeps_numbers_apart() {
    let mut season = planned("lineup = 1", 2).0;
    let [one, other] = ["T1 B1", "T2 B1"].map(|name| season.bowlers[&season.bowler(name)].clone());
    let numbered = |bowler: &Bowler| Bowler { number: "77-1".parse().ok(), ..bowler.clone() };
    let entering = |season: &Season, average: Pins| Member { entering_average: Some(average), ..season.member(one.id) };
    let change = season.edit(|draft| draft.update_bowler(numbered(&one), entering(draft, 171)));
    assert_eq!(change.sentence, "T1 B1: entering average 171 (was 150)");
    assert_eq!(season.bowlers[&one.id], numbered(&one));
    let twice = refusal(&mut season, |draft| draft.update_bowler(numbered(&other), draft.member(other.id)));
    assert!(twice.starts_with("T1 B1 already has that membership number"), "{twice}");
    let too_high = refusal(&mut season, |draft| draft.update_bowler(one.clone(), entering(draft, 301)));
    assert_eq!(too_high, "An average is from 0 to 300, not 301.");
}

#[test]
fn one_bowler_can_leave_a_team_that_bowled_ahead() {
    let mut season = planned("lineup = 2", 2).0;
    let (first, second) = (season.at(2, "T1", 1, 1), season.at(2, "T1", 2, 1));
    season.edit(|draft| draft.set_timing(first.session, &[first.team], Timing::BowledAhead));
    season.edit(|draft| draft.set_bowler_timing(first, Timing::OnTheNight));
    assert_eq!(season.timing_of(&season.games[&first]), Timing::OnTheNight);
    assert_eq!(season.timing_of(&season.games[&second]), Timing::BowledAhead);
    let early = refusal(&mut season, |draft| draft.set_bowler_timing(first, Timing::MadeUp { after: Week(1) }));
    assert!(early.contains("bowled ahead, not made up"), "{early}");
}

#[test]
fn a_make_up_is_asked_about_once() {
    let mut season = planned("", 2).0;
    let (night, teams) = (season.night(2), vec![season.team("T1"), season.team("T2")]);
    bowl(&mut season, 1);
    assert_eq!(season.unasked_make_up(night, teams[0]), None, "the coming week");
    bowl(&mut season, 3);
    let asked = season.unasked_make_up(night, teams[0]).unwrap();
    assert_eq!(asked.after, Week(3));
    assert_eq!(asked.teams.len(), 2);
    bowl(&mut season, 2);
    assert_eq!(season.unasked_make_up(night, teams[1]), None, "once the match is begun");
}

#[test]
fn a_change_to_another_kind_of_pins_takes_the_totals_along_or_is_refused() {
    let mut season = planned("", 2).0;
    bowl(&mut season, 1);
    let at = season.at(1, "T1", 1, 1);
    season.edit(|draft| draft.set_rules("scoring = 'five-pin'".parse()?));
    assert_eq!(season.games[&at].outcome, Outcome::Total(100, BowlingKind::FivePin));
    season.edit(|draft| draft.enter(at, Outcome::total(412, BowlingKind::FivePin)?));
    let back = refusal(&mut season, |draft| draft.set_rules(Rules::default()));
    assert!(back.ends_with("a game of T1 in week 1: 412 is more than a perfect game."), "{back}");
}

#[test]
fn a_merge_keeps_every_roster_move_of_the_twin() {
    let mut season = planned("lineup = 2", 2).0;
    let (twin, other) = (season.bowler("T1 B1"), season.team("T2"));
    season.edit(|draft| {
        draft.move_bowler(twin, Place::Team(other), Week(10))?;
        draft.move_bowler(twin, Place::Retired, Week(20))?;
        let kept = draft.new_bowler("Kept".parse()?);
        draft.finish_merge(kept, twin)
    });
    let places = [1, 10, 20].map(|week| season.place_of(season.bowler("Kept"), Week(week)));
    assert_eq!(places, [Place::Team(season.team("T1")), Place::Team(other), Place::Retired].map(Some));
}

#[test]
fn planning_again_keeps_a_substitute_who_was_put_in_ahead() {
    let mut season = planned("lineup = 2", 4).0;
    season.edit(|draft| {
        let sue = draft.new_bowler("Sue".parse()?);
        draft.put_in(draft.at(2, "T1", 1, 1), 1..=3, sue)?;
        draft.set_rules("lineup = 2\nseason.first_lane = 11".parse()?)
    });
    assert_eq!(lineup(&season, 2, "T1"), ["Sue", "T1 B2"]);
}

#[test]
fn rules_that_come_with_an_import_move_no_lanes() {
    let rules = "season.opponents = 'each-game'";
    let mut season = planned(rules, 4).0;
    let before = (season.sides.clone(), season.game_lanes.clone());
    season
        .edit(|draft| draft.replace_rules(format!("{rules}\nseason.first_lane = 11").parse()?).map(|()| String::new()));
    assert_eq!((season.sides, season.game_lanes), before);
}

#[test]
fn a_stated_five_pin_high_keeps_a_league_from_becoming_ten_pin() {
    let mut season = planned("scoring = 'five-pin'", 2).0;
    let totals = BowlerTotals::bare(season.id(), season.bowler("T1 B1"), Week(1), 700, 3);
    season.edit(|draft| draft.state_bowler_totals(BowlerTotals { high_game: Some(380), ..totals }));
    let cause = refusal(&mut season, |draft| draft.set_rules(Rules::default()));
    assert!(cause.contains("not 380"), "{cause}");
}

#[test]
fn two_teams_never_share_a_lane_however_they_are_seated() {
    let mut season = planned("", 4).0;
    let (night, one, other) = (season.night(1), season.team("T1"), season.team("T2"));
    let lanes = [(Some(Lane(3)), one), (Some(Lane(3)), other)];
    let cause = refusal(&mut season, |draft| draft.seat_teams(night, &lanes).map(|()| String::new()));
    assert!(cause.ends_with("would both have lane 3 in game 1 of week 1."), "{cause}");
}

#[test]
fn a_team_stored_whole_gets_the_checks_of_a_typed_one() {
    let mut season = planned("", 2).0;
    let team = season.teams[&season.team("T1")].clone();
    for (changed, expected) in [
        (Team { number: TeamNumber(0), ..team.clone() }, "Teams are numbered from 1"),
        (Team { number: TeamNumber(2), ..team.clone() }, "T1 and T2 cannot both be team 2"),
        (Team { name: "t2".parse().unwrap(), ..team.clone() }, "There is already a team called t2"),
        (Team { captain: Some(BowlerId(9999)), ..team }, "A captain must be"),
    ] {
        let cause = refusal(&mut season, |draft| draft.set_teams(vec![changed]).map(|()| String::new()));
        assert!(cause.starts_with(expected), "{cause}");
    }
}

#[test]
fn scores_typed_on_the_wrong_pair_move_with_their_substitute_and_can_be_cleared() {
    let mut season = planned("lineup = 2\ngames = 1", 4).0;
    let (night, [t1, t2, t3, t4]) = (season.night(1), ["T1", "T2", "T3", "T4"].map(|name| season.team(name)));
    season.edit(|draft| {
        draft.put_in_newcomer(draft.at(1, "T2", 2, 1), 1..=1, "Sue".parse()?, None)?;
        for (team, spot, cell) in
            [("T1", 1, "101"), ("T1", 2, "A"), ("T2", 1, "103"), ("T2", 2, "104"), ("T3", 1, "200")]
        {
            draft.enter(draft.at(1, team, spot, 1), Outcome::parse(cell, draft.rules().scoring)?)?;
        }
        draft.set_paper_total(night, t2, 1, Some(207))
    });
    let lines = |season: &Season| {
        let games = [t1, t2, t3, t4].map(|team| season.lineup(night, team).games().cloned().collect::<Vec<_>>());
        let line = |game: &Game| format!("{} {}", season.bowler_name(game.bowler.unwrap()), game.outcome.to_cell());
        games.iter().flatten().map(line).collect::<Vec<_>>().join(",")
    };

    season.edit(|draft| draft.trade_scores(night, &[[t1, t3], [t2, t4]]));
    assert_eq!(lines(&season), "T1 B1 200,T1 B2 ,T2 B1 ,T2 B2 ,T3 B1 101,T3 B2 A,T4 B1 103,Sue 104");
    assert_eq!(season.paper_totals.keys().collect::<Vec<_>>(), [&(night, t4, 1)]);

    season.edit(|draft| draft.clear_pair(draft.match_of(night, t3).unwrap()));
    assert_eq!(lines(&season), "T1 B1 200,T1 B2 ,T2 B1 ,T2 B2 ,T3 B1 ,T3 B2 ,T4 B1 ,Sue ");
    assert!(season.paper_totals.is_empty());
}
