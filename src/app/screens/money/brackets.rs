//! The night's brackets: drawing them, and each as a tree that fills in with the scores.

use super::parts;
use crate::app::action::{Link, View};
use crate::app::forms;
use crate::app::link::MoneyPage;
use crate::app::listing::tree;
use crate::app::open_book::OpenBook;
use crate::app::widgets::{self, soft, strong};
use crate::league::{PotId, PotKind, SEATS, words};
use crate::report::{Kind, Table, bracket_table};
use crate::tally::explain::Figure;
use egui::Ui;

const NARROWEST: f32 = 480.0;

pub struct Brackets(Vec<PotBrackets>);

struct PotBrackets {
    pot: PotId,
    /// What the draw would come to, or did.
    summary: String,
    can_be_drawn: bool,
    trees: Vec<(u16, Table)>,
}

impl Brackets {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let of_pot = |pot: PotId| {
            let result = book.tally().pot(pot, week);
            let brackets = result.iter().flat_map(|result| &result.brackets);
            let trees: Vec<_> = brackets.map(|bracket| (bracket.number, bracket_table(season, bracket))).collect();
            let refunds = result.iter().flat_map(|result| &result.refunds);
            let refunds =
                words::list(refunds.map(|(bowler, count)| format!("{} ({count})", season.bowler_name(*bowler))));
            let summary = match refunds.as_str() {
                _ if trees.is_empty() => season.draw_in_words(pot, week),
                "" => format!("{}, and no refunds.", words::count(trees.len(), "bracket")),
                names => format!("{}. Entries to refund: {names}.", words::count(trees.len(), "bracket")),
            };
            let can_be_drawn = trees.is_empty() && season.entries_in(pot, week).count() >= SEATS;
            PotBrackets { pot, summary, can_be_drawn, trees }
        };
        Self(season.pots_in(week).filter(|pot| pot.terms.kind == PotKind::Brackets).map(|pot| of_pot(pot.id)).collect())
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        if self.0.is_empty() {
            return widgets::empty(ui, "No brackets are run this week", "Start them again under Set up.", |_| {});
        }
        widgets::scrolled(ui, "brackets", |ui| self.0.iter().for_each(|pot| pot.show(ui, view)));
    }
}

impl PotBrackets {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, name) = (view.book, view.book.season().pot_name(self.pot));
        if self.trees.is_empty() {
            return widgets::empty(ui, &format!("{name}: not drawn yet"), &self.summary, |ui| {
                if self.can_be_drawn && widgets::primary(ui, "Draw the brackets…").clicked() {
                    view.actions.ask(forms::pots::draw(book, self.pot));
                } else if !self.can_be_drawn && widgets::primary(ui, "Sign bowlers up").clicked() {
                    view.actions.push(Link::Money(MoneyPage::SignUp, view.book.night().week));
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(name, 17.0));
            parts::paper_called(ui, view, Kind::Brackets, "Print the brackets");
            soft(ui, &self.summary);
        });
        let across = ((ui.available_width() / NARROWEST) as usize).max(1);
        for side_by_side in self.trees.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, (number, table)) in columns.iter_mut().zip(side_by_side) {
                    if widgets::card(ui, |ui| tree(ui, table)).clicked() {
                        view.actions.push(Link::Explain(Figure::Bracket(self.pot, book.night().week, *number)));
                    }
                }
            });
        }
    }
}
