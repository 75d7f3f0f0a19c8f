//! A made-up league, with an absence, a substitute and a vacancy every week.

use crate::league::{Rules, Season};
use crate::testing;
use chrono::{Days, NaiveDate};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::fmt::Write;

const TEAMS: [&str; 8] =
    ["Alley Cats", "3 Amigos", "Team 3", "Split Happens", "Pin Pals 2", "Owl's Nest", "Lucky Strikes", "Elks"];
const FIRST_NAMES: [&str; 5] = ["Ann", "Bob J.", "Cy", "Dee", "Zoë"];
const SURNAMES: [&str; 8] = ["Lee", "Van Dyke", "Ross-Hill", "Diaz Jr", "King", "O'Neil", "Moss", "Park"];

/// Has scores through week `bowled`, and lanes for two weeks more.
pub fn made_up(rules: &str, teams: usize, bowled: u16) -> Season {
    let parsed: Rules = rules.parse().unwrap();
    let games: String = (1..=parsed.games).map(|game| format!(",Game {game}")).collect();
    let mut sheet = format!("Week,Date,Lane,Team,Division,Bowler,Class,Entering Average,Sub{games}\n");
    let mut random = ChaCha8Rng::seed_from_u64(15);
    let seats = teams.next_multiple_of(2);
    for week in 1..=usize::from(bowled + 2).min(parsed.season.weeks.into()) {
        let date = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap() + Days::new(7 * (week as u64 - 1));
        for team in 0..teams {
            // The last team keeps its place, and the others go round it.
            let turn = if team == seats - 1 { team } else { (team + week) % (seats - 1) };
            let seat = if turn < seats / 2 { 2 * turn } else { 2 * (seats - 1 - turn) + 1 };
            let lane = usize::from(parsed.season.first_lane) + seat;
            let division = if team < teams / 2 { "East" } else { "West" };
            for (spot, first_name) in FIRST_NAMES.iter().enumerate().take(parsed.lineup.into()) {
                let average = 135 + 7 * team + 11 * spot;
                let class = if spot % 2 == 0 { "women" } else { "men" };
                let regular = format!("{first_name} {},{class},{average},", SURNAMES[team]);
                let is_bowled = week <= bowled.into();
                let (who, mark) = match ((team + week) % teams, spot) {
                    _ if !is_bowled => (regular, Some("")),
                    (0, 1) => (regular, Some("A")),
                    (1, 0) => ("Sam Spare,men,,yes".to_owned(), None),
                    (2, 2) => (",,,".to_owned(), Some("V")),
                    (3, 1) => ("Kit Filler,women,171,yes".to_owned(), None),
                    _ => (regular, None),
                };
                write!(sheet, "{week},{date},{lane},{},{division},{who}", TEAMS[team]).unwrap();
                for _ in 0..parsed.games {
                    let pins = random.random_range(average - 35..average + 45);
                    write!(sheet, ",{}", mark.map_or(pins.to_string(), str::to_owned)).unwrap();
                }
                sheet.push('\n');
            }
        }
    }
    testing::season(rules, &sheet)
}
