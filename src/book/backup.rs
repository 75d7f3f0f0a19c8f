//! Backups, made without being asked for, in a folder beside the book.

use super::columns::get;
use super::placing::{place_new_book, scratch_beside, with_ending};
use super::write::write_marked;
use super::{Book, BookError, EXTENSION, MarkedChange};
use chrono::{Datelike, Local, NaiveDateTime};
use rusqlite::MAIN_DB;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) const STAMP: &str = "%Y-%m-%d %H.%M.%S%.3f";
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
    #[strum(to_string = "before another copy took its place")]
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub path: PathBuf,
    pub at: NaiveDateTime,
    pub occasion: Occasion,
}

pub(super) fn folder_of(book: &Path) -> PathBuf {
    with_ending(book, "-backups")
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
}

impl Book {
    /// A whole, consistent copy, safe to make at any time. It never replaces a file.
    /// It also has the `unsaved` changes, which the book itself has not taken.
    pub fn save_copy(&self, path: &Path, unsaved: &[Arc<MarkedChange>]) -> Result<(), BookError> {
        if path.exists() {
            return Err(BookError::Exists(path.to_owned()));
        }
        let copy = scratch_beside(path)?;
        self.copy_into(&copy)?;
        if !unsaved.is_empty() {
            let mut book = Self::connect(&copy)?;
            let transaction = book.begin()?;
            unsaved.iter().try_for_each(|marked| write_marked(&transaction, marked))?;
            transaction.commit()?;
        }
        place_new_book(copy, path)
    }

    pub(super) fn copy_into(&self, empty_file: &Path) -> Result<(), BookError> {
        Ok(self.connection.backup(MAIN_DB, empty_file, NO_PROGRESS)?)
    }

    pub fn back_up(&self, occasion: Occasion) -> Result<(), BookError> {
        if self.has_pictures() {
            self.back_up_by(occasion, Self::copy_without_pictures)
        } else {
            self.back_up_by(occasion, Self::copy_into)
        }
    }

    /// The file has lost its name, so only this handle can still read it.
    pub fn back_up_replaced(&self) -> Result<(), BookError> {
        self.back_up_by(Occasion::Replaced, Self::copy_into)
    }

    fn back_up_by(
        &self,
        occasion: Occasion,
        copy_into: fn(&Self, &Path) -> Result<(), BookError>,
    ) -> Result<(), BookError> {
        let (folder, now) = (folder_of(&self.path), Local::now().naive_local());
        if !folder.is_dir() {
            std::fs::create_dir(&folder)?;
        }
        let path = folder.join(format!("{} {occasion}.{EXTENSION}", now.format(STAMP)));
        let copy = scratch_beside(&path)?;
        copy_into(self, &copy)?;
        place_new_book(copy, &path)?;
        for old in surplus(backups(&self.path), now) {
            // One that is in use or protected only takes up room, and is tried again next time.
            std::fs::remove_file(&old.path).ok();
        }
        Ok(())
    }

    /// Before the day's first change. If there is no room for it, the score still matters more.
    pub(super) fn back_up_daily(&mut self) {
        let today = Local::now().date_naive();
        if self.daily_backup_on == Some(today) || !self.path.exists() || self.cannot_be_written.is_some() {
            return;
        }
        let has_todays = backups(&self.path).first().is_some_and(|latest| latest.at.date() == today);
        match if has_todays { Ok(()) } else { self.back_up(Occasion::Daily) } {
            // The change cannot be made either, and the backup is still owed when it can.
            Err(BookError::Busy) => return,
            made => self.backup_trouble = made.err(),
        }
        self.daily_backup_on = Some(today);
    }

    /// What to tell the secretary, once, if today's backup could not be made.
    pub fn take_backup_trouble(&mut self) -> Option<String> {
        let folder = folder_of(&self.path);
        self.backup_trouble.take().map(|why| format!("Today's backup could not be made in {}. {why}", folder.display()))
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
