//! Everything that can be done to a season, as methods of `Draft`. What a person does returns the journal's
//! sentence, or a refusal. It ends in the edit that checks and stores the whole fact, such as `set_game`, which
//! an import calls too.

mod bank;
mod champions;
mod decisions;
mod lineups;
mod merging;
mod pairs;
mod payments;
mod planning;
mod pots;
mod prize_list;
mod rosters;
mod rules;
mod schedule;
mod scores;
mod setup;
mod sheet;
mod teams;
mod timing;
mod totals;

pub use prize_list::WhichList;

use super::{Refusal, limits, refuse};

type Edited = Result<String, Refusal>;

pub fn note(text: &str) -> Result<String, Refusal> {
    if text.chars().count() > limits::NOTE_CHARACTERS {
        refuse!("That is too long; the most is {} letters.", limits::NOTE_CHARACTERS);
    }
    Ok(text.trim().to_owned())
}
