//! Reading a recap sheet: a file to pictures, a picture to pages, and a page to what each box seems to say.
//! Nothing here knows what the book holds. Lengths on paper are in points, from the page's top left.
//!
//! The innermost loops are `while` loops, since iterators there make an unoptimized build and its tests crawl.

mod bend;
mod cell;
mod code;
pub mod column;
mod files;
mod find_marks;
mod handwriting;
pub mod layout;
pub mod limits;
pub mod marks;
mod model;
mod page;
mod perspective;
mod picture;
pub mod print;
mod qr;
mod rulings;
mod scan;
mod small_png;
#[cfg(test)]
mod tests;
mod unreadable;

pub use cell::{RowReading, read_rows};
pub use files::{ENDINGS, each_picture};
pub use handwriting::{Handwriting, Writing};
pub use layout::RecapLayout;
pub use page::FoundPage;
pub use picture::Picture;
pub use small_png::{from_small_png, to_small_png};
pub use unreadable::Unreadable;
