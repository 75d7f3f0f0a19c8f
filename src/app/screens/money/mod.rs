//! Money: the pay envelopes, who is behind, the league's account and the prizes.

mod envelopes;

use crate::app::action::{Command, View};
use crate::app::cached::Cached;
use crate::app::desk::{AsOf, Desk};
use crate::app::dialogs::season_forms;
use crate::app::entry::Envelopes;
use crate::app::widgets;
use crate::app::widgets::blocks::Blocks;
use crate::app::widgets::table::{Height, Listing};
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
}

fn behind(desk: &Desk, week: Week) -> Listing {
    let (season, dues) = (desk.season(), Dues::through(desk.season(), week));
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

    pub fn figure_at_cursor(&mut self, desk: &Desk) -> Option<Figure> {
        let collecting = self.collecting.get((desk.revision, desk.night.week), || envelopes::Collecting::of(desk));
        collecting.account_at(&self.envelopes).map(|account| Figure::Balance(account, desk.night.week))
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (desk, week) = (view.desk, view.desk.night.week);
        let (as_of, bowled) = ((desk.revision, week), desk.through());
        let shown = if matches!(self.tab, Tab::Behind | Tab::Prizes) {
            super::through_label(desk)
        } else {
            format!("week {week}")
        };
        widgets::title(ui, "Money", &shown, |ui| {
            widgets::tabs(ui, &mut self.tab, <Tab as strum::VariantArray>::VARIANTS.iter().copied());
            if ui.button("Print this").clicked() {
                view.actions.push(Command::Print);
            }
        });
        match self.tab {
            Tab::Envelopes => {
                self.collecting.get(as_of, || envelopes::Collecting::of(desk)).show(ui, &mut self.envelopes, view)
            }
            Tab::Behind => match self.behind.get(as_of, || behind(desk, bowled)) {
                listing if listing.is_empty() => {
                    widgets::empty(ui, "Nobody is behind", "Every week bowled has been paid for.", |_| {})
                }
                listing => widgets::card(ui, |ui| listing.show(ui, "behind", Height::Fill, view.actions)),
            },
            Tab::Account => {
                ui.horizontal_wrapped(|ui| account_buttons(ui, view));
                widgets::scrolled(ui, "account", |ui| {
                    self.account
                        .get(as_of, || super::report_blocks(desk, Kind::Treasurer, week, None))
                        .show(ui, view.actions)
                });
            }
            Tab::Prizes => {
                widgets::soft(ui, "The prize list is set on the Rules screen, under Prizes.");
                widgets::scrolled(ui, "prizes", |ui| {
                    self.prizes
                        .get(as_of, || super::report_blocks(desk, Kind::Prizes, bowled, None))
                        .show(ui, view.actions)
                });
            }
        }
    }
}

fn account_buttons(ui: &mut Ui, view: &mut View<'_>) {
    let desk = view.desk;
    if ui.button("Pay the center…").clicked() {
        view.actions.ask(season_forms::payment(
            desk,
            PaymentKind::ToCenter,
            LeagueAccount::through(desk.season(), desk.night.week).owed_to_center(),
        ));
    }
    for (label, kind) in [("An expense…", PaymentKind::Expense), ("Other income…", PaymentKind::OtherIncome)] {
        if ui.button(label).clicked() {
            view.actions.ask(season_forms::payment(desk, kind, Cents::ZERO));
        }
    }
    if ui.button("Remove one…").clicked() {
        view.actions.ask(season_forms::remove_payment(desk));
    }
}
