//! Where the lines of a bracket's tree stand, on paper and on screen alike.

use super::{Cell, Table};
use std::ops::Range;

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
    /// For a table with a column of names and one of scores for each game, and then the winner.
    pub fn bracket_lines(&self) -> Vec<BracketLine> {
        const WINNER_INSET: f64 = 0.02;
        let games = self.columns.len() / 2;
        let left_of = |game: usize| game as f64 / games as f64;
        // Each line stands midway between those that lead to it.
        let down = |first_row: usize, rows: usize| first_row as f64 + (rows as f64 + 1.0) / 2.0;
        let mut lines = Vec::new();
        for game in 0..games {
            let rows = 1 << game;
            lines.extend((0..self.rows.len()).step_by(rows).map(|first| BracketLine {
                across: left_of(game)..left_of(game + 1),
                down: down(first, rows),
                joins: (first % (2 * rows) == 0).then(|| down(first + rows, rows)),
                name: self.rows[first][2 * game].clone(),
                score: self.rows[first][2 * game + 1].clone(),
                is_the_winner: false,
            }));
        }
        // The winner stands inside the final, which saves a column.
        lines.extend(self.rows.first().and_then(|row| row.last()).map(|winner| BracketLine {
            across: left_of(games.saturating_sub(1)) + WINNER_INSET..1.0 - WINNER_INSET,
            down: down(0, self.rows.len()),
            joins: None,
            name: winner.clone(),
            score: Cell::default(),
            is_the_winner: true,
        }));
        lines
    }
}
