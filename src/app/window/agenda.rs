//! What has been asked for and is not yet done, in the order it was asked.

use crate::app::action::{Action, Exit, Link};
use crate::app::open_book::{Done, Opened};
use crate::app::task::Task;
use crate::jobs::Failure;
use std::collections::VecDeque;
use std::path::PathBuf;

/// Who hears if it fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Screen,
    Key,
    /// With the dialog's number. It closes if all goes well.
    Dialog(u64),
}

/// One thing asked for: the steps that are left of it.
pub struct Item {
    pub steps: VecDeque<Action>,
    pub origin: Origin,
}

/// What an item has stopped for.
pub enum Wait {
    /// The book's answer. Later items wait too, so that keys typed after Ctrl+Z land after it.
    Answer,
    /// The same, for another book.
    Opening(PathBuf, Option<Task<Opened>>),
    Work(Option<Task<Done>>),
    Rescue(Option<Task<(PathBuf, Exit)>>),
    /// Changes to reach the disk, and work to end, before the book is left.
    Quiet,
}

pub enum Ended {
    Work(Result<Done, Failure>),
    Opening(PathBuf, Result<Box<Opened>, Failure>),
    Rescue(Result<(PathBuf, Exit), Failure>),
}

#[derive(Default)]
pub struct Agenda {
    queued: VecDeque<Item>,
    waiting: Vec<(Wait, Item)>,
}

impl Agenda {
    pub fn add(&mut self, action: Action, origin: Origin) {
        self.queued.push_back(Item { steps: [action].into(), origin });
    }

    pub fn is_empty(&self) -> bool {
        self.queued.is_empty() && self.waiting.is_empty()
    }

    pub fn has_one_from(&self, origin: Origin) -> bool {
        self.queued.iter().chain(self.waiting.iter().map(|(_, item)| item)).any(|item| item.origin == origin)
    }

    pub fn is_opening(&self) -> bool {
        self.waiting.iter().any(|(wait, _)| matches!(wait, Wait::Opening(..)))
    }

    pub fn has_work(&self) -> bool {
        self.waiting.iter().any(|(wait, _)| matches!(wait, Wait::Work(_) | Wait::Rescue(_)))
    }

    pub fn is_held(&self) -> bool {
        self.waiting.iter().any(|(wait, _)| matches!(wait, Wait::Answer | Wait::Opening(..)))
    }

    /// The next item whose turn it is. Looking at another screen need not wait for the book.
    pub fn next(&mut self) -> Option<Item> {
        let only_looks = |step: &Action| {
            matches!(step, Action::Follow(Link::Screen(_) | Link::Page(_) | Link::Explain(_)) | Action::Show(_))
        };
        let is_held = self.is_held();
        self.queued.pop_front_if(|item| !is_held || item.steps.iter().all(only_looks))
    }

    pub fn wait(&mut self, wait: Wait, item: Item) {
        self.waiting.push((wait, item));
    }

    /// It goes on ahead of everything asked for since.
    pub fn resume(&mut self, item: Item) {
        self.queued.push_front(item);
    }

    /// What was asked of a book that is no longer open.
    pub fn forget_queued(&mut self) {
        self.queued.clear();
    }

    pub fn take_answered(&mut self) -> Option<Item> {
        self.take(|wait| matches!(wait, Wait::Answer).then_some(())).map(|((), item)| item)
    }

    pub fn take_leaving(&mut self) -> Option<Item> {
        self.take(|wait| matches!(wait, Wait::Quiet).then_some(())).map(|((), item)| item)
    }

    pub fn take_ended(&mut self) -> Option<(Ended, Item)> {
        self.take(|wait| match wait {
            Wait::Work(task) => Task::finished(task).map(Ended::Work),
            Wait::Opening(path, task) => {
                Task::finished(task).map(|opened| Ended::Opening(path.clone(), opened.map(Box::new)))
            }
            Wait::Rescue(task) => Task::finished(task).map(Ended::Rescue),
            Wait::Answer | Wait::Quiet => None,
        })
    }

    fn take<T>(&mut self, mut ended: impl FnMut(&mut Wait) -> Option<T>) -> Option<(T, Item)> {
        let (index, found) =
            self.waiting.iter_mut().enumerate().find_map(|(index, (wait, _))| Some((index, ended(wait)?)))?;
        Some((found, self.waiting.remove(index).1))
    }
}
