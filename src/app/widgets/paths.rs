//! Naming a file or a folder, by typing or by browsing.

use super::fields::text;
use crate::app::settings::documents;
use crate::app::task::Task;
use egui::{Response, Ui};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browse {
    Open(&'static [&'static str]),
    Save,
    Folder,
}

/// A path can always be typed, since the system's file dialog needs a desktop that provides one.
pub fn path(ui: &mut Ui, name: &str, value: &mut String, browse: Browse, width: f32) -> Response {
    let mut field = text(ui, name, value, "", width - 96.0);
    let browsing: Browsing =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Browsing>(field.id.with("browsing")).clone());
    let mut browsing = browsing.lock();
    if ui.button("Browse…").accessible_name(format!("Browse for: {name}")).clicked() && browsing.is_none() {
        let (title, known) = (name.to_owned(), typed_path(value));
        *browsing = Some(Task::start(ui.ctx(), move || Ok(ask_the_system(&title, &known, browse))));
    }
    if let Some(Ok(Some(picked))) = Task::finished(&mut browsing) {
        *value = picked.display().to_string();
        field.mark_changed();
        field.request_focus();
    }
    field
}

/// The system's dialog has a thread of its own, or the desktop would report the window as hung.
type Browsing = Arc<egui::mutex::Mutex<Option<Task<Option<PathBuf>>>>>;

fn ask_the_system(title: &str, known: &Path, browse: Browse) -> Option<PathBuf> {
    let folder = known.parent().filter(|folder| folder.is_dir()).map_or_else(documents, Path::to_owned);
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
    match browse {
        Browse::Open(endings) => dialog.add_filter(title, endings).pick_file(),
        Browse::Save => dialog.set_file_name(known.file_name().unwrap_or_default().to_string_lossy()).save_file(),
        Browse::Folder => dialog.pick_folder(),
    }
}

/// Without the quotes that Windows adds when a path is copied, and with `~` for the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let home = directories::UserDirs::new().zip(text.strip_prefix("~/")).map(|(user, rest)| user.home_dir().join(rest));
    home.unwrap_or_else(|| text.into())
}

/// The path, given `ending` if it lacks it.
pub fn with_ending(mut path: PathBuf, ending: &str) -> PathBuf {
    if !path.extension().is_some_and(|known| known.eq_ignore_ascii_case(ending)) {
        path.as_mut_os_string().push(format!(".{ending}"));
    }
    path
}
