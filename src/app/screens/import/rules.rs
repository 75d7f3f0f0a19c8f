//! Each rule that was worked out, as a sentence that can be edited, beside its evidence.

use crate::app::screens::rules::RuleEditor;
use crate::app::widgets::{self, soft, strong};
use crate::import::ProvedSeason;
use crate::import::bls::Finding;
use crate::league::Rules;
use crate::league::rules::Rule;
use egui::{Layout, Ui, vec2};
use std::path::PathBuf;

/// One season's.
pub struct SolvedRules {
    /// One of the season's reports, by which it is known when more are added.
    file: PathBuf,
    solved: Rules,
    findings: Vec<Finding>,
    rules: Rules,
}

impl SolvedRules {
    pub fn of(season: &ProvedSeason) -> Option<Self> {
        let (file, rules) = (season.files.last()?.clone(), season.rules.clone());
        Some(Self { file, solved: rules.clone(), findings: season.findings.clone(), rules })
    }

    pub fn are_of(&self, season: &ProvedSeason) -> bool {
        season.files.contains(&self.file)
    }

    pub fn is_corrected(&self) -> bool {
        self.rules != self.solved
    }

    pub fn corrected(&self) -> Option<(PathBuf, Rules)> {
        self.is_corrected().then(|| (self.file.clone(), self.rules.clone()))
    }

    pub fn keeps_money(&self) -> bool {
        self.rules.fees.is_some()
    }

    /// What is wrong with any text that is being typed goes into `typos`.
    pub fn show(&mut self, ui: &mut Ui, typos: &mut Vec<String>) {
        // The questions come first, or they would be imported unseen.
        for (is_question, title) in [(true, "What the sheet cannot tell"), (false, "Worked out from the figures")] {
            widgets::card(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.label(strong(title, 17.0));
                    if is_question {
                        soft(ui, "Check these against your league's rules. Any can be changed later.");
                    }
                });
                for finding in self.findings.iter().filter(|finding| finding.is_question == is_question) {
                    let evidence = if finding.rule.differs(&self.solved, &self.rules) {
                        format!("Before your change: {} {}", finding.rule.sentence(&self.solved), finding.evidence)
                    } else {
                        finding.evidence.clone()
                    };
                    beside(ui, &evidence, |ui| RuleEditor { ui, typos }.rule(finding.rule, &mut self.rules));
                }
                if is_question {
                    beside(ui, "A standings sheet says nothing of money.", |ui| {
                        for rule in [Rule::KeepsMoney, Rule::Currency, Rule::WeeklyFee] {
                            RuleEditor { ui, typos }.rule(rule, &mut self.rules);
                        }
                    });
                }
            });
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
