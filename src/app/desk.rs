//! An open book: the season on show, its figures, and the changes on their way to the disk.
//! Nothing here draws, so it is tested without a window.

use crate::book::{Book, BookError, Direction, SeasonEntry};
use crate::jobs::Failure;
use crate::jobs::book_worker::{Keeper, News};
use crate::league::*;
use crate::tally::Tally;
use crate::tally::corrections::Snapshot;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// A book past this size is checked by `lanebook check`, not each time it opens.
const CHECKED_ON_OPENING_BYTES: u64 = 32 << 20;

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

/// The night chosen at the top of the window. A week can be chosen before it has a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightOnShow {
    pub week: Week,
    pub roll_off: Option<SessionId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Plain(String),
    /// A change, with the figures it moved if it was a correction.
    Changed {
        sentence: String,
        moved: Vec<String>,
    },
    Problem(String),
}

pub struct Desk {
    pub path: PathBuf,
    pub tally: Tally<'static>,
    pub seasons: Vec<SeasonEntry>,
    pub revision: Revision,
    pub night: NightOnShow,
    pub notice: Option<Notice>,
    /// Why changes are not reaching the disk.
    pub trouble: Option<String>,
    /// True once Undo has taken back the book's only season; nothing but Redo makes sense then.
    pub is_emptied: bool,
    pub keeper: Keeper,
    /// The games that each unsaved change touches, oldest change first.
    unsaved: VecDeque<Vec<GameAt>>,
}

impl Desk {
    /// Opens on `season`, or else the one worked on last. `wake` is called when the disk has news.
    pub fn open(path: &Path, season: Option<SeasonId>, wake: impl Fn() + Send + 'static) -> Result<Self, Failure> {
        let mut book = Book::open(path)?;
        if std::fs::metadata(path).is_ok_and(|file| file.len() <= CHECKED_ON_OPENING_BYTES) {
            book.quick_check()?;
        }
        let (seasons, season) = contents(&mut book, season)?;
        let season = season.ok_or(BookError::NoLeague)?;
        let tally = Tally::owning(season);
        Ok(Self {
            path: book.path().to_owned(),
            night: first_unfinished(&tally),
            tally,
            seasons,
            revision: Revision::new(),
            notice: None,
            trouble: None,
            is_emptied: false,
            keeper: Keeper::start(book, wake),
            unsaved: VecDeque::new(),
        })
    }

    pub fn season(&self) -> &Season {
        self.tally.season()
    }

    pub fn session(&self) -> Option<SessionId> {
        self.night.roll_off.or_else(|| self.season().session_of(self.night.week).map(|night| night.id))
    }

    /// The week that figures are shown through: the chosen one, once it has been bowled.
    pub fn through(&self) -> Week {
        self.night.week.min(self.season().latest_week())
    }

    pub fn show_session(&mut self, session: SessionId) {
        if let Some(night) = self.season().sessions.get(&session) {
            self.night = NightOnShow::of(night);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn is_pending(&self, at: GameAt) -> bool {
        self.unsaved.iter().any(|games| games.contains(&at))
    }

    /// Makes a change here at once, and queues it for the disk.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) -> Result<(), Refusal> {
        let change = self.tally.change(edit)?;
        if !change.edits.is_empty() {
            self.notice = Some(Notice::Changed { sentence: change.sentence.clone(), moved: Vec::new() });
            self.queue(change);
            self.recompute();
        }
        Ok(())
    }

    /// As [`Self::edit`], and then says which figures moved.
    pub fn correct(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) -> Result<(), Refusal> {
        let (week, revision) = (self.season().latest_week(), self.revision);
        let before = Snapshot::of(&self.tally, week);
        self.edit(edit)?;
        if let (Some(Notice::Changed { moved, .. }), true) = (&mut self.notice, self.revision != revision) {
            *moved = before.moved_to(&Snapshot::of(&self.tally, week), self.tally.season());
        }
        Ok(())
    }

    pub fn mark_issued(&mut self, week: Week) -> Result<(), Refusal> {
        let change = crate::jobs::reports::issue(&mut self.tally, week)?;
        self.queue(change);
        self.revision = Revision::new();
        Ok(())
    }

    fn queue(&mut self, change: Change) {
        let game = |edit: &Edit| match (&edit.before, &edit.after) {
            (None, Some(Fact::Game(game))) if game.outcome.is_blank() => None,
            (_, Some(Fact::Game(game))) => Some(game.at),
            _ => None,
        };
        self.unsaved.push_back(change.edits.iter().filter_map(game).collect());
        self.keeper.save(change);
    }

    fn recompute(&mut self) {
        self.revision = Revision::new();
        self.night.week = self.night.week.clamp(Week::FIRST, self.season().last_week());
        self.night.roll_off.take_if(|session| !self.tally.season().sessions.contains_key(session));
    }

    /// Reads the book again, on `season` if that is given and still there.
    pub fn reload(&mut self, season: Option<SeasonId>) -> Result<(), Failure> {
        let (shown, wanted) = (self.season().id(), season.unwrap_or(self.season().id()));
        let (seasons, season) = self.keeper.ask(move |book| contents(book, Some(wanted)))?;
        (self.seasons, self.is_emptied) = (seasons, season.is_none());
        if let Some(season) = season {
            self.tally = Tally::owning(season);
        }
        self.recompute();
        if self.season().id() != shown {
            (self.night, self.notice) = (first_unfinished(&self.tally), None);
        }
        Ok(())
    }

    /// Undo or Redo. Returns the first game whose score it changed.
    pub fn step(&mut self, direction: Direction) -> Option<GameAt> {
        let before = self.season().games.clone();
        let stepped = self.keeper.ask(move |book| Ok(book.step(direction)?)).and_then(|step| {
            let Some(step) = step else { return Ok(direction.nothing_left().to_owned()) };
            self.reload(Some(step.season)).map(|()| format!("{}: {}", direction.done(), step.sentence))
        });
        self.notice = Some(stepped.map_or_else(|failure| Notice::Problem(failure.to_string()), Notice::Plain));
        let outcome = |games: &std::collections::BTreeMap<GameAt, Game>, at: &GameAt| {
            games.get(at).map_or(Outcome::Blank, |game| game.outcome.clone())
        };
        let is_on_show = |at: &&GameAt| self.season().sides.contains_key(&(at.session, at.team));
        before
            .keys()
            .chain(self.season().games.keys())
            .filter(is_on_show)
            .find(|at| outcome(&before, at) != outcome(&self.season().games, at))
            .copied()
    }

    /// Takes in what the disk has to say. Call it once a frame.
    pub fn hear_news(&mut self) {
        let mut is_stale = false;
        for news in self.keeper.news().collect::<Vec<_>>() {
            match news {
                News::Saved(count) => {
                    self.unsaved.drain(..count.min(self.unsaved.len()));
                    self.trouble = None;
                }
                News::Lost(sentence) => {
                    self.unsaved.pop_front();
                    self.notice = Some(Notice::Problem(format!(
                        "Not saved, because another window or command changed the same thing first: {sentence}"
                    )));
                    (self.trouble, is_stale) = (None, true);
                }
                News::Stuck(why) => self.trouble = Some(why),
                News::ChangedElsewhere => is_stale = true,
            }
        }
        if is_stale && let Err(failure) = self.reload(None) {
            self.notice = Some(Notice::Problem(failure.to_string()));
        }
    }
}

impl NightOnShow {
    pub fn of(night: &Session) -> Self {
        Self { week: night.week, roll_off: (night.kind == SessionKind::RollOff).then_some(night.id) }
    }
}

fn contents(book: &mut Book, wanted: Option<SeasonId>) -> Result<(Vec<SeasonEntry>, Option<Season>), Failure> {
    let seasons = book.seasons()?;
    let is_there = |id: &SeasonId| seasons.iter().any(|entry| entry.id == *id);
    let id = wanted.filter(is_there).or(book.last_changed()?.filter(is_there)).or(seasons.last().map(|entry| entry.id));
    let season = id.map(|id| book.load(id)).transpose()?;
    Ok((seasons, season))
}

fn first_unfinished(tally: &Tally<'_>) -> NightOnShow {
    let season = tally.season();
    let next = NightOnShow { week: season.coming_week(), roll_off: None };
    let is_open = |night: &&Session| {
        // A fun week often has no scores at all, and must not hold the book there once it is past.
        let is_past_fun = night.week < next.week && season.rules().season.fun_weeks.contains(&night.week);
        night.week <= next.week && !is_past_fun && tally.awaits_scores(night.id)
    };
    season.nights().into_iter().find(is_open).map_or(next, NightOnShow::of)
}
