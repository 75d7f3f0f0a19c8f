//! The most that a standings PDF may be. A real one is four pages and 150 KB.

use std::time::Duration;

pub const FILE_BYTES: u64 = 20 << 20;
pub const UNPACKED_BYTES: u64 = 100 << 20;
pub const PAGES: usize = 40;
pub const LETTERS: usize = 400_000;
pub const READING_TIME: Duration = Duration::from_secs(10);
pub const SHEETS_AT_ONCE: usize = 60;
