//! The PDF files of an import, read and sorted into seasons.

use super::destination::{began_with_the_sheets, is_same_league};
use crate::import::bls::{PrintedSheet, limits};
use crate::league::{Refusal, refuse, words};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// At least one sheet, all of one season of one league, earliest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheets(Arc<[PrintedSheet]>);

fn first_bytes(path: &Path, count: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// By its name or by how it starts, since a download may have lost its ending.
pub fn is_pdf(path: &Path) -> bool {
    let starts_as_one = || path.is_file() && first_bytes(path, 5).is_ok_and(|start| start == b"%PDF-");
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) || starts_as_one()
}

fn read(path: &Path) -> Result<PrintedSheet, Refusal> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !is_pdf(path) {
        refuse!("{name} is not a PDF. Standings sheets can come in together, but a spreadsheet comes on its own.");
    }
    let file = first_bytes(path, limits::FILE_BYTES + 1);
    let file = file.map_err(|error| Refusal::new(format!("{} cannot be read: {error}.", path.display())))?;
    PrintedSheet::read(file).map_err(|cause| Refusal::new(cause.to_string()).at(name))
}

impl Sheets {
    /// One for each season that the files are of.
    pub fn read(paths: &[PathBuf]) -> Result<Vec<Self>, Refusal> {
        if paths.len() > limits::SHEETS_AT_ONCE {
            refuse!("That is {} files; the most at once is {}.", paths.len(), limits::SHEETS_AT_ONCE);
        }
        let mut seasons: Vec<Vec<PrintedSheet>> = Vec::new();
        for path in paths {
            let sheet = read(path)?;
            let belongs = |others: &&mut Vec<PrintedSheet>| {
                let other = &others[0];
                let dated = other.dates.first_key_value().map(|(week, date)| (*week, *date));
                is_same_league(&other.league, &sheet.league) && began_with_the_sheets(dated, &sheet)
            };
            match seasons.iter_mut().find(belongs) {
                Some(others) => {
                    if others.iter().any(|other| other.week == sheet.week && *other != sheet) {
                        refuse!("Two different sheets run through week {}. Choose the one that is right.", sheet.week);
                    }
                    others.retain(|other| other.week != sheet.week);
                    others.push(sheet);
                }
                None => seasons.push(vec![sheet]),
            }
        }
        for sheets in &mut seasons {
            sheets.sort_by_key(|sheet| sheet.week);
        }
        seasons.sort_by_key(|sheets| (sheets[0].dates.values().next().copied(), sheets[0].league.clone()));
        Ok(seasons.into_iter().map(|sheets| Self(sheets.into())).collect())
    }

    pub fn printed(&self) -> &[PrintedSheet] {
        &self.0
    }

    pub fn latest(&self) -> &PrintedSheet {
        &self.0[self.0.len() - 1]
    }

    /// `the standings sheets for weeks 1 to 7`
    pub fn label(&self) -> String {
        let weeks: Vec<_> = self.0.iter().map(|sheet| sheet.week).collect();
        match weeks[..] {
            [week] if week.0 == 0 => "the standings sheet from before the season".to_owned(),
            [_] => format!("the standings sheet for {}", words::weeks(&weeks)),
            _ => format!("the standings sheets for {}", words::weeks(&weeks)),
        }
    }
}
