//! A row for each bowler, with the weeks running across it.

use super::headings::Headings;
use crate::import::spreadsheet::cells::is_nothing;
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;
use crate::spreadsheet::meaning::Across;

/// Gives each night's columns their night: from the row above them, or from a heading for each week.
pub fn read_headings(columns: &mut Headings, row_above: &[String]) {
    let count = |wanted: Meaning| columns.iter().filter(|(_, meaning)| *meaning == wanted).count();
    let nights_above = || row_above.iter().filter_map(|cell| Across::of_heading(cell)).count();
    if count(Meaning::Game(1)) > 1 && count(Meaning::Bowler) < 2 && nights_above() > 1 {
        read_nights_above(columns, row_above);
    } else if !columns.iter().any(|(_, meaning)| meaning.holds_scores()) {
        read_nights_as_headings(columns);
    }
}

fn read_nights_above(columns: &mut Headings, row_above: &[String]) {
    let mut night = None;
    for (position, (heading, meaning)) in columns.iter_mut().enumerate() {
        let above = row_above.get(position).filter(|above| !above.is_empty());
        night = above.and_then(|above| Some((above, Across::of_heading(above)?))).or(night);
        match &night {
            Some((name, night)) if meaning.changes_nightly() => {
                *heading = format!("{name} {heading}");
                *meaning = Meaning::OfNight(night.clone(), Box::new(meaning.clone()));
            }
            Some(_) => *meaning = Meaning::Ignored,
            // A heading merged over both rows stands in the upper one.
            None if heading.is_empty() => *meaning = above.map_or(Meaning::Ignored, |above| Meaning::of_heading(above)),
            None => {}
        }
    }
}

/// A repeated or empty heading is that night's next game: `Week 1, , ` is its games 1 to 3.
fn read_nights_as_headings(columns: &mut Headings) {
    let mut last: Option<(Across, u8)> = None;
    for (heading, meaning) in columns {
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

/// A roster, since a bowler belongs on it even with no night bowled yet, and then a table for each night.
pub fn split(table: SheetTable) -> Vec<SheetTable> {
    if !table.has_weeks_across() {
        return vec![table];
    }
    let night_of = |position: usize| match &table.columns[position].1 {
        Meaning::OfNight(night, _) => Some(night),
        _ => None,
    };
    let positions = || 0..table.columns.len();
    let is_shared = |position: &usize| {
        let meaning = &table.columns[*position].1;
        night_of(*position).is_none()
            && *meaning != Meaning::Ignored
            && !meaning.holds_a_total()
            && !meaning.holds_scores()
    };
    let shared: Vec<usize> = positions().filter(is_shared).collect();
    let mut tables = vec![SheetTable { is_roster_of_scores: true, ..table.only(&shared) }];
    let mut nights: Vec<&Across> = Vec::new();
    for night in positions().filter_map(night_of) {
        if !nights.contains(&night) {
            nights.push(night);
        }
    }
    for night in nights {
        let own = positions().filter(|position| night_of(*position) == Some(night));
        let mut part = table.only(&shared.iter().copied().chain(own).collect::<Vec<_>>());
        for (_, meaning) in &mut part.columns {
            if let Meaning::OfNight(_, plain) = meaning {
                *meaning = (**plain).clone();
            }
        }
        part.rows.retain(|row| !row.cells[shared.len()..].iter().all(|cell| is_nothing(cell)));
        match night {
            Across::Week(week) => part.fill(Meaning::Week, &week.to_string()),
            Across::Date(date) => part.fill(Meaning::Date, date),
        }
        tables.push(part);
    }
    tables
}
