//! Reading, solving and proving, on made-up leagues whose sheets the tests print in the manner of BLS.

mod entering;
mod league;
mod other_reports;
mod paper;
mod printer;
mod reading;
mod solving;

pub use league::made_up;
pub use printer::Layout;

use super::{BlsReport, Entered, PrintedSheet, enter, solve};
use crate::league::Season;
use crate::testing;

const RULES: &str = "lineup = 3\n[average]\nentering_games = 6\n[handicap]\nbase = 210\npercent = 80\n\
                     [absent]\nless_pins = 15\n[vacant]\nscore = 135\n[points]\ngame = 2\nseries = 1\nunearned_as_lost = true\n\
                     [season]\nweeks = 12\nfirst_lane = 5";

/// Six teams of three, five weeks into twelve.
pub fn usual_league() -> Season {
    made_up(RULES, 6, 5)
}

fn read_sheet(pdf: Vec<u8>) -> PrintedSheet {
    match BlsReport::read(pdf).unwrap() {
        BlsReport::Standings(sheet) => *sheet,
        other => panic!("not a standings sheet: {other:?}"),
    }
}

fn sheet(season: &Season, week: u16, layout: Layout) -> PrintedSheet {
    read_sheet(layout.print(season, week))
}

fn reports(sheets: &[PrintedSheet]) -> Vec<BlsReport> {
    sheets.iter().map(|sheet| BlsReport::Standings(Box::new(sheet.clone()))).collect()
}

/// A new season, from these sheets alone.
fn moved_in(sheets: &[PrintedSheet]) -> (Season, Entered) {
    moved_in_from(&reports(sheets))
}

fn moved_in_from(reports: &[BlsReport]) -> (Season, Entered) {
    let (mut season, _) = testing::begun(&solve(reports, None, None).rules.to_toml());
    let entered = add_reports(&mut season, reports);
    (season, entered)
}

fn add(season: &mut Season, sheets: &[PrintedSheet]) -> Entered {
    add_reports(season, &reports(sheets))
}

fn add_reports(season: &mut Season, reports: &[BlsReport]) -> Entered {
    let mut entered = Entered::default();
    season.edit(|draft| {
        entered = enter(draft, reports)?;
        Ok(String::new())
    });
    entered
}
