//! A whole season with the pointer alone. Only names and numbers are typed.

use super::user::User;
use crate::league::*;
use std::path::Path;

const TEAMS: [&str; 7] = ["Ants", "Bees", "Cats", "Dogs", "Elks", "Foxes", "Gnus"];
const BOWLERS: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

fn set_up(user: &mut User, file: &Path) {
    let roster = |team| format!("{team}\n{}\n", BOWLERS.map(|name| format!("{name} {team} 160 F\n")).concat());
    user.points("New league").points("League name").types("Tuesday").points("Weeks").types("2");
    user.points("Lineage").types("9").points("Prize fund").types("11").points("Next: teams and bowlers");
    user.points("Teams and bowlers").sends([egui::Event::Paste(TEAMS.map(roster).concat())]);
    user.fills("Keep it in", &file.display().to_string()).points("Create the league").waits_for("This week");
}

/// Types `pins` into every empty box of the match on show, and a pin more for each bowler down the lineup.
fn finish_the_match(user: &mut User, pins: usize) {
    let empty: Vec<String> = user.labels(": empty").into_iter().filter(|it| !it.starts_with("Scores.")).collect();
    let empty: Vec<&String> = empty.iter().filter(|label| !label.starts_with("Paper total")).collect();
    let scores: String = (0..empty.len()).map(|nth| (pins + nth / 3).to_string()).collect();
    user.points(empty[0]).types(&scores);
}

fn untidy_first_match(user: &mut User) {
    user.right_clicks("Ann Bees, game 1:").points("Bowled ahead").points("Enter Ann Bees").types("201202203");
    user.right_clicks("Bo Ants, game 1:").points("Absent from this game on");
    user.points("Swap Cy Ants").types("Sam Sub 150").points_at("New bowler: Sam Sub");
    user.points("Di Ants, game 3: empty").points("More for this score").points("Hurt or late");
    user.types("98 in 6").points("Enter Done");
    finish_the_match(user, 150);
}

fn outcomes_of(season: &Season, name: &str) -> Vec<Outcome> {
    let is_theirs = |game: &&Game| game.bowler == Some(season.bowler(name)) && game.at.session == season.night(1);
    season.games.values().filter(is_theirs).map(|game| game.outcome.clone()).collect()
}

#[test]
fn seven_teams_go_from_nothing_to_next_season() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::opens(None);
    set_up(&mut user, &folder.path().join("Tuesday"));
    assert_eq!(user.season().teams.len(), 7);

    user.points("This week").points("Enter the scores of week 1");
    untidy_first_match(&mut user);
    let pins = |name| outcomes_of(user.season(), name).iter().map(Outcome::pins).collect::<Vec<_>>();
    assert_eq!(pins("Ann Bees"), [Some(201), Some(202), Some(203)], "typing passes over the pre-bowl");
    assert_eq!(pins("Sam Sub"), [Some(151); 3]);
    assert_eq!(outcomes_of(user.season(), "Bo Ants"), [Outcome::Absent, Outcome::Absent, Outcome::Absent]);
    assert!(matches!(outcomes_of(user.season(), "Di Ants")[2], Outcome::Part { pins: 98, frames: 6 }));

    user.points_at("Lanes 3–4: not begun").points("L Postpone");
    for lanes in ["Lanes 5–6: not begun", "Lanes 7–8: not begun"] {
        finish_the_match(user.points(lanes), 160);
    }
    user.points("This week").waits_for("All the scores are in").points("Enter the scores of week 2");
    for (lanes, pins) in [("1–2", 140), ("3–4", 150), ("5–6", 160), ("7–8", 170)] {
        finish_the_match(user.points(&format!("Lanes {lanes}: not begun")), pins);
    }

    user.points("This week").points("Make-up owed from week 1").waits_for("made up after week 2?");
    finish_the_match(&mut user, 155);
    let (season, cats) = (user.season(), user.season().team("Cats"));
    assert_eq!(season.sides[&(season.night(1), cats)].timing, Timing::MadeUp { after: Week(2) });

    let sheet = folder.path().join("sheet.pdf");
    user.points("Next week").points("Print…").waits_for("Print: Standings sheet").points("Cancel");
    user.points("Save or send")
        .points("Save as…")
        .waits_for("Save: Standings sheet")
        .fills("File", &sheet.display().to_string());
    user.points("Save").points("This week").waits_for("The sheet has gone out");
    assert!(std::fs::read(sheet).unwrap().starts_with(b"%PDF"));

    assert!(!user.sees("Make-up owed"));
    assert!(user.sees("The champion is"));
    assert!(user.points("Print the prizes").sees("The league is $"), "unpaid dues are said before any printing");
    user.points("Print…").waits_for("Print: Prize").points("Cancel");
    user.points("This week").points("Print the final averages").waits_for("Print: Final averages").points("Cancel");
    user.points("This week").points("Start next season").points("Start").waits_for("Check the rosters");
    assert_eq!(user.season().latest_week(), Week(0));
    assert_eq!(user.season().teams.len(), 7);
}
