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
    #[error("a split is written (8), S8 or 8S")]
    BadSplit,
    #[error("standing pins are written like 8[7-10]")]
    BadLeave,
    #[error("the frame is not finished; write whole frames (X 7/ 9-) or single balls (10 7 3 9 0), not a mixture")]
    FrameCutShort,
}

/// Reads the ball at the start of `text`, and moves past it. Every roll log in a season comes
/// through here when a book opens, so it works on bytes.
#[inline(always)]
pub(super) fn take_ball(text: &mut &[u8]) -> Option<Result<Written, Cause>> {
    let (ball, length) = match **text {
        [] => return None,
        [b'X' | b'x', ..] => (Written::Strike, 1),
        [b'/', ..] => (Written::Spare, 1),
        [b'F' | b'f', ..] => (Written::Ball(Ball::FOUL), 1),
        [count @ (b'0'..=b'9' | b'-'), ref rest @ ..] => {
            let Some((leave, length)) = leave_at(rest) else { return Some(Err(Cause::BadLeave)) };
            (Written::Ball(Ball::leaving(count.saturating_sub(b'0'), leave)), 1 + length)
        }
        [b'S' | b's', count @ b'0'..=b'9', ..] => (Written::Ball(Ball::split(count - b'0')), 2),
        [b'(', count @ b'0'..=b'9', b')', ..] => (Written::Ball(Ball::split(count - b'0')), 3),
        [b'S' | b's' | b'(', ..] => return Some(Err(Cause::BadSplit)),
        _ => return first_letter(text).map(|other| Err(Cause::NotABall(other))),
    };
    *text = text.get(length..).unwrap_or_default();
    Some(Ok(ball))
}

#[cold]
fn first_letter(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// The pins in a leading `[7-10]`, if there is one, and its length.
#[inline(always)]
fn leave_at(bytes: &[u8]) -> Option<(Leave, usize)> {
    let (mut leave, mut pin) = (Leave::NONE, 0);
    if bytes.first() != Some(&b'[') {
        return Some((leave, 0));
    }
    for (index, byte) in bytes.iter().enumerate().skip(1) {
        match byte {
            b'0'..=b'9' if pin <= 1 => pin = pin * 10 + (byte - b'0'),
            b'-' | b']' if (1..=10).contains(&pin) && !leave.contains(pin) => {
                (leave, pin) = (leave.toggled(pin), 0);
                if *byte == b']' {
                    return Some((leave, index + 1));
                }
            }
            _ => return None,
        }
    }
    None
}

/// `(8)1` for `8S1`, if every `S` follows a digit. In `72S81` it also does, but that reads as it stands.
#[cold]
fn with_splits_marked_first(text: &str) -> Option<String> {
    let (marked, rest) = text.rsplit_once(['S', 's'])?;
    let mut turned = String::new();
    for part in marked.split(['S', 's']) {
        let before = part.strip_suffix(|count: char| count.is_ascii_digit())?;
        turned.extend([before, "(", &part[before.len()..], ")"]);
    }
    Some(turned + rest)
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || mark == ',' || mark == '|'
}

fn is_one_ball(item: &str) -> bool {
    let mut item = item.as_bytes();
    item.is_empty() || item == b"10" || (take_ball(&mut item).is_some_and(|ball| ball.is_ok()) && item.is_empty())
}

impl Scorecard {
    /// Reads a game in notation.
    ///
    /// `X` is a strike, `/` a spare, `-` or `0` a miss, `F` a foul, `(8)`, `S8` or `8S` a ball that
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
            Err(cause) => match with_splits_marked_first(text) {
                Some(turned) => Self::parse(&turned, scoring),
                None => Err(NotationError { frame: card.current_frame().unwrap_or(10), cause }),
            },
        }
    }

    #[inline(always)]
    fn read(&mut self, text: &str) -> Result<(), Cause> {
        let ball_by_ball = text.split(is_separator).all(is_one_ball);
        let (mut text, mut is_new_item) = (text.as_bytes(), false);
        loop {
            if ball_by_ball && let Some(rest) = text.strip_prefix(b"10") {
                self.roll(10)?;
                text = rest;
            }
            match take_ball(&mut text) {
                None => return Ok(()),
                Some(Err(Cause::NotABall(mark))) if is_separator(mark) => {
                    (text, is_new_item) = (text.get(mark.len_utf8()..).unwrap_or_default(), !ball_by_ball);
                }
                Some(Err(cause)) => return Err(cause),
                Some(Ok(_)) if is_new_item && self.frame_in_hand().is_some_and(|frame| !frame.balls().is_empty()) => {
                    return Err(Cause::FrameCutShort);
                }
                Some(Ok(written)) => {
                    self.write(written)?;
                    // The usual separator, taken here without a branch that the processor must guess.
                    let is_space = text.first() == Some(&b' ');
                    (text, is_new_item) = (&text[usize::from(is_space)..], is_space & !ball_by_ball);
                }
            }
        }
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
                ball.leave().map_or(Ok(()), |leave| {
                    f.write_str("[").and_then(|()| leave.fmt(f)).and_then(|()| f.write_str("]"))
                })
            }
        }
    }
}

/// The frame in notation.
impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.balls().iter().zip(self.marks()).try_for_each(|(ball, mark)| Written::of(*ball, *mark).fmt(f))
    }
}

/// The game in notation, which reads back to the same balls.
impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frames().iter().try_for_each(|frame| write!(f, "{}{frame}", if frame.number() == 1 { "" } else { " " }))
    }
}
