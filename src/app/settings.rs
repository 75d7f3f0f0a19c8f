//! What the window remembers between runs, apart from its size, zoom and theme, which egui keeps.

use super::entry::Order;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const KEY: &str = "lanebook";
const RECENT: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub recent: Vec<PathBuf>,
    /// The book that was open when the window closed.
    pub last_book: Option<PathBuf>,
    pub order: Order,
    /// The last answers to questions that come up every week, such as which printer.
    pub answers: BTreeMap<String, String>,
}

impl Settings {
    pub fn load(storage: Option<&dyn eframe::Storage>) -> Self {
        storage.and_then(|storage| eframe::get_value(storage, KEY)).unwrap_or_default()
    }

    pub fn store(&self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, KEY, self);
    }

    pub fn opened(&mut self, book: &Path) {
        self.recent.retain(|known| known != book);
        self.recent.insert(0, book.to_owned());
        self.recent.truncate(RECENT);
        self.last_book = Some(book.to_owned());
    }
}

/// Where a new book is offered to go.
pub fn documents() -> PathBuf {
    let user = directories::UserDirs::new();
    user.map(|user| user.document_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).to_owned())
        .unwrap_or_default()
}
