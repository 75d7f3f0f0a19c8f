//! Printing on Linux and macOS. CUPS speaks the system's language, so only names and exit codes are read.

use crate::report::{Pages, PaperSides};
use std::io::{self, Write};
use std::process::{Command, Stdio};

fn lpstat(option: &str) -> Option<String> {
    let answer = Command::new("lpstat").arg(option).stdin(Stdio::null()).output().ok()?;
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).into_owned())
}

pub fn printers() -> Option<Vec<String>> {
    // Listing the jobs fails only if there is no scheduler to ask.
    lpstat("-o")?;
    Some(lpstat("-e").unwrap_or_default().lines().map(str::to_owned).collect())
}

pub fn default_printer(names: &[String]) -> Option<String> {
    named_in(&lpstat("-d")?, names)
}

/// The longest, since one name may be part of another.
fn named_in(sentence: &str, names: &[String]) -> Option<String> {
    names.iter().filter(|name| sentence.trim_end().ends_with(*name)).max_by_key(|name| name.len()).cloned()
}

pub fn send(pages: &Pages, title: &str, printer: &str, copies: u8) -> io::Result<()> {
    let pdf = pages.pdf().map_err(|refusal| io::Error::other(refusal.cause))?;
    let options = ["-d", printer, "-n", &copies.to_string(), "-t", title, "-o", "collate=true"];
    let mut lp = Command::new("lp");
    if pages.sides == PaperSides::One {
        lp.args(["-o", "sides=one-sided"]);
    }
    let mut lp = lp.args(options).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let sent = lp.stdin.take().map(|mut input| input.write_all(&pdf)).transpose();
    let answer = lp.wait_with_output()?;
    if answer.status.success() {
        sent.map(drop)
    } else {
        Err(io::Error::other(String::from_utf8_lossy(&answer.stderr).trim()))
    }
}

#[test]
fn the_default_printer_is_found_in_any_language() {
    let names = ["Laser", "Desk_Laser"].map(str::to_owned);
    assert_eq!(named_in("destination système par défaut : Desk_Laser\n", &names).unwrap(), "Desk_Laser");
    assert_eq!(named_in("システムのデフォルトの送信先：Laser\n", &names).unwrap(), "Laser");
    assert_eq!(named_in("no system default destination\n", &names), None);
}
