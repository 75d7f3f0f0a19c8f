//! Entering a night's scores. Keys go in; requests to the book and a new position come out.

mod letters;
mod moving;
mod timing;

pub use timing::Asking;

use super::card::{CardEntry, GoesTo};
use super::edits::{self, Pressed, store};
use super::night::Night;
use super::part_game::PartEntry;
use super::picker::{Picked, Picker};
use crate::app::advice::advised;
use crate::app::cell::{Cell, Order, Row};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::book::Direction;
use crate::league::*;

#[derive(Debug, Default)]
pub struct Grid {
    pub cursor: Option<Cell>,
    /// Digits that are not yet a whole score.
    pub typed: String,
    pub mode: Mode,
    pub refusal: Option<String>,
    /// Something to say that is no fault.
    pub remark: Option<&'static str>,
    pub order: Order,
    /// Past the night's last cell, where a stray digit must not overwrite it.
    pub is_at_end: bool,
    /// What the last key did by itself. An Enter or Tab straight after is only habit.
    just: Option<Just>,
    answered: timing::Answered,
    /// Where the last key found the grid, to go back to if the book refuses it.
    before_key: Position,
}

#[derive(Debug, Default)]
struct Position {
    cursor: Option<Cell>,
    mode: Mode,
    is_at_end: bool,
}

#[derive(Clone, Copy, Debug)]
enum Just {
    Left(Cell),
    Refused,
}

#[derive(Clone, Debug, Default)]
pub enum Mode {
    #[default]
    Totals,
    Balls(CardEntry),
    Picking(Picker),
    /// Waiting to hear which game is forfeited, or the whole match.
    Forfeit,
    Part(PartEntry),
    /// Waiting to hear whether it is the bowler or the team.
    BowledAhead,
    /// The same, with the week that it was after.
    MadeUp(Week),
}

impl Grid {
    fn night<'a>(&self, book: &'a OpenBook) -> Option<Night<'a>> {
        Some(Night { season: book.season(), session: book.session()?, order: self.order })
    }

    /// Puts the cursor on the night on show, at its first empty cell, unless it is there already.
    pub fn settle(&mut self, book: &OpenBook) {
        let night = self.night(book);
        if !self.cursor.zip(night.as_ref()).is_some_and(|(cell, night)| night.has(cell)) {
            let same_team = self.cursor.map(|cell| Cell { row: Row::Spot(Spot(1)), ..cell });
            let cursor = night.and_then(|night| {
                same_team.filter(|cell| night.has(*cell)).or_else(|| night.first_empty()).or_else(|| night.first())
            });
            *self = Self { cursor, order: self.order, ..Self::default() };
        }
    }

    /// Moves to a cell, as a click does.
    pub fn go_to(&mut self, cell: Cell) {
        let is_same_night = self.cursor.is_some_and(|cursor| cursor.session == cell.session);
        let answered = if is_same_night { self.answered } else { Default::default() };
        let before_key = std::mem::take(&mut self.before_key);
        *self = Self { cursor: Some(cell), order: self.order, answered, before_key, ..Self::default() };
    }

    pub fn go_to_match(&mut self, pairing: Match, season: &Season) {
        if let Some(cell) = (Night { season, session: pairing.session, order: self.order }).start_of(pairing) {
            self.go_to(cell);
        }
    }

    /// Follows Undo or Redo to the game that it changed. A card that was open stays open on its own game.
    pub fn show_undone(&mut self, at: GameAt, season: &Season) {
        let was_its_card = matches!(&self.mode, Mode::Balls(card) if card.at == at);
        self.go_to(at.into());
        if let Some(card) = was_its_card.then(|| CardEntry::open(at, season).ok()).flatten() {
            self.mode = Mode::Balls(card);
        }
    }

    /// A score half typed, as a click leaves it.
    pub fn store_typed(&mut self, season: &Season) -> Pressed {
        // The 98 of `98 in 6` is in the book already, and must not be left there as a whole game.
        if let Mode::Part(part) = &self.mode
            && !part.typed.is_empty()
        {
            let (at, outcome) = (part.at, part.outcome(season.rules().scoring)?);
            self.mode = Mode::Totals;
            let request = edits::enter(at, season, move |draft| draft.enter(at, outcome));
            return Ok(Some(self.with_make_up(request, at.into(), season)));
        }
        let request = self.take_typed(season)?.zip(self.cursor);
        Ok(request.map(|(request, cell)| self.with_make_up(request, cell, season)))
    }

    fn take_typed(&mut self, season: &Season) -> Pressed {
        let typed = std::mem::take(&mut self.typed).parse().ok();
        typed.zip(self.cursor).map_or(Ok(None), |(pins, cell)| store(cell, Some(pins), season))
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Option<Request> {
        self.settle(book);
        self.before_key = Position { cursor: self.cursor, mode: self.mode.clone(), is_at_end: self.is_at_end };
        (self.refusal, self.remark) = (None, None);
        let key = if matches!(self.mode, Mode::Picking(_)) { key.as_letter() } else { key.as_digit() };
        self.try_press(&key, book).unwrap_or_else(|refusal| {
            self.refuse(refusal);
            None
        })
    }

    /// The last key was not taken, so the grid is where it was.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.is_at_end = self.before_key.is_at_end;
        self.cursor = self.before_key.cursor;
        self.mode = self.before_key.mode.clone();
        self.refusal = Some(advised(refusal));
        self.just = Some(Just::Refused);
    }

    fn try_press(&mut self, key: &Key, book: &OpenBook) -> Pressed {
        let just = self.just.take();
        let is_in_the_book = matches!(&self.mode, Mode::Totals | Mode::Balls(CardEntry { total: None, .. }));
        if matches!(key, Key::Undo | Key::Redo) && is_in_the_book {
            let direction = if *key == Key::Undo { Direction::Undo } else { Direction::Redo };
            return Ok(std::mem::take(&mut self.typed).is_empty().then_some(Request::Step(direction)));
        }
        let Some(cell) = self.cursor else { return Ok(None) };
        let request = match std::mem::take(&mut self.mode) {
            Mode::BowledAhead => return Ok(timing::mark_ahead(key, cell, book.season())),
            Mode::MadeUp(after) => return Ok(self.in_make_up(key, after, cell, book.season())),
            Mode::Totals => {
                self.answer(key, cell, book.season()).unwrap_or_else(|| self.in_totals(key, cell, just, book))
            }
            Mode::Part(part) => self.in_part_game(key, part, book),
            Mode::Balls(card) => self.in_card(key, card, book),
            Mode::Forfeit => Ok(self.forfeit(key, cell, book)),
            Mode::Picking(mut picker) => Ok(match picker.press(key, book) {
                Picked::NotYet => {
                    self.mode = Mode::Picking(picker);
                    None
                }
                Picked::Nobody => None,
                Picked::Someone(who) => Some(picker.put_in(who)),
            }),
        };
        Ok(request?.map(|request| self.with_make_up(request, cell, book.season())))
    }

    fn in_totals(&mut self, key: &Key, cell: Cell, just: Option<Just>, book: &OpenBook) -> Pressed {
        let season = book.season();
        match (key, just) {
            (Key::Enter | Key::Tab, Some(_)) => Ok(None),
            (Key::Char(' '), _) if self.typed.is_empty() => {
                // It may be the first space of `98 in 6`.
                self.just = just;
                Ok(None)
            }
            (Key::Char(_) | Key::Paste(_), _)
                if self.is_at_end && !matches!(key, Key::Char('t' | 'T' | '=' | '?' | 'i' | 'I')) =>
            {
                refuse!("There is no empty box after this one. Click a box, or use the arrow keys, to change a score.")
            }
            (Key::Char(digit @ '0'..='9'), _) => self.digit(*digit, cell, book),
            (Key::Char(' '), _) => {
                let request = self.take_typed(season)?;
                self.leave(cell, book);
                Ok(request)
            }
            (Key::Char(letter), _) => self.letter(letter.to_ascii_lowercase(), cell, just, book),
            (Key::Paste(text), _) => edits::paste(text, cell, season),
            (Key::Edit, _) => Ok(None),
            (Key::Escape, _) => {
                self.typed.clear();
                Ok(None)
            }
            (Key::Backspace, _) if self.typed.pop().is_some() => Ok(None),
            // As in a spreadsheet, where the score just typed would still be open.
            (Key::Backspace, Some(Just::Left(last))) => {
                self.go_to(last);
                self.typed = words::or_blank(last.game_at().and_then(|at| season.games.get(&at)?.outcome.pins()));
                self.typed.pop();
                store(last, None, season)
            }
            (Key::Backspace | Key::Delete, _) => {
                self.is_at_end = false;
                self.typed.clear();
                store(cell, None, season)
            }
            (Key::MoveUp | Key::MoveDown, _) => {
                let Some(at) = cell.game_at() else { return Ok(None) };
                let other = Spot(if *key == Key::MoveUp { at.spot.0 - 1 } else { at.spot.0 + 1 });
                self.cursor = Some(Cell { row: Row::Spot(other), ..cell });
                Ok(Some(Request::edit(move |draft| draft.swap_spots_from(at, other))))
            }
            _ => self.navigate(key, cell, book),
        }
    }

    fn in_card(&mut self, key: &Key, mut card: CardEntry, book: &OpenBook) -> Pressed {
        let (next, request) = card.press(key, book.season());
        match next {
            GoesTo::SameCard => self.mode = Mode::Balls(card),
            GoesTo::SameCell => {
                let has_unkept_balls = card.total.is_some() && !card.balls.boxes.is_empty();
                self.remark = has_unkept_balls.then_some("The total stands; the balls were not kept.");
            }
            GoesTo::NextCell | GoesTo::NextCard => self.move_on(card.at.into(), book),
        }
        let following = self.cursor.and_then(Cell::game_at).filter(|_| next == GoesTo::NextCard && !self.is_at_end);
        if let Some(card) = following.and_then(|at| CardEntry::open(at, book.season()).ok()) {
            self.mode = Mode::Balls(card);
        }
        Ok(request)
    }

    /// A score ends when no further digit could be meant. Those just past a perfect game wait, so that
    /// a slip such as 312 is caught whole and its last digit never spills into the next cell.
    fn digit(&mut self, digit: char, cell: Cell, book: &OpenBook) -> Pressed {
        self.typed.push(digit);
        let rules = book.season().rules();
        let (value, length) = (self.typed.parse::<Pins>().unwrap_or(0), self.typed.len());
        let next_hundred = (rules.scoring.perfect_game() / 100 + 1) * 100;
        let is_whole = match cell.row {
            Row::Spot(_) => length == 3 || value * 10 >= next_hundred,
            Row::Paper => length == 4 || value * 10 > next_hundred * Pins::from(rules.lineup),
        };
        if !is_whole {
            return Ok(None);
        }
        let request = self.take_typed(book.season())?;
        self.leave(cell, book);
        Ok(request)
    }
}
