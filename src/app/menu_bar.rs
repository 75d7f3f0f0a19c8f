//! The menus at the top of a Mac's screen. Its own Quit would not wait for unsaved changes.

use super::commands::Command;
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use strum::VariantArray;

/// Call on the main thread. Without the menus, the window's own Book menu still offers everything.
pub fn install(context: &egui::Context) -> Option<Receiver<Command>> {
    let ((chosen, commands), context, bar) = (channel(), context.clone(), bar().ok()?);
    bar.init_for_nsapp();
    // The system keeps pointers into it until the program ends.
    std::mem::forget(bar);
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if let Some(command) = Command::VARIANTS.iter().find(|command| event.id.0 == command.to_string()) {
            chosen.send(*command).ok();
            context.request_repaint();
        }
    })));
    Some(commands)
}

fn bar() -> muda::Result<Menu> {
    let (line, hide) = (PredefinedMenuItem::separator, PredefinedMenuItem::hide(None));
    let (about, others, quit) = (item(Command::About), PredefinedMenuItem::hide_others(None), item(Command::Quit));
    let own = Submenu::with_items("Lanebook", true, &[&about, &line(), &hide, &others, &line(), &quit])?;
    let file = menu("File", &[Command::ABOUT_LEAGUES, Command::ABOUT_FILES, &[Command::Print, Command::Close]])?;
    let edit = menu("Edit", &[&[Command::Undo, Command::Redo], &[Command::Find]])?;
    let sizes = [PredefinedMenuItem::minimize(None), PredefinedMenuItem::fullscreen(None)];
    let window = Submenu::with_items("Window", true, &[&sizes[0], &sizes[1]])?;
    let help = menu("Help", &[&[Command::Help, Command::Shortcuts, Command::Practice]])?;
    Menu::with_items(&[&own, &file, &edit, &window, &help])
}

fn menu(title: &str, groups: &[&[Command]]) -> muda::Result<Submenu> {
    let menu = Submenu::new(title, true);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            menu.append(&PredefinedMenuItem::separator())?;
        }
        group.iter().try_for_each(|command| menu.append(&item(*command)))?;
    }
    Ok(menu)
}

/// A menu swallows its shortcuts, and the grid and text fields must see Undo and Redo among their keys.
fn item(command: Command) -> MenuItem {
    let shortcut = if matches!(command, Command::Undo | Command::Redo) { None } else { command.shortcut() };
    let keys =
        shortcut.map(|it| format!("{}{}", if it.modifiers.command { "Cmd+" } else { "" }, it.logical_key.name()));
    MenuItem::with_id(command.to_string(), command.to_string(), true, keys.and_then(|keys| keys.parse().ok()))
}
