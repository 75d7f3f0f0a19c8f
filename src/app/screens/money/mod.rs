//! Money: the pay envelopes, who is behind, the league's account and the prizes.

mod envelopes;

use crate::app::action::{Command, View};
use crate::app::cached::Cached;
use crate::app::entry::Envelopes;
use crate::app::forms;
use crate::app::listing::Blocks;
use crate::app::listing::{Height, Listing};
use crate::app::open_book::{AsOf, OpenBook, Revision};
use crate::app::widgets;
use crate::league::{Cents, PaymentKind, Week};
use crate::report::{Cell, Fit, Kind, Table, cells};
use crate::tally::account::LeagueAccount;
use crate::tally::dues::Dues;
use crate::tally::explain::Figure;
use egui::Ui;

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
enum Tab {
    #[default]
    Envelopes,
    #[strum(to_string = "Who is behind")]
    Behind,
    Account,
    Prizes,
}

#[derive(Default)]
pub struct Money {
    pub envelopes: Envelopes,
    tab: Tab,
    collecting: Cached<AsOf, envelopes::Collecting>,
    behind: Cached<AsOf, Listing>,
    account: Cached<AsOf, Blocks>,
    prizes: Cached<AsOf, Blocks>,
    missing_through: Cached<Revision, Option<Week>>,
}

fn behind(book: &OpenBook, week: Week) -> Listing {
    let (season, dues) = (book.season(), Dues::through(book.season(), week));
    let mut owing: Vec<_> = dues.accounts.iter().filter(|(_, balance)| balance.owed() > Cents::ZERO).collect();
    owing.sort_by_key(|(_, balance)| std::cmp::Reverse(balance.owed()));
    let money = |amount: Cents| Cell::money(season, amount);
    let rows = owing.iter().map(|(who, it)| {
        cells![
            Cell::of(season, **who),
            it.team.map(|team| Cell::team(season, team)),
            money(it.charged),
            money(it.paid),
            Cell::explained(money(it.owed()), Figure::Balance(**who, week))
        ]
    });
    let table = Table::titled("")
        .with(Fit::Text, ["Bowler", "Team"])
        .with(Fit::Number, ["Charged", "Paid"])
        .with(Fit::Key, ["Owes"])
        .rows(rows);
    Listing::new(table)
}

impl Money {
    pub fn is_collecting(&self) -> bool {
        self.tab == Tab::Envelopes
    }

    pub fn report(&self) -> Kind {
        match self.tab {
            Tab::Envelopes | Tab::Behind => Kind::Dues,
            Tab::Account => Kind::Treasurer,
            Tab::Prizes => Kind::Prizes,
        }
    }

    pub fn figure_at_cursor(&mut self, book: &OpenBook) -> Option<Figure> {
        let collecting = self.collecting.get((book.revision(), book.night().week), || envelopes::Collecting::of(book));
        collecting.account_at(&self.envelopes).map(|account| Figure::Balance(account, book.night().week))
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, week) = (view.book, view.book.night().week);
        let (as_of, bowled) = ((book.revision(), week), book.through());
        let shown =
            if matches!(self.tab, Tab::Behind | Tab::Prizes) { book.through_label() } else { format!("week {week}") };
        // The week comes after the tabs, which would otherwise move as its words change.
        widgets::title(ui, "Money", "", |ui| {
            widgets::tabs(ui, &mut self.tab, <Tab as strum::VariantArray>::VARIANTS.iter().copied());
            if ui.button("Print this").clicked() {
                view.actions.push(Command::Print);
            }
            widgets::soft(ui, shown);
        });
        if let Some(missing) = *self.missing_through.get(book.revision(), || book.season().money_missing_through()) {
            widgets::card(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(format!(
                        "The prize fund leaves out the money through week {missing}, from before Lanebook."
                    ));
                    if widgets::primary(ui, "Enter the money so far…").clicked() {
                        view.actions.ask(forms::money::so_far(book));
                    }
                });
            });
        }
        match self.tab {
            Tab::Envelopes => {
                self.collecting.get(as_of, || envelopes::Collecting::of(book)).show(ui, &self.envelopes, view)
            }
            Tab::Behind => match self.behind.get(as_of, || behind(book, bowled)) {
                listing if listing.is_empty() => {
                    widgets::empty(ui, "Nobody is behind", "Every week bowled has been paid for.", |_| {})
                }
                listing => widgets::card(ui, |ui| listing.show(ui, "behind", Height::Fill, view.actions)),
            },
            Tab::Account => {
                ui.horizontal_wrapped(|ui| account_buttons(ui, view));
                widgets::scrolled(ui, "account", |ui| {
                    self.account
                        .get(as_of, || Blocks::of_report(book.tally(), Kind::Treasurer, week, None))
                        .show(ui, view.actions)
                });
            }
            Tab::Prizes => {
                widgets::soft(ui, "The prize list is set on the Rules screen, under Prizes.");
                widgets::scrolled(ui, "prizes", |ui| {
                    self.prizes
                        .get(as_of, || Blocks::of_report(book.tally(), Kind::Prizes, bowled, None))
                        .show(ui, view.actions)
                });
            }
        }
    }
}

fn account_buttons(ui: &mut Ui, view: &mut View<'_>) {
    let book = view.book;
    if ui.button("Pay the center…").clicked() {
        view.actions.ask(forms::money::payment(
            book,
            PaymentKind::ToCenter,
            LeagueAccount::through(book.season(), book.night().week).owed_to_center(),
        ));
    }
    for (label, kind) in [("An expense…", PaymentKind::Expense), ("Other income…", PaymentKind::OtherIncome)] {
        if ui.button(label).clicked() {
            view.actions.ask(forms::money::payment(book, kind, Cents::ZERO));
        }
    }
    if !book.season().money_so_far.is_empty() && ui.button("Money so far…").clicked() {
        view.actions.ask(forms::money::so_far(book));
    }
    if ui.button("Remove one…").clicked() {
        view.actions.ask(forms::money::remove_payment(book));
    }
}
