//! The requests that need the file, and taking in what the worker's thread says of it.

use super::contents::Contents;
use super::save_queue::FileNews;
use super::{BookEvent, Done, NightOnShow, OpenBook, RequestProgress, Revision, Trouble};
use crate::app::notice::Notice;
use crate::book::{Backup, BookError, Direction, MarkedChange};
use crate::jobs::Failure;
use crate::jobs::book_worker::{BookWriter, Saving, Stepped, WorkerEvent};
use crate::jobs::reports::Issued;
use crate::league::{GameAt, Outcome, Refusal, Season, SeasonId, refuse};
use crate::tally::Tally;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) enum WorkerAnswer {
    /// With the book as it then is, unless the window has changes that the book lacks.
    Done(Done, Option<Box<AfterJob>>),
    Withdrawn(Arc<MarkedChange>),
    Failed(Failure),
    Reloaded(Revision, Result<Box<Contents>, BookError>),
}

pub(super) struct AfterJob {
    contents: Contents,
    changed: BTreeSet<SeasonId>,
    /// The changed seasons that are not to be shown, for a rescue file.
    out_of_view: Vec<Season>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reload {
    NotNeeded,
    Needed,
    UnderWay,
}

fn answer_with_book(writer: &BookWriter, done: Done, changed: BTreeSet<SeasonId>, shown: SeasonId) -> WorkerAnswer {
    if writer.has_waiting() {
        return WorkerAnswer::Done(done, None);
    }
    match Contents::read(writer.book(), done.season.or(Some(shown))) {
        Ok(contents) => {
            let others = changed.iter().filter(|id| Some(**id) != contents.season.as_ref().map(Season::id));
            let out_of_view = others.filter_map(|id| writer.book().load(*id).ok()).collect();
            WorkerAnswer::Done(done, Some(Box::new(AfterJob { contents, changed, out_of_view })))
        }
        Err(error) => WorkerAnswer::Failed(error.into()),
    }
}

impl OpenBook {
    fn send(
        &mut self,
        job: impl FnOnce(&mut BookWriter) -> WorkerAnswer + Send + 'static,
    ) -> Result<RequestProgress, Refusal> {
        if self.saves.trouble() == Some(&Trouble::SavingStopped) {
            refuse!("{}", Trouble::SavingStopped);
        }
        self.is_awaiting_answer = true;
        self.worker.run(job);
        Ok(RequestProgress::Waiting)
    }

    pub(super) fn ask(
        &mut self,
        job: impl FnOnce(&mut BookWriter) -> Result<Done, Failure> + Send + 'static,
    ) -> Result<RequestProgress, Refusal> {
        let shown = self.season().id();
        self.send(move |writer| match writer.noting_seasons(job) {
            (Ok(done), changed) => answer_with_book(writer, done, changed, shown),
            (Err(failure), _) => WorkerAnswer::Failed(failure),
        })
    }

    pub(super) fn show_season(&mut self, season: SeasonId) -> Result<RequestProgress, Refusal> {
        if season == self.season().id() {
            return Ok(RequestProgress::Done(None));
        }
        self.ask(move |writer| writer.write(|_| Ok(Done { season: Some(season), ..Done::default() })))
    }

    pub(super) fn step(&mut self, direction: Direction) -> Result<RequestProgress, Refusal> {
        if direction == Direction::Redo
            && let Some(change) = self.withdrawn.pop()
        {
            let sentence = self.tally.change(|draft| draft.repeat(&change))?.sentence;
            self.queue(change);
            return Ok(RequestProgress::Done(Some(Notice::Plain(direction.done(&sentence)))));
        }
        let shown = self.season().id();
        self.send(move |writer| match writer.noting_seasons(|writer| writer.step(direction)) {
            (Ok(Stepped::Nothing), _) => WorkerAnswer::Done(Done::saying(direction.nothing_left()), None),
            (Ok(Stepped::Withdrawn(marked)), _) => WorkerAnswer::Withdrawn(marked),
            (Ok(Stepped::InTheBook(step)), changed) => {
                let done = Done { season: Some(step.season), ..Done::saying(direction.done(&step.sentence)) };
                answer_with_book(writer, done, changed, shown)
            }
            (Err(failure), _) => WorkerAnswer::Failed(failure),
        })
    }

    pub(super) fn restore(&mut self, backup: Backup) -> Result<RequestProgress, Refusal> {
        let season = self.season().id();
        self.ask(move |writer| writer.restore(&backup, season).map(|()| Done::saying(backup.restored())))
    }

    pub(super) fn save_copy(&mut self, path: PathBuf) -> Result<RequestProgress, Refusal> {
        let work = self.rescue.work(self.season(), Vec::new());
        let from_memory = move |path: &Path| -> Result<String, Failure> {
            work.write_as(path)?;
            Ok(format!("Saved {} as {}, without any other season", work.titles(), path.display()))
        };
        if self.saves.trouble() == Some(&Trouble::SavingStopped) {
            return Ok(RequestProgress::Done(Some(Notice::Plain(from_memory(&path)?))));
        }
        self.send(move |writer| {
            let said = match writer.save_copy(&path) {
                Ok(()) => Ok(format!("Saved a copy as {}", path.display())),
                Err(_) if writer.is_in_trouble() => from_memory(&path),
                Err(error) => Err(error.into()),
            };
            said.map_or_else(WorkerAnswer::Failed, |said| WorkerAnswer::Done(Done::saying(said), None))
        })
    }

    pub(super) fn note_issued(&mut self, issued: Issued) -> Result<RequestProgress, Refusal> {
        if issued.season == self.season().id() {
            let change = self.tally.change(|draft| issued.record(draft))?;
            self.queue(change.without_undo());
            return Ok(RequestProgress::Done(None));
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
    pub fn poll(&mut self) -> Option<BookEvent> {
        while let Some(event) = self.worker.next_event() {
            if let Some(event) = self.take_in(event) {
                return Some(event);
            }
        }
        self.rescue_misfits();
        self.keep_rescue_file_current();
        if let Some(warning) = self.rescue.next_warning() {
            return Some(BookEvent::Warning(warning));
        }
        // Reading sooner would take unsaved changes off the screen.
        if self.reload == Reload::Needed && self.saves.is_empty() && self.saves.trouble().is_none() {
            let (season, revision) = (self.season().id(), self.revision);
            self.reload = Reload::UnderWay;
            self.worker.run(move |writer| {
                WorkerAnswer::Reloaded(revision, Contents::read(writer.book(), Some(season)).map(Box::new))
            });
        }
        None
    }

    fn rescue_misfits(&mut self) {
        if let Some(why) = self.saves.take_misfits() {
            self.rescue.keep(self.tally.season(), why);
        }
    }

    fn take_in(&mut self, event: WorkerEvent<WorkerAnswer>) -> Option<BookEvent> {
        match event {
            WorkerEvent::Saving(saving) => {
                if matches!(saving, Saving::ChangedElsewhere | Saving::DoesNotFit) {
                    self.reload = Reload::Needed;
                }
                if matches!(saving, Saving::Replaced { .. }) {
                    // More is unsaved now, which a rescue file must be brought up to.
                    self.revision = Revision::new();
                }
                match self.saves.follow(saving)? {
                    FileNews::Warning(warning) => Some(BookEvent::Warning(warning)),
                    FileNews::NeedsRescue(why) => {
                        self.rescue.keep(self.tally.season(), why);
                        None
                    }
                }
            }
            WorkerEvent::Answered(answer) => self.take_answer(answer),
            WorkerEvent::Stopped => {
                self.saves.stop();
                let failure = Refusal::new(Trouble::SavingStopped.to_string()).into();
                std::mem::take(&mut self.is_awaiting_answer).then_some(BookEvent::Answer(Err(failure)))
            }
        }
    }

    fn take_answer(&mut self, answer: WorkerAnswer) -> Option<BookEvent> {
        let done = match answer {
            WorkerAnswer::Reloaded(revision, contents) => return self.take_reloaded(revision, contents),
            WorkerAnswer::Done(done, None) => Ok(done),
            WorkerAnswer::Done(done, Some(after)) => Ok(Done { game: self.show_after_job(*after), ..done }),
            WorkerAnswer::Withdrawn(marked) => self.withdraw(&marked),
            WorkerAnswer::Failed(failure) => Err(failure),
        };
        self.is_awaiting_answer = false;
        Some(BookEvent::Answer(done))
    }

    fn take_reloaded(&mut self, revision: Revision, contents: Result<Box<Contents>, BookError>) -> Option<BookEvent> {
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
            Err(error) => {
                Some(BookEvent::Warning(format!("The book was changed elsewhere and cannot be read. {error}")))
            }
        }
    }

    fn withdraw(&mut self, marked: &MarkedChange) -> Result<Done, Failure> {
        let before = self.season().clone();
        self.saves.withdraw(marked);
        let sentence = self.tally.change(|draft| draft.repeat(&marked.change.reversed()))?.sentence;
        self.figures_changed();
        self.withdrawn.push(marked.change.clone());
        Ok(Done { game: first_changed_game(&before, self.season()), ..Done::saying(Direction::Undo.done(&sentence)) })
    }

    fn show_after_job(&mut self, AfterJob { contents, changed, out_of_view }: AfterJob) -> Option<GameAt> {
        let game = self.show(contents);
        self.worker.keep_summaries();
        changed.into_iter().for_each(|season| self.rescue.note_changed(season));
        out_of_view.iter().for_each(|season| self.rescue.hold_if_changed(season));
        game
    }

    /// Returns the first game whose score is not what was on show.
    fn show(&mut self, Contents { seasons, season, pictured }: Contents) -> Option<GameAt> {
        // What did not fit is about to leave the screen.
        self.rescue_misfits();
        self.pictured = pictured;
        self.seasons = seasons;
        self.is_emptied = season.is_none();
        let before = season.map(|season| std::mem::replace(&mut self.tally, Tally::owning(season)));
        self.figures_changed();
        let (before, shown) = (before?, self.season().id());
        let is_same_season = before.season().id() == shown;
        if !is_same_season {
            self.rescue.hold_if_changed(before.season());
            self.night = NightOnShow::first_unfinished(&self.tally);
            self.withdrawn.clear();
        }
        self.rescue.hold_only(|season| season != shown && self.seasons.iter().any(|entry| entry.id == season));
        if is_same_season { first_changed_game(before.season(), self.season()) } else { None }
    }
}

fn first_changed_game(before: &Season, after: &Season) -> Option<GameAt> {
    let outcome =
        |season: &Season, at: &GameAt| season.games.get(at).map_or(Outcome::Blank, |game| game.outcome.clone());
    let still_scheduled =
        before.games.keys().chain(after.games.keys()).filter(|at| after.sides.contains_key(&(at.session, at.team)));
    still_scheduled.copied().find(|at| outcome(before, at) != outcome(after, at))
}
