//! The largest files that are read. Past one of these the refusal comes at once.

pub const FILE_BYTES: u64 = 32 << 20;
pub const UNPACKED_BYTES: u64 = 128 << 20;
pub const RULES_BYTES: u64 = 256 << 10;
pub const ROWS: usize = 200_000;
pub const COLUMNS: usize = 500;
pub const CELLS: usize = 4_000_000;
pub const LINE_BYTES: usize = 64 << 10;
pub const SEASONS: usize = 100;
