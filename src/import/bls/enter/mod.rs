//! Putting sheets into a season. Each step asks where its sheet stands among those already in, so
//! that the order they come in makes no difference.

mod bowlers;
mod calendar;
mod games;
mod lineups;
mod rise;
mod rosters;
mod teams;
mod totals;

pub(super) use rise::Rise;

use super::printed::{PrintedBowler, PrintedSheet};
use super::proof::{self, Proof};
use super::report::{self, BlsReport};
use crate::league::{BowlerId, Draft, Refusal, Season, TeamId, TeamNumber, Week, refuse, words};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entered {
    pub proof: Proof,
    pub doubts: Vec<SheetDoubt>,
    pub notes: Vec<String>,
}

/// Something that could not be taken as printed. The text leaves out the week, so that a repeated one can be said once.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetDoubt {
    pub week: Option<Week>,
    pub text: String,
}

/// A sheet, and who its lines are in the season.
pub(super) struct Matched<'a> {
    pub sheet: &'a PrintedSheet,
    pub teams: BTreeMap<TeamNumber, TeamId>,
    /// One for each of the sheet's bowlers; nobody for a vacancy.
    pub bowlers: Vec<Option<BowlerId>>,
}

impl<'a> Matched<'a> {
    /// The lines that are not vacancies.
    pub fn people(&self) -> impl Iterator<Item = (&'a PrintedBowler, BowlerId)> {
        self.sheet.bowlers.iter().zip(&self.bowlers).filter_map(|(line, bowler)| Some((line, (*bowler)?)))
    }
}

/// Where a sheet falls among the weeks that the season had before it.
#[derive(Clone, Copy)]
struct PlaceInSeason {
    /// Nothing later is known, so its names and rosters are the current ones.
    is_newest: bool,
    /// The week after the last earlier one that the season knows.
    first_unknown: Week,
}

impl PlaceInSeason {
    fn of(season: &Season, week: Week) -> Self {
        let is_known = |earlier: &Week| season.has_team_totals(*earlier) || season.is_bowled(*earlier);
        let before = Week::FIRST.through(week.previous()).rfind(is_known);
        Self { is_newest: week >= season.latest_week(), first_unknown: before.unwrap_or(Week(0)).next() }
    }
}

/// `reports` are all of one season, whose rules must be set already.
pub fn enter(draft: &mut Draft<'_>, reports: &[BlsReport]) -> Result<Entered, Refusal> {
    let weekly = sheets_for(Some(draft), reports);
    let weekly: Vec<&PrintedSheet> = weekly.iter().map(|sheet| &**sheet).collect();
    if weekly.is_empty() && draft.teams.is_empty() {
        refuse!("A Bowler History or Lane Assignments needs a standings sheet of the same season to go with it.");
    }
    let mut to_keep = proof::totals_that_agree(draft);
    let AsPrinted { sheets, from_sheets, mut doubts } = as_printed(draft, &weekly, reports)?;
    to_keep.extend(from_sheets);
    let mut proof = proof::prove_and_keep(draft, &sheets, &to_keep)?;

    let of_sheets = weekly.iter().flat_map(|sheet| sheet.unread.iter().map(|line| (Some(sheet.week), line)));
    let of_histories = report::histories(reports).flat_map(|history| &history.unread).map(|line| (None, line));
    let unread =
        of_sheets.chain(of_histories).map(|(week, line)| SheetDoubt { week, text: format!("Not read: {line}") });
    let unread: Vec<SheetDoubt> = unread.collect();
    proof.lines_not_read = unread.len();
    doubts.splice(..0, unread);
    let last_known = last_standings(draft);
    if report::histories(reports).any(|history| history.weeks.keys().any(|week| *week > last_known)) {
        let text = format!(
            "The Bowler History's games after week {last_known} are left out. Add the latest standings sheet too."
        );
        doubts.push(SheetDoubt { week: None, text });
    }
    Ok(Entered { proof, doubts, notes: weekly.last().map(|sheet| notes(draft, sheet)).unwrap_or_default() })
}

fn last_standings(season: &Season) -> Week {
    season.team_totals.keys().map(|(_, week)| *week).max().unwrap_or(Week(0))
}

/// One a week, earliest first. A Bowler History adds nothing to a week whose games the season has.
pub(super) fn sheets_for<'r>(season: Option<&Season>, reports: &'r [BlsReport]) -> Vec<Cow<'r, PrintedSheet>> {
    let mut sheets = report::weekly_sheets(reports, season.map_or(Week(0), last_standings));
    sheets.retain(|sheet| sheet.has_standings() || season.is_none_or(|season| !season.is_bowled(sheet.week)));
    sheets
}

pub(super) struct AsPrinted<'a> {
    pub sheets: Vec<Matched<'a>>,
    /// The teams' weeks that the secretary did not type. Typed scores are never bent to a sheet, only checked by it.
    from_sheets: BTreeSet<(Week, TeamId)>,
    doubts: Vec<SheetDoubt>,
}

/// Enters what is printed, and makes nothing agree with it yet.
pub(super) fn as_printed<'a>(
    draft: &mut Draft<'_>,
    sheets: &[&'a PrintedSheet],
    reports: &[BlsReport],
) -> Result<AsPrinted<'a>, Refusal> {
    let mut entered = AsPrinted { sheets: Vec::new(), from_sheets: BTreeSet::new(), doubts: Vec::new() };
    for sheet in sheets {
        let in_week = |refusal: Refusal| refusal.at(format!("The sheet for week {}", sheet.week));
        entered.add(draft, sheet).map_err(in_week)?;
    }
    for schedule in report::schedules(reports) {
        calendar::enter_schedule(draft, schedule, sheets).map_err(|refusal| refusal.at("The Lane Assignments"))?;
    }
    for week in sheets.iter().map(|sheet| sheet.week) {
        if draft
            .session_of(week)
            .is_some_and(|night| draft.sides_of(night.id).any(|side| draft.lacks_its_opponent(night.id, side.team)))
        {
            let text = "The sheets do not say who bowled whom. The games count for the bowlers, and the points are only in the totals.";
            entered.doubts.push(SheetDoubt { week: Some(week), text: text.to_owned() });
        }
    }
    Ok(entered)
}

impl<'a> AsPrinted<'a> {
    fn add(&mut self, draft: &mut Draft<'_>, sheet: &'a PrintedSheet) -> Result<(), Refusal> {
        draft.check_week(sheet.week.max(Week::FIRST))?;
        if let Some(matched) = already_in(draft, sheet) {
            self.sheets.push(matched);
            return Ok(());
        }
        let at = PlaceInSeason::of(draft, sheet.week);
        let teams = teams::enter(draft, sheet, at)?;
        let bowlers = bowlers::enter(draft, sheet, &teams, at)?;
        let matched = Matched { sheet, teams, bowlers };
        rosters::enter(draft, &matched, at)?;
        calendar::enter(draft, &matched, at)?;
        let mut doubts = Vec::new();
        let typed = games::enter(draft, &matched, &mut doubts)?;
        totals::enter(draft, &matched, &typed, &mut doubts)?;
        for name in &sheet.unlisted_leaders {
            if !draft.members.keys().any(|bowler| draft.bowler_name(*bowler) == name) {
                doubts.push(format!("{name} has a season high but is on no roster, so that high is left out."));
            }
        }
        self.doubts.extend(doubts.into_iter().map(|text| SheetDoubt { week: Some(sheet.week), text }));
        self.from_sheets
            .extend(matched.teams.values().filter(|team| !typed.contains(team)).map(|team| (sheet.week, *team)));
        self.sheets.push(matched);
        Ok(())
    }
}

/// Whether the season has this very sheet's totals, or all that another report could add.
pub fn is_already_in(season: &Season, report: &BlsReport) -> bool {
    match report {
        BlsReport::Standings(sheet) => already_in(season, sheet).is_some(),
        BlsReport::BowlerHistory(_) => sheets_for(Some(season), std::slice::from_ref(report)).is_empty(),
        BlsReport::LaneAssignments(schedule) => calendar::lanes_to_add(season, schedule, &[]).is_empty(),
    }
}

fn already_in<'a>(season: &Season, sheet: &'a PrintedSheet) -> Option<Matched<'a>> {
    let lacks_its_games = sheet.has_games() && !season.is_bowled(sheet.week);
    if lacks_its_games || !(sheet.has_standings() && season.has_team_totals(sheet.week)) {
        return None;
    }
    let teams = teams::known(season, sheet);
    let bowlers = bowlers::known(season, sheet, &teams);
    let matched = Matched { sheet, teams, bowlers };
    (matched.teams.len() == sheet.teams.len() && totals::are_in(season, &matched)).then_some(matched)
}

fn notes(season: &Season, sheet: &PrintedSheet) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(average) = sheet.stand_in_average()
        && season.rules().average.assigned.is_none()
    {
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
