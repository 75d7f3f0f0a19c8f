//! From a PDF file to a [`PrintedSheet`]. Secretaries choose their columns and sections, so everything
//! is found by its heading and by what stands under that.

mod cells;
mod columns;
mod heading;
mod highs;
mod lanes;
mod lines;
mod rosters;
mod sections;
mod standings;
mod table;
mod weeks;

use super::limits;
use super::printed::PrintedSheet;
use crate::league::{Lane, TeamNumber, Week};
use crate::pdf::{self, PdfFault, PdfLimits, TextPage};
use sections::Sections;
use std::collections::{BTreeMap, BTreeSet};
use weeks::Clues;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("This PDF is a scan or a picture, with no text to read. Ask the center for the PDF that BLS itself makes.")]
    Scanned,
    #[error("This PDF is locked with a password. Ask the center for a copy without one.")]
    Locked,
    #[error("This PDF is damaged, perhaps by a download that was cut short. Get a fresh copy.")]
    Damaged,
    #[error("This PDF has only {found} of the sheet's {printed} pages. Get the whole sheet.")]
    PagesMissing { found: usize, printed: usize },
    #[error(
        "This PDF is not a standings sheet from BLS, the only kind that Lanebook reads: it has no {0}. \
         A league kept in another program can come in as a spreadsheet."
    )]
    Foreign(&'static str),
    #[error("This PDF is too large for a standings sheet; the most is {} MB.", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("This PDF has {0} pages; the most for a standings sheet is {most}.", most = limits::PAGES)]
    TooManyPages(usize),
    #[error(
        "This PDF holds far more than a standings sheet does; the most is {} letters, and {} MB once unpacked.",
        limits::LETTERS,
        limits::UNPACKED_BYTES >> 20
    )]
    TooMuchInside,
    #[error("This PDF could not be read in {} seconds, and a standings sheet takes less than one.", limits::READING_TIME.as_secs())]
    TooSlow,
}

impl From<PdfFault> for Unreadable {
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

impl PrintedSheet {
    pub fn read(file: Vec<u8>) -> Result<Self, Unreadable> {
        if file.len() as u64 > limits::FILE_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let pages = pdf::text_pages(file, LIMITS, limits::LETTERS)?;
        check_for_text(&pages)?;
        let mut sections = Sections::read(&pages);
        sections.standings.complete_from(&sections.rosters.teams);
        let mut teams = sections.standings.teams();
        if teams.len() < 2 {
            return Err(Unreadable::Foreign("table of team standings"));
        }
        let heading = heading::read(&sections.heading).filter(|heading| heading.week.0 <= crate::league::limits::WEEKS);
        let heading = heading.ok_or(Unreadable::Foreign("heading such as “Week 5 of 32”"))?;
        if let Some(printed) = sections.footer.pages.map(usize::from).filter(|printed| *printed > pages.len()) {
            return Err(Unreadable::PagesMissing { found: pages.len(), printed });
        }
        let mut bowlers = sections.rosters.bowlers(&teams);
        sections.highs.credit(&mut teams, &mut bowlers);

        let clues = Clues {
            heading: &heading,
            footer: &sections.footer,
            lanes: &sections.lanes.rows,
            teams: &teams,
            bowlers: &bowlers,
            games_a_night: sections.review_games.or(sections.rosters.games_a_night),
        };
        let week = clues.week_bowled();
        let mut dates: BTreeMap<Week, _> = heading.date.map(|date| (heading.week, date)).into_iter().collect();
        let mut coming_lanes = BTreeMap::from([(week.next(), sections.standings.next_lanes())]);
        let mut position_rounds = Vec::new();
        for (following, row) in (week.next().0..).map(Week).zip(clues.lanes) {
            let own_week = row.week.unwrap_or(following);
            dates.extend(clues.date_of(row).map(|date| (own_week, date)));
            position_rounds.extend(row.is_position_round.then_some(own_week));
            coming_lanes.insert(own_week, row.lanes.clone());
        }
        for lanes in coming_lanes.values_mut() {
            keep_real_teams_once(lanes, |number| teams.iter().any(|team| team.number == number));
        }
        coming_lanes.retain(|coming, lanes| *coming > week && !lanes.is_empty());

        Ok(Self {
            week,
            games_a_night: clues.games_a_night(),
            results: sections.standings.results(&teams),
            league: heading.league.ok_or(Unreadable::Foreign("league's name at the top"))?,
            details: heading.details,
            weeks_in_season: heading.weeks_in_season,
            first_lane: heading.first_lane,
            dates,
            teams,
            bowlers,
            coming_lanes,
            position_rounds,
            unread: [sections.standings.unread, sections.rosters.unread, sections.unread].concat(),
        })
    }
}

/// A scanning app may stamp its name on each page, so a few letters are not yet text.
fn check_for_text(pages: &[TextPage]) -> Result<(), Unreadable> {
    let letters = || pages.iter().flat_map(|page| &page.letters);
    let legible = letters().filter(|it| it.letter.is_alphanumeric()).count();
    let illegible = letters().filter(|it| it.letter == char::REPLACEMENT_CHARACTER).count();
    let is_pictures = pages.iter().any(|page| page.has_picture) && legible < 60 * pages.len();
    if is_pictures || illegible > legible { Err(Unreadable::Scanned) } else { Ok(()) }
}

fn keep_real_teams_once(lanes: &mut Vec<(Lane, TeamNumber)>, is_real: impl Fn(TeamNumber) -> bool) {
    let (mut used, mut seated) = (BTreeSet::new(), BTreeSet::new());
    lanes.retain(|(lane, team)| is_real(*team) && used.insert(*lane) && seated.insert(*team));
}
