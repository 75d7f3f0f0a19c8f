//! Importing a spreadsheet in the window.

use super::user::User;
use crate::league::{Cents, Week};
use crate::testing::{book, planned};

#[test]
fn an_import_is_previewed_and_written_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("scores.csv");
    std::fs::write(&sheet, "Week,Team,Spieler,G1\n1,Cats,Ann,187").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet")
        .fills("File or folder", sheet.to_str().unwrap())
        .waits_for("There is no Bowler column");
    user.clicks("Meaning of column C").clicks("Bowler").waits_for("New bowlers");
    assert!(!sheet.with_extension("lanebook").exists());
    assert_eq!(user.clicks("Import").waits_for("Imported").scores(), [187]);
}

#[test]
fn a_lone_night_asks_which_week() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("tonight.csv");
    std::fs::write(&sheet, "Lane,Team,Bowler,G1\n1,Cats,Ann,187\n2,Dogs,Bo,-").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", sheet.to_str().unwrap()).waits_for("Which week is this?");
    user.fills("Week of the sheet", "4").waits_for("Dogs lacks 1 score");
    assert_eq!(user.clicks("Import").waits_for("Imported").season().latest_week(), Week(4));
}

#[test]
fn a_mid_season_start_asks_for_the_money_so_far() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, rules) = (folder.path().join("standings.csv"), folder.path().join("rules.toml"));
    std::fs::write(&sheet, "Week,Team,Won,Lost\n11,Cats,30,14\n11,Dogs,14,30").unwrap();
    std::fs::write(&rules, "fees.prize_fund = '10'").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", sheet.to_str().unwrap()).waits_for("Use a rules file");
    user.clicks("Use a rules file").fills("Rules file", rules.to_str().unwrap()).waits_for("hold after week 11");
    user.fills("Prize fund so far", "$880").waits_for("opening balance");
    let season = user.clicks("Import").waits_for("Imported").season();
    assert_eq!(season.money_so_far[&season.id()].prize_fund, Cents(88_000));
}

#[test]
fn a_sheet_that_is_mended_while_its_page_is_open_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("scores.csv");
    std::fs::write(&sheet, "Week,Team,Bowler,G1\n1,Cats,Ann,387").unwrap();
    std::fs::File::options().write(true).open(&sheet).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", sheet.to_str().unwrap()).waits_for("a perfect game");
    std::fs::write(&sheet, "Week,Team,Bowler,G1\n1,Cats,Ann,187").unwrap();
    assert_eq!(user.waits_for("New bowlers").clicks("Import").waits_for("Imported").scores(), [187]);
}

#[test]
fn an_import_that_lacked_its_rules_file_can_be_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, rules) = (folder.path().join("scores.csv"), folder.path().join("by-laws.toml"));
    std::fs::write(&sheet, "Week,Team,Bowler,G1\n1,Cats,Ann,187").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", sheet.to_str().unwrap()).waits_for("Use a rules file");
    user.clicks("Use a rules file").fills("Rules file", rules.to_str().unwrap()).waits_for("Try again");
    std::fs::write(&rules, "lineup = 1\ngames = 1").unwrap();
    user.clicks("Try again").waits_for("1 game in 1 week").clicks("Import").waits_for("Imported");
    assert_eq!(user.scores(), [187]);
}

#[test]
fn what_was_chosen_for_a_file_is_remembered_for_the_next_with_its_headings() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first.csv", "second.csv"].map(|name| folder.path().join(name));
    std::fs::write(&first, b"Week,Team,Spieler,G1\n1,Cats,Zo\xeb,187\n1,Cats,House,187").unwrap();
    std::fs::write(&second, b"Week,Team,Spieler,G1\n2,Cats,Zo\xeb,150").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", first.to_str().unwrap()).waits_for("is not UTF-8 text");
    user.clicks("Text encoding").clicks("Text: Western European").waits_for("There is no Bowler column");
    user.clicks("Meaning of column C").clicks("Bowler").waits_for("New bowlers (2)");
    user.clicks("Row 3").clicks("Pass it over").waits_for("1 game in 1 week");
    assert_eq!(user.clicks("Import").waits_for("Imported").scores(), [187]);
    user.chooses("Import")
        .fills("File or folder", second.to_str().unwrap())
        .waits_for("Read as you chose last time")
        .waits_for("1 game in 1 week");
    assert_eq!(user.clicks("Import").waits_for("second.csv: 1 game").season().latest_week(), Week(2));
}

#[test]
fn importing_a_nights_scores_leaves_that_night_on_show() {
    let (folder, file) = book(&planned("lineup = 1\ngames = 1\nseason.weeks = 4", 2).1);
    let mut user = User::opens(Some(file));
    for week in [1, 2] {
        let sheet = folder.path().join(format!("week-{week}.csv"));
        std::fs::write(&sheet, format!("Week,Team,Bowler,G1\n{week},T1,T1 B1,150\n{week},T2,T2 B1,140")).unwrap();
        user.chooses("Import").fills("File or folder", sheet.to_str().unwrap()).waits_for("2 games in 1 week");
        user.clicks("Import").waits_for(&format!("week-{week}.csv: 2 games"));
        assert_eq!(user.0.state().book().unwrap().night().week, Week(week));
    }
}

#[test]
fn a_typed_path_is_not_taken_until_it_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("w"), "not a sheet").unwrap();
    std::fs::write(folder.path().join("week-5.csv"), "Week,Team,Bowler,G1\n1,Cats,Ann,187").unwrap();
    let mut user = User::opens(None);
    user.clicks("From a spreadsheet").fills("File or folder", folder.path().to_str().unwrap());
    user.types("/w").types("eek-5.csv").presses(egui::Modifiers::NONE, egui::Key::Enter).waits_for("1 game in 1 week");
    assert_eq!(user.labels("Leave out"), ["Leave out week-5.csv"]);
}
