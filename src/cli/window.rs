//! `lanebook [FILE]`

use super::{CommandResult, about};
use crate::book::Book;
use crate::league::Refusal;
use std::path::PathBuf;

pub fn run(file: Option<PathBuf>) -> CommandResult {
    let Err(cause) = crate::app::run(file.clone()) else { return Ok(()) };
    // With no window to say it in, a bad file is still the more useful thing to hear about.
    if let Some(file) = file {
        Book::recognize(&file).map_err(|error| about(&file, error.into()))?;
    }
    Err(Refusal::new(format!("{cause} See `lanebook --help` for the commands that need none.")).into())
}
