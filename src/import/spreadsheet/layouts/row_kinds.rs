//! Telling sums and captions from the rows of the table that they stand in.

use super::caption::Caption;
use crate::import::spreadsheet::cells::{self, is_nothing, is_number, is_sum_label, is_total};
use crate::import::spreadsheet::choices::RowMeaning;
use crate::import::spreadsheet::score_cell::{is_score, is_vacancy, marked_name};
use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::Meaning;

/// The columns that say whose night a row is.
const LEADING: [Meaning; 5] = [Meaning::Week, Meaning::Date, Meaning::Team, Meaning::TeamNumber, Meaning::Lane];

/// Whether the row only adds up others: `Scratch`, `Hdcp`, `Total`, or figures that are nobody's.
pub fn is_sum(table: &SheetTable, index: usize) -> bool {
    let row = &table.rows[index];
    let scores = || table.filled(row).filter(|(meaning, _)| meaning.holds_scores()).map(|(_, cell)| cell);
    if row.chosen.is_some() {
        return false;
    } else if let Some(bowler) = table.bowler_of(row) {
        // `Team Average` with no figures, and a bowler under it, is a team.
        let is_bowled =
            |next: &TextRow| table.bowler_of(next).is_some_and(|it| !is_sum_label(it)) && next.filled().any(is_number);
        let may_be_a_team =
            || !table.has_teams() && scores().next().is_none() && table.rows.get(index + 1).is_some_and(is_bowled);
        let is_label = is_sum_label(bowler) && (is_total(bowler) || !may_be_a_team());
        return is_label && row.cell(table.position(&Meaning::FirstName)).is_empty();
    } else if !table.has_scores() {
        return is_total(row.cell(table.position(&Meaning::Team))) || is_total(row.cell(0));
    }
    let is_nobodys = table.has_bowlers() && !table.filled(row).any(|(meaning, _)| LEADING.contains(meaning));
    // A team may be called Handicaps, and forfeit.
    let is_labeled = |(meaning, cell): (&Meaning, &str)| match meaning {
        Meaning::Team if scores().next().is_none() => is_total(cell),
        _ => is_sum_label(cell),
    };
    !scores().any(is_vacancy) && (table.filled(row).any(is_labeled) || (is_nobodys && scores().any(is_number)))
}

/// The row as a caption, if it has no scores and no details.
pub fn caption(table: &SheetTable, index: usize) -> Option<Caption> {
    let row = &table.rows[index];
    let (bowler, team) = (row.cell(table.bowler_position()), row.cell(table.position(&Meaning::Team)));
    if row.chosen == Some(RowMeaning::Bowler) {
        return None;
    }
    // In `Team:, Cats, Lane:, 5` the cells have nothing to do with their columns.
    let first = row.filled().next().map_or(Meaning::Ignored, Meaning::of_heading);
    if (LEADING.contains(&first) || first == Meaning::Lanes)
        && let Some(caption) = Caption::read(row.filled()).filter(|it| it.is_of_a_team || it.name.is_none())
    {
        return Some(caption);
    }
    let is_a_list = !table.has_scores() && (table.has_teams() || !table.has_bowlers());
    let is_an_entry = (is_a_list && row.filled().count() > 1) || marked_name(bowler).1.is_some();
    let found = if is_an_entry { None } else { without_figures(table, row) };
    if row.chosen == Some(RowMeaning::Team) {
        let name = [bowler, team].into_iter().chain(row.filled()).find(|cell| !cell.is_empty() && !is_number(cell));
        let mut found = found.or(name.map(Caption::of_team))?;
        found.is_of_a_team = found.name.is_some();
        return Some(found);
    }
    let mut found = found?;
    if !team.is_empty() {
        // On a list with no scores, a lone name is a team like any other, unless it heads bowlers or is a footnote.
        let heads_or_ends = match table.rows.get(index + 1) {
            _ if table.has_scores() => true,
            Some(next) => table.has_bowlers() && next.cell(table.position(&Meaning::Team)).is_empty(),
            None => table.follows_a_gap(index),
        };
        // With a bowler, a lane or a week beside it, the team is on a row of the table itself.
        if !bowler.is_empty() || !found.own_cells.is_empty() || !heads_or_ends {
            return None;
        } else if !found.gives(&Meaning::Week) && !found.gives(&Meaning::Lane) {
            found = Caption::of_team(team);
        }
        found.is_of_a_team = found.name.is_some();
    }
    Some(found)
}

/// Nothing if a cell holds a score, or a detail of a bowler.
fn without_figures(table: &SheetTable, row: &TextRow) -> Option<Caption> {
    let has_a_name = table.filled(row).any(|(meaning, _)| meaning.names_someone());
    let (mut own_cells, mut loose) = (Vec::new(), Vec::new());
    for (meaning, cell) in table.filled(row) {
        let is_labeled = || Caption::read([cell]).is_some_and(|it| !it.cells.is_empty() || it.is_of_a_team);
        let fits_its_column = match meaning {
            Meaning::Week => cells::week(cell, 1).is_ok(),
            Meaning::Date => cell.contains(|c: char| c.is_ascii_digit()) && !cell.to_lowercase().contains("week"),
            Meaning::Lane | Meaning::Lanes => cells::lane(cell).is_ok(),
            Meaning::TeamNumber => cells::team_number(cell).is_ok(),
            Meaning::Season | Meaning::Match | Meaning::Opponent | Meaning::OpponentOfGame(_) => true,
            _ if meaning.names_someone() => false,
            // A remark in the margin is no part of a name.
            Meaning::Ignored if is_number(cell) || (has_a_name && !is_labeled()) => continue,
            Meaning::Ignored => false,
            _ if is_number(cell) || is_nothing(cell) || is_score(cell) => return None,
            // A team's row may repeat the headings over its games.
            _ if Meaning::of_heading(cell) == *meaning => continue,
            _ if is_labeled() || row.filled().count() == 1 => false,
            _ => return None,
        };
        if fits_its_column { own_cells.push((meaning.clone(), cell.to_owned())) } else { loose.push(cell) }
    }
    Some(Caption { own_cells, is_under_bowler: table.bowler_of(row).is_some(), ..Caption::read(loose)? })
}
