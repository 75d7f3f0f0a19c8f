//! Whose boxes are where on one printed page. The page's code holds all of this, so the page can be
//! read whatever has happened to the rosters since.

use crate::league::{BowlerId, Paper, Season, SeasonId, Spot, TeamId, Week};
use vello_cpu::kurbo::{Rect, Size};

/// The widths of the columns between the names and the games, in ems. The code leaves them out, and pages that
/// are already printed have these.
const AVERAGE_EMS: f64 = 3.706;
const HANDICAP_EMS: f64 = 3.5;
const IF_ABSENT_EMS: f64 = 3.985;
/// From a column's line to its text.
const PADDING_EMS: f64 = 0.35;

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

impl PrintedNight {
    pub fn is_of(self, season: &Season) -> bool {
        self.season == season.id() && self.league == NameCheck::of(&season.league.name)
    }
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

    /// The height of a row whose name takes one line.
    pub fn usual_height(&self) -> f64 {
        self.rows.iter().map(|row| row.bottom - row.top).fold(f64::INFINITY, f64::min)
    }

    /// Its level lines from the top down. The last is under the row for points, which the code leaves out.
    pub(super) fn row_edges(&self) -> Vec<f64> {
        let under_points = self.rows.last().map(|row| row.bottom + self.usual_height());
        let mut edges: Vec<f64> = self.rows.iter().flat_map(|row| [row.top, row.bottom]).chain(under_points).collect();
        edges.dedup_by(|next, last| *next - *last < 1.0);
        edges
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

    /// The box after the last game.
    pub fn series_box(&self, row: &PrintedRow) -> Rect {
        let left = self.game_edges.last().copied().unwrap_or(self.names[1]);
        let (game, room) = (self.boxes(row).next().map_or(0.0, |game| game.width()), self.right_edge() - left);
        // A league that gives points to bowlers has one more box, for those.
        let width = if room > 1.5 * game { room / 2.0 } else { room };
        Rect::new(left, row.top, left + width, row.bottom)
    }

    fn right_edge(&self) -> f64 {
        self.size().width - self.names[0]
    }

    fn has_handicaps(&self) -> bool {
        self.tables.iter().any(|table| table.row(RowPurpose::WithHandicap).is_some())
    }

    /// Of the type in the tables, in points.
    pub fn type_size(&self) -> f64 {
        let ems = AVERAGE_EMS + IF_ABSENT_EMS + if self.has_handicaps() { HANDICAP_EMS } else { 0.0 };
        self.game_edges.first().map_or(0.0, |games| games - self.names[1]) / ems
    }

    /// From a column's line to its text.
    pub fn padding(&self) -> f64 {
        PADDING_EMS * self.type_size()
    }

    /// The right edges of the column of averages and, if there is one, the column of handicaps.
    pub(super) fn figure_edges(&self) -> Vec<f64> {
        let averages = self.names[1] + AVERAGE_EMS * self.type_size();
        [averages].into_iter().chain(self.has_handicaps().then(|| averages + HANDICAP_EMS * self.type_size())).collect()
    }

    /// The upright lines of a table, from left to right.
    pub(super) fn column_edges(&self) -> Vec<f64> {
        let series = self.tables.iter().flat_map(|table| &table.rows).next().map(|row| self.series_box(row).x1);
        let mut edges = [&self.names[..], &self.figure_edges(), &self.game_edges].concat();
        edges.extend(series.into_iter().chain([self.right_edge()]));
        edges.dedup_by(|next, last| *next - *last < 1.0);
        edges
    }
}
