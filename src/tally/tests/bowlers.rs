//! Highs and history.

use super::*;
use crate::book::Book;
use crate::league::rules::High;
use crate::scoring::Scoring;
use crate::tally::ball_stats::{BallStats, Rate};
use crate::tally::highs::Span;
use crate::tally::history::{Filter, History};

fn leaders(rules: &str, high: High) -> Vec<String> {
    let rows =
        "1,1,A,Ann,150,250,200,F,,; 1,2,B,Bo,150,240,190,M,,; 1,3,C,Sue,150,260,100,F,yes,; 1,4,D,Di,150,230,A,F,,yes";
    let season = league(&format!("lineup = 1\n{rules}"), 2, "Class,Sub,Bowled Ahead", rows);
    let lists = Tally::of(&season).highs(Week(1), Span::Season, |_| 1).into_iter().filter(|list| list.high == high);
    lists
        .flat_map(|list| list.leaders)
        .map(|leader| format!("{} {}", season.account_name(leader.who), leader.pins))
        .collect()
}

#[test]
fn highs_are_kept_by_class_under_the_leagues_limits() {
    assert_eq!(leaders("", High::ScratchGame), ["Bo 240", "Sue 260"]);
    assert_eq!(leaders("", High::HandicapSeries), ["Bo 556", "Ann 576"]);
    assert_eq!(leaders("highs.substitutes = false", High::ScratchGame), ["Bo 240", "Ann 250"]);
    assert_eq!(leaders("highs.substitutes = false\nhighs.one_prize_each = true", High::ScratchGame), ["Di 230"]);
    assert_eq!(
        leaders(
            "highs.substitutes = false\nhighs.one_prize_each = true\nhighs.bowled_ahead = false",
            High::ScratchGame
        ),
        [""; 0]
    );
    assert_eq!(leaders("", High::MostImproved), ["Bo 65", "Di 80"]);
    assert_eq!(leaders("highs.min_games = 2", High::Average), ["Bo 215", "Ann 225"]);
    assert_eq!(leaders("highs.improved_after_games = 1", High::MostImproved), [""; 0]);
}

#[test]
fn ball_figures_count_the_tenth_rack_by_rack() {
    let mut balls = BallStats::default();
    balls.add(&"X X X 72 (8)/ F9 X 7/ 9[10]-[10] XX(8)".parse().unwrap());
    let rate = |made, chances| Rate { made, chances };
    assert_eq!(balls.strikes, rate(6, 12));
    assert_eq!(balls.spares, rate(2, 5));
    assert_eq!(balls.open_frames, rate(3, 10));
    assert_eq!(balls.single_pins, rate(0, 1));
    assert_eq!(balls.split_conversions, rate(1, 1));
    assert_eq!(balls.splits, 2);
    assert_eq!(balls.fouls, 1);
    assert_eq!(balls.longest_string, 3);
    assert_eq!(balls.first_ball_average(), Some(825));
    assert_eq!(balls.left[9], 1);
    assert_eq!(balls.missed[9], 1);
    assert_eq!(balls.clean_games, 0);
}

fn careers(rules: &str, sheet: &str) -> (Season, Vec<Vec<Outing>>) {
    let (season, change) = season_and_change(
        &format!("lineup = 1\n{rules}"),
        &format!("Week,Lane,Team,Bowler,Entering Average,G1,G2,G3\n{sheet}"),
    );
    let (_folder, path) = book(&change);
    let careers =
        Book::open(&path).unwrap().careers(season.bowlers.keys().copied(), &season, |_, _| false, |_| true).unwrap();
    (season, careers.into_iter().map(|(_, career)| career).collect())
}

#[test]
fn a_history_never_mixes_kinds_of_scoring_and_knows_head_to_head() {
    let (_, mut careers) =
        careers("", "1,1,A,Ann,,200,210,190\n1,2,B,Bo,,200,220,100\n2,1,A,Ann,,300,A,A\n2,3,B,Bo,,100,100,100");
    careers[0][1].games[0].outcome = Outcome::Total(300, Scoring::NoTap9.into());
    let [ann, bo] = [0, 1].map(|index| History::of(&careers[index], Filter::default()));
    assert_eq!(ann.totals.average(), Some(200));
    assert_eq!(ann.totals.high_game, Some(210));
    assert_eq!(ann.totals.good_games, 2);
    assert_eq!(ann.totals.good_series, 1);
    assert_eq!(
        History::of(&careers[0], Filter { scoring: Scoring::NoTap9.into(), ..Filter::default() }).totals.pins,
        300
    );
    assert_eq!(ann.against(&bo), [1, 1, 1]);
}

#[test]
fn a_bowler_who_changes_spot_keeps_a_series_a_line_and_one_fee() {
    let rules = "lineup = 2\nfees.lineage = '10'";
    let mut season = league(rules, 3, "", "1,1,A,Ann,150,200,201,202; 1,1,A,Al,150,A,100,100");
    let at = season.at(1, "A", 1, 2);
    season.edit(|draft| draft.swap_spots_from(at, Spot(2)));
    assert_eq!(season.result(1, "A").row(Spot(1)).unwrap()[1].bowler, Some(season.bowler("Al")));
    assert_eq!(leaders_of(&season, 1, High::ScratchSeries), ["Ann 603"]);
    assert_eq!(season.result(1, "A").lines_by_bowler().len(), 2);
    assert_eq!(
        crate::tally::dues::Dues::through(&season, Week(1)).owed_by(Account::Bowler(season.bowler("Al"))),
        Cents(1000)
    );
}

#[test]
fn most_improved_takes_a_minimum_measures_newcomers_and_splits_ties() {
    let rows = "1,1,A,Ann,150,160,160; 1,2,B,Bo,150,160,161; 1,3,C,Cy,100,200,A; 1,4,D,Di,,100,150";
    let leaders =
        |rules: &str| leaders_of(&league(&format!("lineup = 1\n[highs]\n{rules}"), 2, "", rows), 1, High::MostImproved);
    assert_eq!(leaders(""), ["Cy 100"]);
    assert_eq!(leaders("improved_min_games = 2"), ["Ann 10", "Bo 10"]);
    assert_eq!(leaders("improved_min_games = 2\nimproved_by_fraction = true"), ["Bo 10"]);
    assert_eq!(leaders("improved_min_games = 2\nimproved_newcomer_games = 1"), ["Di 25"]);
}

#[test]
fn roll_off_games_can_be_kept_out_of_the_prizes_for_averages() {
    let rows = "1,1,A,Ann,150,180; 1,2,B,Bo,150,170; 1,1,A,Ann,150,100,1; 1,2,B,Bo,150,200,1";
    let leaders =
        |rules: &str| leaders_of(&league(&format!("lineup = 1\n{rules}"), 1, "Roll-off", rows), 1, High::Average);
    assert_eq!(leaders(""), ["Bo 185"]);
    assert_eq!(leaders("highs.roll_offs = false"), ["Ann 180"]);
}

#[test]
fn where_only_some_have_a_class_the_list_of_the_rest_says_so() {
    let titles = |class: &str| {
        let season = league("lineup = 1", 1, "Class", &format!("1,1,A,Ann,,200,{class}; 1,2,B,Bo,,100,"));
        let lists = Tally::of(&season).highs(Week(1), Span::Season, |_| 1);
        lists.iter().filter(|list| list.high == High::ScratchGame).map(|list| list.title()).collect::<Vec<_>>()
    };
    assert_eq!(titles("F"), ["Scratch game, no class", "Scratch game, women"]);
    assert_eq!(titles(""), ["Scratch game"]);
}
