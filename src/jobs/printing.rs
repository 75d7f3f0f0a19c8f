//! Sending pages to a printer through CUPS, or to the system's PDF viewer where there is no CUPS.

use super::files;
use crate::league::{Refusal, refuse, words};
use std::io::Write;
use std::process::{Command, Stdio};

pub const NO_PRINTER: &str =
    "No printer is set up on this computer. Add one in the system's settings, or save a PDF instead.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printers {
    NoCups,
    /// The default one first.
    Cups(Vec<String>),
}

pub fn printers() -> Printers {
    let ask = |option: &str| {
        let answer = Command::new("lpstat").arg(option).env("LC_ALL", "C").stdin(Stdio::null()).output().ok()?;
        answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).into_owned())
    };
    if !ask("-r").is_some_and(|scheduler| scheduler.contains("is running")) {
        return Printers::NoCups;
    }
    let default = ask("-d").unwrap_or_default();
    let mut names: Vec<String> = ask("-e").unwrap_or_default().lines().map(str::to_owned).collect();
    names.sort_by_key(|name| default.split_whitespace().next_back() != Some(name));
    Printers::Cups(names)
}

/// Prints on `printer`, or else the default one. Returns what to tell the secretary.
pub fn print(pdf: &[u8], title: &str, printer: Option<&str>, copies: u8) -> Result<String, Refusal> {
    let Printers::Cups(known) = printers() else { return show(pdf, title) };
    let printer = match (printer, known.first()) {
        (_, None) => {
            refuse!("{NO_PRINTER}")
        }
        (Some(name), _) if !known.iter().any(|known| known == name) => {
            refuse!("There is no printer called {name}; there is {}.", words::list(&known))
        }
        (name, Some(default)) => name.unwrap_or(default),
    };
    let send = || {
        let options = ["-d", printer, "-n", &copies.to_string(), "-t", title, "-o", "collate=true"];
        let mut lp = Command::new("lp")
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let sent = lp.stdin.take().map(|mut input| input.write_all(pdf)).transpose();
        let answer = lp.wait_with_output()?;
        if answer.status.success() {
            sent.map(drop)
        } else {
            Err(std::io::Error::other(String::from_utf8_lossy(&answer.stderr).trim()))
        }
    };
    send().map_err(|error| Refusal::new(format!("{printer} did not take the pages: {error}")))?;
    Ok(format!("Sent {copies} {} to {printer}", if copies == 1 { "copy" } else { "copies" }))
}

fn show(pdf: &[u8], title: &str) -> Result<String, Refusal> {
    // The viewer opens it after this returns, so the folder is left for the system to tidy.
    let folder = tempfile::Builder::new()
        .prefix("lanebook-")
        .tempdir()
        .map_err(|error| files::failed(&std::env::temp_dir(), &error))?
        .keep();
    let path = folder.join(format!("{}.pdf", files::safe_name(title)));
    files::write(&path, pdf)?;
    open::that_detached(&path).map_err(|_| {
        Refusal::new(format!("There is no printing system or PDF viewer here. The pages are in {}.", path.display()))
    })?;
    Ok(format!("Handed {} to your PDF viewer; print it from there", path.display()))
}
