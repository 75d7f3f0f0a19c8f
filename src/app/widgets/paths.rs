//! Naming a file or a folder, by typing or by browsing.

use super::fields::{text, was_entered};
use crate::app::settings::documents;
use crate::app::task::Task;
use egui::{Event, Response, Ui};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browse {
    Open(&'static [&'static str]),
    OpenSeveral(&'static [&'static str]),
    Save,
    Folder,
}

/// A path can always be typed, since the system's file dialog needs a desktop that provides one.
pub fn path(ui: &mut Ui, name: &str, value: &mut String, browse: Browse, width: f32) -> Response {
    let mut field = text(ui, name, value, "", width - 96.0);
    if let Some(picked) = browse_button(ui, name, &field, value, browse).first() {
        *value = picked.display().to_string();
        field.mark_changed();
        field.request_focus();
    }
    field
}

/// For adding files to a list: those just browsed for, or the one named. A typed name waits for Enter or a click
/// elsewhere, since `scores.xls` may be on its way to `scores.xlsx`.
pub fn several(
    ui: &mut Ui,
    name: &str,
    typed: &mut String,
    hint: &str,
    endings: &'static [&'static str],
) -> (Response, Vec<PathBuf>) {
    let field = text(ui, name, typed, hint, ui.available_width() - 96.0);
    let mut files = browse_button(ui, name, &field, typed, Browse::OpenSeveral(endings));
    let is_pasted = field.changed() && ui.input(|input| input.events.iter().any(|it| matches!(it, Event::Paste(_))));
    let is_entered = was_entered(ui, &field) && !typed.trim().is_empty();
    if is_entered || ((is_pasted || field.lost_focus()) && typed_path(typed).is_file()) {
        files.push(typed_path(&std::mem::take(typed)));
    }
    (field, files)
}

/// As [`several`], or a folder.
pub fn files_or_folder(
    ui: &mut Ui,
    name: &str,
    typed: &mut String,
    hint: &str,
    endings: &'static [&'static str],
) -> (Response, Vec<PathBuf>) {
    let room = egui::vec2(ui.available_width() - 96.0, ui.available_height());
    let (field, mut picked) = ui.allocate_ui(room, |ui| several(ui, name, typed, hint, endings)).inner;
    picked.extend(dialog_button(ui, "Folder…", name, &field, typed, Browse::Folder));
    if was_entered(ui, &field) {
        field.request_focus();
    }
    (field, picked)
}

/// What was picked, once.
fn browse_button(ui: &mut Ui, name: &str, field: &Response, typed: &str, browse: Browse) -> Vec<PathBuf> {
    dialog_button(ui, "Browse…", name, field, typed, browse)
}

fn dialog_button(ui: &mut Ui, label: &str, name: &str, field: &Response, typed: &str, browse: Browse) -> Vec<PathBuf> {
    let browsing: Browsing = ui.data_mut(|data| data.get_temp_mut_or_default::<Browsing>(field.id.with(label)).clone());
    let mut browsing = browsing.lock();
    if ui.button(label).accessible_name(format!("{} for: {name}", label.trim_end_matches('…'))).clicked()
        && browsing.is_none()
    {
        let (title, known) = (name.to_owned(), typed_path(typed));
        *browsing = Some(Task::start(ui.ctx(), move || Ok(ask_the_system(&title, &known, browse))));
    }
    Task::finished(&mut browsing).and_then(Result::ok).unwrap_or_default()
}

/// The system's dialog has a thread of its own, or the desktop would report the window as hung.
type Browsing = Arc<egui::mutex::Mutex<Option<Task<Vec<PathBuf>>>>>;

fn ask_the_system(title: &str, known: &Path, browse: Browse) -> Vec<PathBuf> {
    let folder = known.parent().filter(|folder| folder.is_dir()).map_or_else(documents, Path::to_owned);
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
    let picked = match browse {
        Browse::OpenSeveral(endings) => return dialog.add_filter(title, endings).pick_files().unwrap_or_default(),
        Browse::Open(endings) => dialog.add_filter(title, endings).pick_file(),
        Browse::Save => dialog.set_file_name(known.file_name().unwrap_or_default().to_string_lossy()).save_file(),
        Browse::Folder => dialog.pick_folder(),
    };
    picked.into_iter().collect()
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
