//! Someone at the window, or at an open book without one.

use crate::app::Window;
use crate::app::notice::Notice;
use crate::app::open_book::{BookEvent, Done, LoadedBook, OpenBook, Request, RequestProgress};
use crate::league::*;
use egui::{Event, Key, Modifiers};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use std::path::{Path, PathBuf};
use std::time::Duration;

const PATIENCE: usize = 12_000;
const PAUSE: Duration = Duration::from_millis(10);

pub fn open_book(path: &Path) -> OpenBook {
    OpenBook::new(LoadedBook::new(path, None).unwrap(), || {})
}

/// Carries out a request to its end.
pub fn carry_out(book: &mut OpenBook, request: Request) -> Result<(Option<Notice>, Done), Refusal> {
    if let RequestProgress::Done(notice) = book.carry_out(request)? {
        return Ok((notice, Done::default()));
    }
    for _ in 0..PATIENCE {
        match book.poll() {
            Some(BookEvent::Answer(done)) => return Ok((None, done?)),
            _ => std::thread::sleep(PAUSE),
        }
    }
    panic!("the book never answered");
}

pub fn next_warning(book: &mut OpenBook) -> String {
    for _ in 0..PATIENCE {
        match book.poll() {
            Some(BookEvent::Warning(warning)) => return warning,
            _ => std::thread::sleep(PAUSE),
        }
    }
    panic!("no warning came");
}

pub fn key_event(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

pub struct User(pub Harness<'static, Window>);

impl User {
    pub fn opens(file: Option<PathBuf>) -> Self {
        let builder = Harness::builder().with_size([1280.0, 720.0]);
        let mut user = Self(builder.build_eframe(|context| Window::new(&context.egui_ctx, None, file)));
        user.sends([]);
        user
    }

    /// All in one frame, as a fast typist's keys can be, and without waiting for what they start.
    pub fn hurries(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.0.input_mut().events.extend(events);
        self.0.run_steps(4);
        self
    }

    pub fn sends(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        if self.hurries(events).0.state().is_busy() {
            self.waits_until("an idle window", |user| !user.0.state().is_busy()).0.run_steps(3);
        }
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        self.sends(text.chars().map(|letter| Event::Text(letter.into())))
    }

    pub fn presses(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.sends([key_event(modifiers, key)])
    }

    pub fn clicks(&mut self, label: &str) -> &mut Self {
        self.waits_until(label, |user| user.0.query_all_by_label(label).next().is_some());
        self.0.get_all_by_label(label).last().unwrap().click_accesskit();
        self.sends([])
    }

    /// Not a grid as a whole, which is named after the cell that its cursor is on.
    fn first_with<'a>(&'a self, text: &'a str) -> egui_kittest::Node<'a> {
        self.0.get_all_by_label_contains(text).find(|node| node.accesskit_node().role() != egui::Role::Grid).unwrap()
    }

    /// With the pointer, on the first thing whose label has `text` in it.
    pub fn points_at(&mut self, text: &str) -> &mut Self {
        self.waits_for(text).first_with(text).click();
        self.sends([])
    }

    /// With the pointer, on the last thing that has just this label, which must be in the window.
    pub fn points(&mut self, label: &str) -> &mut Self {
        self.waits_until(label, |user| user.0.query_all_by_label(label).next().is_some());
        self.0.get_all_by_label(label).last().unwrap().scroll_to_me();
        self.0.run_steps(6);
        let target = self.0.get_all_by_label(label).last().unwrap();
        assert!(self.0.ctx.content_rect().contains(target.rect().center()), "{label} is out of view");
        target.click();
        self.sends([])
    }

    pub fn right_clicks(&mut self, text: &str) -> &mut Self {
        self.waits_for(text).first_with(text).click_secondary();
        self.sends([])
    }

    pub fn fills(&mut self, label: &str, text: &str) -> &mut Self {
        self.0.get_all_by_label(label).last().unwrap().focus();
        self.sends([]).presses(Modifiers::COMMAND, Key::A).sends([Event::Paste(text.into())])
    }

    /// A command of the Book menu.
    pub fn chooses(&mut self, command: &str) -> &mut Self {
        self.presses(Modifiers::COMMAND, Key::K).types(command).presses(Modifiers::NONE, Key::Enter)
    }

    /// Every label that has `text` in it.
    pub fn labels(&self, text: &str) -> Vec<String> {
        self.0.query_all_by_label_contains(text).filter_map(|node| node.accesskit_node().label()).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub fn waits_for(&mut self, text: &str) -> &mut Self {
        self.waits_until(text, |user| user.sees(text))
    }

    pub fn waits_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..PATIENCE / 2 {
            if is_so(self) {
                return self;
            }
            std::thread::sleep(PAUSE);
            self.0.step();
        }
        panic!("never saw {what} among {:?}", self.labels(""));
    }

    pub fn season(&self) -> &Season {
        self.0.state().book().unwrap().season()
    }

    pub fn scores(&self) -> Vec<Pins> {
        scores(self.season())
    }
}

/// Week 1's, in the order they are typed.
pub fn scores(season: &Season) -> Vec<Pins> {
    let (night, matches) = (season.night(1), season.matches(season.night(1)));
    let games = matches.iter().flat_map(Match::teams).flat_map(|team| season.games_of(night, team));
    games.filter_map(|game| game.outcome.pins()).collect()
}

pub fn season_in(file: &Path) -> Season {
    crate::jobs::choose::Which::default().load(&crate::book::Book::open(file).unwrap()).unwrap()
}

pub fn rescue_files(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    files.filter(|file| file.to_string_lossy().contains("rescued")).collect()
}

/// The one rescue file in a folder.
pub fn rescue_file(folder: &Path) -> PathBuf {
    let mut rescued = rescue_files(folder);
    assert_eq!(rescued.len(), 1, "{rescued:?}");
    rescued.remove(0)
}
