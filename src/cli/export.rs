//! `lanebook export`

use super::{CommandResult, InBook};
use crate::jobs::export::export;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// The .csv or .xlsx file to write
    sheet: PathBuf,
    /// Also write the season's rules to this file
    #[arg(long, value_name = "R.toml")]
    rules: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (_, season) = self.book.open()?;
        Ok(export(&season, &self.sheet, self.rules.as_deref())?
            .iter()
            .try_for_each(|file| writeln!(out, "Wrote {}", file.display()))?)
    }
}
