//! The window. Screens draw and return actions; they hold no rule of bowling and no SQL.

mod action;
mod advice;
mod cached;
mod cell;
mod claim;
mod commands;
mod dialogs;
mod entry;
mod faults;
mod form;
mod forms;
mod keys;
mod link;
mod listing;
mod locale;
#[cfg(target_os = "macos")]
mod menu_bar;
mod notice;
mod open_book;
mod router;
mod screens;
mod settings;
mod shell;
mod start;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;
mod window_size;

pub use start::run;
pub use window::Window;

/// Elsewhere the menu is in the window.
#[cfg(not(target_os = "macos"))]
mod menu_bar {
    pub fn install(_: &egui::Context) -> Option<std::sync::mpsc::Receiver<super::commands::Command>> {
        None
    }
}
