//! The command line: the window's jobs, for scripts. Exit 0 on success, 1 on bad input, 2 on bad usage.

mod advice;
mod check;
mod demo;
mod explain;
mod export;
mod import;
mod mail;
mod manual;
mod print;
mod progress;
mod publish;
mod read;
mod report;
mod score;
mod simulate;
mod undo;
mod window;

use crate::book::{self, Book, BookError, Direction};
use crate::jobs::choose::Which;
use crate::jobs::{Failure, reports};
use crate::league::{Refusal, Season, Week};
use crate::tally::Tally;
use clap::Parser;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Scores, averages, standings and dues for a bowling league. With no command, opens the window.
#[derive(Parser)]
#[command(name = "lanebook", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The book to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make a new book of simulated leagues
    Demo(demo::Arguments),
    /// Score one game, or each line of standard input
    Score(score::Arguments),
    /// Bowl random games
    Simulate(simulate::Arguments),
    /// Read a spreadsheet into a book, creating the book if needed
    Import(import::Arguments),
    /// Read scores from photos or scans of recap sheets, and enter those that are sure
    Read(read::Arguments),
    /// Write a season as a spreadsheet that imports back
    Export(export::Arguments),
    /// Make a report
    Report(report::Arguments),
    /// Send a report to a printer
    Print(print::Arguments),
    /// Write the week's e-mail as a draft, with the sheet attached
    Mail(mail::Arguments),
    /// Write the league's website
    Publish(publish::Arguments),
    /// Show the working behind a bowler's or a team's figures
    Explain(explain::Arguments),
    /// Verify a book and list doubtful entries
    Check(check::Arguments),
    /// Take back the latest change
    Undo(undo::Arguments),
    /// Make the last undone change again
    Redo(undo::Arguments),
    /// Write the manual pages and shell completions, for packaging
    #[command(hide = true)]
    Manual(manual::Arguments),
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Job(#[from] Failure),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Book(#[from] BookError),
    #[error("The output could not be written: {0}.")]
    Output(#[from] io::Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Job(failure) => failure.into(),
            Error::Refused(refusal) => refusal,
            Error::Book(error) => Failure::Book(error).into(),
            Error::Output(_) => Self::new(error.to_string()),
        }
    }
}

type CommandResult = Result<(), Error>;

/// One season of one book.
#[derive(clap::Args)]
struct InBook {
    /// The book
    file: PathBuf,
    #[command(flatten)]
    which: Which,
}

impl InBook {
    fn open(&self) -> Result<(Book, Season), Error> {
        let book = Book::open(&self.file).map_err(|error| about(&self.file, error.into()))?;
        let season = self.which.load(&book).map_err(|failure| about(&self.file, failure))?;
        Ok((book, season))
    }

    /// For whatever has records in it, which is slow only the first time.
    fn open_with_summaries(&self) -> Result<(Book, Season), Error> {
        let (mut book, season) = self.open()?;
        crate::jobs::records::keep_summaries(&mut book);
        Ok((book, season))
    }
}

/// Names the file when the file is the trouble, and offers its latest backup.
fn about(file: &Path, failure: Failure) -> Error {
    match failure {
        Failure::Book(error) if error.is_damage() => {
            let backup =
                book::backups(file).first().map(|latest| format!(" The latest backup is {}.", latest.path.display()));
            Refusal::new(format!("{}: {error}{}", file.display(), backup.unwrap_or_default())).into()
        }
        other => other.into(),
    }
}

/// Something for the person, not for the script that reads the output.
fn remark(text: impl std::fmt::Display) {
    writeln!(io::stderr(), "{text}").ok();
}

/// The sheet has gone out by now, so a book that cannot note it is worth a remark and no more.
fn note_as_issued(book: &mut Book, tally: &mut Tally<'_>, week: Week) {
    let noted = reports::issue(tally, week).map_err(Failure::from).and_then(|change| Ok(book.apply(&change)?));
    if let Err(cause) = noted {
        remark(format!("The sheet could not be noted as issued, so the next will list no corrections to it. {cause}"));
    }
    if let Some(trouble) = book.take_backup_trouble() {
        remark(trouble);
    }
}

/// An AppImage's launcher moves into the image, and leaves the folder that it was started from in `OWD`.
/// A terminal that is itself an AppImage hands on the same variables, so the program must be inside this one.
fn return_to_starting_folder() -> Option<()> {
    let image = std::fs::canonicalize(std::env::var_os("APPDIR")?).ok()?;
    if std::env::current_exe().ok()?.starts_with(image) {
        std::env::set_current_dir(std::env::var_os("OWD")?).ok()?;
    }
    Some(())
}

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    return_to_starting_folder();
    let arguments = Arguments::parse_from(score::shield_balls(std::env::args_os().collect()));
    let out = &mut BufWriter::new(io::stdout());
    let done = match arguments.command {
        None => window::run(arguments.file),
        Some(Command::Demo(it)) => it.run(out),
        Some(Command::Score(it)) => it.run(out),
        Some(Command::Simulate(it)) => it.run(out),
        Some(Command::Import(it)) => it.run(out),
        Some(Command::Read(it)) => it.run(out),
        Some(Command::Export(it)) => it.run(out),
        Some(Command::Report(it)) => it.run(out),
        Some(Command::Print(it)) => it.run(out),
        Some(Command::Mail(it)) => it.run(out),
        Some(Command::Publish(it)) => it.run(out),
        Some(Command::Explain(it)) => it.run(out),
        Some(Command::Check(it)) => it.run(out),
        Some(Command::Undo(it)) => it.run(Direction::Undo, out),
        Some(Command::Redo(it)) => it.run(Direction::Redo, out),
        Some(Command::Manual(it)) => it.run(),
    };
    let flushed = out.flush().map_err(Error::from);
    match done.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wanted.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            remark(advice::advised(&error.into()));
            ExitCode::FAILURE
        }
    }
}
