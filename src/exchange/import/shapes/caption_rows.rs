//! A team or a week as a heading row over its bowlers.

use super::caption::Caption;
use crate::exchange::Meaning;
use crate::exchange::import::cells::{self, is_nothing};
use crate::exchange::import::findings::RowPlace;
use crate::exchange::import::score_cell::is_score;
use crate::exchange::import::table::{Table, TextRow};
use std::collections::{BTreeMap, BTreeSet};

/// Takes the captions out, and writes what each says into the row after it, from where it is filled
/// down. Returns the rows that were only remarks.
pub fn spread(table: &mut Table, is_side_by_side: bool) -> Vec<RowPlace> {
    let mut captions: Vec<Option<Caption>> = table.rows.iter().map(|row| caption_of(table, row)).collect();
    let titles: Vec<Caption> = table.above.iter().filter_map(|row| Caption::read(row.filled())).collect();
    let team_rows = if table.has_teams() { BTreeSet::new() } else { rows_naming_teams(table, &captions) };
    let mut names: BTreeSet<&String> =
        team_rows.iter().filter_map(|index| captions[*index].as_ref()?.name.as_ref()).collect();
    let opens_with_a_team = team_rows.first().is_some_and(|first| captions[..*first].iter().all(Option::is_some));
    let title =
        titles.iter().rposition(|title| title.name.is_some()).filter(|_| !opens_with_a_team && !table.has_teams());
    names.extend(title.and_then(|title| titles[title].name.as_ref()));
    let is_first_team_named = opens_with_a_team || title.is_some();
    let are_teams = is_first_team_named && table.has_bowlers() && (names.len() > 1 || is_side_by_side);
    table.has_guessed_teams = are_teams;

    let mut said: Vec<(Meaning, String)> = Vec::new();
    for (index, caption) in titles.into_iter().enumerate() {
        let is_team = (caption.is_of_a_team && !table.has_teams()) || (are_teams && title == Some(index));
        said.extend(cells_of(caption, is_team));
    }
    // A title's date is as often the day it was printed, and its week the latest of many.
    let has_more_weeks = captions.iter().flatten().any(|caption| caption.gives(&Meaning::Week).is_some());
    let takes_a_week = table.could_take_a_week() || has_more_weeks;
    let takes_a_date = table.has_scores() && !table.names_its_nights();
    said.retain(|(meaning, _)| match meaning {
        Meaning::Week => takes_a_week,
        Meaning::Date => takes_a_date,
        _ => table.has_bowlers(),
    });

    let mut remarks = Vec::new();
    let mut spread: BTreeMap<usize, Vec<(Meaning, String)>> = BTreeMap::new();
    let mut kept: Vec<TextRow> = Vec::new();
    let rows = std::mem::take(&mut table.rows);
    let last_of_the_table = captions.iter().rposition(Option::is_none);
    for (index, row) in rows.iter().enumerate() {
        let is_team = are_teams && team_rows.contains(&index);
        let is_footnote = Some(index) > last_of_the_table
            && last_of_the_table.is_some_and(|last| row.number - rows[last].number > index - last);
        let is_a_bowler = |caption: &Caption| {
            let is_labeled =
                caption.is_of_a_team || row.cell(table.bowler_position()) != caption.name.as_deref().unwrap_or("\n");
            !is_labeled && !is_team && !is_footnote
        };
        match captions[index].take().filter(|caption| !is_a_bowler(caption)) {
            Some(caption) => {
                let is_team = is_team || caption.is_of_a_team;
                let cells = cells_of(caption, is_team);
                remarks.extend((cells.is_empty() || is_footnote).then(|| table.place_of(row)));
                said.extend(cells);
            }
            None => {
                spread.extend((!said.is_empty()).then(|| (kept.len(), std::mem::take(&mut said))));
                kept.push(row.clone());
            }
        }
    }
    table.rows = kept;
    write(table, spread);
    remarks
}

fn write(table: &mut Table, spread: BTreeMap<usize, Vec<(Meaning, String)>>) {
    let has_weeks_across = table.has_weeks_across();
    for (index, cells) in spread {
        // Of two captions the nearer wins, and the row's own cell wins over both.
        for (meaning, text) in cells.into_iter().rev() {
            if !(has_weeks_across && matches!(meaning, Meaning::Week | Meaning::Date)) {
                table.has_captions = true;
                let position = table.ensure(meaning);
                if table.rows[index].cell(position).is_empty() {
                    table.rows[index].set(position, &text);
                }
            }
        }
    }
}

fn cells_of(caption: Caption, is_team: bool) -> Vec<(Meaning, String)> {
    let Caption { mut cells, name, .. } = caption;
    cells.retain(|(meaning, _)| is_team || *meaning != Meaning::TeamNumber);
    cells.extend(name.filter(|_| is_team).map(|name| (Meaning::Team, name)));
    cells
}

/// A row with no scores and no details, read as a caption. It may yet be a bowler who did not bowl.
fn caption_of(table: &Table, row: &TextRow) -> Option<Caption> {
    // As in `Team:, Cats, Lane:, 5`, where the cells have nothing to do with their columns.
    let is_label = |cell: &str| {
        matches!(
            Meaning::of_heading(cell),
            Meaning::Week | Meaning::Date | Meaning::Lane | Meaning::Lanes | Meaning::Team | Meaning::TeamNumber
        )
    };
    let opens_with_a_label = row.filled().next().is_some_and(is_label);
    let labeled = opens_with_a_label.then(|| Caption::read(row.filled())).flatten();
    if let Some(caption) = labeled.filter(|caption| caption.is_of_a_team || caption.name.is_none()) {
        return Some(caption);
    }
    let mut own_cells: Vec<(Meaning, String)> = Vec::new();
    let mut text: Vec<&str> = Vec::new();
    for (meaning, cell) in table.filled(row) {
        let is_labeled = || Caption::read([cell].into_iter()).is_some_and(|it| !it.cells.is_empty() || it.is_of_a_team);
        let fits_its_column = match meaning {
            Meaning::Week => cells::week(cell, 1).is_ok(),
            Meaning::Date => cell.contains(|c: char| c.is_ascii_digit()) && !cell.to_lowercase().contains("week"),
            Meaning::Lane | Meaning::Lanes => cells::lane(cell).is_ok(),
            Meaning::TeamNumber => cells::team_number(cell).is_ok(),
            Meaning::Season | Meaning::Match | Meaning::Opponent => true,
            Meaning::Team | Meaning::Bowler | Meaning::LastName => false,
            Meaning::Ignored if cells::is_number(cell) => continue,
            Meaning::Ignored => false,
            _ if is_nothing(cell) || is_score(cell) || !(is_labeled() || row.filled().count() == 1) => return None,
            _ => false,
        };
        if fits_its_column { own_cells.push((meaning.clone(), cell.to_owned())) } else { text.push(cell) }
    }
    let team = row.cell(table.position(&Meaning::Team));
    if !table.has_scores() && (table.has_teams() || !table.has_bowlers()) && row.filled().count() > 1 {
        return None;
    }
    let mut caption = Caption::read(text.iter().copied())?;
    if !team.is_empty() {
        // With a bowler, a lane or a week beside it, the team is on a row of its own table.
        if text.len() > 1 && !row.cell(table.bowler_position()).is_empty() || !own_cells.is_empty() {
            return None;
        }
        if !table.has_bowlers() && table.rows.last().is_none_or(|last| last.number != row.number) {
            return None;
        }
        if caption.gives(&Meaning::Week).or(caption.gives(&Meaning::Lane)).is_none() {
            caption = Caption { name: Some(team.to_owned()), ..Caption::default() };
        }
        caption.is_of_a_team = caption.name.is_some();
        if !table.has_bowlers() {
            let is_set_apart = table.rows.iter().rev().nth(1).is_some_and(|before| before.number + 1 < row.number);
            return is_set_apart.then_some(caption);
        }
    }
    caption.cells.extend(own_cells);
    Some(caption)
}

/// In a table with no Team column, the rows whose lone name is a team's and not an idle bowler's.
fn rows_naming_teams(table: &Table, captions: &[Option<Caption>]) -> BTreeSet<usize> {
    let rows = &table.rows;
    let bowler = table.bowler_position();
    let with_data = rows.iter().zip(captions).filter(|(_, caption)| caption.is_none());
    let bowlers: BTreeSet<String> = with_data.map(|(row, _)| row.cell(bowler).to_lowercase()).collect();
    let last_with_data = captions.iter().rposition(Option::is_none);
    let is_candidate = |index: &usize| {
        let name = captions[*index].as_ref().and_then(|caption| caption.name.as_ref());
        Some(*index) < last_with_data && name.is_some_and(|name| !bowlers.contains(&name.to_lowercase()))
    };
    let lane = table.position(&Meaning::Lane);
    let stands_out = |index: &usize| {
        let (row, next) = (&rows[*index], &rows[index + 1]);
        let follows_a_gap = index.checked_sub(1).is_some_and(|before| rows[before].number + 1 < row.number);
        let opens_a_lane = !row.cell(lane).is_empty() && next.cell(lane).is_empty();
        let is_labeled =
            captions[*index].as_ref().is_some_and(|caption| caption.name.as_deref() != Some(row.cell(bowler)));
        follows_a_gap
            || opens_a_lane
            || is_labeled
            || (*index > 0 && captions[index - 1].as_ref().is_some_and(|it| it.name.is_none()))
    };
    // In singles each row has a lane of its own.
    let shares_its_lane = |index: &usize| {
        let (own, next) = (rows[*index].cell(lane), rows[index + 1].cell(lane));
        own.is_empty() || next.is_empty() || own == next
    };
    let candidates: Vec<usize> = (0..rows.len()).filter(is_candidate).filter(shares_its_lane).collect();
    let are_set_apart = candidates.iter().any(|index| *index > 0 && stands_out(index));
    let is_team = |index: &usize| if are_set_apart { *index == 0 || stands_out(index) } else { table.has_scores() };
    candidates.into_iter().filter(is_team).collect()
}
