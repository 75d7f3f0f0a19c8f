//! Starting a league: a few questions with usual answers, and a box for teams and bowlers.

use crate::app::action::{Action, Actions};
use crate::app::cached::Cached;
use crate::app::commands::with_system_keys;
use crate::app::open_book::OpenBook;
use crate::app::settings::documents;
use crate::app::task::Task;
use crate::app::widgets::Stays;
use crate::app::widgets::paths::{self, Browse};
use crate::app::widgets::{self, Tone, fields, soft, strong};
use crate::book::{Book, EXTENSION};
use crate::exchange::{PastedTeam, pasted_teams};
use crate::jobs::{files, new_league::NewLeague};
use crate::league::rules::{HandicapMethod, Opponents, Preset};
use crate::league::schedule::{parse_date, parse_dates};
use crate::league::{BowlingKind, Refusal, Rules, SeasonId, limits, words};
use egui::Ui;
use std::path::PathBuf;

const EXAMPLE: &str = "For example:\n\nPin Pals\nAnn Lee 163\nBo Diaz 171\n\nSplit Happens\nCy Park 148\nDee Ito";

pub struct NewLeaguePage {
    name: String,
    first_night: String,
    holidays: String,
    preset: Preset,
    rules: Rules,
    team_count: usize,
    typed_teams: String,
    teams: Cached<(String, bool), Result<Vec<PastedTeam>, Refusal>>,
    /// Follows the league's name until it is typed in.
    file: Option<String>,
    open_book: Option<PathBuf>,
    joins_open_book: bool,
    refusal: Option<String>,
    creating: Option<Task<(PathBuf, SeasonId)>>,
    is_focused: bool,
}

impl NewLeaguePage {
    pub fn new(book: Option<&OpenBook>) -> Self {
        Self {
            name: String::new(),
            first_night: words::date(chrono::Local::now().date_naive()),
            holidays: String::new(),
            preset: Preset::MixedHandicap,
            rules: Rules::for_a_new_league(),
            team_count: 8,
            typed_teams: String::new(),
            teams: Cached::default(),
            file: None,
            open_book: book.map(|book| book.path().to_owned()),
            joins_open_book: false,
            refusal: None,
            creating: None,
            is_focused: false,
        }
    }

    fn file(&self) -> String {
        self.file.clone().unwrap_or_else(|| {
            documents().join(format!("{}.{EXTENSION}", files::safe_name(&self.name))).display().to_string()
        })
    }

    fn teams(&mut self) -> &Result<Vec<PastedTeam>, Refusal> {
        let is_singles = self.rules.lineup == 1;
        self.teams.get((self.typed_teams.clone(), is_singles), || pasted_teams(&self.typed_teams, is_singles))
    }

    fn league(&mut self) -> Result<NewLeague, Refusal> {
        let at = |place: &'static str| move |cause: Refusal| cause.at(place);
        let teams = self.teams().clone().map_err(at("Teams and bowlers"))?;
        Ok(NewLeague {
            name: self.name.parse().map_err(at("League name"))?,
            first_night: parse_date(&self.first_night).map_err(at("First night"))?,
            skipped: parse_dates(&self.holidays).map_err(at("No bowling on"))?,
            rules: self.rules.clone(),
            team_count: self.team_count,
            teams,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions) -> Stays {
        match Task::finished(&mut self.creating) {
            Some(Ok((book, season))) => actions.push(Action::open(book, Some(season))),
            Some(Err(failure)) => self.refusal = Some(failure.to_string()),
            None => {}
        }
        let is_asked = widgets::take_submit_key(ui);
        widgets::full_page(ui, 1040.0, |ui| {
            widgets::title(ui, "New league", "Everything here can be changed later.", |_| {});
            ui.columns(2, |columns| {
                widgets::card(&mut columns[0], |ui| self.questions(ui));
                widgets::card(&mut columns[1], |ui| self.teams_box(ui));
            });
            self.destination(ui);
            if let Some(refusal) = &self.refusal {
                widgets::banner(ui, Tone::Error, refusal);
            }
            let buttons = |ui: &mut Ui| {
                if (widgets::primary(ui, "Create the league").clicked() || is_asked) && self.creating.is_none() {
                    self.create(ui);
                }
                let is_canceled = ui.button("Cancel").clicked();
                if self.creating.is_some() {
                    widgets::busy(ui, "Making the schedule…")
                } else {
                    soft(ui, with_system_keys(ui, "Ctrl+Enter creates it."));
                }
                if is_canceled { Stays::Closed } else { Stays::Open }
            };
            ui.horizontal(buttons).inner
        })
    }

    fn questions(&mut self, ui: &mut Ui) {
        let width = ui.available_width() - 132.0;
        let mut row = |label: &str, contents: &mut dyn FnMut(&mut Ui)| {
            ui.horizontal(|ui| {
                fields::label(ui, label, 120.0);
                contents(ui);
            });
        };
        row("League name", &mut |ui| {
            let field = fields::text(ui, "League name", &mut self.name, "such as Tuesday Mixed", width);
            if !std::mem::replace(&mut self.is_focused, true) {
                field.request_focus();
            }
        });
        row("First night", &mut |ui| {
            fields::text(ui, "First night", &mut self.first_night, "such as 8 Sep 2026", width);
        });
        row("Weeks", &mut |ui| {
            fields::number(ui, "Weeks", &mut self.rules.season.weeks, 1..=limits::WEEKS);
            ui.label("one every");
            fields::choice(ui, "How often", &mut self.rules.season.every, &fields::all(), 104.0);
        });
        row("No bowling on", &mut |ui| {
            fields::text(ui, "No bowling on", &mut self.holidays, "holidays, such as 22 Dec 2026; 29 Dec 2026", width);
        });
        row("Kind of league", &mut |ui| {
            let half = (width - ui.spacing().item_spacing.x) / 2.0;
            // No-tap is one of the presets, so the ways of scoring ten-pin are not listed.
            let mut kind = if self.rules.scoring.is_ten_pin() { BowlingKind::default() } else { self.rules.scoring };
            let mut kinds = fields::all::<BowlingKind>();
            kinds.retain(|(kind, _)| *kind == BowlingKind::default() || !kind.is_ten_pin());
            kinds.iter_mut().for_each(|(_, label)| *label = words::capitalized(label));
            let mut presets = fields::all::<Preset>();
            presets.retain(|(preset, _)| preset.suits(kind));
            if fields::choice(ui, "Kind of league", &mut self.preset, &presets, half).changed() {
                self.preset.apply(&mut self.rules);
            }
            if fields::choice(ui, "Kind of bowling", &mut kind, &kinds, half).changed() {
                self.rules.change_kind(kind);
                self.preset = if self.preset.suits(kind) { self.preset } else { Preset::MixedHandicap };
            }
        });
        row("Teams", &mut |ui| {
            fields::number(ui, "Teams", &mut self.team_count, 2..=limits::TEAMS);
        });
        row("Lineup", &mut |ui| {
            fields::number(ui, "Bowlers in a lineup", &mut self.rules.lineup, 1..=limits::LINEUP);
            ui.label("bowlers,");
            fields::number(ui, "Games a night", &mut self.rules.games, 1..=limits::GAMES_A_NIGHT);
            ui.label("games");
        });
        row("New opponent", &mut |ui| {
            let options = [(Opponents::EachNight, "Each night"), (Opponents::EachGame, "Each game")]
                .map(|(it, label)| (it, label.to_owned()));
            if fields::choice(ui, "New opponent", &mut self.rules.season.opponents, &options, 130.0).changed() {
                self.preset.apply_points(&mut self.rules);
            }
        });
        let pins = self.rules.scoring.scores();
        row("Handicap", &mut |ui| match &mut self.rules.handicap {
            rule if rule.method == HandicapMethod::None => {
                soft(ui, "None: a scratch league");
            }
            rule => {
                fields::number(ui, "Handicap percent", rule.percent.get_or_insert(90), 0..=200);
                ui.label("% of");
                fields::number(ui, "Handicap base", &mut rule.base, pins.clone());
            }
        });
        row("First lane", &mut |ui| {
            fields::number(ui, "First lane", &mut self.rules.season.first_lane, 1..=limits::FIRST_LANE);
        });
    }

    fn teams_box(&mut self, ui: &mut Ui) {
        ui.label(strong("Teams and bowlers", 17.0));
        let is_singles = self.rules.lineup == 1;
        soft(
            ui,
            if is_singles {
                "One bowler a line, with an entering average if there is one."
            } else {
                "A team's name, then its bowlers with their entering averages, then an empty line. Or paste Team, Bowler and Average from a spreadsheet."
            },
        );
        let edit = egui::TextEdit::multiline(&mut self.typed_teams)
            .hint_text(if is_singles { "Ann Lee 163\nBo Diaz 171" } else { EXAMPLE })
            .desired_width(f32::INFINITY)
            .desired_rows(10);
        let is_changed = egui::ScrollArea::vertical()
            .max_height(226.0)
            .show(ui, |ui| ui.add(edit).accessible_name("Teams and bowlers").changed())
            .inner;
        match self.teams().clone() {
            Ok(teams) => {
                if is_changed && !teams.is_empty() {
                    self.team_count = teams.len().max(2);
                }
                let (bowlers, unnamed) = (
                    teams.iter().map(|team| team.bowlers.len()).sum::<usize>(),
                    self.team_count.saturating_sub(teams.len()),
                );
                let rest = (unnamed > 0).then(|| format!(", and {} to name later", words::count(unnamed, "team")));
                soft(
                    ui,
                    format!(
                        "{} with {}{}.",
                        words::count(teams.len(), "team"),
                        words::count(bowlers, "bowler"),
                        words::or_blank(rest)
                    ),
                );
            }
            Err(refusal) => widgets::banner(ui, Tone::Error, &refusal.cause),
        }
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
                fields::label(ui, "Keep it in", 134.0);
                if paths::path(ui, "Keep it in", &mut file, Browse::Save, ui.available_width()).changed() {
                    self.file = Some(file);
                }
            });
        }
    }

    fn create(&mut self, ui: &Ui) {
        let (open_book, file) = (
            self.open_book.clone().filter(|_| self.joins_open_book),
            paths::with_ending(paths::typed_path(&self.file()), EXTENSION),
        );
        let league = self.league();
        self.refusal = None;
        self.creating = Some(Task::start(ui.ctx(), move || match open_book {
            Some(book) => league?.add_to(&mut Book::open(&book)?).map(|season| (book, season)),
            None => league?.create_book(&file).map(|season| (file, season)),
        }));
    }
}
