//! Each rule of the league, with figures worked out by hand from its wording.

mod averages;
mod bowlers;
mod money;
mod points;
mod properties;
mod standings;

use super::Tally;
use super::explain::Figure;
use crate::league::*;
use crate::testing::*;

/// The rows are: week, lane, team, bowler, entering average, then the games, then any `more` columns.
fn league(rules: &str, games: u8, more: &str, rows: &str) -> Season {
    let headings: String = (1..=games).map(|game| format!(",Game {game}")).collect();
    season(
        &format!("games = {games}\n{rules}"),
        &format!("Week,Lane,Team,Bowler,Entering Average{headings},{more}\n{}", rows.replace("; ", "\n")),
    )
}

fn explained(season: &Season, figure: Figure) -> String {
    Tally::of(season).explain(figure).lines.join(" ")
}
