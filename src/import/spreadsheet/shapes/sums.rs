//! Rows that only add up others: Scratch, Hdcp, Total.

use crate::import::spreadsheet::cells::{is_number, plain_words};
use crate::import::spreadsheet::findings::RowPlace;
use crate::import::spreadsheet::score_cell::is_vacancy;
use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::Meaning;

/// Returns the places of the rows that it takes out.
pub fn remove(table: &mut SheetTable) -> Vec<RowPlace> {
    let (sums, rows): (Vec<_>, Vec<_>) =
        std::mem::take(&mut table.rows).into_iter().partition(|row| is_sum(table, row));
    table.rows = rows;
    sums.iter().map(|row| table.place_of(row)).collect()
}

fn is_sum(table: &SheetTable, row: &TextRow) -> bool {
    let bowler = row.cell(table.bowler_position());
    if !bowler.is_empty() {
        return is_label(bowler) && row.cell(table.position(&Meaning::FirstName)).is_empty();
    }
    if !table.has_scores() {
        return is_total(row.cell(table.position(&Meaning::Team))) || is_total(row.cell(0));
    }
    let scores = || table.filled(row).filter(|(meaning, _)| meaning.holds_scores()).map(|(_, cell)| cell);
    let says_whose = table.filled(row).any(|(meaning, _)| {
        matches!(meaning, Meaning::Week | Meaning::Date | Meaning::Team | Meaning::TeamNumber | Meaning::Lane)
    });
    // A team may be called Handicaps, and forfeit.
    let is_labeled = |(meaning, cell): (&Meaning, &str)| match meaning {
        Meaning::Team if scores().next().is_none() => is_total(cell),
        _ => is_label(cell),
    };
    !scores().any(is_vacancy) && (table.filled(row).any(is_labeled) || (!says_whose && scores().any(is_number)))
}

fn is_total(cell: &str) -> bool {
    let words = plain_words(cell);
    // Sum is also a surname.
    words.last().is_some_and(|last| ["total", "totals", "subtotal"].contains(&last.as_str())) || words == ["sum"]
}

/// `Total`, `Cats total`, `Hdcp`, `Scratch pins`, `Total w/ handicap`, `Points won`.
fn is_label(cell: &str) -> bool {
    const FIGURES: [&str; 23] = [
        "total", "totals", "tot", "scratch", "scr", "handicap", "hdcp", "hcp", "hcap", "hdc", "hndcp", "average",
        "avg", "points", "pts", "pins", "pinfall", "series", "gross", "net", "result", "wins", "sum",
    ];
    const FILLERS: [&str; 16] = [
        "team", "grand", "sub", "game", "games", "score", "with", "w", "plus", "incl", "and", "won", "lost", "final",
        "match", "per",
    ];
    let words = plain_words(cell);
    let is_figure = |word: &String| FIGURES.contains(&word.as_str());
    let is_all_labels = words.iter().all(|word| is_figure(word) || FILLERS.contains(&word.as_str()));
    let is_outcome = words.iter().all(|word| ["won", "lost", "win", "loss", "w", "l", "t"].contains(&word.as_str()))
        && words.iter().any(|word| word.starts_with(['w', 'l']))
        && cell.len() > 1;
    is_total(cell) || is_outcome || (is_all_labels && words.iter().any(is_figure))
}
