//! Merged cells, and people saving their fingers, give a night or a team only on its first row.

use crate::import::spreadsheet::cells;
use crate::import::spreadsheet::row::LaneGiven;
use crate::import::spreadsheet::table::{SheetTable, TextRow};
use crate::spreadsheet::Meaning;

/// Columns that say one thing together, such as Week and Date.
struct ColumnGroup(Vec<usize>);

impl ColumnGroup {
    fn of(table: &SheetTable, meanings: &[Meaning]) -> Self {
        Self(meanings.iter().filter_map(|meaning| table.position(meaning)).collect())
    }

    fn is_empty(&self, row: &TextRow) -> bool {
        self.0.iter().all(|position| row.cell(*position).is_empty())
    }

    /// Whether the row says nothing that differs from the one above.
    fn agrees(&self, row: &TextRow, above: &TextRow) -> bool {
        self.0.iter().all(|position| ["", above.cell(*position)].contains(&row.cell(*position)))
    }

    fn fill(&self, row: &mut TextRow, above: &TextRow) {
        if self.is_empty(row) {
            self.0.iter().for_each(|position| row.set(*position, above.cell(*position)));
        }
    }
}

pub fn fill(table: &mut SheetTable) {
    let is_a_schedule = !table.has_bowlers() && table.has_teams() && table.names_its_nights();
    if !table.has_scores() && !table.has_captions && !is_a_schedule && !lists_teams_once(table) {
        return;
    }
    let season = ColumnGroup::of(table, &[Meaning::Season]);
    let night = ColumnGroup::of(table, &[Meaning::Week, Meaning::Date]);
    let roll_off = ColumnGroup::of(table, &[Meaning::RollOff]);
    let team = ColumnGroup::of(table, &[Meaning::Team, Meaning::TeamNumber]);
    let lanes = ColumnGroup::of(table, &[Meaning::Lane, Meaning::Lanes]);
    let meeting = ColumnGroup::of(table, &[Meaning::Match]);
    let fills_teams = table.has_bowlers() && !table.has(&Meaning::Amount);
    let (has_captions, has_teams) = (table.has_captions, table.has_teams());
    let mut teams_on_the_pair = 1;
    for index in 1..table.rows.len() {
        let (earlier, later) = table.rows.split_at_mut(index);
        let (above, row) = (&earlier[index - 1], &mut later[0]);
        season.fill(row, above);
        if roll_off.agrees(row, above) {
            night.fill(row, above);
        }
        let is_same_night = night.agrees(row, above);
        // Under a team's caption, its weeks may run down the page.
        if fills_teams && (is_same_night && lanes.agrees(row, above) || has_captions && !is_same_night) {
            team.fill(row, above);
        }
        let is_same_team = has_teams && team.agrees(row, above);
        if !lanes.agrees(row, above) || !meeting.agrees(row, above) || !is_same_night {
            teams_on_the_pair = 1;
            continue;
        }
        teams_on_the_pair += usize::from(!is_same_team);
        let is_pair = |position: &usize| matches!(cells::lane(above.cell(*position)), Ok(LaneGiven::PairOf(_)));
        if is_same_team || (teams_on_the_pair <= 2 && lanes.0.iter().any(is_pair)) {
            lanes.fill(row, above);
        }
        if teams_on_the_pair <= 2 {
            meeting.fill(row, above);
        }
    }
}

/// On a roster an empty team means a substitute, unless each team is named once, over its bowlers.
fn lists_teams_once(table: &SheetTable) -> bool {
    let position = table.position(&Meaning::Team);
    let is_named: Vec<bool> = table.rows.iter().map(|row| !row.cell(position).is_empty()).collect();
    let is_followed_by_its_bowlers = is_named.windows(2).all(|pair| pair != [true, true]);
    table.has_bowlers()
        && !table.has(&Meaning::Week)
        && table.values(&Meaning::Team).count() > 1
        && (is_named.first(), is_named.last()) == (Some(&true), Some(&false))
        && is_followed_by_its_bowlers
}
