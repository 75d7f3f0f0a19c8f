//! Putting sheets into a season. Each step asks where its sheet stands among those already in, so
//! that the order they come in makes no difference.

mod bowlers;
mod calendar;
mod games;
mod lineups;
mod rosters;
mod teams;
mod totals;

use super::PrintedSheet;
use super::proof::{self, Proof};
use crate::league::{BowlerId, Draft, Refusal, Season, TeamId, TeamNumber, Week, words};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entered {
    pub proof: Proof,
    /// What could not be taken as printed.
    pub doubts: Vec<String>,
    pub notes: Vec<String>,
}

/// A sheet, and who its lines are in the season.
pub(super) struct Matched<'a> {
    pub sheet: &'a PrintedSheet,
    pub teams: BTreeMap<TeamNumber, TeamId>,
    /// One for each of the sheet's bowlers; nobody for a vacancy.
    pub bowlers: Vec<Option<BowlerId>>,
}

/// Where a sheet falls among the weeks that the season had before it.
#[derive(Clone, Copy)]
struct Standpoint {
    /// Nothing later is known, so its names and rosters are the current ones.
    is_newest: bool,
    /// The week after the last earlier one that the season knows.
    first_unknown: Week,
}

impl Standpoint {
    fn of(season: &Season, week: Week) -> Self {
        let is_known = |earlier: &Week| season.has_team_totals(*earlier) || season.is_bowled(*earlier);
        let before = Week::FIRST.through(week.previous()).rfind(is_known);
        Self { is_newest: week >= season.latest_week(), first_unknown: before.unwrap_or(Week(0)).next() }
    }
}

/// `sheets` are earliest first. The season's rules must be set already.
pub fn enter(draft: &mut Draft<'_>, sheets: &[PrintedSheet]) -> Result<Entered, Refusal> {
    let mut entered = Entered::default();
    let mut to_keep = proof::totals_that_agree(draft);
    let mut matched = Vec::new();
    for sheet in sheets {
        let in_week = |refusal: Refusal| refusal.at(format!("The sheet for week {}", sheet.week));
        matched.push(enter_one(draft, sheet, &mut to_keep, &mut entered).map_err(in_week)?);
        let unread = sheet.unread.iter().map(|line| format!("Week {}: not read: {line}", sheet.week));
        entered.doubts.extend(unread);
    }
    entered.proof = proof::prove_and_keep(draft, &matched, &to_keep)?;
    entered.notes.extend(sheets.last().into_iter().flat_map(|sheet| notes(draft, sheet)));
    Ok(entered)
}

fn enter_one<'a>(
    draft: &mut Draft<'_>,
    sheet: &'a PrintedSheet,
    to_keep: &mut BTreeSet<(Week, TeamId)>,
    entered: &mut Entered,
) -> Result<Matched<'a>, Refusal> {
    draft.check_week(sheet.week.max(Week::FIRST))?;
    if let Some(matched) = already_in(draft, sheet) {
        return Ok(matched);
    }
    let standpoint = Standpoint::of(draft, sheet.week);
    let teams = teams::enter(draft, sheet, standpoint)?;
    let bowlers = bowlers::enter(draft, sheet, &teams, standpoint)?;
    let matched = Matched { sheet, teams, bowlers };
    rosters::enter(draft, &matched, standpoint)?;
    calendar::enter(draft, &matched, standpoint)?;
    let typed = games::enter(draft, &matched, &mut entered.doubts)?;
    totals::enter(draft, &matched, &typed, &mut entered.doubts)?;
    // Scores that the secretary typed are not bent to the sheet. It is only a check on them.
    to_keep.extend(matched.teams.values().filter(|team| !typed.contains(team)).map(|team| (sheet.week, *team)));
    Ok(matched)
}

/// Whether the season has this very sheet's totals.
pub fn is_already_in(season: &Season, sheet: &PrintedSheet) -> bool {
    already_in(season, sheet).is_some()
}

fn already_in<'a>(season: &Season, sheet: &'a PrintedSheet) -> Option<Matched<'a>> {
    let teams = teams::known(season, sheet);
    let bowlers = bowlers::known(season, sheet, &teams);
    let matched = Matched { sheet, teams, bowlers };
    (matched.teams.len() == sheet.teams.len() && totals::are_in(season, &matched)).then_some(matched)
}

fn notes(season: &Season, sheet: &PrintedSheet) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(average) = sheet.stand_in_average().filter(|_| season.rules().average.assigned.is_none()) {
        notes.push(format!(
            "The sheet shows {average} for bowlers with no games and no book average. \
             Their first night's games will set their handicap."
        ));
    }
    let is_planned = |week: &Week| season.paired_night(*week).is_some();
    let is_open = |week: &Week| !is_planned(week) && !season.rules().season.position_rounds.contains(week);
    if let Some(week) = season.latest_week().next().through(season.last_week()).find(is_open) {
        notes.push(format!(
            "The sheet has no lanes from week {week} on. Copy them from the center's schedule, or have them planned."
        ));
    }
    let classed = season.members.values().filter(|member| member.class.is_some()).count();
    if (1..season.members.len()).contains(&classed) {
        notes.push(format!(
            "The sheet gives a class, such as men or women, for only {} of {}. Give the others theirs, so that \
             each is in the right list of highs.",
            classed,
            words::count(season.members.len(), "bowler")
        ));
    }
    notes
}
