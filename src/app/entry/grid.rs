//! Entering a night's scores. Keys go in; changes to the season and a new position come out.

use super::edits::{forfeit, mark_missing, next_vacancy_class, open_card, paste, store};
use super::night::{Cell, Night, Order, Row};
use super::picker::{Picker, Stage};
use super::{CardEntry, Key};
use crate::app::advice::advised;
use crate::app::desk::Desk;
use crate::book::Direction;
use crate::league::*;

#[derive(Debug, Default)]
pub struct Grid {
    pub cursor: Option<Cell>,
    /// Digits that are not yet a whole score.
    pub typed: String,
    pub mode: Mode,
    pub refusal: Option<String>,
    pub order: Order,
    /// Past the night's last cell, where a stray digit must not overwrite it.
    pub is_at_end: bool,
    /// What the last key did by itself. An Enter or Tab straight after is only habit.
    just: Option<Just>,
}

#[derive(Clone, Copy, Debug)]
enum Just {
    Left(Cell),
    Refused,
}

#[derive(Debug, Default)]
pub enum Mode {
    #[default]
    Totals,
    Balls(CardEntry),
    Picking(Picker),
    /// Waiting to hear which game is forfeited, or the whole match.
    Forfeit,
}

impl Grid {
    fn night<'a>(&self, desk: &'a Desk) -> Option<Night<'a>> {
        Some(Night { season: desk.season(), session: desk.session()?, order: self.order })
    }

    /// Puts the cursor on the night on show, at its first empty cell, unless it is there already.
    pub fn settle(&mut self, desk: &Desk) {
        let night = self.night(desk);
        if !self.cursor.zip(night.as_ref()).is_some_and(|(cell, night)| night.has(cell)) {
            let same_team = self.cursor.map(|cell| Cell { row: Row::Spot(Spot(1)), ..cell });
            let cursor = night.and_then(|night| {
                same_team.filter(|cell| night.has(*cell)).or_else(|| night.first_empty()).or_else(|| night.first())
            });
            *self = Self { cursor, order: self.order, ..Self::default() };
        }
    }

    /// Moves to a cell, as a click does, keeping any score half typed.
    pub fn go_to(&mut self, cell: Cell, desk: &mut Desk) {
        self.refusal = self.store_typed(desk).err().map(advised);
        (self.cursor, self.mode, self.is_at_end, self.just) = (Some(cell), Mode::Totals, false, None);
        desk.show_session(cell.session);
    }

    pub fn go_to_match(&mut self, pairing: Match, desk: &mut Desk) {
        if let Some(cell) = self.night(desk).and_then(|night| night.start_of(pairing)) {
            self.go_to(cell, desk);
        }
    }

    pub fn press(&mut self, key: &Key, desk: &mut Desk) {
        self.settle(desk);
        let just = self.just.take();
        let pressed = match (std::mem::take(&mut self.mode), self.cursor) {
            (Mode::Totals, _) if matches!(key, Key::Undo | Key::Redo) => {
                self.step(key, desk);
                Ok(())
            }
            (_, None) => Ok(()),
            (Mode::Totals, Some(cell)) => self.in_totals(key, cell, just, desk),
            (Mode::Balls(card), _) => self.in_card(key, card, desk),
            (Mode::Forfeit, Some(cell)) => forfeit(key, cell, desk).map(|()| {
                let forfeit = desk.season().forfeit_of(cell.session, cell.team);
                self.pass_over(cell, desk, |other| {
                    *key != Key::Escape && other.team == cell.team && forfeit.covers(other.game)
                });
            }),
            (Mode::Picking(mut picker), _) => {
                let stage = picker.press(key, desk);
                if stage != Ok(Stage::Over) {
                    self.mode = Mode::Picking(picker);
                }
                stage.map(drop)
            }
        };
        self.refusal = pressed.err().map(advised);
        if self.refusal.is_some() {
            self.just = Some(Just::Refused);
        }
        self.settle(desk);
    }

    pub(super) fn step(&mut self, key: &Key, desk: &mut Desk) {
        if std::mem::take(&mut self.typed).is_empty()
            && let Some(at) = desk.step(if *key == Key::Undo { Direction::Undo } else { Direction::Redo })
        {
            self.go_to(at.into(), desk);
        }
    }

    fn in_totals(&mut self, key: &Key, cell: Cell, just: Option<Just>, desk: &mut Desk) -> Result<(), Refusal> {
        match (key, just) {
            (Key::Enter | Key::Tab, Some(_)) => Ok(()),
            (Key::Char(_) | Key::Paste(_), _) if self.is_at_end && !matches!(key, Key::Char('t' | 'T' | '=' | '?')) => {
                refuse!("That was the night's last score. Use the arrow keys to go back to one.")
            }
            (Key::Char(digit @ '0'..='9'), _) => self.digit(*digit, cell, desk),
            (Key::Char(letter), _) => self.command(letter.to_ascii_lowercase(), cell, desk),
            (Key::Paste(text), _) => paste(text, cell, desk),
            (Key::Escape, _) => {
                self.typed.clear();
                Ok(())
            }
            (Key::Backspace, _) if self.typed.pop().is_some() => Ok(()),
            // As in a spreadsheet, where the score just typed would still be open.
            (Key::Backspace, Some(Just::Left(last))) => {
                let total = last.game_at().and_then(|at| desk.season().games.get(&at)?.outcome.pins());
                (self.cursor, self.is_at_end, self.typed) = (Some(last), false, words::or_blank(total));
                self.typed.pop();
                store(last, None, desk)
            }
            (Key::Backspace | Key::Delete, _) => {
                (self.is_at_end, self.typed) = (false, String::new());
                store(cell, None, desk)
            }
            (Key::MoveUp | Key::MoveDown, _) => {
                let Some(at) = cell.game_at() else { return Ok(()) };
                let other = Spot(if *key == Key::MoveUp { at.spot.0 - 1 } else { at.spot.0 + 1 });
                desk.correct(|draft| draft.swap_spots(at, other))?;
                self.cursor = Some(Cell { row: Row::Spot(other), ..cell });
                Ok(())
            }
            _ => self.navigate(key, cell, desk),
        }
    }

    /// Keeps any score half typed, then moves.
    fn navigate(&mut self, key: &Key, cell: Cell, desk: &mut Desk) -> Result<(), Refusal> {
        let was_typing = !self.typed.is_empty();
        self.store_typed(desk)?;
        let Some(night) = self.night(desk) else { return Ok(()) };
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
            _ => night.first_empty(),
        };
        self.is_at_end = matches!(key, Key::Enter | Key::Tab) && target.is_none() && (was_typing || self.is_at_end);
        self.cursor = target.or(self.cursor);
        Ok(())
    }

    /// A score ends when no further digit could be meant. 31 to 39 wait, so that a slip such as
    /// 312 is caught whole and its last digit never spills into the next cell.
    fn digit(&mut self, digit: char, cell: Cell, desk: &mut Desk) -> Result<(), Refusal> {
        self.typed.push(digit);
        let (value, length) = (self.typed.parse::<u32>().unwrap_or(0), self.typed.len());
        let is_whole = match cell.row {
            Row::Spot(_) => length == 3 || value >= 40,
            Row::Paper => length == 4 || value * 10 > 400 * u32::from(desk.season().rules().lineup),
        };
        if is_whole {
            self.store_typed(desk)?;
            self.move_on(cell, desk);
            self.just = Some(Just::Left(cell));
        }
        Ok(())
    }

    fn store_typed(&mut self, desk: &mut Desk) -> Result<(), Refusal> {
        let typed = std::mem::take(&mut self.typed).parse().ok();
        typed.zip(self.cursor).map_or(Ok(()), |(pins, cell)| store(cell, Some(pins), desk))
    }

    pub(super) fn move_on(&mut self, from: Cell, desk: &Desk) {
        let next = self.night(desk).and_then(|night| night.after(from));
        (self.cursor, self.is_at_end) = (next.or(Some(from)), next.is_none());
    }

    /// Moves past cells that need no scores after all, so that the next team's are not typed into them.
    fn pass_over(&mut self, from: Cell, desk: &Desk, is_passed: impl Fn(Cell) -> bool) {
        let Some(night) = self.night(desk) else { return };
        let next = std::iter::successors(Some(from), |cell| night.after(*cell)).find(|cell| !is_passed(*cell));
        self.cursor = next.or(Some(from));
    }

    fn command(&mut self, letter: char, cell: Cell, desk: &mut Desk) -> Result<(), Refusal> {
        let Cell { session, team, .. } = cell;
        let just_typed = !self.typed.is_empty();
        if letter == ' ' {
            return if just_typed { self.in_totals(&Key::Enter, cell, None, desk) } else { Ok(()) };
        }
        self.typed.clear();
        let timing = |wanted: Timing| {
            if desk.season().sides.get(&(session, team)).is_some_and(|side| side.timing == wanted) {
                Timing::OnTheNight
            } else {
                wanted
            }
        };
        let (postponed, ahead) = (timing(Timing::Postponed), timing(Timing::BowledAhead));
        let both: Vec<TeamId> = desk.season().match_of(session, team).iter().flat_map(Match::teams).collect();
        match (letter, cell.game_at()) {
            ('t' | '=', _) => {
                // Just past a team's last cell, its own total is the one on the paper.
                let finished = self
                    .night(desk)
                    .and_then(|night| night.before(cell).filter(|before| before.team != team && !self.is_at_end));
                let is_untouched = desk.season().games_of(session, team).all(|game| game.outcome.is_blank());
                let team = finished.filter(|_| is_untouched).map_or(team, |before| before.team);
                (self.cursor, self.is_at_end) = (Some(Cell { team, row: Row::Paper, game: 1, ..cell }), false);
            }
            ('f', _) => self.mode = Mode::Forfeit,
            ('l', _) => {
                desk.edit(|draft| draft.set_timing(session, &both, postponed))?;
                self.pass_over(cell, desk, |other| postponed == Timing::Postponed && both.contains(&other.team));
            }
            ('h', _) => desk.edit(|draft| draft.set_timing(session, &[team], ahead))?,
            (_, None) => refuse!("This row takes the team's totals from the paper."),
            ('a' | '-' | 'e' | 'v' | '+', Some(at)) => {
                mark_missing(letter, at, desk)?;
                self.move_on(cell, desk);
                self.just = Some(Just::Left(cell));
            }
            ('s' | 'p', Some(at)) => self.mode = Mode::Picking(Picker::new(desk, at, letter == 'p')),
            ('b' | '*', Some(at)) => self.mode = Mode::Balls(open_card(at, desk)?),
            ('n', Some(at)) => desk.correct(|draft| draft.toggle_in_average(at))?,
            ('r', Some(at)) => desk.correct(|draft| draft.empty_spot(at))?,
            ('c', Some(at)) => next_vacancy_class(at, desk)?,
            _ => refuse!("{} does nothing here. F1 lists the keys.", words::quoted(&letter.to_string())),
        }
        Ok(())
    }
}
