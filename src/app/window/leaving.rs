//! Opening, closing and quitting, with nothing typed left behind.

use super::acting::NextStep;
use super::agenda::Wait;
use super::{FullPage, Window};
use crate::app::action::{Action, Exit};
use crate::app::claim::Claim;
use crate::app::dialogs::{Backups, Dialog};
use crate::app::forms;
use crate::app::open_book::{LoadedBook, OpenBook};
use crate::app::router::Router;
use crate::app::screens::Welcome;
use crate::app::settings::rescue_folders;
use crate::app::task::Task;
use crate::book::{self, BookError};
use crate::jobs::Failure;
use crate::league::{Refusal, refuse};
use egui::{UserAttentionType, ViewportCommand};
use std::path::Path;

fn come_forward(context: &egui::Context) {
    // Wayland lets no window raise itself, but can mark one that wants attention.
    let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
    for command in [ViewportCommand::Minimized(false), ViewportCommand::Focus, attention] {
        context.send_viewport_cmd_to(egui::ViewportId::ROOT, command);
    }
}

impl Window {
    /// What must come before `go_on`: keeping a score or an amount half typed, or asking about changed rules.
    pub(super) fn save_pending_input(
        &mut self,
        leaves_the_screen: bool,
        go_on: impl Fn() -> Action + Clone + 'static,
    ) -> Result<Option<NextStep>, Failure> {
        let Some(book) = &self.book else { return Ok(None) };
        if let Some(typed) = self.router.store_typed(book)? {
            return Ok(Some(NextStep::Do(vec![typed.into(), go_on()])));
        }
        let rules = if leaves_the_screen { self.router.unapplied_rules() } else { None };
        Ok(rules.map(|rules| self.ask_in_view(forms::leaving::unapplied_rules(rules, go_on))))
    }

    /// Whether nothing is under way that will end by itself.
    pub(super) fn is_idle(&self) -> bool {
        !self.agenda.has_work() && !self.book.as_ref().is_some_and(OpenBook::is_saving)
    }

    pub(super) fn leave(&mut self, exit: Exit) -> Result<NextStep, Failure> {
        if exit == Exit::Quit && self.page.as_ref().is_some_and(FullPage::has_work) {
            return Ok(self.ask_in_view(forms::leaving::unfinished_page()));
        }
        let again = exit.clone();
        if let Some(first) = self.save_pending_input(true, move || Action::Leave(again.clone()))? {
            return Ok(first);
        }
        // Asking twice gets past a printer that never answers, but never past unsaved changes.
        let is_insistent = self.agenda.take_leaving().is_some();
        if self.book.as_ref().is_some_and(OpenBook::is_saving) || (self.agenda.has_work() && !is_insistent) {
            return Ok(NextStep::RetryWhenIdle(Action::Leave(exit)));
        }
        let unsaved = self.book.as_ref().and_then(|book| book.saves().trouble().zip(book.rescue().file()));
        Ok(match unsaved {
            Some((trouble, file)) => self.ask_in_view(forms::rescue::on_leaving(trouble, file, exit)),
            None => self.exit(exit),
        })
    }

    /// The window may be minimized.
    fn ask_in_view(&mut self, dialog: impl Into<Dialog>) -> NextStep {
        come_forward(&self.context);
        self.open_dialog(dialog);
        NextStep::Asked
    }

    pub(super) fn exit(&mut self, exit: Exit) -> NextStep {
        match exit {
            Exit::Open(path, season) => {
                let file = path.clone();
                let opening = Task::start(&self.context, move || Ok(LoadedBook::new(&file, season)?));
                return NextStep::Wait(Wait::Opening(path, Some(opening)));
            }
            Exit::Close => {
                self.put_on_show(None);
                self.claim = None;
                self.settings.last_book = None;
            }
            Exit::Quit => {
                self.may_quit = true;
                self.context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        NextStep::Do(Vec::new())
    }

    pub(super) fn take_opened(&mut self, path: &Path, opened: Result<LoadedBook, Failure>) -> Result<(), Failure> {
        match opened {
            Ok(mut opened) => {
                self.claim(path)?;
                let waiting_rescue = opened.waiting_rescue.take();
                let context = self.context.clone();
                let book = OpenBook::new(opened, move || context.request_repaint());
                self.settings.opened(book.path());
                self.put_on_show(Some(book));
                if let Some(rescue) = waiting_rescue {
                    self.open_dialog(forms::rescue::offer(rescue));
                }
            }
            Err(Failure::Book(BookError::NoLeague)) => self.open_dialog(forms::book::bring_back(path)),
            Err(Failure::Book(error)) if error.is_damage() && !book::backups(path).is_empty() => {
                self.open_dialog(Dialog::Backups(Backups::of(path, Some(format!("{}: {error}", path.display())))));
            }
            Err(failure) => {
                let why = match failure {
                    Failure::Book(error) if error.is_lasting() => Refusal::new(error.to_string()).at(path.display()),
                    failure => failure.into(),
                };
                let Some(file) = book::waiting_rescue_files(path, &rescue_folders()).pop_last() else {
                    return Err(why.into());
                };
                self.open_dialog(forms::rescue::without_its_book(&why.cause, &file));
            }
        }
        Ok(())
    }

    fn claim(&mut self, book: &Path) -> Result<(), Refusal> {
        let Some(folder) = &self.claims else { return Ok(()) };
        if self.claim.as_ref().is_some_and(|claim| claim.is_on(book, folder)) {
            return Ok(());
        }
        let Some(claim) = Claim::take_or_knock(book, folder) else {
            refuse!("{} is open in another window.", book.display());
        };
        let context = self.context.clone();
        claim.listen(move || come_forward(&context));
        self.claim = Some(claim);
        Ok(())
    }

    fn put_on_show(&mut self, book: Option<OpenBook>) {
        self.book = book;
        self.start_afresh();
        self.welcome = Welcome::default();
        self.status.notice = None;
        self.agenda.forget_queued();
    }

    pub(super) fn start_afresh(&mut self) {
        self.router = self.book.as_ref().map(Router::opening).unwrap_or_default();
        self.page = None;
    }
}
