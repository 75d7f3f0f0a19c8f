//! Rules as editable sentences, a few to a function, for the Rules screen and for an import's guesses.

mod playing;
mod season;

pub use playing::*;
pub use season::*;
