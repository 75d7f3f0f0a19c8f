//! Writing a season out as a score sheet that imports back to the same figures.

use super::files;
use crate::league::{Refusal, Season};
use crate::spreadsheet;
use std::path::{Path, PathBuf};

/// Returns the files written.
pub fn export(season: &Season, sheet: &Path, rules: Option<&Path>) -> Result<Vec<PathBuf>, Refusal> {
    let rules = rules.map(|path| (path.to_owned(), Some(season.rules().to_toml().into_bytes())));
    let mut written = Vec::new();
    for (path, bytes) in spreadsheet::export(season, sheet)?.into_iter().chain(rules) {
        match bytes {
            Some(bytes) => files::write(&path, &bytes).map(|()| written.push(path))?,
            // Left from an earlier export, it would be read back as part of this one.
            None if path.is_file() => files::write(&path, &[])?,
            None => {}
        }
    }
    Ok(written)
}
