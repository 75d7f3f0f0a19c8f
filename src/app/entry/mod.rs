//! The keyboard logic of the grids, as plain state machines that turn keys into requests.

mod balls;
mod card;
mod checking;
mod edits;
mod envelopes;
mod grid;
mod night;
mod part_game;
mod picker;
mod roster;
pub mod roster_columns;
mod sign_up;
#[cfg(test)]
mod tests;
mod typed_payment;

pub use balls::BallEntry;
pub use card::CardEntry;
pub use checking::Checking;
pub use envelopes::Envelopes;
pub use grid::{Asking, Grid, Mode};
pub use part_game::PartEntry;
pub use picker::{Picker, Purpose};
pub use roster::Roster;
pub use sign_up::{SignUp, SignUpRow, SignUpSheet};
