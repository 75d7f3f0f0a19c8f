//! Totals so far: they stand in for scores, and never count beside them.

use super::*;
use crate::league::rules::High;
use crate::tally::account::LeagueAccount;

const RULES: &str = "lineup = 1\ngames = 1\npoints.series = 0\nhandicap.method = 'none'\nseason.weeks = 6\n";

fn team_totals(season: &Season, week: u16, won: &str, lost: &str, pins: Pins) -> TeamTotals {
    TeamTotals {
        came_with_games: false,
        season: season.id(),
        team: season.team("T1"),
        week: Week(week),
        won: points(won),
        lost: points(lost),
        unearned: Points::ZERO,
        scratch_pins: Some(pins),
        total_pins: Some(pins),
        high_game: None,
        high_series: None,
        high_handicap_game: None,
        high_handicap_series: None,
    }
}

/// States that T1, and its bowler, won every game through that week, with these pins.
fn state(season: &mut Season, week: u16, pins: Pins) {
    let team = team_totals(season, week, &week.to_string(), "0", pins);
    let bowler = BowlerTotals {
        season: season.id(),
        bowler: season.bowler("T1 B1"),
        week: Week(week),
        pins,
        games: week.into(),
        won: None,
        lost: None,
        high_game: Some(250),
        high_series: None,
        high_handicap_game: None,
        high_handicap_series: None,
    };
    season.edit(|draft| draft.state_team_totals(team).and_then(|_| draft.state_bowler_totals(bowler)));
}

fn win(season: &mut Season, week: u16, pins: u16) {
    let night = season.night(week);
    enter(season, night, "T1", &[pins]);
    enter(season, night, "T2", &[100]);
}

/// T1's points and pins over the season, then its bowler's pins and games.
fn figures(season: &Season) -> String {
    let (tally, week) = (Tally::of(season), season.latest_week());
    let line = tally.overall_standings(week).line(season.team("T1")).unwrap().clone();
    let average = tally.average_through(season.bowler("T1 B1"), week);
    format!("{} won, {} pins; {} in {}", line.record.won, line.total_pins, average.pins, average.games)
}

#[test]
fn totals_stand_until_the_scores_cover_them_and_nothing_counts_twice() {
    let mut season = planned(RULES, 2).0;
    state(&mut season, 2, 400);
    assert_eq!(season.latest_week(), Week(2));
    assert_eq!(Tally::of(&season).standings(Week(2)).lines[0].unfinished, []);
    win(&mut season, 3, 150);
    assert_eq!(figures(&season), "3 won, 550 pins; 550 in 3");
    assert_eq!(leaders_of(&season, 3, High::ScratchGame), ["T1 B1 250"]);
    win(&mut season, 1, 210);
    assert_eq!(figures(&season), "3 won, 550 pins; 550 in 3", "with one of the two weeks filled in");
    assert!(!Tally::of(&season).scores_cover_team(season.team("T1"), Week(2)));
    win(&mut season, 2, 190);
    assert_eq!(figures(&season), "3 won, 550 pins; 550 in 3", "with both");
    assert_eq!(Tally::of(&season).differences_from_totals(), [""; 0]);
    assert_eq!(leaders_of(&season, 3, High::ScratchGame), ["T1 B1 210"]);
}

#[test]
fn scores_that_cover_totals_stand_and_the_differences_are_listed() {
    let mut season = planned(RULES, 2).0;
    state(&mut season, 2, 400);
    state(&mut season, 3, 600);
    win(&mut season, 3, 90);
    assert_eq!(figures(&season), "2 won, 490 pins; 490 in 3");
    let expected = [
        "T1, through week 3: the scores give 2 points won, not 3; 490 total pins, not 600 as stated.",
        "T1 B1, through week 3: the scores give 490 pins in 3 games, not 600 in 3 as stated.",
    ];
    assert_eq!(Tally::of(&season).differences_from_totals(), expected);
}

#[test]
fn season_points_add_each_parts_totals() {
    let mut season = planned(&format!("{RULES}season.parts = [3, 3]"), 2).0;
    for totals in [team_totals(&season, 3, "2.5", "0.5", 500), team_totals(&season, 4, "1", "0", 180)] {
        season.edit(|draft| draft.state_team_totals(totals));
    }
    win(&mut season, 5, 150);
    assert_eq!(figures(&season), "4.5 won, 830 pins; 150 in 1");
    let by_part = explained(&season, Figure::SeasonPoints(season.team("T1"), Week(5)));
    assert!(by_part.ends_with("First half: 2.5 won, 0.5 lost. Second half: 2 won, 0 lost."), "{by_part}");
    let working =
        "2 won, 0 lost in the second half. Through week 4: 1, from the totals stated then. Week 5: 1 against T2.";
    assert_eq!(explained(&season, Figure::PointsWon(season.team("T1"), Week(5))), working);
}

#[test]
fn a_match_made_up_after_the_totals_adds_to_them() {
    let mut season = planned(RULES, 2).0;
    state(&mut season, 3, 600);
    let (night, teams) = (season.night(2), [season.team("T1"), season.team("T2")]);
    season.edit(|draft| draft.set_timing(night, &teams, Timing::MadeUp { after: Week(3) }));
    win(&mut season, 2, 150);
    assert_eq!(figures(&season), "4 won, 750 pins; 750 in 4");
}

#[test]
fn points_brought_forward_count_once_when_their_weeks_are_filled_in() {
    let brought_forward = |won: &str| {
        let mut season = planned(RULES, 2).0;
        let team = season.team("T1");
        season.edit(|draft| draft.adjust_points(team, Week(2), points(won), Points::ZERO, "Brought forward."));
        season.adjustments.values_mut().for_each(|adjustment| adjustment.brought_forward = true);
        win(&mut season, 1, 200);
        win(&mut season, 2, 200);
        figures(&season)
    };
    assert_eq!(brought_forward("2"), "2 won, 400 pins; 400 in 2");
    assert_eq!(brought_forward("20"), "22 won, 400 pins; 400 in 2", "more than two weeks can hold");
}

#[test]
fn the_money_so_far_stands_for_its_weeks_whether_or_not_they_are_filled_in() {
    let mut season = planned(&format!("{RULES}fees.prize_fund = '10'\nfees.lineage = '5'"), 2).0;
    assert_eq!(season.money_missing_through(), None);
    state(&mut season, 2, 400);
    assert_eq!(season.money_missing_through(), Some(Week(2)));
    let likely = crate::tally::account::likely_money_so_far(&season, Week(2));
    assert_eq!(likely.prize_fund, Cents(4000));
    season.edit(|draft| draft.state_money_so_far(MoneySoFar { lineage: Cents(700), ..likely }));
    assert_eq!(season.money_missing_through(), None);
    win(&mut season, 1, 200);
    win(&mut season, 3, 200);
    let account = LeagueAccount::through(&season, Week(3));
    assert_eq!(account.prize_fund(), Cents(6000));
    assert_eq!(account.prize_fund_at_the_end(), Cents(12_000));
    assert_eq!(account.owed_to_center(), Cents(1700));
    assert_eq!(account.funds_held(), Cents(4700));
}
