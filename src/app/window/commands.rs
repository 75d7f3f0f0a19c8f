//! What each command of the menus does.

use super::{FullPage, Window};
use crate::app::action::{Action, Command, Exit};
use crate::app::dialogs::{Backups, Dialog, Find, Help};
use crate::app::forms;
use crate::app::open_book::{OpenBook, Request};
use crate::app::screens::NewLeaguePage;
use crate::book::Direction;
use crate::tally::explain::Explanation;

impl Window {
    /// Does it, or returns the action that does.
    pub(super) fn run_command(&mut self, command: Command) -> Option<Action> {
        match (command, self.book.as_ref()) {
            // A stray shortcut must not throw away a page of typed teams.
            _ if self.page.is_some()
                && !matches!(command, Command::Help | Command::Shortcuts | Command::About | Command::Quit) => {}
            (Command::NewLeague, book) => self.page = Some(FullPage::NewLeague(Box::new(NewLeaguePage::new(book)))),
            (Command::Import, _) => self.import(Vec::new()),
            (Command::Practice, _) => self.page = Some(FullPage::Practice(Box::default())),
            (Command::Open, _) => return Some(forms::book::open().into()),
            (Command::Shortcuts, _) => self.open_dialog(Dialog::Shortcuts),
            (Command::Help, book) => {
                let on_show = (book.is_some() && self.page.is_none()).then(|| self.router.on_show());
                self.open_dialog(Dialog::Help(Help::about(on_show)));
            }
            (Command::About, book) => return Some(Action::Show(about(book))),
            (Command::Quit, _) => return Some(Action::Leave(Exit::Quit)),
            (_, None) => {}
            (Command::Close, _) => return Some(Action::Leave(Exit::Close)),
            (Command::ReadRecaps, _) => self.read_recaps(Vec::new()),
            (Command::Export, Some(book)) => return Some(forms::book::export(book).into()),
            (Command::SaveCopy, Some(book)) => return Some(forms::book::save_copy(book).into()),
            (Command::Rename, Some(book)) => return Some(forms::book::rename(book).into()),
            (Command::NextSeason, Some(book)) => return Some(forms::book::next_season(book).into()),
            (Command::ReplaceBowler, Some(book)) => return Some(forms::bowler::replace(book, None).into()),
            (Command::Backups, Some(book)) => self.open_dialog(Dialog::Backups(Backups::of(book.path(), None))),
            (Command::Find, _) => {
                self.context.memory_mut(|memory| memory.stop_text_input());
                self.open_dialog(Dialog::Find(Find::default()));
            }
            (Command::Print, Some(book)) => self.router.print(book),
            (Command::Undo, _) => return Some(Request::Step(Direction::Undo).into()),
            (Command::Redo, _) => return Some(Request::Step(Direction::Redo).into()),
        }
        None
    }
}

fn about(book: Option<&OpenBook>) -> Explanation {
    let file = book.map(|book| format!("This book is the file {}.", book.path().display()));
    let license =
        "Lanebook is under the MIT license. Its typeface, Source Sans 3, is Adobe's, under the SIL Open Font License.";
    let lines = [Some(format!("Version {}", env!("CARGO_PKG_VERSION"))), file, Some(license.to_owned())];
    Explanation { title: "Lanebook".to_owned(), lines: lines.into_iter().flatten().collect() }
}
