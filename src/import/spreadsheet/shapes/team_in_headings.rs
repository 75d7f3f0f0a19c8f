//! Each team's name where the Bowler heading would be: `Cats, Avg, Game 1, Game 2`.

use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::Meaning;
use std::collections::BTreeSet;

/// One unknown heading, as in `Spieler, G1`, could be any word for bowler. So it takes two that differ:
/// `Cats, G1` and `Dogs, G1`.
pub fn read(tables: &mut [SheetTable]) {
    let names = tables.iter().flat_map(|table| positions(table).into_iter().map(|position| &table.columns[position].0));
    if names.collect::<BTreeSet<_>>().len() < 2 {
        return;
    }
    for table in tables {
        let mut caption = TextRow { number: table.place.number, cells: Vec::new() };
        for position in positions(table) {
            let (name, _) =
                std::mem::replace(&mut table.columns[position], (Meaning::Bowler.to_string(), Meaning::Bowler));
            caption.set(position, &format!("Team: {name}"));
        }
        table.above.extend((!caption.cells.is_empty()).then_some(caption));
    }
}

/// The unknown heading that opens the table, and any that follows an earlier team's games.
fn positions(table: &SheetTable) -> Vec<usize> {
    if table.has_bowlers() || table.has_teams() {
        return Vec::new();
    }
    let mut positions = Vec::new();
    let mut candidate = None;
    let mut is_first_team = true;
    for (position, (heading, meaning)) in table.columns.iter().enumerate() {
        match meaning {
            Meaning::Game(1) => {
                positions.extend(candidate.take());
                is_first_team = false;
            }
            // After one team's Total and Handicap, an empty column comes before the next team.
            Meaning::Ignored if heading.is_empty() && !is_first_team => candidate = None,
            Meaning::Ignored if !heading.is_empty() => candidate = candidate.or(Some(position)),
            _ => {}
        }
    }
    positions
}
