//! No-tap nights, Baker nights and sweepers.

use super::*;
use crate::league::rules::{NightScoring, SpecialNight};
use crate::scoring::Scoring;

const SINGLES: &str = "lineup = 1\nhandicap.method = 'none'\npoints.series = 0\n";
const BAKER: &str =
    "lineup = 2\npoints = { series = 0, bowler_game = 1 }\nspecial_nights = [{ week = 2, scoring = 'baker' }]";
const DOUBLES: &str = "1,1,A,Ann,120,120; 1,1,A,Al,171,171; 1,2,B,Bo,200,200; 1,2,B,Bea,200,201";

/// Pins, games and high game.
fn line_of(season: &Season, bowler: &str) -> (Pins, i32, Option<Pins>) {
    let lines = Tally::of(season).bowler_lines(Week(2));
    let line = lines.iter().find(|line| line.bowler == season.bowler(bowler)).unwrap();
    (line.average.pins, line.average.games, line.high_game)
}

#[test]
fn a_no_tap_night_is_for_points_but_stays_out_of_averages_and_highs() {
    let rows = "1,1,A,Ann,,150; 1,2,B,Bo,,160; 2,1,A,Ann,,9 9 9 9 9 9 9 9 9 9 9 9; 2,2,B,Bo,,280";
    let season = league(&format!("{SINGLES}special_nights = [{{ week = 2, scoring = 'no-tap-9' }}]"), 1, "", rows);
    assert_eq!((season.result(2, "A").total_pins(), season.record(2, "A").as_str()), (300, "1-0-0"));
    assert_eq!(line_of(&season, "Ann"), (150, 1, Some(150)));
    assert_eq!(leaders_of(&season, 2, rules::High::ScratchGame), ["Bo 160"]);
    assert_eq!(Tally::of(&season).standings(Week(2)).line(season.team("A")).unwrap().high_game, Some(150));
}

#[test]
fn a_sweeper_can_count_in_averages_and_highs_without_points() {
    let rules =
        format!("{SINGLES}season.weeks = 2\nspecial_nights = [{{ week = 2, points = false, averages = true }}]");
    let season = league(&rules, 1, "", "1,1,A,Ann,,150; 1,2,B,Bo,,160; 2,1,A,Ann,,250; 2,2,B,Bo,,100");
    assert_eq!((line_of(&season, "Ann"), season.record(2, "A").as_str()), ((400, 2, Some(250)), "0-0-0"));
    assert_eq!(Tally::of(&season).title(Week(1)).champion, Some(season.team("B")));
}

#[test]
fn a_week_made_special_after_its_scores_are_in_earns_no_honors() {
    let (mut season, first) = season_and_change("lineup = 1", "Week,Lane,Team,Bowler,G1,G2,G3\n1,1,A,Ann,280,270,290");
    let honors = |season: &Season, change: &Change| {
        let (_folder, file) = book(change);
        let career = crate::book::Book::open(&file).unwrap().career(season.bowler("Ann")).unwrap();
        Tally::of(season)
            .awards(season.bowler("Ann"), &career, crate::tally::record_book::OtherSeasons::NONE, Week(1))
            .len()
    };
    assert!(honors(&season, &first) > 0);
    let sweeper = season.edit(|draft| draft.set_special_night(Week(1), Some(SpecialNight::in_week(Week(1)))));
    assert_eq!(honors(&season, &first.then(sweeper)), 0);

    let no_tap =
        SpecialNight { scoring: Some(NightScoring::Kind(Scoring::NoTap9.into())), ..SpecialNight::in_week(Week(1)) };
    season.edit(|draft| draft.set_special_night(Week(1), Some(no_tap)));
    assert_eq!(season.games[&season.at(1, "A", 1, 1)].outcome, Outcome::Total(280, Scoring::NoTap9.into()));
}

#[test]
fn a_baker_team_has_one_score_and_the_mean_of_its_handicaps() {
    let season = league(BAKER, 1, "", &format!("{DOUBLES}; 2,1,A,,,140; 2,2,B,,,X X X 9/ 9/ 9- 9- 9- 9- 9-"));
    assert_eq!([season.result(2, "A").total_pins(), season.result(2, "B").total_pins()], [140 + 67, 162 + 18]);
    assert_eq!(season.record(2, "A"), "1-0-0", "there are no bowler points");
    assert_eq!(line_of(&season, "Ann"), (120, 1, Some(120)));
    assert!(!Tally::of(&season).awaits_scores(season.night(2)));
    assert!(
        explained(&season, Figure::TeamGame(season.night(2), season.team("A"), 1))
            .contains("mean of the lineup's 90 and 44")
    );
}

#[test]
fn a_baker_bye_must_come_near_the_mean_of_its_averages() {
    for (bowled, record) in [(135, "1-0-0"), (134, "0-0-1")] {
        assert_eq!(league(BAKER, 1, "", &format!("{DOUBLES}; 2,1,A,,,{bowled}")).record(2, "A"), record);
    }
}

#[test]
fn baker_scores_and_bowlers_own_never_mix() {
    let mut season = league(BAKER, 1, "", &format!("{DOUBLES}; 2,1,A,,,140; 2,2,B,,,185"));
    let refusal = |season: &mut Season, at: GameAt, outcome: Outcome| {
        season.change(|draft| draft.enter(at, outcome)).unwrap_err().cause
    };
    let (own, of_the_team) = (season.at(2, "A", 1, 1), season.at(2, "A", Spot::TEAM.0, 1));
    assert!(refusal(&mut season, own, Outcome::Total(150, Default::default())).contains("none of their own"));
    assert!(refusal(&mut season, of_the_team, Outcome::Absent).contains("Baker score"));
    assert!(
        season
            .change(|draft| draft.set_special_night(Week(2), None))
            .unwrap_err()
            .cause
            .contains("must stay a Baker night")
    );
    let baker = SpecialNight { scoring: Some(NightScoring::Baker), ..SpecialNight::in_week(Week(1)) };
    assert!(
        season
            .change(|draft| draft.set_special_night(Week(1), Some(baker)))
            .unwrap_err()
            .cause
            .contains("cannot be a Baker night")
    );
}
