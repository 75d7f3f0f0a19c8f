//! The kinds of file that hold a spreadsheet.

pub(super) mod text_file;
mod unpack_limits;
pub(super) mod workbook;

pub use text_file::read_text;

use super::worksheet::FurtherSheet;
use super::{Worksheet, limits};
use crate::league::{Refusal, refuse};
use std::io::Read;
use std::path::Path;
use strum::VariantArray;

/// A file's bytes, refused without reading them all if there are more than `most`.
pub fn read_limited(path: &Path, most: u64) -> Result<Vec<u8>, Refusal> {
    let unreadable = |error: std::io::Error| Refusal::new(format!("{} cannot be read: {error}.", path.display()));
    let file = std::fs::File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    if file.metadata().map_err(unreadable)?.len() > most
        || file.take(most + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > most
    {
        let most = if most >= 1 << 20 { format!("{} MB", most >> 20) } else { format!("{} KB", most >> 10) };
        refuse!("{} is larger than {most}, which is the most Lanebook reads.", path.display());
    }
    Ok(bytes)
}

/// Every worksheet of a workbook, or a text file with the siblings that an export leaves beside it.
pub fn read_worksheets(path: &Path, encoding: Option<&str>) -> Result<Vec<Worksheet>, Refusal> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if ["xlsx", "xlsm", "xlsb", "xls", "ods"].contains(&ending.as_str()) {
        return workbook::read(read_limited(path, limits::FILE_BYTES)?);
    }
    let read = |name: &str, path: &Path| text_file::read(name, &read_text(path, encoding, limits::FILE_BYTES)?);
    let is_this_file = |further: &&FurtherSheet| text_file::sibling(&path.with_extension(""), **further) == path;
    let own_name = FurtherSheet::VARIANTS.iter().find(is_this_file).map_or("", |further| further.name());
    let mut grids = Vec::new();
    for further in FurtherSheet::VARIANTS {
        let sibling = text_file::sibling(path, *further);
        if sibling.is_file() {
            grids.push(read(further.name(), &sibling)?);
        }
    }
    // A file with siblings is the score sheet, even if it is called Tuesday.league.csv.
    grids.insert(0, read(if grids.is_empty() { own_name } else { "" }, path)?);
    Ok(grids)
}
