//! The keyboard logic of the grids, as plain state machines that turn keys into requests.

mod balls;
mod card;
mod checking;
mod edits;
mod envelopes;
mod keyboard;
mod part_game;
mod picker;
mod roster;
pub mod roster_columns;
mod scores;
mod sign_up;
#[cfg(test)]
mod tests;
mod typed_payment;

pub use balls::BallEntry;
pub use card::CardEntry;
pub use checking::Checking;
pub use edits::{confirm, doubt_to_confirm};
pub use envelopes::EnvelopeGrid;
pub use keyboard::{KeyboardGrid, RowAndColumn};
pub use part_game::PartEntry;
pub use picker::{Picker, PickingFor};
pub use roster::RosterGrid;
pub use scores::{ScoreGrid, ScoreMode, TimingQuestion};
pub use sign_up::{SignUpGrid, SignUpRow, SignUpSheet};
