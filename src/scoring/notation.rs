//! Ball notation, in and out: `X 7/ (8)1 F9 8[7-10]-`.

use super::{Ball, Frame, Leave, Mark, RollError, Scorecard, Scoring};
use std::{fmt, str::FromStr};

/// A ball as a person writes it. What `X` and `/` stand for depends on the pins standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Ball(Ball),
    Strike,
    Spare,
}

/// Why a written game could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Frame {frame}: {cause}.")]
pub struct NotationError {
    pub(super) frame: u8,
    pub(super) cause: Cause,
}

impl NotationError {
    /// The frame in which reading stopped.
    pub fn frame(&self) -> u8 {
        self.frame
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Refused(#[from] RollError),
    #[error("{0:?} is not a ball; use 0 to 9, X, /, - or F")]
    NotABall(char),
    #[error("a split is written (8) or S8")]
    BadSplit,
    #[error("standing pins are written like 8[7-10]")]
    BadLeave,
    #[error("the frame is not finished; write whole frames (X 7/ 9-) or single balls (10 7 3 9 0), not a mixture")]
    FrameCutShort,
}

/// Reads the ball at the start of `text`, and moves past it.
pub(super) fn take_ball(text: &mut &str) -> Option<Result<Written, Cause>> {
    let mut chars = text.chars();
    let first = chars.next()?;
    let mut digit = || chars.next().and_then(|c| c.to_digit(10)).map(|pins| pins as u8);
    let written = match first {
        'X' | 'x' => Ok(Written::Strike),
        '/' => Ok(Written::Spare),
        'F' | 'f' => Ok(Written::Ball(Ball::FOUL)),
        '-' => Ok(Written::Ball(Ball::new(0))),
        '0'..='9' => Ok(Written::Ball(Ball::new(first as u8 - b'0'))),
        'S' | 's' => digit().map(Ball::split).map(Written::Ball).ok_or(Cause::BadSplit),
        '(' => digit().filter(|_| chars.next() == Some(')')).map(Ball::split).map(Written::Ball).ok_or(Cause::BadSplit),
        other => Err(Cause::NotABall(other)),
    };
    *text = chars.as_str();
    Some(match (written, text.strip_prefix('[')) {
        (Ok(Written::Ball(ball)), Some(rest)) if !ball.is_foul() => {
            let (pins, after) = rest.split_once(']').unwrap_or_default();
            *text = after;
            let standing = Leave::of(pins.split('-').map(|pin| pin.parse().unwrap_or(0)));
            standing.map(|leave| Written::Ball(Ball::leaving(ball.pins(), leave))).ok_or(Cause::BadLeave)
        }
        (written, _) => written,
    })
}

fn is_one_ball(mut item: &str) -> bool {
    item == "10" || (take_ball(&mut item).is_some() && item.is_empty())
}

impl Scorecard {
    /// Reads a game in notation.
    ///
    /// `X` is a strike, `/` a spare, `-` or `0` a miss, `F` a foul, `(8)` or `S8` a ball that
    /// left a split, and `8[7-10]` a ball with the pins it left. Items are set apart by spaces,
    /// commas or `|`. When every item is one ball, `10` is ten pins; otherwise each digit is a
    /// ball, and every item but the last must end a frame.
    ///
    /// ```
    /// use lanebook::scoring::{Scorecard, Scoring};
    ///
    /// let by_frame = Scorecard::parse("X 7/ 90", Scoring::TenPin)?;
    /// assert_eq!(by_frame, Scorecard::parse("10 7 3 9 0", Scoring::TenPin)?);
    ///
    /// let refused = Scorecard::parse("X 78", Scoring::TenPin).unwrap_err();
    /// assert_eq!(refused.to_string(), "Frame 2: 8 pins cannot fall with only 3 standing.");
    /// # Ok::<(), lanebook::scoring::NotationError>(())
    /// ```
    pub fn parse(text: &str, scoring: Scoring) -> Result<Self, NotationError> {
        let mut card = Self::new(scoring);
        match card.read(text) {
            Ok(()) => Ok(card),
            Err(cause) => Err(NotationError { frame: card.current_frame().unwrap_or(10), cause }),
        }
    }

    fn read(&mut self, text: &str) -> Result<(), Cause> {
        let items = text.split(|c: char| c.is_whitespace() || c == ',' || c == '|').filter(|item| !item.is_empty());
        let ball_by_ball = items.clone().all(is_one_ball);
        for mut item in items {
            if ball_by_ball && item == "10" {
                self.roll(10)?;
                continue;
            }
            if !ball_by_ball && self.frame_in_hand().is_some_and(|frame| !frame.balls().is_empty()) {
                return Err(Cause::FrameCutShort);
            }
            while let Some(written) = take_ball(&mut item) {
                self.write(written?)?;
            }
        }
        Ok(())
    }
}

/// Reads a ten-pin game; see [`Scorecard::parse`].
impl FromStr for Scorecard {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, Scoring::TenPin)
    }
}

impl Written {
    /// How a rolled ball is written so that it reads back the same. A no-tap strike keeps its count.
    pub(super) fn of(ball: Ball, mark: Mark) -> Self {
        match mark {
            Mark::Spare => Self::Spare,
            Mark::Strike if ball.pins() == 10 => Self::Strike,
            _ => Self::Ball(ball),
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Strike => f.write_str("X"),
            Self::Spare => f.write_str("/"),
            Self::Ball(ball) if ball.is_foul() => f.write_str("F"),
            Self::Ball(ball) if ball.is_marked_split() => write!(f, "({})", ball.pins()),
            Self::Ball(ball) => {
                Mark::Pins(ball.pins()).fmt(f)?;
                ball.leave().map_or(Ok(()), |leave| write!(f, "[{leave}]"))
            }
        }
    }
}

/// The frame in notation.
impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.balls().iter().zip(self.marks()).try_for_each(|(ball, mark)| write!(f, "{}", Written::of(*ball, *mark)))
    }
}

/// The game in notation, which reads back to the same balls.
impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frames().iter().try_for_each(|frame| write!(f, "{}{frame}", if frame.number() == 1 { "" } else { " " }))
    }
}
