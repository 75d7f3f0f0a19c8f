//! The files and folders that were chosen, read: one spreadsheet, or any number of BLS's reports.

use super::bls_files::BlsFiles;
use super::spreadsheet::SpreadsheetFile;
use super::{ImportProgress, ImportStage};
use crate::league::{Refusal, refuse};
use crate::spreadsheet::read_worksheets;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MOST_PDFS: usize = 2000;
/// Files and folders of any kind, so that choosing a whole disk is refused quickly.
const MOST_LOOKED_AT: usize = 20_000;

#[derive(Clone, Debug)]
pub enum ImportSource {
    Spreadsheet(Arc<SpreadsheetFile>),
    Bls(Arc<BlsFiles>),
}

impl ImportSource {
    /// `encoding` is that of a text file that is not Unicode.
    pub fn read(paths: &[PathBuf], encoding: Option<&str>, progress: &ImportProgress) -> Result<Self, Refusal> {
        progress.begin(ImportStage::Reading, 1)?;
        if let [path] = paths
            && is_spreadsheet(path)
        {
            let file = SpreadsheetFile { name: file_name(path), worksheets: read_worksheets(path, encoding)? };
            return Ok(Self::Spreadsheet(Arc::new(file)));
        }
        let (pdfs, others): (Vec<_>, Vec<_>) = files_in(paths)?.into_iter().partition(|file| is_pdf(&file.path));
        if pdfs.len() > MOST_PDFS {
            refuse!("That is {} PDFs; the most at once is {MOST_PDFS}.", pdfs.len());
        }
        Ok(Self::Bls(Arc::new(BlsFiles::read(pdfs, others, progress)?)))
    }
}

/// Whether it would be read as one if it were chosen alone.
pub fn is_spreadsheet(path: &Path) -> bool {
    !path.is_dir() && !is_pdf(path)
}

/// By its name or by how it starts, since a download may have lost its ending.
fn is_pdf(path: &Path) -> bool {
    let starts_as_one = || {
        let mut start = [0; 5];
        std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"%PDF-"
    };
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) || (path.is_file() && starts_as_one())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FoundFile {
    pub path: PathBuf,
    /// From the chosen folder down, as `2016-17/week-03.pdf`.
    pub name: String,
}

/// Each once, in order of path, so that the order in which they were chosen makes no difference.
fn files_in(paths: &[PathBuf]) -> Result<Vec<FoundFile>, Refusal> {
    let unreadable = |path: &Path, error| Refusal::new(format!("{} cannot be read: {error}.", path.display()));
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for path in paths {
        if path.metadata().map_err(|error| unreadable(path, error))?.is_dir() {
            folders.push((path, path.clone()));
        } else {
            files.push(FoundFile { path: path.clone(), name: file_name(path) });
        }
    }
    let mut looked_at = 0;
    while let Some((chosen, folder)) = folders.pop() {
        for entry in folder.read_dir().map_err(|error| unreadable(&folder, error))? {
            let entry = entry.map_err(|error| unreadable(&folder, error))?;
            let path = entry.path();
            looked_at += 1;
            if looked_at > MOST_LOOKED_AT {
                refuse!("{} holds over {MOST_LOOKED_AT} files. Choose the league's own folder.", chosen.display());
            }
            // A Mac leaves `.DS_Store` and `._week-03.pdf` in any folder that it copies.
            if file_name(&path).starts_with('.') {
                continue;
            }
            // A link to a folder is not followed, since it may lead back to this one.
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push((chosen, path));
            } else {
                files.push(FoundFile { name: path.strip_prefix(chosen).unwrap_or(&path).display().to_string(), path });
            }
        }
    }
    files.sort();
    files.dedup_by(|one, other| one.path == other.path);
    Ok(files)
}
