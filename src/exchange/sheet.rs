//! A whole file, understood: which worksheets count, what their columns mean, and their lines.

use super::dates::{Calendar, DateOrder};
use super::export::FURTHER_SHEETS;
use super::headings::{Headings, When};
use super::lines::{Line, LineReader};
use super::{Grid, Meaning};
use crate::league::BowlingKind;
use crate::league::{Outcome, words};
use crate::league::{Refusal, Remedy};

/// What a person has said about a file that it cannot say for itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub encoding: Option<String>,
    pub dates: Option<DateOrder>,
    /// Headings, and what each is to mean.
    pub columns: Vec<(String, Meaning)>,
    pub week: Option<crate::league::Week>,
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The headings of the first worksheet read, as understood.
    pub columns: Vec<(String, Meaning)>,
    pub bad_rows: Vec<Refusal>,
    /// What was passed over.
    pub notes: Vec<String>,
    pub(super) lines: Vec<Line>,
}

impl Sheet {
    pub fn read(grids: &[Grid], options: &ReadOptions, scoring: BowlingKind) -> Self {
        let mut sheet = Self::default();
        let found: Vec<(&Grid, Option<Headings>)> = grids
            .iter()
            .filter(|grid| !grid.rows.is_empty())
            .map(|grid| (grid, Headings::find(grid, &options.columns)))
            .collect();
        let has_scores = found.iter().any(|(_, headings)| headings.as_ref().is_some_and(Headings::has_scores));
        let mut tables: Vec<(&Grid, Headings)> = Vec::new();
        for (grid, headings) in found {
            // Beside scores, a worksheet of averages or standings would count them all twice.
            let is_further = FURTHER_SHEETS.iter().any(|name| name.eq_ignore_ascii_case(&grid.name));
            match headings.filter(|headings| headings.has_scores() || !has_scores || is_further) {
                Some(headings) => tables.push((grid, headings)),
                None => sheet.notes.push(format!("The worksheet {} was passed over.", words::quoted(&grid.name))),
            }
        }
        let Some((_, first)) = tables.first() else {
            let top = grids.iter().find_map(|grid| grid.rows.first());
            sheet.columns = top
                .into_iter()
                .flat_map(|(_, cells)| cells)
                .map(|heading| (heading.clone(), Meaning::Ignored))
                .collect();
            let cause = if top.is_some() {
                "No row of headings was found, such as Week, Team, Bowler, Game 1."
            } else {
                "It is empty."
            };
            sheet.bad_rows.push(Refusal::new(cause).at("The sheet"));
            return sheet;
        };
        sheet.columns = first.columns.clone();

        let calendar = Calendar::of(tables.iter().flat_map(|(grid, headings)| headings.dates(grid)), options.dates);
        let is_one_table = tables.len() == 1;
        let mut in_order: Vec<&(&Grid, Headings)> = tables.iter().collect();
        in_order.sort_by_key(|(grid, _)| {
            FURTHER_SHEETS.iter().position(|name| name.eq_ignore_ascii_case(&grid.name)).unwrap_or(usize::MAX)
        });
        for (grid, headings) in in_order {
            let name = if is_one_table { "" } else { &grid.name };
            sheet.read_table(grid, name, &LineReader { headings, calendar: &calendar, scoring });
        }
        if sheet.lines.is_empty() && sheet.bad_rows.is_empty() {
            sheet
                .bad_rows
                .push(Refusal::new("It has headings but no rows under them.".to_owned()).at("The sheet".to_owned()));
        }
        sheet
    }

    fn read_table(&mut self, grid: &Grid, name: &str, reader: &LineReader<'_>) {
        let place = |row: usize| if name.is_empty() { format!("Row {row}") } else { format!("{name}, row {row}") };
        let headings = reader.headings;
        let heading_row = headings.first_row.checked_sub(1).and_then(|index| grid.rows.get(index));
        if let Some(cause) = fault_in(headings) {
            return self.bad_rows.push(
                Refusal::new(cause).with(Remedy::NameAColumn).at(place(heading_row.map_or(1, |(number, _)| *number))),
            );
        }
        let mut above = Line::default();
        for (number, cells) in grid.rows.iter().skip(headings.first_row) {
            if heading_row.is_some_and(|(_, heading_cells)| heading_cells == cells) || is_sum_or_remark(headings, cells)
            {
                self.notes.push(format!("{} was passed over, as a total or a remark.", place(*number)));
                continue;
            }
            if cells.len() > headings.columns.len()
                && headings.columns.last().is_some_and(|(_, last)| matches!(last, Meaning::Game(_)))
                && Outcome::parse(&cells[headings.columns.len()], reader.scoring)
                    .is_ok_and(|extra| extra.pins().is_some())
            {
                self.bad_rows.push(
                    Refusal::new(
                        "It has a score beyond the last heading. If a name holds a comma, put it in quotes.".to_owned(),
                    )
                    .at(place(*number)),
                );
                continue;
            }
            for mut line in reader.read(place(*number), cells, &mut self.bad_rows) {
                if headings.has_scores() {
                    fill_from_above(&mut line, &above, headings);
                    above = Line { when: line.when, team: line.team.clone(), lane: line.lane, ..Line::default() };
                }
                self.lines.push(line);
            }
        }
    }

    pub fn first_date(&self) -> Option<chrono::NaiveDate> {
        self.lines.iter().filter_map(|line| line.when.date).min()
    }
}

fn fault_in(headings: &Headings) -> Option<String> {
    let columns = &headings.columns;
    let is_read = |column: &Meaning| {
        *column != Meaning::Ignored
            && !(headings.has_scores()
                && matches!(column, Meaning::Pins | Meaning::Games | Meaning::Won | Meaning::Lost | Meaning::Note))
    };
    let twice = columns.iter().enumerate().find_map(|(index, (heading, column))| {
        Some((columns[..index].iter().find(|(_, earlier)| earlier == column && is_read(column))?, heading))
    });
    let has_bowlers = headings.has(&Meaning::Bowler) || headings.has(&Meaning::LastName);
    let has_nights = headings.has(&Meaning::Week)
        || headings.has(&Meaning::Date)
        || columns.iter().any(|(_, column)| matches!(column, Meaning::GameOf(..)));
    Some(match twice {
        Some(((first, column), second)) => format!(
            "Both {} and {} would be the {column} column. Remove or ignore one.",
            words::quoted(first),
            words::quoted(second)
        ),
        None if headings.has_scores() && !has_bowlers => format!("There is no Bowler column."),
        None if headings.has_scores() && !has_nights => format!("There is no Week or Date column."),
        None if !has_bowlers && !headings.has(&Meaning::Team) && !headings.has(&Meaning::Amount) => {
            format!("There is no Team or Bowler column.")
        }
        None if !headings.has_scores()
            && has_bowlers
            && (headings.has(&Meaning::Lane) || headings.has(&Meaning::Date))
            && !headings.has(&Meaning::Amount) =>
        {
            format!("There is no column of scores, such as Game 1.")
        }
        None => return None,
    })
}

/// A totals row, or a line of text such as "Printed 3 October".
fn is_sum_or_remark(headings: &Headings, cells: &[String]) -> bool {
    let filled = || headings.columns.iter().zip(cells).filter(|(_, cell)| !cell.is_empty());
    let is_sum = |cell: &str| {
        let word = cell.trim_end_matches(':').to_lowercase();
        ["total", "totals", "sum", "subtotal", "grand total", "team total", "team totals", "handicap", "average"]
            .contains(&word.as_str())
    };
    let bowler =
        filled().find(|((_, column), _)| matches!(column, Meaning::Bowler | Meaning::LastName)).map(|(_, cell)| cell);
    let is_vacancy = filled().any(|((_, column), cell)| {
        column.holds_scores() && Outcome::parse(cell, BowlingKind::default()).is_ok_and(|outcome| outcome.is_vacant())
    });
    let says_whose = filled()
        .any(|((_, column), _)| matches!(column, Meaning::Week | Meaning::Date | Meaning::Team | Meaning::Lane));
    match bowler {
        Some(name) => is_sum(name),
        None if !headings.has_scores() => filled().any(|((_, column), cell)| *column == Meaning::Team && is_sum(cell)),
        None => !is_vacancy && (filled().any(|(_, cell)| is_sum(cell)) || !says_whose || filled().count() == 1),
    }
}

/// Merged cells, and people saving their fingers, give a night or a team only on its first row.
fn fill_from_above(line: &mut Line, above: &Line, headings: &Headings) {
    let is_across = !headings.has(&Meaning::Week) && !headings.has(&Meaning::Date);
    if line.when == When::default() && !is_across {
        line.when = above.when;
    }
    if !headings.has(&Meaning::Team) {
        line.team.clone_from(&line.bowler);
    } else if line.team.is_none()
        && (is_across || line.when == above.when)
        && (line.lane.is_none() || line.lane == above.lane)
    {
        line.team.clone_from(&above.team);
    }
}
