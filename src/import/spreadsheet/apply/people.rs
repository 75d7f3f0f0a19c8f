//! What rows say of teams and bowlers themselves: divisions, captains, averages and how to reach them.

use super::KnownRow;
use super::book_before::places_of;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::{Captain, RowSubject, SpreadsheetRow};
use crate::league::{Bowler, BowlerId, Draft, FixedAverage, Member, Origin, Place, Refusal, Team, refuse};
use std::collections::BTreeMap;

pub fn apply(draft: &mut Draft<'_>, rows: &[KnownRow<'_>], findings: &mut Findings) {
    let mut entering_averages = BTreeMap::new();
    for row in rows.iter().filter(|row| row.purpose != RowSubject::Check) {
        findings.unless_refused(row, describe_team(draft, row));
        let described = check_entering_average(row, &mut entering_averages).and_then(|()| describe_bowler(draft, row));
        findings.unless_refused(row, described);
    }
}

fn describe_team(draft: &mut Draft<'_>, row: &KnownRow<'_>) -> Result<(), Refusal> {
    let Some(team) = row.team.and_then(|team| draft.teams.get(&team)).cloned() else { return Ok(()) };
    let said = &row.row.team;
    if said.division.is_some() && said.division != team.division {
        draft.update_team(team.id, team.name.clone(), said.division.clone())?;
    }
    if said.first_week.or(said.last_week).is_some() {
        let (first_week, last_week) = (said.first_week.unwrap_or(team.first_week), said.last_week.or(team.last_week));
        draft.set_teams(vec![Team { first_week, last_week, ..draft.teams[&team.id].clone() }])?;
    }
    Ok(())
}

fn check_entering_average<'a>(
    row: &KnownRow<'a>,
    given: &mut BTreeMap<BowlerId, &'a SpreadsheetRow>,
) -> Result<(), Refusal> {
    let said = &row.row.bowler;
    let (Some(bowler), Some(name), Some(average)) = (row.bowler, &said.name, said.entering_average) else {
        return Ok(());
    };
    let first = given.entry(bowler).or_insert(row.row);
    if let Some(other) = first.bowler.entering_average.filter(|other| *other != average) {
        let place = first.place.to_string().to_lowercase();
        refuse!(
            "{name} enters at {average} here, but at {other} in {place}. If they are two people, add a Bowler ID column."
        );
    }
    Ok(())
}

fn describe_bowler(draft: &mut Draft<'_>, row: &KnownRow<'_>) -> Result<(), Refusal> {
    let Some(person) = row.bowler.and_then(|bowler| draft.bowlers.get(&bowler)).cloned() else { return Ok(()) };
    let (said, old) = (&row.row.bowler, draft.member(person.id));
    if said.carried_games > Some(0) && said.carried_pins.is_none() && old.carried_games == 0 {
        refuse!("Games carried in need their pins too.");
    }
    // In `Pins 1500, Games 10, Average 150`, the average is a running one and not an entering one.
    let running = row.totals.as_ref().and_then(|totals| totals.pins?.checked_div(totals.games?));
    let is_running = said.average.zip(running).is_some_and(|(average, running)| average.abs_diff(running) <= 1);
    let plain_average = if is_running { None } else { said.average };
    let member = Member {
        class: said.class.clone().or(old.class.clone()),
        entering_average: said.entering_average.or(old.entering_average).or(plain_average),
        carried_pins: said.carried_pins.unwrap_or(old.carried_pins),
        carried_games: said.carried_games.unwrap_or(old.carried_games),
        membership: said.membership.unwrap_or(old.membership),
        ..old
    };
    let described = Bowler {
        surname: said.sorted_under.clone().or(person.surname.clone()),
        phone: said.phone.clone().unwrap_or(person.phone.clone()),
        email: said.email.clone().unwrap_or(person.email.clone()),
        address: said.address.clone().unwrap_or(person.address.clone()),
        birth_date: said.birth_date.or(person.birth_date),
        parent: said.parent.clone().or(person.parent.clone()),
        ..person.clone()
    };
    if described != person {
        draft.update_bowler(described, member.clone())?;
    }
    draft.set_member(member)?;
    if let (Some(average), Some(week)) = (said.fixed_average, row.week) {
        let known = draft.fixed_averages.get(&(person.id, week));
        let unchanged = known.filter(|fixed| fixed.average == average);
        draft.set_fixed_average(FixedAverage {
            season: draft.id(),
            bowler: person.id,
            week,
            average,
            origin: row.origin.or(unchanged.map(|fixed| fixed.origin)).unwrap_or(Origin::Secretary),
            reason: row.note.clone().or(known.map(|fixed| fixed.reason.clone())).unwrap_or_default(),
        })?;
    }
    Ok(())
}

/// After the rosters, since a captain is looked for on the team first.
pub fn apply_captains(draft: &mut Draft<'_>, rows: &[KnownRow<'_>], findings: &mut Findings) {
    for row in rows.iter().filter(|row| row.purpose != RowSubject::Check) {
        let (Some(team), Some(captain)) = (row.team, &row.row.team.captain) else { continue };
        let captain = match captain {
            Captain::ThisBowler => row.bowler,
            Captain::Named(name) => {
                let namesakes = draft
                    .members
                    .keys()
                    .copied()
                    .filter(|bowler| draft.bowlers.get(bowler).is_some_and(|it| it.name.is(name)));
                let is_captain = |bowler: BowlerId| draft.teams.get(&team).is_some_and(|it| it.captain == Some(bowler));
                let is_on_the_team =
                    |bowler: BowlerId| places_of(draft, bowler).any(|place| place == Place::Team(team));
                let found = namesakes.max_by_key(|bowler| (is_captain(*bowler), is_on_the_team(*bowler)));
                let note = format!("The captain {name} is none of the bowlers, and was passed over.");
                findings.notes.extend((found.is_none() && !findings.notes.contains(&note)).then_some(note));
                found
            }
        };
        if let Some(captain) = captain {
            findings.unless_refused(row, draft.set_captain(team, Some(captain)));
        }
    }
}
