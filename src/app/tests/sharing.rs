//! Printing, saving and sending reports from the window.

use super::user::User;
use crate::jobs::reports::weekly::weekly_papers;
use crate::league::{SheetColumn, SheetSection, Week};
use crate::report::Kind;
use crate::testing::*;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

#[test]
fn next_weeks_report_is_offered_to_the_folder_that_the_last_went_to() {
    let ((_folder, file), sheets) = (book(&planned("", 2).1), tempfile::tempdir().unwrap());
    let mut user = User::opens(Some(file));
    user.clicks("Reports").clicks("Save or send").points("Save as…").waits_for("Save: Standings sheet");
    user.fills("File", sheets.path().join("first.pdf").to_str().unwrap()).clicks("Save");
    user.clicks("Averages").clicks("Save or send").points("Save as…").waits_for("Save: Averages").clicks("Save");
    let saved: Vec<_> = std::fs::read_dir(&sheets).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(saved.len(), 2);
    assert!(saved.iter().any(|name| name.to_string_lossy().ends_with("Averages - week 0.pdf")));
}

#[test]
fn print_is_for_what_is_on_show_and_the_tab_keys_step_through_reports() {
    let (_folder, file) = book(&planned("", 2).1);
    let mut user = User::opens(Some(file));
    for (screen, report) in [("Schedule", "Schedule"), ("Standings", "Standings sheet")] {
        user.clicks(screen).presses(Modifiers::COMMAND, Key::P).waits_for(&format!("Print: {report}")).clicks("Cancel");
    }
    user.presses(Modifiers::CTRL, Key::Tab).presses(Modifiers::COMMAND, Key::S).waits_for("Save: Recap");
}

#[test]
fn saving_the_sheet_issues_it_and_saving_another_report_does_not() {
    let (_folder, file) = book(&season_and_change("lineup = 1\ngames = 1", "Week,Team,Bowler,G1\n1,A,Ann,100").1);
    let mut user = User::opens(Some(file));
    user.clicks("Reports")
        .clicks("Averages")
        .clicks("Save or send")
        .points("Save as…")
        .waits_for("Save: Averages")
        .clicks("Save");
    assert!(user.season().issued.is_empty());
    user.clicks("Standings sheet")
        .clicks("Save or send")
        .points("Save as…")
        .waits_for("Save: Standings sheet")
        .clicks("Save");
    assert!(user.season().issued.contains_key(&Week(1)));
}

#[test]
fn the_layout_sets_the_order_of_sections_the_columns_and_the_heading() {
    let (_folder, file) = book(&planned("", 2).1);
    let mut user = User::opens(Some(file));
    user.clicks("Reports").clicks("Layout").clicks("Move Secretary's note down").clicks("Percent won");
    assert_eq!(user.season().setup.sheet.sections[..2], [SheetSection::Standings, SheetSection::Note]);
    assert!(!user.season().setup.sheet.columns.contains(&SheetColumn::PercentWon));

    user.clicks("Heading…").fills("Start time", "6:30").fills("Officers", "Secretary: Ann Lee").clicks("Save");
    user.waits_for("morning or evening").fills("Start time", "6:30pm").clicks("Save");
    assert_eq!(user.season().setup.details.start_time, "18:30:00".parse().ok());
    assert_eq!(user.season().setup.details.officers[0].name.to_string(), "Ann Lee");

    user.clicks("Website…").fills("Address", "example.org/tue").fills("Time zone", "Dayton").clicks("Save");
    user.waits_for("names no time zone").fills("Time zone", "chicago").clicks("Save");
    assert_eq!(user.season().setup.sheet.time_zone, Some("America/Chicago".parse().unwrap()));
    assert_eq!(user.season().setup.sheet.website, Some("https://example.org/tue/".parse().unwrap()));
}

#[test]
fn this_weeks_papers_are_kept_with_the_league() {
    let (_folder, file) = book(&planned("", 2).1);
    let mut user = User::opens(Some(file));
    user.clicks("Reports").clicks("Save or send").points("Choose this week's papers…").fills("Standings sheet", "12");
    user.fills("Recap sheets to fill in", "0").fills("Averages", "2").clicks("Save");
    assert_eq!(weekly_papers(user.season()), [(Kind::Standings, 12), (Kind::Averages, 2)]);
}

#[test]
fn this_week_promises_only_the_papers_that_will_be_printed() {
    let promised = |later_rows: &str| {
        let sheet = format!("Week,Lane,Team,Bowler,G1\n1,1,Cats,Ann,150\n1,2,Dogs,Bo,140\n{later_rows}");
        let (_folder, file) = book(&season_and_change("lineup = 1\ngames = 1", &sheet).1);
        let mut user = User::opens(Some(file));
        user.presses(Modifiers::COMMAND, Key::T).waits_for("Print this week's papers");
        user.0.get_by_label("Print this week's papers").accesskit_node().description().unwrap()
    };
    assert_eq!(promised("2,1,Cats,Ann,\n2,2,Dogs,Bo,"), "Standings sheet × 1 and Recap sheets to fill in × 1");
    assert_eq!(promised(""), "Standings sheet × 1");
}

#[test]
fn a_bowlers_page_has_the_leagues_own_average() {
    let sheet = "Week,Team,Bowler,Carried Pins,Carried Games,G1\n1,A,Ann,1800,9,100";
    let (_folder, file) = book(&season_and_change("lineup = 1\ngames = 1", sheet).1);
    User::opens(Some(file)).chooses("Ann").waits_for("League average 190").waits_for("Handicap 27, from 190");
}

#[test]
fn a_report_that_cannot_be_made_does_not_pass_its_saving_on_to_the_next() {
    let (_folder, file) = book(&begun("").1);
    let mut user = User::opens(Some(file));
    user.clicks("Reports")
        .clicks("Bowler history")
        .waits_for("That report is about one bowler.")
        .clicks("Save or send")
        .points("Save as…");
    user.clicks("Averages").waits_for("Page 1 of").sends([]);
    assert!(!user.sees("Save: Averages"));
}
