//! A row for each bowler, with the weeks running across it.

use super::{LayoutFit, bowler_rows};
use crate::import::spreadsheet::cells::is_nothing;
use crate::import::spreadsheet::table::{GridColumn, SheetTable, WorksheetReading};
use crate::spreadsheet::Meaning;
use crate::spreadsheet::meaning::Across;

pub fn fit(table: &SheetTable) -> LayoutFit {
    if table.has_weeks_across() { LayoutFit::Well } else { LayoutFit::No }
}

/// Gives each night's columns their night: from `Week 1` in the row above `G1, G2`, or from `Week 1` as a heading.
pub fn read_headings(columns: &mut [GridColumn], row_above: &[String]) {
    let count = |wanted: Meaning| columns.iter().filter(|it| it.meaning == wanted).count();
    let nights_above = || row_above.iter().filter_map(|cell| Across::of_heading(cell)).count();
    if count(Meaning::Game(1)) > 1 && count(Meaning::Bowler) < 2 && nights_above() > 1 {
        let mut night = None;
        for (position, GridColumn { heading, meaning, .. }) in columns.iter_mut().enumerate() {
            let above = row_above.get(position).map_or("", String::as_str);
            night = Across::of_heading(above).map(|night| (above, night)).or(night);
            match &night {
                Some((name, night)) if meaning.changes_nightly() => {
                    *heading = format!("{name} {heading}");
                    *meaning = Meaning::OfNight(night.clone(), Box::new(meaning.clone()));
                }
                Some(_) => *meaning = Meaning::Ignored,
                // A heading merged over both rows stands in the upper one.
                None if heading.is_empty() => *meaning = Meaning::of_heading(above),
                None => {}
            }
        }
    } else if !columns.iter().any(|it| it.meaning.holds_scores()) {
        let mut last: Option<(Across, u8)> = None;
        for GridColumn { heading, meaning, .. } in columns {
            // A repeated or empty heading is that night's next game.
            last = match (Across::of_heading(heading), last) {
                (night, Some((same, game))) if night.as_ref() == Some(&same) || heading.is_empty() => {
                    Some((same, game.saturating_add(1)))
                }
                (night, _) => night.map(|night| (night, 1)),
            };
            if let Some((night, game)) = &last {
                *meaning = Meaning::OfNight(night.clone(), Box::new(Meaning::Game(*game)));
            }
        }
    }
}

/// A roster, since a bowler belongs on it even with no night bowled yet, and then a table for each night.
pub fn read(table: SheetTable, reading: &mut WorksheetReading) -> Vec<SheetTable> {
    let table = bowler_rows::read(table, false, reading);
    let (mut shared, mut nights) = (Vec::new(), Vec::<(&Across, Vec<(usize, &Meaning)>)>::new());
    for (position, column) in table.columns.iter().enumerate() {
        match &column.meaning {
            Meaning::OfNight(night, plain) => match nights.iter_mut().find(|(known, _)| *known == night) {
                Some((_, own)) => own.push((position, plain)),
                None => nights.push((night, vec![(position, plain)])),
            },
            other if *other == Meaning::Ignored || other.holds_a_total() || other.holds_scores() => {}
            _ => shared.push(position),
        }
    }
    let mut tables = vec![table.only(shared.clone())];
    for (night, own) in nights {
        let mut part = table.only(own.iter().map(|(position, _)| *position).chain(shared.clone()));
        part.columns.iter_mut().zip(&own).for_each(|(column, (_, plain))| column.meaning = (*plain).clone());
        part.rows.retain(|row| !row.cells[..own.len()].iter().all(|cell| is_nothing(cell)));
        match night {
            Across::Week(week) => part.fill(Meaning::Week, &week.to_string()),
            Across::Date(date) => part.fill(Meaning::Date, date),
        }
        tables.push(part);
    }
    tables
}
