//! What a person says of a column, a row or a worksheet, and what they are shown.

use super::*;
use crate::import::spreadsheet::view::{SheetView, TakenFor};
use crate::import::spreadsheet::{Choices, RowChoice, RowMeaning, SheetLayout};

fn read_with(sheet: &str, choices: Choices) -> (Season, Findings) {
    let mut season = begun(DOUBLES).0;
    let findings = import_with(&mut season, &[worksheet("", sheet)], choices).1;
    (season, findings)
}

fn view(sheet: &str) -> SheetView {
    (*Spreadsheet::read(&[worksheet("", sheet)], &ReadOptions::default(), &Rules::default()).view).clone()
}

/// A letter for each filled cell: the first of what it was taken for.
fn tints(sheet: &str) -> Vec<String> {
    let letter =
        |(cell, taken_for): (&String, &TakenFor)| if cell.is_empty() { '.' } else { taken_for.to_string().remove(0) };
    let rows = &view(sheet).worksheets[0].rows;
    rows.iter().map(|row| row.cells.iter().zip(&row.taken_for).map(letter).collect()).collect()
}

fn row(number: usize, meaning: RowMeaning) -> Choices {
    Choices { rows: vec![RowChoice { text: None, number: Some(number), meaning }], ..Choices::default() }
}

#[test]
fn each_cell_shows_what_it_was_taken_for() {
    let headed = "Our league\nBowler,Avg,G1,G2,Series\nWeek 1\nCats\nAnn,160,176,195,371\nTotal,,176,195\nDogs\nBob,143,176,154,330";
    assert_eq!(tints(headed), ["P", "HHHHH", "W", "T", "BOGGP", "P.PP", "T", "BOGGP"]);
    assert_eq!(
        view(headed).layout,
        "Scores, with a row for each bowler's night and each team's name over its bowlers."
    );
    let across = ",,Week 1,,Week 2\nTeam,Bowler,G1,G2,G1,G2\nCats,Ann,1,2,3,4";
    assert_eq!(tints(across), ["..H.H", "HHHHHH", "TBGGGG"]);
    assert_eq!(view(across).layout, "Scores, with the weeks across the page.");
    assert_eq!(tints(",,Ann,,Al\nWeek,Team,G1,G2,G1,G2\n1,Cats,1,2,3,4"), ["..B.B", "HHHHHH", "WTGGGG"]);
}

#[test]
fn a_sheet_with_no_heading_row_is_given_its_meanings_by_letter() {
    let (headings, rows) = PLAIN.split_once('\n').unwrap();
    assert_eq!(read_with(rows, Choices::default()).1.bad_rows[0].refusal.remedy, Some(Remedy::NameColumnsByLetter));
    let heads = view(rows).worksheets.remove(0).heads;
    let columns = heads.into_iter().zip(headings.split(',')).map(|(head, it)| (head.name, it.parse().unwrap()));
    let (read, findings) = read_with(rows, Choices { columns: columns.collect(), ..Choices::default() });
    assert_eq!(findings.bad_rows, []);
    assert_eq!(results(&read), results(&season(DOUBLES, PLAIN)));
}

#[test]
fn files_with_the_same_headings_have_the_same_key() {
    let key = |sheet: &str| view(sheet).headings_key;
    assert_eq!(key(&format!("Week 1 of 30\n{PLAIN}")), key(&PLAIN.replace("Cats", "Elks")));
    assert_ne!(key(PLAIN), key(CLEAN));
    assert_ne!(key("Spieler,Spiel\nAnn,150"), key("Joueur,Partie\nAnn,150"));
    assert_eq!(key("Ann,150\nBo,140"), key("Cy,130\nDi,120"));
}

#[test]
fn a_row_can_be_passed_over() {
    let (read, findings) = read_with(&format!("{PLAIN}2,3,Dogs,House,,298,324"), row(14, RowMeaning::PassedOver));
    assert_eq!(findings.bad_rows, []);
    assert_eq!(results(&read), results(&season(DOUBLES, PLAIN)));
}

#[test]
fn a_name_that_could_be_a_team_or_a_bowler_is_asked_about() {
    let team = |name: &str| format!("{name}\n{name} 1,150,150\n{name} 2,150,150\n");
    let sheet = format!("Week 1\nBowler,G1,G2\n{}{}\n{}{}", team("Cats"), team("Dogs"), team("Owls"), team("Elks"));
    let asked = read_with(&sheet, Choices::default()).1.bad_rows;
    assert!(asked[0].to_string().starts_with("Row 6: Is “Dogs” a team, or a bowler"), "{asked:?}");
    let (read, findings) = read_with(&sheet, row(6, RowMeaning::Team));
    assert_eq!((findings.bad_rows, read.teams.len()), (Vec::new(), 4));
    assert_eq!(read_with(&sheet, row(6, RowMeaning::Bowler)).0.teams.len(), 2);
}

#[test]
fn headings_that_fit_two_layouts_are_asked_about() {
    let sheet = "Week,Team,Home Bowler,Home G1,Away Bowler,Away G1\n1,Cats,Ann,150,Al,140";
    assert_eq!(read_with(sheet, Choices::default()).1.bad_rows[0].refusal.remedy, Some(Remedy::ChooseLayout));
    let (read, findings) = read_with(sheet, Choices { layout: Some(SheetLayout::BowlersAcross), ..Choices::default() });
    assert_eq!(findings.bad_rows, []);
    assert_eq!(read.games_of(read.night(1), read.team("Cats")).filter(|game| game.outcome.is_in()).count(), 2);
}

#[test]
fn a_worksheet_can_be_left_out_or_named() {
    let file = [worksheet("Scores", PLAIN), worksheet("Entry", "Team,Bowler,G1,G2\nCats,Ann,99,99")];
    let read = |choices: Choices| {
        let mut season = begun(DOUBLES).0;
        (import_with(&mut season, &file, choices).1.bad_rows, results(&season))
    };
    assert_eq!(read(Choices::default()).0[0].refusal.remedy, Some(Remedy::ChooseWeekOrWorksheets));
    let plain = (Vec::new(), results(&season(DOUBLES, PLAIN)));
    assert_eq!(read(Choices { skipped_worksheets: vec!["Entry".into()], ..Choices::default() }), plain);
    assert_eq!(read(Choices { only_worksheets: vec!["scores".into()], ..Choices::default() }), plain);
    let misspelled = read(Choices { only_worksheets: vec!["Score".into()], ..Choices::default() }).0;
    assert!(misspelled[0].to_string().ends_with("are “Scores” and “Entry”."), "{misspelled:?}");
}
