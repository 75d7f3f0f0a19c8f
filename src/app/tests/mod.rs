//! The window, driven as a person drives it.

mod crashes;
mod files;
mod leaving;
mod screens;
mod user;

pub use user::{carry_out, open_book};
