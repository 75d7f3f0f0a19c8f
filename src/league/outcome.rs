//! What came of a game, and how that is written in a cell of a score sheet.

use super::{BowlingKind, Class, Pins, Refusal, refuse, words};
use crate::scoring::{Ball, Boxes, Scorecard, Scoring};
use std::{fmt, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// Not bowled yet.
    Blank,
    /// All that the recap sheet gives.
    Total(u16, BowlingKind),
    /// The pins of the frames bowled by someone who was hurt or late. It stays out of the average.
    Part {
        pins: u16,
        frames: u8,
    },
    /// A whole game, ball by ball.
    Balls(RollLog),
    /// Some balls of a game. It counts in nothing until it is done.
    Unfinished(Arc<Boxes>),
    Absent,
    /// Absent, at full average.
    Excused,
    /// With the class whose vacancy score applies, in a league that has several.
    Vacant(Option<Class>),
}

/// A finished game's balls and score. A season has thousands, and a scorecard takes three times the memory.
#[derive(Clone, Debug, PartialEq)]
pub struct RollLog {
    score: u16,
    scoring: Scoring,
    balls: Arc<[Ball]>,
}

impl From<Scorecard> for RollLog {
    fn from(card: Scorecard) -> Self {
        /// Room for any game, since regrowing for each one slows the opening of a season.
        const MOST_BALLS: usize = 21;
        let mut balls = Vec::with_capacity(MOST_BALLS);
        balls.extend(card.balls());
        Self { score: card.score_so_far(), scoring: card.scoring(), balls: balls.into() }
    }
}

impl RollLog {
    pub fn card(&self) -> Scorecard {
        let mut card = Scorecard::new(self.scoring);
        for ball in self.balls.iter() {
            // A card has taken these very balls before.
            card.roll_ball(*ball).ok();
        }
        card
    }
}

/// The pins and frames of `98 in 6`, or of `98 in 6 frames`.
fn pins_in_frames(text: &str) -> Option<(u32, u32)> {
    let (pins, frames) = text.split_once("in")?;
    let frames = frames.trim_end_matches('s').trim_end_matches("frame");
    Some((pins.trim().parse().ok()?, frames.trim().parse().ok()?))
}

impl Outcome {
    /// In a game of any kind of bowling.
    pub const FRAMES: u8 = 10;

    pub fn total(pins: u32, kind: BowlingKind) -> Result<Self, Refusal> {
        match u16::try_from(pins) {
            Ok(pins) if Pins::from(pins) <= kind.perfect_game() => Ok(Self::Total(pins, kind)),
            _ => refuse!("{pins} is more than a perfect game."),
        }
    }

    pub fn part(pins: u32, frames: u32, kind: BowlingKind) -> Result<Self, Refusal> {
        let frames = match u8::try_from(frames) {
            Ok(Self::FRAMES) => return Self::total(pins, kind),
            Ok(frames @ 1..Self::FRAMES) => frames,
            _ => refuse!("Part of a game is from 1 to 9 frames, not {frames}."),
        };
        let most = kind.scores().end() / u16::from(Self::FRAMES) * u16::from(frames);
        match u16::try_from(pins) {
            Ok(pins) if pins <= most => Ok(Self::Part { pins, frames }),
            _ => refuse!("{pins} cannot be bowled in {}; the most is {most}.", words::count(frames, "frame")),
        }
    }

    pub fn of_boxes(boxes: &Boxes) -> Self {
        match boxes.finished() {
            Some(card) => Self::Balls(card.into()),
            None if boxes.is_empty() => Self::Blank,
            None => Self::Unfinished(Arc::new(boxes.clone())),
        }
    }

    /// Reads a cell of a score sheet: a total, `98 in 6`, a game in ball notation, `A`, `E`, `V` or nothing.
    pub fn parse(text: &str, kind: BowlingKind) -> Result<Self, Refusal> {
        let text = text.trim();
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        let whole = text
            .split_once(['.', ','])
            .filter(|(whole, zeros)| whole.len() > 1 && matches!(*zeros, "0" | "00"))
            .map_or(text, |(whole, _)| whole);
        let lower = text.to_lowercase();
        if let Some((pins, frames)) = pins_in_frames(&lower) {
            return Self::part(pins, frames, kind);
        }
        match lower.as_str() {
            "" => Ok(Self::Blank),
            "a" | "abs" | "absent" | "blind" => Ok(Self::Absent),
            "e" | "excused" => Ok(Self::Excused),
            "v" | "vac" | "vacant" => Ok(Self::Vacant(None)),
            // A few digits are a slip of the finger, far more often than the first frames of a game.
            _ if is_digits(whole) && whole.len() <= 9 => Self::total(whole.parse().unwrap_or(u32::MAX), kind),
            _ if text.strip_prefix('-').is_some_and(is_digits) => {
                refuse!("{} is less than no pins.", words::quoted(text))
            }
            _ if text.split_once(['.', ',']).is_some_and(|(whole, part)| is_digits(whole) && is_digits(part)) => {
                refuse!("{} is not a whole number of pins.", words::quoted(text))
            }
            _ => {
                let Some(scoring) = kind.ball_scoring() else {
                    refuse!("{} is not a score, A or V. Games of {kind} are kept as totals.", words::quoted(text))
                };
                let boxes = if text.contains('?') {
                    Boxes::parse(text, scoring)
                } else {
                    Scorecard::parse(text, scoring).map(|card| Boxes::from(&card))
                };
                match boxes {
                    Ok(boxes) => Ok(Self::of_boxes(&boxes)),
                    Err(error) => {
                        refuse!("{} is not a score, A, V or a game ball by ball. {error}", words::quoted(text))
                    }
                }
            }
        }
    }

    /// The pins of a game that was really bowled to its end.
    pub fn pins(&self) -> Option<Pins> {
        match self {
            Self::Total(pins, _) => Some((*pins).into()),
            Self::Balls(log) => Some(log.score.into()),
            _ => None,
        }
    }

    pub fn scoring(&self) -> Option<BowlingKind> {
        match self {
            Self::Total(_, scoring) => Some(*scoring),
            Self::Balls(log) => Some(log.scoring.into()),
            Self::Unfinished(boxes) => Some(boxes.scoring().into()),
            _ => None,
        }
    }

    pub fn has_balls(&self) -> bool {
        matches!(self, Self::Balls(_) | Self::Unfinished(_))
    }

    pub fn boxes(&self) -> Option<Boxes> {
        match self {
            Self::Balls(log) => Some(Boxes::from(&log.card())),
            Self::Unfinished(boxes) => Some(Boxes::clone(boxes)),
            _ => None,
        }
    }

    /// Whether somebody threw a ball in it.
    pub fn is_bowled(&self) -> bool {
        matches!(self, Self::Total(..) | Self::Part { .. } | Self::Balls(_) | Self::Unfinished(_))
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::Blank
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent | Self::Excused)
    }

    pub fn is_vacant(&self) -> bool {
        matches!(self, Self::Vacant(_))
    }

    /// Whether the secretary has nothing more to enter for it.
    pub fn is_in(&self) -> bool {
        !matches!(self, Self::Blank | Self::Unfinished(_))
    }

    /// As a score sheet's cell, which [`Self::parse`] reads back.
    pub fn to_cell(&self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Total(pins, _) => pins.to_string(),
            Self::Part { pins, frames } => format!("{pins} in {frames}"),
            Self::Balls(log) => log.card().to_string(),
            // The mark keeps a short game such as `72` from being read as a total.
            Self::Unfinished(boxes) if boxes.to_string().split(' ').count() < 10 => format!("{boxes} ?"),
            Self::Unfinished(boxes) => boxes.to_string(),
            Self::Absent => "A".to_owned(),
            Self::Excused => "E".to_owned(),
            Self::Vacant(_) => "V".to_owned(),
        }
    }
}

/// In the words of the journal.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("blank"),
            Self::Total(pins, _) => write!(f, "{pins}"),
            Self::Part { pins, frames } => write!(f, "{pins} in {}", words::count(frames, "frame")),
            Self::Balls(log) => write!(f, "{} ball by ball", log.score),
            Self::Unfinished(boxes) => write!(f, "{boxes} so far"),
            Self::Absent => f.write_str("absent"),
            Self::Excused => f.write_str("excused"),
            Self::Vacant(None) => f.write_str("vacant"),
            Self::Vacant(Some(class)) => write!(f, "vacant ({})", class.as_str()),
        }
    }
}
