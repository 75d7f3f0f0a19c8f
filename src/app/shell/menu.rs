//! The Book menu.

use crate::app::action::{Actions, Command};
use crate::app::widgets::strong;
use egui::{Button, Key, Modifiers, Ui, vec2};

pub(super) fn book_menu(ui: &mut Ui, actions: &mut Actions) {
    use Command::*;
    let button = ui.button(strong("Book", 15.5));
    let is_called = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F10));
    if is_called {
        egui::Popup::open_id(ui.ctx(), egui::Popup::default_response_id(&button));
        button.request_focus();
    }
    egui::Popup::menu(&button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        // Two columns, so that it fits the smallest window.
        let groups: [[&[Command]; 2]; 2] =
            [[Command::ABOUT_LEAGUES, Command::ABOUT_FILES], [&[Help, Shortcuts, Practice, About], &[Close, Quit]]];
        ui.set_width(520.0);
        ui.columns(2, |columns| {
            for (ui, [upper, lower]) in columns.iter_mut().zip(groups) {
                commands(ui, upper, actions);
                ui.separator();
                commands(ui, lower, actions);
            }
        });
        ui.separator();
        ui.horizontal(|ui| {
            let (mut look, zoom) = (ui.ctx().options(|options| options.theme_preference), ui.ctx().zoom_factor());
            for (choice, label) in [
                (egui::ThemePreference::Light, "Light"),
                (egui::ThemePreference::Dark, "Dark"),
                (egui::ThemePreference::System, "As the system"),
            ] {
                ui.selectable_value(&mut look, choice, label);
            }
            ui.ctx().set_theme(look);
            for (label, by) in [("Smaller type", -0.1), ("Larger type", 0.1)] {
                if ui.button(label).clicked() {
                    ui.ctx().set_zoom_factor((zoom + by).clamp(0.7, crate::app::window_size::largest_zoom(ui.ctx())));
                }
            }
        });
    });
}

fn commands(ui: &mut Ui, commands: &[Command], actions: &mut Actions) {
    for command in commands.iter().copied() {
        let button = Button::new(command.to_string()).shortcut_text(command.keys(ui));
        if ui.add(button).accessible_name(command.to_string()).clicked() {
            actions.push(command);
            ui.close();
        }
    }
}
