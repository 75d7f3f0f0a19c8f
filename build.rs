//! Fingerprints the code that works out figures, and gives the Windows programs their icon and name.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

fn main() -> std::io::Result<()> {
    let mut fingerprint = DefaultHasher::new();
    for folder in ["src/scoring", "src/league", "src/tally"] {
        println!("cargo::rerun-if-changed={folder}");
        hash_files(folder.as_ref(), &mut fingerprint)?;
    }
    println!("cargo::rustc-env=FIGURES_FINGERPRINT={:016x}", fingerprint.finish());
    add_windows_icon();
    Ok(())
}

fn hash_files(path: &Path, hasher: &mut DefaultHasher) -> std::io::Result<()> {
    if path.is_file() {
        std::fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut entries = std::fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| hash_files(entry, hasher))
}

fn add_windows_icon() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    // `cfg(windows)` would ask about the system that builds, which may be another.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("assets/icon.ico").set("ProductName", "Lanebook").set("FileDescription", "Lanebook");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=built without an icon: {error}");
    }
}
