//! Backups, made without being asked for, in a folder beside the book.

use super::columns::get;
use super::open::scratch_beside;
use super::{Book, BookError, EXTENSION};
use chrono::{Datelike, Local, NaiveDateTime};
use rusqlite::MAIN_DB;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const STAMP: &str = "%Y-%m-%d %H.%M.%S%.3f";
const ALWAYS_KEPT: usize = 10;
const NO_PROGRESS: Option<fn(rusqlite::backup::Progress)> = None;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Occasion {
    #[strum(to_string = "daily")]
    Daily,
    #[strum(to_string = "before an upgrade")]
    Upgrade,
    #[strum(to_string = "before an import")]
    Import,
    #[strum(to_string = "before a restore")]
    Restore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub path: PathBuf,
    pub at: NaiveDateTime,
    pub occasion: Occasion,
}

fn folder_of(book: &Path) -> PathBuf {
    let mut folder = book.as_os_str().to_owned();
    folder.push("-backups");
    folder.into()
}

/// A book's backups, newest first. The book itself need not be readable.
pub fn backups(book: &Path) -> Vec<Backup> {
    let backup = |path: PathBuf| {
        let (at, occasion) = NaiveDateTime::parse_and_remainder(path.file_stem()?.to_str()?, STAMP).ok()?;
        let occasion = occasion.trim().parse().ok()?;
        (path.extension()? == EXTENSION).then_some(Backup { at, occasion, path })
    };
    let files = std::fs::read_dir(folder_of(book)).into_iter().flatten().flatten();
    let mut backups: Vec<Backup> = files.filter_map(|file| backup(file.path())).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.at));
    backups
}

/// Beyond the latest few: one a day for two weeks, one a week for half a year, then one a month.
fn surplus(newest_first: Vec<Backup>, now: NaiveDateTime) -> Vec<Backup> {
    let mut covered = HashSet::new();
    let is_surplus = |(index, backup): &(usize, Backup)| {
        let (day, age) = (backup.at.num_days_from_ce(), (now - backup.at).num_days());
        let period = match age {
            ..=14 => (0, day),
            15..=183 => (1, day / 7),
            _ => (2, backup.at.year() * 12 + backup.at.month() as i32),
        };
        !covered.insert(period) && *index >= ALWAYS_KEPT
    };
    newest_first.into_iter().enumerate().filter(is_surplus).map(|(_, backup)| backup).collect()
}

impl Backup {
    /// How much it holds, and the last thing done in it.
    pub fn contents(&self) -> Result<String, BookError> {
        let sql = "SELECT format('%,d games. Last change: %s', (SELECT count(*) FROM game WHERE kind IN ('total', 'balls')),
                   coalesce((SELECT sentence FROM journal WHERE state IN ('done', 'final') ORDER BY id DESC LIMIT 1), 'none'))";
        Ok(Book::open_unmigrated(&self.path)?.read_rows(sql, [], |row| get::<String>(row, 0))?.concat())
    }

    /// Puts this backup in place of a book that cannot be opened, which is kept under another name.
    pub fn replace_unreadable(&self, book: &Path) -> Result<PathBuf, BookError> {
        let sound = Book::open_unmigrated(&self.path)?;
        sound.quick_check()?;
        let kept = folder_of(book).join(format!("{} unreadable.{EXTENSION}", Local::now().format(STAMP)));
        let copy = scratch_beside(book)?;
        sound.connection.backup(MAIN_DB, &copy, NO_PROGRESS)?;
        std::fs::copy(book, &kept)?;
        copy.persist(book).map_err(|failed| failed.error)?;
        Ok(kept)
    }
}

impl Book {
    /// A whole, consistent copy, safe to make at any time. It never replaces a file.
    pub fn save_copy(&self, path: &Path) -> Result<(), BookError> {
        if path.exists() {
            return Err(BookError::Exists(path.to_owned()));
        }
        let copy = scratch_beside(path)?;
        self.connection.backup(MAIN_DB, &copy, NO_PROGRESS)?;
        Ok(copy.persist_noclobber(path).map_err(|failed| failed.error)?)
    }

    pub fn back_up(&self, occasion: Occasion) -> Result<(), BookError> {
        let (folder, now) = (folder_of(&self.path), Local::now().naive_local());
        if !folder.is_dir() {
            std::fs::create_dir(&folder)?;
        }
        self.save_copy(&folder.join(format!("{} {occasion}.{EXTENSION}", now.format(STAMP))))?;
        surplus(backups(&self.path), now).iter().try_for_each(|old| std::fs::remove_file(&old.path))?;
        Ok(())
    }

    /// Before the day's first change. If there is no room for it, the score still matters more.
    pub(super) fn back_up_daily(&self) {
        if self.path.exists()
            && backups(&self.path).first().is_none_or(|latest| latest.at.date() != Local::now().date_naive())
        {
            self.back_up(Occasion::Daily).ok();
        }
    }

    /// Goes back to a backup, after making one of the present state.
    pub fn restore(&mut self, backup: &Path) -> Result<(), BookError> {
        let earlier = Self::open_unmigrated(backup)?;
        earlier.quick_check()?;
        // Read first, because the new backup may thin this one out.
        let mut held = rusqlite::Connection::open_in_memory()?;
        rusqlite::backup::Backup::new(&earlier.connection, &mut held)?.step(-1)?;
        drop(earlier);
        held.execute("UPDATE book SET next_id = max(next_id, ?)", [self.next_id()?.0])?;
        self.back_up(Occasion::Restore)?;
        if rusqlite::backup::Backup::new(&held, &mut self.connection)?.step(-1)? != rusqlite::backup::StepResult::Done {
            return Err(BookError::Busy);
        }
        super::migrate::migrate(&mut self.connection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_backups_thin_out_to_days_then_weeks_then_months() {
        let now = "2026-12-01T20:00:00".parse::<NaiveDateTime>().unwrap();
        let twice_daily = (0..1460).map(|half_days| now - chrono::Duration::hours(12 * half_days));
        let all: Vec<_> =
            twice_daily.map(|at| Backup { path: PathBuf::new(), at, occasion: Occasion::Daily }).collect();
        let gone = surplus(all.clone(), now);
        let ages: Vec<_> = all.iter().filter(|it| !gone.contains(it)).map(|it| (now - it.at).num_days()).collect();
        assert!(all[..ALWAYS_KEPT].iter().all(|recent| !gone.contains(recent)));
        assert!((0..=14).all(|day| ages.contains(&day)));
        assert!(ages.windows(2).all(|pair| pair[1] - pair[0] <= if pair[1] <= 183 { 7 } else { 31 }));
        assert!(ages.len() < 70, "{} kept", ages.len());
    }
}
