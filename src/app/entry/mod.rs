//! The keyboard logic of the grids, as plain state machines that a screen merely draws.

mod balls;
mod card;
mod edits;
mod envelopes;
mod grid;
mod keys;
mod night;
mod picker;
#[cfg(test)]
mod tests;

pub use balls::BallEntry;
pub use card::CardEntry;
pub use envelopes::Envelopes;
pub use grid::{Grid, Mode};
pub use keys::{Key, take_keys};
pub use night::{Cell, Order, Row};
pub use picker::Picker;
