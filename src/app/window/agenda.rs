//! What has been asked for and is not yet done, in the order it was asked.

use crate::app::action::{Action, Link};
use crate::app::open_book::{Done, LoadedBook};
use crate::app::task::Task;
use crate::jobs::Failure;
use std::collections::VecDeque;
use std::path::PathBuf;

/// Who is told if it fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asker {
    Screen,
    Key,
    /// The page that fills the window.
    Page,
    /// With the dialog's number. It closes if all goes well.
    Dialog(u64),
}

/// One thing asked for: the steps that are left of it.
pub struct AgendaItem {
    pub steps: VecDeque<Action>,
    pub asker: Asker,
}

/// What an item has stopped for.
pub enum Wait {
    /// The book's answer. Later items wait too, so that keys typed after Ctrl+Z land after it.
    Answer,
    /// Another book to open. Later items wait too.
    Opening(PathBuf, Option<Task<LoadedBook>>),
    Work(Option<Task<Done>>),
    /// Changes to reach the disk, and work to end, before the book is left.
    Idle,
}

pub enum Ended {
    Work(Result<Done, Failure>),
    Opening(PathBuf, Result<Box<LoadedBook>, Failure>),
}

#[derive(Default)]
pub struct Agenda {
    queued: VecDeque<AgendaItem>,
    waiting: Vec<(Wait, AgendaItem)>,
}

impl Agenda {
    pub fn add(&mut self, action: Action, asker: Asker) {
        self.queued.push_back(AgendaItem { steps: [action].into(), asker });
    }

    pub fn is_empty(&self) -> bool {
        self.queued.is_empty() && self.waiting.is_empty()
    }

    pub fn has_one_from(&self, asker: Asker) -> bool {
        self.queued.iter().chain(self.waiting.iter().map(|(_, item)| item)).any(|item| item.asker == asker)
    }

    pub fn is_opening(&self) -> bool {
        self.waiting.iter().any(|(wait, _)| matches!(wait, Wait::Opening(..)))
    }

    pub fn has_work(&self) -> bool {
        self.waiting.iter().any(|(wait, _)| matches!(wait, Wait::Work(_)))
    }

    pub fn is_held(&self) -> bool {
        self.waiting.iter().any(|(wait, _)| matches!(wait, Wait::Answer | Wait::Opening(..)))
    }

    /// The next item whose turn it is. Looking at another screen need not wait for the book.
    pub fn next(&mut self) -> Option<AgendaItem> {
        let only_looks = |step: &Action| {
            matches!(step, Action::Follow(Link::Screen(_) | Link::Page(_) | Link::Explain(_)) | Action::Show(_))
        };
        let is_held = self.is_held();
        self.queued.pop_front_if(|item| !is_held || item.steps.iter().all(only_looks))
    }

    pub fn wait(&mut self, wait: Wait, item: AgendaItem) {
        self.waiting.push((wait, item));
    }

    /// It goes on ahead of everything asked for since.
    pub fn resume(&mut self, item: AgendaItem) {
        self.queued.push_front(item);
    }

    /// What was asked of a book that is no longer open.
    pub fn forget_queued(&mut self) {
        self.queued.clear();
    }

    pub fn take_answered(&mut self) -> Option<AgendaItem> {
        self.take(|wait| matches!(wait, Wait::Answer).then_some(())).map(|((), item)| item)
    }

    pub fn take_leaving(&mut self) -> Option<AgendaItem> {
        self.take(|wait| matches!(wait, Wait::Idle).then_some(())).map(|((), item)| item)
    }

    pub fn take_ended(&mut self) -> Option<(Ended, AgendaItem)> {
        self.take(|wait| match wait {
            Wait::Work(task) => Task::finished(task).map(Ended::Work),
            Wait::Opening(path, task) => {
                Task::finished(task).map(|opened| Ended::Opening(path.clone(), opened.map(Box::new)))
            }
            Wait::Answer | Wait::Idle => None,
        })
    }

    fn take<T>(&mut self, mut ended: impl FnMut(&mut Wait) -> Option<T>) -> Option<(T, AgendaItem)> {
        let (index, found) =
            self.waiting.iter_mut().enumerate().find_map(|(index, (wait, _))| Some((index, ended(wait)?)))?;
        Some((found, self.waiting.remove(index).1))
    }
}
