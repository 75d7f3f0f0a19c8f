//! Carrying out actions: the one place where the open book is changed.

use super::agenda::{AgendaItem, Asker, Ended, Wait};
use super::{FullPage, Window};
use crate::app::action::{Action, Actions, Link};
use crate::app::advice::advised;
use crate::app::dialogs::{ClassList, Dialog, TextOfScores};
use crate::app::notice::Notice;
use crate::app::open_book::{BookEvent, Done, OpenBook, Request, RequestProgress};
use crate::app::task::Task;
use crate::import;
use crate::jobs::Failure;
use crate::jobs::captains_text::MOST_CHARACTERS;
use crate::league::{Change, refuse};
use crate::tally::explain::Explanation;
use std::path::PathBuf;

/// What one step leads to.
pub(super) enum NextStep {
    /// These, before the steps that are left.
    Do(Vec<Action>),
    Wait(Wait),
    /// This step again, once the window is idle.
    RetryWhenIdle(Action),
    /// This step again, once the book has answered another.
    RetryWhenAnswered(Action),
    /// A question has been put, whose answer takes the place of the steps that are left.
    Asked,
}

pub(super) const GO_ON: Result<NextStep, Failure> = Ok(NextStep::Do(Vec::new()));

impl Window {
    pub(super) fn act(&mut self, actions: Actions) {
        for action in actions.0 {
            let asker = if matches!(action, Action::Press(_)) { Asker::Key } else { Asker::Screen };
            self.agenda.add(action, asker);
        }
        while let Some(item) = self.agenda.next() {
            self.context.request_repaint();
            self.advance(item);
        }
    }

    /// Takes in whatever the book's thread and the others have finished.
    pub(super) fn take_in_results(&mut self) {
        while let Some(event) = self.book.as_mut().and_then(OpenBook::poll) {
            match event {
                BookEvent::Answer(done) => {
                    if let Some(item) = self.agenda.take_answered() {
                        self.resume(item, done);
                    }
                }
                BookEvent::Warning(warning) => self.status.warn(warning),
            }
        }
        while let Some((ended, item)) = self.agenda.take_ended() {
            match ended {
                Ended::Work(done) => self.resume(item, done),
                Ended::Opening(path, opened) => {
                    let done = self.take_opened(&path, opened.map(|opened| *opened)).map(|()| Done::default());
                    self.resume(item, done);
                }
            }
        }
        if let Some(item) = self.is_idle().then(|| self.agenda.take_leaving()).flatten() {
            self.agenda.resume(item);
        }
    }

    fn advance(&mut self, mut item: AgendaItem) {
        while let Some(step) = item.steps.pop_front() {
            match self.carry_out(step) {
                Ok(NextStep::Do(first)) => item.steps = first.into_iter().chain(item.steps).collect(),
                Ok(NextStep::Wait(wait)) => return self.agenda.wait(wait, item),
                Ok(NextStep::RetryWhenIdle(step)) => {
                    item.steps.push_front(step);
                    return self.agenda.wait(Wait::Idle, item);
                }
                Ok(NextStep::RetryWhenAnswered(step)) => {
                    item.steps.push_front(step);
                    return self.agenda.resume(item);
                }
                Ok(NextStep::Asked) => return,
                Err(failure) => return self.report(failure, item.asker),
            }
        }
        let is_its_dialog = item.asker == Asker::Dialog(self.dialog_number);
        if let Some(Dialog::Form(form)) = self.dialog.take_if(|_| is_its_dialog) {
            for (question, answer) in form.to_remember() {
                self.settings.remember(&question, answer);
            }
        }
    }

    fn resume(&mut self, mut item: AgendaItem, done: Result<Done, Failure>) {
        let Done { said, warning, game, issued, .. } = match done {
            Ok(done) => done,
            Err(failure) if item.asker == Asker::Key => return self.report(failure, Asker::Screen),
            Err(failure) => return self.report(failure, item.asker),
        };
        if let Some(warning) = warning {
            self.status.warn(warning);
        }
        let shown = game.zip(self.book.as_ref()).and_then(|(at, book)| self.router.show_undone(at, book));
        let requests = shown.into_iter().chain(issued.map(Request::NoteIssued)).map(Action::Book);
        item.steps = requests.chain(said.map(Action::Say)).chain(item.steps).collect();
        self.agenda.resume(item);
    }

    fn report(&mut self, failure: Failure, asker: Asker) {
        match (asker, &mut self.dialog, &mut self.page) {
            (Asker::Key, ..) => self.router.refuse_key(failure.into()),
            (Asker::Dialog(number), Some(dialog), _) if number == self.dialog_number => dialog.refuse(advised(failure)),
            (Asker::Page, _, Some(FullPage::NewLeague(page))) => page.refuse(advised(failure)),
            (Asker::Page, _, Some(FullPage::Import(page))) => page.refuse(advised(failure)),
            (.., None) if self.book.is_some() => self.status.notice = Some(Notice::Problem(advised(failure))),
            (_, _, Some(page)) if page.has_work() || asker == Asker::Page => {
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

    fn carry_out(&mut self, action: Action) -> Result<NextStep, Failure> {
        match action {
            Action::Follow(link) => return self.follow(link),
            Action::Book(request) => return self.ask_the_book(request),
            Action::Work(work) => return Ok(NextStep::Wait(Wait::Work(Some(Task::start(&self.context, work))))),
            Action::Press(key) => {
                return Ok(NextStep::Do(
                    self.book.as_ref().map(|book| self.router.press(&key, book)).unwrap_or_default(),
                ));
            }
            Action::InTurn(steps) => return Ok(NextStep::Do(steps)),
            Action::Leave(exit) => return self.leave(exit),
            Action::Abandon(exit) => return Ok(self.exit(exit)),
            Action::Import { book, is_new_book, change } => return Ok(self.save_import(book, is_new_book, change)),
            Action::Ask(form) => self.open_dialog(*form),
            Action::Show(explanation) => self.open_dialog(Dialog::Explanation(explanation)),
            Action::ReadText(pair, text) => {
                if text.chars().count() > MOST_CHARACTERS {
                    refuse!("That is too long for one match's scores; the most is {MOST_CHARACTERS} letters.");
                }
                if let Some(book) = &self.book {
                    self.open_dialog(Dialog::CaptainsText(TextOfScores::new(text, book.season(), pair)));
                }
            }
            Action::Say(text) => self.status.notice = Some(Notice::Plain(text)),
            Action::DismissWarnings => self.status.warnings.clear(),
            Action::DiscardRules => self.router.discard_rules(),
            Action::DiscardPage => self.page = None,
            Action::StartAfresh => self.start_afresh(),
            Action::Remember(question, answer) => self.settings.remember(&question, answer),
            Action::SetOrder(order) => self.settings.order = order,
        }
        GO_ON
    }

    /// The open book is written by its worker alone.
    fn save_import(&self, path: PathBuf, is_new_book: bool, change: Change) -> NextStep {
        let season = Some(change.season);
        let night = if is_new_book { None } else { import::night_of_scores(&change) };
        let night = night.map(|night| Request::ShowSession(night).into());
        let is_open =
            |book: &OpenBook| book.path().canonicalize().is_ok_and(|own| path.canonicalize().ok() == Some(own));
        if !is_new_book && self.book.as_ref().is_some_and(is_open) {
            let save = Request::job(move |book| {
                book.take_import(&change)?;
                Ok(Done { season, ..Done::saying(change.sentence) })
            });
            return NextStep::Do([save.into()].into_iter().chain(night).chain([Action::StartAfresh]).collect());
        }
        let (file, said) = (path.clone(), Action::Say(change.sentence.clone()));
        let save = Action::work(move || import::save(&file, is_new_book, &change).map(|_| Done::default()));
        NextStep::Do([save, Action::open(path, season)].into_iter().chain(night).chain([said]).collect())
    }

    fn ask_the_book(&mut self, request: Request) -> Result<NextStep, Failure> {
        let Some(book) = &mut self.book else { return GO_ON };
        if self.agenda.is_held() {
            return Ok(NextStep::RetryWhenAnswered(request.into()));
        }
        match book.carry_out(request)? {
            RequestProgress::Waiting => return Ok(NextStep::Wait(Wait::Answer)),
            RequestProgress::Done(Some(notice)) => self.status.notice = Some(notice),
            RequestProgress::Done(None) => {}
        }
        GO_ON
    }

    fn follow(&mut self, link: Link) -> Result<NextStep, Failure> {
        if link.moves_the_cursor()
            && let Some(first) =
                self.save_pending_input(link.leaves_the_screen(self.router.on_show()), move || link.into())?
        {
            return Ok(first);
        }
        if let Link::Command(command) = link {
            return Ok(NextStep::Do(self.run_command(command).into_iter().collect()));
        }
        let Some(book) = &self.book else { return GO_ON };
        match link {
            Link::Explain(figure) => return Ok(NextStep::Do(vec![Action::Show(book.tally().explain(figure))])),
            Link::Game(season, _) | Link::Season(season) if season != book.season().id() => {
                let is_there = book.seasons().iter().any(|entry| entry.id == season);
                let steps = [Request::ShowSeason(season).into(), link.into()];
                return Ok(NextStep::Do(if is_there { steps.into() } else { Vec::new() }));
            }
            Link::Picture(id) => {
                self.open_dialog(Dialog::Picture(id, Box::default()));
                return GO_ON;
            }
            Link::Classes => {
                self.context.memory_mut(|memory| memory.stop_text_input());
                self.open_dialog(Dialog::Classes(ClassList::of(book.season())));
                return GO_ON;
            }
            Link::Week(_) | Link::Outing(_) => {}
            // Focus goes back to nobody, which is how a grid gets the keyboard.
            _ => self.context.memory_mut(|memory| memory.stop_text_input()),
        }
        if matches!(link, Link::Season(_)) {
            self.status.notice = None;
        }
        Ok(NextStep::Do(self.router.follow(link, book).map(Action::Book).into_iter().collect()))
    }
}
