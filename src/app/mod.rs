//! The window. Screens draw and return actions; they hold no rule of bowling and no SQL.

mod action;
mod advice;
mod cached;
mod cell;
mod commands;
mod dialogs;
mod entry;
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
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;
mod window_size;

pub use window::Window;

use std::path::PathBuf;

/// Elsewhere the menu is in the window.
#[cfg(not(target_os = "macos"))]
mod menu_bar {
    pub fn install(_: &egui::Context) -> Option<std::sync::mpsc::Receiver<super::commands::Command>> {
        None
    }
}

pub fn run(file: Option<PathBuf>) -> eframe::Result {
    if let Some(order) = locale::system().dates {
        crate::league::words::adopt_date_order(order);
    }
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("lanebook")
        .with_icon(icon)
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size(window_size::SMALLEST);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start = |context: &eframe::CreationContext<'_>| {
        let mut window = Window::new(&context.egui_ctx, context.storage, file);
        window.listen_to(menu_bar::install(&context.egui_ctx));
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    eframe::run_native("Lanebook", options, Box::new(start))
}
