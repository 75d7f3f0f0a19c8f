//! Money: the night's envelopes and their count, the account and the bank, the prizes, and the side pots.

mod bank;
mod brackets;
mod closing;
mod envelopes;
mod ledger;
mod parts;
mod pot_payouts;
pub(super) mod pot_setup;
mod prize_list;
mod prizes;
mod sign_up;

use crate::app::action::{Action, Link, View};
use crate::app::cached::Cached;
use crate::app::entry::{EnvelopeGrid, KeyboardGrid, SignUpGrid, SignUpSheet};
use crate::app::forms::{self, account::AccountEntry};
use crate::app::keys::Key;
use crate::app::link::MoneyPage;
use crate::app::open_book::{AsOf, OpenBook, Request, Revision};
use crate::app::widgets;
use crate::league::{PotKind, Refusal, Season, TeamId, Week};
use crate::report::Kind;
use crate::tally::explain::Figure;
use egui::{Button, Ui};
use strum::VariantArray;

#[derive(Default)]
pub struct Money {
    pub page: MoneyPage,
    envelopes: EnvelopeGrid,
    collecting: Cached<AsOf, envelopes::Collecting>,
    closing: closing::Closing,
    ledger: ledger::Ledger,
    bank: Cached<AsOf, bank::Bank>,
    prizes: Cached<AsOf, prizes::PrizesPage>,
    prize_list: prize_list::PrizeWorksheet,
    sign_up: SignUpGrid,
    sign_up_sheet: Cached<AsOf, SignUpSheet>,
    brackets: Cached<AsOf, brackets::Brackets>,
    payouts: Cached<AsOf, pot_payouts::Payouts>,
    missing_through: Cached<Revision, Option<Week>>,
}

/// Those that this league has.
fn pages(season: &Season) -> Vec<MoneyPage> {
    let has = |page: &MoneyPage| match page {
        MoneyPage::Brackets => season.pots.values().any(|pot| pot.terms.kind == PotKind::Brackets),
        page => !page.is_of_the_pots() || !season.pots.is_empty(),
    };
    MoneyPage::VARIANTS.iter().copied().filter(has).collect()
}

impl Money {
    pub fn has_grid(&self) -> bool {
        matches!(self.page, MoneyPage::Envelopes | MoneyPage::SignUp)
    }

    pub fn report(&self) -> Kind {
        match self.page {
            MoneyPage::Envelopes => Kind::Payments,
            MoneyPage::Closing => Kind::DepositSlip,
            MoneyPage::Behind => Kind::Dues,
            MoneyPage::Account => Kind::Treasurer,
            MoneyPage::Bank => Kind::Bank,
            MoneyPage::PrizeList => Kind::PrizeProposals,
            MoneyPage::Prizes => Kind::Prizes,
            MoneyPage::Brackets => Kind::Brackets,
            MoneyPage::SignUp | MoneyPage::Payouts | MoneyPage::PotSetup => Kind::PotPayouts,
        }
    }

    pub fn go_to_envelope(&mut self, team: TeamId, row: usize) {
        self.page = MoneyPage::Envelopes;
        self.envelopes.go_to(team, row);
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Vec<Action> {
        let (as_of, week) = ((book.revision(), book.night().week), book.night().week);
        let explain = |figure: Option<Figure>| figure.map(|it| Link::Explain(it).into()).into_iter().collect();
        match (self.page, key) {
            (MoneyPage::SignUp, Key::Char('?')) => {
                let sheet = self.sign_up_sheet.get(as_of, || SignUpSheet::of(book));
                explain(sheet.rows.get(self.sign_up.cursor.row).map(|row| Figure::Winnings(row.bowler, week)))
            }
            (MoneyPage::SignUp, _) => self.sign_up.press(key, book).into_iter().map(Action::Book).collect(),
            (_, Key::Char('?')) => {
                let collecting = self.collecting.get(as_of, || envelopes::Collecting::of(book));
                explain(collecting.account_at(&self.envelopes).map(|account| Figure::Balance(account, week)))
            }
            (_, Key::Char(letter))
                if !self.envelopes.input.is_typing()
                    && let Some(entry) = AccountEntry::of_key(*letter) =>
            {
                let account =
                    self.collecting.get(as_of, || envelopes::Collecting::of(book)).account_at(&self.envelopes);
                account.map(|account| entry.form(book, account).into()).into_iter().collect()
            }
            _ => self.envelopes.press(key, book).into_iter().map(Action::Book).collect(),
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        if self.page == MoneyPage::SignUp { self.sign_up.refuse(refusal) } else { self.envelopes.refuse(refusal) }
    }

    pub fn store_typed(&mut self, book: &OpenBook) -> Result<Option<Request>, Refusal> {
        match self.page {
            MoneyPage::SignUp => self.sign_up.store_typed(book),
            MoneyPage::PrizeList => self.prize_list.store_typed(),
            _ => self.envelopes.store_typed(book),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let book = view.book;
        let as_of = (book.revision(), book.night().week);
        self.tabs(ui, view);
        let missing = *self.missing_through.get(book.revision(), || book.season().week_for_money_so_far());
        if !self.page.is_of_the_pots()
            && let Some(missing) = missing
        {
            widgets::card(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(format!("The book does not know what was paid through week {missing}, before Lanebook."));
                    if widgets::primary(ui, "Enter the money so far…").clicked() {
                        view.actions.ask(forms::money::so_far(book));
                    }
                });
            });
        }
        match self.page {
            MoneyPage::Envelopes => {
                self.collecting.get(as_of, || envelopes::Collecting::of(book)).show(ui, &self.envelopes, view)
            }
            MoneyPage::Closing => self.closing.show(ui, view),
            MoneyPage::Behind => self.ledger.behind(ui, view),
            MoneyPage::Account => self.ledger.account(ui, view),
            MoneyPage::Bank => self.bank.get(as_of, || bank::Bank::of(book)).show(ui, view),
            MoneyPage::PrizeList => self.prize_list.show(ui, view),
            MoneyPage::Prizes => self.prizes.get(as_of, || prizes::PrizesPage::of(book)).show(ui, view),
            MoneyPage::SignUp => {
                sign_up::show(ui, self.sign_up_sheet.get(as_of, || SignUpSheet::of(book)), &mut self.sign_up, view)
            }
            MoneyPage::Brackets => self.brackets.get(as_of, || brackets::Brackets::of(book)).show(ui, view),
            MoneyPage::Payouts => self.payouts.get(as_of, || pot_payouts::Payouts::of(book)).show(ui, view),
            MoneyPage::PotSetup => widgets::scrolled(ui, "pots", |ui| pot_setup::show(ui, view)),
        }
    }

    /// The side pots share one tab, and have their own row under it. A click goes by way of a link, so that
    /// an amount half typed is kept.
    fn tabs(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let pages = pages(view.book.season());
        if !pages.contains(&self.page) {
            self.page = MoneyPage::default();
        }
        let mut wanted = self.page;
        widgets::step_by_tab_keys(ui, &mut wanted, &pages);
        let (of_the_pots, of_the_league): (Vec<MoneyPage>, Vec<MoneyPage>) =
            pages.iter().partition(|it| it.is_of_the_pots());
        let mut tab = |ui: &mut Ui, page: MoneyPage, label: String, is_chosen: bool| {
            if ui.add(Button::selectable(is_chosen, label).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                wanted = page;
            }
        };
        widgets::title(ui, "Money", "", |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for page in of_the_league {
                tab(ui, page, page.to_string(), page == self.page);
            }
            if let Some(first) = of_the_pots.first() {
                tab(ui, *first, "Side pots".to_owned(), self.page.is_of_the_pots());
            }
        });
        if self.page.is_of_the_pots() {
            ui.horizontal_wrapped(|ui| {
                for page in of_the_pots {
                    tab(ui, page, page.to_string(), page == self.page);
                }
                widgets::soft(
                    ui,
                    format!("Week {}. This money is kept apart from the league's.", view.book.night().week),
                );
            });
        }
        if wanted != self.page {
            view.actions.push(Link::Money(wanted, view.book.night().week));
        }
    }
}
