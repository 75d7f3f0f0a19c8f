//! The window, driven as a person drives it.

mod crashes;
mod files;
mod importing;
mod keyboards;
mod layers;
mod leaving;
mod money;
mod moving_in;
mod pointer;
mod recaps;
mod roster;
mod screens;
mod season;
mod sharing;
mod user;

pub use user::{carry_out, open_book};
