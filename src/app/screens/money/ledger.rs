//! The pages that are read more than typed in: who is behind, and the league's account.

use super::parts;
use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::listing::{Blocks, Height, Listing};
use crate::app::open_book::{AsOf, OpenBook};
use crate::app::widgets::{self, soft};
use crate::league::{PaymentKind, Week};
use crate::report::{Kind, Subject, balance_table};
use egui::Ui;

#[derive(Default)]
pub struct Ledger {
    behind: Cached<AsOf, Option<Listing>>,
    account: Cached<AsOf, Blocks>,
}

fn as_of(book: &OpenBook) -> AsOf {
    (book.revision(), book.night().week)
}

fn through(week: Week) -> String {
    if week == Week(0) { "Before week 1.".to_owned() } else { format!("Through week {week}.") }
}

/// Those who owe, most first, and then those who have paid ahead.
fn balances(book: &OpenBook) -> Option<Listing> {
    let week = book.season().dues_week(book.night().week);
    let dues = book.tally().dues(week);
    let mut open: Vec<_> = dues.accounts.iter().filter(|(_, balance)| !balance.owed().is_zero()).collect();
    open.sort_by_key(|(_, balance)| std::cmp::Reverse(balance.owed()));
    (!open.is_empty()).then(|| Listing::new(balance_table(Subject::of(book.tally(), week), &open).pruned()))
}

impl Ledger {
    pub fn behind(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, week) = (view.book, view.book.season().dues_week(view.book.night().week));
        let Some(listing) = self.behind.get(as_of(book), || balances(book)) else {
            return widgets::empty(ui, "Nobody is behind", "Every week bowled has been paid for.", |_| {});
        };
        ui.horizontal_wrapped(|ui| {
            parts::paper(ui, view, Kind::Statements);
            soft(ui, format!("{} Click an amount to see how it comes about.", through(week)));
        });
        widgets::card(ui, |ui| listing.show(ui, "behind", Height::Fill, view.actions));
    }

    pub fn account(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let book = view.book;
        ui.horizontal_wrapped(|ui| {
            let payments = [
                ("Pay the center…", PaymentKind::ToCenter),
                ("An expense…", PaymentKind::Expense),
                ("Other income…", PaymentKind::OtherIncome),
            ];
            for (label, kind) in payments {
                if ui.button(label).clicked() {
                    view.actions.ask(forms::money::payment(book, kind));
                }
            }
            if !book.season().money_so_far.is_empty() && ui.button("Money so far…").clicked() {
                view.actions.ask(forms::money::so_far(book));
            }
            if ui.button("Remove one…").clicked() {
                view.actions.ask(forms::money::remove_payment(book));
            }
            parts::paper(ui, view, Kind::YearEnd);
            soft(ui, through(book.season().money_week(book.night().week)));
        });
        let report = self.account.get(as_of(book), || {
            Blocks::of_report(book.tally(), Kind::Treasurer, book.season().money_week(book.night().week), None)
        });
        widgets::scrolled(ui, "account", |ui| report.show(ui, view.actions));
    }
}
