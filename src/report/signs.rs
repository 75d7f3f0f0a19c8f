//! The signs that stand beside a figure or a name, and the footnotes that say what they mean.

use super::{Block, Cell, Table};
use std::collections::BTreeSet;

/// In the order of their footnotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    OtherAverage,
}

impl Sign {
    fn symbol(self) -> &'static str {
        match self {
            Self::OtherAverage => "*",
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::OtherAverage => "Handicap from an entering, fixed or lowest allowed average.",
        }
    }
}

impl Cell {
    /// A sign stands before a figure, so that a column's digits stay in line.
    pub fn signed(mut self, sign: Option<Sign>) -> Self {
        let Some(sign) = sign.filter(|_| !self.text.is_empty()) else { return self };
        self.marks.push(sign);
        self.marked(sign.symbol(), "")
    }
}

/// What each sign in these tables means.
pub fn footnotes<'a>(tables: impl IntoIterator<Item = &'a Table>) -> Vec<String> {
    let cells = tables.into_iter().flat_map(|table| &table.rows).flatten();
    let signs: BTreeSet<Sign> = cells.flat_map(|cell| &cell.marks).copied().collect();
    signs.into_iter().map(|sign| format!("{} {}", sign.symbol(), sign.meaning())).collect()
}

impl Block {
    pub fn tables(&self) -> &[Table] {
        match self {
            Self::Table(table) => std::slice::from_ref(table),
            Self::Cards { tables, .. } => tables,
            _ => &[],
        }
    }
}
