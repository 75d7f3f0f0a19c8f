//! The questions that the window asks, each as a form whose button gives an action.

pub mod account;
pub mod bank;
pub mod book;
pub mod bowler;
pub mod champion;
pub mod leaving;
pub mod money;
pub mod pair;
pub mod pots;
pub mod prize_list;
pub mod rescue;
pub mod schedule;
pub mod sheet;
pub mod team;

use super::action::{Form, View};
use super::open_book::OpenBook;
use egui::Ui;

/// A button's label, and the form it opens about someone.
pub type FormButton<Who> = (&'static str, fn(&OpenBook, Who) -> Form);

pub fn form_buttons<Who: Copy>(ui: &mut Ui, view: &mut View<'_>, buttons: &[FormButton<Who>], who: Who) {
    for (label, form) in buttons {
        if ui.button(*label).clicked() {
            view.actions.ask(form(view.book, who));
        }
    }
}
