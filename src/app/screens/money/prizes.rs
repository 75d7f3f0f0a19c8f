//! The prizes as they would be paid, under whatever stands in the way of paying them.

use super::parts;
use crate::app::action::{Link, View};
use crate::app::forms::{self, account::AccountEntry};
use crate::app::listing::Blocks;
use crate::app::open_book::OpenBook;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, banner, soft, strong};
use crate::league::{Account, Cents, Payment, PaymentKind, words};
use crate::report::Subject;
use crate::tally::payout::{PrizesPaid, Shortage, class_warning};
use egui::Ui;

/// More debts than this start folded away.
const DEBTS_SHOWN: usize = 5;
const DEBT_WIDTH: f32 = 620.0;

pub struct PrizesPage {
    shortage: Shortage,
    paid: PrizesPaid,
    class_warning: Option<String>,
    payout: Blocks,
}

impl PrizesPage {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.through());
        let payout = book.tally().payout(week);
        Self {
            shortage: Shortage::of(season, &payout, week),
            paid: PrizesPaid::of(season, &payout),
            class_warning: class_warning(season),
            payout: Blocks::new(Subject::of(book.tally(), week).payout_blocks(&payout)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        widgets::scrolled(ui, "prizes", |ui| {
            if let Some(headline) = self.shortage.headline(season) {
                let frame = widgets::card_frame(ui).fill(palette(ui).warning_tint);
                frame.show(ui, |ui| self.ways_out(ui, headline, view));
            }
            if let Some(warning) = &self.class_warning {
                banner(ui, Tone::Warning, warning);
            }
            if let Some(paid) = self.paid.in_words(season) {
                banner(ui, Tone::Plain, &paid);
            }
            ui.horizontal_wrapped(|ui| {
                let label = match self.paid {
                    PrizesPaid::NotYet => Some("Record the prizes as paid…"),
                    PrizesPaid::Partly { .. } => Some("Record the rest as paid…"),
                    PrizesPaid::InFull(_) => None,
                };
                if label.is_some_and(|label| ui.button(label).clicked()) {
                    view.actions.ask(forms::money::payment(book, PaymentKind::Prizes));
                }
                if self.class_warning.is_some() && ui.button("Set their classes").clicked() {
                    view.actions.push(Link::Classes);
                }
                soft(ui, "Rounding and the split among bowlers are on the Rules screen, under Prizes.");
            });
            self.payout.show(ui, view.actions);
        });
    }

    fn ways_out(&self, ui: &mut Ui, headline: String, view: &mut View<'_>) {
        let (season, debts, warning) = (view.book.season(), &self.shortage.debts, palette(ui).warning);
        ui.set_width(ui.available_width());
        ui.label(strong(headline, 18.0).color(warning));
        ui.label(egui::RichText::new(self.shortage.causes(season).join(" ")).color(warning));
        let can_keep_back = !debts.is_empty() && !season.rules().prizes.net_arrears && self.paid == PrizesPaid::NotYet;
        if can_keep_back && ui.button("Keep debts back from the prizes…").clicked() {
            view.actions.ask(forms::account::keep_back(view.book));
        }
        ui.set_max_width(ui.available_width().min(DEBT_WIDTH));
        for promise in &self.shortage.promises {
            promise_line(ui, promise, view);
        }
        let mut show_debts = |ui: &mut Ui| debts.iter().for_each(|(who, owed)| debt_line(ui, *who, *owed, view));
        if debts.len() <= DEBTS_SHOWN {
            show_debts(ui);
        } else {
            ui.collapsing(format!("Collect or write off the {}", words::count(debts.len(), "debt")), show_debts);
        }
    }
}

fn debt_line(ui: &mut Ui, who: Account, owed: Cents, view: &mut View<'_>) {
    let (book, name) = (view.book, view.book.season().account_name(who));
    parts::line(ui, &format!("{name} owes {}", book.season().money(owed)), |ui| {
        if ui.button("Write off…").accessible_name(format!("Write off what {name} owes")).clicked() {
            view.actions.ask(AccountEntry::WriteOff.form(book, who));
        }
        if ui.button("Collect…").accessible_name(format!("Collect from {name}")).clicked() {
            view.actions.ask(forms::account::collect(book, who, owed));
        }
    });
}

pub(super) fn promise_line(ui: &mut Ui, promise: &Payment, view: &mut View<'_>) {
    let sponsor = &promise.note;
    parts::line(ui, &format!("{sponsor} promised {}", view.book.season().money(promise.amount)), |ui| {
        if ui.button("It will not come").accessible_name(format!("{sponsor} will not pay")).clicked() {
            let promise = promise.clone();
            view.actions.edit(move |draft| draft.remove_payment(promise));
        }
        if ui.button("It has come…").accessible_name(format!("{sponsor} has paid")).clicked() {
            view.actions.ask(forms::money::other_income(view.book, Some(promise)));
        }
    });
}
