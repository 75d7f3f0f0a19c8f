//! Where the columns of the recap sheet fall.

use super::FIGURE;
use egui::{Rect, vec2};

/// One line of the sheet, cut into its columns.
#[derive(Clone, Copy)]
pub struct RowLayout {
    pub rect: Rect,
    pub games: u8,
    pub game_width: f32,
}

impl RowLayout {
    fn column(self, right: f32, width: f32) -> Rect {
        Rect::from_x_y_ranges(self.rect.right() - right - width..=self.rect.right() - right, self.rect.y_range())
    }

    pub fn series(self) -> Rect {
        self.column(0.0, 50.0)
    }

    pub fn game(self, number: u8) -> Rect {
        self.column(50.0 + self.game_width * f32::from(self.games - number), self.game_width)
    }

    pub fn handicap(self) -> Rect {
        self.column(58.0 + self.game_width * f32::from(self.games), FIGURE)
    }

    pub fn average(self) -> Rect {
        self.handicap().translate(vec2(-FIGURE, 0.0))
    }

    pub fn name(self) -> Rect {
        self.rect.with_max_x(self.average().left())
    }
}

/// Where a column's figures end, so that sums stand under the scores in their boxes.
pub fn inside(column: Rect) -> Rect {
    column.with_max_x(column.right() - 10.0)
}
