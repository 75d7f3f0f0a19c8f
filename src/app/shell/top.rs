//! The bar on top: the menu, the season and the week.

use super::menu::book_menu;
use crate::app::action::{Actions, Command, Link, Screen, View};
use crate::app::open_book::{NightOnShow, OpenBook};
use crate::app::widgets::fields;
use crate::book::SeasonEntry;
use crate::league::{SessionKind, Week, words};
use egui::{Align, Layout, Ui};

pub(super) fn top(ui: &mut Ui, view: &mut View<'_>, on_show: Screen, is_narrow: bool) {
    let View { book, actions, .. } = view;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        book_menu(ui, actions);
        // A long name gives way, since it is the season that tells the entries apart.
        let title = |entry: &SeasonEntry| format!("{}, {}", words::cut_short(&entry.league.name, 36), entry.name);
        let seasons: Vec<_> = book.seasons().iter().map(|entry| (entry.id, title(entry))).collect();
        let (mut season, mut night) = (book.season().id(), book.night());
        let width = (ui.available_width() - if is_narrow { 440.0 } else { 600.0 }).clamp(150.0, 400.0);
        if fields::choice(ui, "League and season", &mut season, &seasons, width).changed() {
            actions.push(Link::Season(season));
        }
        ui.add_space(6.0);
        if ui.button("‹").accessible_name("Previous week").clicked() {
            step_night(book, -1, actions);
        }
        if fields::choice(ui, "Week on show", &mut night, &nights(book), 226.0).changed() {
            actions.push(Link::Week(night));
        }
        if ui.button("›").accessible_name("Next week").clicked() {
            step_night(book, 1, actions);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, command) in
                [("Print…", Command::Print), ("Find", Command::Find), ("Redo", Command::Redo), ("Undo", Command::Undo)]
            {
                let has_room =
                    ui.available_width() > 66.0 && !(is_narrow && matches!(command, Command::Print | Command::Redo));
                let has_its_own = command == Command::Print && on_show == Screen::Reports;
                if has_room && !has_its_own && ui.button(label).on_hover_text(command.keys(ui)).clicked() {
                    actions.push(command);
                }
            }
        });
    });
}

fn nights(book: &OpenBook) -> Vec<(NightOnShow, String)> {
    let season = book.season();
    let mut nights = Vec::new();
    for week in Week::FIRST.through(season.last_week()) {
        let date = season.session_of(week).and_then(|night| night.date).map(|date| format!(" · {}", words::date(date)));
        nights.push((NightOnShow { week, roll_off: None }, format!("Week {week}{}", words::or_blank(date))));
        let roll_offs =
            season.sessions.values().filter(|night| night.week == week && night.kind == SessionKind::RollOff);
        let has_several = roll_offs.clone().count() > 1;
        for (number, night) in (1..).zip(roll_offs) {
            let number = if has_several { format!(" {number}") } else { String::new() };
            nights.push((NightOnShow::of(night), format!("Roll-off{number} after week {week}")));
        }
    }
    nights
}

pub(super) fn step_night(book: &OpenBook, by: isize, actions: &mut Actions) {
    let nights = nights(book);
    let next = nights
        .iter()
        .position(|(night, _)| *night == book.night())
        .and_then(|here| nights.get(here.checked_add_signed(by)?));
    if let Some((night, _)) = next {
        actions.push(Link::Week(*night));
    }
}
