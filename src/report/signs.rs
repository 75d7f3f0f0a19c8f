//! The signs that stand beside a figure or a name. A cell carries its own, and every format
//! prints the footnotes of those that it shows, so none can be left unexplained.

use super::{Cell, Table};
use crate::league::{Pins, Week};
use std::collections::BTreeSet;

/// In the order of their footnotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Moved,
    Unfinished,
    OwesRollOff,
    Captain,
    BookAverage,
    SetAverage,
    HeldAverage,
    Absent,
    Vacant,
    BowledAhead,
    MadeUp,
    PartGame,
    NotInAverage,
    InAverageOnly,
    /// A high that runs only from that week.
    HighFrom(Week),
}

impl Sign {
    fn symbol_and_meaning(self) -> (&'static str, &'static str) {
        match self {
            Self::Moved => ("▲▼", "places gained or lost since last week"),
            Self::Unfinished => ("*", "has a match still to finish"),
            Self::OwesRollOff => ("†", "tied for first: a roll-off is needed"),
            Self::Captain => ("(C)", "captain"),
            Self::BookAverage => ("bk", "book (entering) average"),
            Self::SetAverage => ("s", "average set by the league"),
            Self::HeldAverage => ("h", "average held at the lowest allowed"),
            Self::Absent => ("a", "absent score"),
            Self::Vacant => ("v", "vacancy score"),
            Self::BowledAhead => ("p", "pre-bowled (bowled ahead)"),
            Self::MadeUp => ("m", "made up later"),
            Self::PartGame => ("i", "incomplete game, filled out from the absent score"),
            Self::NotInAverage => ("n", "not in the average"),
            Self::InAverageOnly => ("x", "in the average, but not for the team"),
            Self::HighFrom(_) => ("≥", "at least: the book does not have every game before week"),
        }
    }
}

impl Cell {
    /// A sign stands before a figure, so that a column's digits stay in line, and after a name.
    pub fn signed(mut self, sign: Option<Sign>) -> Self {
        let Some(sign) = sign else { return self };
        if self.text.is_empty() {
            return self;
        }
        let (symbol, _) = sign.symbol_and_meaning();
        self.signs.push(sign);
        if self.number.is_some() { self.marked(symbol, "") } else { self.marked("", &format!("\u{a0}{symbol}")) }
    }

    /// A season's high, marked if earlier games that the book lacks could have been better.
    pub fn high(pins: Option<Pins>, from: Option<Week>) -> Self {
        Self::from(pins).signed(from.map(Sign::HighFrom))
    }

    /// `▲ 2`, or nothing for a team that has kept its place.
    pub fn movement(from: usize, to: usize) -> Self {
        if from == to {
            return Self::default();
        }
        let arrow = if to < from { '▲' } else { '▼' };
        Self { signs: vec![Sign::Moved], ..format!("{arrow} {}", from.abs_diff(to)).into() }
    }
}

pub fn signs_in<'a>(tables: impl IntoIterator<Item = &'a Table>) -> BTreeSet<Sign> {
    let cells = tables.into_iter().flat_map(|table| &table.rows).flatten();
    cells.flat_map(|cell| &cell.signs).copied().collect()
}

/// `a = absent score; v = vacancy score.`
pub fn footnote(signs: &BTreeSet<Sign>) -> Option<String> {
    // Highs that run from different weeks share one sign, and the latest week is true of them all.
    let latest_high = signs.iter().rfind(|sign| matches!(sign, Sign::HighFrom(_)));
    let explained = |sign: &Sign| {
        let (symbol, meaning) = sign.symbol_and_meaning();
        let week = if let Sign::HighFrom(week) = sign { format!(" {week}") } else { String::new() };
        format!("{symbol}\u{a0}=\u{a0}{meaning}{week}")
    };
    let others = signs.iter().filter(|sign| !matches!(sign, Sign::HighFrom(_)));
    let said: Vec<String> = others.chain(latest_high).map(explained).collect();
    (!said.is_empty()).then(|| format!("{}.", said.join("; ")))
}
