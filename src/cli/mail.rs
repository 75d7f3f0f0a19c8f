//! `lanebook mail`

use super::{CommandResult, InBook, note_as_issued, remark};
use crate::jobs::reports::{Mailing, ReportRequest};
use crate::jobs::{choose, files};
use crate::league::words;
use crate::report::Kind;
use crate::tally::Tally;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// [default: the latest week with a score]
    #[arg(long, value_name = "N")]
    week: Option<u16>,
    /// Write the draft to this .eml file [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (mut book, season) = self.book.open_with_summaries()?;
        let week = choose::week(&season, self.week)?;
        let past = ReportRequest::new(Kind::Standings, week).past(&book, &season)?;
        let mut tally = Tally::owning(season);
        let mailing = Mailing::of(&tally, week, &past)?;
        match &self.output {
            Some(path) => {
                files::write(path, &mailing.draft())?;
                let addresses = words::count(mailing.mail.recipients.len(), "address");
                writeln!(
                    out,
                    "Wrote {}, with {addresses} in Bcc. Open it in your mail program to send it.",
                    path.display()
                )?;
            }
            None => out.write_all(&mailing.draft())?,
        }
        for warning in [mailing.warning, mailing.mail.left_out()].into_iter().flatten() {
            remark(warning);
        }
        note_as_issued(&mut book, &mut tally, week);
        Ok(())
    }
}
