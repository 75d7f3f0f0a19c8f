//! Giving a finished file its real name, so that it appears whole or not at all.

use super::BookError;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::{PathPersistError, TempPath};

/// Windows' virus scanners hold a new file for a moment, and nothing can rename it meanwhile.
const PAUSES_MS: [u64; 7] = [10, 25, 50, 100, 250, 500, 1000];
/// Windows' sharing and lock violations.
const FILE_IS_HELD: [i32; 2] = [32, 33];

/// An empty file in the same folder as `path`, removed unless it is given its real name.
pub fn scratch_beside(path: &Path) -> io::Result<TempPath> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    if !folder.is_dir() {
        return Err(io::Error::new(ErrorKind::NotFound, format!("there is no folder {}", folder.display())));
    }
    // Made like any other file, so that it is not private to this user as temporary files are.
    let scratch =
        tempfile::Builder::new().prefix(".lanebook-").make_in(folder, |path| std::fs::File::create_new(path))?;
    Ok(scratch.into_temp_path())
}

/// Gives `scratch` the name `path`, in place of any file that has it.
pub fn rename_over(scratch: TempPath, path: &Path) -> io::Result<()> {
    patiently(scratch, |scratch| scratch.persist(path))
}

/// Gives a finished book the name `path`, which no file may have.
pub(super) fn place_new_book(scratch: TempPath, path: &Path) -> Result<(), BookError> {
    let exists = || BookError::Exists(path.to_owned());
    if path.exists() {
        return Err(exists());
    }
    let stamp = chrono::Local::now().format(" left over %Y-%m-%d %H.%M.%S");
    move_journal(path, &with_ending(path, &stamp.to_string()))?;
    let placed = patiently(scratch, |scratch| or_plain_rename(scratch.persist_noclobber(path), path));
    placed.map_err(|error| if path.exists() { exists() } else { error.into() })
}

/// A stick or a shared folder may have no rename that refuses a taken name. A Mac says ENOTSUP there.
fn or_plain_rename(tried: Result<(), PathPersistError>, path: &Path) -> Result<(), PathPersistError> {
    match tried {
        Err(failed) if !path.exists() => failed.path.persist(path),
        ended => ended,
    }
}

/// SQLite plays a killed writer's journal back into whatever file has its book's name, and so would
/// damage another. It is kept, since it can still mend the file that it came from.
pub(super) fn move_journal(book: &Path, to_book: &Path) -> io::Result<()> {
    for ending in ["-journal", "-wal"] {
        let journal = with_ending(book, ending);
        if journal.exists() {
            std::fs::rename(journal, with_ending(to_book, ending))?;
        }
    }
    Ok(())
}

pub(super) fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn patiently(
    mut scratch: TempPath,
    mut rename: impl FnMut(TempPath) -> Result<(), PathPersistError>,
) -> io::Result<()> {
    for pause in PAUSES_MS {
        match rename(scratch) {
            Err(failed) if may_be_held(&failed.error) => scratch = failed.path,
            ended => return ended.map_err(|failed| failed.error),
        }
        std::thread::sleep(Duration::from_millis(pause));
    }
    rename(scratch).map_err(|failed| failed.error)
}

fn may_be_held(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
        || (cfg!(windows) && error.raw_os_error().is_some_and(|code| FILE_IS_HELD.contains(&code)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tries_until_renamed(failures: &[ErrorKind]) -> (usize, bool) {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut tries) = (folder.path().join("sheet.pdf"), 0);
        let _ = patiently(scratch_beside(&path).unwrap(), |scratch| {
            tries += 1;
            match failures.get(tries - 1) {
                Some(kind) => Err(PathPersistError { error: (*kind).into(), path: scratch }),
                None => scratch.persist(&path),
            }
        });
        (tries, path.exists())
    }

    #[test]
    fn a_rename_is_tried_again_while_a_scanner_holds_the_file() {
        assert_eq!(tries_until_renamed(&[ErrorKind::PermissionDenied, ErrorKind::ResourceBusy]), (3, true));
    }

    #[test]
    fn a_drive_without_a_careful_rename_takes_a_new_book_but_loses_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("league.lanebook");
        let place = |text: &str| {
            let scratch = scratch_beside(&path).unwrap();
            std::fs::write(&scratch, text).unwrap();
            or_plain_rename(Err(PathPersistError { error: ErrorKind::Unsupported.into(), path: scratch }), &path)
                .is_ok()
        };
        assert!(place("first"));
        assert!(!place("second"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "first");
    }

    #[test]
    fn a_rename_that_can_never_work_is_tried_once() {
        assert_eq!(tries_until_renamed(&[ErrorKind::NotFound]), (1, false));
    }
}
