//! Opening, closing and quitting, with nothing typed left behind.

use super::acting::Then;
use super::agenda::{Origin, Wait};
use super::{Page, Window};
use crate::app::action::{Action, Exit};
use crate::app::claim::Claim;
use crate::app::dialogs::{Backups, Dialog};
use crate::app::forms;
use crate::app::open_book::{Done, OpenBook, Opened};
use crate::app::router::Router;
use crate::app::screens::Welcome;
use crate::app::settings::rescue_folders;
use crate::app::task::Task;
use crate::book::{self, BookError};
use crate::jobs::Failure;
use crate::jobs::book_worker::rescue;
use crate::league::{Refusal, refuse};
use egui::ViewportCommand;
use std::path::{Path, PathBuf};

fn come_forward(context: &egui::Context) {
    for command in [ViewportCommand::Minimized(false), ViewportCommand::Focus] {
        context.send_viewport_cmd_to(egui::ViewportId::ROOT, command);
    }
}

impl Window {
    /// What must come before `go_on`: keeping a score or an amount half typed, or asking about changed rules.
    pub(super) fn see_to_typed_work(
        &mut self,
        leaves_the_screen: bool,
        go_on: impl Fn() -> Action + Clone + 'static,
    ) -> Result<Option<Then>, Failure> {
        let Some(book) = &self.book else { return Ok(None) };
        if let Some(typed) = self.router.store_typed(book)? {
            return Ok(Some(Then::Do(vec![typed.into(), go_on()])));
        }
        let rules = self.router.unapplied_rules().filter(|_| leaves_the_screen);
        Ok(rules.map(|rules| self.ask_in_view(forms::leaving::unapplied_rules(rules, go_on))))
    }

    /// Whether nothing is under way that will end by itself.
    pub(super) fn is_quiet(&self) -> bool {
        let is_saving = |book: &OpenBook| !book.saves().is_empty() && book.saves().trouble().is_none();
        !self.agenda.has_work() && !self.book.as_ref().is_some_and(is_saving)
    }

    pub(super) fn leave(&mut self, exit: Exit) -> Result<Then, Failure> {
        if exit == Exit::Quit && self.page.as_ref().is_some_and(Page::has_work) {
            return Ok(self.ask_in_view(forms::leaving::unfinished_page()));
        }
        let again = exit.clone();
        if let Some(first) = self.see_to_typed_work(true, move || Action::Leave(again.clone()))? {
            return Ok(first);
        }
        let saves = self.book.as_ref().map(OpenBook::saves).filter(|saves| !saves.is_empty());
        // Asking twice gets past a printer that never answers, but never past unsaved changes.
        let is_insistent = self.agenda.take_leaving().is_some() && saves.is_none();
        if !self.is_quiet() && !is_insistent {
            return Ok(Then::Retry(Action::Leave(exit)));
        }
        Ok(match saves.and_then(|saves| saves.trouble()) {
            Some(trouble) => self.ask_in_view(forms::leaving::unsaved_changes(&trouble.to_string(), exit)),
            None => self.exit(exit),
        })
    }

    /// The window may be minimized.
    fn ask_in_view(&mut self, dialog: impl Into<Dialog>) -> Then {
        come_forward(&self.context);
        self.open_dialog(dialog);
        Then::Asked
    }

    pub(super) fn exit(&mut self, exit: Exit) -> Then {
        match exit {
            Exit::Open(path, season) => {
                let file = path.clone();
                let opening = Task::start(&self.context, move || Ok(Opened::new(&file, season)?));
                return Then::Wait(Wait::Opening(path, Some(opening)));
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
        Then::Do(Vec::new())
    }

    pub(super) fn take_opened(&mut self, path: &Path, opened: Result<Opened, Failure>) -> Result<(), Failure> {
        match opened {
            Ok(opened) => {
                self.claim(path)?;
                let context = self.context.clone();
                let book = OpenBook::new(opened, move || context.request_repaint());
                self.settings.opened(book.path());
                self.put_on_show(Some(book));
            }
            Err(Failure::Book(BookError::NoLeague)) => self.open_dialog(forms::book::bring_back(path)),
            Err(Failure::Book(error)) if error.is_damage() && !book::backups(path).is_empty() => {
                self.open_dialog(Dialog::Backups(Backups::of(path, Some(format!("{}: {error}", path.display())))));
            }
            Err(Failure::Book(error)) if error.is_lasting() => {
                return Err(Refusal::new(error.to_string()).at(path.display()).into());
            }
            Err(failure) => return Err(failure),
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
        self.router = book.as_ref().map(Router::opening).unwrap_or_default();
        self.book = book;
        self.page = None;
        self.welcome = Welcome::default();
        self.status.notice = None;
        self.agenda.forget_queued();
    }

    /// Writes the season as it is now, wherever and whenever it is called.
    fn rescuer(&self) -> Option<impl FnOnce() -> Result<PathBuf, BookError> + Send + use<>> {
        let book = self.book.as_ref()?;
        let (season, path) = (book.season().clone(), book.path().to_owned());
        Some(move || rescue(&season, &path, &rescue_folders()))
    }

    pub(super) fn rescue_because(&mut self, why: String) {
        let Some(rescue) = self.rescuer() else { return };
        let work = move || {
            let warning = match rescue() {
                Ok(file) => format!("{why} The season as you had it is kept in {}.", file.display()),
                Err(error) => format!("{why} No rescue file could be made. {error}"),
            };
            Ok(Done { warning: Some(warning), ..Done::default() })
        };
        self.agenda.add(Action::work(work), Origin::Screen);
    }

    pub(super) fn rescue_before(&mut self, exit: Exit) -> Then {
        let Some(rescue) = self.rescuer() else { return self.exit(exit) };
        let offer = move || Ok(rescue().map(|file| (file, exit))?);
        Then::Wait(Wait::Rescue(Some(Task::start(&self.context, offer))))
    }
}
