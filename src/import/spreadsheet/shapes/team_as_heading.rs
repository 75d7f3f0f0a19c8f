//! In a table with no Team column, which lone names are teams, and not titles or bowlers who sat out.

use super::caption::Caption;
use super::row_caption::RowCaption;
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct TeamHeadings {
    /// Which of the titles over the headings names the first team, if no row does.
    pub title: Option<usize>,
    pub rows: BTreeSet<usize>,
}

/// It takes two names, one of them before the first bowler, as in the rows `Cats`, `Ann 150`, `Dogs`, `Bo 140`.
/// Beside another team, one will do.
pub fn find(
    table: &SheetTable,
    titles: &[Caption],
    captions: &[Option<RowCaption>],
    is_side_by_side: bool,
) -> Option<TeamHeadings> {
    if table.has(&Meaning::Team) || !table.has_bowlers() {
        return None;
    }
    let rows = rows_naming_teams(table, captions);
    let opens_with_a_team = rows.first().is_some_and(|first| captions[..*first].iter().all(Option::is_some));
    let are_set_apart = is_side_by_side || rows.iter().any(|index| table.follows_a_gap(*index));
    let title =
        if are_set_apart && !opens_with_a_team { titles.iter().rposition(|title| title.name.is_some()) } else { None };

    let of_rows = rows.iter().filter_map(|index| Some(&captions[*index].as_ref()?.caption));
    let names: BTreeSet<_> = of_rows.chain(title.map(|title| &titles[title])).map(|caption| &caption.name).collect();
    let are_teams = (opens_with_a_team || title.is_some()) && (names.len() > 1 || is_side_by_side);
    are_teams.then_some(TeamHeadings { title, rows })
}

fn rows_naming_teams(table: &SheetTable, captions: &[Option<RowCaption>]) -> BTreeSet<usize> {
    let rows = &table.rows;
    let [lane, team_number] = [Meaning::Lane, Meaning::TeamNumber].map(|meaning| table.position(&meaning));
    let with_data = rows.iter().zip(captions).filter(|(_, caption)| caption.is_none());
    let bowlers: BTreeSet<String> =
        with_data.map(|(row, _)| row.cell(table.bowler_position()).to_lowercase()).collect();
    let name_at = |index: usize| captions[index].as_ref().and_then(|it| it.caption.name.as_ref());

    let never_bowls = |index: &usize| name_at(*index).is_some_and(|name| !bowlers.contains(&name.to_lowercase()));
    // In singles each row has a lane of its own.
    let shares_its_lane = |index: &usize| {
        let (own, next) = (rows[*index].cell(lane), rows[index + 1].cell(lane));
        own.is_empty() || next.is_empty() || own == next
    };
    let last_with_data = captions.iter().rposition(Option::is_none).unwrap_or(0);
    let candidates: Vec<usize> = (0..last_with_data).filter(never_bowls).filter(shares_its_lane).collect();

    let stands_out = |index: usize| {
        let speaks_for_the_next =
            |position| !rows[index].cell(position).is_empty() && rows[index + 1].cell(position).is_empty();
        let follows_a_caption = index > 0 && captions[index - 1].is_some() && name_at(index - 1).is_none();
        table.follows_a_gap(index)
            || follows_a_caption
            || speaks_for_the_next(lane)
            || speaks_for_the_next(team_number)
            || captions[index].as_ref().is_some_and(|it| !it.could_be_a_bowler)
    };
    // Where the sheet marks its teams, as in `Team 3 - Cats`, a name without the mark is a bowler's.
    if candidates.iter().any(|index| *index > 0 && stands_out(*index)) {
        candidates.into_iter().filter(|index| *index == 0 || stands_out(*index)).collect()
    } else if table.has_scores() && !table.has_teams() {
        candidates.into_iter().collect()
    } else {
        BTreeSet::new()
    }
}
