//! Workbooks with a worksheet for each week or team, hidden worksheets, and formulas.

use super::*;
use rust_xlsxwriter::Workbook;
use std::io::{Cursor, Read, Write};

/// A worksheet whose name starts with a dot is hidden.
fn workbook(worksheets: &[(String, String)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, text) in worksheets {
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(name.starts_with('.'));
        for (row, line) in (0..).zip(text.lines()) {
            for (column, cell) in (0..).zip(line.split(',')) {
                match cell.strip_prefix('=') {
                    Some(formula) => sheet.write_formula(row, column, formula).unwrap(),
                    None => sheet.write_string(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn read(rules: &str, bytes: &[u8]) -> (Season, Findings) {
    let file = tempfile::NamedTempFile::with_suffix(".xlsx").unwrap();
    std::fs::write(&file, bytes).unwrap();
    let mut season = begun(rules).0;
    let findings = read_into(&mut season, file.path(), &ReadOptions::default()).1;
    (season, findings)
}

/// The plain table's rows that have `value` in a column, without that column.
fn part(column: usize, value: &str) -> String {
    let rows = PLAIN.lines().enumerate().filter_map(|(index, row)| {
        let mut cells: Vec<&str> = row.split(',').collect();
        (cells.remove(column) == value || index == 0).then(|| cells.join(",") + "\n")
    });
    rows.collect()
}

#[track_caller]
fn assert_plain(worksheets: &[(String, String)]) -> Findings {
    let (read, findings) = read(DOUBLES, &workbook(worksheets));
    assert_eq!(findings.bad_rows, [], "{worksheets:?}");
    assert_eq!(results(&read), results(&season(DOUBLES, PLAIN)), "{worksheets:?}");
    findings
}

#[test]
fn each_week_may_have_a_worksheet() {
    for names in [
        ["Week 1", "Week 2"],
        ["Wk1", "WK 02"],
        ["1", "2"],
        ["2026-09-08", "Sep 15 2026"],
        ["week_1 scores", "Week 2 (9-15)"],
    ] {
        assert_plain(&[(names[1].to_owned(), part(0, "2")), (names[0].to_owned(), part(0, "1"))]);
    }
    assert_plain(
        &["1", "2"].map(|week| (format!("Sheet{week}"), format!("Tuesday Doubles: week {week}\n{}", part(0, week)))),
    );
}

#[test]
fn each_team_may_have_a_worksheet() {
    assert_plain(
        &[(1, "Cats"), (2, "Dogs"), (3, "Owls")]
            .map(|(nth, team)| (format!("Sheet{nth}"), format!("{team}\n{}", part(2, team)))),
    );
    assert_plain(&["Cats", "Dogs", "Owls"].map(|team| (team.to_owned(), part(2, team))));
    assert_plain(
        &[(4, "Cats"), (2, "Dogs"), (9, "Owls")].map(|(number, team)| (format!("{number} - {team}"), part(2, team))),
    );
}

#[test]
fn the_halves_of_a_singles_league_are_not_teams() {
    let half =
        |name: &str, week: u16| (name.to_owned(), format!("Week,Bowler,G1,G2\n{week},Ann,150,150\n{week},Bo,140,140"));
    let (season, _) = read(RULES, &workbook(&[half("Fall", 1), half("Spring", 2)]));
    assert_eq!(season.teams.values().map(|team| &*team.name).collect::<Vec<_>>(), ["Ann", "Bo"]);
}

#[test]
fn a_hidden_worksheet_is_passed_over_and_named() {
    let findings = assert_plain(&[
        ("Scores".into(), PLAIN.into()),
        (".Last year".into(), PLAIN.replace("\n1,", "\n3,").replace("\n2,", "\n4,")),
    ]);
    assert!(findings.notes.contains(&"The hidden worksheet “.Last year” was passed over.".to_owned()), "{findings:?}");
}

#[test]
fn worksheets_of_standings_and_averages_are_not_counted_again() {
    for [teams, bowlers] in [["Teams", "Roster"], ["Standings", "Averages"]] {
        assert_plain(&[
            (teams.into(), "Team,Won,Lost\nCats,4,2\nDogs,2,4".into()),
            ("Scores".into(), PLAIN.into()),
            (bowlers.into(), "Team,Bowler,Pins,Games,Avg\nCats,Ann,698,4,174.5\nCats,Al,617,4,154".into()),
            ("Notes".into(), "Banquet in May".into()),
        ]);
    }
}

#[test]
fn a_formula_with_no_saved_value_is_refused_by_its_cell() {
    let saved = workbook(&[("Scores".into(), "Week,Team,Bowler,G1,G2,Total\n1,Cats,Ann,150,=100+87,=D2+E2".into())]);
    let mut archive = zip::ZipArchive::new(Cursor::new(saved)).unwrap();
    let mut stripped = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let (mut part, mut text) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        stripped.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        stripped.write_all(text.replace("</f><v>0</v>", "</f><v></v>").as_bytes()).unwrap();
    }
    let bad_rows = read(RULES, &stripped.finish().unwrap().into_inner()).1.bad_rows;
    assert_eq!(bad_rows.len(), 1, "the unread total is no fault: {bad_rows:?}");
    assert!(bad_rows[0].to_string().starts_with("Row 2, G2: Its formula has no saved value."), "{bad_rows:?}");
}
