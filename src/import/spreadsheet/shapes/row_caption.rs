//! Telling a caption from a row of the table that it stands in.

use super::caption::Caption;
use crate::import::spreadsheet::cells::{self, is_nothing, is_number};
use crate::import::spreadsheet::score_cell::{is_score, marked_name};
use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::Meaning;

/// A row with no scores and no details.
pub struct RowCaption {
    pub caption: Caption,
    /// Whether it is only a name in the Bowler column, as a bowler who did not bowl would be.
    pub could_be_a_bowler: bool,
}

pub fn read(table: &SheetTable, index: usize) -> Option<RowCaption> {
    let row = &table.rows[index];
    if let Some(caption) = of_labeled_cells(row) {
        return Some(RowCaption { caption, could_be_a_bowler: false });
    }
    let is_a_list = !table.has_scores() && (table.has_teams() || !table.has_bowlers());
    let bowler = row.cell(table.bowler_position());
    if (is_a_list && row.filled().count() > 1) || marked_name(bowler).1.is_some() {
        return None;
    }
    let Sorted { in_their_columns, loose } = sorted(table, row)?;
    let mut caption = Caption::read(loose.iter().copied())?;
    let team = row.cell(table.position(&Meaning::Team));
    if !team.is_empty() {
        // `Cats` alone is a caption. With a bowler, a lane or a week beside it, it is an ordinary row.
        if !bowler.is_empty() || !in_their_columns.is_empty() || !heads_or_ends(table, index) {
            return None;
        }
        if caption.gives(&Meaning::Week).or(caption.gives(&Meaning::Lane)).is_none() {
            caption = Caption { name: Some(team.to_owned()), ..Caption::default() };
        }
        caption.is_of_a_team = caption.name.is_some();
    }
    let could_be_a_bowler =
        !bowler.is_empty() && !caption.is_of_a_team && (caption.cells.is_empty() || is_numbered(&caption));
    caption.cells.extend(in_their_columns);
    Some(RowCaption { caption, could_be_a_bowler })
}

/// `3 - Cats` may as well be `3 - Ann Lee`.
fn is_numbered(caption: &Caption) -> bool {
    matches!(caption.cells[..], [(Meaning::TeamNumber, _)])
}

/// As in `Team:, Cats, Lane:, 5`, where the cells have nothing to do with their columns.
fn of_labeled_cells(row: &TextRow) -> Option<Caption> {
    use Meaning::*;
    let first = row.filled().next().filter(|cell| !is_number(cell))?;
    let is_label = matches!(Meaning::of_heading(first), Week | Date | Lane | Lanes | Team | TeamNumber);
    let caption = is_label.then(|| Caption::read(row.filled()))??;
    (caption.is_of_a_team || caption.name.is_none()).then_some(caption)
}

/// On a list with no scores, a lone name is a team like any other, unless it heads bowlers or is a footnote.
fn heads_or_ends(table: &SheetTable, index: usize) -> bool {
    match table.rows.get(index + 1) {
        _ if table.has_scores() => true,
        Some(next) => table.has_bowlers() && next.cell(table.position(&Meaning::Team)).is_empty(),
        None => table.follows_a_gap(index),
    }
}

#[derive(Default)]
struct Sorted<'a> {
    /// Such as a week in the Week column.
    in_their_columns: Vec<(Meaning, String)>,
    loose: Vec<&'a str>,
}

/// Nothing if a cell holds a score, or a detail of a bowler.
fn sorted<'a>(table: &'a SheetTable, row: &'a TextRow) -> Option<Sorted<'a>> {
    let is_a_name = |meaning: &Meaning| matches!(meaning, Meaning::Team | Meaning::Bowler | Meaning::LastName);
    let has_a_name = table.filled(row).any(|(meaning, _)| is_a_name(meaning));
    let mut sorted = Sorted::default();
    for (meaning, cell) in table.filled(row) {
        let is_labeled = || Caption::read([cell].into_iter()).is_some_and(|it| !it.cells.is_empty() || it.is_of_a_team);
        let fits_its_column = match meaning {
            Meaning::Week => cells::week(cell, 1).is_ok(),
            Meaning::Date => cell.contains(|c: char| c.is_ascii_digit()) && !cell.to_lowercase().contains("week"),
            Meaning::Lane | Meaning::Lanes => cells::lane(cell).is_ok(),
            Meaning::TeamNumber => cells::team_number(cell).is_ok(),
            Meaning::Season | Meaning::Match | Meaning::Opponent => true,
            _ if is_a_name(meaning) => false,
            // A remark in the margin, such as `paid`, is no part of a name.
            Meaning::Ignored if is_number(cell) || (has_a_name && !is_labeled()) => continue,
            Meaning::Ignored => false,
            _ if is_number(cell) || is_nothing(cell) || is_score(cell) => return None,
            // A team's row may repeat the headings over its games: `Cats, Game 1, Game 2`.
            _ if Meaning::of_heading(cell) == *meaning => continue,
            _ if is_labeled() || row.filled().count() == 1 => false,
            _ => return None,
        };
        if fits_its_column {
            sorted.in_their_columns.push((meaning.clone(), cell.to_owned()));
        } else {
            sorted.loose.push(cell);
        }
    }
    Some(sorted)
}
