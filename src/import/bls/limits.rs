//! The most that a PDF from BLS may be. A standings sheet is four pages and 150 KB; a Bowler History has a page a bowler.

use std::time::Duration;

pub const FILE_BYTES: u64 = 20 << 20;
pub const UNPACKED_BYTES: u64 = 100 << 20;
pub const PAGES: usize = 300;
pub const LETTERS: usize = 1_500_000;
pub const READING_TIME: Duration = Duration::from_secs(10);
