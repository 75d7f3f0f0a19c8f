//! Entering a night's scores. Keys go in; requests to the book and a new position come out.

use super::card::{CardEntry, Next};
use super::edits::{self, Pressed, store};
use super::night::Night;
use super::picker::{Picked, Picker, Purpose};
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
    /// Where the last key found the grid, to go back to if the book refuses it.
    before_key: (Option<Cell>, Mode),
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
        *self = Self { cursor: Some(cell), order: self.order, ..Self::default() };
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

    /// A score half typed, as the cursor leaves it.
    pub fn store_typed(&mut self, season: &Season) -> Pressed {
        let typed = std::mem::take(&mut self.typed).parse().ok();
        typed.zip(self.cursor).map_or(Ok(None), |(pins, cell)| store(cell, Some(pins), season))
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Option<Request> {
        self.settle(book);
        self.before_key = (self.cursor, self.mode.clone());
        (self.refusal, self.remark) = (None, None);
        self.try_press(key, book).unwrap_or_else(|refusal| {
            self.refuse(refusal);
            None
        })
    }

    /// The last key was not taken, so the grid is where it was.
    pub fn refuse(&mut self, refusal: Refusal) {
        if self.cursor != self.before_key.0 || !self.typed.is_empty() || matches!(self.just, Some(Just::Left(_))) {
            self.is_at_end = false;
        }
        (self.cursor, self.mode) = self.before_key.clone();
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
        match std::mem::take(&mut self.mode) {
            Mode::Totals => self.in_totals(key, cell, just, book),
            Mode::Balls(card) => self.in_card(key, card, book),
            Mode::Forfeit => Ok(self.forfeit(key, cell, book)),
            Mode::Picking(mut picker) => Ok(match picker.press(key, book) {
                Picked::NotYet => {
                    self.mode = Mode::Picking(picker);
                    None
                }
                Picked::Nobody => None,
                Picked::Someone(request) => Some(request),
            }),
        }
    }

    fn in_totals(&mut self, key: &Key, cell: Cell, just: Option<Just>, book: &OpenBook) -> Pressed {
        let season = book.season();
        match (key, just) {
            (Key::Enter | Key::Tab, Some(_)) => Ok(None),
            (Key::Char(_) | Key::Paste(_), _) if self.is_at_end && !matches!(key, Key::Char('t' | 'T' | '=' | '?')) => {
                refuse!("That was the night's last score. Use the arrow keys to go back to one.")
            }
            (Key::Char(digit @ '0'..='9'), _) => self.digit(*digit, cell, book),
            (Key::Char(' '), _) if self.typed.is_empty() => Ok(None),
            (Key::Char(' '), _) => self.navigate(&Key::Enter, cell, book),
            (Key::Char(letter), _) => self.command(letter.to_ascii_lowercase(), cell, book),
            (Key::Paste(text), _) => edits::paste(text, cell, season),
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
                Ok(Some(Request::edit(move |draft| draft.swap_spots(at, other))))
            }
            _ => self.navigate(key, cell, book),
        }
    }

    fn in_card(&mut self, key: &Key, mut card: CardEntry, book: &OpenBook) -> Pressed {
        let (next, request) = card.press(key, book.season());
        match next {
            Next::SameCard => self.mode = Mode::Balls(card),
            Next::SameCell => {
                let has_unkept_balls = card.total.is_some() && !card.balls.boxes.is_empty();
                self.remark = has_unkept_balls.then_some("The total stands; the balls were not kept.");
            }
            Next::NextCell | Next::NextCard => self.move_on(card.at.into(), book),
        }
        let following = self.cursor.and_then(Cell::game_at).filter(|_| next == Next::NextCard && !self.is_at_end);
        if let Some(card) = following.and_then(|at| CardEntry::open(at, book.season()).ok()) {
            self.mode = Mode::Balls(card);
        }
        Ok(request)
    }

    fn forfeit(&mut self, key: &Key, cell: Cell, book: &OpenBook) -> Option<Request> {
        let games = book.season().rules().games;
        let old = book.season().forfeit_of(cell.session, cell.team);
        let new = match key {
            Key::Enter | Key::Char('f' | 'F') if old.covers_all(games) => Forfeit::NONE,
            Key::Enter | Key::Char('f' | 'F') => Forfeit::MATCH,
            Key::Char('g' | 'G') => old.toggled(cell.game, games),
            _ => return None,
        };
        self.pass_over(cell, book, |other| other.team == cell.team && new.covers(other.game));
        Some(Request::edit(move |draft| draft.set_forfeit(cell.session, cell.team, new)))
    }

    /// Keeps any score half typed, then moves.
    fn navigate(&mut self, key: &Key, cell: Cell, book: &OpenBook) -> Pressed {
        let was_typing = !self.typed.is_empty();
        let request = self.store_typed(book.season())?;
        let Some(night) = self.night(book) else { return Ok(request) };
        let target = match key {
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
        let request = self.store_typed(book.season())?;
        self.leave(cell, book);
        Ok(request)
    }

    fn leave(&mut self, cell: Cell, book: &OpenBook) {
        self.move_on(cell, book);
        self.just = Some(Just::Left(cell));
    }

    fn move_on(&mut self, from: Cell, book: &OpenBook) {
        let next = self.night(book).and_then(|night| night.after(from));
        self.cursor = next.or(Some(from));
        self.is_at_end = next.is_none();
    }

    /// Moves past cells that need no scores after all, so that the next team's are not typed into them.
    fn pass_over(&mut self, from: Cell, book: &OpenBook, is_passed: impl Fn(Cell) -> bool) {
        let Some(night) = self.night(book) else { return };
        let next = std::iter::successors(Some(from), |cell| night.after(*cell)).find(|cell| !is_passed(*cell));
        self.cursor = next.or(Some(from));
    }

    /// Just past a team's last cell, its own total is the one on the paper.
    fn go_to_paper_totals(&mut self, cell: Cell, book: &OpenBook) {
        let is_untouched = book.season().games_of(cell.session, cell.team).all(|game| game.outcome.is_blank());
        let before = self.night(book).and_then(|night| night.before(cell)).filter(|_| is_untouched && !self.is_at_end);
        self.go_to(Cell { team: before.map_or(cell.team, |before| before.team), row: Row::Paper, game: 1, ..cell });
    }

    fn command(&mut self, letter: char, cell: Cell, book: &OpenBook) -> Pressed {
        let (Cell { session, team, .. }, season) = (cell, book.season());
        self.typed.clear();
        let toggled = |wanted: Timing| match season.sides.get(&(session, team)) {
            Some(side) if side.timing == wanted => Timing::OnTheNight,
            _ => wanted,
        };
        let request = match (letter, cell.game_at()) {
            ('t' | '=', _) => {
                self.go_to_paper_totals(cell, book);
                return Ok(None);
            }
            ('f', _) => return self.switch_to(Mode::Forfeit),
            ('l', _) => {
                let both: Vec<TeamId> = season.match_of(session, team).iter().flat_map(Match::teams).collect();
                let timing = toggled(Timing::Postponed);
                self.pass_over(cell, book, |other| timing == Timing::Postponed && both.contains(&other.team));
                Request::enter(move |draft| draft.set_timing(session, &both, timing))
            }
            ('h', _) => {
                let timing = toggled(Timing::BowledAhead);
                Request::enter(move |draft| draft.set_timing(session, &[team], timing))
            }
            (_, None) => refuse!("This row takes the team's totals from the paper."),
            ('a' | '-' | 'e', Some(at)) => {
                self.leave(cell, book);
                edits::mark_absent(if letter == 'e' { Outcome::Excused } else { Outcome::Absent }, at, book)
            }
            ('v' | '+', Some(at)) => {
                self.leave(cell, book);
                edits::mark_vacant(at, season)
            }
            ('s', Some(at)) => return self.switch_to(Mode::Picking(Picker::new(book, at, Purpose::Lineup))),
            ('p', Some(at)) => return self.switch_to(Mode::Picking(Picker::new(book, at, Purpose::Pacer))),
            ('b' | '*', Some(at)) => return self.switch_to(Mode::Balls(CardEntry::open(at, season)?)),
            ('n', Some(at)) => Request::edit(move |draft| draft.toggle_in_average(at)),
            ('r', Some(at)) => Request::edit(move |draft| draft.empty_spot(at)),
            ('c', Some(at)) => return edits::next_vacancy_class(at, season),
            _ => refuse!("{} does nothing here. F1 lists the keys.", words::quoted(&letter.to_string())),
        };
        Ok(Some(request))
    }

    fn switch_to(&mut self, mode: Mode) -> Pressed {
        self.mode = mode;
        Ok(None)
    }
}
