//! Reading, guessing and proving, on made-up leagues whose sheets the tests print in the manner of BLS.

mod entering;
mod guessing;
mod league;
mod paper;
mod printer;
mod reading;

pub use league::made_up;
pub use printer::Layout;

use super::{Entered, PrintedSheet, enter, guess};
use crate::league::Season;
use crate::testing;

const RULES: &str = "lineup = 3\n[average]\nentering_games = 6\n[handicap]\nbase = 210\npercent = 80\n\
                     [absent]\nless_pins = 15\n[vacant]\nscore = 135\n[points]\ngame = 2\nseries = 1\nunearned_as_lost = true\n\
                     [season]\nweeks = 12\nfirst_lane = 5";

/// Six teams of three, five weeks into twelve.
pub fn usual_league() -> Season {
    made_up(RULES, 6, 5)
}

fn sheet(season: &Season, week: u16, layout: Layout) -> PrintedSheet {
    PrintedSheet::read(layout.print(season, week)).unwrap()
}

/// A new season, from these sheets alone.
fn moved_in(sheets: &[PrintedSheet]) -> (Season, Entered) {
    let (mut season, _) = testing::begun(&guess(sheets, None, None).rules.to_toml());
    let entered = add(&mut season, sheets);
    (season, entered)
}

fn add(season: &mut Season, sheets: &[PrintedSheet]) -> Entered {
    let mut entered = Entered::default();
    season.edit(|draft| {
        entered = enter(draft, sheets)?;
        Ok(String::new())
    });
    entered
}
