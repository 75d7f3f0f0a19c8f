//! Importing a spreadsheet in the window.

use super::user::User;

#[test]
fn an_import_is_previewed_and_written_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("scores.csv");
    std::fs::write(&sheet, "Week,Team,Spieler,G1\n1,Cats,Ann,187").unwrap();
    let mut user = User::opens(None);
    user.clicks("Import a spreadsheet")
        .fills("Spreadsheet", sheet.to_str().unwrap())
        .waits_for("There is no Bowler column");
    user.clicks("Meaning of Spieler").clicks("Bowler").waits_for("New bowlers (1)");
    assert!(!sheet.with_extension("lanebook").exists());
    assert_eq!(user.clicks("Import").waits_for("Imported 1 game").scores(), [187]);
}
