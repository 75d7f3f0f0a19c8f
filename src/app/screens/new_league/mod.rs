//! Starting a league in two steps: what every league must decide, then its teams and bowlers.

mod answers;
mod known_bowlers;
mod questions;
mod teams;

use crate::app::action::{Action, Actions};
use crate::app::advice::advised;
use crate::app::commands::with_system_keys;
use crate::app::open_book::{Done, OpenBook, Request};
use crate::app::settings::documents;
use crate::app::widgets::paths::{self, Browse};
use crate::app::widgets::{self, PageState, Tone, fields};
use crate::book::EXTENSION;
use crate::jobs::files;
use answers::LeagueAnswers;
use egui::Ui;
use known_bowlers::KnownBowlers;
use teams::TeamsBox;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
enum NewLeagueStep {
    #[strum(to_string = "1  The league")]
    League,
    #[strum(to_string = "2  Its teams")]
    Teams,
}

pub struct NewLeaguePage {
    step: NewLeagueStep,
    answers: LeagueAnswers,
    teams: TeamsBox,
    /// Follows the league's name until it is typed in.
    file: Option<String>,
    /// If a book is open.
    known_bowlers: Option<KnownBowlers>,
    joins_open_book: bool,
    refusal: Option<String>,
}

impl NewLeaguePage {
    pub fn new(book: Option<&OpenBook>) -> Self {
        Self {
            step: NewLeagueStep::League,
            answers: LeagueAnswers::usual(),
            teams: TeamsBox::default(),
            file: None,
            known_bowlers: book.map(KnownBowlers::of),
            joins_open_book: false,
            refusal: None,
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

    pub fn refuse(&mut self, why: String) {
        self.refusal = Some(why);
    }

    /// `is_waiting` while the league is being made.
    pub fn show(&mut self, ui: &mut Ui, is_waiting: bool, actions: &mut Actions) -> PageState {
        let is_asked = widgets::take_submit_key(ui);
        widgets::full_page(ui, 1040.0, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            widgets::title(ui, "New league", "", |ui| {
                widgets::tabs(ui, &mut self.step, [NewLeagueStep::League, NewLeagueStep::Teams]);
                widgets::soft(ui, "Everything here can be changed later.");
            });
            let is_new = widgets::is_new(ui, "step", self.step == NewLeagueStep::League);
            match self.step {
                NewLeagueStep::League => {
                    questions::show(ui, &mut self.answers, is_new);
                    if self.refusal.is_some() {
                        self.refusal = self.answers.league().err().map(advised);
                    }
                }
                NewLeagueStep::Teams => {
                    self.teams.show(ui, &mut self.answers, is_new);
                    self.destination(ui);
                }
            }
            match &self.refusal {
                Some(refusal) => widgets::banner(ui, Tone::Error, refusal),
                None if self.step == NewLeagueStep::League => widgets::banner(ui, Tone::Plain, &self.answers.summary()),
                None => {}
            }
            ui.horizontal(|ui| self.buttons(ui, is_asked, is_waiting, actions)).inner
        })
    }

    fn buttons(&mut self, ui: &mut Ui, is_asked: bool, is_waiting: bool, actions: &mut Actions) -> PageState {
        let label = if self.step == NewLeagueStep::League { "Next: teams and bowlers" } else { "Create the league" };
        let go_on = widgets::primary(ui, label).on_hover_text(with_system_keys(ui, "Ctrl+Enter"));
        if (go_on.clicked() || is_asked) && !is_waiting {
            actions.0.extend(self.go_on());
        } else if self.step == NewLeagueStep::Teams && ui.button("Back").clicked() {
            self.step = NewLeagueStep::League;
        }
        let is_canceled = ui.add_enabled(!is_waiting, egui::Button::new("Cancel")).clicked();
        if is_waiting {
            widgets::busy(ui, "Making the schedule…");
        }
        if is_canceled { PageState::Closed } else { PageState::Open }
    }

    fn destination(&mut self, ui: &mut Ui) {
        if let Some(known) = &mut self.known_bowlers {
            let label = "Keep it in the book that is open, so that bowlers in both leagues have one history";
            fields::tick(ui, &mut self.joins_open_book, label);
            if self.joins_open_book {
                known.show(ui, &self.teams.understood(&self.answers).unwrap_or_default());
            }
        }
        if !self.joins_open_book {
            ui.horizontal(|ui| {
                let mut file = self.file();
                fields::label(ui, "Keep it in", 70.0);
                if paths::path(ui, "Keep it in", &mut file, Browse::Save, ui.available_width()).changed() {
                    (self.file, self.refusal) = (Some(file), None);
                }
            });
        }
    }

    /// A refusal leads to the step where it can be put right.
    fn go_on(&mut self) -> Option<Action> {
        self.refusal = None;
        let mut league = match self.answers.league() {
            Ok(league) => league,
            Err(refusal) => {
                self.refusal = Some(advised(refusal));
                self.step = NewLeagueStep::League;
                return None;
            }
        };
        if std::mem::replace(&mut self.step, NewLeagueStep::Teams) == NewLeagueStep::League {
            return None;
        }
        // What is wrong with the teams is on show beside them.
        league.teams = self.teams.understood(&self.answers).ok()?;
        league.team_count = self.teams.count;
        if self.joins_open_book
            && let Some(known) = &self.known_bowlers
        {
            league.namesakes = known.namesakes.clone();
            let add = Request::job(move |book| Ok(Done { season: Some(league.add_to(book)?), ..Done::default() }));
            return Some(Action::InTurn(vec![add.into(), Action::StartAfresh]));
        }
        let file = paths::with_ending(paths::typed_path(&self.file()), EXTENSION);
        let open = Action::open(file.clone(), None);
        Some(Action::InTurn(vec![Action::work(move || league.create_book(&file).map(|_| Done::default())), open]))
    }
}
