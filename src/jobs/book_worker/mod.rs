//! The one thread that owns the window's connection. It only reads and writes the book, and nothing
//! that draws ever waits for it.

mod rescue;
mod writer;

pub use rescue::{rescue, write_season};
pub use writer::{Saving, Stepped, Writer};

use super::Failure;
use crate::book::Book;
use crate::league::{Change, Refusal};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

const WATCH_EVERY: Duration = Duration::from_millis(400);

enum Request {
    Save(Change),
    Run(Box<dyn FnOnce(&mut Writer) + Send>),
}

/// What the thread has to say, in the order that it happened.
pub enum Event<Answer> {
    Saving(Saving),
    Answered(Answer),
    /// The thread has died, and nothing more will be saved.
    Stopped,
}

pub struct BookWorker<Answer> {
    reader: Reader,
    events: Receiver<Event<Answer>>,
    tell: Arc<dyn Fn(Event<Answer>) + Send + Sync>,
}

impl<Answer: Send + 'static> BookWorker<Answer> {
    /// `wake` is called after each event. The thread ends when this and every [`Reader`] are dropped.
    pub fn start(book: Book, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (requests, incoming) = channel();
        let (outgoing, events) = channel();
        let tell: Arc<dyn Fn(Event<Answer>) + Send + Sync> = Arc::new(move |event| {
            outgoing.send(event).ok();
            wake();
        });
        let (on_saving, on_death) = (tell.clone(), tell.clone());
        let mut writer = Writer::new(book, move |saving| on_saving(Event::Saving(saving)));
        std::thread::spawn(move || {
            if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| serve(&mut writer, &incoming))).is_err() {
                on_death(Event::Stopped);
            }
        });
        Self { reader: Reader(requests), events, tell }
    }

    pub fn save(&self, change: Change) {
        self.reader.0.send(Request::Save(change)).ok();
    }

    /// Runs `job` once everything before it has had its try at the disk. Its answer comes as an event.
    pub fn run(&self, job: impl FnOnce(&mut Writer) -> Answer + Send + 'static) {
        let tell = self.tell.clone();
        self.reader.0.send(Request::Run(Box::new(move |writer| tell(Event::Answered(job(writer)))))).ok();
    }

    pub fn next_event(&self) -> Option<Event<Answer>> {
        self.events.try_recv().ok()
    }

    pub fn reader(&self) -> Reader {
        self.reader.clone()
    }
}

/// A handle through which a thread that may wait reads the book.
#[derive(Clone)]
pub struct Reader(Sender<Request>);

impl Reader {
    pub fn read<T: Send + 'static, E: Into<Failure>>(
        &self,
        read: impl FnOnce(&Book) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = channel();
        let job = move |writer: &mut Writer| drop(reply.send(read(writer.book()).map_err(Into::into)));
        self.0.send(Request::Run(Box::new(job))).ok();
        answer.recv().unwrap_or_else(|_| Err(Refusal::new("The book can no longer be read.").into()))
    }
}

fn serve(writer: &mut Writer, requests: &Receiver<Request>) {
    loop {
        let first = match requests.recv_timeout(WATCH_EVERY) {
            Err(RecvTimeoutError::Disconnected) => return writer.catch_up(),
            first => first.ok(),
        };
        // Whatever arrived during the last wait for the disk goes in with a single one.
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                Request::Save(change) => writer.queue(change),
                Request::Run(job) => {
                    writer.catch_up();
                    job(writer);
                }
            }
        }
        writer.catch_up();
    }
}
