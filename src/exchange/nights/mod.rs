//! A sheet's nights: which week each is, who has which lane, and each team's lineup and games.

mod lanes;
mod lineups;
mod weeks;

use crate::exchange::apply::{Findings, Placed};
use crate::exchange::headings::When;
use crate::league::*;
use lanes::seat_teams;
use lineups::{lineup, replace_lineup};
use std::collections::{BTreeMap, BTreeSet};
use weeks::Weeks;

pub fn apply(draft: &mut Draft<'_>, placed: &[Placed<'_>], rostered: &BTreeSet<BowlerId>, findings: &mut Findings) {
    let is_night =
        |placed: &&Placed<'_>| !placed.line.games.is_empty() || (placed.line.lane.is_some() && placed.bowler.is_none());
    let mut by_when: BTreeMap<When, Vec<&Placed<'_>>> = BTreeMap::new();
    for placed in placed.iter().filter(is_night) {
        by_when.entry(placed.line.when).or_default().push(placed);
    }

    let mut weeks = Weeks::of(draft);
    let mut by_night: BTreeMap<(Week, u8, SessionId), Vec<&Placed<'_>>> = BTreeMap::new();
    let (with_weeks, dates_alone): (Vec<_>, Vec<_>) = by_when.into_iter().partition(|(when, _)| when.week.is_some());
    for (when, lines) in with_weeks.into_iter().chain(dates_alone) {
        match weeks.session(draft, when) {
            Ok(session) => by_night.entry((draft.week_of(session), when.roll_off, session)).or_default().extend(lines),
            Err(cause) => findings.bad_rows.push(lines[0].line.bad(cause)),
        }
    }

    for ((week, _, session), mut lines) in by_night {
        // Back into the order of the sheet, which is the order of the lineup.
        lines.sort_by_key(|line| std::ptr::from_ref(*line));
        let mut teams: BTreeMap<TeamId, Vec<&Placed<'_>>> = BTreeMap::new();
        for line in &lines {
            match line.team {
                Some(team) => teams.entry(team).or_default().push(line),
                None => findings.bad_rows.push(line.line.bad("There is no team.")),
            }
        }
        seat_teams(draft, session, &teams, findings);
        for (team, lines) in &teams {
            match lineup(draft, session, *team, lines) {
                Ok(games) if games.is_empty() => {}
                Ok(games) => replace_lineup(draft, session, *team, games, findings),
                Err(bad_row) => findings.bad_rows.push(bad_row),
            }
        }
        for Placed { line, team, bowler } in lines {
            let (Some(bowler), Some(team)) = (*bowler, *team) else { continue };
            let known = draft.place_of(bowler, week);
            match line.role {
                None if !rostered.contains(&bowler) => draft.place(bowler, Place::Team(team), week),
                _ if known.is_none() => draft.place(bowler, Place::Substitutes, week),
                _ => {}
            }
            fix_average(draft, bowler, Some(week), line, findings);
        }
        findings.weeks.extend(has_lineups(draft, session).then_some(week));
    }
    for Placed { line, bowler, .. } in placed.iter().filter(|placed| placed.line.games.is_empty()) {
        if let Some(bowler) = &bowler {
            fix_average(draft, *bowler, line.when.week, line, findings);
        }
    }
}

fn has_lineups(season: &Season, session: SessionId) -> bool {
    season.games_in(session).next().is_some()
}

fn fix_average(
    draft: &mut Draft<'_>,
    bowler: BowlerId,
    week: Option<Week>,
    line: &crate::exchange::lines::Line,
    findings: &mut Findings,
) {
    let (Some(week), Some(average)) = (week, line.fixed_average) else { return };
    let known = draft.fixed_averages.get(&(bowler, week)).map(|fixed| fixed.reason.clone());
    let reason = known.filter(|_| line.note.is_empty()).unwrap_or(line.note.clone());
    findings
        .bad_rows
        .extend(draft.fix_average(bowler, week, Some(average), &reason).err().map(|cause| line.bad(cause)));
}
