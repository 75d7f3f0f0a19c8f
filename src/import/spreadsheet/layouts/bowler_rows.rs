//! One row under another, perhaps under captions, with a week or team given only where it changes.
//! The other layouts read their rows with this too.

use super::caption::{Caption, Cells};
use super::{headings, row_kinds, team_headings};
use crate::import::spreadsheet::cells::{self, is_sum_label};
use crate::import::spreadsheet::row::LaneGiven;
use crate::import::spreadsheet::table::{SheetTable, TextRow, WorksheetReading};
use crate::spreadsheet::Meaning;

pub fn read(mut table: SheetTable, is_beside_a_team: bool, reading: &mut WorksheetReading) -> SheetTable {
    headings::tell_numbers_from_names(&mut table);
    let mut sums = Vec::from_iter((0..table.rows.len()).map(|index| row_kinds::is_sum(&table, index))).into_iter();
    reading.passed_over.extend(table.rows.extract_if(.., |_| sums.next() == Some(true)).map(|row| row.number));

    let mut titles: Vec<_> = table.above.iter().map(|row| Caption::read(row.filled())).collect();
    let mut captions: Vec<_> = (0..table.rows.len()).map(|index| row_kinds::caption(&table, index)).collect();
    let title = titles.iter_mut().flatten().rfind(|title| title.name.is_some());
    table.has_guessed_teams |= team_headings::mark(&table, title, &mut captions, is_beside_a_team, reading);
    titles.iter_mut().flatten().for_each(|title| title.is_of_a_team &= !table.has(&Meaning::Team));
    Caption::make_agree(titles.iter_mut().chain(&mut captions).flatten().filter(|it| it.is_of_a_team).collect());

    let said_above = take_captions(&mut table, &titles, &captions, reading);
    let has_captions = write_captions(&mut table, said_above);
    fill_down(&mut table, has_captions);
    // With no other name for the teams, what stands under `Team #` is their name.
    let lone = table.positions(&Meaning::TeamNumber).into_iter().find(|at| table.columns[*at].heading.contains('#'));
    if let Some(lone) = lone
        && !table.has(&Meaning::Team)
    {
        table.columns[lone].meaning = Meaning::Team;
    }
    table
}

/// Takes the captions out of the rows. Returns, for each row that is left, what those just above it say.
fn take_captions(
    table: &mut SheetTable,
    titles: &[Option<Caption>],
    captions: &[Option<Caption>],
    reading: &mut WorksheetReading,
) -> Vec<Cells> {
    let has_more_weeks = captions.iter().flatten().flat_map(Caption::cells_below).any(|(it, _)| it == Meaning::Week);
    let (mut said_above, mut said) = (Vec::new(), Cells::new());
    for (row, title) in table.above.iter().zip(titles) {
        // A title's date is as often the day it was printed, and its week the latest of many.
        let mut cells = Vec::from_iter(title.iter().flat_map(Caption::cells_below));
        cells.retain(|(meaning, _)| match meaning {
            Meaning::Week => has_more_weeks || table.could_take_a_week(),
            Meaning::Date => table.has_scores() && !table.names_its_nights(),
            _ => table.has_bowlers() || table.has_scores(),
        });
        reading.note_caption(table, row.number, &cells);
        said.extend(cells);
    }
    let after_the_data = captions.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
    let first_footnote = (after_the_data..captions.len()).find(|index| table.follows_a_gap(*index));
    for (index, (row, caption)) in std::mem::take(&mut table.rows).into_iter().zip(captions).enumerate() {
        let is_footnote = first_footnote.is_some_and(|first| index >= first);
        let is_a_name = || table.bowler_of(&row).is_some_and(|name| !is_sum_label(name));
        let sat_out = |it: &Caption| is_a_name() && it.is_under_bowler && it.could_be_a_bowler();
        let Some(caption) = caption.as_ref().filter(|caption| is_footnote || !sat_out(caption)) else {
            said_above.push(std::mem::take(&mut said));
            table.rows.push(row);
            continue;
        };
        let cells = if is_footnote { Cells::new() } else { caption.cells_below() };
        reading.passed_over.extend(cells.is_empty().then_some(row.number));
        reading.note_caption(table, row.number, &cells);
        said.extend(cells);
    }
    said_above
}

/// Gives each row what the captions just above it say. Of two the nearer wins, and the row's own cell wins over
/// both. Returns whether there were any, apart from a roster's title, which is for all of its rows.
fn write_captions(table: &mut SheetTable, said_above: Vec<Cells>) -> bool {
    let mut has_captions = false;
    for (index, cells) in said_above.into_iter().enumerate() {
        for (meaning, text) in cells.into_iter().rev() {
            if !(matches!(meaning, Meaning::Week | Meaning::Date) && table.has_weeks_across()) {
                has_captions |= table.has_scores() || meaning == Meaning::Team || index > 0;
                let (position, end) = (table.ensure(meaning), if has_captions { index + 1 } else { table.rows.len() });
                let empty = table.rows[index..end].iter_mut().filter(|row| row.cell(position).is_empty());
                empty.for_each(|row| row.set(position, &text));
            }
        }
    }
    has_captions
}

/// Merged cells, and people saving their fingers, give a night or a team only on its first row.
fn fill_down(table: &mut SheetTable, has_captions: bool) {
    use Meaning::{Amount, Date, Lane, Lanes, Match, RollOff, Season, Team, TeamNumber, Week};
    let is_a_schedule = !table.has_bowlers() && table.has_teams() && table.names_its_nights();
    if !table.has_scores() && !has_captions && !is_a_schedule && !lists_teams_once(table) {
        return;
    }
    let groups: [&[Meaning]; 6] = [&[Season], &[Week, Date], &[RollOff], &[Team, TeamNumber], &[Lane, Lanes], &[Match]];
    let [season, night, roll_off, team, lanes, meeting] =
        groups.map(|group| Vec::from_iter(group.iter().filter_map(|it| table.position(it))));
    let fills_teams = (table.has_bowlers() || table.has_scores()) && !table.has(&Amount);
    let mut teams_on_the_pair = 1;
    for index in 1..table.rows.len() {
        let (earlier, later) = table.rows.split_at_mut(index);
        let (above, row) = (&earlier[index - 1], &mut later[0]);
        let agrees =
            |row: &TextRow, group: &[usize]| group.iter().all(|it| ["", above.cell(*it)].contains(&row.cell(*it)));
        let fill_if = |is_wanted: bool, row: &mut TextRow, group: &[usize]| {
            if is_wanted && group.iter().all(|it| row.cell(*it).is_empty()) {
                group.iter().for_each(|it| row.set(*it, above.cell(*it)));
            }
        };
        fill_if(true, row, &season);
        fill_if(agrees(row, &roll_off), row, &night);
        let is_same_night = agrees(row, &night);
        // Under a team's caption, its weeks may run down the page.
        fill_if(fills_teams && if is_same_night { agrees(row, &lanes) } else { has_captions }, row, &team);
        if !agrees(row, &lanes) || !agrees(row, &meeting) || !is_same_night {
            teams_on_the_pair = 1;
            continue;
        }
        let is_same_team = !team.is_empty() && agrees(row, &team);
        teams_on_the_pair += usize::from(!is_same_team);
        let is_pair = lanes.iter().any(|it| matches!(cells::lane(above.cell(*it)), Ok(LaneGiven::PairOf(_))));
        fill_if(is_same_team || (teams_on_the_pair <= 2 && is_pair), row, &lanes);
        fill_if(teams_on_the_pair <= 2, row, &meeting);
    }
}

/// On a roster an empty team means a substitute, unless each team is named once, over its bowlers.
fn lists_teams_once(table: &SheetTable) -> bool {
    let position = table.position(&Meaning::Team);
    let is_named: Vec<bool> = table.rows.iter().map(|row| !row.cell(position).is_empty()).collect();
    table.has_bowlers()
        && !table.has(&Meaning::Week)
        && table.values(&Meaning::Team).count() > 1
        && (is_named.first(), is_named.last()) == (Some(&true), Some(&false))
        && is_named.windows(2).all(|pair| pair != [true, true])
}
