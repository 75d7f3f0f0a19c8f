//! Next week's recap sheets: lineups, averages and handicaps filled in, and boxes for the pen.

use super::recap::{bowler_cells, heading, sum_row};
use super::{Subject, standings};
use crate::league::{Account, Cents};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Document, Table};
use crate::tally::dues::Dues;
use crate::tally::matches::SideResult;
use crate::tally::scores::Score;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let dues = if season.setup.sheet.arrears_on_recaps { Dues::through(season, week) } else { Dues::default() };
    let row = |line: &[Score]| {
        let mut cells = bowler_cells(subject, &line[0]);
        if let Some(owed) =
            line[0].bowler.map(|bowler| dues.owed_by(Account::Bowler(bowler))).filter(|owed| *owed > Cents::ZERO)
        {
            cells[0].text += &format!(" (owes {})", season.money(owed));
        }
        cells
    };
    let card = |side: &SideResult| {
        let mut table = heading(subject, side).rows(side.lines().map(row)).rows([Vec::new()]);
        if season.rules().handicap.is_used() {
            let is_known = side.scores().all(|score| score.average.is_some());
            let handicaps =
                side.games.iter().map(|game| game.handicap).chain([side.games.iter().map(|game| game.handicap).sum()]);
            table = table.sum(sum_row(subject, "Scratch", [])).sum(sum_row(
                subject,
                "Handicap",
                handicaps.filter(|_| is_known).map(Cell::from),
            ));
        }
        Table { for_pen: true, ..table.sum(sum_row(subject, "Total", [])).sum(sum_row(subject, "Points", [])) }
    };
    let mut results: Vec<_> =
        standings::next_matches(subject).into_iter().map(|pairing| tally.result(pairing)).collect();
    results.sort_by_key(|result| result.sides.len() == 1);
    let sides = || results.iter().flat_map(|result| &result.sides);

    let bowler = |line: &[Score]| json!({ "bowler": line[0].bowler.map(|bowler| season.bowler_name(bowler)), "id": line[0].bowler, "average": line[0].average, "handicap": line[0].handicap });
    let team = |side: &SideResult| json!({ "team": season.team_name(side.team), "id": side.team, "number": number_of(season, side.team), "lane": side.lane, "bowlers": side.lines().map(bowler).collect::<Vec<_>>() });
    let json = json!({ "week": week.next(), "teams": sides().map(team).collect::<Vec<_>>() });
    let unplanned = Block::text(
        "",
        results
            .is_empty()
            .then(|| format!("Week {} has no matches yet. They must be planned or paired first.", week.next())),
    );
    let cards = Block::cards("", if season.rules().games > 4 { 1 } else { 2 }, sides().map(card));
    Subject { week: week.next().min(season.last_week()), ..subject }.document("Recap sheets", [cards, unplanned], json)
}
