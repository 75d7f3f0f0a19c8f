//! A module may use only those above it; see docs/architecture.md.

use std::path::{Path, PathBuf};

const LAYERS: [(&str, &[&str]); 12] = [
    ("scoring", &[]),
    ("league", &["scoring"]),
    ("tally", &["league", "scoring"]),
    ("book", &["league", "scoring", "rusqlite"]),
    ("pdf", &["hayro_interpret"]),
    ("spreadsheet", &["league", "scoring"]),
    ("recap_photo", &["pdf", "league"]),
    ("report", &["recap_photo", "tally", "league", "scoring"]),
    ("jobs", &["report", "recap_photo", "spreadsheet", "book", "tally", "league", "scoring"]),
    ("import", &["jobs", "pdf", "spreadsheet", "book", "tally", "league", "scoring"]),
    ("app", &["import", "jobs", "report", "recap_photo", "spreadsheet", "book", "tally", "league", "scoring", "egui"]),
    ("cli", &["app", "import", "jobs", "report", "recap_photo", "spreadsheet", "book", "tally", "league", "scoring"]),
];

/// Each is known to one module only.
const CRATES: [&str; 3] = ["rusqlite", "hayro_interpret", "egui"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.file_stem().unwrap() != "tests" && !path.ends_with(".DS_Store"));
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_module_imports_against_the_arrows() {
    for (module, allowed) in LAYERS {
        let others = LAYERS
            .iter()
            .map(|(name, _)| *name)
            .chain(CRATES)
            .filter(|other| *other != module && !allowed.contains(other));
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
        for (other, file) in others.flat_map(|other| files.iter().map(move |file| (other, file))) {
            let text = std::fs::read_to_string(file).unwrap();
            let spelling = if CRATES.contains(&other) { format!("{other}::") } else { format!("crate::{other}") };
            assert!(!text.contains(&spelling), "{} uses {other}", file.display());
            assert!(!text.contains("crate::{"), "{} hides its imports from this test", file.display());
        }
    }
}
