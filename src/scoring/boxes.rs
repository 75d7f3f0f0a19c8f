//! A card being filled in by hand. Unlike a [`Scorecard`] it may have holes, so that any ball
//! can be changed while the frames after it stay put.

use super::notation::{Cause, take_ball};
use super::{Frame, Mark, NotationError, RollError, Scorecard, Scoring, Written};
use std::fmt;

/// A ball's box: the frame and the ball in it, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoxAt {
    pub frame: usize,
    pub ball: usize,
}

/// What a box holds, given the balls before it in its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BallBox {
    /// The frame does not use this box, or it is too soon to say.
    Unused,
    /// The frame's next ball goes here.
    Wanted,
    Rolled(Mark),
    /// Written down, but a ball before it is missing or wrong.
    Waiting(Written),
    /// A change to an earlier ball has made this one impossible, and another is wanted.
    Impossible(Written),
    /// A change to an earlier ball has ended the frame before this one.
    Surplus(Written),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Boxes {
    scoring: Scoring,
    frames: [[Option<Written>; 3]; 10],
}

impl Boxes {
    pub fn new(scoring: Scoring) -> Self {
        Self { scoring, frames: [[None; 3]; 10] }
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn is_empty(&self) -> bool {
        self.frames.iter().flatten().all(Option::is_none)
    }

    pub fn written(&self, at: BoxAt) -> Option<Written> {
        *self.frames.get(at.frame)?.get(at.ball)?
    }

    /// Every box on the card, from left to right.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = BoxAt> + use<> {
        let tenth = if self.scoring.has_bonus_balls() { 3 } else { 2 };
        (0..10).flat_map(move |frame| (0..if frame == 9 { tenth } else { 2 }).map(move |ball| BoxAt { frame, ball }))
    }

    /// The frame as it stands just before this box, if the balls up to there are all in and legal.
    pub fn frame_before(&self, at: BoxAt) -> Option<Frame> {
        let mut frame = Frame::new(at.frame as u8 + 1, self.scoring);
        for ball in 0..at.ball {
            if !frame.is_complete() {
                frame.write(self.written(BoxAt { ball, ..at })?).ok()?;
            }
        }
        Some(frame)
    }

    pub fn get(&self, at: BoxAt) -> BallBox {
        match (self.frame_before(at), self.written(at)) {
            (Some(frame), None) if !frame.is_complete() => BallBox::Wanted,
            (_, None) => BallBox::Unused,
            (None, Some(written)) => BallBox::Waiting(written),
            (Some(frame), Some(written)) if frame.is_complete() => BallBox::Surplus(written),
            (Some(mut frame), Some(written)) => {
                frame.write(written).map_or(BallBox::Impossible(written), BallBox::Rolled)
            }
        }
    }

    /// Writes a ball if it is legal after those before it in its frame. No other box is touched.
    pub fn put(&mut self, at: BoxAt, written: Written) -> Result<(), RollError> {
        let mut frame = self.frame_before(at).ok_or(RollError::SpareOnFirstBall)?;
        let mark = frame.write(written)?;
        self.set(at, frame.balls().last().map(|ball| Written::of(*ball, mark)));
        Ok(())
    }

    pub fn clear(&mut self, at: BoxAt) {
        self.set(at, None);
    }

    fn set(&mut self, at: BoxAt, written: Option<Written>) {
        if let Some(slot) = self.frames.get_mut(at.frame).and_then(|frame| frame.get_mut(at.ball)) {
            *slot = written;
        }
    }

    /// The first box that a change has left holding a ball that cannot be there.
    pub fn first_misfit(&self) -> Option<BoxAt> {
        self.all().find(|at| matches!(self.get(*at), BallBox::Impossible(_) | BallBox::Surplus(_)))
    }

    /// The game as far as the first hole or misfit.
    pub fn scorecard(&self) -> Scorecard {
        let mut card = Scorecard::new(self.scoring);
        for at in self.all() {
            match (self.get(at), self.written(at)) {
                (BallBox::Unused, _) => {}
                (BallBox::Rolled(_), Some(written)) if card.write(written).is_ok() => {}
                _ => break,
            }
        }
        card
    }

    /// The whole game, once nothing is missing or in doubt.
    pub fn finished(&self) -> Option<Scorecard> {
        Some(self.scorecard()).filter(|card| card.is_done() && self.first_misfit().is_none())
    }

    /// Reads what [`fmt::Display`] wrote: one item a frame, with `?` for an empty box.
    pub fn parse(text: &str, scoring: Scoring) -> Result<Self, NotationError> {
        let mut boxes = Self::new(scoring);
        for (frame, mut item) in text.split_whitespace().map(str::as_bytes).enumerate() {
            let refuse = |cause: Cause| NotationError { frame: frame.min(9) as u8 + 1, cause };
            for ball in 0.. {
                let written = match item.strip_prefix(b"?") {
                    Some(rest) => {
                        item = rest;
                        None
                    }
                    None => match take_ball(&mut item) {
                        Some(written) => Some(written.map_err(refuse)?),
                        None => break,
                    },
                };
                let at = BoxAt { frame, ball };
                if !boxes.all().any(|known| known == at) {
                    return Err(refuse(RollError::GameOver.into()));
                }
                boxes.set(at, written);
            }
        }
        Ok(boxes)
    }
}

impl From<&Scorecard> for Boxes {
    fn from(card: &Scorecard) -> Self {
        let mut boxes = Self::new(card.scoring());
        for (slots, frame) in boxes.frames.iter_mut().zip(card.frames()) {
            for (slot, (ball, mark)) in slots.iter_mut().zip(frame.balls().iter().zip(frame.marks())) {
                *slot = Some(Written::of(*ball, *mark));
            }
        }
        boxes
    }
}

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frames = self.frames.iter().rposition(|frame| frame.iter().any(Option::is_some)).map_or(0, |last| last + 1);
        for (index, frame) in self.frames.iter().take(frames).enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            for slot in &frame[..=frame.iter().rposition(Option::is_some).unwrap_or(0)] {
                match slot {
                    Some(written) => write!(f, "{written}")?,
                    None => f.write_str("?")?,
                }
            }
        }
        Ok(())
    }
}
