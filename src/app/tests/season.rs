//! The rules, the schedule and the teams, in the window.

use super::user::User;
use crate::league::{Account, Cents, Lane, Week};
use crate::tally::account::LeagueAccount;
use crate::testing::*;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

#[test]
fn a_change_of_rules_shows_its_effect_before_it_is_made() {
    let (_folder, file) = book(
        &season_and_change(
            "lineup = 1\ngames = 1",
            "Week,Lane,Team,Bowler,Avg,G1\n1,1,A,Ann,100,150\n1,2,B,Bo,200,161",
        )
        .1,
    );
    let mut user = User::opens(Some(file));
    user.clicks("Rules").fills("Handicap share", "10%");
    assert!(user.sees("A: points 2 → 0"));
    assert!(user.sees("Handicap 5: 10% of (220 − 163)"));
    assert_eq!(user.season().places(1), "1 A, 2 B");
    assert_eq!(user.clicks("Apply").season().places(1), "1 B, 2 A");
    assert!(user.clicks("Bowlers").clicks("12").sees("Handicap 12: 10% of (220 − 100)."));
}

#[test]
fn a_stray_shortcut_keeps_what_was_typed_for_a_new_league() {
    let mut user = User::opens(None);
    user.clicks("New league").clicks("2  Its teams").fills("Teams and bowlers", "Cats\nAnn 150");
    assert!(user.presses(Modifiers::COMMAND, Key::N).presses(Modifiers::COMMAND, Key::I).sees("1 team with 1 bowler"));
}

#[test]
fn late_in_the_season_the_book_opens_on_the_position_round_and_lists_keep_up() {
    let rows = (1..=39).flat_map(|week| [format!("{week},1,A,Ann,150\n"), format!("{week},2,B,Bo,140\n")]);
    let sheet = format!("Week,Lane,Team,Bowler,G1\n{}", rows.collect::<String>());
    let rules = "lineup = 1\ngames = 1\nseason = { weeks = 40, position_rounds = [40] }";
    let (mut season, imported) = season_and_change(rules, &sheet);
    let (_folder, file) = book(&imported.then(season.change(|draft| draft.plan_the_rest_again()).unwrap()));
    let mut user = User::opens(Some(file));
    assert!(user.sees("Pair from the standings"));
    user.clicks("Schedule").0.run();
    assert!(user.sees("Position round"));
    assert!(user.0.query_by_label("1").is_none());
    user.presses(Modifiers::NONE, Key::PageUp).presses(Modifiers::NONE, Key::PageUp).0.run();
    assert!(!user.sees("Position round"));
    assert!(user.0.query_by_label("1").is_some());
}

#[test]
fn the_centers_schedule_is_shown_as_read_before_it_is_used() {
    let (_folder, file) = book(&planned("season.weeks = 3", 4).1);
    let mut user = User::opens(Some(file));
    user.clicks("Schedule").clicks("Use the center's schedule…").fills("Rows of team numbers", "4-1 2-2");
    assert!(user.clicks("Use this schedule").sees("Team 2 is there twice"));
    assert!(user.fills("Rows of team numbers", "1\t4- 1\t2-3").sees("Scheduled week 1 "));
    assert!(user.clicks("Repeat them to the end of the season").sees("Scheduled weeks 1–3"));
    let season = user.clicks("Use this schedule").season();
    assert_eq!(season.matches(season.night(3))[0].left, season.team("T4"));
}

#[test]
fn the_roll_off_is_offered_when_it_is_due_and_its_winner_is_named() {
    let rules = "lineup = 1\ngames = 1\nhandicap.method = 'none'\nseason = { weeks = 2, parts = [1, 1] }";
    let sheet = "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,200\n1,2,B,Bo,100\n2,1,A,Ann,150\n2,2,B,Bo,151";
    let (_folder, file) = book(&season_and_change(rules, sheet).1);
    let mut user = User::opens(Some(file));
    assert!(user.clicks("Standings").sees("A and B roll off for the title."));
    assert!(!user.clicks("Schedule the roll-off…").clicks("Add").sees("roll off for the title."));
    user.clicks("Enter its scores").types("140160");
    assert!(user.clicks("Standings").sees("Champion: B"));
}

#[test]
fn a_season_that_starts_mid_way_asks_for_the_money_so_far() {
    let sheet = "Week,Lane,Team,Bowler,G1\n5,1,A,Ann,200\n5,2,B,Bo,100";
    let (_folder, file) = book(&season_and_change("lineup = 1\ngames = 1\nfees.prize_fund = '10'", sheet).1);
    let mut user = User::opens(Some(file));
    user.clicks("Money").clicks("Enter the money so far…").fills("Prize fund", "$80.50").clicks("Save");
    assert!(!user.sees("leaves out the money"));
    assert_eq!(LeagueAccount::through(user.season(), Week(5)).prize_fund(), Cents(10_050));
}

#[test]
fn a_new_league_says_what_was_decided_and_shows_the_bowlers_as_understood() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::opens(None);
    user.clicks("New league").fills("League name", "Tuesday").fills("Lineage", "9.50").fills("Prize fund", "$11");
    user.0.get_all_by_label("Standings").last().unwrap().focus();
    assert!(user.sends([]).types("h").sees("32 weeks in parts of 16 and 16"));
    assert!(user.sees("for 4 points a night"));
    user.clicks("Next: teams and bowlers").fills("Teams and bowlers", "Cats\nAnn Lee 163 F\n\nDogs\nBo Diaz M 171");
    assert!(user.sees("Women"));
    user.fills("Keep it in", &folder.path().join("new").display().to_string()).clicks("Create the league");
    let season = user.waits_for("Money").season();
    assert_eq!(season.rules().season.parts, [16, 16]);
    assert_eq!(season.rules().fees.as_ref().map(|fees| fees.prize_fund), Some(Cents(1100)));
    assert_eq!(season.member(season.bowler("Bo Diaz")).entering_average, Some(171));
    assert_eq!(season.class_of(season.bowler("Ann Lee")).map(|class| class.as_str()), Some("women"));
}

#[test]
fn unapplied_rules_do_not_follow_an_undo_into_another_season() {
    let (_folder, file) = book(&planned("", 2).1);
    let mut user = User::opens(Some(file));
    let first = user.season().id();
    user.chooses("Start next season").clicks("Start").waits_until("a new season", |user| user.season().id() != first);
    assert!(user.clicks("Rules").fills("Handicap share", "10%").sees("10% of"));
    user.clicks("Undo").waits_until("the first season", |user| user.season().id() == first);
    assert!(!user.clicks("Rules").sees("10% of"));
}

#[test]
fn a_stepladder_is_paired_round_by_round_and_extra_frames_settle_a_tie() {
    let rules = "lineup = 1\ngames = 2\nhandicap.method = 'none'\nseason.weeks = 1\n\
                 playoffs = { teams = 3, format = 'stepladder', games = 1 }";
    let sheet = "Week,Lane,Team,Bowler,G1,G2\n1,1,A,Ann,200,200\n1,2,B,Bo,100,100\n1,3,C,Cy,150,150\n1,4,D,Di,90,151";
    let (_folder, file) = book(&season_and_change(rules, sheet).1);
    let mut user = User::opens(Some(file));
    assert!(user.clicks("Standings").sees("Next is the 1st round: C v D."));
    user.clicks("Put it on the schedule…").clicks("Add").clicks("Enter its scores").types("140160");
    assert!(user.clicks("Standings").sees("Next is the final: A v D."));
    user.clicks("Put it on the schedule…").clicks("Add").clicks("Enter its scores").types("150150");
    user.clicks("Standings").clicks("Name the winner…").0.get_all_by_label("The winner").last().unwrap().focus();
    assert!(user.sends([]).types("d").clicks("Save").sees("Champion: D"));
}

#[test]
fn a_baker_night_is_set_on_the_schedule_and_takes_one_score_a_team() {
    let (_folder, file) = book(&planned("lineup = 2\ngames = 2", 2).1);
    let mut user = User::opens(Some(file));
    user.clicks("Schedule").clicks("Special night…").0.get_all_by_label("It is bowled").last().unwrap().focus();
    assert!(user.sends([]).types("b").clicks("Save").sees("Baker night, for points."));
    let season = user.clicks("Enter scores").types("140150160170").season();
    assert_eq!([season.result(1, "T1").scratch_pins(), season.result(1, "T2").scratch_pins()], [290, 330]);
}

#[test]
fn a_champion_is_named_for_a_year_before_the_book_and_counts_on_the_bowlers_page() {
    let sheet = "Week,Lane,Team,Bowler,G1\n1,1,Cats,Ann,150\n1,2,Dogs,Bo,161";
    let (_folder, file) = book(&season_and_change("lineup = 1\ngames = 1", sheet).1);
    let mut user = User::opens(Some(file));
    user.clicks("Standings").clicks("Record book").clicks("Name a champion…");
    user.fills("Season", "last year").fills("Team", "Owls").fills("Bowlers, one a line", " ann\n\nDi").clicks("Save");
    assert!(user.sees("give it in full"));
    user.fills("Season", "1998/99").clicks("Save").waits_for("ann and Di");
    user.clicks("Careers").clicks("Ann").waits_for("League average 150");
    assert!(user.sees("Titles"));
}

#[test]
fn a_red_message_goes_once_its_box_is_mended() {
    let mut user = User::opens(None);
    user.clicks("New league").fills("League name", "Owls").fills("First night", "Smarch 3");
    assert!(user.clicks("Next: teams and bowlers").sees("Smarch 3"));
    assert!(!user.fills("First night", "2027-03-03").sees("Smarch 3"));

    let (_folder, file) = book(&planned("", 2).1);
    let mut user = User::opens(Some(file));
    assert!(
        user.clicks("Schedule").clicks("Change the date…").fills("Date", "Smarch 3").clicks("Save").sees("Smarch 3")
    );
    assert!(!user.fills("Date", "2027-03-03").sees("Smarch 3"));
}

#[test]
fn planning_paired_weeks_again_shows_what_would_change_and_asks() {
    let (mut season, planned) = planned("season.weeks = 3", 4);
    let moved = season.edit(|draft| draft.move_to_lane(draft.night(1), draft.team("T1"), Some(Lane(3))));
    let (_folder, file) = book(&planned.then(moved));
    let mut user = User::opens(Some(file));
    assert!(user.clicks("Schedule").clicks("Plan the remaining weeks again…").sees("Week 1 is 3–2   1–4"));
    assert_eq!(user.clicks("Keep them").season().sides, season.sides);
    assert_ne!(user.clicks("Plan the remaining weeks again…").clicks("Replace them").season().sides, season.sides);
}

#[test]
fn a_second_league_asks_about_the_names_that_the_book_has() {
    let (_folder, file) = book(&season_and_change("", "Team,Bowler\nA,Ann Lee\nB,Bo Diaz").1);
    let mut user = User::opens(Some(file));
    let (ann, bo) = (user.season().bowler("Ann Lee"), user.season().bowler("Bo Diaz"));
    user.presses(Modifiers::COMMAND, Key::N).fills("League name", "Owls").clicks("2  Its teams");
    user.fills("Teams and bowlers", "Cats\nAnn Lee 150\nCy Park 140\n\nDogs\nBo Diaz 160");
    user.clicks("Keep it in the book that is open, so that bowlers in both leagues have one history");
    assert!(user.sees("The book already has 2 names"));
    let members = &user.clicks("Bo Diaz").clicks("Create the league").season().members;
    assert_eq!((members.len(), members.contains_key(&ann), members.contains_key(&bo)), (3, true, false));
}

#[test]
fn this_week_leads_to_missing_classes_empty_weeks_and_nights_left_open() {
    let rules = "lineup = 1\ngames = 1\nclasses = ['men', 'women']\nseason.weeks = 5\nfees.lineage = '10'";
    let nights = "1,1,A,Ann,150\n1,2,B,Bo,140\n2,1,A,Ann,150\n2,2,B,Bo,140\n3,2,A,Cy,\n3,1,B,Bo,";
    let (mut season, imported) = season_and_change(rules, &format!("Week,Lane,Team,Bowler,G1\n{nights}"));
    let paid = season.edit(|draft| draft.set_dues(Account::Bowler(draft.bowler("Ann")), Week(1), Cents(1000)));
    let (_folder, file) = book(&imported.then(paid));
    let mut user = User::opens(Some(file));

    user.clicks("This week").clicks("Set the class of 3 bowlers").types("fm").clicks("Cy: Women").clicks("Save");
    let class = |name: &str| user.season().class_of(user.season().bowler(name)).unwrap().to_string();
    assert_eq!(["Ann", "Bo", "Cy"].map(class), ["Women", "Men", "Women"]);

    let planned = user.clicks("Plan weeks 4–5").clicks("Plan them").season();
    assert_eq!((season.weeks_replaced_in(planned), planned.weeks_without_matches()), (vec![], vec![]));
    assert_eq!(user.clicks("Close week 1").0.state().book().unwrap().night().week, Week(1));
}

#[test]
fn a_pasted_text_is_shown_by_name_before_its_scores_go_in() {
    let sheet = "Week,Lane,Team,Bowler,G1\n1,1,A,Eric Lund,\n1,2,B,Dana Park,";
    let (_folder, file) = book(&season_and_change("lineup = 1\ngames = 1", sheet).1);
    let mut user = User::opens(Some(file));
    user.sends([egui::Event::Paste("Dana 165, Rick 180".into())]).clicks("Enter them");
    assert!(user.sees("“Rick”: Choose who this is") && user.scores().is_empty());
    assert_eq!(user.clicks("Who is Rick").clicks("Eric Lund (A)").clicks("Enter them").scores(), [180, 165]);
}

#[test]
fn a_name_typed_into_a_list_that_was_clicked_open_picks_that_bowler() {
    let roster = "Team,Bowler\nA,Abe Ross\nA,Inès Brooks\nB,Abe Rossi\nB,Bo Diaz";
    let (_folder, file) = book(&season_and_change("lineup = 2", roster).1);
    let mut user = User::opens(Some(file));
    user.clicks("Teams").clicks("Replace a bowler…").fills("Who joins", "Cy Park").points("Who leaves");
    user.types("abe rossi").presses(Modifiers::NONE, Key::Enter).clicks("Replace");
    assert!(user.sees("Cy Park replaces Abe Rossi on B"));
}
