//! An open book: the season on show with its figures, and the only way to change it.
//! Nothing here draws or waits for the disk, so it is tested without a window.

mod contents;
mod file_requests;
mod night;
mod request;
mod rescue;
mod save_queue;

pub use contents::LoadedBook;
pub use night::NightOnShow;
pub use request::{BookEvent, Done, DraftEdit, Request};
pub use rescue::Rescue;
pub use save_queue::{SaveQueue, Trouble, misfits_in_words};

use super::notice::Notice;
use super::settings::{LeagueInBook, rescue_folders};
use crate::book::{MarkedChange, PictureId, Pictured, SeasonEntry};
use crate::jobs::book_worker::{BookReader, BookWorker};
use crate::league::{Change, Refusal, Season, SessionId, TeamId, Week};
use crate::tally::Tally;
use crate::tally::corrections::Snapshot;
use file_requests::{Reload, WorkerAnswer};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// Differs whenever the figures may have, even from one book to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What the figures of most screens depend on.
pub type AsOf = (Revision, Week);

pub struct OpenBook {
    path: PathBuf,
    seasons: Vec<SeasonEntry>,
    tally: Tally<'static>,
    pictured: Pictured,
    revision: Revision,
    night: NightOnShow,
    is_emptied: bool,
    worker: BookWorker<WorkerAnswer>,
    saves: SaveQueue,
    rescue: Rescue,
    /// What the rescue file was last brought up to.
    rescued: Option<Revision>,
    /// Changes that Undo took back before they were saved, for Redo.
    withdrawn: Vec<Change>,
    is_awaiting_answer: bool,
    reload: Reload,
}

/// How far a request has got.
pub enum RequestProgress {
    Done(Option<Notice>),
    Waiting,
}

impl OpenBook {
    /// `wake` is called whenever [`Self::poll`] has something to take in.
    pub fn new(loaded: LoadedBook, wake: impl Fn() + Clone + Send + Sync + 'static) -> Self {
        let LoadedBook { book, seasons, season, pictured, first_entry, .. } = loaded;
        let tally = Tally::owning(season);
        let open = Self {
            path: book.path().to_owned(),
            seasons,
            night: NightOnShow::first_unfinished(&tally),
            tally,
            pictured,
            revision: Revision::new(),
            is_emptied: false,
            rescue: Rescue::start(book.path().to_owned(), rescue_folders().into(), first_entry, wake.clone()),
            rescued: None,
            worker: BookWorker::start(book, wake),
            saves: SaveQueue::default(),
            withdrawn: Vec::new(),
            is_awaiting_answer: false,
            reload: Reload::NotNeeded,
        };
        open.worker.keep_summaries();
        open
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn league(&self) -> LeagueInBook {
        LeagueInBook(self.season().league.id, self.path.clone())
    }

    pub fn seasons(&self) -> &[SeasonEntry] {
        &self.seasons
    }

    pub fn season(&self) -> &Season {
        self.tally.season()
    }

    pub fn tally(&self) -> &Tally<'static> {
        &self.tally
    }

    /// Of the recap sheet that the team's night was read from.
    pub fn picture_of(&self, session: SessionId, team: TeamId) -> Option<PictureId> {
        let week = self.season().week_of(session);
        self.season().session_of(week).filter(|night| night.id == session)?;
        self.pictured.get(&(week, team)).copied()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn night(&self) -> NightOnShow {
        self.night
    }

    pub fn session(&self) -> Option<SessionId> {
        self.night.roll_off.or_else(|| self.season().session_of(self.night.week).map(|night| night.id))
    }

    /// The week that figures are shown through: the chosen one, once it has been bowled.
    pub fn through(&self) -> Week {
        self.night.week.min(self.season().latest_week())
    }

    /// `through week 12`
    pub fn through_label(&self) -> String {
        if self.through() == Week(0) { "before week 1".to_owned() } else { format!("through week {}", self.through()) }
    }

    /// True once Undo has taken back the book's only season; nothing but Redo makes sense then.
    pub fn is_emptied(&self) -> bool {
        self.is_emptied
    }

    pub fn saves(&self) -> &SaveQueue {
        &self.saves
    }

    pub fn rescue(&self) -> &Rescue {
        &self.rescue
    }

    /// Whether a change is still on its way to the book or, failing that, to a rescue file.
    pub fn is_saving(&self) -> bool {
        let is_book_writing = !self.saves.is_empty() && self.saves.trouble().is_none();
        is_book_writing || self.rescue.is_writing()
    }

    pub fn reader(&self) -> BookReader {
        self.worker.reader()
    }

    /// After [`RequestProgress::Waiting`], nothing more may be asked until the answer comes.
    pub fn carry_out(&mut self, request: Request) -> Result<RequestProgress, Refusal> {
        let notice = match request {
            Request::Enter(edit) => self.change(edit)?.map(|sentence| Notice::Changed { sentence, moved: Vec::new() }),
            Request::Edit(edit) => self.change_and_compare(edit)?,
            Request::ShowNight(night) => {
                self.night = night;
                self.keep_night_in_season();
                None
            }
            Request::ShowSession(session) => {
                self.night = self.season().sessions.get(&session).map_or(self.night, NightOnShow::of);
                None
            }
            Request::ShowSeason(season) => return self.show_season(season),
            Request::Step(direction) => return self.step(direction),
            Request::Job(job) => return self.ask(|writer| writer.write(job)),
            Request::Restore(backup) => return self.restore(backup),
            Request::SaveCopy(path) => return self.save_copy(path),
            Request::NoteIssued(issued) => return self.note_issued(issued),
        };
        Ok(RequestProgress::Done(notice))
    }

    /// Makes a change here at once, and queues it for the disk. Returns its sentence, if it changed anything.
    fn change(&mut self, edit: DraftEdit) -> Result<Option<String>, Refusal> {
        let change = self.tally.change(edit)?;
        if change.edits.is_empty() {
            return Ok(None);
        }
        let sentence = change.sentence.clone();
        self.withdrawn.clear();
        self.queue(change);
        Ok(Some(sentence))
    }

    fn change_and_compare(&mut self, edit: DraftEdit) -> Result<Option<Notice>, Refusal> {
        let week = self.season().latest_week();
        let before = Snapshot::of(&self.tally, week);
        let Some(sentence) = self.change(edit)? else { return Ok(None) };
        let moved = before.moved_to(&Snapshot::of(&self.tally, week), self.season());
        Ok(Some(Notice::Changed { sentence, moved }))
    }

    fn queue(&mut self, change: Change) {
        self.rescue.note_changed(change.season);
        let marked = MarkedChange::new(change);
        self.saves.push(marked.clone());
        self.worker.save(marked);
        self.figures_changed();
        self.keep_rescue_file_current();
    }

    /// From the moment that saving fails until the book has everything, since the program may be ended unasked.
    fn keep_rescue_file_current(&mut self) {
        if self.saves.is_empty() {
            if self.rescued.take().is_some() {
                self.rescue.update(None);
            }
        } else if self.saves.trouble().is_some() && self.rescued != Some(self.revision) {
            self.rescued = Some(self.revision);
            self.rescue.update(Some(self.rescue.work(self.season(), self.saves.unsaved())));
        }
    }

    fn figures_changed(&mut self) {
        self.revision = Revision::new();
        self.keep_night_in_season();
    }

    fn keep_night_in_season(&mut self) {
        let season = self.tally.season();
        self.night.week = self.night.week.clamp(Week::FIRST, season.last_week());
        self.night.roll_off.take_if(|session| !season.sessions.contains_key(session));
    }
}
