//! Finding a grid's row of headings, even under a title or with the weeks across.

use super::Grid;
use super::meaning::{Across, Meaning};
use crate::league::Week;
use chrono::NaiveDate;

/// How far down the headings are looked for.
pub const TITLE_ROWS: usize = 30;

/// A grid's headings and what each is taken to mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Headings {
    /// Where the rows of data begin, as an index into the grid's rows.
    pub first_row: usize,
    pub columns: Vec<(String, Meaning)>,
}

impl Headings {
    /// The row near the top with the most headings that are known, or that a person has named.
    pub fn find(grid: &Grid, named: &[(String, Meaning)]) -> Option<Self> {
        let meaning = |heading: &str| {
            named.iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(heading)).map(|(_, column)| column.clone())
        };
        let known = |cells: &[String]| {
            cells.iter().filter(|cell| meaning(cell).is_some() || Meaning::of_heading(cell) != Meaning::Ignored).count()
        };
        let (index, (_, cells)) =
            grid.rows.iter().enumerate().take(TITLE_ROWS).rev().max_by_key(|(_, (_, cells))| known(cells))?;
        let row_above = index.checked_sub(1).and_then(|above| grid.rows.get(above)).map_or(&[][..], |(_, cells)| cells);
        let mut columns: Vec<(String, Meaning)> =
            cells.iter().map(|heading| (heading.clone(), Meaning::of_heading(heading))).collect();

        if columns.iter().filter(|(_, column)| *column == Meaning::Game(1)).count() > 1 {
            // Weeks across, each named once in the row above its games.
            let mut night = None;
            for (position, (heading, column)) in columns.iter_mut().enumerate() {
                let above = row_above.get(position).filter(|above| !above.is_empty());
                night = above.and_then(|above| Some((above, Across::of_heading(above)?))).or(night);
                match (&*column, &night) {
                    (Meaning::Game(number), Some((name, night))) => {
                        (*heading, *column) = (format!("{name} {heading}"), Meaning::GameOf(night.clone(), *number))
                    }
                    (Meaning::Ignored, None) => {
                        *column = above.map_or(Meaning::Ignored, |above| Meaning::of_heading(above))
                    }
                    (_, Some(_)) => *column = Meaning::Ignored,
                    _ => {}
                }
            }
        } else if !columns.iter().any(|(_, column)| column.holds_scores()) {
            // Weeks across, where a repeated or empty heading is that night's next game.
            for position in 0..columns.len() {
                let before = position.checked_sub(1).map(|before| columns[before].1.clone());
                columns[position].1 = match (Across::of_heading(&columns[position].0), before) {
                    (night, Some(Meaning::GameOf(same, number)))
                        if night.as_ref() == Some(&same) || columns[position].0.is_empty() =>
                    {
                        Meaning::GameOf(same, number.saturating_add(1))
                    }
                    (Some(night), _) => Meaning::GameOf(night, 1),
                    (None, _) => continue,
                };
            }
        }
        for (heading, column) in &mut columns {
            *column = meaning(heading).unwrap_or(column.clone());
        }
        columns.iter().any(|(_, column)| *column != Meaning::Ignored).then_some(Self { first_row: index + 1, columns })
    }

    pub fn has(&self, wanted: &Meaning) -> bool {
        self.columns.iter().any(|(_, column)| column == wanted)
    }

    pub fn has_scores(&self) -> bool {
        self.columns.iter().any(|(_, column)| column.holds_scores())
    }

    /// The dates in the headings and under them, for settling whether the day comes first.
    pub(super) fn dates<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = &'a str> {
        let across = self.columns.iter().filter_map(|(_, column)| {
            if let Meaning::GameOf(Across::Date(date), _) = column { Some(date.as_str()) } else { None }
        });
        let position = self.columns.iter().position(|(_, column)| *column == Meaning::Date);
        across.chain(
            grid.rows
                .iter()
                .skip(self.first_row)
                .filter_map(move |(_, cells)| cells.get(position?))
                .map(String::as_str),
        )
    }
}

/// A night as a row or a column names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    pub week: Option<Week>,
    pub date: Option<NaiveDate>,
    /// Which roll-off after that week, counted from 1; 0 for the week itself.
    pub roll_off: u8,
}
