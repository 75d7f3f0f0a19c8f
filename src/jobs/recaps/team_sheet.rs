//! One team's half of a recap sheet: what each box is taken to say, and what is still in doubt.

use super::seating::GameColumn;
use crate::jobs::who::Who;
use crate::league::{BowlerId, Outcome, Pins, Season, SessionId, TeamId};
use crate::recap_photo::column::{TotalCheck, WhichTotal, WrittenTotals};
use crate::recap_photo::layout::{PrintedRow, RowPurpose};
use std::fmt;

#[derive(Clone, Debug)]
pub struct TeamSheet {
    /// Which of the pile's pages it is on.
    pub page: usize,
    pub session: SessionId,
    pub team: TeamId,
    /// All but the totals.
    pub rows: Vec<SheetRow>,
    /// One for each game.
    pub totals: Vec<WrittenTotal>,
    /// Worked out from the rest by [`Self::add_up`].
    pub columns: Vec<GameColumn>,
}

#[derive(Clone, Debug)]
pub struct SheetRow {
    pub printed: PrintedRow,
    pub who: Option<Who>,
    /// Until the secretary has said whose row it is.
    pub name_doubt: Option<NameDoubt>,
    pub is_name_checked: bool,
    pub games: Vec<BoxEntry>,
    /// At the end of the row.
    pub series: WrittenTotals,
    /// The bowler's for the whole night, which some captains add to the series.
    pub series_handicap: Option<Pins>,
}

/// Why a person must say whose row it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameDoubt {
    /// A name is written in, or scores are written on a row that has none.
    Written,
    StruckOut,
    /// The print beside the row is not that of the bowler whom the page's code has there.
    Unmatched,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoxEntry {
    /// The best guess, or what the secretary made of it. A blank leaves the book as it is.
    pub outcome: Outcome,
    pub doubt: Option<BoxDoubt>,
    pub is_checked: bool,
}

#[derive(Clone, Debug, Default)]
pub struct WrittenTotal {
    pub written: WrittenTotals,
    /// What the secretary made of it, which may be nothing.
    pub checked: Option<Option<Pins>>,
}

/// Why a box needs a person to look at it.
#[derive(Clone, Debug, PartialEq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoxDoubt {
    Unclear,
    CrossedOut,
    Letter,
    Empty,
    /// Every game is the bowler's absent score, with no A.
    AbsentScore,
    Substitute,
    OtherName,
    StruckOut,
    UnmatchedName,
    /// The lines of its row were not seen at the box.
    Creased,
    NoSpot,
    /// With what the book has.
    Differs(String),
    /// With what the other picture says.
    OtherCopy(Outcome),
    Total,
    Series,
}

impl fmt::Display for BoxDoubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unclear => write!(f, "The writing is not clear."),
            Self::CrossedOut => write!(f, "Something is crossed out or written over."),
            Self::Letter => write!(f, "It has a letter or a dash, not just a score."),
            Self::Empty => write!(f, "Nothing is written."),
            Self::AbsentScore => write!(f, "Every game is the score for being absent."),
            Self::Substitute => write!(f, "It is on a substitute's line."),
            Self::OtherName => write!(f, "Someone else may have bowled on this line."),
            Self::StruckOut => write!(f, "The name seems to be struck out, so someone else may have bowled."),
            Self::UnmatchedName => write!(f, "The name beside this line could not be matched with the bowler's."),
            Self::Creased => write!(f, "The lines of the table do not show here, so it may be another bowler's."),
            Self::Series => write!(f, "The games do not add up to the series written after them."),
            Self::NoSpot => write!(f, "The game has more scores than the lineup has spots."),
            Self::Differs(in_the_book) => write!(f, "The book already has {in_the_book}."),
            Self::OtherCopy(other) => write!(f, "Another picture of this sheet has {other}."),
            Self::Total => write!(f, "The column does not add up to the total written under it."),
        }
    }
}

impl SheetRow {
    pub fn bowler(&self) -> Option<BowlerId> {
        if let Some(Who::Known(bowler)) = self.who { Some(bowler) } else { None }
    }

    pub fn name<'a>(&'a self, season: &'a Season) -> Option<&'a str> {
        self.who.as_ref().map(|who| match who {
            Who::Known(bowler) => season.bowler_name(*bowler),
            Who::New(name, _) => &**name,
        })
    }

    pub fn needs_a_name(&self) -> bool {
        let is_somebodys = |entry: &BoxEntry| !entry.outcome.is_blank() && !entry.outcome.is_vacant();
        self.name_doubt.is_some() || (self.who.is_none() && self.games.iter().any(is_somebodys))
    }

    pub fn why_it_needs_a_name(&self) -> BoxDoubt {
        match self.name_doubt {
            Some(NameDoubt::StruckOut) => BoxDoubt::StruckOut,
            Some(NameDoubt::Unmatched) => BoxDoubt::UnmatchedName,
            Some(NameDoubt::Written) | None => BoxDoubt::OtherName,
        }
    }

    /// Whom to offer first, when asking whose row it is: never the one whose name is struck out.
    pub fn likely_bowler(&self) -> Option<BowlerId> {
        if self.name_doubt == Some(NameDoubt::StruckOut) { None } else { self.bowler() }
    }

    /// Once every game has a score.
    pub fn sum(&self) -> Option<Pins> {
        self.games.iter().map(|entry| entry.outcome.pins()).sum()
    }

    pub fn series_check(&self) -> TotalCheck {
        self.sum().map_or(TotalCheck::Silent, |sum| self.series.verdict(sum, self.series_handicap))
    }

    /// What one game would have to be for the row to add up to its series, if it does not.
    pub fn score_by_the_series(&self, game: usize) -> Option<Pins> {
        let others = self.games.iter().enumerate().filter(|(other, _)| *other != game);
        let others: Pins = others.map(|(_, entry)| entry.outcome.pins()).sum::<Option<Pins>>()?;
        match self.series_check() {
            TotalCheck::Agrees(_) => None,
            TotalCheck::Differs(series, _) => Some(series - others),
            TotalCheck::Silent => Some(self.series.plainly(WhichTotal::Scratch)? - others),
        }
    }

    /// A line for a substitute that nobody wrote on is left out.
    pub fn is_in_use(&self) -> bool {
        self.printed.purpose != RowPurpose::Substitute
            || self.name_doubt.is_some()
            || self.games.iter().any(|entry| entry.doubt.is_some() || entry.is_checked)
    }
}

/// Rows and games are counted from 0.
impl TeamSheet {
    /// Why a box cannot go into the book yet, if it cannot.
    pub fn doubt(&self, row: usize, game: usize) -> Option<BoxDoubt> {
        let (line, column) = (&self.rows[row], &self.columns[game]);
        let entry = &line.games[game];
        let is_written = !entry.outcome.is_blank();
        let needs_a_name = line.name_doubt.is_some() || (line.who.is_none() && !entry.outcome.is_vacant());
        // Putting another box right may have made the column or the row add up.
        let is_resolved = |doubt: &BoxDoubt| match doubt {
            BoxDoubt::Total => matches!(column.verdict, TotalCheck::Agrees(_)),
            BoxDoubt::Series => matches!(line.series_check(), TotalCheck::Agrees(_)),
            _ => false,
        };
        match &entry.doubt {
            Some(doubt) if !entry.is_checked && !is_resolved(doubt) => Some(doubt.clone()),
            _ if is_written && needs_a_name => Some(line.why_it_needs_a_name()),
            _ if entry.outcome.is_bowled() && column.seats[row].is_none() => Some(BoxDoubt::NoSpot),
            _ => None,
        }
    }

    /// Where the column adds up, it is the series that is wrong, or another game.
    pub(super) fn is_at_odds_with_series(&self, row: usize, game: usize) -> bool {
        matches!(self.rows[row].series_check(), TotalCheck::Differs(..))
            && !matches!(self.columns[game].verdict, TotalCheck::Agrees(_))
    }

    /// Each box that has something in it, or should have.
    pub fn boxes(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..self.rows.len()).flat_map(|row| (0..self.columns.len()).map(move |game| (row, game)));
        all.filter(|(row, game)| !self.rows[*row].games[*game].outcome.is_blank() || self.doubt(*row, *game).is_some())
    }

    pub fn settled(&self) -> impl Iterator<Item = (usize, usize)> {
        self.boxes().filter(|(row, game)| self.doubt(*row, *game).is_none())
    }

    pub fn paper_total(&self, game: usize) -> Option<Pins> {
        match self.columns[game].verdict {
            TotalCheck::Agrees(total) | TotalCheck::Differs(total, _) => Some(total),
            TotalCheck::Silent => {
                self.totals[game].checked.unwrap_or_else(|| self.totals[game].written.plainly(WhichTotal::Scratch))
            }
        }
    }

    /// What a box would have to say for its column to add up, if it does not.
    pub fn score_by_the_total(&self, row: usize, game: usize) -> Option<Pins> {
        let column = &self.columns[game];
        if let Some(others) = column.sum_lacking(&self.rows[row]) {
            let with_handicap =
                || Some(self.totals[game].written.plainly(WhichTotal::WithHandicap)? - column.handicap?);
            return Some(self.paper_total(game).or_else(with_handicap)? - others);
        }
        column.seat(row).filter(|score| !score.at.spot.is_pacer())?;
        let scratch_total = match column.verdict {
            TotalCheck::Differs(total, WhichTotal::Scratch) => total,
            TotalCheck::Differs(total, WhichTotal::WithHandicap) => total - column.handicap?,
            TotalCheck::Agrees(_) | TotalCheck::Silent => return None,
        };
        Some(self.rows[row].games[game].outcome.pins()? + scratch_total - column.sum()?)
    }

    /// The line of a total that the secretary has yet to look at.
    pub fn total_in_doubt(&self, game: usize) -> Option<RowPurpose> {
        match self.columns[game].verdict {
            _ if self.totals[game].checked.is_some() => None,
            TotalCheck::Differs(_, WhichTotal::Scratch) => Some(RowPurpose::Scratch),
            TotalCheck::Differs(_, WhichTotal::WithHandicap) => Some(RowPurpose::WithHandicap),
            TotalCheck::Agrees(_) | TotalCheck::Silent => None,
        }
    }

    pub fn is_checked_in_part(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.games).any(|entry| entry.is_checked)
    }

    /// The answer for an empty box goes for the rest of its row's empty boxes too.
    pub fn check(&mut self, row: usize, game: usize, outcome: Outcome) {
        let is_empty = |entry: &BoxEntry| entry.doubt == Some(BoxDoubt::Empty) && !entry.is_checked;
        let games = &mut self.rows[row].games[game..];
        let run = if outcome.is_bowled() { 0 } else { games.iter().take_while(|entry| is_empty(entry)).count() };
        for entry in &mut games[..run.max(1)] {
            entry.outcome = outcome.clone();
            entry.is_checked = true;
        }
    }

    /// With nobody, the row is left out.
    pub fn name(&mut self, row: usize, who: Option<Who>) {
        let row = &mut self.rows[row];
        if who.is_none() {
            row.games.fill(BoxEntry { outcome: Outcome::Blank, doubt: None, is_checked: true });
        }
        row.who = who;
        (row.name_doubt, row.is_name_checked) = (None, true);
    }
}
