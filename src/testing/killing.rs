//! Killing a process in the middle of a write.

use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

/// Waits for a transaction to begin in `folder`, and kills after a further `share` of a short write's time.
/// Returns whether that fell inside a write, which the journal that SQLite leaves behind proves.
pub fn kill_while_writing(child: &mut Child, folder: &Path, share: f64) -> bool {
    let is_writing = || {
        let mut files = std::fs::read_dir(folder).unwrap().flatten();
        files.any(|file| file.file_name().to_string_lossy().ends_with("-journal"))
    };
    while !is_writing() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    // Squared, so that the quickest writes are hit too.
    let moment = Instant::now() + Duration::from_millis(20).mul_f64(share * share);
    while Instant::now() < moment {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    is_writing()
}
