//! The most that a picture or a scan may be. A phone's photo is 12 million pixels and 4 MB.

use std::time::Duration;

pub const PIXELS: u64 = 52_000_000;
/// Of a picture once it is unpacked, and of any one part of a PDF.
pub const UNPACKED_BYTES: u64 = 3 * PIXELS;
pub const FILE_BYTES: u64 = 100 << 20;
pub const PAGES_IN_A_PDF: usize = 200;
pub const TIME_FOR_A_PDF_PAGE: Duration = Duration::from_secs(20);
