//! Inside the window too, a module may use only those before it; see docs/architecture.md.

use std::path::{Path, PathBuf};

const IN_ORDER: [&str; 28] = [
    "faults",
    "claim",
    "locale",
    "window_size",
    "theme",
    "cached",
    "task",
    "advice",
    "notice",
    "commands",
    "menu_bar",
    "keys",
    "cell",
    "settings",
    "widgets",
    "form",
    "open_book",
    "link",
    "action",
    "entry",
    "listing",
    "forms",
    "dialogs",
    "screens",
    "router",
    "shell",
    "window",
    "start",
];

/// Each file of a module, with how many `super::` lead from it to `app`.
fn files(path: &Path, depth: usize) -> Vec<(PathBuf, usize)> {
    if !path.is_dir() {
        return vec![(path.with_extension("rs"), depth)];
    }
    let entries = std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let own = entries.filter(|path| path.file_stem().unwrap() != "tests" && !path.ends_with(".DS_Store"));
    own.flat_map(|path| files(&path, if path.ends_with("mod.rs") { depth } else { depth + 1 })).collect()
}

#[test]
fn no_part_of_the_window_imports_against_the_arrows() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    for entry in std::fs::read_dir(&app).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_string_lossy().into_owned();
        assert!(
            IN_ORDER.contains(&&*name) || ["mod", "tests", ".DS_Store"].contains(&&*name),
            "{name} has no place in the order"
        );
    }
    for (position, module) in IN_ORDER.iter().enumerate() {
        for (file, depth) in files(&app.join(module), 1) {
            let text = std::fs::read_to_string(&file)
                .unwrap()
                .replace(&format!(" {}", "super::".repeat(depth)), " crate::app::");
            assert!(!text.contains("crate::app::{"), "{} hides its imports from this test", file.display());
            let used = text.split("crate::app::").skip(1).filter_map(|rest| rest.split(['{', ':', ';', ' ']).next());
            for other in used {
                assert!(IN_ORDER[..=position].contains(&other), "{} uses {other}", file.display());
            }
        }
    }
}
