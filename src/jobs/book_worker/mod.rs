//! The one thread that owns the window's connection. It only reads and writes the book, and nothing
//! that draws ever waits for it.

mod writer;

pub use writer::{BookWriter, Saving, Stepped};

use super::Failure;
use crate::book::{Book, MarkedChange};
use crate::league::Refusal;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

const WATCH_EVERY: Duration = Duration::from_millis(400);

enum WorkerRequest {
    Save(Arc<MarkedChange>),
    Run(Box<dyn FnOnce(&mut BookWriter) + Send>),
}

/// What the thread has to say, in the order that it happened.
pub enum WorkerEvent<Answer> {
    Saving(Saving),
    Answered(Answer),
    /// The thread has died, and nothing more will be saved.
    Stopped,
}

pub struct BookWorker<Answer> {
    reader: BookReader,
    events: Receiver<WorkerEvent<Answer>>,
    tell: Arc<dyn Fn(WorkerEvent<Answer>) + Send + Sync>,
}

impl<Answer: Send + 'static> BookWorker<Answer> {
    /// `wake` is called after each event. The thread ends when this and every [`BookReader`] are dropped.
    pub fn start(book: Book, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (requests, incoming) = channel();
        let (outgoing, events) = channel();
        let tell: Arc<dyn Fn(WorkerEvent<Answer>) + Send + Sync> = Arc::new(move |event| {
            outgoing.send(event).ok();
            wake();
        });
        let (on_saving, on_death) = (tell.clone(), tell.clone());
        let mut writer = BookWriter::new(book, move |saving| on_saving(WorkerEvent::Saving(saving)));
        std::thread::spawn(move || {
            if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| serve(&mut writer, &incoming))).is_err() {
                on_death(WorkerEvent::Stopped);
            }
        });
        Self { reader: BookReader(requests), events, tell }
    }

    pub fn save(&self, change: Arc<MarkedChange>) {
        self.reader.0.send(WorkerRequest::Save(change)).ok();
    }

    /// Runs `job` once everything before it has had its try at the disk. Its answer comes as an event.
    pub fn run(&self, job: impl FnOnce(&mut BookWriter) -> Answer + Send + 'static) {
        let tell = self.tell.clone();
        self.reader.0.send(WorkerRequest::Run(Box::new(move |writer| tell(WorkerEvent::Answered(job(writer)))))).ok();
    }

    /// Brings the record book's summaries up to date, once everything before has had its try.
    pub fn keep_summaries(&self) {
        let keep = |writer: &mut BookWriter| {
            // They are only a cache, so a book that cannot be written does without them.
            writer
                .write(|book| {
                    super::records::keep_summaries(book);
                    Ok(())
                })
                .ok();
        };
        self.reader.0.send(WorkerRequest::Run(Box::new(keep))).ok();
    }

    pub fn next_event(&self) -> Option<WorkerEvent<Answer>> {
        self.events.try_recv().ok()
    }

    pub fn reader(&self) -> BookReader {
        self.reader.clone()
    }
}

/// A handle through which a thread that may wait reads the book.
#[derive(Clone)]
pub struct BookReader(Sender<WorkerRequest>);

impl BookReader {
    pub fn read<T: Send + 'static, E: Into<Failure>>(
        &self,
        read: impl FnOnce(&Book) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = channel();
        let job = move |writer: &mut BookWriter| drop(reply.send(read(writer.book()).map_err(Into::into)));
        self.0.send(WorkerRequest::Run(Box::new(job))).ok();
        answer.recv().unwrap_or_else(|_| Err(Refusal::new("The book can no longer be read.").into()))
    }
}

fn serve(writer: &mut BookWriter, requests: &Receiver<WorkerRequest>) {
    loop {
        let first = match requests.recv_timeout(WATCH_EVERY) {
            Err(RecvTimeoutError::Disconnected) => return writer.catch_up(),
            first => first.ok(),
        };
        // Whatever arrived during the last wait for the disk goes in with a single one.
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                WorkerRequest::Save(change) => writer.queue(change),
                WorkerRequest::Run(job) => {
                    writer.catch_up();
                    job(writer);
                }
            }
        }
        writer.catch_up();
    }
}
