//! Naming a file or a folder, by typing or by browsing.

use super::fields::text;
use egui::{Response, Ui};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browse {
    Open(&'static [&'static str]),
    Save,
    Folder,
}

/// A path can always be typed, since the system's file dialog needs a desktop that provides one.
pub fn path(ui: &mut Ui, name: &str, value: &mut String, browse: Browse, width: f32) -> Response {
    let mut field = text(ui, name, value, "", width - 96.0);
    if ui.button("Browse…").accessible_name(format!("Browse for: {name}")).clicked() {
        let known = typed_path(value);
        let folder = known
            .parent()
            .filter(|folder| folder.is_dir())
            .map_or_else(crate::app::settings::documents, Path::to_owned);
        let dialog = rfd::FileDialog::new().set_title(name).set_directory(folder);
        let picked = match browse {
            Browse::Open(endings) => dialog.add_filter(name, endings).pick_file(),
            Browse::Save => dialog.set_file_name(known.file_name().unwrap_or_default().to_string_lossy()).save_file(),
            Browse::Folder => dialog.pick_folder(),
        };
        if let Some(picked) = picked {
            *value = picked.display().to_string();
            field.mark_changed();
        }
    }
    field
}

/// Without the quotes that Windows adds when a path is copied, and with `~` for the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let home = directories::UserDirs::new().zip(text.strip_prefix("~/")).map(|(user, rest)| user.home_dir().join(rest));
    home.unwrap_or_else(|| text.into())
}

/// As [`typed_path`], given `ending` if it lacks it.
pub fn typed_path_ending(text: &str, ending: &str) -> PathBuf {
    let mut path = typed_path(text);
    if !path.extension().is_some_and(|known| known.eq_ignore_ascii_case(ending)) {
        path.as_mut_os_string().push(format!(".{ending}"));
    }
    path
}
