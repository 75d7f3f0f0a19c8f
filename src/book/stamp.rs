//! Noticing that another program has changed the file, or put another in its place.

use std::path::Path;
use std::time::SystemTime;

/// Taken without opening the file, since on Unix closing it again would drop this program's locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
    identity: u64,
}

impl FileStamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let file = std::fs::metadata(path).ok()?;
        #[cfg(unix)]
        let identity = std::os::unix::fs::MetadataExt::ino(&file);
        // Windows lets nothing take the name of a file that SQLite has open.
        #[cfg(not(unix))]
        let identity = 0;
        Some(Self { length: file.len(), modified: file.modified().ok(), identity })
    }

    /// Whether the file was written within the last second, and so may still be being written.
    pub fn is_fresh(self) -> bool {
        self.modified.and_then(|at| at.elapsed().ok()).is_some_and(|age| age.as_secs() == 0)
    }

    /// Whether they are of one file, at the same time or not.
    pub fn is_same_file(self, other: Self) -> bool {
        self.identity == other.identity
    }
}
