//! Opening the window on whatever graphics the computer has, or saying why it cannot be.

use super::claim::Claim;
use super::faults;
use super::locale;
use super::menu_bar;
use super::window::Window;
use super::window_size;
use eframe::Renderer;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

/// A remote desktop or a basic display driver has only OpenGL 1.1, but DirectX 12 can draw in software.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("There is no display to open a window on.")]
    NoDisplay,
    #[error("Lanebook cannot draw its window on this computer. Updating the graphics driver may help.")]
    NoGraphics,
    #[error(
        "Lanebook has stopped, because of a fault of its own. Your book is safe. Open it again, and check the last thing that you typed."
    )]
    Fault,
}

pub fn run(file: Option<PathBuf>) -> Result<(), Stopped> {
    let claims = faults::data_folder().join("open books");
    if file.as_ref().is_some_and(|book| Claim::take_or_knock(book, &claims).is_none()) {
        return Ok(());
    }
    faults::log_panics();
    if let Some(order) = locale::system().dates {
        crate::league::words::adopt_date_order(order);
    }
    let mut tries = RENDERERS.iter().map(|renderer| run_with(*renderer, file.clone(), claims.clone()));
    let ended = tries.find(|ended| *ended != Err(Stopped::NoGraphics)).unwrap_or(Err(Stopped::NoGraphics));
    // Windows can always show a box, and may have no console to say it in.
    if let Some(why) = ended.err().filter(|why| *why != Stopped::NoDisplay || cfg!(windows)) {
        faults::tell(&why.to_string());
    }
    ended
}

fn run_with(renderer: Renderer, file: Option<PathBuf>, claims: PathBuf) -> Result<(), Stopped> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("lanebook")
        .with_icon(icon)
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size(window_size::SMALLEST);
    let options = eframe::NativeOptions { viewport, renderer, ..Default::default() };
    let has_opened = Cell::new(false);
    let start = |context: &eframe::CreationContext<'_>| {
        has_opened.set(true);
        let mut window = Window::new(&context.egui_ctx, context.storage, file);
        window.listen_to(menu_bar::install(&context.egui_ctx));
        window.claim_books_in(claims);
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    let ended = catch_unwind(AssertUnwindSafe(|| eframe::run_native("Lanebook", options, Box::new(start))));
    if let Ok(Err(error)) = &ended {
        faults::log(&format!("{renderer}: {error}"));
    }
    match ended {
        Ok(Ok(())) => Ok(()),
        _ if has_opened.get() => Err(Stopped::Fault),
        Ok(Err(eframe::Error::WinitEventLoop(_))) => Err(Stopped::NoDisplay),
        _ => Err(Stopped::NoGraphics),
    }
}
