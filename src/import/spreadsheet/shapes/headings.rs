//! What a row of headings means, where one heading alone does not say.

use super::weeks_across;
use crate::import::spreadsheet::cells::{is_number, plain_words};
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;
use crate::spreadsheet::meaning::squeezed;

pub type Headings = Vec<(String, Meaning)>;

/// `named` is what a person has said, which always wins.
pub fn read(cells: &[String], row_above: &[String], named: &[(String, Meaning)]) -> Headings {
    let mut columns: Headings = cells.iter().map(|heading| (heading.clone(), Meaning::of_heading(heading))).collect();
    let obey = |columns: &mut Headings| {
        for (heading, meaning) in columns {
            let said = named.iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(heading));
            *meaning = said.map_or(meaning.clone(), |(_, said)| said.clone());
        }
    };
    obey(&mut columns);
    read_sides(&mut columns);
    read_bare_game_numbers(&mut columns);
    weeks_across::read_headings(&mut columns, row_above);
    obey(&mut columns);
    columns
}

/// `Home Team` and `Away Team`, `Team 1` and `Team 2`, or `Bowler` and `Bowler.1` each mean the plain heading twice.
fn read_sides(columns: &mut Headings) {
    const SIDES: [&str; 10] =
        ["home", "away", "visitor", "visitors", "visiting", "left", "right", "odd", "even", "opp"];
    let plain = |heading: &str| {
        let mut words = plain_words(heading);
        let is_side = |word: &String| SIDES.contains(&word.as_str());
        if words.first().is_some_and(is_side) {
            words.remove(0);
        } else {
            words.pop_if(|last| is_side(last) || is_number(last) || ["a", "b"].contains(&last.as_str()))?;
        }
        Some(if words.is_empty() { Meaning::Team } else { Meaning::of_heading(&words.concat()) })
    };
    let mut read = columns.clone();
    for (heading, meaning) in
        read.iter_mut().filter(|(heading, meaning)| *meaning == Meaning::Ignored && !is_number(heading))
    {
        *meaning = plain(heading).unwrap_or(Meaning::Ignored);
    }
    let count = |columns: &Headings, wanted: Meaning| columns.iter().filter(|(_, meaning)| *meaning == wanted).count();
    let is_two_sided = match count(&read, Meaning::Bowler) {
        0 => count(&read, Meaning::Team) == 2,
        bowlers => bowlers > 1 && count(&read, Meaning::Game(1)) == bowlers,
    };
    if is_two_sided {
        *columns = read;
    }
    // In `Team, Bowler, Game 1, Opponent, Bowler, Game 1`, the opponent is the second team.
    let last_bowler = columns.iter().rposition(|(_, meaning)| *meaning == Meaning::Bowler).unwrap_or(0);
    let has_one_team = count(columns, Meaning::Team) == 1 && count(columns, Meaning::Bowler) == 2;
    let between = columns[..last_bowler].iter_mut().skip_while(|(_, meaning)| !meaning.holds_scores());
    for (_, meaning) in between.filter(|(_, meaning)| has_one_team && *meaning == Meaning::Opponent) {
        *meaning = Meaning::Team;
    }
}

/// `Bowler, 1, 2, 3` are games. A longer run is more likely weeks or frames, and is left alone.
fn read_bare_game_numbers(columns: &mut Headings) {
    const LONGEST_RUN: usize = 6;
    let is_numbered = |(heading, _): &(String, Meaning), number: usize| squeezed(heading) == number.to_string();
    if columns.iter().any(|(_, meaning)| matches!(meaning, Meaning::Game(_)))
        || !columns.iter().any(|(_, meaning)| matches!(meaning, Meaning::Bowler | Meaning::LastName))
    {
        return;
    }
    for start in 0..columns.len() {
        let run = columns[start..].iter().zip(1..).take_while(|(column, number)| is_numbered(column, *number)).count();
        if (2..=LONGEST_RUN).contains(&run) {
            for ((_, meaning), number) in columns[start..start + run].iter_mut().zip(1..) {
                *meaning = Meaning::Game(number);
            }
        }
    }
}

/// Of `Team` and `Team Name`, the one that holds only numbers is the number.
pub fn tell_numbers_from_names(table: &mut SheetTable) {
    let positions = 0..table.columns.len();
    let teams: Vec<usize> = positions.filter(|position| table.columns[*position].1 == Meaning::Team).collect();
    let holds_numbers = |position: &usize| {
        let filled = || table.rows.iter().map(|row| row.cell(*position)).filter(|cell| !cell.is_empty());
        2 * filled().filter(|cell| is_number(cell)).count() > filled().count()
    };
    if teams.len() == 2
        && !table.has(&Meaning::TeamNumber)
        && let Some(numbers) = teams.iter().copied().find(holds_numbers)
    {
        table.columns[numbers].1 = Meaning::TeamNumber;
    }
}

/// With no other name for the teams, what stands under `Team #` is their name.
pub fn take_lone_number_as_name(table: &mut SheetTable) {
    if let Some(position) = table.position(&Meaning::TeamNumber)
        && !table.has(&Meaning::Team)
        && table.columns[position].0.contains('#')
    {
        table.columns[position].1 = Meaning::Team;
    }
}
