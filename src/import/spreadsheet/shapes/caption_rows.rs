//! A team or a week as a heading row over its bowlers.

use super::caption::Caption;
use super::row_caption::{self, RowCaption};
use super::team_as_heading;
use crate::import::spreadsheet::findings::RowPlace;
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;

type Cells = Vec<(Meaning, String)>;

/// Takes the captions out, and writes what each says into the row after it, from where it is filled
/// down. Returns the rows that were only remarks.
pub fn spread(table: &mut SheetTable, is_side_by_side: bool) -> Vec<RowPlace> {
    let titles: Vec<Caption> = table.above.iter().filter_map(|row| Caption::read(row.filled())).collect();
    let captions: Vec<Option<RowCaption>> =
        (0..table.rows.len()).map(|index| row_caption::read(table, index)).collect();
    let teams = team_as_heading::find(table, &titles, &captions, is_side_by_side);
    table.has_guessed_teams = teams.is_some();
    let teams = teams.unwrap_or_default();

    let has_more_weeks = captions.iter().flatten().any(|it| it.caption.gives(&Meaning::Week).is_some());
    let mut said = said_by_titles(table, titles, teams.title, has_more_weeks);
    let after_the_data = captions.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
    let first_footnote = (after_the_data..captions.len()).find(|index| table.follows_a_gap(*index));

    let mut remarks = Vec::new();
    let mut kept: Vec<(_, Cells)> = Vec::new();
    for (index, (row, caption)) in std::mem::take(&mut table.rows).into_iter().zip(captions).enumerate() {
        let is_team = teams.rows.contains(&index);
        let is_footnote = first_footnote.is_some_and(|first| index >= first);
        match caption.filter(|it| !it.could_be_a_bowler || is_team || is_footnote) {
            Some(RowCaption { caption, .. }) => {
                let is_team = is_team || caption.is_of_a_team;
                let cells = cells_of(caption, is_team);
                remarks.extend((cells.is_empty() || is_footnote).then(|| table.place_of(&row)));
                said.extend(cells);
            }
            None => kept.push((row, std::mem::take(&mut said))),
        }
    }
    let (rows, said): (Vec<_>, Vec<Cells>) = kept.into_iter().unzip();
    table.rows = rows;
    for (index, cells) in said.into_iter().enumerate() {
        write(table, index, cells);
    }
    remarks
}

fn said_by_titles(table: &SheetTable, titles: Vec<Caption>, first_team: Option<usize>, has_more_weeks: bool) -> Cells {
    let mut said = Cells::new();
    for (index, caption) in titles.into_iter().enumerate() {
        let is_team = first_team == Some(index) || (caption.is_of_a_team && !table.has(&Meaning::Team));
        said.extend(cells_of(caption, is_team));
    }
    // `Week 12, Nov 24` over a whole season gives only its latest week, and the day it was printed.
    said.retain(|(meaning, _)| match meaning {
        Meaning::Week => has_more_weeks || table.could_take_a_week(),
        Meaning::Date => table.has_scores() && !table.names_its_nights(),
        _ => table.has_bowlers(),
    });
    said
}

fn cells_of(caption: Caption, is_team: bool) -> Cells {
    let Caption { mut cells, name, .. } = caption;
    cells.retain(|(meaning, _)| is_team || !matches!(meaning, Meaning::TeamNumber | Meaning::Opponent));
    if is_team {
        cells.extend(name.map(|name| (Meaning::Team, name)));
    }
    cells
}

/// Of two captions the nearer wins, and the row's own cell wins over both.
fn write(table: &mut SheetTable, index: usize, cells: Cells) {
    for (meaning, text) in cells.into_iter().rev() {
        if matches!(meaning, Meaning::Week | Meaning::Date) && table.has_weeks_across() {
            continue;
        }
        // The title of a roster is for all its rows, and must not make a substitute's empty team fill down.
        table.has_captions |= table.has_scores() || meaning == Meaning::Team || index > 0;
        let is_the_whole_tables = !table.has_captions;
        let position = table.ensure(meaning);
        let end = if is_the_whole_tables { table.rows.len() } else { index + 1 };
        for row in table.rows[index..end].iter_mut().filter(|row| row.cell(position).is_empty()) {
            row.set(position, &text);
        }
    }
}
