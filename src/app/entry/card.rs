//! A game of the grid opened ball by ball, and what becomes of the total it had.

use super::balls::BallEntry;
use super::edits::enter;
use crate::app::keys::Key;
use crate::app::open_book::Request;
use crate::league::{GameAt, Outcome, Pins, Refusal, Remedy, Season, Spot, refuse};
use crate::scoring::Boxes;

#[derive(Clone, Debug)]
pub struct CardEntry {
    pub at: GameAt,
    pub balls: BallEntry,
    /// A total that the game already has. It stands until the balls are whole and agreed.
    pub total: Option<Pins>,
}

/// Where the grid goes after a key on the card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterCardKey {
    SameCard,
    SameCell,
    NextCell,
    NextCard,
}

impl CardEntry {
    pub fn open(at: GameAt, season: &Season) -> Result<Self, Refusal> {
        let lineup = season.lineup(at.session, at.team);
        let Some(game) = lineup.game(at).filter(|game| game.bowler.is_some() || at.spot == Spot::TEAM) else {
            refuse!(Remedy::PutSomeoneIn => "Nobody is in this spot.")
        };
        let kind = game.outcome.scoring().unwrap_or(season.terms(at.session).scoring);
        let Some(scoring) = kind.ball_scoring() else { refuse!("Games of {kind} are entered as totals.") };
        let boxes = game.outcome.boxes();
        let total = if boxes.is_none() { game.outcome.pins() } else { None };
        Ok(Self { at, total, balls: BallEntry::new(boxes.unwrap_or(Boxes::new(scoring))) })
    }

    /// The finished balls' score, when the total says otherwise.
    pub fn disagreement(&self) -> Option<(Pins, Pins)> {
        let from_balls = Pins::from(self.balls.boxes.finished()?.score_so_far());
        self.total.filter(|total| *total != from_balls).map(|total| (from_balls, total))
    }

    pub fn press(&mut self, key: &Key, season: &Season) -> (AfterCardKey, Option<Request>) {
        let before = self.balls.boxes.clone();
        if *key == Key::Escape {
            return (AfterCardKey::SameCell, None);
        }
        // Balls that are not in the book yet have nothing for Undo to take back.
        if self.balls.press(if *key == Key::Undo { &Key::Backspace } else { key }) {
            let is_agreed = self.balls.boxes.finished().is_some() && self.disagreement().is_none();
            if is_agreed {
                self.total = None;
            }
            let is_to_save = self.total.is_none() && self.balls.boxes != before;
            return (AfterCardKey::SameCard, is_to_save.then(|| self.save(season)));
        }
        match key {
            _ if before.finished().is_none() => (AfterCardKey::SameCard, None),
            Key::Enter => (AfterCardKey::NextCell, Some(self.save(season))),
            Key::Char('b' | 'B') if self.total.is_none() => (AfterCardKey::NextCard, Some(self.save(season))),
            _ => (AfterCardKey::SameCard, None),
        }
    }

    fn save(&self, season: &Season) -> Request {
        let (at, outcome) = (self.at, Outcome::of_boxes(&self.balls.boxes));
        enter(at, season, move |draft| draft.enter(at, outcome))
    }
}
