//! Entering a night's scores. Keys go in; requests to the book and a new position come out.

mod letters;
mod night_cells;
mod timing;

pub(super) use night_cells::NightCells;
pub use timing::TimingQuestion;

use super::card::{AfterCardKey, CardEntry};
use super::edits::{self, store};
use super::keyboard::{CellInput, KeyboardGrid, Pressed};
use super::part_game::PartEntry;
use super::picker::{Picked, Picker};
use crate::app::cell::{Order, ScoreCell, ScoreRow};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::league::{GameAt, Match, Pins, Refusal, Season, Spot, Week, words};

const END_OF_THE_PAIR: &str =
    "That was this pair's last box. Page Down goes to the next pair, and End to the first empty box.";
const END_OF_THE_NIGHT: &str =
    "There is no empty box after this one. Click a box, or use the arrow keys, to change a score.";

#[derive(Debug, Default)]
pub struct ScoreGrid {
    pub cursor: Option<ScoreCell>,
    /// Digits that are not yet a whole score.
    pub input: CellInput<ScorePosition>,
    pub mode: ScoreMode,
    /// Something to say that is no fault.
    pub remark: Option<&'static str>,
    pub order: Order,
    /// Past the last cell of the night or of a retyped pair, where a stray digit must not overwrite it.
    pub is_at_end: bool,
    /// The pair in which a score was last typed over, until typing goes on in another.
    retyping: Option<Match>,
    last_key: Option<LastKey>,
    answered: timing::TimingAnswers,
}

#[derive(Clone, Debug, Default)]
pub struct ScorePosition {
    cursor: Option<ScoreCell>,
    mode: ScoreMode,
    is_at_end: bool,
}

/// What the last key did by itself. An Enter or Tab straight after is only habit, and does nothing.
#[derive(Clone, Copy, Debug)]
enum LastKey {
    Filled(ScoreCell),
    Refused,
}

#[derive(Clone, Debug, Default)]
pub enum ScoreMode {
    #[default]
    Totals,
    Balls(CardEntry),
    Picking(Picker),
    /// Waiting to hear which game is forfeited, or the whole match.
    Forfeit,
    Part(PartEntry),
    /// Waiting to hear whether it is the bowler or the team.
    BowledAhead,
    /// Waiting to hear whether the bowler or the team made it up, after this week.
    MadeUp(Week),
}

impl KeyboardGrid for ScoreGrid {
    type Position = ScorePosition;

    const MOST_TYPED: usize = 4;

    fn input(&mut self) -> &mut CellInput<ScorePosition> {
        &mut self.input
    }

    fn position(&self) -> ScorePosition {
        ScorePosition { cursor: self.cursor, mode: self.mode.clone(), is_at_end: self.is_at_end }
    }

    fn return_to(&mut self, position: ScorePosition) {
        (self.cursor, self.mode, self.is_at_end) = (position.cursor, position.mode, position.is_at_end);
        self.last_key = Some(LastKey::Refused);
    }

    /// Puts the cursor on the night on show, at its first empty cell, unless it is there already.
    fn settle(&mut self, book: &OpenBook) {
        let night = self.night(book);
        if !self.cursor.zip(night.as_ref()).is_some_and(|(cell, night)| night.has(cell)) {
            let same_team = self.cursor.map(|cell| ScoreCell { row: ScoreRow::Spot(Spot(1)), ..cell });
            let cursor = night.and_then(|night| {
                same_team
                    .filter(|cell| night.has(*cell) && night.is_scored(cell.row))
                    .or_else(|| night.first_empty())
                    .or_else(|| night.first())
            });
            *self = Self { cursor, order: self.order, ..Self::default() };
        }
    }

    fn takes_names(&self) -> bool {
        matches!(self.mode, ScoreMode::Picking(_))
    }

    fn own_key(&mut self, key: &Key, book: &OpenBook) -> Option<Pressed> {
        self.remark = None;
        let last_key = self.last_key.take();
        let is_in_the_book = matches!(&self.mode, ScoreMode::Totals | ScoreMode::Balls(CardEntry { total: None, .. }));
        if matches!(key, Key::Undo | Key::Redo) && is_in_the_book {
            return None;
        }
        let Some(cell) = self.cursor else { return Some(Ok(None)) };
        let pressed = match std::mem::take(&mut self.mode) {
            ScoreMode::BowledAhead => return Some(Ok(timing::mark_ahead(key, cell, book.season()))),
            ScoreMode::MadeUp(after) => return Some(Ok(self.in_make_up(key, after, cell, book.season()))),
            ScoreMode::Totals => {
                self.answer(key, cell, book.season()).or_else(|| self.in_totals(key, cell, last_key, book))?
            }
            ScoreMode::Part(part) => self.in_part_game(key, part, book),
            ScoreMode::Balls(card) => self.in_card(key, card, book),
            ScoreMode::Forfeit => Ok(self.forfeit(key, cell, book)),
            ScoreMode::Picking(mut picker) => Ok(match picker.press(key, book) {
                Picked::NotYet => {
                    self.mode = ScoreMode::Picking(picker);
                    None
                }
                Picked::Nobody => None,
                Picked::Someone(who) => Some(picker.put_in(who)),
            }),
        };
        Some(pressed.map(|request| request.map(|request| self.with_make_up(request, cell, book.season()))))
    }

    fn store_typed(&mut self, book: &OpenBook) -> Pressed {
        let season = book.season();
        // The 98 of `98 in 6` is in the book already, and must not be left there as a whole game.
        if let ScoreMode::Part(part) = &self.mode
            && !part.typed.is_empty()
        {
            let (at, outcome) = (part.at, part.outcome(season)?);
            self.mode = ScoreMode::Totals;
            let request = edits::enter(at, season, move |draft| draft.enter(at, outcome));
            return Ok(Some(self.with_make_up(request, at.into(), season)));
        }
        let request = self.take_typed(season)?.zip(self.cursor);
        Ok(request.map(|(request, cell)| self.with_make_up(request, cell, season)))
    }

    fn empty_cell(&mut self, book: &OpenBook) -> Pressed {
        let Some(cell) = self.cursor else { return Ok(None) };
        self.is_at_end = false;
        self.note_retyping(cell, book);
        Ok(store(cell, None, book.season())?.map(|request| self.with_make_up(request, cell, book.season())))
    }

    fn move_cursor(&mut self, key: &Key, was_typing: bool, book: &OpenBook) -> Option<Request> {
        let (cell, night) = self.cursor.zip(self.night(book))?;
        let target = match key {
            Key::Enter | Key::Tab if was_typing => self.next_after_filling(cell, book),
            Key::Enter | Key::Tab => night.after(cell),
            Key::BackTab | Key::Left if self.is_at_end => None,
            Key::BackTab => night.before(cell),
            Key::Left => night.sideways(cell, -1),
            Key::Right => night.sideways(cell, 1),
            Key::Up => night.up_or_down(cell, -1),
            Key::Down => night.up_or_down(cell, 1),
            Key::PageUp => night.other_match(cell, -1),
            Key::PageDown => night.other_match(cell, 1),
            Key::Home => Some(ScoreCell { game: 1, ..cell }),
            _ => night.first_empty_but(was_typing.then_some(cell)),
        };
        self.is_at_end = matches!(key, Key::Enter | Key::Tab) && target.is_none() && (was_typing || self.is_at_end);
        self.cursor = target.or(self.cursor);
        None
    }
}

impl ScoreGrid {
    fn night<'a>(&self, book: &'a OpenBook) -> Option<NightCells<'a>> {
        Some(NightCells { season: book.season(), session: book.session()?, order: self.order })
    }

    /// Moves to a cell, as a click does.
    pub fn go_to(&mut self, cell: ScoreCell) {
        let is_same_night = self.cursor.is_some_and(|cursor| cursor.session == cell.session);
        let answered = if is_same_night { self.answered } else { Default::default() };
        self.input.clear();
        let input = std::mem::take(&mut self.input);
        *self =
            Self { cursor: Some(cell), order: self.order, retyping: self.retyping, answered, input, ..Self::default() };
    }

    pub fn go_to_match(&mut self, pairing: Match, season: &Season) {
        if let Some(cell) = (NightCells { season, session: pairing.session, order: self.order }).start_of(pairing) {
            self.go_to(cell);
        }
    }

    /// Follows Undo or Redo to the game that it changed. A card that was open stays open on its own game.
    pub fn show_undone(&mut self, at: GameAt, season: &Season) {
        let was_its_card = matches!(&self.mode, ScoreMode::Balls(card) if card.at == at);
        self.go_to(at.into());
        if let Some(card) = was_its_card.then(|| CardEntry::open(at, season).ok()).flatten() {
            self.mode = ScoreMode::Balls(card);
        }
    }

    fn take_typed(&mut self, season: &Season) -> Pressed {
        let typed = self.input.typed.take().and_then(|typed| typed.parse().ok());
        typed.zip(self.cursor).map_or(Ok(None), |(pins, cell)| store(cell, Some(pins), season))
    }

    fn in_totals(
        &mut self,
        key: &Key,
        mut cell: ScoreCell,
        last_key: Option<LastKey>,
        book: &OpenBook,
    ) -> Option<Pressed> {
        let season = book.season();
        // On a Baker night, a score typed on a bowler's row can only be meant for the team's.
        let is_a_score = matches!(key, Key::Char('0'..='9' | 'b' | 'B') | Key::Paste(_));
        if is_a_score && cell.game_at().is_some_and(|at| !season.terms(at.session).is_scored(at.spot)) {
            cell.row = ScoreRow::Spot(Spot::TEAM);
            self.cursor = Some(cell);
        }
        Some(match (key, last_key) {
            (Key::Enter | Key::Tab, Some(_)) => Ok(None),
            (Key::Char(' '), _) if !self.input.is_typing() => {
                // It may be the first space of `98 in 6`.
                self.last_key = last_key;
                Ok(None)
            }
            (Key::Char(_) | Key::Paste(_), _)
                if self.is_at_end && !matches!(key, Key::Char('t' | 'T' | '=' | '?' | 'i' | 'I' | 'k' | 'K')) =>
            {
                Err(Refusal::new(match self.retyping {
                    Some(_) => format!("Nothing was entered. {END_OF_THE_PAIR}"),
                    None => END_OF_THE_NIGHT.to_owned(),
                }))
            }
            (Key::Char(digit @ '0'..='9'), _) => self.digit(*digit, cell, book),
            (Key::Char(' '), _) => self.finish_score(cell, book),
            (Key::Char(letter), _) => self.letter(letter.to_ascii_lowercase(), cell, last_key, book),
            (Key::Paste(text), _) => edits::paste(text, cell, season),
            // As in a spreadsheet, where the score just typed would still be open.
            (Key::Backspace, Some(LastKey::Filled(last))) => {
                self.go_to(last);
                let mut score = words::or_blank(last.game_at().and_then(|at| season.games.get(&at)?.outcome.pins()));
                score.pop();
                self.input.append(&score, Self::MOST_TYPED);
                store(last, None, season)
            }
            (Key::MoveUp | Key::MoveDown, _) => Ok(cell.game_at().map(|at| {
                let other = Spot(if *key == Key::MoveUp { at.spot.0 - 1 } else { at.spot.0 + 1 });
                self.cursor = Some(ScoreCell { row: ScoreRow::Spot(other), ..cell });
                Request::edit(move |draft| draft.swap_spots_from(at, other))
            })),
            _ => return None,
        })
    }

    fn in_card(&mut self, key: &Key, mut card: CardEntry, book: &OpenBook) -> Pressed {
        let (next, request) = card.press(key, book.season());
        match next {
            AfterCardKey::SameCard => self.mode = ScoreMode::Balls(card),
            AfterCardKey::SameCell => {
                let has_unkept_balls = card.total.is_some() && !card.balls.boxes.is_empty();
                self.remark = has_unkept_balls.then_some("The total stands; the balls were not kept.");
            }
            AfterCardKey::NextCell | AfterCardKey::NextCard => self.move_on(card.at.into(), book),
        }
        if next == AfterCardKey::NextCard
            && !self.is_at_end
            && let Some(card) =
                self.cursor.and_then(ScoreCell::game_at).and_then(|at| CardEntry::open(at, book.season()).ok())
        {
            self.mode = ScoreMode::Balls(card);
        }
        Ok(request)
    }

    /// A score ends when no further digit could be meant. Those just past a perfect game wait, so that
    /// a slip such as 312 is caught whole and its last digit never spills into the next cell.
    fn digit(&mut self, digit: char, cell: ScoreCell, book: &OpenBook) -> Pressed {
        self.input.append(&digit.to_string(), Self::MOST_TYPED);
        let rules = book.season().rules();
        let (value, length) = (self.input.text().parse::<Pins>().unwrap_or(0), self.input.text().len());
        let next_hundred = (rules.scoring.perfect_game() / 100 + 1) * 100;
        let is_whole = match cell.row {
            ScoreRow::Spot(_) => length == 3 || value * 10 >= next_hundred,
            ScoreRow::Paper => length == 4 || value * 10 > next_hundred * Pins::from(rules.lineup),
        };
        if is_whole { self.finish_score(cell, book) } else { Ok(None) }
    }

    fn finish_score(&mut self, cell: ScoreCell, book: &OpenBook) -> Pressed {
        let request = self.take_typed(book.season())?;
        self.leave(cell, book);
        Ok(request)
    }

    fn leave(&mut self, cell: ScoreCell, book: &OpenBook) {
        self.move_on(cell, book);
        self.last_key = Some(LastKey::Filled(cell));
    }

    fn move_on(&mut self, from: ScoreCell, book: &OpenBook) {
        let next = self.next_after_filling(from, book);
        self.cursor = next.or(Some(from));
        self.is_at_end = next.is_none();
    }

    fn note_retyping(&mut self, cell: ScoreCell, book: &OpenBook) {
        let pair = book.season().match_of(cell.session, cell.team);
        let is_filled = self.night(book).is_some_and(|night| !night.is_empty(&cell));
        self.retyping = if is_filled || self.retyping == pair { pair } else { None };
    }

    fn next_after_filling(&mut self, from: ScoreCell, book: &OpenBook) -> Option<ScoreCell> {
        self.note_retyping(from, book);
        let night = self.night(book)?;
        let (next, remark) = match self.retyping {
            Some(pair) if from.row != ScoreRow::Paper => {
                let next = night.after(from).filter(|next| pair.has(next.team));
                (next, next.is_none().then_some(END_OF_THE_PAIR))
            }
            _ => {
                let next = night.next_to_fill(from);
                (next, (next != night.after(from)).then_some("The cursor has passed over scores that were already in."))
            }
        };
        self.remark = remark;
        next
    }

    /// Whether typing has run past the night's last empty box.
    pub fn has_finished_the_night(&self) -> bool {
        self.is_at_end && self.retyping.is_none()
    }

    /// Moves past cells that need no scores after all, so that the next team's are not typed into them.
    fn pass_over(&mut self, from: ScoreCell, book: &OpenBook, is_passed: impl Fn(ScoreCell) -> bool) {
        let Some(night) = self.night(book) else { return };
        let next = std::iter::successors(Some(from), |cell| night.after(*cell)).find(|cell| !is_passed(*cell));
        self.cursor = next.or(Some(from));
    }
}
