//! `lanebook print`

use super::report::{Made, Report};
use super::{CommandResult, note_as_issued, remark};
use crate::jobs::printing;
use crate::report::{Kind, Pages};
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    report: Report,
    /// [default: the system's default printer]
    #[arg(long, value_name = "NAME")]
    printer: Option<String>,
    /// How many copies
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    copies: u8,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let Made { mut book, mut tally, request, document } = self.report.make()?;
        let pages = Pages::of(&document)?;
        if let Some(warning) = &pages.warning {
            remark(warning);
        }
        let sent = printing::print(&pages, &request.file_name(tally.season()), self.printer.as_deref(), self.copies)?;
        if request.kind == Kind::Standings {
            note_as_issued(&mut book, &mut tally, request.week);
        }
        Ok(writeln!(out, "{sent}.")?)
    }
}
