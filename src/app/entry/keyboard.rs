//! What the keys do in every grid: typing into a cell, Undo, moving on, and staying put when a key is refused.

use crate::app::advice::advised;
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::book::Direction;
use crate::league::Refusal;

/// What a key asks of the book, if anything.
pub type Pressed = Result<Option<Request>, Refusal>;

/// What is being typed into the cursor's cell.
#[derive(Debug, Default)]
pub struct CellInput<Position> {
    pub typed: Option<String>,
    /// Why the last key was not taken.
    pub refusal: Option<String>,
    /// Where the last key found the grid and what was typed there, to go back to if the key is refused.
    before_key: (Position, Option<String>),
}

impl<Position> CellInput<Position> {
    pub fn text(&self) -> &str {
        self.typed.as_deref().unwrap_or_default()
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// For when the cursor is put on another cell.
    pub(super) fn clear(&mut self) {
        (self.typed, self.refusal) = (None, None);
    }

    /// Whatever would make it longer than `most` characters is left off.
    pub(super) fn append(&mut self, more: &str, most: usize) {
        let room = most.saturating_sub(self.text().chars().count());
        for letter in more.chars().take(room) {
            self.typed.get_or_insert_default().push(letter);
        }
    }

    fn backspace(&mut self) {
        self.typed.take_if(|typed| {
            typed.pop();
            typed.is_empty()
        });
    }
}

/// A grid says what is particular to it. `press` and `refuse` are the same for all.
pub trait KeyboardGrid {
    type Position: Clone;

    /// In characters.
    const MOST_TYPED: usize;

    /// Whether text that was refused stays in its cell to be mended. A number is quicker typed again.
    const KEEPS_REFUSED_TEXT: bool = false;

    fn input(&mut self) -> &mut CellInput<Self::Position>;

    fn position(&self) -> Self::Position;

    fn return_to(&mut self, position: Self::Position);

    /// Keeps the cursor on a cell that is still there, since the book may have changed.
    fn settle(&mut self, _book: &OpenBook) {}

    /// On a French keyboard, this decides whether the top row gives letters or digits.
    fn takes_names(&self) -> bool {
        false
    }

    /// A key that means something special in this grid. `None` leaves it its usual meaning.
    fn own_key(&mut self, key: &Key, book: &OpenBook) -> Option<Pressed>;

    /// Takes what has been typed, as the cursor leaves its cell by a key or a click.
    fn store_typed(&mut self, book: &OpenBook) -> Pressed;

    fn empty_cell(&mut self, book: &OpenBook) -> Pressed;

    /// The request, if any, shows the week that the cursor has moved into.
    fn move_cursor(&mut self, key: &Key, was_typing: bool, book: &OpenBook) -> Option<Request>;

    fn press(&mut self, key: &Key, book: &OpenBook) -> Vec<Request> {
        self.settle(book);
        let position = self.position();
        let input = self.input();
        input.before_key = (position, input.typed.clone());
        input.refusal = None;
        let key = if self.takes_names() { key.as_letter() } else { key.as_digit() };
        let requests = match self.own_key(&key, book) {
            Some(pressed) => pressed.map(Vec::from_iter),
            None => usual_key(self, &key, book),
        };
        requests.unwrap_or_else(|refusal| {
            self.refuse(refusal);
            Vec::new()
        })
    }

    /// The grid or the book has not taken the last key, so the cursor goes back to where it was.
    fn refuse(&mut self, refusal: Refusal) {
        let input = self.input();
        let (position, typed) = input.before_key.clone();
        input.typed = if Self::KEEPS_REFUSED_TEXT { typed } else { None };
        input.refusal = Some(advised(refusal));
        self.return_to(position);
    }
}

fn usual_key<G: KeyboardGrid + ?Sized>(grid: &mut G, key: &Key, book: &OpenBook) -> Result<Vec<Request>, Refusal> {
    let (mut requests, input) = (Vec::new(), grid.input());
    let is_typing = input.is_typing();
    match key {
        Key::Char(letter) => input.append(&letter.to_string(), G::MOST_TYPED),
        Key::Paste(text) => input.append(text.trim(), G::MOST_TYPED),
        Key::Edit => {}
        Key::Backspace if is_typing => input.backspace(),
        Key::Escape => input.typed = None,
        Key::Undo | Key::Redo if is_typing => input.typed = None,
        Key::Undo => requests.push(Request::Step(Direction::Undo)),
        Key::Redo => requests.push(Request::Step(Direction::Redo)),
        Key::Backspace | Key::Delete => {
            input.typed = None;
            requests.extend(grid.empty_cell(book)?);
        }
        _ => {
            requests.extend(grid.store_typed(book)?);
            requests.extend(grid.move_cursor(key, is_typing, book));
        }
    }
    Ok(requests)
}

/// A cell of a grid whose rows all have the same columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowAndColumn {
    pub row: usize,
    pub column: usize,
}

impl RowAndColumn {
    const ROWS_A_PAGE: usize = 12;

    /// It may be past the grid's last row or column; see `within`.
    pub(super) fn after(self, key: &Key) -> Self {
        let Self { row, column } = self;
        match key {
            Key::Enter | Key::Down => Self { row: row + 1, column },
            Key::Up => Self { row: row.saturating_sub(1), column },
            Key::Tab | Key::Right => Self { row, column: column + 1 },
            Key::BackTab | Key::Left => Self { row, column: column.saturating_sub(1) },
            Key::PageDown => Self { row: row + Self::ROWS_A_PAGE, column },
            Key::PageUp => Self { row: row.saturating_sub(Self::ROWS_A_PAGE), column },
            Key::Home => Self { row: 0, column },
            Key::End => Self { row: usize::MAX, column },
            _ => self,
        }
    }

    pub(super) fn within(self, rows: usize, columns: usize) -> Self {
        Self { row: self.row.min(rows.saturating_sub(1)), column: self.column.min(columns.saturating_sub(1)) }
    }
}
