//! One frame: which balls it takes, and the marks they earn.

use super::{Ball, Leave, Mark, RollError, Scoring, Written};

/// How a frame went, judged by its first rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameKind {
    /// Every pin with the first ball.
    Strike,
    /// Every pin with two balls.
    Spare,
    /// Pins left standing after two balls.
    Open,
    /// The second ball is still to come.
    Unfinished,
}

/// A frame with the balls rolled in it so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    number: u8,
    scoring: Scoring,
    rolled: u8,
    rack: Rack,
    balls: [Ball; 3],
    marks: [Mark; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Rack {
    Fresh,
    /// One ball has been rolled at it, and this many pins stand.
    Standing(u8),
    Swept,
}

impl Frame {
    pub(super) const fn new(number: u8, scoring: Scoring) -> Self {
        Self { number, scoring, rolled: 0, rack: Rack::Fresh, balls: [Ball::new(0); 3], marks: [Mark::Pins(0); 3] }
    }

    #[inline(always)]
    pub(super) fn all_ten(scoring: Scoring) -> [Self; 10] {
        let mut frames = [const { Self::new(0, Scoring::TenPin) }; 10];
        for (number, frame) in (1..).zip(&mut frames) {
            (frame.number, frame.scoring) = (number, scoring);
        }
        frames
    }

    /// From 1 to 10.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// The balls rolled, fill balls included.
    pub fn balls(&self) -> &[Ball] {
        &self.balls[..usize::from(self.rolled)]
    }

    /// One mark for each of [`Self::balls`].
    pub fn marks(&self) -> &[Mark] {
        &self.marks[..usize::from(self.rolled)]
    }

    /// Strike, spare, open, or not yet known.
    pub fn kind(&self) -> FrameKind {
        match self.marks() {
            [Mark::Strike, ..] => FrameKind::Strike,
            [_, Mark::Spare, ..] => FrameKind::Spare,
            [_, _, ..] => FrameKind::Open,
            _ => FrameKind::Unfinished,
        }
    }

    /// Whether it takes no more balls.
    pub fn is_complete(&self) -> bool {
        self.rack == Rack::Swept
    }

    pub(crate) fn pins_standing(&self) -> u8 {
        match self.rack {
            Rack::Fresh => 10,
            Rack::Standing(pins) => pins,
            Rack::Swept => 0,
        }
    }

    pub(crate) fn has_fresh_rack(&self) -> bool {
        self.rack == Rack::Fresh
    }

    /// Which pins the next ball faces, when that is known.
    pub(crate) fn facing(&self) -> Option<Leave> {
        if self.pins_standing() == 10 {
            Some(Leave::FULL_RACK)
        } else {
            self.balls().last().and_then(|ball| ball.leave())
        }
    }

    /// What each ball adds to the score: a no-tap strike counts ten.
    pub(super) fn counts(&self) -> impl Iterator<Item = u16> {
        self.balls()
            .iter()
            .zip(self.marks())
            .map(|(ball, mark)| if *mark == Mark::Strike { 10 } else { u16::from(ball.pins()) })
    }

    pub(super) fn has_fill_balls(&self) -> bool {
        self.number == 10 && self.scoring.has_bonus_balls()
    }

    #[inline(always)]
    pub(super) fn write(&mut self, written: Written) -> Result<Mark, RollError> {
        let ball = match (written, self.rack) {
            (_, Rack::Swept) => return Err(RollError::GameOver),
            (Written::Ball(ball), _) => ball,
            (Written::Strike, Rack::Fresh) => Ball::new(10),
            (Written::Strike, Rack::Standing(_)) => return Err(RollError::StrikeOnSecondBall),
            (Written::Spare, Rack::Fresh) => return Err(RollError::SpareOnFirstBall),
            (Written::Spare, Rack::Standing(pins)) => Ball::new(pins),
        };
        self.roll(ball)
    }

    #[inline(always)]
    fn roll(&mut self, ball: Ball) -> Result<Mark, RollError> {
        let mark = self.mark_for(ball)?;
        let index = usize::from(self.rolled);
        self.balls[index] = ball;
        self.marks[index] = mark;
        self.rolled += 1;
        let cleared = matches!(mark, Mark::Strike | Mark::Spare);
        self.rack = match self.rack {
            _ if self.rolled == 3 => Rack::Swept,
            _ if cleared && self.has_fill_balls() => Rack::Fresh,
            Rack::Fresh if !cleared => Rack::Standing(10 - ball.pins()),
            _ => Rack::Swept,
        };
        Ok(mark)
    }

    #[inline(always)]
    fn mark_for(&self, ball: Ball) -> Result<Mark, RollError> {
        let (pins, standing, first) = (ball.pins(), self.pins_standing(), self.has_fresh_rack());

        if pins > standing {
            return Err(RollError::TooManyPins { pins: pins.into(), standing });
        }
        if ball.is_marked_split() && !(first && (1..=8).contains(&pins)) {
            return Err(RollError::NotASplit);
        }
        if let Some(leave) = ball.leave()
            && (leave.count() != standing - pins || self.facing().is_some_and(|before| !leave.is_within(before)))
        {
            return Err(RollError::WrongLeave);
        }
        Ok(if ball.is_foul() {
            Mark::Foul
        } else if first && pins >= self.scoring.pins_for_a_strike() {
            Mark::Strike
        } else if !first && pins == standing {
            Mark::Spare
        } else if first && (ball.is_marked_split() || ball.leave().is_some_and(Leave::is_split)) {
            Mark::Split(pins)
        } else {
            Mark::Pins(pins)
        })
    }
}
