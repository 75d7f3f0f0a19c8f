//! Games bowled after their week or before it, and weeks that nobody bowled.

use super::*;
use crate::league::rules::High;
use crate::tally::account::LeagueAccount;
use crate::tally::race::Chance;

/// Weeks 1 and 3 are bowled, and T1 won both. Week 2 is postponed.
fn postponed(rules: &str) -> Season {
    let mut season =
        planned(&format!("lineup = 1\ngames = 1\npoints.series = 0\naverage.entering_games = 1\n{rules}"), 2).0;
    for (week, first, second) in [(1, 150, 140), (3, 170, 150)] {
        let night = season.night(week);
        enter(&mut season, night, "T1", &[first]);
        enter(&mut season, night, "T2", &[second]);
    }
    mark(&mut season, Timing::Postponed);
    season
}

fn mark(season: &mut Season, timing: Timing) {
    let (night, teams) = (season.night(2), [season.team("T1"), season.team("T2")]);
    season.edit(|draft| draft.set_timing(night, &teams, timing));
}

fn made_up(timing: Timing) -> Season {
    let mut season = postponed("");
    let night = season.night(2);
    mark(&mut season, timing);
    enter(&mut season, night, "T1", &[220]);
    enter(&mut season, night, "T2", &[140]);
    season
}

#[test]
fn a_make_up_takes_the_average_of_its_day_and_leaves_bowled_matches_alone() {
    let season = made_up(Timing::MadeUp { after: Week(3) });
    let (tally, bowler) = (Tally::of(&season), season.bowler("T1 B1"));
    let average = |week: u16| tally.average_on_night(bowler, season.night(week)).unwrap().value;
    assert_eq!([2, 3, 4].map(average), [160, 150, 180]);
    assert_eq!(season.record(3, "T1"), "1-0-0");
    assert_eq!(season.made_up_after(Week(3)), season.matches(season.night(2)));
    assert!(explained(&season, Figure::NightAverage(season.at(2, "T1", 1, 1))).ends_with("made up after week 3."));
}

#[test]
fn a_make_up_as_if_on_the_night_moves_the_weeks_since() {
    assert_eq!(made_up(Timing::OnTheNight).record(3, "T1"), "0-1-0");
}

#[test]
fn one_bowlers_make_up_leaves_the_opponents_average_as_it_was() {
    let mut season = made_up(Timing::OnTheNight);
    let at = season.at(2, "T1", 1, 1);
    season.edit(|draft| draft.set_bowler_timing(at, Timing::MadeUp { after: Week(3) }));
    assert_eq!(["T1", "T2"].map(|team| season.result(2, team).games[0].averages), [160, 140]);
}

#[test]
fn one_bowler_bowling_ahead_leaves_team_mates_in_the_highs_and_the_week_unbowled() {
    let mut season = planned("lineup = 2\ngames = 1\nhighs.bowled_ahead = false", 2).0;
    let (early, live) = (season.at(1, "T1", 1, 1), season.at(1, "T1", 2, 1));
    season.edit(|draft| draft.set_bowler_timing(early, Timing::BowledAhead));
    enter(&mut season, early.session, "T1", &[279]);
    assert_eq!(season.latest_week(), Week(0));
    season.edit(|draft| draft.enter(live, Outcome::Total(268, Default::default())));
    assert_eq!(leaders_of(&season, 1, High::ScratchGame), ["T1 B2 268"]);
}

#[test]
fn the_race_asks_for_no_more_than_is_left() {
    let mut season = postponed("season.weeks = 5");
    let race = |season: &Season| Tally::of(season).race(&Tally::of(season).standings(Week(3)));
    // T1 has 2, and T2 can reach 3.
    assert_eq!(race(&season)[0].chance, Chance::Needs(points("1.5")));
    // Scores that are only missing will move week 3, so T2 could reach 4.
    mark(&mut season, Timing::OnTheNight);
    assert_eq!(race(&season)[0].chance, Chance::Needs(points("2.5")));
    assert_eq!(race(&season)[0].most, points("5"));
}

#[test]
fn a_week_after_empty_ones_is_flagged_and_they_charge_nothing() {
    let mut season = postponed("season.weeks = 10\nfees.prize_fund = '10'");
    assert_eq!(Tally::of(&season).season_doubts(), [""; 0], "a postponed week is not an empty one");
    let night = season.night(8);
    enter(&mut season, night, "T1", &[150]);
    assert_eq!(Tally::of(&season).season_doubts(), ["Week 8: This week has scores, but nobody has bowled weeks 4–7."]);
    assert_eq!(Tally::of(&season).unfinished_matches().len(), 1);
    let account = LeagueAccount::through(&season, Week(8));
    assert_eq!(account.prize_fund(), Cents(3 * 2000), "weeks 1, 3 and 8");
    assert_eq!(account.prize_fund_at_the_end(), Cents(10 * 2000));
}
