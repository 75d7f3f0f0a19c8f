//! Carrying out actions: the one place where the open book is changed.

use super::agenda::{Ended, Item, Origin, Wait};
use super::{Page, Window};
use crate::app::action::{Action, Actions, Link};
use crate::app::advice::advised;
use crate::app::dialogs::Dialog;
use crate::app::forms;
use crate::app::notice::Notice;
use crate::app::open_book::{Done, Heard, OpenBook, Progress, Request};
use crate::app::task::Task;
use crate::jobs::Failure;
use crate::tally::explain::Explanation;

/// What one step leads to.
pub(super) enum Then {
    /// These, before the steps that are left.
    Do(Vec<Action>),
    Wait(Wait),
    /// This step again, once the window is quiet.
    Retry(Action),
    /// This step again, once the book has answered another.
    Requeue(Action),
    /// A question has been put, whose answer takes the place of the steps that are left.
    Asked,
}

pub(super) const GO_ON: Result<Then, Failure> = Ok(Then::Do(Vec::new()));

impl Window {
    pub(super) fn act(&mut self, actions: Actions) {
        for action in actions.0 {
            let origin = if matches!(action, Action::Press(_)) { Origin::Key } else { Origin::Screen };
            self.agenda.add(action, origin);
        }
        while let Some(item) = self.agenda.next() {
            self.context.request_repaint();
            self.advance(item);
        }
    }

    /// Takes in whatever the book's thread and the others have finished.
    pub(super) fn hear(&mut self) {
        while let Some(heard) = self.book.as_mut().and_then(OpenBook::poll) {
            match heard {
                Heard::Answer(done) => {
                    if let Some(item) = self.agenda.take_answered() {
                        self.resume(item, done);
                    }
                }
                Heard::NeedsRescue(why) => self.rescue_because(why),
                Heard::Warning(warning) => self.status.warn(warning),
            }
        }
        while let Some((ended, item)) = self.agenda.take_ended() {
            match ended {
                Ended::Work(done) => self.resume(item, done),
                Ended::Opening(path, opened) => {
                    let done = self.take_opened(&path, opened.map(|opened| *opened)).map(|()| Done::default());
                    self.resume(item, done);
                }
                Ended::Rescue(Ok((file, exit))) => self.open_dialog(forms::leaving::rescued(&file, exit)),
                Ended::Rescue(Err(failure)) => self.report(failure, item.origin),
            }
        }
        if let Some(item) = self.is_quiet().then(|| self.agenda.take_leaving()).flatten() {
            self.agenda.resume(item);
        }
    }

    fn advance(&mut self, mut item: Item) {
        while let Some(step) = item.steps.pop_front() {
            match self.carry_out(step) {
                Ok(Then::Do(first)) => item.steps = first.into_iter().chain(item.steps).collect(),
                Ok(Then::Wait(wait)) => return self.agenda.wait(wait, item),
                Ok(Then::Retry(step)) => {
                    item.steps.push_front(step);
                    return self.agenda.wait(Wait::Quiet, item);
                }
                Ok(Then::Requeue(step)) => {
                    item.steps.push_front(step);
                    return self.agenda.resume(item);
                }
                Ok(Then::Asked) => return,
                Err(failure) => return self.report(failure, item.origin),
            }
        }
        let is_its_dialog = item.origin == Origin::Dialog(self.dialog_number);
        if let Some(Dialog::Form(form)) = self.dialog.take_if(|_| is_its_dialog) {
            for (question, answer) in form.to_remember() {
                self.settings.remember(&question, answer);
            }
        }
    }

    fn resume(&mut self, mut item: Item, done: Result<Done, Failure>) {
        let Done { said, warning, game, issued, .. } = match done {
            Ok(done) => done,
            Err(failure) if item.origin == Origin::Key => return self.report(failure, Origin::Screen),
            Err(failure) => return self.report(failure, item.origin),
        };
        if let Some(warning) = warning {
            self.status.warn(warning);
        }
        let shown = game.zip(self.book.as_ref()).and_then(|(at, book)| self.router.show_undone(at, book));
        let requests = shown.into_iter().chain(issued.map(Request::NoteIssued)).map(Action::Book);
        item.steps = requests.chain(said.map(Action::Say)).chain(item.steps).collect();
        self.agenda.resume(item);
    }

    fn report(&mut self, failure: Failure, origin: Origin) {
        match (origin, &mut self.dialog) {
            (Origin::Key, _) => self.router.refuse_key(failure.into()),
            (Origin::Dialog(number), Some(dialog)) if number == self.dialog_number => dialog.refuse(advised(failure)),
            _ if self.book.is_some() && self.page.is_none() => {
                self.status.notice = Some(Notice::Problem(advised(failure)))
            }
            _ if self.page.as_ref().is_some_and(Page::has_work) => {
                let title = "Something could not be finished".to_owned();
                self.open_dialog(Dialog::Explanation(Explanation { title, lines: vec![advised(failure)] }))
            }
            _ => {
                self.page = None;
                self.welcome.problem = Some(advised(failure));
                self.status.notice = self.welcome.problem.clone().map(Notice::Problem);
            }
        }
    }

    fn carry_out(&mut self, action: Action) -> Result<Then, Failure> {
        match action {
            Action::Follow(link) => return self.follow(link),
            Action::Book(request) => return self.ask_the_book(request),
            Action::Work(work) => return Ok(Then::Wait(Wait::Work(Some(Task::start(&self.context, work))))),
            Action::Press(key) => {
                return Ok(Then::Do(self.book.as_ref().map(|book| self.router.press(&key, book)).unwrap_or_default()));
            }
            Action::InTurn(steps) => return Ok(Then::Do(steps)),
            Action::Leave(exit) => return self.leave(exit),
            Action::Abandon(exit) => return Ok(self.exit(exit)),
            Action::Rescue(exit) => return Ok(self.rescue_before(exit)),
            Action::Ask(form) => self.open_dialog(*form),
            Action::Show(explanation) => self.open_dialog(Dialog::Explanation(explanation)),
            Action::Say(text) => self.status.notice = Some(Notice::Plain(text)),
            Action::DismissWarnings => self.status.warnings.clear(),
            Action::DiscardRules => self.router.discard_rules(),
            Action::DiscardPage => self.page = None,
            Action::Remember(question, answer) => self.settings.remember(&question, answer),
            Action::SetOrder(order) => self.settings.order = order,
        }
        GO_ON
    }

    fn ask_the_book(&mut self, request: Request) -> Result<Then, Failure> {
        let Some(book) = &mut self.book else { return GO_ON };
        if self.agenda.is_held() {
            return Ok(Then::Requeue(request.into()));
        }
        match book.carry_out(request)? {
            Progress::Waiting => return Ok(Then::Wait(Wait::Answer)),
            Progress::Done(Some(notice)) => self.status.notice = Some(notice),
            Progress::Done(None) => {}
        }
        GO_ON
    }

    fn follow(&mut self, link: Link) -> Result<Then, Failure> {
        if link.moves_the_cursor()
            && let Some(first) =
                self.see_to_typed_work(link.leaves_the_screen(self.router.on_show()), move || link.into())?
        {
            return Ok(first);
        }
        if let Link::Command(command) = link {
            return Ok(Then::Do(self.obey(command).into_iter().collect()));
        }
        let Some(book) = &self.book else { return GO_ON };
        match link {
            Link::Explain(figure) => return Ok(Then::Do(vec![Action::Show(book.tally().explain(figure))])),
            Link::Game(season, _) | Link::Season(season) if season != book.season().id() => {
                let is_there = book.seasons().iter().any(|entry| entry.id == season);
                let steps = [Request::ShowSeason(season).into(), link.into()];
                return Ok(Then::Do(if is_there { steps.into() } else { Vec::new() }));
            }
            Link::Picture(id) => {
                self.open_dialog(Dialog::Picture(id, Box::default()));
                return GO_ON;
            }
            Link::Week(_) | Link::Outing(_) => {}
            // Focus goes back to nobody, which is how a grid gets the keyboard.
            _ => self.context.memory_mut(|memory| memory.stop_text_input()),
        }
        if matches!(link, Link::Season(_)) {
            self.status.notice = None;
        }
        Ok(Then::Do(self.router.follow(link, book).map(Action::Book).into_iter().collect()))
    }
}
