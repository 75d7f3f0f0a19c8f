//! A sheet's rows, made into edits of a season. What the rows do not mention stays as it is.

mod bank;
mod book_before;
mod bowler_directory;
mod identify;
mod lanes;
mod league;
mod ledger;
mod lineup_lines;
mod lineups;
mod marks;
mod night_dates;
mod nights;
mod people;
mod pots;
mod renamed;
mod rosters;
mod seating;
mod totals;
mod totals_week;
mod weeks;

use super::Spreadsheet;
use super::findings::{BadRow, Findings};
use super::row::SpreadsheetRow;
use crate::league::{BowlerId, Draft, Refusal, TeamId, Week, limits};
use book_before::BookBefore;
use std::ops::Deref;

/// A row, with the week, team and bowler that it turned out to be about.
#[derive(Clone, Copy)]
struct KnownRow<'a> {
    row: &'a SpreadsheetRow,
    week: Option<Week>,
    team: Option<TeamId>,
    bowler: Option<BowlerId>,
    opponent: Option<TeamId>,
    /// One for each of the row's `game_opponents`.
    game_opponents: [Option<TeamId>; limits::GAMES_A_NIGHT as usize],
}

impl Deref for KnownRow<'_> {
    type Target = SpreadsheetRow;

    fn deref(&self) -> &SpreadsheetRow {
        self.row
    }
}

impl Findings {
    /// What an edit gave, unless it was refused, which makes its row a bad one.
    fn unless_refused<T>(&mut self, row: &SpreadsheetRow, edited: Result<T, Refusal>) -> Option<T> {
        self.unless_bad(edited.map_err(|refusal| row.place.bad(refusal)))
    }

    fn unless_bad<T>(&mut self, result: Result<T, BadRow>) -> Option<T> {
        result.map_err(|bad_row| self.bad_rows.push(bad_row)).ok()
    }
}

impl Spreadsheet {
    /// Edits the season to match the sheet. With any bad row in the findings, the edits must not be kept.
    pub fn apply(&self, draft: &mut Draft<'_>) -> Findings {
        let mut findings = self.findings.clone();
        let before = BookBefore::of(draft);
        let dated = weeks::apply(draft, self, &mut findings);
        let rows = identify::rows(draft, &before, dated, self.is_export, &mut findings);
        people::apply(draft, &rows, &mut findings);
        let rostered = rosters::apply(draft, &before, &rows, &mut findings);
        nights::apply(draft, &before, &rows, &rostered, &mut findings);
        people::apply_captains(draft, &rows, &mut findings);
        totals::apply(draft, &rows, &mut findings);
        ledger::apply(draft, &rows, &mut findings);
        bank::apply(draft, &rows, &mut findings);
        pots::apply(draft, &rows, &mut findings);
        league::apply(draft, &rows, &mut findings);
        findings.sort_bad_rows();
        findings
    }
}
