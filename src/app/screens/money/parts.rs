//! The small parts that the money pages share.

use crate::app::action::{Link, View};
use crate::app::theme::palette;
use crate::app::widgets::{self, soft, strong};
use crate::jobs::reports::ReportRequest;
use crate::league::{Cents, Season};
use crate::report::Kind;
use crate::tally::explain::{Figure, MoneyFigure};
use egui::{Align, Layout, RichText, Ui};

/// Below zero it is trouble, and says so without its color too.
pub fn balance(ui: &Ui, season: &Season, amount: Cents, size: f32) -> RichText {
    if amount < Cents::ZERO {
        strong(format!("! {}", season.money(amount)), size).color(palette(ui).error)
    } else {
        strong(season.money(amount), size).color(palette(ui).ink)
    }
}

/// An amount that a click explains.
pub fn amount(ui: &mut Ui, view: &mut View<'_>, amount: Cents, figure: MoneyFigure) {
    let text = balance(ui, view.book.season(), amount, 17.0);
    if widgets::link(ui, text).on_hover_text("How this is worked out").clicked() {
        view.actions.push(Link::Explain(Figure::Money(figure, view.book.night().week)));
    }
}

/// Named amounts along one line.
pub fn amounts(ui: &mut Ui, view: &mut View<'_>, amounts: &[(&str, Cents, MoneyFigure)]) {
    for (name, cents, figure) in amounts {
        if ui.available_size_before_wrap().x < 190.0 {
            ui.end_row();
        }
        soft(ui, *name);
        amount(ui, view, *cents, *figure);
        ui.add_space(12.0);
    }
}

/// Words on the left, and something on the right.
pub fn line(ui: &mut Ui, words: &str, right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(words).truncate()));
        })
    });
}

/// A button that shows a paper, ready to print.
pub fn paper(ui: &mut Ui, view: &mut View<'_>, kind: Kind) {
    paper_called(ui, view, kind, kind.title());
}

pub fn paper_called(ui: &mut Ui, view: &mut View<'_>, kind: Kind, label: &str) {
    if ui.button(label).on_hover_text("See it, and print it").clicked() {
        view.actions.push(Link::Report(ReportRequest::new(kind, view.book.night().week)));
    }
}
