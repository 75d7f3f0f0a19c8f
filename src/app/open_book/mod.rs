//! An open book: the season on show with its figures, and the only way to change it.
//! Nothing here draws or waits for the disk, so it is tested without a window.

mod contents;
mod night;
mod request;
mod save_queue;
mod with_the_file;

use super::settings::LeagueInBook;
pub use contents::Opened;
pub use night::NightOnShow;
pub use request::{Done, Edit, Heard, Request};
pub use save_queue::{SaveQueue, Trouble};

use super::notice::Notice;
use crate::book::{PictureId, Pictured, SeasonEntry};
use crate::jobs::book_worker::{BookWorker, Reader};
use crate::league::{Change, Refusal, Season, SessionId, TeamId, Week};
use crate::tally::Tally;
use crate::tally::corrections::Snapshot;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use with_the_file::{Answer, Reload};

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
    worker: BookWorker<Answer>,
    saves: SaveQueue,
    /// Changes that Undo took back before they were saved, for Redo.
    withdrawn: Vec<Change>,
    is_awaiting_answer: bool,
    reload: Reload,
}

/// How far a request has got.
pub enum Progress {
    Done(Option<Notice>),
    Waiting,
}

impl OpenBook {
    /// `wake` is called whenever [`Self::poll`] has something to take in.
    pub fn new(Opened { book, seasons, season, pictured }: Opened, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let tally = Tally::owning(season);
        Self {
            path: book.path().to_owned(),
            seasons,
            night: NightOnShow::first_unfinished(&tally),
            tally,
            pictured,
            revision: Revision::new(),
            is_emptied: false,
            worker: BookWorker::start(book, wake),
            saves: SaveQueue::default(),
            withdrawn: Vec::new(),
            is_awaiting_answer: false,
            reload: Reload::NotNeeded,
        }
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

    pub fn reader(&self) -> Reader {
        self.worker.reader()
    }

    /// After [`Progress::Waiting`], nothing more may be asked until the answer is heard.
    pub fn carry_out(&mut self, request: Request) -> Result<Progress, Refusal> {
        let notice = match request {
            Request::Enter(edit) => self.change(edit)?.map(|sentence| Notice::Changed { sentence, moved: Vec::new() }),
            Request::Edit(edit) => self.change_and_compare(edit)?,
            Request::ShowNight(night) => {
                self.night = night;
                self.keep_night_in_season();
                None
            }
            Request::ShowSeason(season) => return self.show_season(season),
            Request::Step(direction) => return self.step(direction),
            Request::Job(job) => return self.ask(|writer| writer.write(job)),
            Request::Restore(backup) => return self.restore(backup),
            Request::SaveCopy(path) => return self.save_copy(path),
            Request::NoteIssued(issued) => return self.note_issued(issued),
        };
        Ok(Progress::Done(notice))
    }

    /// Makes a change here at once, and queues it for the disk. Returns its sentence, if it changed anything.
    fn change(&mut self, edit: Edit) -> Result<Option<String>, Refusal> {
        let change = self.tally.change(edit)?;
        if change.edits.is_empty() {
            return Ok(None);
        }
        let sentence = change.sentence.clone();
        self.withdrawn.clear();
        self.queue(change);
        Ok(Some(sentence))
    }

    fn change_and_compare(&mut self, edit: Edit) -> Result<Option<Notice>, Refusal> {
        let week = self.season().latest_week();
        let before = Snapshot::of(&self.tally, week);
        let Some(sentence) = self.change(edit)? else { return Ok(None) };
        let moved = before.moved_to(&Snapshot::of(&self.tally, week), self.season());
        Ok(Some(Notice::Changed { sentence, moved }))
    }

    fn queue(&mut self, change: Change) {
        self.saves.push(&change);
        self.worker.save(change);
        self.figures_changed();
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
