//! `lanebook demo`

use super::{CommandResult, progress::Progress};
use crate::jobs::demo::Demo;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The book to create; an existing file is never overwritten
    file: PathBuf,
    #[command(flatten)]
    demo: Demo,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        Progress::start("Bowling").during(|progress| {
            self.demo
                .create(&self.file, |done, seasons| progress.now(format!("Bowling season {} of {seasons}", done + 1)))
        })?;
        Ok(writeln!(out, "Made {}. Its bowlers and games are generated.", self.file.display())?)
    }
}
