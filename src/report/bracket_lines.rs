//! Where the lines of a bracket or a stepladder stand, on paper, on screen and on a web page alike.
//!
//! Its table has a column of names and one of scores for each round, and then the winner.

use super::{Cell, Table};
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tree {
    /// A later round's names stand in the first of the rows that they come from.
    #[default]
    Bracket,
    /// A row for each seed, from the top. Whoever has climbed so far stands in the row under the seed that they meet.
    Stepladder,
}

/// A line with a name and a score on it.
pub struct BracketLine {
    /// From 0 at the left of the tree to 1 at its right.
    pub across: Range<f64>,
    /// In rows from the top.
    pub down: f64,
    /// How far down its right end runs, to meet its opponent's line.
    pub joins: Option<f64>,
    pub name: Cell,
    pub score: Cell,
    pub is_the_winner: bool,
}

impl Table {
    pub fn bracket_lines(&self) -> Vec<BracketLine> {
        const WINNER_INSET: f64 = 0.02;
        let (rounds, rows) = (self.columns.len() / 2, self.rows.len());
        // Where the finalists stand far apart, the winner goes between them, which saves a column.
        let is_winner_inside = self.tree == Tree::Bracket && rows >= 8;
        let left_of = |round: usize| round as f64 / (rounds + usize::from(!is_winner_inside)) as f64;
        // Each name still in: its row of the table, and how far down its line is.
        let mut standing: Vec<(usize, f64)> = (0..rows).map(|row| (row, row as f64 + 1.0)).collect();
        let mut lines = Vec::new();
        for round in 0..rounds {
            let waiting = if self.tree == Tree::Stepladder { standing.len().saturating_sub(2) } else { 0 };
            for [upper, lower] in standing.split_off(waiting).as_chunks::<2>().0 {
                lines.extend([(upper, Some(lower.1)), (lower, None)].map(|(&(row, down), joins)| BracketLine {
                    across: left_of(round)..left_of(round + 1),
                    down,
                    joins,
                    name: self.rows[row][2 * round].clone(),
                    score: self.rows[row][2 * round + 1].clone(),
                    is_the_winner: false,
                }));
                standing.push((upper.0, (upper.1 + lower.1) / 2.0));
            }
        }
        let across = if is_winner_inside {
            left_of(rounds.saturating_sub(1)) + WINNER_INSET..1.0 - WINNER_INSET
        } else {
            left_of(rounds)..1.0
        };
        let winner = self.rows.first().and_then(|row| row.last()).zip(standing.first());
        lines.extend(winner.map(|(name, &(_, down))| BracketLine {
            across,
            down,
            joins: None,
            name: name.clone(),
            score: Cell::default(),
            is_the_winner: true,
        }));
        lines
    }
}
