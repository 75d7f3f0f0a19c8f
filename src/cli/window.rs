//! `lanebook [FILE]`

use super::{Done, about};
use crate::book::Book;
use crate::league::Refusal;
use std::path::PathBuf;

pub fn run(file: Option<PathBuf>) -> Done {
    let Err(cause) = crate::app::run(file.clone()) else { return Ok(()) };
    // With no window to say it in, a bad file is still the more useful thing to hear about.
    if let Some(file) = file {
        Book::recognize(&file).map_err(|error| about(&file, error.into()))?;
    }
    let problem = match cause {
        eframe::Error::WinitEventLoop(_) => "There is no display to open a window on.".to_owned(),
        other => format!("The window could not be opened on this display: {other}."),
    };
    Err(Refusal::new(format!("{problem} See `lanebook --help` for the commands that need none.")).into())
}
