//! One window to a book. A window holds a lock named after its book, and another that finds the lock
//! taken knocks, by making a file beside it.

use std::fs::{File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const LISTEN_EVERY: Duration = Duration::from_millis(250);

/// The book is this window's until it is dropped, or the program ends in any way.
pub struct Claim {
    name: PathBuf,
    /// None if the lock could not be made, which must not keep anyone from their book.
    lock: Option<Arc<File>>,
}

/// However the book's path is spelled.
fn name_for(book: &Path, folder: &Path) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    book.canonicalize().unwrap_or_else(|_| book.to_owned()).hash(&mut hasher);
    folder.join(format!("{:016x}", hasher.finish()))
}

impl Claim {
    /// Nothing, after a knock, if another window has the book.
    pub fn take_or_knock(book: &Path, folder: &Path) -> Option<Self> {
        let name = name_for(book, folder);
        let file = std::fs::create_dir_all(folder).and_then(|()| File::create(name.with_extension("lock"))).ok();
        if let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
            File::create(name.with_extension("knock")).ok();
            return None;
        }
        std::fs::remove_file(name.with_extension("knock")).ok();
        Some(Self { name, lock: file.map(Arc::new) })
    }

    pub fn is_on(&self, book: &Path, folder: &Path) -> bool {
        self.name == name_for(book, folder)
    }

    /// Calls `answer`, from another thread, for each knock while the claim lasts.
    pub fn listen(&self, answer: impl Fn() + Send + 'static) {
        let Some(lock) = self.lock.as_ref().map(Arc::downgrade) else { return };
        let knock = self.name.with_extension("knock");
        std::thread::spawn(move || {
            while lock.strong_count() > 0 {
                if std::fs::remove_file(&knock).is_ok() {
                    answer();
                }
                std::thread::sleep(LISTEN_EVERY);
            }
        });
    }
}

#[test]
fn a_book_that_is_open_is_knocked_for_until_it_is_let_go() {
    let folder = tempfile::tempdir().unwrap();
    let (book, claims) = (folder.path().join("league.lanebook"), folder.path().join("open"));
    File::create(&book).unwrap();
    let (claim, (sender, knocks)) = (Claim::take_or_knock(&book, &claims).unwrap(), std::sync::mpsc::channel());
    claim.listen(move || sender.send(()).unwrap());
    assert!(Claim::take_or_knock(&claims.join("../league.lanebook"), &claims).is_none());
    knocks.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(Claim::take_or_knock(&folder.path().join("other.lanebook"), &claims).is_some());
    drop(claim);
    assert!(knocks.recv().is_err(), "the listener ends with the claim");
    assert!(Claim::take_or_knock(&book, &claims).is_some());
}
