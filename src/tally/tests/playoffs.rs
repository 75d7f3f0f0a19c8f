//! Playoffs: who qualifies, who meets whom, and the places and prizes that follow.

use super::*;
use crate::tally::race::Chance;
use crate::tally::roll_offs::RollOffStakes;

const SINGLES: &str = "lineup = 1\ngames = 1\nhandicap.method = 'none'\npoints.series = 0\n";

/// A week for each list of team numbers, in which the first beats the second and the third the fourth.
/// A lower number always has a pin more, which breaks ties.
fn bowled(rules: &str, weeks: &[&str]) -> Season {
    let mut rows = "Week,Lane,Team,Bowler,Game 1\n".to_owned();
    for (week, night) in (1..).zip(weeks) {
        for (lane, team) in (1..).zip(night.split(' ')) {
            let pins = if lane % 2 == 1 { 220 } else { 120 } - team.parse::<i32>().unwrap();
            rows += &format!("{week},{lane},T{team},B{team},{pins}\n");
        }
    }
    season(&format!("{SINGLES}{rules}"), &rows)
}

/// T1 wins the first half and T2 the second, but T3 has the most points.
fn halves(rules: &str) -> Season {
    let weeks = ["1 2 3 4", "1 3 4 2", "1 4 3 2", "2 1 3 4", "3 1 2 4", "4 1 2 3"];
    bowled(&format!("season.weeks = 6\nseason.parts = [3, 3]\n{rules}"), &weeks)
}

fn names(season: &Season, teams: impl IntoIterator<Item = TeamId>) -> String {
    teams.into_iter().map(|team| season.team_name(team)).collect::<Vec<_>>().join(" ")
}

fn due(season: &Season) -> String {
    let due = Tally::of(season).roll_offs_due();
    words::list(due.iter().map(|due| format!("{} for {}", names(season, due.teams.clone()), due.decides)))
}

/// Bowls the first roll-off that is due. Whoever is not among the `winners` has fewer pins.
fn bowl_what_is_due(season: &mut Season, winners: &str) -> SessionId {
    let due = Tally::of(season).roll_offs_due().remove(0);
    season.edit(|draft| draft.add_roll_off(due.after, &due.teams, None));
    let night = *season.sessions.keys().next_back().unwrap();
    for team in due.teams {
        let name = season.team_name(team).to_owned();
        enter(season, night, &name, &[if winners.split(' ').any(|winner| winner == name) { 200 } else { 100 }]);
    }
    night
}

fn final_places(season: &Season) -> Option<String> {
    let places = Tally::of(season).final_places(season.last_week())?;
    Some(names(season, places.lines.iter().map(|line| line.team)))
}

#[test]
fn part_winners_qualify_before_a_team_with_more_points() {
    assert_eq!(due(&halves("playoffs.teams = 2")), "T1 T2 for the title");
    assert_eq!(due(&halves("playoffs.teams = 3")), "T3 T1 T2 for the title");
}

#[test]
fn a_stepladder_climbs_from_the_lowest_seeds() {
    let mut season = halves("playoffs = { teams = 3, format = 'stepladder' }");
    assert_eq!(due(&season), "T1 T2 for the 1st round");
    bowl_what_is_due(&mut season, "T2");
    assert_eq!((due(&season).as_str(), final_places(&season)), ("T3 T2 for the final", None));
    bowl_what_is_due(&mut season, "T2");
    assert_eq!(final_places(&season).unwrap(), "T2 T3 T1 T4");
    assert!(explained(&season, Figure::Title(Week(6))).starts_with("T2 won the title as the 3rd seed"));
}

#[test]
fn after_the_champion_teams_go_by_the_playoffs_or_by_points_and_the_bonus_by_the_playoffs() {
    for (others, order) in [("playoff", "T4 T2 T3 T1"), ("points", "T4 T3 T1 T2")] {
        let money = "fees.prize_fund = '10'\nprizes.playoff_places = ['30', '20']";
        let mut season = halves(&format!("playoffs = {{ format = 'bracket', others = '{others}' }}\n{money}"));
        assert_eq!(due(&season), "T3 T4 T1 T2 for the semi-finals");
        bowl_what_is_due(&mut season, "T4 T2");
        bowl_what_is_due(&mut season, "T4");
        assert_eq!(final_places(&season).unwrap(), order);
        let payout = Tally::of(&season).payout(Week(6));
        let prizes = payout.envelopes.iter().flat_map(|envelope| &envelope.prizes);
        let second = prizes.into_iter().find(|won| won.prize == "Playoffs, 2nd").unwrap();
        assert_eq!((second.who, second.amount), (Account::Team(season.team("T2")), Cents(2000)));
    }
}

#[test]
fn the_top_seeds_rest_when_a_bracket_is_short_and_a_tie_for_first_is_not_rolled_off() {
    let mut season = bowled("season.weeks = 1\nplayoffs = { teams = 5, format = 'bracket' }", &["1 4 2 5 3 6"]);
    assert_eq!(due(&season), "T4 T5 for the quarter-finals");
    assert!(explained(&season, Figure::Place(season.team("T2"), Week(1))).contains("could change nothing"));
    bowl_what_is_due(&mut season, "T5");
    assert_eq!(due(&season), "T1 T5 T2 T3 for the semi-finals");
    bowl_what_is_due(&mut season, "T5 T3");
    bowl_what_is_due(&mut season, "T3");
    assert_eq!(final_places(&season).unwrap(), "T3 T5 T1 T2 T4 T6");
}

#[test]
fn a_field_of_any_size_ends_in_the_order_of_its_seeds_when_they_hold_and_can_be_drawn() {
    use crate::report::{Format, Kind, Subject};
    let night = "1 9 2 10 3 11 4 12 5 13 6 14 7 15 8 16";
    for (teams, format) in [(8, "bracket"), (9, "bracket"), (16, "bracket"), (8, "stepladder"), (16, "stepladder")] {
        let mut season =
            bowled(&format!("season.weeks = 1\nplayoffs = {{ teams = {teams}, format = '{format}' }}"), &[night]);
        while let Some(due) = Tally::of(&season).roll_offs_due().pop() {
            let higher_seeds = names(&season, due.teams.iter().copied().step_by(2));
            bowl_what_is_due(&mut season, &higher_seeds);
        }
        assert_eq!(final_places(&season).unwrap().replace('T', ""), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16");
        let sheet = Kind::Standings.build(Subject::of(&Tally::of(&season), Week(1))).unwrap();
        let page = String::from_utf8(Format::Html.render(&sheet).unwrap().bytes).unwrap();
        assert!(page.contains(&format!("({teams}) T{teams}")), "{teams} in a {format}");
    }
}

#[test]
fn a_tie_for_first_is_rolled_off_when_a_playoff_place_hangs_on_it() {
    let mut season = bowled("season.weeks = 1\nplayoffs.teams = 2", &["1 4 2 5 3 6"]);
    assert_eq!(due(&season), "T1 T2 T3 for first place");
    bowl_what_is_due(&mut season, "T3");
    assert_eq!(due(&season), "T1 T3 for the title");
}

#[test]
fn a_roll_off_that_can_change_nothing_says_so() {
    let weeks = ["1 3 2 4", "1 3 4 2", "1 3 2 4", "2 3 4 1", "1 3 2 4", "1 3 2 4"];
    let mut season = bowled("season.weeks = 6\nseason.parts = [2, 2, 2]", &weeks);
    assert_eq!(Tally::of(&season).roll_offs_due()[0].stakes, RollOffStakes::NameOnly, "both have won a third already");

    season.edit(|draft| draft.add_roll_off(Week(6), [draft.team("T3"), draft.team("T4")], None));
    let night = *season.sessions.keys().next_back().unwrap();
    assert!(Tally::of(&season).doubts(night)[0].text.contains("changes no place"));
    let needed = bowl_what_is_due(&mut season, "T1");
    assert!(!Tally::of(&season).is_idle_roll_off(needed));
}

#[test]
fn extra_frames_settle_a_tied_meeting() {
    let mut season = halves("playoffs.format = 'bracket'");
    let night = bowl_what_is_due(&mut season, "T3 T4 T2");
    assert_eq!(due(&season), "T3 T4 for the semi-finals");
    let tie = Tally::of(&season).roll_offs_due().remove(0);
    assert_eq!(tie.tied_in, Some(night));
    season.edit(|draft| draft.set_tie_break(night, &tie.teams, Some(draft.team("T4"))));
    assert_eq!(due(&season), "T4 T2 for the final");
    assert!(explained(&season, Figure::Title(Week(6))).contains("T4 won the extra frames"));
}

#[test]
fn a_team_that_forfeits_a_round_is_out_even_if_the_other_earns_no_point() {
    let mut season = halves("playoffs.teams = 2");
    let night = bowl_what_is_due(&mut season, "T2");
    season.edit(|draft| draft.set_forfeit(night, draft.team("T2"), Forfeit::MATCH));
    assert_eq!(Tally::of(&season).night(night).unwrap().side(season.team("T1")).unwrap().record.won, Points::ZERO);
    assert!(final_places(&season).unwrap().starts_with("T1 T2"));
}

#[test]
fn a_round_can_be_shorter_than_a_league_night() {
    let rules = "lineup = 1\nseason.weeks = 1\nplayoffs = { teams = 2, games = 1 }";
    let mut season = league(rules, 3, "", "1,1,A,Ann,150,200,200,200; 1,2,B,Bo,150,100,100,100");
    import(&mut season, "Week,Roll-off,Lane,Team,Bowler,Game 1\n1,yes,1,A,Ann,150\n1,yes,2,B,Bo,151");
    assert_eq!(final_places(&season).unwrap(), "B A");

    let night = *season.sessions.keys().next_back().unwrap();
    season.edit(|draft| draft.set_roll_off_games(night, 2));
    assert_eq!(final_places(&season), None);
    enter(&mut season, night, "A", &[150, 180]);
    assert!(
        season.change(|draft| draft.set_roll_off_games(night, 1)).unwrap_err().cause.contains("has a score in game 2")
    );
}

#[test]
fn winning_a_part_clinches_a_playoff_place() {
    let season = halves("playoffs.teams = 3");
    let race = Tally::of(&season).playoff_race(Week(3));
    assert_eq!([race[&season.team("T1")], race[&season.team("T2")]], [Chance::Clinched, Chance::Open]);
}

proptest::proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_playoff_place_that_is_called_holds_however_the_season_ends(seed: u64, so_far in 2..=5u16) {
        let mut league = RandomLeague::bowled(seed, so_far);
        let called = Tally::of(&league.season).playoff_race(Week(so_far));
        let rest = league.results(1..=6);
        league.enter(&rest);
        let seeded = Tally::of(&league.season).title(league.season.last_week()).contenders;
        for (team, chance) in called.into_iter().filter(|(_, chance)| *chance != Chance::Open && !seeded.is_empty()) {
            proptest::prop_assert_eq!(seeded.contains(&team), chance == Chance::Clinched);
        }
    }
}

#[test]
fn each_divisions_tie_for_first_is_told_apart() {
    let mut season = bowled("season.weeks = 1\nplayoffs.teams = 8", &["1 2 3 4 5 6 7 8"]);
    let divisions: String =
        (1..=8).map(|team| format!("\nT{team},{}", if team <= 4 { "East" } else { "West" })).collect();
    assert_eq!(import(&mut season, format!("Team,Division{divisions}")).1.bad_rows, []);
    let tally = Tally::of(&season);
    let notes = crate::report::footnotes(&tally, &tally.standings(Week(1))).join(" ");
    for tie in ["T1 and T3 tied for first in East.", "T5 and T7 tied for first in West."] {
        assert!(notes.contains(tie), "{notes}");
    }
}
