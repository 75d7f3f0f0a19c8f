//! The window as a whole: which page is up, and carrying out what its screens ask for.

use super::action::{Action, Actions, Command, Link, View};
use super::advice::advised;
use super::commands::SHORTCUTS;
use super::desk::{Desk, Notice};
use super::dialogs::{Backups, Dialog, Find, Form, Stays, book_forms};
use super::screens::{ImportPage, NewLeaguePage, Practice, Screens, Welcome};
use super::settings::Settings;
use super::{shell, theme};
use crate::book::{self, BookError, Direction};
use crate::jobs::Failure;
use crate::league::SeasonId;
use crate::tally::explain::Explanation;
use egui::{Context, Ui, ViewportCommand};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

/// A job that takes the whole window, with or without a book open.
enum Page {
    NewLeague(Box<NewLeaguePage>),
    Import(Box<ImportPage>),
    Practice(Box<Practice>),
}

pub struct Window {
    pub(super) settings: Settings,
    pub(super) desk: Option<Desk>,
    pub(super) screens: Screens,
    welcome: Welcome,
    page: Option<Page>,
    dialog: Option<Dialog>,
    title: String,
    stored: Settings,
    /// What is chosen from the system's own menus, where it has them.
    pub(super) menu_bar: Option<Receiver<Command>>,
}

impl Window {
    pub fn new(context: &Context, storage: Option<&dyn eframe::Storage>, file: Option<PathBuf>) -> Self {
        theme::install(context);
        let settings = Settings::load(storage);
        let file = file.or_else(|| settings.last_book.clone().filter(|book| book.exists()));
        let mut window = Self {
            stored: settings.clone(),
            settings,
            desk: None,
            screens: Screens::default(),
            welcome: Welcome::default(),
            page: None,
            dialog: None,
            title: String::new(),
            menu_bar: None,
        };
        if let Some(file) = file {
            window.open(context, &file, None);
        }
        window
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (context, mut actions) = (ui.ctx().clone(), Actions::default());
        if let Some(desk) = &mut self.desk {
            desk.hear_news();
            self.screens.hear_tasks(&mut actions);
            if self.dialog.is_none() && self.page.is_none() {
                self.screens.take_keys(&context, desk, &self.settings, &mut actions);
            }
        }
        if self.dialog.is_none() {
            self.take_shortcuts(&context, &mut actions);
        }
        for command in self.menu_bar.iter().flat_map(Receiver::try_iter) {
            if self.dialog.is_none() || command == Command::Quit {
                actions.push(command);
            }
        }
        // Before drawing too, so that keys typed straight after a shortcut reach what it opens.
        self.act(&context, &mut actions);

        let stays = match (&mut self.page, &self.desk) {
            (Some(Page::NewLeague(page)), _) => page.show(ui, &mut actions),
            (Some(Page::Import(page)), _) => page.show(ui, &mut actions),
            (Some(Page::Practice(page)), _) => page.show(ui, self.dialog.is_none()),
            (None, Some(desk)) => {
                shell::show(
                    ui,
                    &mut self.screens,
                    &mut View { desk, settings: &mut self.settings, actions: &mut actions },
                );
                Stays::Open
            }
            (None, None) => {
                self.welcome.show(ui, &self.settings, &mut actions);
                Stays::Open
            }
        };
        self.page.take_if(|_| stays == Stays::Closed);
        self.dialog.take_if(|dialog| dialog.show(&context, self.desk.as_mut(), &mut actions) == Stays::Closed);
        self.act(&context, &mut actions);

        let title = self
            .desk
            .as_ref()
            .map_or("Lanebook".to_owned(), |desk| format!("{} – Lanebook", desk.season().league.name));
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if context.input(|input| input.viewport().close_requested()) && !self.may_leave_book() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    fn take_shortcuts(&mut self, context: &Context, actions: &mut Actions) {
        let is_typing = context.text_edit_focused();
        for (shortcut, command) in SHORTCUTS {
            if !(is_typing && matches!(command, Command::Undo | Command::Redo)) {
                let presses =
                    context.input_mut(|input| input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key));
                for _ in 0..presses {
                    actions.push(command);
                }
            }
        }
        if let Some(desk) = self.desk.as_ref().filter(|_| self.page.is_none()) {
            shell::take_shortcuts(context, desk, actions);
        }
        let dropped = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let Some(dropped) = dropped.filter(|_| !matches!(self.page, Some(Page::NewLeague(_)))) else { return };
        if dropped.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(book::EXTENSION)) {
            actions.push(Action::OpenBook(dropped, None));
        } else {
            self.page = Some(Page::Import(Box::new(ImportPage::new(self.desk.as_ref(), Some(&dropped)))));
        }
    }

    /// False, with a warning put up, while changes are stuck on their way to the disk.
    fn may_leave_book(&mut self) -> bool {
        let Some(Err(trouble)) =
            self.desk.as_ref().filter(|desk| !desk.is_saved()).map(|desk| desk.keeper.ask(|_| Ok(())))
        else {
            return true;
        };
        let advice = format!(
            "{trouble} Cancel to let Lanebook keep trying, or to export the season as a spreadsheet somewhere else."
        );
        let form = Form::new("Some changes would be lost", advice).choice(
            "Then",
            ["Keep the book open", "Close it and lose them"],
            0,
        );
        let form = form.anywhere("OK", |answers, actions| {
            actions.0.extend(answers.pick("Then", &[false, true])?.then_some(Action::Abandon));
            Ok(())
        });
        self.ask(form);
        false
    }

    fn open(&mut self, context: &Context, path: &Path, season: Option<SeasonId>) {
        let waker = context.clone();
        match Desk::open(path, season, move || waker.request_repaint()) {
            Ok(desk) => {
                self.settings.opened(&desk.path);
                (self.screens, self.page, self.welcome) = (Screens::opening(&desk), None, Welcome::default());
                self.desk = Some(desk);
            }
            Err(Failure::Book(BookError::NoLeague)) => self.ask(book_forms::bring_back(path)),
            Err(Failure::Book(error)) if error.is_damage() && !book::backups(path).is_empty() => {
                self.ask(Dialog::Backups(Backups::of(path, Some(format!("{}: {error}", path.display())))));
            }
            Err(Failure::Book(error)) if error.is_damage() => {
                self.tell(Notice::Problem(format!("{}: {error}", path.display())))
            }
            Err(failure) => self.tell(Notice::Problem(advised(failure))),
        }
    }

    fn ask(&mut self, dialog: impl Into<Dialog>) {
        if let Dialog::Form(form) = self.dialog.insert(dialog.into()) {
            form.recall(&self.settings.answers);
        }
    }

    fn tell(&mut self, notice: Notice) {
        match (&mut self.desk, notice) {
            (Some(desk), notice) => desk.notice = Some(notice),
            (None, Notice::Problem(problem)) => self.welcome.problem = Some(problem),
            (None, _) => {}
        }
    }

    fn act(&mut self, context: &Context, actions: &mut Actions) {
        for action in std::mem::take(&mut actions.0) {
            context.request_repaint();
            if let Err(failure) = self.carry_out(context, action) {
                self.tell(Notice::Problem(advised(failure)));
            }
        }
    }

    fn carry_out(&mut self, context: &Context, action: Action) -> Result<(), Failure> {
        match (action, &mut self.desk) {
            (Action::Follow(Link::Command(command)), _) => self.obey(context, command),
            (Action::Ask(dialog), _) => self.ask(*dialog),
            (Action::Remember { question, answer }, _) => {
                self.settings.answers.insert(question, answer);
            }
            (Action::OpenBook(path, season), _) => {
                if self.may_leave_book() {
                    self.open(context, &path, season);
                }
            }
            (Action::Abandon, _) => self.desk = None,
            (Action::Say(text), _) => self.tell(Notice::Plain(text)),
            (Action::Complain(text), _) => self.tell(Notice::Problem(text)),
            (_, None) => {}
            (Action::Follow(Link::Explain(figure)), Some(desk)) => {
                self.dialog = Some(Dialog::Explanation(desk.tally.explain(figure)))
            }
            (Action::Follow(link), Some(desk)) => {
                // Focus goes back to nobody, which is how a grid gets the keyboard.
                if !matches!(link, Link::Week(_) | Link::Outing(_)) {
                    context.memory_mut(|memory| memory.stop_text_input());
                }
                self.screens.follow(link, desk)?;
            }
            (Action::Edit(edit), Some(desk)) => desk.correct(edit)?,
            (Action::Press(key), Some(desk)) => self.screens.press(&key, desk),
            (Action::Issued(week), Some(desk)) => desk.mark_issued(week)?,
        }
        Ok(())
    }

    fn obey(&mut self, context: &Context, command: Command) {
        match (command, &self.desk) {
            // A stray shortcut must not throw away a page of typed teams.
            _ if self.page.is_some() && !matches!(command, Command::Shortcuts | Command::About | Command::Quit) => {}
            (Command::NewLeague, desk) => {
                self.page = Some(Page::NewLeague(Box::new(NewLeaguePage::new(desk.as_ref()))))
            }
            (Command::Import, desk) => self.page = Some(Page::Import(Box::new(ImportPage::new(desk.as_ref(), None)))),
            (Command::Practice, _) => self.page = Some(Page::Practice(Box::default())),
            (Command::Open, _) => self.ask(book_forms::open()),
            (Command::Shortcuts, _) => self.ask(Dialog::Shortcuts),
            (Command::About, desk) => self.ask(Dialog::Explanation(about(desk.as_ref()))),
            (Command::Quit, _) => context.send_viewport_cmd(ViewportCommand::Close),
            (_, None) => {}
            (Command::Close, _) => {
                if self.may_leave_book() {
                    (self.desk, self.screens, self.settings.last_book) = (None, Screens::default(), None);
                }
            }
            (Command::Export, Some(desk)) => self.ask(book_forms::export(desk)),
            (Command::SaveCopy, Some(desk)) => self.ask(book_forms::save_copy(desk)),
            (Command::Rename, Some(desk)) => self.ask(book_forms::rename(desk)),
            (Command::NextSeason, Some(desk)) => self.ask(book_forms::next_season(desk)),
            (Command::Backups, Some(desk)) => self.ask(Dialog::Backups(Backups::of(&desk.path, None))),
            (Command::Find, _) => {
                context.memory_mut(|memory| memory.stop_text_input());
                self.ask(Dialog::Find(Find::default()));
            }
            (Command::Print, Some(desk)) => self.screens.print(desk),
            (Command::Undo | Command::Redo, _) => {
                if let Some(desk) = &mut self.desk {
                    desk.step(if command == Command::Undo { Direction::Undo } else { Direction::Redo });
                }
            }
        }
    }
}

fn about(desk: Option<&Desk>) -> Explanation {
    let book = desk.map(|desk| format!("This book is the file {}.", desk.path.display()));
    let license =
        "Lanebook is under the MIT license. Its typeface, Source Sans 3, is Adobe's, under the SIL Open Font License.";
    let lines = [Some(format!("Version {}", env!("CARGO_PKG_VERSION"))), book, Some(license.to_owned())];
    Explanation { title: "Lanebook".to_owned(), lines: lines.into_iter().flatten().collect() }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui);
        // At once, so that the book is remembered even if the program never gets to close.
        if let Some(storage) = frame.storage_mut().filter(|_| self.stored != self.settings) {
            self.settings.store(storage);
            storage.flush();
            self.stored = self.settings.clone();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
