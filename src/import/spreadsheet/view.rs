//! A file as it was understood, for showing: its own cells, and what each was taken for.

use super::cells::is_number;
use super::choices::column_by_letter;
use super::row_reader::is_read;
use super::table::{SheetTable, WorksheetReading, WorksheetUse};
use super::{Choices, SheetLayout, layouts};
use crate::league::words;
use crate::spreadsheet::meaning::squeezed;
use crate::spreadsheet::worksheet::TITLE_ROWS;
use crate::spreadsheet::{Meaning, Worksheet};

/// Of each worksheet. The rest is read all the same.
const ROWS_SHOWN: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetView {
    pub worksheets: Vec<WorksheetView>,
    /// `Scores, with teams side by side and a worksheet for each week.`
    pub layout: String,
    /// The same for files with the same headings, whatever has been chosen for them.
    pub headings_key: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorksheetView {
    pub name: String,
    pub usage: WorksheetUse,
    pub heads: Vec<ColumnHead>,
    pub rows: Vec<ViewRow>,
    pub rows_not_shown: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ColumnHead {
    /// What [`Choices`] knows it by: its heading if no other has that, or else its letter.
    pub name: String,
    pub meaning: Meaning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ViewRow {
    pub number: usize,
    pub cells: Vec<String>,
    pub taken_for: Vec<TakenFor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum TakenFor {
    Week,
    Team,
    Bowler,
    Game,
    #[strum(to_string = "Other detail")]
    Detail,
    Heading,
    #[strum(to_string = "Passed over")]
    Nothing,
}

impl TakenFor {
    pub fn of(meaning: &Meaning) -> Self {
        match meaning {
            Meaning::Ignored => Self::Nothing,
            Meaning::Week | Meaning::Date | Meaning::Season => Self::Week,
            Meaning::Team | Meaning::TeamNumber => Self::Team,
            Meaning::Bowler | Meaning::FirstName | Meaning::LastName => Self::Bowler,
            _ if meaning.holds_scores() => Self::Game,
            _ => Self::Detail,
        }
    }
}

impl SheetView {
    /// With only the headings and captions marked. [`Self::mark`] adds each table that turns out to count.
    pub(super) fn of(worksheets: &[Worksheet], readings: &[WorksheetReading], named_after: Option<&Meaning>) -> Self {
        let views = worksheets.iter().zip(readings).map(|(sheet, reading)| WorksheetView::of(sheet, reading));
        let known = worksheets.iter().find_map(|sheet| layouts::usual_headings(sheet, &Choices::default()));
        let headings_key = match known.or_else(|| worksheets.iter().find_map(unknown_headings)) {
            Some(headings) => Vec::from_iter(headings.iter().map(|heading| squeezed(heading))).join(","),
            None => words::count(worksheets.iter().map(width).max().unwrap_or(0), "column"),
        };
        Self { worksheets: views.collect(), layout: layout_in_words(readings, named_after), headings_key }
    }

    pub(super) fn mark(&mut self, table: &SheetTable) {
        let Some(view) = self.worksheets.get_mut(table.place.worksheet) else { return };
        let has_scores = table.has_scores();
        let read = table.columns.iter().filter(|column| is_read(&column.meaning, has_scores));
        for (position, meaning) in read.filter_map(|column| Some((column.position?, &column.meaning))) {
            for row in table.rows.iter().take(ROWS_SHOWN) {
                view.mark(row.number, position..=position, TakenFor::of(meaning));
            }
        }
    }
}

impl WorksheetView {
    fn of(sheet: &Worksheet, reading: &WorksheetReading) -> Self {
        let headings: Vec<&String> = match &reading.columns[..] {
            [] => unknown_headings(sheet).into_iter().flatten().collect(),
            columns => columns.iter().map(|column| &column.heading).collect(),
        };
        let is_unique = |heading: &&&String| headings.iter().filter(|it| it.eq_ignore_ascii_case(heading)).count() == 1;
        let head = |position: usize| {
            let heading = headings.get(position).filter(|heading| !heading.is_empty()).filter(is_unique);
            ColumnHead {
                name: heading.map_or_else(|| column_by_letter(position), |heading| (*heading).clone()),
                meaning: reading.columns.get(position).map_or(Meaning::Ignored, |column| column.meaning.clone()),
            }
        };
        let row = |(number, cells): &(usize, Vec<String>)| ViewRow {
            number: *number,
            cells: cells.clone(),
            taken_for: vec![TakenFor::Nothing; cells.len()],
        };
        let mut view = Self {
            name: sheet.name.clone(),
            usage: reading.usage,
            heads: (0..width(sheet)).map(head).collect(),
            rows: sheet.rows.iter().take(ROWS_SHOWN).map(row).collect(),
            rows_not_shown: sheet.rows.len().saturating_sub(ROWS_SHOWN),
        };
        for number in &reading.heading_rows {
            view.mark(*number, 0..=usize::MAX, TakenFor::Heading);
        }
        for (number, positions, meaning) in &reading.captions {
            view.mark(*number, positions.clone(), TakenFor::of(meaning));
            // In `1, 3, Cats` the week and the lane stand in their own columns.
            let Ok(index) = view.rows.binary_search_by_key(number, |row| row.number) else { continue };
            let ViewRow { cells, taken_for, .. } = &mut view.rows[index];
            for ((cell, taken_for), head) in cells.iter().zip(taken_for).zip(&view.heads) {
                if cell.starts_with(char::is_numeric)
                    && matches!(head.meaning, Meaning::Week | Meaning::Date | Meaning::Lane | Meaning::Lanes)
                {
                    *taken_for = TakenFor::of(&head.meaning);
                }
            }
        }
        view
    }

    fn mark(&mut self, number: usize, positions: std::ops::RangeInclusive<usize>, taken_for: TakenFor) {
        if let Ok(index) = self.rows.binary_search_by_key(&number, |row| row.number) {
            let cells = self.rows[index].taken_for.iter_mut().take(positions.end().saturating_add(1));
            cells.skip(*positions.start()).for_each(|cell| *cell = taken_for);
        }
    }
}

fn width(sheet: &Worksheet) -> usize {
    sheet.rows.iter().take(ROWS_SHOWN).map(|(_, cells)| cells.len()).max().unwrap_or(0)
}

/// A row of words as wide as the sheet, such as `Spieler, Spiel 1, Spiel 2`.
fn unknown_headings(sheet: &Worksheet) -> Option<&[String]> {
    let mut top = sheet.rows.iter().take(TITLE_ROWS).map(|(_, cells)| &cells[..]);
    let has_numbers = |cells: &[String]| cells.iter().any(|cell| is_number(cell));
    let width = width(sheet);
    top.by_ref().find(|cells| cells.len() == width).filter(|cells| !has_numbers(cells) && top.any(has_numbers))
}

fn layout_in_words(readings: &[WorksheetReading], named_after: Option<&Meaning>) -> String {
    let tables = || readings.iter().flat_map(|reading| &reading.tables);
    let Some(main) = tables().find(|table| table.has_scores()).or(tables().next()) else {
        return "No layout fits it yet.".to_owned();
    };
    let kinds = [
        (main.has_scores(), "Scores"),
        (main.has_any(Meaning::holds_a_total), "Totals so far"),
        (main.has(&Meaning::Amount), "Payments"),
        (main.has_bowlers(), "A roster"),
        (main.names_its_nights(), "A schedule"),
    ];
    let kind = kinds.into_iter().find(|(is_it, _)| *is_it).map_or("A list", |(_, kind)| kind);
    let mut features = vec![match main.layout {
        SheetLayout::Rows if main.has_any(|it| matches!(it, Meaning::Game(_))) => "a row for each bowler's night",
        SheetLayout::Rows if main.has_scores() => "a row for each game",
        layout => layout.in_words(),
    }];
    let has_team_headings = main.position(&Meaning::Team).is_some_and(|it| main.columns[it].position.is_none());
    features.extend(match named_after {
        Some(Meaning::Team) => Some("a worksheet for each team"),
        _ => has_team_headings.then_some("each team's name over its bowlers"),
    });
    features.extend((named_after == Some(&Meaning::Week)).then_some("a worksheet for each week"));
    format!("{kind}, with {}.", words::list(features))
}
