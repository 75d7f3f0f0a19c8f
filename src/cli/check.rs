//! `lanebook check`

use super::{CommandResult, about, progress::Progress};
use crate::book::{Book, BookError};
use crate::jobs::check::check;
use crate::league::words;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The book
    file: PathBuf,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let checked = Progress::start("Checking the file").during(|progress| {
            check(&Book::open(&self.file)?, |done, seasons| {
                progress.now(format!("Checking season {} of {seasons}", done + 1))
            })
        });
        let checked = checked.map_err(|error| about(&self.file, error.into()))?;
        if !checked.damage.is_empty() {
            return Err(about(&self.file, BookError::Damaged(checked.damage.join("\n")).into()));
        }
        checked.doubts.iter().try_for_each(|doubt| writeln!(out, "{doubt}"))?;
        Ok(writeln!(
            out,
            "The book is sound: {}, with {} worth a second look.",
            words::count(checked.games, "game"),
            checked.doubts.len()
        )?)
    }
}
