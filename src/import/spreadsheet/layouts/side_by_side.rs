//! Two teams facing each other: the headings twice, or `Home …` and `Away …`.

use super::{LayoutFit, bowler_rows, bowlers_across};
use crate::import::spreadsheet::table::{SheetTable, WorksheetReading};
use crate::spreadsheet::Meaning;
use std::ops::Range;

pub static OF_THE_NIGHT: [Meaning; 6] =
    [Meaning::Season, Meaning::Week, Meaning::Date, Meaning::RollOff, Meaning::Lanes, Meaning::Match];

pub fn fit(table: &SheetTable) -> LayoutFit {
    let is_one_team = bowlers_across::is_one_team_along_a_row(table) && !bowlers_across::names_an_opposing_side(table);
    match sections(table).len() {
        1 => LayoutFit::No,
        _ if is_one_team => LayoutFit::Barely,
        _ => LayoutFit::Well,
    }
}

/// The sides share the night that only one of them names, and with no lanes two sides are opponents.
pub fn read(table: &SheetTable, reading: &mut WorksheetReading) -> Vec<SheetTable> {
    let sides: Vec<SheetTable> = sections(table).into_iter().map(|section| table.only(section)).collect();
    let are_teams = sides.iter().filter(|side| side.has_bowlers()).count() > 1;
    let mut sides: Vec<SheetTable> =
        sides.into_iter().map(|side| bowler_rows::read(side, are_teams, reading)).collect();
    if let [first, others @ ..] = &mut sides[..] {
        for other in others {
            share_the_night(first, other);
            share_the_night(other, first);
        }
    }
    if let [left, right] = &mut sides[..]
        && (left.has_scores() || !left.has_bowlers() && !left.has_any(Meaning::holds_a_total))
        && !left.has_any(|it| matches!(it, Meaning::Lane | Meaning::Lanes | Meaning::Opponent | Meaning::Match))
    {
        name_opponents(left, right);
        name_opponents(right, left);
    }
    sides
}

/// Standings to the right of the scores are a table of their own, not a side. So is a second set of weeks across.
pub fn part_from_neighbors(table: SheetTable) -> Vec<SheetTable> {
    let has_scores = |section: &Range<usize>| table.columns[section.clone()].iter().any(|it| it.meaning.holds_scores());
    let sections = sections(&table);
    let runs = sections.chunk_by(|one, next| has_scores(one) == has_scores(next) && !table.has_weeks_across());
    match Vec::from_iter(runs)[..] {
        [_] => vec![table],
        ref runs => runs.iter().map(|run| table.only(run.iter().cloned().flatten())).collect(),
    }
}

/// The columns of each side. One begins where a Team or Bowler heading comes again, if it is like the last or
/// follows an empty column.
pub fn sections(table: &SheetTable) -> Vec<Range<usize>> {
    let columns = &table.columns;
    let (mut sections, mut start) = (Vec::new(), 0);
    for position in 0..columns.len() {
        let is_repeat = |later: usize| columns[start..later].iter().any(|it| it.meaning == columns[later].meaning);
        if columns[position].meaning.names_someone() && is_repeat(position) {
            // What leads up to the name, such as Lane or Place, goes with it.
            let leads_up = |at: &usize| !columns[*at].heading.is_empty() && !columns[*at].meaning.holds_scores();
            let lead = (start + 1..position).rev().take_while(leads_up).last().unwrap_or(position);
            let is_label =
                |at: &usize| columns[*at].meaning != Meaning::Ignored && !columns[*at].meaning.holds_a_total();
            let repeated = (lead..position).find(|at| is_label(at) && is_repeat(*at)).unwrap_or(position);
            let next = if columns[lead - 1].heading.is_empty() { lead } else { repeated };
            sections.push(std::mem::replace(&mut start, next)..next);
        }
    }
    sections.push(start..columns.len());
    let kind = |section: &Range<usize>| {
        let has = |is_it: fn(&Meaning) -> bool| columns[section.clone()].iter().any(|it| is_it(&it.meaning));
        let has_bowlers = has(|it| matches!(it, Meaning::Bowler | Meaning::LastName));
        (has_bowlers, has(Meaning::holds_scores), !has(Meaning::holds_scores) && has(Meaning::holds_a_total))
    };
    let stands_alone = |pair: &[Range<usize>]| {
        // `Team, Team Name` is one team twice.
        let is_name_again = columns[pair[1].start].heading.to_lowercase().ends_with("team name") && !kind(&pair[0]).1;
        columns[pair[1].start - 1].heading.is_empty() || (kind(&pair[0]) == kind(&pair[1]) && !is_name_again)
    };
    if sections.windows(2).all(stands_alone) { sections } else { Vec::from_iter(Some(0..columns.len())) }
}

/// Gives `to` the night's columns that it lacks, each row taking what stands level with it or last above.
fn share_the_night(from: &mut SheetTable, to: &mut SheetTable) {
    // One lane given for both teams stands for their pair.
    if let Some(lane) = from.position(&Meaning::Lane)
        && !to.has(&Meaning::Lane)
        && !from.has(&Meaning::Lanes)
    {
        from.columns[lane].meaning = Meaning::Lanes;
    }
    for meaning in &OF_THE_NIGHT {
        if let Some(source) = from.position(meaning)
            && !to.has(meaning)
        {
            let target = to.ensure(meaning.clone());
            for row in &mut to.rows {
                let level = from.rows.partition_point(|other| other.number <= row.number).checked_sub(1);
                row.set(target, level.map_or("", |level| from.rows[level].cell(source)));
            }
        }
    }
}

fn name_opponents(own: &mut SheetTable, other: &SheetTable) {
    let team = other.position(&Meaning::Team).or(other.position(&Meaning::TeamNumber)).or(other.bowler_position());
    let [own_night, other_night] = [&*own, other].map(|it| [it.position(&Meaning::Week), it.position(&Meaning::Date)]);
    let opponent = own.ensure(Meaning::Opponent);
    for row in &mut own.rows {
        if let Ok(level) = other.rows.binary_search_by_key(&row.number, |other| other.number)
            && own_night.map(|it| row.cell(it)) == other_night.map(|it| other.rows[level].cell(it))
        {
            row.set(opponent, other.rows[level].cell(team));
        }
    }
}
