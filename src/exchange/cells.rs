//! The text of one cell, as people write numbers, weeks and yes.

use crate::league::*;

pub(super) fn whole<N: TryFrom<i64>>(text: &str, least: i64, most: i64) -> Result<N, Refusal> {
    let (digits, fraction) =
        text.rsplit_once(['.', ',']).filter(|(_, fraction)| fraction.len() < 3).unwrap_or((text, ""));
    let groups: Vec<&str> = digits.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'']).collect();
    let is_whole = fraction.bytes().all(|c| c == b'0') && groups.iter().skip(1).all(|group| group.len() == 3);
    match groups.concat().parse().ok().filter(|number| is_whole && (least..=most).contains(number)).map(N::try_from) {
        Some(Ok(number)) => Ok(number),
        _ => refuse!("{} is not a whole number from {least} to {most}.", words::quoted(text)),
    }
}

/// A spreadsheet's average often has a fraction, which is dropped as it always is.
pub(super) fn average(text: &str) -> Result<Pins, Refusal> {
    let has_fraction = |(pins, fraction): &(&str, &str)| pins.len() > 1 && fraction.bytes().all(|c| c.is_ascii_digit());
    whole(text.split_once(['.', ',']).filter(has_fraction).map_or(text, |(pins, _)| pins), 0, 300)
}

pub(super) fn week(text: &str, least: i64) -> Result<Week, Refusal> {
    let lower = text.to_lowercase();
    whole(
        ["week", "wk", "w"].iter().find_map(|word| lower.strip_prefix(word)).map_or(text, str::trim),
        least,
        limits::WEEKS.into(),
    )
    .map(Week)
}

pub(super) fn yes(text: &str) -> Result<bool, Refusal> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "x" | "1" | "1.0" | "✓" | "sub" | "s" => Ok(true),
        "no" | "n" | "false" | "0" | "0.0" => Ok(false),
        _ => refuse!("{} is neither yes nor no.", words::quoted(text)),
    }
}

pub(super) fn game_numbers(text: &str) -> Result<Vec<u8>, Refusal> {
    text.split([' ', ',', ';'])
        .filter(|part| !part.is_empty())
        .map(|part| whole::<u8>(part, 1, limits::GAMES_A_NIGHT.into()))
        .collect()
}

/// The ways people leave a cell empty.
pub(super) fn is_nothing(text: &str) -> bool {
    ["", "-", "–", "—", "n/a", "#n/a", "#div/0!", "null"].iter().any(|nothing| nothing.eq_ignore_ascii_case(text))
}
