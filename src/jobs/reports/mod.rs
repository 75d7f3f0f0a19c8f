//! Making a report from the book, and marking a sheet as issued.

mod mailing;
mod website;
pub mod weekly;

pub use mailing::Mailing;
pub use website::{is_zip, missing_time_zone, publish, save_calendar, save_calendars};

use super::records::other_seasons;
use super::{Failure, files};
use crate::book::Book;
use crate::league::{BowlerId, Change, Draft, Outing, Refusal, Season, SeasonId, TeamId, Week, refuse};
use crate::report::{Document, Kind, Subject};
use crate::tally::Tally;
use crate::tally::corrections::Snapshot;
use crate::tally::history::{Filter, Totals};
use crate::tally::honors::{Firsts, are_settled};
use crate::tally::record_book::OtherSeasons;
use std::collections::BTreeSet;

/// All that a report needs of the book, beyond the season itself.
#[derive(Default)]
pub struct Past {
    /// Bowlers' nights, oldest first, from as far back as the report needs.
    pub careers: Vec<(BowlerId, Vec<Outing>)>,
    pub other_seasons: OtherSeasons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReportRequest {
    pub kind: Kind,
    pub week: Week,
    pub bowler: Option<BowlerId>,
    pub team: Option<TeamId>,
    pub filter: Filter,
}

impl ReportRequest {
    pub fn new(kind: Kind, week: Week) -> Self {
        Self { kind, week, bowler: None, team: None, filter: Filter::default() }
    }

    pub fn past(&self, book: &Book, season: &Season) -> Result<Past, Failure> {
        let bowlers: BTreeSet<BowlerId> = match self.kind {
            Kind::History => self.bowler.into_iter().collect(),
            Kind::Certificates if self.bowler.is_some() => self.bowler.into_iter().collect(),
            Kind::Awards | Kind::Certificates | Kind::BanquetBook => season.members.keys().copied().collect(),
            Kind::Standings => {
                let nights = season.sessions.values().filter(|night| night.week == self.week);
                let games = nights.flat_map(|night| season.games_in(night.id));
                games.filter(|game| game.counted_pins().is_some()).filter_map(|game| game.bowler).collect()
            }
            _ => BTreeSet::new(),
        };
        let other_seasons = if self.kind.needs_other_seasons() {
            other_seasons(book, season.league.id, season.id())?
        } else {
            OtherSeasons::default()
        };
        let is_enough = |bowler: BowlerId, career: &[Outing]| {
            let earlier = other_seasons.earlier_highs(bowler, season.rules());
            match self.kind {
                Kind::History => false,
                Kind::Standings => is_enough_for_the_sheet(career, earlier, season, self.week),
                _ => is_enough_for_awards(career, earlier, season),
            }
        };
        // A night that has been equaled before has the same honors with no earlier ones beside it.
        let is_needed =
            |outing: &Outing| self.kind != Kind::Standings || (outing.season, outing.week) == (season.id(), self.week);
        Ok(Past { careers: book.careers(bowlers, season, is_enough, is_needed)?, other_seasons })
    }

    pub fn build(&self, tally: &Tally<'_>, past: &Past) -> Result<Document, Refusal> {
        self.kind.build(self.subject(tally, past))
    }

    fn subject<'a>(&self, tally: &'a Tally<'a>, past: &'a Past) -> Subject<'a> {
        let (Self { week, bowler, team, filter, .. }, Past { careers, other_seasons }) = (*self, past);
        Subject { tally, week, careers, other_seasons, filter, bowler, team }
    }

    pub fn document(&self, book: &Book, tally: &Tally<'_>) -> Result<Document, Failure> {
        Ok(self.build(tally, &self.past(book, tally.season())?)?)
    }

    /// A name for its file, without the ending.
    pub fn file_name(&self, season: &Season) -> String {
        let about = match self.kind {
            Kind::History | Kind::Certificates | Kind::Statements => {
                self.bowler.map(|bowler| season.bowler_name(bowler))
            }
            Kind::Team => self.team.map(|team| season.team_name(team)),
            _ => None,
        };
        let week = if self.kind == Kind::RecapSheets { self.week.next() } else { self.week };
        format!(
            "{} - {} - week {week}",
            files::safe_name(about.unwrap_or(&season.league.name)),
            files::safe_name(&self.kind.title().replace('\'', ""))
        )
    }
}

fn is_enough_for_the_sheet(career: &[Outing], earlier: Totals, season: &Season, week: Week) -> bool {
    are_settled(Firsts::All, career, (season.rules().scoring, earlier), |outing| {
        outing.season == season.id() && outing.week == week
    })
}

fn is_enough_for_awards(career: &[Outing], earlier: Totals, season: &Season) -> bool {
    are_settled(Firsts::Awards, career, (season.rules().scoring, earlier), |outing| outing.season == season.id())
}

/// What a week's sheet said as it went out, so that the next can list any corrections.
#[derive(Clone, Debug)]
pub struct Issued {
    pub season: SeasonId,
    pub week: Week,
    figures: String,
}

impl Issued {
    pub fn of(tally: &Tally<'_>, week: Week) -> Result<Self, Refusal> {
        let figures = serde_json::to_string(&Snapshot::with_facts(tally, week));
        Ok(Self {
            season: tally.season().id(),
            week,
            figures: figures.map_err(|error| Refusal::new(error.to_string()))?,
        })
    }

    pub fn record(self, draft: &mut Draft<'_>) -> Result<String, Refusal> {
        if draft.id() != self.season {
            refuse!("The week {} sheet is of another season, so it was not noted as issued.", self.week);
        }
        draft.issue_sheet(self.week, self.figures)
    }
}

/// Notes the week's sheet as issued, with its figures as they are now.
pub fn issue(tally: &mut Tally<'_>, week: Week) -> Result<Change, Refusal> {
    let issued = Issued::of(tally, week)?;
    Ok(tally.change(|draft| issued.record(draft))?.without_undo())
}
