//! The places on a pile of sheets that a person can look at, in the order they are gone through.

use super::{Pile, TeamSheet};
use crate::recap_photo::RecapLayout;
use crate::recap_photo::layout::RowPurpose;
use std::cmp::Ordering;
use vello_cpu::kurbo::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SheetPlace {
    pub sheet: usize,
    pub part: SheetPart,
}

/// Rows and games are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SheetPart {
    Name { row: usize },
    Score { game: usize, row: usize },
    Total { game: usize },
}

impl SheetPart {
    /// Names first, then each game down to its total.
    fn rank(self) -> (Option<usize>, usize) {
        match self {
            Self::Name { row } => (None, row),
            Self::Score { game, row } => (Some(game), row),
            Self::Total { game } => (Some(game), usize::MAX),
        }
    }
}

impl Ord for SheetPart {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for SheetPart {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl TeamSheet {
    pub fn rows_in_use(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|row| self.rows[*row].is_in_use())
    }

    pub fn parts(&self) -> impl Iterator<Item = SheetPart> {
        let rows = 0..self.rows.len();
        let column = move |game: usize| {
            (0..self.rows.len()).map(move |row| SheetPart::Score { game, row }).chain([SheetPart::Total { game }])
        };
        rows.map(|row| SheetPart::Name { row }).chain((0..self.totals.len()).flat_map(column))
    }

    pub fn is_in_doubt(&self, part: SheetPart) -> bool {
        match part {
            SheetPart::Name { row } => self.rows[row].needs_a_name(),
            SheetPart::Score { game, row } => self.doubt(row, game).is_some(),
            SheetPart::Total { game } => self.total_in_doubt(game).is_some(),
        }
    }

    /// Where it is on the paper.
    pub fn area(&self, part: SheetPart, layout: &RecapLayout) -> Option<Rect> {
        match part {
            SheetPart::Name { row } => Some(layout.name_box(&self.rows[row].printed)),
            SheetPart::Score { game, row } => layout.boxes(&self.rows[row].printed).nth(game),
            SheetPart::Total { game } => {
                let line = self.total_in_doubt(game).unwrap_or(RowPurpose::Scratch);
                layout.boxes(layout.table(self.team)?.row(line)?).nth(game)
            }
        }
    }
}

impl Pile {
    pub fn has(&self, place: SheetPlace) -> bool {
        self.sheets.get(place.sheet).is_some_and(|sheet| sheet.parts().any(|part| part == place.part))
    }

    pub fn doubts(&self) -> Vec<SheetPlace> {
        let mut doubts = Vec::new();
        for (number, sheet) in self.sheets.iter().enumerate() {
            let parts = sheet.parts().filter(|part| sheet.is_in_doubt(*part));
            doubts.extend(parts.map(|part| SheetPlace { sheet: number, part }));
        }
        doubts
    }
}
