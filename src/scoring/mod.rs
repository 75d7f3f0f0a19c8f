//! Scoring one game of ten-pin bowling, ball by ball.
//!
//! ```
//! use lanebook::scoring::Scorecard;
//!
//! let mut card = Scorecard::default();
//! card.roll_all([10, 5, 5, 9, 0])?;
//! assert_eq!(card.score_through(2)?, Some(39));
//! assert_eq!(card.score_so_far(), 48);
//! assert_eq!(card.to_string(), "X 5/ 9-");
//!
//! let game: Scorecard = "61 72 X 9/ X X X -- 8/ X9/".parse()?;
//! assert_eq!(game.final_score()?, 156);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod ball;
mod boxes;
mod frame;
mod kind;
mod leave;
mod notation;
mod scorecard;
mod simulate;
mod text_card;

pub use ball::{Ball, Mark, RollError};
pub(crate) use boxes::{BallBox, BoxAt, Boxes};
pub use frame::{Frame, FrameKind};
pub use kind::Scoring;
pub use leave::Leave;
pub use notation::NotationError;
pub(crate) use notation::Written;
pub use scorecard::{ScoreError, Scorecard};
pub use simulate::Simulator;
