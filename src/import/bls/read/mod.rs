//! From a PDF file to a [`BlsReport`]. Secretaries choose their columns and sections, so everything
//! is found by its heading and by what stands under that.

mod cells;
mod columns;
mod heading;
mod highs;
mod history;
mod lanes;
mod lines;
mod pages;
mod rosters;
mod sections;
mod standings;
mod table;
mod weeks;

use super::limits;
use super::printed::{PrintedSheet, SeatedTeams};
use super::report::{BlsReport, PrintedSchedule};
use crate::league::{TeamNumber, Week};
use crate::pdf::{self, PdfFault, PdfLimits, TextPage};
use chrono::NaiveDateTime;
use heading::SheetHeading;
use pages::ReportPages;
use sections::Sections;
use std::collections::{BTreeMap, BTreeSet};
use weeks::Clues;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnreadableReport {
    #[error("This PDF is a scan or a picture, with no text to read. Ask the center for the PDF that BLS itself makes.")]
    Scanned,
    #[error("This PDF is locked with a password. Ask the center for a copy without one.")]
    Locked,
    #[error("This PDF is damaged, perhaps by a download that was cut short. Get a fresh copy.")]
    Damaged,
    #[error("This PDF has only {found} of the sheet's {printed} pages. Get the whole sheet.")]
    PagesMissing { found: usize, printed: usize },
    #[error(
        "This PDF is not a standings sheet, a Bowler History or Lane Assignments from BLS: it has no {0}. \
         A league kept in another program can come in as a spreadsheet."
    )]
    Foreign(&'static str),
    #[error("This PDF is too large for a report from BLS; the most is {} MB.", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("This PDF has {0} pages; the most for a report from BLS is {most}.", most = limits::PAGES)]
    TooManyPages(usize),
    #[error(
        "This PDF holds far more than a report from BLS does; the most is {} letters, and {} MB once unpacked.",
        limits::LETTERS,
        limits::UNPACKED_BYTES >> 20
    )]
    TooMuchInside,
    #[error("This PDF could not be read in {} seconds, and a standings sheet takes less than one.", limits::READING_TIME.as_secs())]
    TooSlow,
}

impl From<PdfFault> for UnreadableReport {
    fn from(fault: PdfFault) -> Self {
        match fault {
            PdfFault::Locked => Self::Locked,
            PdfFault::Damaged => Self::Damaged,
            PdfFault::TooManyPages(pages) => Self::TooManyPages(pages),
            PdfFault::TooMuchInside => Self::TooMuchInside,
            PdfFault::TooSlow => Self::TooSlow,
        }
    }
}

const LIMITS: PdfLimits =
    PdfLimits { pages: limits::PAGES, unpacked_bytes: limits::UNPACKED_BYTES, time: limits::READING_TIME };

impl BlsReport {
    pub fn read(file: Vec<u8>) -> Result<Self, UnreadableReport> {
        if file.len() as u64 > limits::FILE_BYTES {
            return Err(UnreadableReport::TooLarge);
        }
        let text = pdf::text_pages(file, LIMITS, limits::LETTERS)?;
        check_for_text(&text)?;
        let mut pages = ReportPages::of(&text);
        let report = match history::read(&pages.lines, pages.footer.printed_at(false)) {
            Some(history) => Self::BowlerHistory(history),
            None => {
                let unread = pages.keep_first_report();
                sheet_or_schedule(&pages, unread)?
            }
        };
        match pages.footer.pages.map(usize::from) {
            Some(printed) if printed > pages.lines.len() => {
                Err(UnreadableReport::PagesMissing { found: pages.lines.len(), printed })
            }
            _ => Ok(report),
        }
    }
}

fn sheet_or_schedule(pages: &ReportPages, unread: Option<String>) -> Result<BlsReport, UnreadableReport> {
    let mut sections = Sections::read(&pages.lines);
    sections.standings.complete_from(&sections.rosters.teams);
    let has_standings = sections.standings.teams().len() >= 2;
    let is_schedule = sections.standings.unread.is_empty() && sections.lanes.rows.iter().any(|row| row.week.is_some());
    if !has_standings && !is_schedule {
        return Err(UnreadableReport::Foreign("table of team standings"));
    }
    let heading = heading::read(&sections.heading).filter(|heading| heading.week.0 <= crate::league::limits::WEEKS);
    let heading = heading.ok_or(UnreadableReport::Foreign("heading such as “Week 5 of 32”"))?;
    let printed_at = pages.footer.printed_at(heading.is_day_first);
    Ok(if has_standings {
        BlsReport::Standings(Box::new(sheet(sections, heading, printed_at, unread)))
    } else {
        BlsReport::LaneAssignments(schedule(&sections, &heading, printed_at, Week::FIRST))
    })
}

/// Rows such as `Today` and `Next Week` give no week, and count on from `first`.
fn schedule(
    sections: &Sections,
    heading: &SheetHeading,
    printed_at: Option<NaiveDateTime>,
    first: Week,
) -> PrintedSchedule {
    let mut schedule = PrintedSchedule {
        league: heading.league.clone(),
        printed_at,
        dates: heading.date.map(|date| (heading.week, date)).into_iter().collect(),
        lanes: BTreeMap::new(),
        position_rounds: Vec::new(),
    };
    for (following, row) in first.through(Week(u16::MAX)).zip(&sections.lanes.rows) {
        let week = row.week.unwrap_or(following);
        schedule.dates.extend(row.day.and_then(|day| heading.date_in(week, day)).map(|date| (week, date)));
        schedule.position_rounds.extend(row.is_position_round.then_some(week));
        if !row.lanes.is_empty() {
            let mut lanes = row.lanes.clone();
            keep_real_teams_once(&mut lanes, |number| number.0 > 0);
            schedule.lanes.insert(week, lanes);
        }
    }
    schedule
}

fn sheet(
    mut sections: Sections,
    heading: SheetHeading,
    printed_at: Option<NaiveDateTime>,
    unread: Option<String>,
) -> PrintedSheet {
    let mut teams = sections.standings.teams();
    let lost_teams = sections.rosters.teams_besides(&sections.standings.numbers());
    // Their lines are listed already, if they were seen at all.
    let unseen = lost_teams.iter().skip(sections.standings.unread.len());
    let mut unread: Vec<String> =
        unread.into_iter().chain(unseen.map(|it| format!("the standings of {}", it.name))).collect();
    teams.extend(lost_teams);
    let mut bowlers = sections.rosters.bowlers(&teams);
    let unlisted_leaders = sections.highs.credit(&mut teams, &mut bowlers);
    let results = sections.standings.results(&teams);
    if !sections.rosters.teams.is_empty() && bowlers.iter().any(|line| line.team.is_some()) {
        let has_no_heading = |number| sections.rosters.teams.iter().all(|(known, _)| *known != number);
        unread
            .extend(teams.iter().filter(|it| has_no_heading(it.number)).map(|it| format!("the roster of {}", it.name)));
    }

    let clues = Clues {
        heading: &heading,
        printed_at,
        lanes: &sections.lanes.rows,
        teams: &teams,
        bowlers: &bowlers,
        games_a_night: sections.review_games.or(sections.rosters.games_a_night),
    };
    let (week, games_a_night) = (clues.week_bowled(), clues.games_a_night());
    let PrintedSchedule { dates, lanes: mut coming_lanes, position_rounds, .. } =
        schedule(&sections, &heading, printed_at, week.next());
    coming_lanes.entry(week.next()).or_insert_with(|| sections.standings.next_lanes());
    for lanes in coming_lanes.values_mut() {
        keep_real_teams_once(lanes, |number| teams.iter().any(|team| team.number == number));
    }
    coming_lanes.retain(|coming, lanes| *coming > week && !lanes.is_empty());

    PrintedSheet {
        league: heading.league,
        printed_at,
        details: heading.details,
        week,
        weeks_in_season: heading.weeks_in_season,
        games_a_night,
        first_lane: heading.first_lane,
        dates,
        teams,
        bowlers,
        results,
        coming_lanes,
        position_rounds,
        unlisted_leaders,
        unread: [sections.standings.unread, sections.rosters.unread, unread].concat(),
    }
}

/// A scanning app may stamp its name on each page, so a few letters are not yet text.
fn check_for_text(pages: &[TextPage]) -> Result<(), UnreadableReport> {
    let letters = || pages.iter().flat_map(|page| &page.letters);
    let legible = letters().filter(|it| it.letter.is_alphanumeric()).count();
    let illegible = letters().filter(|it| it.letter == char::REPLACEMENT_CHARACTER).count();
    let is_pictures = pages.iter().any(|page| page.has_picture) && legible < 60 * pages.len();
    if is_pictures || illegible > legible { Err(UnreadableReport::Scanned) } else { Ok(()) }
}

fn keep_real_teams_once(lanes: &mut SeatedTeams, is_real: impl Fn(TeamNumber) -> bool) {
    let (mut used, mut seated) = (BTreeSet::new(), BTreeSet::new());
    lanes.retain(|(lane, team)| is_real(*team) && used.insert(*lane) && seated.insert(*team));
}
