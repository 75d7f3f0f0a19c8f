//! The three reports of BLS that Lanebook reads, and how one season's make a run of weekly sheets.

use super::printed::{PrintedBowler, PrintedSheet, PrintedTeam, SeatedTeams};
use crate::league::{Details, Name, Week};
use chrono::{NaiveDate, NaiveDateTime};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub enum BlsReport {
    Standings(Box<PrintedSheet>),
    BowlerHistory(PrintedHistory),
    LaneAssignments(PrintedSchedule),
}

/// Every night of each bowler's season.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintedHistory {
    pub league: Option<Name>,
    pub printed_at: Option<NaiveDateTime>,
    pub weeks_in_season: Option<u16>,
    pub games_a_night: u8,
    pub dates: BTreeMap<Week, NaiveDate>,
    /// With no figures.
    pub teams: Vec<PrintedTeam>,
    /// The lines that each week's standings sheet would have had.
    pub weeks: BTreeMap<Week, Vec<PrintedBowler>>,
    /// The weeks followed by a line such as `End of 1st part`.
    pub ends_of_parts: BTreeSet<Week>,
    pub unread: Vec<String>,
}

/// The whole season's lanes.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintedSchedule {
    pub league: Option<Name>,
    pub printed_at: Option<NaiveDateTime>,
    pub dates: BTreeMap<Week, NaiveDate>,
    /// A BYE has a number too.
    pub lanes: BTreeMap<Week, SeatedTeams>,
    pub position_rounds: Vec<Week>,
}

impl BlsReport {
    /// None where the name is printed as a picture, as some versions of BLS do.
    pub fn league(&self) -> Option<&Name> {
        match self {
            Self::Standings(sheet) => sheet.league.as_ref(),
            Self::BowlerHistory(history) => history.league.as_ref(),
            Self::LaneAssignments(schedule) => schedule.league.as_ref(),
        }
    }

    pub fn dates(&self) -> &BTreeMap<Week, NaiveDate> {
        match self {
            Self::Standings(sheet) => &sheet.dates,
            Self::BowlerHistory(history) => &history.dates,
            Self::LaneAssignments(schedule) => &schedule.dates,
        }
    }

    pub fn printed_at(&self) -> Option<NaiveDateTime> {
        match self {
            Self::Standings(sheet) => sheet.printed_at,
            Self::BowlerHistory(history) => history.printed_at,
            Self::LaneAssignments(schedule) => schedule.printed_at,
        }
    }

    pub fn bowler_names_mut(&mut self) -> impl Iterator<Item = &mut Name> {
        let lists: Vec<&mut Vec<PrintedBowler>> = match self {
            Self::Standings(sheet) => vec![&mut sheet.bowlers],
            Self::BowlerHistory(history) => history.weeks.values_mut().collect(),
            Self::LaneAssignments(_) => Vec::new(),
        };
        lists.into_iter().flatten().filter_map(|line| line.name.as_mut())
    }
}

pub(super) fn histories(reports: &[BlsReport]) -> impl Iterator<Item = &PrintedHistory> {
    reports.iter().filter_map(|it| if let BlsReport::BowlerHistory(history) = it { Some(history) } else { None })
}

pub(super) fn schedules(reports: &[BlsReport]) -> impl Iterator<Item = &PrintedSchedule> {
    reports.iter().filter_map(|it| if let BlsReport::LaneAssignments(schedule) = it { Some(schedule) } else { None })
}

/// One sheet a week, earliest first. A Bowler History stands in for each week that has none, as far as the last
/// week whose standings are known, from these reports or `in_the_book`. It also gives games to a sheet that prints none.
pub(super) fn weekly_sheets(reports: &[BlsReport], in_the_book: Week) -> Vec<Cow<'_, PrintedSheet>> {
    let mut sheets: BTreeMap<Week, Cow<'_, PrintedSheet>> = BTreeMap::new();
    for report in reports {
        if let BlsReport::Standings(sheet) = report {
            sheets.insert(sheet.week, Cow::Borrowed(&**sheet));
        }
    }
    let last = sheets.keys().copied().fold(in_the_book, Week::max);
    for history in histories(reports) {
        for (week, lines) in history.weeks.range(..=last) {
            let sheet = sheets.entry(*week).or_insert_with(|| Cow::Owned(history.as_sheet(*week, lines)));
            if !sheet.has_games() {
                add_games(sheet.to_mut(), lines);
            }
        }
    }
    sheets.into_values().collect()
}

/// Pins and games tell whose line is whose better than a name, which two reports may spell differently.
fn add_games(sheet: &mut PrintedSheet, history: &[PrintedBowler]) {
    for line in sheet.bowlers.iter_mut().filter(|line| line.team.is_some()) {
        let is_alike =
            |other: &&PrintedBowler| (other.team, other.pins, other.games) == (line.team, line.pins, line.games);
        if let Some(other) = history.iter().filter(is_alike).max_by_key(|other| other.name == line.name) {
            (line.scores, line.series_with_handicap) = (other.scores.clone(), other.series_with_handicap);
        }
    }
}

impl PrintedHistory {
    fn as_sheet(&self, week: Week, lines: &[PrintedBowler]) -> PrintedSheet {
        PrintedSheet {
            league: self.league.clone(),
            printed_at: self.printed_at,
            details: Details::default(),
            week,
            weeks_in_season: self.weeks_in_season,
            games_a_night: self.games_a_night,
            first_lane: None,
            dates: self.dates.range(week..=week).map(|(week, date)| (*week, *date)).collect(),
            teams: self.teams.clone(),
            bowlers: lines.to_vec(),
            results: Vec::new(),
            coming_lanes: BTreeMap::new(),
            position_rounds: Vec::new(),
            unlisted_leaders: BTreeSet::new(),
            unread: Vec::new(),
        }
    }
}
