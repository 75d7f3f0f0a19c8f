//! A row for each week, with each bowler's name over a set of games.

use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::Meaning;

/// A table that is not of this shape is left as it is.
pub fn unfold(table: &mut SheetTable) {
    let positions = 0..table.columns.len();
    let starts: Vec<usize> = positions.filter(|position| table.columns[*position].1 == Meaning::Game(1)).collect();
    let is_named = |above: &&TextRow| starts.iter().all(|start| !above.cell(*start).is_empty());
    if starts.len() < 2 || table.has_bowlers() {
        return;
    }
    let Some(names) = table.above.last().filter(is_named).cloned() else { return };
    let is_game = |(_, meaning): &&(String, Meaning)| matches!(meaning, Meaning::Game(_));
    let games = table.columns[starts[0]..starts[1]].iter().take_while(is_game).count();
    let shared = starts[0];

    let mut rows = Vec::new();
    for row in &table.rows {
        for start in &starts {
            let scores = || (*start..start + games).map(|position| row.cell(position));
            let cells = (0..shared).map(|position| row.cell(position)).chain([names.cell(*start)]).chain(scores());
            if scores().any(|score| !score.is_empty()) {
                rows.push(TextRow { number: row.number, cells: cells.map(str::to_owned).collect() });
            }
        }
    }
    table.rows = rows;
    table.above.pop();
    table.columns.truncate(shared + games);
    table.columns.insert(shared, (Meaning::Bowler.to_string(), Meaning::Bowler));
}
