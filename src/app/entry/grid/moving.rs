//! Moving the cursor: by a key, or by itself once a cell is filled.

use super::{Grid, Just};
use crate::app::cell::Cell;
use crate::app::entry::edits::Pressed;
use crate::app::keys::Key;
use crate::app::open_book::OpenBook;

impl Grid {
    /// Keeps any score half typed, then moves.
    pub(super) fn navigate(&mut self, key: &Key, cell: Cell, book: &OpenBook) -> Pressed {
        let was_typing = !self.typed.is_empty();
        let request = self.take_typed(book.season())?;
        let Some(night) = self.night(book) else { return Ok(request) };
        let target = match key {
            Key::Enter | Key::Tab if was_typing => night.next_to_fill(cell),
            Key::Enter | Key::Tab => night.after(cell),
            Key::BackTab | Key::Left if self.is_at_end => None,
            Key::BackTab => night.before(cell),
            Key::Left => night.sideways(cell, -1),
            Key::Right => night.sideways(cell, 1),
            Key::Up => night.up_or_down(cell, -1),
            Key::Down => night.up_or_down(cell, 1),
            Key::PageUp => night.other_match(cell, -1),
            Key::PageDown => night.other_match(cell, 1),
            Key::Home => Some(Cell { game: 1, ..cell }),
            _ => night.first_empty_but(was_typing.then_some(cell)),
        };
        self.is_at_end = matches!(key, Key::Enter | Key::Tab) && target.is_none() && (was_typing || self.is_at_end);
        self.cursor = target.or(self.cursor);
        Ok(request)
    }

    pub(super) fn leave(&mut self, cell: Cell, book: &OpenBook) {
        self.move_on(cell, book);
        self.just = Some(Just::Left(cell));
    }

    pub(super) fn move_on(&mut self, from: Cell, book: &OpenBook) {
        let Some(night) = self.night(book) else { return };
        let next = night.next_to_fill(from);
        if night.is_empty(&from) && next != night.after(from) {
            self.remark = Some("The cursor has passed over scores that were already in.");
        }
        self.cursor = next.or(Some(from));
        self.is_at_end = next.is_none();
    }

    /// Moves past cells that need no scores after all, so that the next team's are not typed into them.
    pub(super) fn pass_over(&mut self, from: Cell, book: &OpenBook, is_passed: impl Fn(Cell) -> bool) {
        let Some(night) = self.night(book) else { return };
        let next = std::iter::successors(Some(from), |cell| night.after(*cell)).find(|cell| !is_passed(*cell));
        self.cursor = next.or(Some(from));
    }
}
