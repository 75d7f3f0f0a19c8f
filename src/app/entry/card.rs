//! A game of the grid opened ball by ball, and what becomes of the total it had.

use super::edits::{enter, open_card};
use super::night::Cell;
use super::{BallEntry, Grid, Key, Mode};
use crate::app::desk::{Desk, Notice};
use crate::league::*;
use crate::scoring::Boxes;

#[derive(Debug)]
pub struct CardEntry {
    pub at: GameAt,
    pub balls: BallEntry,
    /// A total that the game already has. It stands until the balls are whole and agreed.
    pub total: Option<Pins>,
}

impl CardEntry {
    /// The finished balls' score, when the total says otherwise.
    pub fn disagreement(&self) -> Option<(Pins, Pins)> {
        let from_balls = Pins::from(self.balls.boxes.finished()?.score_so_far());
        self.total.filter(|total| *total != from_balls).map(|total| (from_balls, total))
    }
}

impl Grid {
    pub(super) fn in_card(&mut self, key: &Key, mut card: CardEntry, desk: &mut Desk) -> Result<(), Refusal> {
        let (at, before) = (card.at, card.balls.boxes.clone());
        let save = |boxes: &Boxes, desk: &mut Desk| enter(at, desk, |draft| draft.enter(at, Outcome::of_boxes(boxes)));
        match key {
            Key::Undo | Key::Redo if card.total.is_none() => {
                self.step(key, desk);
                if self.cursor == Some(at.into()) {
                    self.mode = Mode::Balls(open_card(at, desk)?);
                }
            }
            Key::Escape if card.total.is_some() && !before.is_empty() => {
                desk.notice = Some(Notice::Plain("The total stands; the balls were not kept.".to_owned()))
            }
            Key::Escape => {}
            _ if card.balls.press(if *key == Key::Undo { &Key::Backspace } else { key }) => {
                let is_agreed = card.balls.boxes.finished().is_some() && card.disagreement().is_none();
                card.total.take_if(|_| is_agreed);
                let saved = if card.total.is_none() && card.balls.boxes != before {
                    save(&card.balls.boxes, desk)
                } else {
                    Ok(())
                };
                self.mode = Mode::Balls(card);
                saved?;
            }
            Key::Enter | Key::Char('b' | 'B')
                if before.finished().is_some() && (card.total.is_none() || *key == Key::Enter) =>
            {
                save(&before, desk)?;
                self.move_on(at.into(), desk);
                if let Some(next) =
                    self.cursor.and_then(Cell::game_at).filter(|_| *key != Key::Enter && !self.is_at_end)
                {
                    self.mode = Mode::Balls(open_card(next, desk)?);
                }
            }
            _ => self.mode = Mode::Balls(card),
        }
        Ok(())
    }
}
