//! Telling a row of headings, and what it means where one heading alone does not say.

use super::weeks_across;
use crate::import::spreadsheet::Choices;
use crate::import::spreadsheet::cells::{is_number, plain_words};
use crate::import::spreadsheet::choices::RowMeaning;
use crate::import::spreadsheet::table::{GridColumn, SheetTable, TextRow};
use crate::spreadsheet::meaning::squeezed;
use crate::spreadsheet::worksheet::TITLE_ROWS;
use crate::spreadsheet::{Meaning, Worksheet};

pub const OTHER_SIDE: [&str; 7] = ["away", "visitor", "visitors", "visiting", "right", "even", "opp"];

/// The row near the top that is most like headings. Known ones count for it, and numbers against it, so that
/// `Ida Marsh, 1, W, 171` is none, though W may mean Won.
pub fn usual_headings<'a>(sheet: &'a Worksheet, choices: &Choices) -> Option<&'a [String]> {
    let likeness = |(number, cells): &'a (usize, Vec<String>)| {
        let mut columns = GridColumn::of_headings(cells);
        columns.iter_mut().for_each(|it| it.meaning = choices.of_heading(&it.heading).unwrap_or(it.meaning.clone()));
        let numbers = cells.iter().filter(|cell| is_number(cell)).count();
        let names_someone = columns.iter().any(|it| it.meaning.names_someone());
        if numbers == 0 || names_someone {
            read_sides(&mut columns);
            read_bare_game_numbers(&mut columns);
        }
        let known = columns.iter().filter(|it| it.meaning != Meaning::Ignored).count();
        match choices.of_row(*number, cells) {
            Some(RowMeaning::Headings) => Some((isize::MAX, &cells[..])),
            None if known > numbers || names_someone => Some((2 * known as isize - numbers as isize, &cells[..])),
            _ => None,
        }
    };
    let near_the_top = sheet.rows.iter().take(TITLE_ROWS).rev();
    near_the_top.filter_map(likeness).max_by_key(|(likeness, _)| *likeness).map(|(_, cells)| cells)
}

/// Stricter than being the likeliest row near the top, since any row of the sheet is put to this test.
pub fn are_headings(row: &TextRow) -> bool {
    if row.chosen.is_some() || row.filled().any(is_number) {
        return row.chosen == Some(RowMeaning::Headings);
    }
    let mut known: Vec<Meaning> = row.filled().map(Meaning::of_heading).filter(|it| *it != Meaning::Ignored).collect();
    known.dedup();
    let names_someone = known.contains(&Meaning::Team) || known.contains(&Meaning::Bowler);
    let has_games = known.contains(&Meaning::Game(1)) && known.contains(&Meaning::Game(2));
    has_games || (names_someone && known.len() >= row.filled().count().clamp(2, 3))
}

pub fn read(cells: &[String], row_above: &[String], choices: &Choices) -> Vec<GridColumn> {
    let mut columns = GridColumn::of_headings(cells);
    choices.apply_to(&mut columns);
    read_sides(&mut columns);
    read_bare_game_numbers(&mut columns);
    weeks_across::read_headings(&mut columns, row_above);
    // What a person has said wins over all of those.
    choices.apply_to(&mut columns);
    columns
}

/// `Home Team` and `Away Team`, `Team 1` and `Team 2`, or `Bowler` and `Bowler.1` each mean the plain heading twice.
fn read_sides(columns: &mut Vec<GridColumn>) {
    let plain = |heading: &str| {
        let mut words = plain_words(heading);
        let is_side = |word: &String| OTHER_SIDE.iter().chain(&["home", "left", "odd"]).any(|side| side == word);
        if words.first().is_some_and(is_side) {
            words.remove(0);
        } else {
            words.pop_if(|last| is_side(last) || is_number(last) || ["a", "b"].contains(&last.as_str()))?;
        }
        Some(if words.is_empty() { Meaning::Team } else { Meaning::of_heading(&words.concat()) })
    };
    let mut read = columns.clone();
    for column in &mut read {
        if matches!(column.meaning, Meaning::Ignored | Meaning::OpponentOfGame(_)) && !is_number(&column.heading) {
            column.meaning = plain(&column.heading).unwrap_or(Meaning::Ignored);
        }
    }
    let count = |columns: &[GridColumn], wanted: Meaning| columns.iter().filter(|it| it.meaning == wanted).count();
    let bowlers = count(&read, Meaning::Bowler);
    if (bowlers == 0 && count(&read, Meaning::Team) == 2) || (bowlers > 1 && count(&read, Meaning::Game(1)) == bowlers)
    {
        *columns = read;
    }
    // In `Team, Bowler, G1, Opponent, Bowler, G1` the opponent is the second team.
    if count(columns, Meaning::Team) == 1 && count(columns, Meaning::Bowler) == 2 {
        let last_bowler = columns.iter().rposition(|it| it.meaning == Meaning::Bowler).unwrap_or(0);
        let between = columns[..last_bowler].iter_mut().skip_while(|it| !it.meaning.holds_scores());
        between.filter(|it| it.meaning == Meaning::Opponent).for_each(|it| it.meaning = Meaning::Team);
    }
}

/// `Bowler, 1, 2, 3` are games. A run of more than six is more likely weeks or frames, and is left alone.
fn read_bare_game_numbers(columns: &mut [GridColumn]) {
    if columns.iter().any(|it| matches!(it.meaning, Meaning::Game(_)))
        || !columns.iter().any(|it| matches!(it.meaning, Meaning::Bowler | Meaning::LastName))
    {
        return;
    }
    for start in 0..columns.len() {
        let is_numbered = |(column, number): &(&GridColumn, usize)| squeezed(&column.heading) == number.to_string();
        let run = columns[start..].iter().zip(1..).take_while(is_numbered).count();
        if (2..=6).contains(&run) {
            columns[start..start + run].iter_mut().zip(1..).for_each(|(it, number)| it.meaning = Meaning::Game(number));
        }
    }
}

/// What only the cells under a heading can show.
pub fn settle_by_cells(table: &mut SheetTable) {
    let is_score = |cell: &str| cell.parse::<f32>().is_ok_and(|pins| pins > 40.0);
    let is_round = |index: &usize| {
        let column = &table.columns[*index];
        matches!(column.meaning, Meaning::Ball(_)) && !column.is_chosen && column.heading.starts_with(['R', 'r'])
    };
    // `R1` over 187 is a round, not a roll.
    let rounds: Vec<usize> = (0..table.columns.len()).filter(is_round).collect();
    let are_games = rounds.first().is_some_and(|first| table.holds_mostly(*first, is_score));
    for index in 0..table.columns.len() {
        table.columns[index].meaning = match table.columns[index].meaning {
            Meaning::Ball(number) if are_games && rounds.contains(&index) => Meaning::Game(number),
            // `Game 1 Opp` over 187 is the opponent's score, not their name.
            Meaning::OpponentOfGame(_) if table.holds_mostly(index, is_score) => Meaning::Ignored,
            _ => continue,
        };
    }
    // `Team, Team Name` is one team, but `Home, Away` with no bowlers is two even when both are numbers.
    if table.has_bowlers() && table.columns.windows(2).any(|pair| pair.iter().all(|it| it.meaning == Meaning::Team)) {
        tell_numbers_from_names(table);
    }
}

/// Of `Team` and `Team Name`, the one that holds numbers is the number.
pub fn tell_numbers_from_names(table: &mut SheetTable) {
    let teams = table.positions(&Meaning::Team);
    if teams.len() == 2
        && !table.has(&Meaning::TeamNumber)
        && let Some(numbers) = teams.into_iter().find(|position| table.holds_mostly(*position, is_number))
    {
        table.columns[numbers].meaning = Meaning::TeamNumber;
    }
}
