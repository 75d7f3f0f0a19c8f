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
    egui::Popup::menu(&button).show(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        let groups: [&[Command]; 4] =
            [Command::ABOUT_LEAGUES, Command::ABOUT_FILES, &[Practice, Shortcuts, About], &[Close, Quit]];
        for group in groups {
            for command in group.iter().copied() {
                if ui.add(Button::new(command.to_string()).shortcut_text(command.keys(ui))).clicked() {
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
