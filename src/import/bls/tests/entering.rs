//! A season made from sheets has the figures of the season that printed them.

use super::{Layout, RULES, add, made_up, moved_in, sheet, usual_league};
use crate::import::bls::PrintedSheet;
use crate::league::{Outcome, Place, Points, Season, Week};
use crate::tally::Tally;
use crate::tally::highs::Span;
use crate::testing;

/// Standings, averages and highs, by name.
pub(super) fn figures(season: &Season, week: u16) -> Vec<String> {
    let (tally, week) = (Tally::of(season), Week(week));
    let teams = tally.standings(week).lines.into_iter().map(|line| {
        let (name, record) = (season.team_name(line.team), line.record);
        format!("{name}: {}–{}, {} and {} pins", record.won, record.lost, line.scratch_pins, line.total_pins)
    });
    let bowlers = tally.bowler_lines(week).into_iter().filter(|line| line.average.games > 0).map(|line| {
        let (name, average) = (season.bowler_name(line.bowler), line.average);
        format!("{name}: {} in {}, handicap {:?}", average.pins, average.games, line.handicap)
    });
    let lists = tally.highs(week, Span::Season, |_| 1).into_iter();
    let lists = lists.filter(|list| {
        list.high < crate::league::rules::High::Average && (list.class.is_some() || list.title().starts_with("Team"))
    });
    let highs = lists.map(|list| format!("{}: {}", list.title(), list.leaders[0].pins));
    let mut figures: Vec<String> = teams.chain(bowlers).chain(highs).collect();
    figures.sort();
    figures
}

fn games(season: &Season, week: u16) -> Vec<String> {
    let games = season.games_in(season.night(week)).map(|game| {
        let bowler = game.bowler.map_or("nobody", |bowler| season.bowler_name(bowler));
        format!(
            "{}, {bowler} as {:?}, game {}: {}",
            season.team_name(game.at.team),
            game.role,
            game.at.number,
            game.outcome
        )
    });
    let mut games: Vec<String> = games.collect();
    games.sort();
    games
}

pub(super) fn lanes(season: &Season, week: u16) -> Vec<String> {
    let mut lanes: Vec<String> =
        season.sides_of(season.night(week)).map(|it| format!("{:?} {}", it.lane, season.team_name(it.team))).collect();
    lanes.sort();
    lanes
}

fn all_sheets(season: &Season) -> Vec<PrintedSheet> {
    (1..=5).map(|week| sheet(season, week, Layout::WITH_GAMES)).collect()
}

fn into_known_rules(real: &Season) -> Season {
    testing::begun(&real.rules().to_toml()).0
}

#[test]
fn one_sheet_gives_the_standings_averages_highs_and_coming_lanes() {
    for (teams, layout) in [(6, Layout::WITH_GAMES), (6, Layout::TWO_COLUMNS), (5, Layout::WITH_GAMES)] {
        let real = made_up(RULES, teams, 5);
        let (season, entered) = moved_in(&[sheet(&real, 5, layout)]);
        assert_eq!(figures(&season, 5), figures(&real, 5));
        assert_eq!(season.latest_week(), Week(5));
        assert_eq!(lanes(&season, 6), lanes(&real, 6));
        assert_eq!(lanes(&season, 7), lanes(&real, 7));
        assert_eq!(season.session_of(Week(1)).unwrap().date, real.session_of(Week(1)).unwrap().date);
        assert_eq!(entered.proof.differences, []);
        assert!(entered.proof.figures >= 40, "an average and a handicap for each bowler, at least");
    }
}

#[test]
fn the_next_week_bowled_here_comes_out_as_it_would_have_there() {
    let real = made_up(RULES, 6, 6);
    let mut season = into_known_rules(&real);
    add(&mut season, &[sheet(&real, 5, Layout::TWO_COLUMNS)]);
    for game in real.games_in(real.night(6)) {
        let at = season.at(6, real.team_name(game.at.team), game.at.spot.0, game.at.number);
        let bowler = game.bowler.map(|bowler| season.bowler(real.bowler_name(bowler)));
        season.edit(|draft| draft.set_game(crate::league::Game { at, bowler, ..game.clone() }).map(|()| String::new()));
    }
    assert_eq!(figures(&season, 6), figures(&real, 6));
}

#[test]
fn sheets_in_any_order_give_every_game_and_each_weeks_standings() {
    let real = usual_league();
    let sheets = all_sheets(&real);
    for order in [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0], [2, 4, 0, 3, 1]] {
        let mut season = into_known_rules(&real);
        for index in order {
            add(&mut season, &sheets[index..=index]);
        }
        for week in 1..=5 {
            assert_eq!(games(&season, week), games(&real, week), "week {week} of {order:?}");
            assert_eq!(figures(&season, week), figures(&real, week), "week {week} of {order:?}");
        }
        assert_eq!(lanes(&season, 6), lanes(&real, 6), "{order:?}");
        assert_eq!(season.fixed_averages.len(), 0, "averages fixed, after {order:?}");
        assert_eq!(season.adjustments.len(), 0, "adjustments, after {order:?}");
    }
}

#[test]
fn a_sheet_from_before_the_season_gives_rosters_book_averages_and_lanes() {
    let real = made_up(RULES, 6, 0);
    let (season, _) = moved_in(&[sheet(&real, 0, Layout::WITH_GAMES)]);
    assert_eq!(season.latest_week(), Week(0));
    assert_eq!(season.member(season.bowler("Cy Lee")).entering_average, Some(157));
    assert_eq!(lanes(&season, 1), lanes(&real, 1));
}

#[test]
fn a_later_part_keeps_the_points_of_the_one_before() {
    let real = made_up(&format!("{RULES}\nparts = [6, 6]"), 6, 8);
    let (season, _) = moved_in(&[sheet(&real, 8, Layout::WITH_GAMES)]);
    let won = |season: &Season, week: u16| {
        let standings = Tally::of(season).standings(Week(week));
        standings.line(season.team("Alley Cats")).unwrap().record.won
    };
    assert_eq!(won(&season, 8), won(&real, 8), "the second half");
    assert_eq!(won(&season, 6), won(&real, 6), "the first half");
}

#[test]
fn teams_are_matched_by_number_and_the_latest_name_stands() {
    let mut sheets = all_sheets(&usual_league());
    sheets[4].teams.sort_by_key(|team| team.number);
    let (first, second) = (sheets[4].teams[0].name.clone(), sheets[4].teams[1].name.clone());
    sheets[4].teams[0].name = second.clone();
    sheets[4].teams[1].name = first;
    for order in [[3, 4], [4, 3]] {
        let (mut season, _) = moved_in(&sheets[order[0]..=order[0]]);
        add(&mut season, &sheets[order[1]..=order[1]]);
        assert_eq!(season.teams.len(), 6, "{order:?}");
        assert_eq!(season.teams[&season.team(&second)].number.0, 1, "{order:?}");
        assert_eq!(
            season.place_of(season.bowler("Ann Lee"), Week(5)),
            Some(Place::Team(season.team(&second))),
            "{order:?}"
        );
    }
}

#[test]
fn a_bowler_whose_name_changes_is_followed_by_their_pins() {
    let mut sheets = all_sheets(&usual_league());
    sheets[4].bowlers[0].name = "Annie Married".parse().ok();
    for order in [[3, 4], [4, 3]] {
        let (mut season, _) = moved_in(&sheets[order[0]..=order[0]]);
        add(&mut season, &sheets[order[1]..=order[1]]);
        assert_eq!(season.members.len(), 20, "{order:?}");
        assert!(season.bowler_totals.contains_key(&(season.bowler("Annie Married"), Week(4))), "{order:?}");
    }
}

#[test]
fn an_average_that_the_rules_do_not_explain_is_listed_and_kept_for_the_coming_week() {
    let mut real = usual_league();
    let ann = real.bowler("Ann Lee");
    real.edit(|draft| draft.fix_average(ann, Week(6), Some(199), "Rerated"));
    let (season, entered) = moved_in(&[sheet(&real, 5, Layout::WITH_GAMES)]);
    let own = Tally::of(&real).average_through(ann, Week(5)).value.unwrap();
    let listed: Vec<String> = entered.proof.differences.iter().map(ToString::to_string).collect();
    let average = |week| Tally::of(&season).average_going_into(season.bowler("Ann Lee"), Week(week)).unwrap().value;
    assert_eq!(
        listed,
        [format!("Week 5, Ann Lee, average: the sheet has 199 and the rules give {own}. Kept as printed.")]
    );
    assert!(entered.proof.verdict().starts_with("1 figure kept as printed. "), "{}", entered.proof.verdict());
    assert_eq!(average(6), 199, "the coming week");
    assert_eq!(average(7), own, "the week after");
}

#[test]
fn points_that_the_scores_do_not_explain_stay_as_printed_when_earlier_weeks_come_in() {
    let mut real = usual_league();
    let cats = real.team("Alley Cats");
    real.edit(|draft| draft.adjust_points(cats, Week(3), Points::whole(-2), Points::whole(2), "Protest"));
    let sheets = all_sheets(&real);
    let mut season = into_known_rules(&real);
    for index in [4, 2, 0, 1, 3] {
        add(&mut season, &sheets[index..=index]);
        assert_eq!(figures(&season, 5), figures(&real, 5), "after the sheet for week {}", index + 1);
    }
    assert_eq!(season.adjustments.values().map(|it| it.week).collect::<Vec<_>>(), [Week(3)]);
}

#[test]
fn scores_that_were_typed_are_checked_by_a_sheet_and_never_bent_to_it() {
    let mut season = usual_league();
    let printed = sheet(&season, 5, Layout::WITH_GAMES);
    let at = season.at(5, "Alley Cats", 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::parse("299", Default::default())?));
    let before = games(&season, 5);
    let entered = add(&mut season, &[printed]);
    assert_eq!(games(&season, 5), before);
    assert_eq!(season.adjustments.len(), 0, "adjustments");
    assert!(entered.proof.differences.iter().any(|it| it.figure == "Alley Cats, scratch pins"), "{:?}", entered.proof);
}

#[test]
fn a_team_with_no_pins_against_one_that_bowled_has_forfeited() {
    let mut real = usual_league();
    let (night, cats) = (real.night(5), real.team("Alley Cats"));
    real.games.retain(|at, _| (at.session, at.team) != (night, cats));
    real.edit(|draft| draft.set_forfeit(night, cats, crate::league::Forfeit::MATCH));
    let (season, _) = moved_in(&[sheet(&real, 5, Layout::WITH_GAMES)]);
    assert_eq!(season.record(5, "Alley Cats"), real.record(5, "Alley Cats"));
}

#[test]
fn dates_that_the_sheet_does_not_print_follow_the_leagues_own_rhythm() {
    let real = usual_league();
    let (mut season, _) = testing::begun(&format!("{RULES}\nevery = \"fortnight\""));
    add(&mut season, &[sheet(&real, 5, Layout::WITH_GAMES)]);
    let date = |week| season.session_of(Week(week)).unwrap().date.unwrap().to_string();
    assert_eq!([date(4), date(5), date(6)], ["2026-12-15", "2026-12-29", "2027-01-12"]);
}

/// The usual league, and the same with Ann Lee's first game of week 5 put right.
fn before_and_after_a_correction() -> [Season; 2] {
    let mut corrected = usual_league();
    let at = corrected.at(5, "Alley Cats", 1, 1);
    corrected.edit(|draft| draft.enter(at, Outcome::parse("299", Default::default())?));
    [usual_league(), corrected]
}

#[test]
fn a_corrected_sheet_replaces_the_games_of_the_one_before_with_or_without_a_review() {
    let [wrong, right] = before_and_after_a_correction();
    for has_review in [true, false] {
        let mut season = into_known_rules(&wrong);
        add(&mut season, &[sheet(&wrong, 5, Layout::WITH_GAMES)]);
        add(&mut season, &[sheet(&right, 5, Layout { has_review, ..Layout::WITH_GAMES })]);
        let game = season.games_in(season.night(5)).find(|game| game.outcome.pins() == Some(299));
        assert_eq!(game.and_then(|game| game.bowler), Some(season.bowler("Ann Lee")), "review: {has_review}");
        assert_eq!(lanes(&season, 5), lanes(&right, 5), "review: {has_review}");
    }
}

#[test]
fn a_corrected_sheet_leaves_typed_scores_alone() {
    let [mut season, corrected] = before_and_after_a_correction();
    let (printed, typed) = (sheet(&season, 5, Layout::WITH_GAMES), season.games.clone());
    add(&mut season, &[printed]);
    add(&mut season, &[sheet(&corrected, 5, Layout::WITH_GAMES)]);
    assert_eq!(season.games, typed);
}

#[test]
fn a_corrected_sheet_takes_back_totals_that_were_not_a_bowlers() {
    let mut printed = sheet(&usual_league(), 5, Layout::TWO_COLUMNS);
    let (mut season, _) = moved_in(std::slice::from_ref(&printed));
    (printed.bowlers[0].pins, printed.bowlers[0].games) = (0, 0);
    let bowler = season.bowler(printed.bowlers[0].name.as_ref().unwrap());
    add(&mut season, &[printed]);
    assert_eq!(season.bowler_totals.get(&(bowler, Week(5))), None);
}

const DOUBLES: &str =
    "lineup = 2\n[handicap]\nmethod = \"team-difference\"\n[season]\nweeks = 12\nparts = [3, 9]\npins = \"season\"";

#[test]
fn with_no_review_the_sheet_before_gives_the_opponents_and_its_pins_place_the_substitutes() {
    let real = made_up(DOUBLES, 6, 5);
    let mut season = into_known_rules(&real);
    let entered = add(&mut season, &(1..=5).map(|week| sheet(&real, week, Layout::TEAM_HANDICAPS)).collect::<Vec<_>>());
    for week in 2..=5 {
        assert_eq!(lanes(&season, week), lanes(&real, week), "week {week}");
        assert_eq!(games(&season, week), games(&real, week), "week {week}");
        assert_eq!(season.record(week, "Alley Cats"), real.record(week, "Alley Cats"), "week {week}");
    }
    assert_eq!(entered.proof.differences, []);
}

#[test]
fn a_night_whose_opponents_are_unknown_wins_no_points_of_its_own() {
    let real = made_up(DOUBLES, 6, 4);
    let (season, entered) = moved_in(&[sheet(&real, 4, Layout::TEAM_HANDICAPS)]);
    let record = |season: &Season| Tally::of(season).standings(Week(4)).line(season.team("Alley Cats")).unwrap().record;
    assert_eq!(record(&season), record(&real));
    assert_eq!(season.adjustments.len(), 0, "adjustments");
    assert!(Tally::of(&season).night(season.night(4)).unwrap().sides().all(|side| side.record.played().is_zero()));
    assert!(entered.doubts.iter().any(|it| it.text.contains("who bowled whom")), "{:?}", entered.doubts);
}

#[test]
fn a_line_that_was_not_read_leads_the_verdict_and_drops_nobody() {
    let real = usual_league();
    let mut sheets = all_sheets(&real);
    let cats = sheets[4].teams.iter().find(|team| &*team.name == "Alley Cats").unwrap().number;
    sheets[4].teams.retain(|team| team.number != cats);
    sheets[4].results.retain(|result| result.team != cats);
    sheets[4].bowlers.retain(|line| line.team != Some(cats));
    sheets[4].unread.push("1 1 Alley Cats 1? 18".to_owned());
    let (season, entered) = moved_in(&sheets[3..]);
    let cats = season.team("Alley Cats");
    assert_eq!(season.teams[&cats].last_week, None);
    assert_eq!(season.roster(Place::Team(cats), Week(6)).len(), 3);
    assert!(entered.proof.verdict().starts_with("1 line not read"), "{}", entered.proof.verdict());
    assert!(!entered.proof.is_clean());
}

#[test]
fn pins_that_rise_by_more_than_the_games_shown_reveal_games_bowled_late() {
    let mut sheets = all_sheets(&usual_league());
    let line = &mut sheets[4].bowlers[0];
    let name = line.name.clone().unwrap();
    (line.pins, line.games) = (line.pins + 480, line.games + 3);
    let (_, entered) = moved_in(&sheets[3..]);
    let said = format!("{name} has 3 games that no sheet shows, for 480 pins");
    assert!(entered.doubts.iter().any(|it| it.text.starts_with(&said)), "{:?}", entered.doubts);
}

#[test]
fn points_corrected_after_their_part_ended_follow_the_year_to_date_column() {
    let mut real = made_up(DOUBLES, 6, 5);
    let mut sheets: Vec<PrintedSheet> = (1..=4).map(|week| sheet(&real, week, Layout::WITH_GAMES)).collect();
    let cats = real.team("Alley Cats");
    real.edit(|draft| draft.adjust_points(cats, Week(3), Points::whole(1), Points::whole(-1), "Protest"));
    sheets.push(sheet(&real, 5, Layout::WITH_GAMES));
    let mut season = into_known_rules(&real);
    let entered = add(&mut season, &sheets);
    let in_season =
        |season: &Season| Tally::of(season).overall_standings(Week(5)).line(season.team("Alley Cats")).unwrap().record;
    assert_eq!(in_season(&season), in_season(&real));
    let listed: Vec<&str> = entered.proof.differences.iter().map(|it| it.figure.as_str()).collect();
    assert_eq!(listed, ["Alley Cats, points won in the season"]);
    let before = season.adjustments.clone();
    add(&mut season, &sheets);
    assert_eq!(season.adjustments, before, "after the same sheets again");
}

#[test]
fn a_sheet_with_no_season_losses_or_scratch_pins_gives_no_false_ones() {
    let real = made_up(DOUBLES, 6, 5);
    let (season, _) = moved_in(&[sheet(&real, 5, Layout::TEAM_HANDICAPS)]);
    let in_season =
        |season: &Season| Tally::of(season).overall_standings(Week(5)).line(season.team("Alley Cats")).unwrap().record;
    assert_eq!(in_season(&season), in_season(&real));
    assert!(!Tally::of(&season).knows_scratch_pins(season.team("Alley Cats"), Week(5)));
    assert!(Tally::of(&real).knows_scratch_pins(real.team("Alley Cats"), Week(5)));
}
