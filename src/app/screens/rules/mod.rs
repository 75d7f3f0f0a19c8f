//! The league's rules as plain sentences, with a worked example and what a change would do.

mod editor;
mod tabs;

pub use editor::RuleEditor;

use crate::app::action::{Action, View};
use crate::app::cached::Cached;
use crate::app::commands::with_system_keys;
use crate::app::open_book::Request;
use crate::app::open_book::{OpenBook, Revision};
use crate::app::widgets::{self, Tone, fields, soft, strong};
use crate::league::rules::Preset;
use crate::league::{Pins, Refusal, Rules, SeasonId, words};
use crate::tally::Tally;
use crate::tally::corrections::Snapshot;
use egui::{Frame, Margin, Panel, Ui};
use strum::VariantArray;
use tabs::{RuleSection, RulesTab};

pub struct RulesScreen {
    tab: RulesTab,
    draft: Option<DraftRules>,
    /// Counts the drafts, so that text half typed in one is not shown in the next.
    drafts: u32,
    example: Pins,
    effect: Cached<(Revision, Rules), Result<Vec<String>, Refusal>>,
}

struct DraftRules {
    season: SeasonId,
    /// The season's own, when editing began.
    base: Rules,
    rules: Rules,
    /// What is wrong with any text that is being typed.
    typos: Vec<String>,
}

impl DraftRules {
    fn is_changed(&self) -> bool {
        self.rules != self.base || !self.typos.is_empty()
    }
}

impl Default for RulesScreen {
    fn default() -> Self {
        Self { tab: RulesTab::default(), draft: None, drafts: 0, example: 163, effect: Cached::default() }
    }
}

/// Tries the rules on a copy of the season.
fn effect(book: &OpenBook, rules: &Rules) -> Result<Vec<String>, Refusal> {
    let (mut trial, week) = (book.season().clone(), book.season().latest_week());
    trial.change(|draft| draft.set_rules(rules.clone()))?;
    let tried = Tally::of(&trial);
    let mut moved = Snapshot::of(book.tally(), week).moved_to(&Snapshot::of(&tried, week), &trial);
    let [was, now] = [book.tally(), &tried].map(|tally| tally.title(week).champion);
    if was != now {
        let [was, now] = [was, now].map(|champion| champion.map_or("not decided", |team| trial.team_name(team)));
        moved.insert(0, format!("Champion: {was} → {now}"));
    }
    let replaced = book.season().weeks_replaced_in(&trial);
    if !replaced.is_empty() {
        moved.insert(0, format!("It replaces or removes the matches of {}.", words::weeks(&replaced)));
    }
    Ok(moved)
}

impl RulesScreen {
    /// Rules that have been changed and not applied, or what is wrong with them.
    pub fn unapplied(&self) -> Option<Result<Rules, Refusal>> {
        let draft = self.draft.as_ref().filter(|draft| draft.is_changed())?;
        Some(draft.typos.first().map_or_else(|| Ok(draft.rules.clone()), |typo| Err(Refusal::new(typo))))
    }

    pub fn discard(&mut self) {
        self.draft = None;
        self.drafts += 1;
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, in_force) = (view.book, view.book.season().rules());
        let season = book.season().id();
        // Undo can bring another season on show, with no chance to ask.
        if self.draft.as_ref().is_some_and(|draft| draft.season != season) {
            self.discard();
        }
        self.draft.take_if(|draft| !draft.is_changed() && draft.base != *in_force);
        let fresh = || DraftRules { season, base: in_force.clone(), rules: in_force.clone(), typos: Vec::new() };
        let DraftRules { rules, typos, .. } = self.draft.get_or_insert_with(fresh);

        let is_asked = widgets::take_submit_key(ui);
        widgets::title(ui, "Rules", "", |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let mut chosen = self.tab;
            widgets::tabs(ui, &mut chosen, RulesTab::VARIANTS.iter().copied());
            // Out of sight, `8o%` would stand as the 8 that was last understood.
            if typos.is_empty() {
                self.tab = chosen;
            }
        });
        let (whole, side) = (ui.available_rect_before_wrap(), if ui.available_width() < 900.0 { 230.0 } else { 330.0 });
        // The sentences are made first, so that Tab reaches them before the side's buttons.
        let mut sentences = ui.new_child(
            egui::UiBuilder::new()
                .scope_id(ui.scope_id().with(self.drafts))
                .max_rect(whole.with_max_x(whole.right() - side)),
        );
        typos.clear();
        widgets::scrolled(&mut sentences, &self.tab.to_string(), |ui| {
            match self.tab {
                RulesTab::Pots => super::money::pot_setup::show(ui, view),
                RulesTab::Prizes if rules.fees.is_none() => widgets::card(ui, |ui| {
                    ui.label("Set the fees first: the prizes are paid from them.");
                }),
                _ => {}
            }
            for section in self.tab.sections() {
                show_section(ui, section, rules, typos);
            }
        });
        let frame = Frame::new().inner_margin(Margin { left: 12, ..Margin::ZERO });
        Panel::right("effect").resizable(false).show_separator_line(false).exact_size(side).frame(frame).show(
            ui,
            |ui| {
                widgets::scrolled_aside(ui, "effect", |ui| {
                    if rules != in_force || !typos.is_empty() {
                        let effect = self.effect.get((book.revision(), rules.clone()), || effect(book, rules));
                        widgets::card(ui, |ui| {
                            decide(
                                ui,
                                rules,
                                typos.first().map_or(effect.as_deref().map_err(|refusal| &refusal.cause), Err),
                                is_asked,
                                view,
                            )
                        });
                    }
                    if matches!(self.tab, RulesTab::Handicap | RulesTab::Absences | RulesTab::Points | RulesTab::Fees) {
                        widgets::card(ui, |ui| example(ui, rules, &mut self.example));
                    }
                    if matches!(self.tab, RulesTab::Handicap | RulesTab::Points) {
                        widgets::card(ui, |ui| presets(ui, rules));
                    }
                });
            },
        );
    }
}

fn show_section(ui: &mut Ui, section: &RuleSection, rules: &mut Rules, typos: &mut Vec<String>) {
    if !section.rules.iter().any(|rule| rule.applies_to(rules)) {
        return;
    }
    widgets::card(ui, |ui| {
        ui.label(strong(section.title, 17.0));
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 5.0);
        for rule in section.rules {
            RuleEditor { ui, typos }.rule(*rule, rules);
        }
        if let Some(remark) = section.remark {
            soft(ui, remark);
        }
    });
}

fn decide(ui: &mut Ui, rules: &Rules, effect: Result<&[String], &String>, is_asked: bool, view: &mut View<'_>) {
    const SHOWN: usize = 8;
    ui.label(strong("Not in force yet", 17.0));

    ui.horizontal_wrapped(|ui| {
        let apply = ui
            .add_enabled_ui(effect.is_ok(), |ui| widgets::primary(ui, "Apply"))
            .inner
            .on_hover_text(with_system_keys(ui, "Ctrl+Enter"));
        if apply.clicked() || (is_asked && effect.is_ok()) {
            let rules = rules.clone();
            let apply = Request::edit(|draft| draft.set_rules(rules));
            view.actions.push(Action::InTurn(vec![apply.into(), Action::DiscardRules]));
        }
        if ui.button("Discard").clicked() {
            view.actions.push(Action::DiscardRules);
        }
    });
    match effect {
        Err(refusal) => widgets::banner(ui, Tone::Error, refusal),
        Ok([]) => {
            soft(ui, "No points, places, averages or handicaps so far would change.");
        }
        Ok(moved) => {
            ui.spacing_mut().item_spacing.y = 2.0;
            soft(ui, "What it would do:");
            for line in moved.iter().take(SHOWN) {
                ui.label(egui::RichText::new(line).size(14.0));
            }
            if moved.len() > SHOWN {
                soft(ui, format!("and {} more", moved.len() - SHOWN));
            }
        }
    }
}

fn presets(ui: &mut Ui, rules: &mut Rules) {
    ui.label(strong("Start from", 17.0));
    ui.horizontal_wrapped(|ui| {
        for preset in Preset::VARIANTS {
            if preset.suits(rules.scoring) && ui.button(preset.to_string()).clicked() {
                preset.apply(rules);
            }
        }
    });
}

fn example(ui: &mut Ui, rules: &Rules, average: &mut Pins) {
    ui.label(strong("For example", 17.0));
    ui.horizontal(|ui| {
        ui.label("With an average of");
        fields::number(ui, "Example average", average, 0..=rules.scoring.perfect_game());
    });
    ui.label(rules.handicap.working(*average));
    let less = rules.absent.less();
    ui.label(
        rules
            .absent
            .score
            .map_or(format!("Absent, they score {}: {average} less {less}.", less.taken_from(*average, 1)), |score| {
                format!("Absent, they score {score}.")
            }),
    );
    ui.label(format!("A match is worth {}.", words::count(rules.points_a_match(), "point")));
    if let Some(fees) = &rules.fees {
        ui.label(format!(
            "A night costs {}.",
            (fees.lineage + fees.prize_fund + fees.expenses).in_currency(&fees.currency)
        ));
    }
}
