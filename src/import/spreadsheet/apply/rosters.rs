//! Who is on which team: as a roster says, or else as the scores show.

use super::KnownRow;
use super::book_before::{BookBefore, places_of};
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::TeamSource;
use crate::league::{BowlerId, Draft, Place, Role, Season, TeamId, Week};
use crate::spreadsheet::worksheet::FurtherSheet;
use std::collections::BTreeSet;

/// Returns the bowlers whom the sheet has given a place.
pub fn apply(
    draft: &mut Draft<'_>,
    before: &BookBefore,
    rows: &[KnownRow<'_>],
    findings: &mut Findings,
) -> BTreeSet<BowlerId> {
    let mut rostered = BTreeSet::new();
    let with_scores: BTreeSet<BowlerId> =
        rows.iter().filter(|row| !row.games.is_empty()).filter_map(|row| row.bowler).collect();
    for row in rows.iter().filter(|row| row.is_of_a_roster()) {
        let Some(bowler) = row.bowler else { continue };
        let said = &row.row.bowler;
        // Beside totals, the week is the one that they run through.
        let is_a_move = row.sheet == Some(FurtherSheet::Roster);
        let says_from_when =
            row.totals.is_none() && (said.carried_games.is_none() || is_a_move || before.had_bowler(bowler));
        let week = if says_from_when { row.week } else { None };
        let from = week.unwrap_or(Week::FIRST);
        let had = |place: Place| match week {
            Some(week) => draft.place_of(bowler, week) == Some(place),
            None => places_of(draft, bowler).any(|other| other == place),
        };
        let is_placed = places_of(draft, bowler).next().is_some();
        let place = match row.team {
            _ if said.is_retired == Some(true) => Place::Retired,
            Some(team) if said.is_substitute != Some(true) && said.is_pacer != Some(true) => Place::Team(team),
            None if row.row.team.source == TeamSource::Nowhere && (is_placed || with_scores.contains(&bowler)) => {
                continue;
            }
            None if said.is_retired.is_none() && had(Place::Retired) => continue,
            _ => Place::Substitutes,
        };
        rostered.insert(bowler);
        if had(place) {
            continue;
        }
        // A score sheet without its scores looks like a roster, and lists substitutes under the teams they bowled for.
        let was_lined_up = row.team.is_some_and(|team| before.had_in_lineup(bowler, week, team));
        if is_placed && was_lined_up && !is_a_move {
            let (name, team) = (draft.bowler_name(bowler), draft.place_name(row.team.map(Place::Team)));
            let note =
                format!("{name} has bowled for {team}, and was not moved. To move them, give the week they join.");
            findings.notes.extend((week.is_none() && place != Place::Substitutes).then_some(note));
        } else if findings.unless_refused(row, draft.check_week(from)).is_some() {
            draft.place(bowler, place, from);
        }
    }
    rostered
}

/// Whether a row is a regular's or a substitute's, when it does not say and the book has no such game.
pub fn usual_role(season: &Season, before: &BookBefore, bowler: Option<BowlerId>, team: TeamId, week: Week) -> Role {
    match bowler.and_then(|bowler| season.place_of(bowler, week)) {
        Some(Place::Substitutes) => Role::Substitute,
        // Filling in an old week is no reason to change today's teams.
        Some(Place::Team(own)) if own != team && week <= before.latest_week && before.had_team(own) => Role::Substitute,
        _ => Role::Regular,
    }
}

/// A regular's scores put them on the team from that week, unless a roster or the book knows better.
pub fn follow_scores(draft: &mut Draft<'_>, before: &BookBefore, row: &KnownRow<'_>, rostered: &BTreeSet<BowlerId>) {
    let (Some(bowler), Some(team), Some(week)) = (row.bowler, row.team, row.week) else { return };
    let said = &row.row.bowler;
    let is_regular = said.is_pacer != Some(true)
        && said
            .is_substitute
            .map_or_else(|| usual_role(draft, before, row.bowler, team, week) == Role::Regular, |it| !it);
    let is_placed = draft.place_of(bowler, week).is_some();
    let is_settled = is_placed && (!row.has_scores() || (week <= before.latest_week && before.had_bowler(bowler)));
    if before.had_in_lineup(bowler, Some(week), team) {
        return;
    }
    if is_regular && !is_settled && !rostered.contains(&bowler) {
        draft.place(bowler, Place::Team(team), week);
    } else if !is_placed {
        draft.place(bowler, Place::Substitutes, week);
    }
}
