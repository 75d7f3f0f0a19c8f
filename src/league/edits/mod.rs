//! Everything that can be done to a season. Each edit is a method of `Draft` that returns the
//! journal's sentence, or a refusal.

mod bank;
mod decisions;
mod lineups;
mod merging;
mod moving_in;
mod payments;
mod planning;
mod pots;
mod records;
mod rosters;
mod rules;
mod schedule;
mod scores;
mod setup;
mod sheet;
mod teams;
mod timing;
mod totals;

use super::{Refusal, limits, refuse};

type Edited = Result<String, Refusal>;

pub fn note(text: &str) -> Result<String, Refusal> {
    if text.chars().count() > limits::NOTE_CHARACTERS {
        refuse!("That is too long; the most is {} letters.", limits::NOTE_CHARACTERS);
    }
    Ok(text.trim().to_owned())
}
