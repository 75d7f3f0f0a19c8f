//! `lanebook report`

use super::{CommandResult, Error, InBook, about, remark};
use crate::book::Book;
use crate::jobs::reports::{self, ReportRequest};
use crate::jobs::{Failure, choose, files};
use crate::league::{BanquetSection, BowlingKind, Name, Paper, Season, SeasonId, refuse};
use crate::report::{Document, Format, Kind};
use crate::tally::{Tally, history::Filter};
use std::cmp::Reverse;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    report: Report,
    /// [default: text, or as PATH ends]
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// Write to this file; a team's schedule can go to an .ics calendar
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

/// Which report, and of what.
#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    book: InBook,
    pub kind: Kind,
    /// [default: the latest week with a score]
    #[arg(long, value_name = "N")]
    week: Option<u16>,
    /// A name, a membership number, or #ID
    #[arg(long, value_name = "NAME")]
    bowler: Option<String>,
    /// The team, for its record or its calendar
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// The kind of games in a history [default: the league's own]
    #[arg(long, value_name = "KIND")]
    scoring: Option<BowlingKind>,
    /// letter or a4 [default: as set in the window]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Sections to leave out of the banquet book, besides any left out in the window
    #[arg(long, value_name = "SECTIONS", value_delimiter = ',')]
    leave_out: Vec<BanquetSection>,
}

pub struct Made {
    pub book: Book,
    pub tally: Tally<'static>,
    pub request: ReportRequest,
    pub document: Document,
}

impl Report {
    pub fn make(&self) -> Result<Made, Error> {
        let (book, mut season) = match self.kind {
            Kind::History => self.open_for_history().map_err(|failure| about(&self.book.file, failure))?,
            kind if kind.needs_other_seasons() => self.book.open_with_summaries()?,
            _ => self.book.open()?,
        };
        season.setup.sheet.banquet_leaves_out.extend(&self.leave_out);
        let tally = Tally::owning(season);
        let season = tally.season();
        let narrowed = |name: &Option<Name>| name.as_ref().map(|_| season);
        let which = &self.book.which;
        let request = ReportRequest {
            bowler: self.bowler.as_deref().map(|typed| choose::bowler(season, typed)).transpose()?,
            team: self.team.as_deref().map(|typed| choose::team(season, typed)).transpose()?,
            filter: Filter {
                scoring: self.scoring.unwrap_or(season.rules().scoring),
                league: narrowed(&which.league).map(|it| it.league.id),
                season: narrowed(&which.season).map(Season::id),
                ..Filter::default()
            },
            ..ReportRequest::new(self.kind, choose::week(season, self.week)?)
        };
        let mut document = request.document(&book, &tally).map_err(|failure| about(&self.book.file, failure))?;
        document.paper = self.paper.unwrap_or(document.paper);
        Ok(Made { book, tally, request, document })
    }

    /// A history covers the whole book, so it needs no league to be named: the bowler's latest will do,
    /// or their latest of ten-pin, so that a summer of no-tap does not hide a career.
    fn open_for_history(&self) -> Result<(Book, Season), Failure> {
        let (mut book, which) = (Book::open(&self.book.file)?, &self.book.which);
        crate::jobs::records::keep_summaries(&mut book);
        let season = match (book.seasons()?.last(), &self.bowler) {
            (Some(any), Some(typed)) if *which == choose::Which::default() => {
                let mut own = book.seasons_of(choose::bowler(&book.without_games(any.id)?, typed)?)?;
                own.sort_by_key(|season| Reverse(*season));
                let kind = self.scoring.unwrap_or_default();
                let is_of_kind = |id: &&SeasonId| book.without_games(**id).is_ok_and(|it| it.rules().scoring == kind);
                book.load(*own.iter().find(is_of_kind).or(own.first()).unwrap_or(&any.id))?
            }
            _ => which.load(&book)?,
        };
        Ok((book, season))
    }
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let Made { book, tally, request, document } = self.report.make()?;
        let format = match (self.format, &self.output) {
            (Some(format), _) => format,
            (None, Some(path)) if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ics")) => {
                let (Kind::Schedule, Some(team)) = (request.kind, request.team) else {
                    refuse!("A calendar is one team's schedule: use `schedule --team NAME`.");
                };
                reports::save_calendar(&book, tally.season(), team, path)?;
                super::publish::remark_on_time_zone(tally.season());
                return Ok(());
            }
            (None, Some(path)) => Format::of_path(path).unwrap_or_else(|| {
                if let Some(ending) = path.extension() {
                    remark(format!("No format ends in .{}, so this is plain text. See --format.", ending.display()));
                }
                Format::Text
            }),
            (None, None) => Format::Text,
        };
        if self.output.is_none() && matches!(format, Format::Pdf | Format::Xlsx) && std::io::stdout().is_terminal() {
            refuse!("That format cannot be shown in a terminal; name a file with -o.");
        }
        let rendered = format.render(&document)?;
        if let Some(warning) = &rendered.warning {
            remark(warning);
        }
        match self.output {
            Some(path) => Ok(files::write(&path, &rendered.bytes)?),
            None => Ok(out.write_all(&rendered.bytes)?),
        }
    }
}
