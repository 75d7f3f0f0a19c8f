//! What is asked of BLS's reports: whether they are one league, who is one person, and each season's rules.

use super::rules::SolvedRules;
use crate::app::widgets::{self, fields, soft, strong};
use crate::import::{Import, Plan, ProvedSeason, RulesFrom, SamePerson};
use crate::league::words;
use egui::Ui;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct ReportAnswers {
    is_one_league: Option<bool>,
    same_people: BTreeSet<SamePerson>,
    rules: Vec<SolvedRules>,
}

impl ReportAnswers {
    pub fn import(&self) -> Import {
        Import {
            is_one_league: self.is_one_league,
            same_people: self.same_people.clone(),
            corrected_rules: self.rules.iter().filter_map(SolvedRules::corrected).collect(),
            ..Import::default()
        }
    }

    /// For when other files are chosen, which the answer was not about.
    pub fn ask_about_the_league_again(&mut self) {
        self.is_one_league = None;
    }

    /// Corrected rules stay. Any others follow the plan.
    pub fn follow(&mut self, plan: &Plan) {
        let seasons = || plan.seasons.iter().filter_map(|season| season.proved.as_ref());
        self.rules.retain(|rules| rules.is_corrected() && seasons().any(|season| rules.are_of(season)));
        for season in seasons().filter(|season| season.rules_from == RulesFrom::Figures) {
            if self.rules_of(season).is_none() {
                self.rules.extend(SolvedRules::of(season));
            }
        }
    }

    pub fn rules_of(&mut self, season: &ProvedSeason) -> Option<&mut SolvedRules> {
        self.rules.iter_mut().find(|rules| rules.are_of(season))
    }

    /// False once the secretary has taken the fees out of that season's rules.
    pub fn keeps_money(&self, season: &ProvedSeason) -> bool {
        self.rules.iter().filter(|rules| rules.are_of(season)).all(SolvedRules::keeps_money)
    }

    pub fn has_work(&self) -> bool {
        !self.same_people.is_empty() || self.rules.iter().any(SolvedRules::is_corrected)
    }

    pub fn awaits_an_answer(&self, plan: &Plan) -> bool {
        !plan.league_names.is_empty() && self.is_one_league.is_none()
    }

    pub fn show(&mut self, ui: &mut Ui, plan: &Plan) {
        if let Some(latest) = plan.league_names.last() {
            widgets::card(ui, |ui| {
                ui.label(strong("Are these one league?", 17.0));
                let names = words::list(plan.league_names.iter().map(|name| words::quoted(name)));
                ui.add(egui::Label::new(format!("The reports are headed {names}.")).wrap());
                fields::radio(
                    ui,
                    &mut self.is_one_league,
                    Some(true),
                    format!("Yes, one league, lately called {latest}"),
                );
                fields::radio(ui, &mut self.is_one_league, Some(false), "No, different leagues");
            });
        }
        if !plan.near_names.is_empty() {
            widgets::card(ui, |ui| self.ask_about_names(ui, &plan.near_names));
        }
    }

    fn ask_about_names(&mut self, ui: &mut Ui, pairs: &[SamePerson]) {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong("Are these one person?", 17.0));
            soft(ui, "Tick each pair that is, and they have one career under the second name.");
        });
        ui.columns(2, |columns| {
            for (ui, pairs) in columns.iter_mut().zip(pairs.chunks(pairs.len().div_ceil(2))) {
                for pair in pairs {
                    let mut is_one = self.same_people.contains(pair);
                    fields::tick(ui, &mut is_one, format!("{} is {}", pair.respelled, pair.kept));
                    if is_one {
                        self.same_people.insert(pair.clone());
                    } else {
                        self.same_people.remove(pair);
                    }
                }
            }
        });
    }
}
