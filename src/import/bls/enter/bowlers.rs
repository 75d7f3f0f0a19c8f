//! Who each line of the rosters is, and the book average and class that it gives them.

use super::PlaceInSeason;
use crate::import::bls::printed::{PrintedBowler, PrintedSheet};
use crate::import::bls::proof::keep_past_averages;
use crate::league::{Bowler, BowlerId, Draft, Member, Name, Place, Refusal, Season, TeamId, TeamNumber, Week};
use std::collections::BTreeMap;

/// Each line's bowler among the season's members. The surest matches are made first.
pub(super) fn known(
    season: &Season,
    sheet: &PrintedSheet,
    teams: &BTreeMap<TeamNumber, TeamId>,
) -> Vec<Option<BowlerId>> {
    let week = sheet.week;
    let is_namesake = |line: &PrintedBowler, bowler: &Bowler| {
        line.name.as_ref().is_some_and(|name| {
            if name.is_ascii() && bowler.name.is_ascii() {
                name.eq_ignore_ascii_case(&bowler.name)
            } else {
                name.key() == bowler.name.key()
            }
        })
    };
    let is_in_place = |line: &PrintedBowler, bowler: &Bowler| {
        let place =
            season.place_of(bowler.id, week.max(Week::FIRST)).or(season.place_of(bowler.id, season.last_week()));
        place.and_then(Place::team) == line.team.and_then(|team| teams.get(&team).copied())
    };
    // The pins and games of one week lead into the next, whatever became of the name.
    let carries_on = |line: &PrintedBowler, bowler: &Bowler| {
        let stated = |week: Week| season.bowler_totals.get(&(bowler.id, week)).map(|it| (it.pins, it.games));
        stated(week) == Some((line.pins, line.games)) || stated(week.previous()) == Some(line.totals_before())
    };
    let is_like =
        |line: &PrintedBowler, bowler: &Bowler| line.name.as_ref().is_some_and(|it| are_alike(it, &bowler.name));
    type Test<'a> = &'a dyn Fn(&PrintedBowler, &Bowler) -> bool;
    let tests: [Test<'_>; 5] = [
        &|line, bowler| is_namesake(line, bowler) && carries_on(line, bowler),
        &|line, bowler| is_namesake(line, bowler) && is_in_place(line, bowler),
        &is_namesake,
        &|line, bowler| carries_on(line, bowler) && (is_in_place(line, bowler) || is_like(line, bowler)),
        &|line, bowler| line.team.is_some() && is_in_place(line, bowler) && is_like(line, bowler),
    ];

    let mut unclaimed: Vec<&Bowler> = season.members.keys().filter_map(|id| season.bowlers.get(id)).collect();
    let mut found = vec![None; sheet.bowlers.len()];
    for test in tests {
        for (line, found) in
            sheet.bowlers.iter().zip(&mut found).filter(|(line, it)| line.name.is_some() && it.is_none())
        {
            *found = unclaimed.iter().position(|bowler| test(line, bowler)).map(|at| unclaimed.remove(at).id);
        }
    }
    found
}

/// Whether two names differ only by a slip or a middle initial: `Jon Lee` and `John Q. Lee`. Jr and Sr are two people.
fn are_alike(one: &Name, other: &Name) -> bool {
    let without_initials = |name: &Name| {
        let words = name.split(' ').filter(|word| word.trim_end_matches('.').chars().count() > 1);
        words.collect::<Vec<_>>().join(" ").parse::<Name>().unwrap_or(name.clone()).spelling()
    };
    let is_senior = |name: &Name| name.key().trim_end_matches('.').ends_with(" sr");
    is_senior(one) == is_senior(other) && without_initials(one).is_near(&without_initials(other))
}

pub(super) fn enter(
    draft: &mut Draft<'_>,
    sheet: &PrintedSheet,
    teams: &BTreeMap<TeamNumber, TeamId>,
    at: PlaceInSeason,
) -> Result<Vec<Option<BowlerId>>, Refusal> {
    let mut bowlers = known(draft, sheet, teams);
    for (line, bowler) in sheet.bowlers.iter().zip(&mut bowlers) {
        let Some(name) = &line.name else { continue };
        let id = *bowler.get_or_insert_with(|| newcomer(draft, name));
        let known = draft.member(id);
        let entering = sheet.entering_average(line);
        if at.is_newest && draft.members.contains_key(&id) && entering.is_some() && entering != known.entering_average {
            // The week of this sheet was bowled on the new one.
            keep_past_averages(draft, id, sheet.week.previous())?;
        }
        let member = if at.is_newest {
            Member { entering_average: entering.or(known.entering_average), ..known }
        } else {
            Member { entering_average: known.entering_average.or(entering), ..known }
        };
        let member = Member { class: member.class.clone().or(line.class.clone()), ..member };
        draft.set_member(member.clone()).map_err(|refusal| refusal.at(name))?;

        // A typed name stays until a sheet has given its bowler totals. Then it follows the sheets.
        let came_from_a_sheet = draft.bowler_totals.range((id, Week(0))..=(id, Week(u16::MAX))).next().is_some();
        let old = draft.bowlers[&id].clone();
        if at.is_newest && came_from_a_sheet && old.name.key() != name.key() {
            draft.update_bowler(Bowler { name: name.clone(), ..old }, member)?;
        }
    }
    Ok(bowlers)
}

/// Someone from the book's other leagues and seasons, unless this season has them on another line.
fn newcomer(draft: &mut Draft<'_>, name: &Name) -> BowlerId {
    let key = name.key();
    let known = draft.bowlers.values().find(|it| !draft.members.contains_key(&it.id) && it.name.key() == key);
    known.map(|bowler| bowler.id).unwrap_or_else(|| draft.new_bowler(name.clone()))
}
