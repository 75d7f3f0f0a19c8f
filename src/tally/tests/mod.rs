//! Each rule of the league, with figures worked out by hand from its wording.

mod accounts;
mod averages;
mod bank;
mod bowlers;
mod by_laws;
mod late_games;
mod money;
mod playoffs;
mod points;
mod pots;
mod prize_list;
mod properties;
mod round_trips;
mod special_nights;
mod standings;
mod title;
mod totals;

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

/// Types scores into a team's first spot, from game 1 on.
fn enter(season: &mut Season, session: SessionId, team: &str, scores: &[u16]) {
    let team = season.team(team);
    for (number, pins) in (1..).zip(scores) {
        let at = GameAt { session, team, spot: Spot(1), number };
        season.edit(|draft| draft.enter(at, Outcome::Total(*pins, Default::default())));
    }
}

fn leaders_of(season: &Season, week: u16, high: rules::High) -> Vec<String> {
    let lists = Tally::of(season).highs(Week(week), super::highs::Span::Season, |_| 1);
    let leaders = lists.into_iter().filter(|list| list.high == high).flat_map(|list| list.leaders);
    leaders.map(|leader| format!("{} {}", season.account_name(leader.who), leader.pins)).collect()
}
