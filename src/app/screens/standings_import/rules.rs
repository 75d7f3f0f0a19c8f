//! Each guessed rule as a sentence that can be edited, beside its evidence.

use crate::app::screens::rules::{lines, sentence::Page};
use crate::app::widgets::{self, soft, strong};
use crate::import::bls::{Guess, Subject};
use crate::import::pdf_import::PdfPlan;
use crate::league::Rules;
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
                    let guessed = guess.subject.sentence(&self.guessed);
                    let evidence = match guessed == guess.subject.sentence(&self.rules) {
                        true => guess.evidence.clone(),
                        false => format!("The guess was: {guessed} {}", guess.evidence),
                    };
                    beside(ui, &evidence, |ui| {
                        sentence(guess.subject)(&mut Page { ui, typos: &mut self.typos }, &mut self.rules)
                    });
                }
                if is_question {
                    beside(ui, "A standings sheet says nothing of money.", |ui| {
                        lines::weekly_fee(&mut Page { ui, typos: &mut self.typos }, &mut self.rules)
                    });
                }
            });
        }
    }
}

fn sentence(subject: Subject) -> fn(&mut Page<'_>, &mut Rules) {
    match subject {
        Subject::Night => lines::night,
        Subject::Weeks => lines::weeks,
        Subject::Parts => lines::parts,
        Subject::Handicap => lines::handicap,
        Subject::BookAverage => lines::entering_average,
        Subject::Points => lines::points,
        Subject::Absent => lines::absent,
        Subject::Vacancy => lines::vacancy,
        Subject::Unopposed => lines::unopposed,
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
