//! The one thread that owns the window's connection. It commits changes in the order they were
//! made, keeps any that the disk refuses until it takes them, and watches for other programs' changes.

use super::Failure;
use crate::book::{Book, BookError};
use crate::league::{Change, Refusal};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

const WATCH_EVERY: Duration = Duration::from_millis(400);

type Errand = Box<dyn FnOnce(Result<&mut Book, Failure>) + Send>;

enum Request {
    Save(Change),
    Run(Errand),
}

#[derive(Debug, PartialEq, Eq)]
pub enum News {
    /// This many of the oldest waiting changes are on the disk.
    Saved(usize),
    /// The oldest waiting change, with this sentence, lost to another program's and was dropped.
    Lost(String),
    /// Changes are waiting, and why. They are tried again until they go through.
    Stuck(String),
    ChangedElsewhere,
}

pub struct Keeper {
    requests: Option<Sender<Request>>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    /// `wake` is called whenever there is news.
    pub fn start(book: Book, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, incoming), (outgoing, news)) = (channel(), channel());
        let tell = Box::new(move |news: News| {
            outgoing.send(news).ok();
            wake();
        });
        let mut worker = Worker { version: book.version().ok(), book, waiting: VecDeque::new(), trouble: None, tell };
        Self { requests: Some(requests), news, thread: Some(std::thread::spawn(move || worker.serve(&incoming))) }
    }

    pub fn save(&self, change: Change) {
        if let Some(requests) = &self.requests {
            requests.send(Request::Save(change)).ok();
        }
    }

    /// Runs `errand` once everything before it is saved, and waits for the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Book) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.reader().ask(errand)
    }

    /// A handle through which another thread can ask.
    pub fn reader(&self) -> Reader {
        Reader(self.requests.clone())
    }

    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}

pub struct Reader(Option<Sender<Request>>);

impl Reader {
    pub fn ask<T: Send + 'static>(
        self,
        errand: impl FnOnce(&mut Book) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = channel();
        let errand: Errand = Box::new(move |book| drop(reply.send(book.and_then(errand))));
        if let Some(requests) = self.0 {
            requests.send(Request::Run(errand)).ok();
        }
        answer.recv().unwrap_or_else(|_| Err(Refusal::new("The book has been closed.").into()))
    }
}

/// Closing waits until everything typed is on the disk.
impl Drop for Keeper {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

struct Worker {
    book: Book,
    version: Option<i64>,
    waiting: VecDeque<Change>,
    trouble: Option<String>,
    tell: Box<dyn Fn(News) + Send>,
}

impl Worker {
    fn serve(&mut self, requests: &Receiver<Request>) {
        loop {
            let first = match requests.recv_timeout(WATCH_EVERY) {
                Err(RecvTimeoutError::Disconnected) => return self.save_waiting(),
                first => first.ok(),
            };
            // Whatever arrived during the last wait for the disk goes in with a single one.
            for request in first.into_iter().chain(requests.try_iter()) {
                match request {
                    Request::Save(change) => self.waiting.push_back(change),
                    Request::Run(errand) => {
                        self.save_waiting();
                        errand(self.trouble.clone().map_or(Ok(&mut self.book), |trouble| {
                            Err(Refusal::new(format!("Earlier changes are not saved yet. {trouble}")).into())
                        }));
                    }
                }
            }
            self.save_waiting();
            let version = self.book.version().ok().or(self.version);
            if self.trouble.is_none() && std::mem::replace(&mut self.version, version) != version {
                (self.tell)(News::ChangedElsewhere);
            }
        }
    }

    fn save_waiting(&mut self) {
        let mut at_once = self.waiting.len();
        while !self.waiting.is_empty() {
            let reconnected = if self.trouble.is_some() { self.book.reconnect() } else { Ok(()) };
            match reconnected.and_then(|()| self.book.apply_all(self.waiting.iter().take(at_once))) {
                Ok(()) => {
                    self.waiting.drain(..at_once);
                    (self.tell)(News::Saved(at_once));
                }
                // One at a time from here, to find the one that lost and keep the rest.
                Err(BookError::Conflict) if at_once > 1 => at_once = 1,
                Err(BookError::Conflict) => {
                    if let Some(lost) = self.waiting.pop_front() {
                        (self.tell)(News::Lost(lost.sentence));
                    }
                }
                Err(error) => {
                    if self.trouble.replace(error.to_string()) != Some(error.to_string()) {
                        (self.tell)(News::Stuck(error.to_string()));
                    }
                    return;
                }
            }
            if self.trouble.take().is_some() {
                self.version = None;
            }
        }
    }
}
