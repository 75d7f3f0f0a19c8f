//! A sheet's side pots: first the pots and their nights, then the entries, then the draws.

use super::KnownRow;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::PotCells;
use crate::league::{
    BowlerId, BracketSeat, Draft, Name, Pot, PotEntry, PotId, PotNight, PotTerms, Refusal, Season, Week, refuse,
};
use std::collections::BTreeMap;

pub fn apply(draft: &mut Draft<'_>, rows: &[KnownRow<'_>], findings: &mut Findings) {
    let rows: Vec<(&KnownRow<'_>, &PotCells)> =
        rows.iter().filter_map(|row| Some((row, row.pot.as_deref()?))).collect();
    let is_of_a_bowler =
        |row: &KnownRow<'_>, cells: &PotCells| row.bowler.is_some() || cells.entries.or(cells.bracket).is_some();
    let mut described = Vec::new();
    for (row, cells) in rows.iter().filter(|(row, cells)| !is_of_a_bowler(row, cells)) {
        findings.unless_refused(row, describe(draft, row, cells, &mut described));
    }
    for (row, cells) in rows.iter().filter(|(_, cells)| cells.entries.is_some() || cells.paid_out.is_some()) {
        findings.unless_refused(row, enter(draft, row, cells));
    }
    let mut draws: BTreeMap<(PotId, Week), (&KnownRow<'_>, Vec<BracketSeat>)> = BTreeMap::new();
    for (row, cells) in rows.iter().filter(|(_, cells)| cells.bracket.is_some() || cells.seat.is_some()) {
        if let Some(seat) = findings.unless_refused(row, seat(draft, row, cells)) {
            draws.entry((seat.pot, seat.week)).or_insert((row, Vec::new())).1.push(seat);
        }
    }
    for ((pot, week), (first_row, seats)) in draws {
        findings.unless_refused(first_row, draft.set_draw(pot, week, seats));
    }
}

fn name_of(cells: &PotCells) -> Result<&Name, Refusal> {
    cells.name.as_ref().ok_or_else(|| Refusal::new("It needs the name of a Side Pot."))
}

/// What the row leaves out is taken from `old`.
fn terms(cells: &PotCells, old: PotTerms) -> PotTerms {
    PotTerms {
        kind: cells.kind.unwrap_or(old.kind),
        fee: cells.fee.unwrap_or(old.fee),
        with_handicap: cells.with_handicap.unwrap_or(old.with_handicap),
        by_class: cells.by_class.unwrap_or(old.by_class),
        percent_kept: cells.percent_kept.unwrap_or(old.percent_kept),
        kept_for: cells.kept_for.unwrap_or(old.kept_for),
        winner_gets: cells.winner_gets.unwrap_or(old.winner_gets),
        runner_up_gets: cells.runner_up_gets.unwrap_or(old.runner_up_gets),
    }
}

/// With a week the row is about that night, and without one about the pot itself.
fn describe(
    draft: &mut Draft<'_>,
    row: &KnownRow<'_>,
    cells: &PotCells,
    described: &mut Vec<PotId>,
) -> Result<(), Refusal> {
    let name = name_of(cells)?;
    if let (None, Some(kind)) = (draft.pot_named(name), cells.kind) {
        draft.new_pot(name.clone(), terms(cells, PotTerms::usual(kind)))?;
    }
    let Some(pot) = draft.pot_named(name).cloned() else { refuse!("The new side pot {name} needs a Pot Kind.") };
    let Some(night) = row.week.and_then(|week| draft.pot_night(pot.id, week)) else {
        let is_of_a_night = cells.other_takings.is_some()
            || cells.mystery_score.is_some()
            || cells.winner.is_some()
            || cells.seed.is_some();
        if is_of_a_night || described.contains(&pot.id) {
            refuse!("A night of {name} needs a week.");
        }
        described.push(pot.id);
        let last_week = row.row.team.last_week.filter(|week| *week >= Week::FIRST).or(pot.last_week);
        return draft.set_pot(Pot { terms: terms(cells, pot.terms), last_week, ..pot });
    };
    draft.set_pot_night(PotNight {
        terms: terms(cells, night.terms),
        other_takings: cells.other_takings.unwrap_or(night.other_takings),
        mystery_score: cells.mystery_score.or(night.mystery_score),
        winner: cells.winner.clone().or(night.winner),
        seed: night.seed.or(cells.seed),
        ..night
    })
}

fn entrant(season: &Season, row: &KnownRow<'_>, cells: &PotCells) -> Result<(PotId, Week, BowlerId), Refusal> {
    let name = name_of(cells)?;
    let Some(pot) = season.pot_named(name) else { refuse!("There is no side pot called {name}.") };
    let (Some(week), Some(bowler)) = (row.week, row.bowler) else { refuse!("An entry needs a week and a bowler.") };
    Ok((pot.id, week, bowler))
}

fn enter(draft: &mut Draft<'_>, row: &KnownRow<'_>, cells: &PotCells) -> Result<(), Refusal> {
    let (pot, week, bowler) = entrant(draft, row, cells)?;
    let entries = cells.entries.unwrap_or(draft.entries_of(pot, week, bowler));
    if entries == 0 && cells.entries.is_none() {
        refuse!("{} was not in that pot in week {week}. Give the Entries too.", draft.bowler_name(bowler));
    }
    if entries != draft.entries_of(pot, week, bowler) && draft.is_drawn(pot, week) {
        draft.check_is_open(pot, week)?;
    }
    let paid_out = cells.paid_out.or(draft.pot_entries.get(&(pot, week, bowler)).and_then(|old| old.paid_out));
    draft.set_pot_entry(PotEntry { pot, week, bowler, entries, paid_out })
}

fn seat(season: &Season, row: &KnownRow<'_>, cells: &PotCells) -> Result<BracketSeat, Refusal> {
    let (pot, week, bowler) = entrant(season, row, cells)?;
    let (Some(bracket), Some(seat)) = (cells.bracket, cells.seat) else {
        refuse!("A draw needs a Bracket and a Seat.")
    };
    Ok(BracketSeat { pot, week, bracket, seat, bowler })
}
