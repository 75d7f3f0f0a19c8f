//! The ways that people lay out a table. Each has a reader that says how well a table fits it. The one that fits
//! best makes the table plain: one row a bowler a night, with every row saying its own week and team.

mod bowler_rows;
mod bowlers_across;
mod caption;
mod headings;
mod row_kinds;
mod side_by_side;
mod tables;
mod team_headings;
mod weeks_across;
pub mod worksheet_names;

pub use headings::usual_headings;

use super::Choices;
use super::findings::RowPlace;
use super::table::{SheetTable, WorksheetReading};
use crate::league::{BowlingKind, Refusal, Remedy, refuse, words};
use crate::spreadsheet::{Worksheet, limits};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, clap::ValueEnum)]
pub enum SheetLayout {
    #[default]
    Rows,
    SideBySide,
    BowlersAcross,
    WeeksAcross,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LayoutFit {
    No,
    /// Used only if a person asks for it.
    Barely,
    /// Used if nothing fits well.
    Loosely,
    Well,
}

impl SheetLayout {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Rows => "one row under another",
            Self::SideBySide => "teams side by side",
            Self::BowlersAcross => "a team's bowlers across one row",
            Self::WeeksAcross => "the weeks across the page",
        }
    }

    fn fit(self, table: &SheetTable) -> LayoutFit {
        match self {
            Self::Rows => LayoutFit::Loosely,
            Self::SideBySide => side_by_side::fit(table),
            Self::BowlersAcross => bowlers_across::fit(table),
            Self::WeeksAcross => weeks_across::fit(table),
        }
    }

    fn read(self, table: SheetTable, reading: &mut WorksheetReading) -> Vec<SheetTable> {
        match self {
            Self::Rows => vec![bowler_rows::read(table, false, reading)],
            Self::SideBySide => side_by_side::read(&table, reading),
            Self::BowlersAcross => bowlers_across::read(table, reading),
            Self::WeeksAcross => weeks_across::read(table, reading),
        }
    }
}

pub fn read(worksheet: &Worksheet, place: &RowPlace, choices: &Choices, scoring: BowlingKind) -> WorksheetReading {
    let mut reading = WorksheetReading::default();
    for mut table in tables::find(worksheet, place, choices, &mut reading) {
        reading.findings.bad_rows.extend(table.take_overflowing_rows(scoring));
        match choose(&table, choices.layout) {
            Ok(layout) => {
                let plain = layout.read(SheetTable { layout, ..table }, &mut reading);
                reading.tables.extend(plain);
            }
            Err(refusal) => reading.findings.bad_rows.push(table.place.bad(refusal)),
        }
    }
    reading
}

fn choose(table: &SheetTable, asked_for: Option<SheetLayout>) -> Result<SheetLayout, Refusal> {
    if table.rows.len().saturating_mul(table.columns.len()) > limits::CELLS {
        refuse!("The table has more than {} cells, which is the most Lanebook reads.", limits::CELLS);
    }
    let fits: Vec<_> = SheetLayout::VARIANTS.iter().map(|layout| (*layout, layout.fit(table))).collect();
    let best = fits.iter().map(|(_, fit)| *fit).max();
    let likeliest: Vec<_> = fits.iter().filter(|(_, fit)| Some(*fit) == best).map(|(layout, _)| *layout).collect();
    match (asked_for, &likeliest[..]) {
        (Some(layout), _) if layout.fit(table) > LayoutFit::No && layout != SheetLayout::Rows => Ok(layout),
        (_, [layout]) => Ok(*layout),
        _ => {
            let both = words::list(likeliest.iter().map(|layout| words::quoted(layout.in_words())));
            refuse!(Remedy::ChooseLayout => "These headings fit both {both}.")
        }
    }
}
