//! A worksheet for each week, or for each team, which only its name tells apart.

use super::caption::Caption;
use crate::import::spreadsheet::cells;
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;
use std::collections::{BTreeMap, BTreeSet};

/// Gives each table of scores the night or the team that its worksheet is named after. Returns which it was.
pub fn read<'a>(tables: impl Iterator<Item = &'a mut SheetTable>) -> Option<Meaning> {
    let mut scored: Vec<&mut SheetTable> = tables.filter(|it| it.has_scores() || it.has_weeks_across()).collect();
    let worksheets = scored.iter().map(|table| table.place.worksheet).collect::<BTreeSet<_>>().len();
    let night = |table: &SheetTable| night_named(&table.worksheet_name, worksheets > 1);
    // Among worksheets that have their own weeks, one `Week 1 Wonders` is a team.
    let are_nights = 2 * scored.iter().filter(|it| night(it).is_some()).count() > scored.len();
    let mut named = None;
    for table in &mut scored {
        if let Some((meaning, night)) = night(table)
            && table.could_take_a_week()
            && !table.has(&meaning)
            && (are_nights || !table.names_its_nights())
        {
            table.fill(meaning, &night);
            named = Some(Meaning::Week);
        }
    }
    let has_team_columns = scored.iter().any(|table| table.has_teams());
    if named.is_some() || are_nights || worksheets < 2 || has_team_columns || !are_teams(&scored) {
        return named;
    }
    let title = |table: &SheetTable| {
        table.above.iter().rev().filter_map(|row| Caption::read(row.filled())).find(|it| it.name.is_some())
    };
    let has_own_titles = scored.iter().filter_map(|it| title(it)?.name).collect::<BTreeSet<_>>().len() == worksheets;
    let caption = |table: &&mut SheetTable| {
        // `Sheet2` and `Team 2` say less than a title that each worksheet has its own of.
        let lower = table.worksheet_name.to_lowercase();
        let is_unnamed = ["sheet", "team"].contains(&lower.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '));
        let numbered = Caption::read([&*table.worksheet_name]).filter(|it| it.gives(&Meaning::TeamNumber));
        let title = if is_unnamed && has_own_titles { title(table) } else { None };
        title.or(numbered).unwrap_or(Caption::of_team(&table.worksheet_name))
    };
    let mut captions: Vec<Caption> = scored.iter().map(caption).collect();
    Caption::make_agree(captions.iter_mut().collect());
    for (table, caption) in scored.into_iter().zip(captions) {
        let number = caption.cells.into_iter().find(|(meaning, _)| *meaning == Meaning::TeamNumber);
        let cells = caption.name.map(|name| (Meaning::Team, name)).into_iter().chain(number);
        cells.for_each(|(meaning, cell)| table.fill(meaning, &cell));
    }
    Some(Meaning::Team)
}

/// `Week 3`, `Wk3 scores` or `2026-09-22`; and `3` or `W3` when it is one of several.
pub fn night_named(name: &str, is_one_of_several: bool) -> Option<(Meaning, String)> {
    if cells::week(name, 1).is_ok() && is_one_of_several {
        return Some((Meaning::Week, name.to_owned()));
    }
    let caption = Caption::read([name.replace('_', " ").as_str()])?;
    caption.cells.into_iter().find(|(it, _)| matches!(it, Meaning::Week | Meaning::Date))
}

/// A singles league may also have several worksheets: halves with the same bowlers, or divisions
/// whose bowlers each have a lane.
fn are_teams(tables: &[&mut SheetTable]) -> bool {
    let mut worksheets_of: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
    let mut lanes: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for table in tables {
        let [week, date, lane] = [Meaning::Week, Meaning::Date, Meaning::Lane].map(|meaning| table.position(&meaning));
        for row in &table.rows {
            worksheets_of.entry(table.bowler_of(row).map(str::to_lowercase)).or_default().insert(table.place.worksheet);
            if let Ok(given) = cells::lane(row.cell(lane)) {
                lanes.entry((table.place.worksheet, row.cell(week), row.cell(date))).or_default().insert(given.lane());
            }
        }
    }
    2 * worksheets_of.values().filter(|worksheets| worksheets.len() > 1).count() <= worksheets_of.len()
        && 2 * lanes.values().filter(|lanes| lanes.len() > 1).count() <= lanes.len()
}
