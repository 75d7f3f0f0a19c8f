//! Each guessed rule as a sentence that can be edited, beside its evidence.

use crate::app::screens::rules::RuleEditor;
use crate::app::widgets::{self, soft, strong};
use crate::import::bls::{Guess, Subject};
use crate::import::pdf_import::PdfPlan;
use crate::league::Rules;
use crate::league::rules::Rule;
use egui::{Layout, Ui, vec2};

pub struct GuessedRules {
    guessed: Rules,
    guesses: Vec<Guess>,
    rules: Rules,
    /// What is wrong with any text that is being typed.
    typos: Vec<String>,
}

impl GuessedRules {
    pub fn of(plan: &PdfPlan) -> Self {
        let rules = plan.season.rules().clone();
        Self { guessed: rules.clone(), guesses: plan.guesses.clone(), rules, typos: Vec::new() }
    }

    pub fn is_edited(&self) -> bool {
        self.rules != self.guessed
    }

    pub fn edited(&self) -> Option<Rules> {
        self.is_edited().then(|| self.rules.clone())
    }

    pub fn keeps_money(&self) -> bool {
        self.rules.fees.is_some()
    }

    pub fn typo(&self) -> Option<String> {
        self.typos.first().cloned()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.typos.clear();
        // The questions come first, or they would be imported unseen.
        for (is_question, title) in [(true, "What the sheet cannot tell"), (false, "Worked out from the figures")] {
            widgets::card(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.label(strong(title, 17.0));
                    if is_question {
                        soft(ui, "Check these against your league's rules. Any can be changed later.");
                    }
                });
                for guess in self.guesses.iter().filter(|guess| guess.is_question == is_question) {
                    let changed =
                        rules_of(guess.subject).iter().filter(|rule| rule.differs(&self.guessed, &self.rules));
                    let guessed: Vec<String> = changed.map(|rule| rule.sentence(&self.guessed)).collect();
                    let evidence = match guessed.is_empty() {
                        true => guess.evidence.clone(),
                        false => format!("The guess was: {} {}", guessed.join(" "), guess.evidence),
                    };
                    beside(ui, &evidence, |ui| edit(ui, rules_of(guess.subject), &mut self.rules, &mut self.typos));
                }
                if is_question {
                    beside(ui, "A standings sheet says nothing of money.", |ui| {
                        edit(ui, &[Rule::KeepsMoney, Rule::Currency, Rule::WeeklyFee], &mut self.rules, &mut self.typos)
                    });
                }
            });
        }
    }
}

fn edit(ui: &mut Ui, which: &[Rule], rules: &mut Rules, typos: &mut Vec<String>) {
    for rule in which {
        RuleEditor { ui, typos }.rule(*rule, rules);
    }
}

fn rules_of(subject: Subject) -> &'static [Rule] {
    match subject {
        Subject::Night => &[Rule::Night],
        Subject::Weeks => &[Rule::Weeks, Rule::Calendar],
        Subject::Parts => &[Rule::Parts],
        Subject::Handicap => &[Rule::HandicapMethod, Rule::Handicap],
        Subject::BookAverage => &[Rule::EnteringAverage],
        Subject::Points => &[Rule::TeamPoints, Rule::BowlerPoints],
        Subject::Absent => &[Rule::AbsentScore],
        Subject::Vacancy => &[Rule::VacancyScore, Rule::VacancyAverage],
        Subject::Unopposed => {
            &[Rule::Bye, Rule::OpponentForfeits, Rule::UnopposedTarget, Rule::UnopposedTeamTarget, Rule::UnearnedAsLost]
        }
    }
}

fn beside(ui: &mut Ui, evidence: &str, sentence: impl FnOnce(&mut Ui)) {
    const GAP: f32 = 20.0;
    ui.separator();
    let (whole, downward) = (ui.available_width(), Layout::top_down(egui::Align::Min));
    let left = (0.66 * whole).floor();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.allocate_ui_with_layout(vec2(left, 0.0), downward, |ui| {
            ui.set_width(left);
            ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
            sentence(ui);
        });
        ui.allocate_ui_with_layout(vec2(whole - left - GAP, 0.0), downward, |ui| {
            ui.add_space(4.0);
            ui.add(egui::Label::new(egui::RichText::new(evidence).weak()).wrap());
        });
    });
}
