//! Keeping on the disk whatever the book cannot take. The files are written by a thread of their own, since
//! the book's may be waiting for a lock, or dead.

use crate::book::{BookError, EntryMark, MarkedChange, RescueKind, RescuedWork};
use crate::league::{Season, SeasonId};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

enum RescueOrder {
    /// Brings the waiting rescue file up to date, or with `None` removes it.
    Update(Option<RescuedWork>),
    /// Writes one that stays, for the reason given.
    Keep(RescuedWork, String),
}

enum RescueReply {
    Updated(Option<Result<PathBuf, BookError>>),
    /// A later update has made this one needless.
    Skipped,
    Kept {
        warning: String,
    },
}

pub struct Rescue {
    first_entry: Option<EntryMark>,
    /// The seasons that have been changed since the book was opened.
    changed: BTreeSet<SeasonId>,
    /// Those of them that are not on show, as they were last seen.
    out_of_view: BTreeMap<SeasonId, Arc<Season>>,
    orders: Sender<RescueOrder>,
    replies: Receiver<RescueReply>,
    unanswered: usize,
    file: Option<Result<PathBuf, BookError>>,
}

impl Rescue {
    /// `elsewhere` is where files go when the book's own folder will not take them.
    pub(super) fn start(
        book: PathBuf,
        elsewhere: Vec<PathBuf>,
        first_entry: Option<EntryMark>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let ((orders, incoming), (outgoing, replies)) = (channel(), channel());
        std::thread::spawn(move || {
            RescueFiles { book, elsewhere, waiting: None }.serve(&incoming, |reply| {
                outgoing.send(reply).ok();
                wake();
            });
        });
        let (changed, out_of_view) = Default::default();
        Self { first_entry, changed, out_of_view, orders, replies, unanswered: 0, file: None }
    }

    /// The file that has the unsaved changes, or why there is none. Nothing while the book takes them.
    pub fn file(&self) -> Option<&Result<PathBuf, BookError>> {
        self.file.as_ref()
    }

    pub fn is_writing(&self) -> bool {
        self.unanswered > 0
    }

    pub(super) fn note_changed(&mut self, season: SeasonId) {
        self.changed.insert(season);
    }

    /// For a season that is not on show, or is about to be put away.
    pub(super) fn hold_if_changed(&mut self, season: &Season) {
        if self.changed.contains(&season.id()) {
            self.out_of_view.insert(season.id(), Arc::new(season.clone()));
        }
    }

    /// Lets go of the seasons that are on show again, or no longer in the book.
    pub(super) fn hold_only(&mut self, is_held: impl Fn(SeasonId) -> bool) {
        self.out_of_view.retain(|season, _| is_held(*season));
    }

    pub(super) fn work(&self, on_show: &Season, unsaved: Vec<Arc<MarkedChange>>) -> RescuedWork {
        let seasons = [Arc::new(on_show.clone())].into_iter().chain(self.out_of_view.values().cloned()).collect();
        RescuedWork { first_entry: self.first_entry.clone(), seasons, unsaved }
    }

    pub(super) fn update(&mut self, work: Option<RescuedWork>) {
        self.order(RescueOrder::Update(work));
    }

    pub(super) fn keep(&mut self, on_show: &Season, why: String) {
        self.order(RescueOrder::Keep(self.work(on_show, Vec::new()), why));
    }

    fn order(&mut self, order: RescueOrder) {
        self.unanswered += 1;
        self.orders.send(order).ok();
    }

    /// Takes in what has been written, as far as the next thing that the secretary must be told.
    pub(super) fn next_warning(&mut self) -> Option<String> {
        while self.unanswered > 0 {
            let reply = match self.replies.try_recv() {
                Ok(reply) => reply,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    RescueReply::Updated(Some(Err(BookError::Disk("there is a fault in Lanebook".to_owned()))))
                }
            };
            self.unanswered -= 1;
            match reply {
                RescueReply::Updated(file) => self.file = file,
                RescueReply::Skipped => {}
                RescueReply::Kept { warning } => return Some(warning),
            }
        }
        None
    }
}

struct RescueFiles {
    book: PathBuf,
    elsewhere: Vec<PathBuf>,
    waiting: Option<PathBuf>,
}

impl RescueFiles {
    fn serve(&mut self, orders: &Receiver<RescueOrder>, reply: impl Fn(RescueReply)) {
        while let Ok(first) = orders.recv() {
            let mut orders = [first].into_iter().chain(orders.try_iter()).collect::<Vec<_>>().into_iter().peekable();
            while let Some(order) = orders.next() {
                reply(match order {
                    RescueOrder::Update(_) if matches!(orders.peek(), Some(RescueOrder::Update(_))) => {
                        RescueReply::Skipped
                    }
                    RescueOrder::Update(Some(work)) => RescueReply::Updated(Some(self.update(&work))),
                    RescueOrder::Update(None) => {
                        self.replace_waiting(None);
                        RescueReply::Updated(None)
                    }
                    RescueOrder::Keep(work, why) => RescueReply::Kept { warning: self.keep(&work, &why) },
                });
            }
        }
    }

    fn update(&mut self, work: &RescuedWork) -> Result<PathBuf, BookError> {
        if let Some(file) = self.waiting.as_ref().filter(|file| work.write_over(file).is_ok()) {
            return Ok(file.clone());
        }
        let file = work.write_for(&self.book, &self.elsewhere, RescueKind::Waiting)?;
        self.replace_waiting(Some(file.clone()));
        Ok(file)
    }

    fn replace_waiting(&mut self, file: Option<PathBuf>) {
        if let Some(old) = std::mem::replace(&mut self.waiting, file) {
            // One that is left behind is put away when the book is next opened.
            std::fs::remove_file(old).ok();
        }
    }

    fn keep(&mut self, work: &RescuedWork, why: &str) -> String {
        match work.write_for(&self.book, &self.elsewhere, RescueKind::Lasting) {
            Ok(file) => format!("{why} What you had of {} is kept in {}.", work.titles(), file.display()),
            Err(error) => {
                // The waiting file may now be all there is, so it is never removed.
                self.waiting = None;
                format!("{why} No rescue file could be made. {error}")
            }
        }
    }
}
