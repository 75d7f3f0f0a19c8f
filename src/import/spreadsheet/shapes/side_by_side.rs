//! Tables that share their rows: two teams facing each other, or standings beside the scores.

use super::headings::tell_numbers_from_names;
use crate::import::spreadsheet::table::SheetTable;
use crate::spreadsheet::Meaning;

static OF_THE_NIGHT: [Meaning; 6] =
    [Meaning::Season, Meaning::Week, Meaning::Date, Meaning::RollOff, Meaning::Lanes, Meaning::Match];

/// The parts from left to right. A table that is not of this shape comes back whole.
pub fn split(mut table: SheetTable) -> Vec<SheetTable> {
    // `Team, Team Name` is one team, but `Home, Away` is two even when both are numbers.
    if table.has_bowlers() && table.columns.windows(2).any(|pair| pair.iter().all(|(_, it)| *it == Meaning::Team)) {
        tell_numbers_from_names(&mut table);
    }
    let starts = starts(&table);
    if starts.len() == 1 {
        return vec![table];
    }
    let ends = starts.iter().skip(1).copied().chain([table.columns.len()]);
    let parts: Vec<SheetTable> =
        starts.iter().zip(ends).map(|(start, end)| table.only(&(*start..end).collect::<Vec<_>>())).collect();
    let is_set_apart = |start: usize| table.columns[start - 1].0.is_empty();
    let stands_alone = |(pair, start): (&[SheetTable], &usize)| is_set_apart(*start) || are_alike(&pair[0], &pair[1]);
    if parts.windows(2).zip(&starts[1..]).all(stands_alone) { parts } else { vec![table] }
}

fn are_alike(one: &SheetTable, other: &SheetTable) -> bool {
    let kind = |table: &SheetTable| (table.has_bowlers(), table.has_scores(), table.has_any(Meaning::holds_a_total));
    let is_one_team_twice = one.has(&Meaning::Team) && other.columns[0].0.to_lowercase().ends_with("team name");
    match (kind(one), kind(other)) {
        ((true, true, _), (true, true, _)) => true,
        (one, other) => one == other && !is_one_team_twice,
    }
}

/// A part begins where a heading comes again, so long as it names a team or bowler again: at the second
/// `Bowler` of `Bowler, G1, G2, Bowler, G1, G2`.
fn starts(table: &SheetTable) -> Vec<usize> {
    let columns = &table.columns;
    let names_someone = |meaning: &Meaning| matches!(meaning, Meaning::Team | Meaning::Bowler | Meaning::LastName);
    let is_label =
        |meaning: &Meaning| *meaning != Meaning::Ignored && !meaning.holds_a_total() && !meaning.holds_scores();
    let mut starts = vec![0];
    for position in 0..columns.len() {
        let start = starts[starts.len() - 1];
        let is_repeat = |later: usize| columns[start..later].iter().any(|(_, earlier)| *earlier == columns[later].1);
        if position <= start || !names_someone(&columns[position].1) || !is_repeat(position) {
            continue;
        }
        // What leads up to the name, such as Lane or Place, goes with it.
        let leads_up = |earlier: &usize| !columns[*earlier].0.is_empty() && !columns[*earlier].1.holds_scores();
        let lead = (start + 1..position).rev().take_while(leads_up).last().unwrap_or(position);
        let follows_a_gap = columns[lead - 1].0.is_empty();
        let repeated = (lead..position).find(|earlier| is_label(&columns[*earlier].1) && is_repeat(*earlier));
        starts.push(if follows_a_gap { lead } else { repeated.unwrap_or(position) });
    }
    starts
}

/// Parts that are alike share the night that only one of them names, and two such parts are opponents.
pub fn join(parts: &mut [SheetTable]) {
    let has_scores = parts.iter().any(SheetTable::has_scores);
    let mut sides: Vec<&mut SheetTable> = parts.iter_mut().filter(|part| part.has_scores() == has_scores).collect();
    if let [first, rest @ ..] = &mut sides[..]
        && has_scores
        && first.has_teams()
        && !first.has_captions
        && !rest.iter().any(|part| part.has_teams())
    {
        // One team's bowlers, all on its row.
        let of_the_team = [Meaning::Team, Meaning::TeamNumber, Meaning::Lane, Meaning::Opponent];
        return rest.iter_mut().for_each(|part| copy_across(first, part, of_the_team.iter().chain(&OF_THE_NIGHT)));
    }
    for index in 1..sides.len() {
        let (earlier, later) = sides.split_at_mut(index);
        share_the_night(earlier[0], later[0]);
        share_the_night(later[0], earlier[0]);
    }
    if let [left, right] = &mut sides[..]
        && (has_scores || !left.has_bowlers() && !left.has_any(Meaning::holds_a_total))
        && ![Meaning::Lane, Meaning::Lanes, Meaning::Opponent, Meaning::Match].iter().any(|it| left.has(it))
    {
        name_opponents(left, right);
        name_opponents(right, left);
    }
}

fn share_the_night(from: &mut SheetTable, to: &mut SheetTable) {
    // One `Lane` column for both teams stands for their pair: 5 means lanes 5 and 6.
    if let Some(lane) = from.position(&Meaning::Lane)
        && !to.has(&Meaning::Lane)
        && !from.has(&Meaning::Lanes)
    {
        from.columns[lane].1 = Meaning::Lanes;
    }
    copy_across(from, to, OF_THE_NIGHT.iter());
}

/// Gives `to` those of the columns that it lacks, each row taking what stands level with it or last above.
fn copy_across<'a>(from: &SheetTable, to: &mut SheetTable, meanings: impl Iterator<Item = &'a Meaning>) {
    for meaning in meanings {
        if to.has(meaning) {
            continue;
        }
        let Some(source) = from.position(meaning) else { continue };
        let target = to.ensure(meaning.clone());
        for row in &mut to.rows {
            let level = from.rows.partition_point(|other| other.number <= row.number).checked_sub(1);
            row.set(target, level.map_or("", |level| from.rows[level].cell(source)));
        }
    }
}

fn name_opponents(own: &mut SheetTable, other: &SheetTable) {
    let team = |table: &SheetTable| {
        table
            .position(&Meaning::Team)
            .or_else(|| table.position(&Meaning::TeamNumber))
            .or_else(|| table.bowler_position())
    };
    let nights = |table: &SheetTable| [table.position(&Meaning::Week), table.position(&Meaning::Date)];
    let (own_night, other_night) = (nights(own), nights(other));
    let opponent = own.ensure(Meaning::Opponent);
    for row in &mut own.rows {
        let Ok(level) = other.rows.binary_search_by_key(&row.number, |other| other.number) else { continue };
        let facing = &other.rows[level];
        if own_night.map(|position| row.cell(position)) == other_night.map(|position| facing.cell(position)) {
            row.set(opponent, facing.cell(team(other)));
        }
    }
}
