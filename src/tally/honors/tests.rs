//! Each honor, by its own definition.

use crate::book::Book;
use crate::league::*;
use crate::tally::Tally;
use crate::tally::history::{Filter, History};
use crate::tally::record_book::OtherSeasons;
use crate::testing::*;

/// The rows are a week, a lane, a team, a bowler, their entering average and three games.
fn careers(rules: &str, rows: &str) -> (Season, Vec<(BowlerId, Vec<Outing>)>) {
    let sheet = format!("Week,Lane,Team,Bowler,Entering Average,G1,G2,G3\n{rows}");
    let (season, change) = season_and_change(&format!("lineup = 1\n{rules}"), &sheet);
    let (_folder, path) = book(&change);
    let careers =
        Book::open(&path).unwrap().careers(season.members.keys().copied(), &season, |_, _| false, |_| true).unwrap();
    (season, careers)
}

fn honors(rules: &str, rows: &str) -> Vec<String> {
    let (season, careers) = careers(rules, rows);
    let nights = Tally::of(&season).honors(careers[0].0, &careers[0].1, OtherSeasons::NONE, |_| true);
    nights.into_iter().map(|(_, honors)| words::list(honors)).collect()
}

#[test]
fn honors_find_themselves_and_the_best_comes_first() {
    let ordinary: String = (1..=7).map(|week| format!("{week},1,A,Ann,150,140,150,160\n")).collect();
    let spares = format!("{}5/5", "5/ ".repeat(9));
    let rows =
        format!("{ordinary}8,1,A,Ann,150,200,100,100\n9,1,A,Ann,150,150,150,{spares}\n10,1,A,Ann,150,300,250,255");
    let awards = "awards = [{ name = 'Rookie', game = 200, max_average = 150 }, { name = 'Low', game = 200, max_average = 100 }]";
    let big_night = "300 game, 800 series (805), Rookie (300), series 361 pins over average (805), 152 pins over average (300), personal best series (805) and personal best game (300)";
    assert_eq!(
        honors(awards, &rows),
        ["Rookie (200) and first 200 game (200)", "triplicate (150) and all-spare game (150)", big_night]
    );
}

#[test]
fn a_299_leads_the_weeks_honors() {
    let (season, careers) =
        careers("", "1,1,A,Ann,150,150,150,150\n1,2,B,Bo,230,240,235,245\n1,3,C,Cy,230,299,180,190");
    let honored = Tally::of(&season).honors_of_week(Week(1), &careers, OtherSeasons::NONE).into_iter();
    let honored: Vec<String> =
        honored.map(|(who, it)| format!("{}: {}", season.bowler_name(who), words::list(it))).collect();
    assert_eq!(honored, ["Cy: 299 game", "Bo: 700 series (720)", "Ann: triplicate (150)"]);
}

#[test]
fn honors_come_from_the_kind_of_bowling() {
    assert_eq!(
        honors("scoring = 'five-pin'", "1,1,A,Ann,260,300,250,240"),
        [""; 0],
        "300 is no perfect game at five-pin"
    );
    assert_eq!(
        honors("scoring = 'five-pin'", "1,1,A,Ann,300,450,250,240"),
        ["450 game, 900 series (940) and 150 pins over average (450)"]
    );
    assert_eq!(honors("scoring = 'candlepin'", "1,1,A,Ann,140,176,120,110"), ["176 game and 400 series (406)"]);
    assert_eq!(honors("scoring = 'no-tap-9'", "1,1,A,Ann,150,300,300,300"), [""; 0]);
}

#[test]
fn history_counts_good_games_by_their_own_kind() {
    let (_, careers) = careers("scoring = 'five-pin'", "1,1,A,Ann,200,300,250,200");
    let history = History::of(&careers[0].1, Filter { scoring: BowlingKind::FivePin, ..Filter::default() });
    assert_eq!(history.totals.good_games, 1);
    assert_eq!(history.totals.good_series, 1);
    assert_eq!(History::of(&careers[0].1, Filter::default()).totals.games, 0, "none of them is ten-pin");
}

#[test]
fn an_award_is_earned_once_a_season_on_its_best_night() {
    let rows = "1,1,A,Ann,250,280,200,190\n2,1,A,Ann,250,290,200,190\n3,1,A,Ann,250,299,200,190";
    let (season, careers) = careers("", rows);
    let awards = Tally::of(&season).awards(careers[0].0, &careers[0].1, OtherSeasons::NONE, Week(2));
    assert_eq!(awards.iter().map(|(_, honor)| honor.to_string()).collect::<Vec<_>>(), ["290 game"]);
}

#[test]
fn no_night_is_a_personal_best_while_earlier_games_are_known_only_as_totals() {
    let ordinary: String = (3..=9).map(|week| format!("{week},1,A,Ann,150,140,150,160\n")).collect();
    let (mut season, careers) = careers("", &format!("{ordinary}10,1,A,Ann,150,175,150,150"));
    let mut honors_with = |high_game| {
        let totals = BowlerTotals::bare(season.id(), careers[0].0, Week(2), 900, 6);
        season.edit(|draft| draft.state_bowler_totals(BowlerTotals { high_game, ..totals }));
        let nights = Tally::of(&season).honors(careers[0].0, &careers[0].1, OtherSeasons::NONE, |_| true);
        words::list(nights.into_iter().flat_map(|(_, honors)| honors))
    };
    assert_eq!([None, Some(180), Some(170)].map(&mut honors_with), ["", "", "personal best game (175)"]);
}
