//! A worksheet for each week, or for each team, which only its name tells apart.

use super::caption::Caption;
use crate::import::spreadsheet::cells;
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;
use std::collections::{BTreeMap, BTreeSet};

/// Returns a note of what was assumed.
pub fn spread(tables: &mut [SheetTable]) -> Vec<String> {
    let scored: Vec<&mut SheetTable> = tables.iter_mut().filter(|table| table.has_scores()).collect();
    let worksheets = scored.iter().map(|table| table.place.worksheet).collect::<BTreeSet<_>>().len();
    let mut notes = Vec::new();
    let mut teamless: Vec<&mut SheetTable> = Vec::new();
    for table in scored {
        match night_named(&table.worksheet_name, worksheets > 1) {
            Some((meaning, night)) if table.could_take_a_week() && !table.has(&meaning) => {
                table.fill(meaning, &night);
                notes.push("Each worksheet's name was taken as its night.".to_owned());
            }
            None if !table.has_teams() => teamless.push(table),
            _ => {}
        }
    }
    let without_teams = teamless.iter().map(|table| table.place.worksheet).collect::<BTreeSet<_>>().len();
    if without_teams == worksheets && worksheets > 1 && are_teams(&teamless) {
        let titles = teamless.iter().filter_map(|table| title(table)).collect::<BTreeSet<_>>();
        for table in teamless {
            // `Sheet2` and `Team 2` say less than a title that each worksheet has its own of.
            let lower = table.worksheet_name.to_lowercase();
            let is_unnamed =
                ["sheet", "team"].contains(&lower.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '));
            let name = match title(table) {
                Some(title) if is_unnamed && titles.len() == worksheets => title,
                _ => table.worksheet_name.clone(),
            };
            let numbered = Caption::read([name.as_str()].into_iter())
                .and_then(|caption| Some((caption.gives(&Meaning::TeamNumber)?.to_owned(), caption.name?)));
            table.fill(Meaning::Team, numbered.as_ref().map_or(&name, |(_, name)| name));
            numbered.iter().for_each(|(number, _)| table.fill(Meaning::TeamNumber, number));
        }
        notes.push("Each worksheet's name was taken as its team.".to_owned());
    }
    notes.dedup();
    notes
}

fn title(table: &SheetTable) -> Option<String> {
    table.above.iter().rev().find_map(|row| Caption::read(row.filled())?.name)
}

/// `Week 3`, `Wk3 scores` or `2026-09-22`; and `3` or `W3` when it is one of several.
fn night_named(name: &str, is_one_of_several: bool) -> Option<(Meaning, String)> {
    if cells::week(name, 1).is_ok() && is_one_of_several {
        return Some((Meaning::Week, name.to_owned()));
    }
    let caption = Caption::read([name.replace('_', " ").as_str()].into_iter())?;
    [Meaning::Week, Meaning::Date]
        .into_iter()
        .find_map(|meaning| Some((meaning.clone(), caption.gives(&meaning)?.to_owned())))
}

/// A singles league may also have several worksheets: `Fall` and `Spring` with the same bowlers, or
/// `East` and `West` whose bowlers each have a lane.
fn are_teams(tables: &[&mut SheetTable]) -> bool {
    let mut worksheets_of: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    let mut lanes = BTreeMap::new();
    for table in tables {
        let [week, date, lane] = [Meaning::Week, Meaning::Date, Meaning::Lane].map(|meaning| table.position(&meaning));
        for row in &table.rows {
            let bowler = row.cell(table.bowler_position()).to_lowercase();
            worksheets_of.entry(bowler).or_default().insert(table.place.worksheet);
            if let Ok(given) = cells::lane(row.cell(lane)) {
                let night = (table.place.worksheet, row.cell(week), row.cell(date));
                lanes.entry(night).or_insert_with(BTreeSet::new).insert(given.lane());
            }
        }
    }
    let is_rare = |count: usize, of: usize| 2 * count <= of;
    is_rare(worksheets_of.values().filter(|worksheets| worksheets.len() > 1).count(), worksheets_of.len())
        && is_rare(lanes.values().filter(|lanes| lanes.len() > 1).count(), lanes.len())
}
