//! The frame around an open book's screens: the rail, the league and week on top, and the status line.

mod icons;
mod menu;
mod rail;
mod status;
mod top;

use crate::app::action::{Actions, Command, Link, View};
use crate::app::keys::take_ctrl_digit;
use crate::app::link::Screen;
use crate::app::open_book::OpenBook;
use crate::app::router::Router;
use crate::app::theme::{self, palette};
use crate::app::widgets;
use egui::{CentralPanel, Context, Frame, Key, Margin, Modifiers, Panel, Ui};
use rail::rail;
pub use status::Status;
use top::{step_night, top};

pub fn show(ui: &mut Ui, router: &mut Router, status: &Status, view: &mut View<'_>) {
    let colors = palette(ui);
    let is_narrow = ui.available_width() < 1000.0;
    let is_plain_tab = |event: &egui::Event| matches!(event, egui::Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if modifiers.is_none());
    // The first Tab goes to the screen's own controls, not through the rail and the top bar.
    let is_first_tab =
        ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.events.iter().any(is_plain_tab));
    let steer = |ui: &Ui, direction: egui::FocusDirection| {
        if is_first_tab {
            ui.memory_mut(|memory| memory.move_focus(direction))
        }
    };
    steer(ui, egui::FocusDirection::None);
    let bar = Frame::new().fill(colors.card).inner_margin(Margin::symmetric(if is_narrow { 10 } else { 20 }, 8));
    let rail_frame = Frame::new().fill(theme::RAIL).inner_margin(Margin::symmetric(10, 12));
    Panel::left("rail")
        .resizable(false)
        .show_separator_line(false)
        .exact_size(if is_narrow { 144.0 } else { 172.0 })
        .frame(rail_frame)
        .show(ui, |ui| rail(ui, router.on_show(), view));
    Panel::top("top").frame(bar).show(ui, |ui| top(ui, view, router.on_show(), is_narrow));
    Panel::bottom("status")
        .frame(bar.inner_margin(Margin { top: 3, bottom: 3, ..bar.inner_margin }))
        .show(ui, |ui| status.show(ui, router.unapplied_rules().is_some(), view));
    CentralPanel::default()
        .frame(Frame::new().fill(colors.page).inner_margin(Margin { top: 10, bottom: 10, ..bar.inner_margin }))
        .show(ui, |ui| {
            if view.book.is_emptied() {
                let redo = |ui: &mut Ui| {
                    if widgets::primary(ui, "Redo").clicked() {
                        view.actions.push(Command::Redo);
                    }
                };
                return widgets::empty(
                    ui,
                    "The league has been undone",
                    "Undo has gone back to before this book's first league.",
                    redo,
                );
            }
            steer(ui, egui::FocusDirection::Next);
            router.show(ui, view);
        });
}

pub fn take_shortcuts(context: &Context, book: &OpenBook, actions: &mut Actions) {
    let pressed = |key: Key| context.input_mut(|input| input.count_and_consume_key(Modifiers::COMMAND, key)) as isize;
    for screen in Screen::on_the_rail(book.season()).chain([Screen::Roster]) {
        let presses = match screen.key() {
            digit @ '0'..='9' => take_ctrl_digit(context, digit) as isize,
            letter => Key::from_name(&letter.to_string()).map_or(0, pressed),
        };
        if presses > 0 {
            actions.push(Link::Screen(screen));
        }
    }
    match pressed(Key::PageDown) - pressed(Key::PageUp) {
        0 => {}
        by => step_night(book, by, actions),
    }
}
