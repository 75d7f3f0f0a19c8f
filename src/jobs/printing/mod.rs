//! Sending pages to a printer, or to the PDF viewer of a system that has no printing of its own.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "cups.rs")]
mod system;

use super::{files, launch};
use crate::league::{Refusal, refuse, words};
use crate::report::Pages;

pub const NO_PRINTER: &str =
    "No printer is set up on this computer. Add one in the system's settings, or save a PDF instead.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printers {
    NoPrinting,
    /// The default one first.
    Named(Vec<String>),
}

pub fn printers() -> Printers {
    let Some(mut names) = system::printers() else { return Printers::NoPrinting };
    let default = system::default_printer(&names);
    names.sort_by_key(|name| Some(name) != default.as_ref());
    Printers::Named(names)
}

/// Prints on `printer`, or else the default one. Returns what to tell the secretary.
pub fn print(pages: &Pages, title: &str, printer: Option<&str>, copies: u8) -> Result<String, Refusal> {
    let Printers::Named(known) = printers() else { return show(pages, title) };
    let printer = match (printer, known.first()) {
        (_, None) => refuse!("{NO_PRINTER}"),
        (Some(name), _) if !known.iter().any(|known| known == name) => {
            refuse!("There is no printer called {name}; there is {}.", words::list(&known))
        }
        (name, Some(default)) => name.unwrap_or(default),
    };
    system::send(pages, title, printer, copies)
        .map_err(|error| Refusal::new(format!("{printer} did not take the pages: {error}")))?;
    Ok(format!("Sent {copies} {} to {printer}", if copies == 1 { "copy" } else { "copies" }))
}

fn show(pages: &Pages, title: &str) -> Result<String, Refusal> {
    let path = files::write_for_another_program(&format!("{}.pdf", files::safe_name(title)), &pages.pdf()?)?;
    launch::open(&path).map_err(|_| {
        Refusal::new(format!("There is no printing system or PDF viewer here. The pages are in {}.", path.display()))
    })?;
    Ok(format!("Handed {} to your PDF viewer; print it from there", path.display()))
}
