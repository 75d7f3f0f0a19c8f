//! The window. Screens draw and return actions; they hold no rule of bowling and no SQL.

mod action;
mod cached;
pub mod desk;
mod dialogs;
pub mod entry;
mod screens;
mod settings;
mod shell;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use window::Window;

use std::path::PathBuf;

pub fn run(file: Option<PathBuf>) -> eframe::Result {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("lanebook")
        .with_icon(icon)
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([840.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Lanebook",
        options,
        Box::new(|context| Ok(Box::new(Window::new(&context.egui_ctx, context.storage, file)))),
    )
}
