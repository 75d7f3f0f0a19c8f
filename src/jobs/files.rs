//! Writing a file so that it appears whole or not at all.

use crate::book::{Book, BookError, rename_over, scratch_beside};
use crate::league::{Refusal, refuse};
use std::io::{self, ErrorKind};
use std::path::Path;

pub fn failed(path: &Path, error: &io::Error) -> Refusal {
    let cause = match error.kind() {
        ErrorKind::StorageFull => "the disk is full".to_owned(),
        ErrorKind::NotFound => "its folder does not exist".to_owned(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy => {
            "it is read-only, or open in another program".to_owned()
        }
        _ => error.to_string(),
    };
    Refusal::new(format!("{} could not be written: {cause}.", path.display()))
}

/// That program opens it later, so its folder is left for the system to tidy.
pub fn write_for_another_program(name: &str, bytes: &[u8]) -> Result<std::path::PathBuf, Refusal> {
    let folder = tempfile::Builder::new().prefix("lanebook-").tempdir();
    let file = folder.map_err(|error| failed(&std::env::temp_dir(), &error))?.keep().join(name);
    write(&file, bytes).map(|()| file)
}

pub fn make_folder(folder: &Path) -> Result<(), Refusal> {
    std::fs::create_dir_all(folder).map_err(|error| failed(folder, &error))
}

/// Replaces any file of that name, unless it is a book.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    let existing = std::fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| file.is_file())
        && !matches!(Book::recognize(path), Err(BookError::Foreign | BookError::Empty))
    {
        refuse!("{} is a Lanebook book, or cannot be read, so it will not be written over.", path.display());
    }
    let write = || -> io::Result<()> {
        match existing {
            // A device or a pipe is written to, not replaced.
            Some(file) if !file.is_file() => return std::fs::write(path, bytes),
            Some(file) if file.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            _ => {}
        }
        let scratch = scratch_beside(path)?;
        std::fs::write(&scratch, bytes)?;
        rename_over(scratch, path)
    };
    write().map_err(|error| failed(path, &error))
}

/// A person's text as part of a file's name, with nothing that any system treats specially.
pub fn safe_name(text: &str) -> String {
    let letters = text.chars().filter(|c| !matches!(c, '\'' | '’'));
    let plain: String = letters.map(|c| if c.is_alphanumeric() || c == '-' { c } else { ' ' }).take(60).collect();
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    match plain.trim_start_matches(['-', ' ']) {
        "" => "League".to_owned(),
        name if is_a_windows_device(name) => format!("{name} league"),
        name => name.to_owned(),
    }
}

/// Windows takes such a name for a device, whatever ending follows it.
fn is_a_windows_device(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_prefix("COM").or(name.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL"].contains(&&*name)
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::safe_name;

    #[test]
    fn a_leagues_name_makes_a_file_name_that_every_system_takes() {
        let names = [
            ("Tuesday: Mixed/Fun?", "Tuesday Mixed Fun"),
            ("Ladies' Night", "Ladies Night"),
            ("- - ..", "League"),
            ("Con", "Con league"),
            ("aux.", "aux league"),
            ("COM1", "COM1 league"),
            ("Lpt²", "Lpt² league"),
            ("Combo", "Combo"),
        ];
        for (name, safe) in names {
            assert_eq!(safe_name(name), safe, "{name}");
        }
    }
}
