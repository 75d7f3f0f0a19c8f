//! What the window remembers between runs, apart from its size, zoom and theme, which egui keeps.

use super::cell::Order;
use crate::league::LeagueId;
use crate::report::Kind;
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
    answers: BTreeMap<String, String>,
}

/// A question that comes up every week, whose last answer is offered again.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Printer,
    FolderForCopies,
    /// What was said of the columns and rows of the spreadsheets last imported.
    Spreadsheets,
    /// The day on which a copy of this book was last saved.
    LastCopy(PathBuf),
    Copies(Kind, LeagueInBook),
    FolderForReports(LeagueInBook),
    Website(LeagueInBook),
}

/// Each league answers some questions for itself.
#[derive(Clone, Debug, PartialEq)]
pub struct LeagueInBook(pub LeagueId, pub PathBuf);

impl Question {
    /// What its answer is stored under. These must stay as they are, or people's answers are forgotten.
    fn key(&self) -> String {
        let of = |name: &str, LeagueInBook(league, book): &LeagueInBook| format!("{name}: {league} {}", book.display());
        match self {
            Self::Spreadsheets => "Spreadsheets".to_owned(),
            Self::Printer => "Printer".to_owned(),
            Self::LastCopy(book) => format!("Last copy: {}", book.display()),
            Self::FolderForCopies => "Folder for copies".to_owned(),
            Self::Copies(Kind::Standings, league) => of("Copies of Standings sheet", league),
            Self::Copies(Kind::RecapSheets, league) => of("Copies of Recap sheets to fill in", league),
            Self::Copies(kind, league) => of(&format!("Copies of {kind:?}"), league),
            Self::FolderForReports(league) => of("Folder for reports", league),
            Self::Website(league) => of("Website", league),
        }
    }
}

impl Settings {
    pub fn answer(&self, question: &Question) -> Option<&str> {
        self.answers.get(&question.key()).map(String::as_str)
    }

    pub fn remember(&mut self, question: &Question, answer: String) {
        self.answers.insert(question.key(), answer);
    }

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

/// Where a rescue file goes when the book's own folder will not take it.
pub fn rescue_folders() -> [PathBuf; 2] {
    [documents(), std::env::temp_dir()]
}
