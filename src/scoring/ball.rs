//! One delivery: what fell, and the mark it earns on the card.

use super::Leave;
use std::fmt;

/// One delivery, with the pins that really fell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ball {
    pins: u8,
    note: Note,
    /// Empty unless the standing pins were recorded.
    left: Leave,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Note {
    #[default]
    Plain,
    Foul,
    Split,
}

impl Ball {
    /// A foul: it counts as a ball and scores no pins.
    pub const FOUL: Self = Self { note: Note::Foul, ..Self::new(0) };

    /// A ball that knocked down this many pins.
    pub const fn new(pins: u8) -> Self {
        Self::leaving(pins, Leave::NONE)
    }

    /// A first ball that left a split, when only the count is known.
    pub const fn split(pins: u8) -> Self {
        Self { note: Note::Split, ..Self::new(pins) }
    }

    /// A ball whose standing pins are known, so that a split is derived.
    pub const fn leaving(pins: u8, standing: Leave) -> Self {
        Self { pins, note: Note::Plain, left: standing }
    }

    /// The pins that fell. A no-tap strike keeps its real count.
    pub fn pins(self) -> u8 {
        self.pins
    }

    /// Whether the bowler fouled.
    pub fn is_foul(self) -> bool {
        self.note == Note::Foul
    }

    /// The pins left standing, when there were some and they were recorded.
    pub fn leave(self) -> Option<Leave> {
        (self.left != Leave::NONE).then_some(self.left)
    }

    pub(super) fn is_marked_split(self) -> bool {
        self.note == Note::Split
    }
}

/// What a ball's box on the card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// `X`, also for a no-tap strike.
    Strike,
    /// `/`
    Spare,
    /// `F`
    Foul,
    /// The count, or `-` for a miss.
    Pins(u8),
    /// The count of a ball that left a split, circled on a real card.
    Split(u8),
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => f.pad("X"),
            Self::Spare => f.pad("/"),
            Self::Foul => f.pad("F"),
            Self::Pins(0) => f.pad("-"),
            Self::Pins(pins) | Self::Split(pins) => pins.fmt(f),
        }
    }
}

/// Why a ball was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RollError {
    /// The count was below zero.
    #[error("a ball cannot knock down fewer than no pins")]
    Negative,
    /// The count was more than the pins standing.
    #[error("{pins} pins cannot fall with only {standing} standing")]
    TooManyPins {
        /// The count offered.
        pins: i32,
        /// The pins there were.
        standing: u8,
    },
    /// Every ball of the game has been rolled.
    #[error("the game is already over")]
    GameOver,
    /// A split was marked on a ball that cannot leave one.
    #[error("a split needs a first ball that hits something and leaves at least two pins")]
    NotASplit,
    /// The pins named as standing do not agree with the count or with the ball before.
    #[error("those pins cannot be the ones left standing")]
    WrongLeave,
    /// `X` was written for the second ball at a rack.
    #[error("only a first ball can be a strike; a second ball that clears the pins is a spare (/)")]
    StrikeOnSecondBall,
    /// `/` was written for the first ball at a rack.
    #[error("a spare needs a first ball before it")]
    SpareOnFirstBall,
}
