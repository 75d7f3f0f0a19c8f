//! A Bowler History and Lane Assignments, beside a standings sheet.

use super::entering::{figures, lanes};
use super::paper::{At, Paper};
use super::{Layout, RULES, add_reports, made_up, moved_in_from, sheet, usual_league};
use crate::import::bls::{BlsReport, enter, is_already_in};
use crate::league::{Place, Season, Week};
use crate::tally::Tally;
use crate::tally::scores::ScoreKind;

fn page(paper: &mut Paper, note: &str) {
    paper.new_page();
    paper.put(At::Left(0.0), 9.0, note);
    paper.baseline += 20.0;
    paper.put(At::Left(0.0), 9.0, "Tuesday  6:30 pm");
    paper.baseline += 20.0;
}

fn line(paper: &mut Paper, cells: &[String]) {
    paper.baseline += 11.0;
    (1..).zip(cells).for_each(|(nth, cell): (u8, _)| paper.put(At::Right(50.0 * f32::from(nth)), 8.0, cell));
}

/// With the league's name drawn as a picture, and so missing.
fn history(season: &Season, through: u16) -> BlsReport {
    let (tally, mut paper) = (Tally::of(season), Paper::default());
    for team in season.teams.values() {
        for bowler in season.roster(Place::Team(team.id), Week(through)) {
            page(&mut paper, "6/1/2027");
            paper.put(
                At::Left(90.0),
                9.0,
                format!("Note: This report includes information through Week {through} of 12"),
            );
            paper.baseline += 20.0;
            let name = season.bowler_name(bowler);
            paper.put(At::Left(20.0), 10.0, format!("{name}'s Bowling Record - Team {}: {}", team.number, team.name));
            line(&mut paper, &["", "WeekBowling", "Old"].map(str::to_owned));
            line(&mut paper, &["No.", "Date", "Avg", "-1-", "-2-", "-3-", "Pins", "Gms"].map(str::to_owned));
            for week in Week::FIRST.through(Week(through)) {
                let night = season.session_of(week).unwrap();
                let book = if tally.average_through(bowler, week.previous()).games < 6 { "bk" } else { "" };
                let average = format!("{book}{}", tally.average_going_into(bowler, week).unwrap().value);
                let scores = tally.night(night.id).unwrap().side(team.id).unwrap().scores();
                let mut games: Vec<String> = scores
                    .filter(|score| score.bowler == Some(bowler))
                    .map(|it| format!("{}{}", if it.kind == ScoreKind::Bowled { "" } else { "a" }, it.scratch.unwrap()))
                    .collect();
                games.resize(3, String::new());
                let so_far = tally.average_through(bowler, week);
                let start = vec![week.to_string(), night.date.unwrap().format("%m/%d/%y").to_string(), average];
                line(&mut paper, &[start, games, vec![so_far.pins.to_string(), so_far.games.to_string()]].concat());
                if season.rules().season.parts.first() == Some(&week.0) {
                    line(&mut paper, &[String::new(), "End of 1st part".to_owned()]);
                }
            }
        }
    }
    BlsReport::read(paper.pdf()).unwrap()
}

fn schedule(season: &Season, weeks: u16) -> BlsReport {
    let mut paper = Paper::default();
    page(&mut paper, "12/1/2026  Week 1 of 12");
    paper.put(At::Left(20.0), 10.0, "Lane Assignments");
    line(&mut paper, &["", "", "5-6", "7-8", "9-10"].map(str::to_owned));
    for week in 1..=weeks {
        let night = season.session_of(Week(week)).unwrap();
        let pairs = season
            .matches(night.id)
            .into_iter()
            .map(|it| format!("{}-{:>2}", season.teams[&it.left].number, season.teams[&it.right.unwrap()].number.0));
        let start = [week.to_string(), night.date.unwrap().format("%m/%d").to_string()];
        line(&mut paper, &start.into_iter().chain(pairs).collect::<Vec<_>>());
    }
    line(&mut paper, &["12", "02/16", "", "Position Round"].map(str::to_owned));
    BlsReport::read(paper.pdf()).unwrap()
}

fn standings(season: &Season, week: u16, layout: Layout) -> BlsReport {
    BlsReport::Standings(Box::new(sheet(season, week, layout)))
}

#[test]
fn a_history_gives_each_regular_every_game_and_leaves_the_standings_as_printed() {
    let real = usual_league();
    for layout in [Layout::WITH_GAMES, Layout::TWO_COLUMNS] {
        let (season, entered) = moved_in_from(&[standings(&real, 5, layout), history(&real, 5)]);
        let games_of = |season: &Season, name: &str| {
            let own =
                season.games.values().filter(|game| game.bowler == Some(season.bowler(name)) && game.outcome.is_in());
            own.map(|game| (season.week_of(game.at.session), game.outcome.clone())).collect::<Vec<_>>()
        };
        for name in ["Ann Lee", "Bob J. King", "Cy Diaz Jr"] {
            assert_eq!(games_of(&season, name), games_of(&real, name), "{name}");
        }
        assert_eq!(figures(&season, 5), figures(&real, 5));
        assert_eq!(season.member(season.bowler("Cy Lee")).entering_average, Some(157));
        assert_eq!(entered.proof.differences, []);
        assert_eq!(season.adjustments.len(), 0, "nobody won points against an unknown opponent");
        assert!(is_already_in(&season, &history(&real, 5)));
    }
}

#[test]
fn a_history_can_come_later_and_says_what_it_leaves_out() {
    let real = usual_league();
    let (mut season, _) = crate::testing::begun(RULES);
    add_reports(&mut season, &[standings(&real, 4, Layout::WITH_GAMES)]);
    let entered = add_reports(&mut season, &[history(&real, 5)]);
    assert!(season.is_bowled(Week(1)) && !season.is_bowled(Week(5)));
    assert_eq!(figures(&season, 4), figures(&real, 4));
    assert!(entered.doubts.iter().any(|it| it.text.contains("after week 4 are left out")), "{:?}", entered.doubts);
}

#[test]
fn a_history_shows_where_the_parts_ended() {
    let real = made_up(&format!("{RULES}\nparts = [3, 9]"), 6, 5);
    let (season, _) = moved_in_from(&[standings(&real, 5, Layout::WITH_GAMES), history(&real, 5)]);
    assert_eq!(season.rules().season.parts[0], 3);
    let won =
        |season: &Season| Tally::of(season).standings(Week(3)).line(season.team("Alley Cats")).unwrap().record.won;
    assert_eq!(won(&season), won(&real), "the first part's points, which its games without opponents do not give");
    assert_eq!(season.adjustments.len(), 0, "adjustments");
}

#[test]
fn lane_assignments_give_the_rest_of_the_schedule_and_the_opponents_of_a_history() {
    let real = made_up(RULES, 6, 8);
    let (season, _) = moved_in_from(&[standings(&real, 4, Layout::WITH_GAMES), history(&real, 4), schedule(&real, 10)]);
    for week in 1..=10 {
        assert_eq!(lanes(&season, week), lanes(&real, week), "week {week}");
    }
    assert_eq!(season.rules().season.position_rounds, [Week(12)]);
    assert_eq!(figures(&season, 4), figures(&real, 4));
    assert!(is_already_in(&season, &schedule(&real, 10)));
}

#[test]
fn neither_makes_a_season_without_a_standings_sheet() {
    let real = usual_league();
    for report in [history(&real, 5), schedule(&real, 7)] {
        let (mut season, _) = crate::testing::begun(RULES);
        let refusal = season.change(|draft| enter(draft, &[report]).map(|_| String::new())).unwrap_err();
        assert!(refusal.to_string().contains("needs a standings sheet"), "{refusal}");
    }
}
