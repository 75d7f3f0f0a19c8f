//! The requests that need the file, and taking in what the worker's thread says of it.

use super::contents::Contents;
use super::{Done, Heard, NightOnShow, OpenBook, Progress, Revision, Trouble};
use crate::app::notice::Notice;
use crate::book::{Backup, BookError, Direction};
use crate::jobs::Failure;
use crate::jobs::book_worker::{Event, Saving, Stepped, Writer, write_season};
use crate::jobs::reports::Issued;
use crate::league::{Change, GameAt, Outcome, Refusal, Season, SeasonId, refuse};
use crate::tally::Tally;
use std::path::PathBuf;

pub(super) enum Answer {
    /// With the book as it then is, unless the window has changes that the book lacks.
    Done(Done, Option<Box<Contents>>),
    Withdrawn(Change),
    Failed(Failure),
    Reloaded(Revision, Result<Box<Contents>, BookError>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reload {
    NotNeeded,
    Needed,
    UnderWay,
}

fn with_contents(writer: &Writer, done: Result<Done, Failure>, shown: SeasonId) -> Answer {
    let read = |done: Done| {
        let wanted = done.season.or(Some(shown));
        let contents = (!writer.has_waiting()).then(|| Contents::read(writer.book(), wanted)).transpose()?;
        Ok(Answer::Done(done, contents.map(Box::new)))
    };
    done.and_then(read).unwrap_or_else(Answer::Failed)
}

impl OpenBook {
    fn send(&mut self, job: impl FnOnce(&mut Writer) -> Answer + Send + 'static) -> Result<Progress, Refusal> {
        if self.saves.trouble() == Some(&Trouble::SavingStopped) {
            refuse!("{}", Trouble::SavingStopped);
        }
        self.is_awaiting_answer = true;
        self.worker.run(job);
        Ok(Progress::Waiting)
    }

    pub(super) fn ask(
        &mut self,
        job: impl FnOnce(&mut Writer) -> Result<Done, Failure> + Send + 'static,
    ) -> Result<Progress, Refusal> {
        let shown = self.season().id();
        self.send(move |writer| {
            let done = job(writer);
            with_contents(writer, done, shown)
        })
    }

    pub(super) fn show_season(&mut self, season: SeasonId) -> Result<Progress, Refusal> {
        if season == self.season().id() {
            return Ok(Progress::Done(None));
        }
        self.ask(move |writer| writer.write(|_| Ok(Done { season: Some(season), ..Done::default() })))
    }

    pub(super) fn step(&mut self, direction: Direction) -> Result<Progress, Refusal> {
        if let Some(change) = self.withdrawn.pop_if(|_| direction == Direction::Redo) {
            let notice = Notice::Plain(format!("{}: {}", direction.done(), change.sentence));
            self.tally.change(|draft| {
                draft.repeat(&change);
                Ok(String::new())
            })?;
            self.queue(change);
            return Ok(Progress::Done(Some(notice)));
        }
        let shown = self.season().id();
        self.send(move |writer| match writer.step(direction) {
            Ok(Stepped::Nothing) => Answer::Done(Done::saying(direction.nothing_left()), None),
            Ok(Stepped::Withdrawn(change)) => Answer::Withdrawn(change),
            Ok(Stepped::InTheBook(step)) => {
                let done = Done::saying(format!("{}: {}", direction.done(), step.sentence));
                with_contents(writer, Ok(Done { season: Some(step.season), ..done }), shown)
            }
            Err(failure) => Answer::Failed(failure),
        })
    }

    pub(super) fn restore(&mut self, backup: Backup) -> Result<Progress, Refusal> {
        let season = self.season().id();
        self.ask(move |writer| writer.restore(&backup, season).map(|()| Done::saying(backup.restored())))
    }

    pub(super) fn save_copy(&mut self, path: PathBuf) -> Result<Progress, Refusal> {
        let season = self.season().clone();
        let from_memory = move |path: &PathBuf| -> Result<String, Failure> {
            write_season(&season, path)?;
            Ok(format!("Saved {} as {}, without any other season", season.title(), path.display()))
        };
        if self.saves.trouble() == Some(&Trouble::SavingStopped) {
            return Ok(Progress::Done(Some(Notice::Plain(from_memory(&path)?))));
        }
        self.send(move |writer| {
            let said = match writer.save_copy(&path) {
                Ok(()) => Ok(format!("Saved a copy as {}", path.display())),
                Err(_) if writer.is_in_trouble() => from_memory(&path),
                Err(error) => Err(error.into()),
            };
            said.map_or_else(Answer::Failed, |said| Answer::Done(Done::saying(said), None))
        })
    }

    pub(super) fn note_issued(&mut self, issued: Issued) -> Result<Progress, Refusal> {
        if issued.season == self.season().id() {
            let change = self.tally.change(|draft| issued.record(draft))?;
            self.queue(change.without_undo());
            return Ok(Progress::Done(None));
        }
        self.ask(|writer| {
            writer.write(|book| {
                let change = book.load(issued.season)?.change(|draft| issued.record(draft))?;
                book.apply(&change.without_undo())?;
                Ok(Done::default())
            })
        })
    }

    /// Takes in what the worker has said, as far as the next thing that the window must act on.
    pub fn poll(&mut self) -> Option<Heard> {
        while let Some(event) = self.worker.next_event() {
            if let Some(heard) = self.take_in(event) {
                return Some(heard);
            }
        }
        if let Some(misfits) = self.saves.take_misfits() {
            return Some(misfits);
        }
        // Reading sooner would take unsaved changes off the screen.
        if self.reload == Reload::Needed && self.saves.is_empty() && self.saves.trouble().is_none() {
            let (season, revision) = (self.season().id(), self.revision);
            self.reload = Reload::UnderWay;
            self.worker.run(move |writer| {
                Answer::Reloaded(revision, Contents::read(writer.book(), Some(season)).map(Box::new))
            });
        }
        None
    }

    fn take_in(&mut self, event: Event<Answer>) -> Option<Heard> {
        match event {
            Event::Saving(saving) => {
                if matches!(saving, Saving::ChangedElsewhere | Saving::DoesNotFit) {
                    self.reload = Reload::Needed;
                }
                self.saves.follow(saving)
            }
            Event::Answered(answer) => self.take_answer(answer),
            Event::Stopped => {
                self.saves.stop();
                let failure = Refusal::new(Trouble::SavingStopped.to_string()).into();
                std::mem::take(&mut self.is_awaiting_answer).then_some(Heard::Answer(Err(failure)))
            }
        }
    }

    fn take_answer(&mut self, answer: Answer) -> Option<Heard> {
        let done = match answer {
            Answer::Reloaded(revision, contents) => return self.take_reloaded(revision, contents),
            Answer::Done(done, None) => Ok(done),
            Answer::Done(done, Some(contents)) => Ok(Done { game: self.show(*contents), ..done }),
            Answer::Withdrawn(change) => self.withdraw(change),
            Answer::Failed(failure) => Err(failure),
        };
        self.is_awaiting_answer = false;
        Some(Heard::Answer(done))
    }

    fn take_reloaded(&mut self, revision: Revision, contents: Result<Box<Contents>, BookError>) -> Option<Heard> {
        // Something was typed meanwhile, or the file changed again.
        if revision != self.revision
            || self.reload == Reload::Needed
            || contents.as_ref().err() == Some(&BookError::Busy)
        {
            self.reload = Reload::Needed;
            return None;
        }
        self.reload = Reload::NotNeeded;
        match contents {
            Ok(contents) => self.show(*contents).and(None),
            Err(error) => Some(Heard::Warning(format!("The book was changed elsewhere and cannot be read. {error}"))),
        }
    }

    fn withdraw(&mut self, change: Change) -> Result<Done, Failure> {
        let before = self.season().clone();
        self.saves.withdraw_newest();
        self.tally.change(|draft| {
            draft.revert(&change);
            Ok(String::new())
        })?;
        self.figures_changed();
        let done = Done::saying(format!("{}: {}", Direction::Undo.done(), change.sentence));
        self.withdrawn.push(change);
        Ok(Done { game: first_changed_game(&before, self.season()), ..done })
    }

    /// Returns the first game whose score is not what was on show.
    fn show(&mut self, Contents { seasons, season, pictured }: Contents) -> Option<GameAt> {
        self.pictured = pictured;
        self.seasons = seasons;
        self.is_emptied = season.is_none();
        let before = season.map(|season| std::mem::replace(&mut self.tally, Tally::owning(season)));
        self.figures_changed();
        let before = before?;
        if before.season().id() == self.season().id() {
            return first_changed_game(before.season(), self.season());
        }
        self.night = NightOnShow::first_unfinished(&self.tally);
        self.withdrawn.clear();
        None
    }
}

fn first_changed_game(before: &Season, after: &Season) -> Option<GameAt> {
    let outcome =
        |season: &Season, at: &GameAt| season.games.get(at).map_or(Outcome::Blank, |game| game.outcome.clone());
    let still_scheduled =
        before.games.keys().chain(after.games.keys()).filter(|at| after.sides.contains_key(&(at.session, at.team)));
    still_scheduled.copied().find(|at| outcome(before, at) != outcome(after, at))
}
