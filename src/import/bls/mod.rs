//! A league from the standings sheets that BLS prints: `read` a PDF, `guess` the rules from its
//! figures, `enter` it in a season, and prove that the two agree.

mod enter;
mod guess;
pub mod limits;
mod night_average;
mod printed;
mod proof;
mod read;
#[cfg(test)]
pub mod tests;

pub use enter::{Entered, enter, is_already_in};
pub use guess::{Guess, Guessed, Subject, guess};
pub use printed::PrintedSheet;
pub use proof::Proof;
