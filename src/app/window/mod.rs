//! The window as a whole: which page is up, and one frame of it.

mod acting;
mod agenda;
mod commands;
mod dropping;
mod leaving;

use super::action::{Action, Actions, Command, Exit, View};
use super::claim::Claim;
use super::commands::SHORTCUTS;
use super::dialogs::Dialog;
use super::form::Reply;
use super::keys::take_keys;
use super::open_book::OpenBook;
use super::router::Router;
use super::screens::{ImportPage, NewLeaguePage, Practice, RecapReading, Welcome};
use super::settings::{Settings, rescue_folders};
use super::shell::{self, Status};
use super::theme;
use super::widgets::{self, PageState};
use super::window_size;
use crate::book::waiting_rescue_files;
use agenda::{Agenda, Asker};
use egui::{Context, Ui, ViewportCommand};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

/// A job that takes the whole window, with or without a book open.
enum FullPage {
    NewLeague(Box<NewLeaguePage>),
    Import(Box<ImportPage>),
    Recaps(Box<RecapReading>),
    Practice(Box<Practice>),
}

impl FullPage {
    /// Whether closing it would lose more than a moment's typing.
    fn has_work(&self) -> bool {
        match self {
            Self::NewLeague(page) => page.has_teams(),
            Self::Recaps(page) => page.has_sheets(),
            Self::Import(page) => page.has_work(),
            Self::Practice(_) => false,
        }
    }
}

pub struct Window {
    context: Context,
    settings: Settings,
    stored_settings: Settings,
    book: Option<OpenBook>,
    router: Router,
    status: Status,
    welcome: Welcome,
    page: Option<FullPage>,
    dialog: Option<Dialog>,
    /// Counts the dialogs opened, so that a slow answer never lands in a later one.
    dialog_number: u64,
    agenda: Agenda,
    may_quit: bool,
    title: String,
    /// What is chosen from the system's own menus, where it has them.
    menu_bar: Option<Receiver<Command>>,
    /// Where windows claim their books, if this one is to keep to that.
    claims: Option<PathBuf>,
    claim: Option<Claim>,
}

impl Window {
    pub fn new(context: &Context, storage: Option<&dyn eframe::Storage>, file: Option<PathBuf>) -> Self {
        theme::install(context);
        let settings = Settings::load(storage);
        let is_there_or_rescued =
            |book: &PathBuf| book.exists() || !waiting_rescue_files(book, &rescue_folders()).is_empty();
        let file = file.or_else(|| settings.last_book.clone().filter(is_there_or_rescued));
        let mut window = Self {
            context: context.clone(),
            stored_settings: settings.clone(),
            settings,
            book: None,
            router: Router::default(),
            status: Status::default(),
            welcome: Welcome::default(),
            page: None,
            dialog: None,
            dialog_number: 0,
            agenda: Agenda::default(),
            may_quit: false,
            title: String::new(),
            menu_bar: None,
            claims: None,
            claim: None,
        };
        window.act(Actions(file.map(|file| Action::open(file, None)).into_iter().collect()));
        window
    }

    pub fn listen_to(&mut self, menu_bar: Option<Receiver<Command>>) {
        self.menu_bar = menu_bar;
    }

    pub fn claim_books_in(&mut self, folder: PathBuf) {
        self.claims = Some(folder);
    }

    #[cfg(test)]
    pub fn book(&self) -> Option<&OpenBook> {
        self.book.as_ref()
    }

    /// Whether anything asked for is still to be done or saved, and can be.
    pub fn is_busy(&self) -> bool {
        !self.agenda.is_empty() || !self.is_idle()
    }

    /// All that must go on while the window is minimized, when nothing is drawn.
    pub fn run_logic(&mut self) {
        self.take_in_results();
        let mut actions = Actions::default();
        for command in self.menu_bar.iter().flat_map(Receiver::try_iter) {
            if self.dialog.is_none() || command == Command::Quit {
                actions.push(command);
            }
        }
        if self.context.input(|input| input.viewport().close_requested()) && !self.may_quit {
            actions.push(Action::Leave(Exit::Quit));
            self.act(actions);
            if !self.may_quit {
                self.context.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        } else {
            self.act(actions);
        }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        // Before drawing, so that keys typed straight after a shortcut reach what it opens.
        if self.dialog.is_none() {
            let typed = self.take_input();
            self.act(typed);
        }
        let mut actions = Actions::default();
        if self.show_page(ui, &mut actions) == PageState::Closed {
            self.page = None;
        }
        if self.page.is_some() {
            actions.0.drain(..).for_each(|action| self.agenda.add(action, Asker::Page));
        }
        self.show_dialog();
        self.act(actions);
        self.show_title();
        self.keep_type_in_bounds();
    }

    fn take_input(&mut self) -> Actions {
        let (context, mut actions) = (self.context.clone(), Actions::default());
        let book = if self.page.is_none() { self.book.as_ref() } else { None };
        if book.is_some_and(|book| self.router.has_grid(book, self.settings.order)) {
            actions.0.extend(take_keys(&context, widgets::grid_id()).into_iter().map(Action::Press));
        }
        let is_typing = context.text_edit_focused();
        for (shortcut, command) in SHORTCUTS {
            if !(is_typing && matches!(command, Command::Undo | Command::Redo)) {
                let presses =
                    context.input_mut(|input| input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key));
                actions.0.extend((0..presses).map(|_| command.into()));
            }
        }
        if let Some(book) = book {
            shell::take_shortcuts(&context, book, &mut actions);
        }
        let dropped =
            context.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        self.take_dropped(dropped, &mut actions);
        actions
    }

    fn show_page(&mut self, ui: &mut Ui, actions: &mut Actions) -> PageState {
        self.hand_over_standings_sheets();
        let is_waiting = self.agenda.has_one_from(Asker::Page);
        match (&mut self.page, &self.book) {
            (Some(FullPage::NewLeague(page)), _) => return page.show(ui, is_waiting, actions),
            (Some(FullPage::Import(page)), _) => return page.show(ui, is_waiting, actions),
            (Some(FullPage::Practice(page)), _) => return page.show(ui, self.dialog.is_none()),
            (Some(FullPage::Recaps(page)), Some(book)) => return page.show(ui, book, self.dialog.is_none(), actions),
            (Some(FullPage::Recaps(_)), None) => return PageState::Closed,
            (None, Some(book)) => {
                self.status.is_working = !self.agenda.is_empty();
                shell::show(ui, &mut self.router, &self.status, &mut View { book, settings: &self.settings, actions });
            }
            (None, None) if self.agenda.is_opening() => {
                widgets::full_page(ui, 200.0, |ui| widgets::busy(ui, "Opening…"))
            }
            (None, None) => self.welcome.show(ui, &self.settings, actions),
        }
        PageState::Open
    }

    fn show_dialog(&mut self) {
        let asker = Asker::Dialog(self.dialog_number);
        let Some(dialog) = &mut self.dialog else { return };
        match dialog.show(&self.context, self.book.as_ref(), self.agenda.has_one_from(asker)) {
            Reply::None => {}
            Reply::Closed => self.dialog = None,
            Reply::Submitted(action) => self.agenda.add(action, asker),
        }
    }

    /// Ctrl+Plus knows no limit, and the window may have been made smaller since.
    fn keep_type_in_bounds(&self) {
        let largest = window_size::largest_zoom(&self.context);
        if self.context.zoom_factor() > largest + 0.01 {
            self.context.set_zoom_factor(largest);
        }
    }

    fn show_title(&mut self) {
        let league = self.book.as_ref().map(|book| &book.season().league.name);
        let title = league.map_or("Lanebook".to_owned(), |league| format!("{league} – Lanebook"));
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn open_dialog(&mut self, dialog: impl Into<Dialog>) {
        self.dialog_number += 1;
        if let Dialog::Form(form) = self.dialog.insert(dialog.into()) {
            form.recall(&self.settings);
        }
    }
}

impl eframe::App for Window {
    fn logic(&mut self, _: &Context, frame: &mut eframe::Frame) {
        self.run_logic();
        // At once, so that the book is remembered even if the program never gets to close.
        if self.stored_settings != self.settings
            && let Some(storage) = frame.storage_mut()
        {
            self.settings.store(storage);
            storage.flush();
            self.stored_settings = self.settings.clone();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
