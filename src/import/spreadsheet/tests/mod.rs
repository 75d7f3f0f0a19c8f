//! Sheets as people really keep and save them.

mod choices;
mod harmless;
mod layouts;
mod left_out;
mod nights;
mod real_files;
mod refusals;
mod round_trip;
mod spellings;
mod totals;
mod workbooks;

use super::{Choices, Findings, ReadOptions, Spreadsheet};
use crate::league::*;
use crate::spreadsheet::*;
use crate::tally::Tally;
use crate::testing::*;

const RULES: &str = "lineup = 1\ngames = 2";
const CLEAN: &str = "Week,Date,Lane,Team,Bowler,Entering Average,Game 1,Game 2
1,2026-09-08,1,Cats,Zoë Lee,150,187,A
1,2026-09-08,2,Dogs,Bo Diaz,160,140,155
2,2026-09-15,2,Cats,Zoë Lee,150,120,130
2,2026-09-15,1,Dogs,Bo Diaz,160,V,201
";

fn assert_same(sheet: impl AsRef<[u8]>, clean: &str) {
    let mut read = begun(RULES).0;
    assert_eq!(import(&mut read, &sheet).1.bad_rows, [], "{}", String::from_utf8_lossy(sheet.as_ref()));
    assert_eq!(read.figures(), season(RULES, clean).figures(), "{}", String::from_utf8_lossy(sheet.as_ref()));
}

fn faults(sheet: &str) -> Vec<String> {
    import(&mut begun(RULES).0, sheet).1.bad_rows.iter().map(ToString::to_string).collect()
}

const DOUBLES: &str = "lineup = 2\ngames = 2";
/// Two weeks of three teams, with a bye, an absence and a vacancy.
const PLAIN: &str = "Week,Lane,Team,Bowler,Avg,Game 1,Game 2
1,1,Cats,Ann,160,176,195
1,1,Cats,Al,168,140,161
1,2,Dogs,Bob,143,176,154
1,2,Dogs,Bea,180,167,158
1,3,Owls,Cy,191,183,159
1,3,Owls,,,V,V
2,1,Owls,Cy,191,187,216
2,1,Owls,,,V,V
2,2,Cats,Ann,160,182,145
2,2,Cats,Al,168,A,A
2,3,Dogs,Bob,143,118,113
2,3,Dogs,Bea,180,180,211
";

/// Each team's and bowler's figures, whatever their numbers and lanes.
fn results(season: &Season) -> Vec<String> {
    let (tally, week) = (Tally::of(season), season.latest_week());
    let teams = tally.standings(week).lines.into_iter().map(|line| {
        format!("{} {}-{} {}", season.team_name(line.team), line.record.won, line.record.lost, line.total_pins)
    });
    let bowlers = tally
        .bowler_lines(week)
        .into_iter()
        .map(|line| format!("{} {} in {}", season.bowler_name(line.bowler), line.average.pins, line.average.games));
    let mut lines: Vec<String> = teams.chain(bowlers).collect();
    lines.sort();
    lines
}

/// The change that a sheet makes, which must have no bad rows.
#[track_caller]
fn take(season: &mut Season, sheet: &str) -> (Change, Findings) {
    let (change, findings) = import(season, sheet);
    assert_eq!(findings.bad_rows, [], "{sheet}");
    (change, findings)
}

/// No cell may hold a comma.
fn worksheet(name: &str, text: &str) -> Worksheet {
    let mut worksheet = Worksheet::named(name);
    for (row, line) in text.lines().enumerate() {
        line.split(',').enumerate().for_each(|(column, cell)| worksheet.put(row, column, cell).unwrap());
    }
    worksheet
}

fn import_with(season: &mut Season, file: &[Worksheet], choices: Choices) -> (Change, Findings) {
    let sheet = Spreadsheet::read(file, &ReadOptions { choices, ..ReadOptions::default() }, season.rules());
    let mut findings = Findings::default();
    let change = season.change(|draft| {
        findings = sheet.apply(draft);
        Ok("Imported".to_owned())
    });
    (change.unwrap(), findings)
}
