//! `lanebook undo` and `lanebook redo`

use super::{CommandResult, about};
use crate::book::{Book, Direction};
use crate::league::refuse;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The book
    file: PathBuf,
}

impl Arguments {
    pub fn run(self, direction: Direction, out: &mut impl Write) -> CommandResult {
        match Book::open(&self.file)
            .and_then(|mut book| book.step(direction))
            .map_err(|error| about(&self.file, error.into()))?
        {
            Some(step) => Ok(writeln!(out, "{}", direction.done(&step.sentence))?),
            None => refuse!("{}", direction.nothing_left()),
        }
    }
}
