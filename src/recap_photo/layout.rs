//! Whose boxes are where on one printed page. The page's code holds all of this, so the page can be
//! read whatever has happened to the rosters since.

use crate::league::{BowlerId, Paper, SeasonId, Spot, TeamId, Week};
use vello_cpu::kurbo::{Rect, Size};

pub use {PrintedNight as Night, RowPurpose as Line};

#[derive(Clone, Debug, PartialEq)]
pub struct RecapLayout {
    pub night: PrintedNight,
    pub paper: Paper,
    /// The left and right edges of the column of names.
    pub names: [f64; 2],
    /// The left edge of each game's boxes, then the right edge of the last.
    pub game_edges: Vec<f64>,
    pub tables: Vec<PrintedTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedNight {
    pub season: SeasonId,
    pub league: NameCheck,
    pub week: Week,
}

/// One byte of a name. Every book counts its ids from 1, so it takes names to tell one book's page from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameCheck(pub(super) u8);

/// One team's part of the page.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintedTable {
    pub team: TeamId,
    pub name: NameCheck,
    pub rows: Vec<PrintedRow>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintedRow {
    pub purpose: RowPurpose,
    pub top: f64,
    pub bottom: f64,
    /// How far into the column of names the print goes.
    pub label_width: f64,
    /// The games whose scores were printed, one bit each from game 1 up.
    pub printed_games: u16,
}

/// What a row is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowPurpose {
    Bowler(BowlerId, NameCheck),
    /// A spot in the lineup with nobody in it.
    OpenSpot(Spot),
    Substitute,
    Scratch,
    WithHandicap,
}

impl NameCheck {
    pub fn of(name: &str) -> Self {
        let mut sum = flate2::Crc::new();
        sum.update(name.as_bytes());
        Self(sum.sum() as u8)
    }
}

impl RowPurpose {
    pub fn is_a_total(self) -> bool {
        matches!(self, Self::Scratch | Self::WithHandicap)
    }

    pub fn bowler(self) -> Option<BowlerId> {
        if let Self::Bowler(bowler, _) = self { Some(bowler) } else { None }
    }
}

impl PrintedTable {
    pub fn row(&self, purpose: RowPurpose) -> Option<&PrintedRow> {
        self.rows.iter().find(|row| row.purpose == purpose)
    }
}

impl RecapLayout {
    pub fn size(&self) -> Size {
        self.paper.points().into()
    }

    pub fn table(&self, team: TeamId) -> Option<&PrintedTable> {
        self.tables.iter().find(|table| table.team == team)
    }

    /// From the name to the last game.
    pub fn whole_row(&self, row: &PrintedRow) -> Rect {
        self.boxes(row).fold(self.name_box(row), |whole, area| whole.union(area))
    }

    pub fn games(&self) -> usize {
        self.game_edges.len().saturating_sub(1)
    }

    /// One for each game.
    pub fn boxes(&self, row: &PrintedRow) -> impl Iterator<Item = Rect> {
        self.game_edges.windows(2).map(move |edges| Rect::new(edges[0], row.top, edges[1], row.bottom))
    }

    pub fn name_box(&self, row: &PrintedRow) -> Rect {
        Rect::new(self.names[0], row.top, self.names[1], row.bottom)
    }
}
