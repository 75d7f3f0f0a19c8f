//! Starting a league in two steps: what every league must decide, then its teams and bowlers.

mod answers;
mod questions;
mod teams;

use crate::app::action::{Action, Actions};
use crate::app::advice::advised;
use crate::app::commands::with_system_keys;
use crate::app::open_book::OpenBook;
use crate::app::settings::documents;
use crate::app::task::Task;
use crate::app::widgets::paths::{self, Browse};
use crate::app::widgets::{self, Stays, Tone, fields};
use crate::book::{Book, EXTENSION};
use crate::jobs::files;
use crate::league::SeasonId;
use answers::Answers;
use egui::Ui;
use std::path::PathBuf;
use teams::TeamsBox;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
enum Step {
    #[strum(to_string = "1  The league")]
    League,
    #[strum(to_string = "2  Its teams")]
    Teams,
}

pub struct NewLeaguePage {
    step: Step,
    answers: Answers,
    teams: TeamsBox,
    /// Follows the league's name until it is typed in.
    file: Option<String>,
    open_book: Option<PathBuf>,
    joins_open_book: bool,
    refusal: Option<String>,
    creating: Option<Task<(PathBuf, SeasonId)>>,
}

impl NewLeaguePage {
    pub fn new(book: Option<&OpenBook>) -> Self {
        Self {
            step: Step::League,
            answers: Answers::usual(),
            teams: TeamsBox::default(),
            file: None,
            open_book: book.map(|book| book.path().to_owned()),
            joins_open_book: false,
            refusal: None,
            creating: None,
        }
    }

    fn file(&self) -> String {
        self.file.clone().unwrap_or_else(|| {
            documents().join(format!("{}.{EXTENSION}", files::safe_name(&self.answers.name))).display().to_string()
        })
    }

    pub fn has_teams(&self) -> bool {
        !self.teams.is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions) -> Stays {
        match Task::finished(&mut self.creating) {
            Some(Ok((book, season))) => actions.push(Action::open(book, Some(season))),
            Some(Err(failure)) => self.refusal = Some(failure.to_string()),
            None => {}
        }
        let is_asked = widgets::take_submit_key(ui);
        widgets::full_page(ui, 1040.0, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            widgets::title(ui, "New league", "", |ui| {
                widgets::tabs(ui, &mut self.step, [Step::League, Step::Teams]);
                widgets::soft(ui, "Everything here can be changed later.");
            });
            let is_new = widgets::is_new(ui, "step", self.step == Step::League);
            match self.step {
                Step::League => questions::show(ui, &mut self.answers, is_new),
                Step::Teams => {
                    self.teams.show(ui, &mut self.answers, is_new);
                    self.destination(ui);
                }
            }
            match &self.refusal {
                Some(refusal) => widgets::banner(ui, Tone::Error, refusal),
                None if self.step == Step::League => widgets::banner(ui, Tone::Plain, &self.answers.summary()),
                None => {}
            }
            ui.horizontal(|ui| self.buttons(ui, is_asked)).inner
        })
    }

    fn buttons(&mut self, ui: &mut Ui, is_asked: bool) -> Stays {
        let label = if self.step == Step::League { "Next: teams and bowlers" } else { "Create the league" };
        let go_on = widgets::primary(ui, label).on_hover_text(with_system_keys(ui, "Ctrl+Enter"));
        if (go_on.clicked() || is_asked) && self.creating.is_none() {
            self.go_on(ui);
        } else if self.step == Step::Teams && ui.button("Back").clicked() {
            self.step = Step::League;
        }
        let is_canceled = ui.button("Cancel").clicked();
        if self.creating.is_some() {
            widgets::busy(ui, "Making the schedule…");
        }
        if is_canceled { Stays::Closed } else { Stays::Open }
    }

    fn destination(&mut self, ui: &mut Ui) {
        if self.open_book.is_some() {
            ui.checkbox(
                &mut self.joins_open_book,
                "Keep it in the book that is open, so that bowlers in both leagues have one history",
            );
        }
        if !self.joins_open_book {
            ui.horizontal(|ui| {
                let mut file = self.file();
                fields::label(ui, "Keep it in", 70.0);
                if paths::path(ui, "Keep it in", &mut file, Browse::Save, ui.available_width()).changed() {
                    self.file = Some(file);
                }
            });
        }
    }

    /// A refusal leads to the step where it can be put right.
    fn go_on(&mut self, ui: &Ui) {
        self.refusal = None;
        let mut league = match self.answers.league() {
            Ok(league) => league,
            Err(refusal) => {
                self.refusal = Some(advised(refusal));
                self.step = Step::League;
                return;
            }
        };
        if std::mem::replace(&mut self.step, Step::Teams) == Step::League {
            return;
        }
        // What is wrong with the teams is on show beside them.
        let Ok(teams) = self.teams.understood(&self.answers) else { return };
        league.teams = teams;
        league.team_count = self.teams.count;
        let open_book = self.open_book.clone().filter(|_| self.joins_open_book);
        let file = paths::with_ending(paths::typed_path(&self.file()), EXTENSION);
        self.creating = Some(Task::start(ui.ctx(), move || match open_book {
            Some(book) => league.add_to(&mut Book::open(&book)?).map(|season| (book, season)),
            None => league.create_book(&file).map(|season| (file, season)),
        }));
    }
}
