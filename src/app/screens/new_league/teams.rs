//! A box for a new league's teams and bowlers, beside the table that Lanebook makes of it.

use super::answers::{Classes, LeagueAnswers};
use crate::app::action::Actions;
use crate::app::cached::Cached;
use crate::app::listing::{Height, Listing};
use crate::app::widgets::{self, Tone, fields, soft};
use crate::league::rules::UnopposedMethod;
use crate::league::{BowlingKind, Refusal, limits, words};
use crate::report::{Fit, Table, cells};
use crate::spreadsheet::{PastedTeam, pasted_teams};
use egui::Ui;

const TEAMS: &str = "For example:\n\nPin Pals\nAnn Lee 163 F\nBo Diaz 171 M\n\nSplit Happens\nCy Park 148\nDee Ito";
const SINGLES: &str = "For example:\n\nAnn Lee 163 F\nBo Diaz 171 M";

/// All that the reading depends on.
#[derive(Clone, PartialEq)]
struct Typed {
    text: String,
    is_singles: bool,
    kind: BowlingKind,
    classes: Classes,
}

struct TeamsAsRead {
    teams: Vec<PastedTeam>,
    table: Listing,
}

pub struct TeamsBox {
    pub count: usize,
    text: String,
    understood: Cached<Typed, Result<TeamsAsRead, Refusal>>,
}

impl Default for TeamsBox {
    fn default() -> Self {
        Self { count: 8, text: String::new(), understood: Cached::default() }
    }
}

fn understand(typed: &Typed) -> Result<TeamsAsRead, Refusal> {
    let mut teams = pasted_teams(&typed.text, typed.is_singles, typed.kind)?;
    let mut rows = Vec::new();
    for team in &mut teams {
        let mut name = (!typed.is_singles).then(|| team.name.to_string());
        for bowler in &mut team.bowlers {
            bowler.class.take_if(|_| typed.classes == Classes::None);
            rows.push(cells![
                name.take(),
                bowler.name.to_string(),
                bowler.average,
                bowler.class.as_ref().map(ToString::to_string)
            ]);
        }
        rows.extend(name.map(|name| cells![name, "No bowlers yet", "", ""]));
    }
    let table = Table::titled("")
        .with(Fit::Text, ["Team", "Bowler"])
        .with(Fit::Number, ["Average"])
        .with(Fit::Short, ["Class"]);
    Ok(TeamsAsRead { teams, table: Listing::new(table.rows(rows).pruned()) })
}

impl TeamsBox {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn read(&mut self, answers: &LeagueAnswers) -> &mut Result<TeamsAsRead, Refusal> {
        let rules = &answers.rules;
        let typed = Typed {
            text: self.text.clone(),
            is_singles: rules.lineup == 1,
            kind: rules.scoring,
            classes: answers.classes,
        };
        self.understood.get(typed.clone(), || understand(&typed))
    }

    pub fn understood(&mut self, answers: &LeagueAnswers) -> Result<Vec<PastedTeam>, Refusal> {
        self.read(answers).as_ref().map(|understood| understood.teams.clone()).map_err(Refusal::clone)
    }

    pub fn show(&mut self, ui: &mut Ui, answers: &mut LeagueAnswers, takes_focus: bool) {
        // What is left of the window, less the title, the file's name and the buttons.
        let height = (ui.ctx().content_rect().height() - 225.0).clamp(180.0, 520.0);
        ui.columns(2, |columns| {
            let is_changed = widgets::card(&mut columns[0], |ui| self.text_box(ui, answers, height, takes_focus));
            if let Some(teams) = is_changed.then(|| self.understood(answers).ok()).flatten().filter(|it| !it.is_empty())
            {
                self.count = teams.len().max(2);
            }
            widgets::card(&mut columns[1], |ui| {
                ui.set_height(height);
                self.table(ui, answers);
            });
        });
    }

    /// Returns whether the text was changed.
    fn text_box(&mut self, ui: &mut Ui, answers: &LeagueAnswers, height: f32, takes_focus: bool) -> bool {
        let (advice, example) = if answers.rules.lineup == 1 {
            ("One bowler a line, with any average and M or F.", SINGLES)
        } else {
            (
                "A team's name, its bowlers with any average and M or F, then an empty line. Or paste a spreadsheet's columns.",
                TEAMS,
            )
        };
        let left = height - soft(ui, advice).rect.height() - ui.spacing().item_spacing.y;
        let edit = egui::TextEdit::multiline(&mut self.text)
            .hint_text(example)
            .desired_width(f32::INFINITY)
            .min_size(egui::vec2(0.0, left));
        let field =
            egui::ScrollArea::vertical().max_height(left).min_scrolled_height(left).show(ui, |ui| ui.add(edit)).inner;
        if takes_focus {
            field.request_focus();
        }
        field.accessible_name("Teams and bowlers").changed()
    }

    fn table(&mut self, ui: &mut Ui, answers: &mut LeagueAnswers) {
        let named = self.read(answers).as_ref().map_or(0, |understood| understood.teams.len());
        ui.horizontal(|ui| {
            ui.label("The league has");
            fields::number(ui, "Teams", &mut self.count, named.clamp(2, limits::TEAMS)..=limits::TEAMS);
            ui.label(if self.count % 2 == 1 { "teams, so one has a bye each week." } else { "teams." });
        });
        if self.count % 2 == 1 {
            let methods = [
                (UnopposedMethod::Earn, "bowls against its own average"),
                (UnopposedMethod::Award, "takes every point"),
                (UnopposedMethod::None, "sits out, with no points"),
            ];
            ui.horizontal(|ui| {
                ui.label("That team");
                let methods = methods.map(|(method, label)| (method, label.to_owned()));
                fields::choice(ui, "A team with a bye", &mut answers.rules.unopposed.method, &methods, 260.0);
            });
        }
        let unnamed = self.count.saturating_sub(named);
        match self.read(answers) {
            Ok(TeamsAsRead { teams, table }) => {
                let bowlers: usize = teams.iter().map(|team| team.bowlers.len()).sum();
                let rest = (unnamed > 0).then(|| format!(", and {} to name later", words::count(unnamed, "team")));
                soft(
                    ui,
                    format!(
                        "Understood: {} with {}{}.",
                        words::count(named, "team"),
                        words::count(bowlers, "bowler"),
                        words::or_blank(rest)
                    ),
                );
                if !table.is_empty() {
                    table.show(ui, "understood", Height::Fill, &mut Actions::default());
                }
            }
            Err(refusal) => widgets::banner(ui, Tone::Error, &refusal.cause),
        }
    }
}
