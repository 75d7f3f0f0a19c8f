//! `lanebook publish`

use super::{CommandResult, InBook, note_as_issued, progress::Progress, remark};
use crate::jobs::reports;
use crate::league::Season;
use crate::tally::Tally;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// The folder to write into, which is created if needed; or a .zip file
    dir: PathBuf,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (mut book, season) = self.book.open_with_summaries()?;
        let (week, mut tally) = (season.latest_week(), Tally::owning(season));
        let files = Progress::start("Publishing").during(|progress| {
            reports::publish(&book, &tally, week, &self.dir, |files| progress.now(format!("Publishing: {files} files")))
        })?;
        note_as_issued(&mut book, &mut tally, week);
        remark_on_time_zone(tally.season());
        if reports::is_zip(&self.dir) {
            return Ok(writeln!(out, "Wrote {files} files into {}.", self.dir.display())?);
        }
        Ok(writeln!(out, "Wrote {files} files, starting at {}.", self.dir.join("index.html").display())?)
    }
}

pub fn remark_on_time_zone(season: &Season) {
    if let Some(trouble) = reports::missing_time_zone(season) {
        remark(format!("{trouble} Set TZ, as in TZ=America/Chicago."));
    }
}
