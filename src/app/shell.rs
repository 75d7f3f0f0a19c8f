//! The frame around an open book's screens: the rail, the league and week on top, and the status line.

use super::action::{Actions, Command, Link, View};
use super::desk::{Desk, NightOnShow, Notice};
use super::dialogs::{Dialog, SHORTCUTS};
use super::screens::{Screen, Screens};
use super::theme::{self, palette};
use super::widgets::{self, Tone, fields, soft, strong};
use crate::league::{SessionKind, Week, words};
use crate::tally::explain::Explanation;
use egui::{
    Align, Button, CentralPanel, Color32, Context, Frame, Key, Layout, Margin, Modifiers, Panel, RichText, Stroke, Ui,
    vec2,
};

pub fn show(ui: &mut Ui, screens: &mut Screens, view: &mut View<'_>) {
    let colours = palette(ui);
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
    let bar = Frame::new().fill(colours.card).inner_margin(Margin::symmetric(if is_narrow { 10 } else { 20 }, 8));
    let rail_frame = Frame::new().fill(theme::RAIL).inner_margin(Margin::symmetric(10, 12));
    Panel::left("rail")
        .resizable(false)
        .show_separator_line(false)
        .exact_size(if is_narrow { 132.0 } else { 172.0 })
        .frame(rail_frame)
        .show(ui, |ui| rail(ui, screens.on_show, view));
    Panel::top("top").frame(bar).show(ui, |ui| top(ui, view, is_narrow));
    Panel::bottom("status")
        .frame(bar.inner_margin(Margin { top: 3, bottom: 3, ..bar.inner_margin }))
        .show(ui, |ui| status(ui, view));
    CentralPanel::default()
        .frame(Frame::new().fill(colours.page).inner_margin(Margin { top: 10, bottom: 10, ..bar.inner_margin }))
        .show(ui, |ui| {
            if view.desk.is_emptied {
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
            screens.show(ui, view);
        });
}

fn nights(desk: &Desk) -> Vec<(NightOnShow, String)> {
    let season = &desk.season;
    let mut nights = Vec::new();
    for week in Week::FIRST.through(season.last_week()) {
        let date = season.session_of(week).and_then(|night| night.date).map(|date| format!(" · {}", words::date(date)));
        nights.push((NightOnShow { week, roll_off: None }, format!("Week {week}{}", words::or_blank(date))));
        let roll_offs =
            season.sessions.values().filter(|night| night.week == week && night.kind == SessionKind::RollOff);
        nights.extend(roll_offs.map(|night| (NightOnShow::of(night), format!("Roll-off after week {week}"))));
    }
    nights
}

fn step_night(desk: &Desk, by: isize, actions: &mut Actions) {
    let nights = nights(desk);
    let next = nights
        .iter()
        .position(|(night, _)| *night == desk.night)
        .and_then(|here| nights.get(here.checked_add_signed(by)?));
    if let Some((night, _)) = next {
        actions.push(Link::Week(*night));
    }
}

pub fn take_shortcuts(context: &Context, desk: &Desk, actions: &mut Actions) {
    let pressed = |key: Key| context.input_mut(|input| input.count_and_consume_key(Modifiers::COMMAND, key)) as isize;
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
    for (screen, _) in Screen::on_the_rail(&desk.season).zip(digits).filter(|(_, key)| pressed(*key) > 0) {
        actions.push(Link::Screen(screen));
    }
    match pressed(Key::PageDown) - pressed(Key::PageUp) {
        0 => {}
        by => step_night(desk, by, actions),
    }
}

fn rail(ui: &mut Ui, on_show: Screen, view: &mut View<'_>) {
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        widgets::paint_ball(ui, 22.0, Color32::from_rgb(0x6c, 0xb6, 0xf2), theme::RAIL);
        ui.label(strong("Lanebook", if ui.available_width() < 100.0 { 17.0 } else { 20.0 }).color(theme::RAIL_INK));
    });
    ui.add_space(8.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let leaves_the_grid = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F6));
    for (number, screen) in (1..).zip(Screen::on_the_rail(&view.desk.season)) {
        let is_chosen = screen == on_show.rail_entry();
        let label = if is_chosen { strong(screen.to_string(), 15.5) } else { RichText::new(screen.to_string()) };
        let hint = RichText::new(if ui.available_width() > 130.0 { number.to_string() } else { String::new() })
            .size(12.5)
            .color(theme::RAIL_SOFT);
        let button = Button::new(label.color(theme::RAIL_INK))
            .right_text(hint)
            .stroke(Stroke::NONE)
            .fill(if is_chosen { theme::RAIL_CHOSEN } else { Color32::TRANSPARENT });
        let response = ui
            .add(button.min_size(vec2(ui.available_width(), 35.0)))
            .accessible_name(screen.to_string())
            .on_hover_text(format!("Ctrl+{number}"));
        if response.has_focus() || response.hovered() {
            ui.painter().rect_stroke(
                response.rect,
                6,
                Stroke::new(if response.has_focus() { 2.0 } else { 1.0 }, theme::RAIL_SOFT),
                egui::StrokeKind::Inside,
            );
        }
        if response.clicked() {
            view.actions.push(Link::Screen(screen));
        }
        if leaves_the_grid && is_chosen {
            if ui.memory(|memory| memory.focused().is_none_or(|id| id == super::screens::grid_id())) {
                response.request_focus()
            } else {
                ui.memory_mut(|memory| memory.stop_text_input())
            }
        }
    }
}

fn top(ui: &mut Ui, view: &mut View<'_>, is_narrow: bool) {
    let View { desk, actions, .. } = view;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        book_menu(ui, actions);
        let seasons: Vec<_> = desk.seasons.iter().map(|entry| (entry.id, entry.title())).collect();
        let (mut season, mut night) = (desk.season.id(), desk.night);
        if fields::choice(ui, "League and season", &mut season, &seasons, if is_narrow { 170.0 } else { 280.0 })
            .changed()
        {
            actions.push(Link::Season(season));
        }
        ui.add_space(6.0);
        if ui.button("‹").accessible_name("Previous week").clicked() {
            step_night(desk, -1, actions);
        }
        if fields::choice(ui, "Week on show", &mut night, &nights(desk), 226.0).changed() {
            actions.push(Link::Week(night));
        }
        if ui.button("›").accessible_name("Next week").clicked() {
            step_night(desk, 1, actions);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, command) in
                [("Print…", Command::Print), ("Find", Command::Find), ("Redo", Command::Redo), ("Undo", Command::Undo)]
            {
                let has_room =
                    ui.available_width() > 66.0 && !(is_narrow && matches!(command, Command::Print | Command::Redo));
                if has_room && ui.button(label).on_hover_text(shortcut(ui, command)).clicked() {
                    actions.push(command);
                }
            }
        });
    });
}

fn shortcut(ui: &Ui, command: Command) -> String {
    SHORTCUTS
        .iter()
        .find(|(_, known)| *known == command)
        .map(|(shortcut, _)| ui.ctx().format_shortcut(shortcut))
        .unwrap_or_default()
}

fn book_menu(ui: &mut Ui, actions: &mut Actions) {
    use Command::*;
    let button = ui.button(strong("Book", 15.5));
    let is_called = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F10));
    if is_called {
        egui::Popup::open_id(ui.ctx(), egui::Popup::default_response_id(&button));
        button.request_focus();
    }
    egui::Popup::menu(&button).show(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        let groups: [&[Command]; 4] = [
            &[NewLeague, Open, NextSeason, Rename],
            &[Import, Export, SaveCopy, Backups],
            &[Practice, Shortcuts],
            &[Close, Quit],
        ];
        for group in groups {
            for command in group.iter().copied() {
                if ui.add(Button::new(command.to_string()).shortcut_text(shortcut(ui, command))).clicked() {
                    actions.push(command);
                    ui.close();
                }
            }
            ui.separator();
        }
        ui.horizontal(|ui| {
            let (mut theme, zoom) = (ui.ctx().options(|options| options.theme_preference), ui.ctx().zoom_factor());
            for (choice, label) in [
                (egui::ThemePreference::Light, "Light"),
                (egui::ThemePreference::Dark, "Dark"),
                (egui::ThemePreference::System, "As the system"),
            ] {
                ui.selectable_value(&mut theme, choice, label);
            }
            ui.ctx().set_theme(theme);
            for (label, name, by) in [("A−", "Smaller", -0.1), ("A+", "Larger", 0.1)] {
                if ui.button(label).accessible_name(name).clicked() {
                    ui.ctx().set_zoom_factor((zoom + by).clamp(0.7, 2.5));
                }
            }
        });
    });
}

fn status(ui: &mut Ui, view: &mut View<'_>) {
    let (desk, colours) = (view.desk, palette(ui));
    if let Some(trouble) = &desk.trouble {
        widgets::banner(
            ui,
            Tone::Error,
            &format!("NOT SAVED. {trouble} What you typed is kept, and Lanebook keeps trying; leave it open."),
        );
    }
    if let Some(Notice::Problem(problem)) = &desk.notice {
        widgets::banner(ui, Tone::Error, problem);
    }
    ui.spacing_mut().interact_size.y = 26.0;
    ui.spacing_mut().button_padding.y = 1.0;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            match (desk.is_saved(), &desk.trouble) {
                (true, _) => soft(ui, "✓ Saved"),
                (false, None) => soft(ui, "Saving…"),
                (false, Some(_)) => ui.label(strong("Not saved", 15.5).color(colours.error)),
            }
            .on_hover_text(desk.path.display().to_string());
            let text = match &desk.notice {
                Some(Notice::Changed { sentence, moved }) if !moved.is_empty() => {
                    if ui.button("Undo this").clicked() {
                        view.actions.push(Command::Undo);
                    }
                    if ui.button(format!("{} moved", moved.len())).on_hover_text("See everything that moved").clicked()
                    {
                        view.actions.ask(Dialog::Explanation(Explanation {
                            title: "What moved".to_owned(),
                            lines: [sentence].into_iter().chain(moved).cloned().collect(),
                        }));
                    }
                    format!("{sentence}.  {}", moved[..moved.len().min(4)].join(";  "))
                }
                Some(Notice::Changed { sentence: text, .. } | Notice::Plain(text)) => text.clone(),
                _ => String::new(),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(text).size(14.5)).truncate())
            });
        });
    });
}
