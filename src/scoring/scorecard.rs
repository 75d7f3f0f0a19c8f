//! A game in progress: balls go in one at a time, and it can be asked anything at any moment.

use super::{Ball, Frame, FrameKind, Mark, RollError, Scoring, Written};

/// One bowler's game.
///
/// ```
/// use lanebook::scoring::{RollError, Scorecard};
///
/// let mut card = Scorecard::default();
/// card.roll_all([10, 7])?;
/// assert_eq!(card.roll(4), Err(RollError::TooManyPins { pins: 4, standing: 3 }));
/// assert_eq!(card.current_frame(), Some(2));
/// assert_eq!(card.pending_frames().collect::<Vec<_>>(), [1]);
/// assert_eq!(card.best_possible(), 280);
/// assert!(card.final_score().is_err());
/// # Ok::<(), RollError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scorecard {
    scoring: Scoring,
    frames: [Frame; 10],
    /// The index of the frame that takes the next ball; 10 when the game is over.
    current: u8,
    score: u16,
    /// How many earlier frames also count the next ball, and the one after it.
    bonuses: [u8; 2],
}

/// Why a score cannot be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// Balls are still to be rolled.
    #[error("the game is not over yet")]
    NotOver,
    /// Frames are numbered from 1 to 10.
    #[error("there is no frame {0}; frames run from 1 to 10")]
    NoSuchFrame(u8),
}

impl Default for Scorecard {
    fn default() -> Self {
        Self::new(Scoring::TenPin)
    }
}

impl Scorecard {
    /// A game not yet begun.
    pub fn new(scoring: Scoring) -> Self {
        let frames = Frame::all_ten(scoring);
        Self { scoring, frames, current: 0, score: 0, bonuses: [0; 2] }
    }

    /// The kind of scoring this game is bowled under.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Rolls a ball that knocks down this many pins. A refused ball leaves the card unchanged.
    pub fn roll(&mut self, pins: i32) -> Result<(), RollError> {
        match u8::try_from(pins) {
            Ok(pins) => self.roll_ball(Ball::new(pins)),
            Err(_) if pins < 0 => Err(RollError::Negative),
            Err(_) => Err(RollError::TooManyPins { pins, standing: self.pins_standing() }),
        }
    }

    /// Rolls a ball that may be a foul, a split or one with its standing pins.
    pub fn roll_ball(&mut self, ball: Ball) -> Result<(), RollError> {
        self.write(Written::Ball(ball))
    }

    /// Rolls several balls: all of them or, if one is refused, none.
    pub fn roll_all(&mut self, balls: impl IntoIterator<Item = i32>) -> Result<(), RollError> {
        let mut card = self.clone();
        balls.into_iter().try_for_each(|pins| card.roll(pins))?;
        *self = card;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn write(&mut self, written: Written) -> Result<(), RollError> {
        let frame = self.frames.get_mut(usize::from(self.current)).ok_or(RollError::GameOver)?;
        let standing = frame.pins_standing();
        let mark = frame.write(written)?;
        let count = match (mark, written) {
            (Mark::Strike | Mark::Spare, _) => standing,
            (_, Written::Ball(ball)) => ball.pins(),
            _ => 0,
        };
        self.score += u16::from(count * (1 + self.bonuses[0]));
        self.bonuses = [self.bonuses[1], 0];
        match (mark, self.scoring) {
            (Mark::Strike, Scoring::CurrentFrame) => self.score += 20,
            (Mark::Spare, Scoring::CurrentFrame) => self.score += u16::from(10 - standing),
            (Mark::Strike, _) if self.current < 9 => self.bonuses = [self.bonuses[0] + 1, 1],
            (Mark::Spare, _) if self.current < 9 => self.bonuses[0] += 1,
            _ => {}
        }
        self.current += u8::from(frame.is_complete());
        Ok(())
    }

    /// Whether every ball has been rolled, fill balls included.
    pub fn is_done(&self) -> bool {
        self.current == 10
    }

    /// The score of a game that is over.
    pub fn final_score(&self) -> Result<u16, ScoreError> {
        if self.is_done() { Ok(self.score) } else { Err(ScoreError::NotOver) }
    }

    /// The tentative score: every ball rolled, with the bonuses earned so far.
    pub fn score_so_far(&self) -> u16 {
        self.score
    }

    /// The running total under a frame, or `None` while it is unfinished or owed a bonus.
    pub fn score_through(&self, frame: u8) -> Result<Option<u16>, ScoreError> {
        let totals = self.running_totals();
        totals.get(usize::from(frame).wrapping_sub(1)).copied().ok_or(ScoreError::NoSuchFrame(frame))
    }

    /// [`Self::score_through`] for all ten frames.
    pub fn running_totals(&self) -> [Option<u16>; 10] {
        let mut total = Some(0);
        std::array::from_fn(|index| {
            total = total.and_then(|sum| Some(sum + self.worth(index)?));
            total
        })
    }

    /// What one frame adds to the total, once that is settled.
    fn worth(&self, index: usize) -> Option<u16> {
        let frame = self.frames.get(index).filter(|frame| frame.is_complete())?;
        match (frame.kind(), self.scoring) {
            (FrameKind::Strike, Scoring::CurrentFrame) => Some(30),
            (FrameKind::Spare, Scoring::CurrentFrame) => Some(10 + frame.counts().next()?),
            // A strike with its two bonus balls and a spare with its one are both three balls.
            (FrameKind::Strike | FrameKind::Spare, _) => {
                let mut counts = self.frames[index..].iter().flat_map(Frame::counts);
                Some(counts.next()? + counts.next()? + counts.next()?)
            }
            _ => Some(frame.counts().sum()),
        }
    }

    /// The frames that have been begun.
    pub fn frames(&self) -> &[Frame] {
        &self.frames[..self.frames.iter().take_while(|frame| !frame.balls().is_empty()).count()]
    }

    /// Every ball in the order rolled.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        self.frames.iter().flat_map(|frame| frame.balls().iter().copied())
    }

    /// The number of the frame that takes the next ball; `None` when the game is over.
    pub fn current_frame(&self) -> Option<u8> {
        self.frame_in_hand().map(Frame::number)
    }

    pub(super) fn frame_in_hand(&self) -> Option<&Frame> {
        self.frames.get(usize::from(self.current))
    }

    /// The numbers of the strikes and spares still owed a bonus ball. The tenth is never
    /// pending: it stays current until its fill balls are rolled.
    pub fn pending_frames(&self) -> impl Iterator<Item = u8> {
        (0..self.current).filter(|&index| self.worth(index.into()).is_none()).map(|index| index + 1)
    }

    /// How many pins the next ball faces; none when the game is over.
    pub fn pins_standing(&self) -> u8 {
        self.frame_in_hand().map_or(0, Frame::pins_standing)
    }

    /// The final score if every pin falls from here on.
    pub fn best_possible(&self) -> u16 {
        let mut card = self.clone();
        while card.roll_ball(Ball::new(card.pins_standing())).is_ok() {}
        card.score
    }
}
