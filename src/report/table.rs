//! A titled table, and how each of its columns is set.

use super::{Block, Cell, Tree};
use crate::league::Account;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    pub columns: Vec<TableColumn>,
    pub rows: Vec<Vec<Cell>>,
    /// How many of the last rows are sums.
    pub sums: usize,
    /// On paper, a long narrow table runs on in up to this many columns.
    pub across: usize,
    /// Ruled boxes, tall enough to write in.
    pub for_pen: bool,
    /// On paper, it is what the page is read for.
    pub has_larger_type: bool,
    pub link: Option<Account>,
    /// How it is drawn, where it is one of a block of brackets.
    pub tree: Tree,
}

#[derive(Clone, Debug)]
pub struct TableColumn {
    pub heading: String,
    pub fit: Fit,
    /// Columns that belong together share a number, and a fine line parts them from the rest.
    pub group: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Left-aligned, taking the spare width and wrapping.
    Text,
    /// Left-aligned and as narrow as it can be.
    Short,
    Number,
    /// The number that the table is about.
    Key,
    /// A number that a phone's screen can do without.
    Extra,
}

impl Table {
    pub fn titled(title: impl ToString) -> Self {
        Self { title: title.to_string(), across: 1, ..Self::default() }
    }

    pub fn with(self, fit: Fit, headings: impl IntoIterator<Item = impl ToString>) -> Self {
        let group = self.columns.last().map_or(0, |last| last.group);
        self.with_in_group(group, fit, headings)
    }

    /// As [`Self::with`], starting a new group of columns.
    pub fn apart(self, fit: Fit, headings: impl IntoIterator<Item = impl ToString>) -> Self {
        let group = self.columns.last().map_or(0, |last| last.group + 1);
        self.with_in_group(group, fit, headings)
    }

    fn with_in_group(mut self, group: u8, fit: Fit, headings: impl IntoIterator<Item = impl ToString>) -> Self {
        self.columns.extend(headings.into_iter().map(|heading| TableColumn {
            heading: heading.to_string(),
            fit,
            group,
        }));
        self
    }

    pub fn starts_a_group(&self, column: usize) -> bool {
        column > 0 && self.columns[column - 1].group != self.columns[column].group
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        for mut row in rows {
            row.resize(self.columns.len(), Cell::default());
            self.rows.push(row);
        }
        self
    }

    pub fn sum(self, row: Vec<Cell>) -> Self {
        Self { sums: self.sums + 1, ..self }.rows([row])
    }

    /// Without the columns that have nothing in them, such as handicap in a scratch league.
    pub fn pruned(mut self) -> Self {
        Self::prune_alike(std::slice::from_mut(&mut self));
        self
    }

    /// Drops the columns that are empty in all of these tables, which have the same headings.
    pub fn prune_alike(tables: &mut [Self]) {
        let Some(columns) = tables.iter().find(|table| !table.rows.is_empty()).map(|table| table.columns.len()) else {
            return;
        };
        for index in (0..columns).rev() {
            if tables.iter().flat_map(|table| &table.rows).all(|row| row[index].text.is_empty()) {
                for table in tables.iter_mut() {
                    table.remove_column(index);
                }
            }
        }
    }

    pub fn remove_column_headed(&mut self, heading: &str) {
        if let Some(index) = self.columns.iter().position(|column| column.heading == heading) {
            self.remove_column(index);
        }
    }

    fn remove_column(&mut self, index: usize) {
        self.columns.remove(index);
        for row in &mut self.rows {
            row.remove(index);
        }
    }

    /// Nothing, if they are all blank.
    pub fn headings(&self) -> Option<Vec<Cell>> {
        let headings = || self.columns.iter().map(|column| column.heading.as_str());
        headings().any(|heading| !heading.is_empty()).then(|| headings().map(Cell::from).collect())
    }

    /// As a block, unless it has no rows.
    pub fn block(self) -> Option<Block> {
        (!self.rows.is_empty()).then_some(Block::Table(self))
    }

    pub fn is_sum(&self, row: usize) -> bool {
        row + self.sums >= self.rows.len()
    }
}

impl Fit {
    pub fn is_number(self) -> bool {
        !matches!(self, Self::Text | Self::Short)
    }
}
