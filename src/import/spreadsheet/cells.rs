//! The text of one cell, as people write numbers, weeks, lanes and yes.

use super::row::LaneGiven;
use crate::league::{BowlingKind, Cents, Lane, Pins, Refusal, TeamNumber, Week, limits, refuse, words};
use crate::spreadsheet::worksheet::UNSAVED_FORMULA;
use chrono::{Month, NaiveTime};
use std::borrow::Cow;

/// A cell formatted as scientific holds 177 as 1.77E+02.
pub(super) fn written_out(text: &str) -> Cow<'_, str> {
    match text.parse::<f64>() {
        Ok(number) if text.contains(['e', 'E']) => number.to_string().into(),
        _ => text.into(),
    }
}

pub(super) fn whole<N: TryFrom<i64>>(text: &str, least: i64, most: i64) -> Result<N, Refusal> {
    let plain = written_out(text);
    let (digits, fraction) =
        plain.rsplit_once(['.', ',']).filter(|(_, fraction)| fraction.len() < 3).unwrap_or((&plain, ""));
    let groups: Vec<&str> = digits.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'']).collect();
    let is_whole = fraction.bytes().all(|c| c == b'0') && groups.iter().skip(1).all(|group| group.len() == 3);
    match groups.concat().parse().ok().filter(|number| is_whole && (least..=most).contains(number)).map(N::try_from) {
        Some(Ok(number)) => Ok(number),
        _ => refuse!("{} is not a whole number from {least} to {most}.", words::quoted(text)),
    }
}

/// A spreadsheet's average often has a fraction, which is dropped as it always is.
pub(super) fn average(text: &str, kind: BowlingKind) -> Result<Pins, Refusal> {
    let lower = text.to_lowercase();
    let text = lower.strip_prefix("bk").map_or(text, str::trim);
    let has_fraction = |(pins, fraction): &(&str, &str)| pins.len() > 1 && fraction.bytes().all(|c| c.is_ascii_digit());
    whole(
        text.split_once(['.', ',']).filter(has_fraction).map_or(text, |(pins, _)| pins),
        0,
        kind.perfect_game().into(),
    )
}

pub(super) fn week(text: &str, least: i64) -> Result<Week, Refusal> {
    whole(after_label(text, &["week", "wk", "w"]), least, limits::WEEKS.into()).map(Week)
}

pub(super) fn team_number(text: &str) -> Result<TeamNumber, Refusal> {
    whole(after_label(text, &["team", "t", ""]), 1, limits::TEAM_NUMBER.into()).map(TeamNumber)
}

pub(super) fn game_number(text: &str) -> Result<u8, Refusal> {
    whole(text.trim_start_matches(|c: char| c.is_alphabetic() || c == ' '), 1, limits::GAMES_A_NIGHT.into())
}

/// `3` of `Week #3`.
pub(super) fn after_label<'a>(text: &'a str, labels: &[&str]) -> &'a str {
    let after = |label: &&str| {
        let (start, rest) = text.split_at_checked(label.len())?;
        start.eq_ignore_ascii_case(label).then(|| rest.trim_start_matches([' ', '#', '.', ':']))
    };
    labels.iter().find_map(after).unwrap_or(text)
}

/// `3`, or a pair such as `3-4`, `3/4` or `3 & 4`.
pub(super) fn lane(text: &str) -> Result<LaneGiven, Refusal> {
    let bare = after_label(text, &["lanes", "lane", "ln", "l"]);
    let single = |text: &str| whole(text, 1, limits::LANE.into()).map(Lane);
    if let Ok(lane) = single(bare) {
        return Ok(LaneGiven::Exactly(lane));
    }
    let month = |word: &String| word.parse::<Month>().map(|month| month.number_from_month().to_string());
    let words: Vec<String> = plain_words(bare).into_iter().filter(|word| word != "and").collect();
    let was_a_date = words.len() == 3 || words.iter().any(|word| month(word).is_ok());
    // A spreadsheet turns a typed 3-4 into the fourth of March, or the third of April.
    let is_year = |word: &String| words.len() == 3 && word.len() == 4 && is_number(word);
    let parts: Vec<String> =
        words.iter().filter(|word| !is_year(word)).map(|word| month(word).unwrap_or(word.clone())).collect();
    match &parts[..] {
        [one, other] if was_a_date && single(one)?.partner() == single(other)? => {
            Ok(LaneGiven::PairOf(single(one)?.pair()))
        }
        [one, other] if single(one)?.partner() == single(other)? => Ok(LaneGiven::PairOf(single(one)?)),
        [_, _] => refuse!("{} is not a pair of lanes, which is an odd lane and the next.", words::quoted(text)),
        _ => single(bare).map(LaneGiven::Exactly),
    }
}

/// An amount that a formula worked out, such as 18.333333, is rounded to the cent.
pub(super) fn money(text: &str) -> Result<Cents, Refusal> {
    let is_computed = text.rsplit_once(['.', ',']).is_some_and(|(_, fraction)| fraction.len() > 3);
    match text.replace(',', ".").parse::<f64>() {
        Ok(amount) if is_computed => format!("{:.2}", (amount * 100.0).round() / 100.0).parse(),
        _ => text.parse(),
    }
}

/// `187` of `1.87E+02`, or of `186.99999999999997` with the dust that a spreadsheet's arithmetic leaves.
pub(super) fn without_dust(text: &str) -> Cow<'_, str> {
    let is_machine_made = text.split_once('.').is_some_and(|(_, rest)| rest.len() > 8 || rest.contains(['+', '-']));
    let Some(number) = is_machine_made.then(|| text.parse::<f64>().ok()).flatten() else { return text.into() };
    let rounded = (number * 100.0).round() / 100.0;
    if (number - rounded).abs() < 1e-7 { rounded.to_string().into() } else { text.into() }
}

pub(super) fn time_of_day(text: &str) -> Result<NaiveTime, Refusal> {
    // A spreadsheet writes 10:30 for the morning, but a person's 6:30 may be the evening.
    let has_two_digit_hour = text.find(':') == Some(2);
    let formats: &[&str] = if has_two_digit_hour { &["%H:%M", "%H:%M:%S", "%I:%M:%S %p"] } else { &["%I:%M:%S %p"] };
    formats
        .iter()
        .find_map(|it| NaiveTime::parse_from_str(text, it).ok())
        .map_or_else(|| crate::league::parse_time(text), Ok)
}

/// Refuses `#REF!` and its kind, which would otherwise become a name or a blank.
pub(super) fn refuse_if_error(text: &str) -> Result<(), Refusal> {
    if text == UNSAVED_FORMULA {
        refuse!("Its formula has no saved value. Open the file in your spreadsheet and save it again.");
    }
    let is_code = |code: &str| {
        let is_shouted = code.starts_with(char::is_uppercase) && !code.contains(|c: char| c.is_lowercase() || c == ' ');
        (is_shouted && code.ends_with(['!', '?'])) || ["N/A", "NV", "N/D"].contains(&code) || code.starts_with("##")
    };
    if text.strip_prefix('#').is_some_and(is_code) || text.strip_prefix("Err:").is_some_and(is_number) {
        refuse!("{} is a spreadsheet's error, not a value. Mend that cell's formula.", words::quoted(text));
    }
    Ok(())
}

pub(super) fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && text.bytes().all(|c| c.is_ascii_digit() || b".,".contains(&c))
}

/// The words of a cell in lower case, without punctuation.
pub(super) fn plain_words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// `BYE`, `(bye)` or `Bye week`, written where a team would be.
pub(super) fn is_bye(text: &str) -> bool {
    let words = plain_words(text);
    let is_filler = |word: &String| ["team", "week"].contains(&word.as_str()) || is_number(word);
    words.iter().filter(|word| !is_filler(word)).eq(["bye"])
}

pub(super) fn yes(text: &str) -> Result<bool, Refusal> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "x" | "1" | "1.0" | "✓" | "sub" | "s" => Ok(true),
        "no" | "n" | "false" | "0" | "0.0" => Ok(false),
        _ => refuse!("{} is neither yes nor no.", words::quoted(text)),
    }
}

/// Such as `1 3`. A word for yes means every game.
pub(super) fn game_numbers(text: &str) -> Result<Vec<u8>, Refusal> {
    if !is_number(text)
        && let Ok(is_all) = yes(text)
    {
        return Ok(if is_all { (1..=limits::GAMES_A_NIGHT).collect() } else { Vec::new() });
    }
    text.split([' ', ',', ';'])
        .filter(|part| !part.is_empty())
        .map(|part| whole::<u8>(part, 1, limits::GAMES_A_NIGHT.into()))
        .collect()
}

/// The ways people leave a cell empty.
pub(super) fn is_nothing(text: &str) -> bool {
    // Null, with one capital, is a surname.
    ["", "-", "–", "—", "--", "---", "null", "NULL"].contains(&text) || text.eq_ignore_ascii_case("n/a")
}

/// `Dogs` of `vs. Dogs` or `@ Dogs`.
pub(super) fn after_versus(text: &str) -> &str {
    after_label(text, &["vs. ", "vs ", "v. ", "@ "])
}

/// `Total`, `Cats total` or `Sum`.
pub(super) fn is_total(cell: &str) -> bool {
    let words = plain_words(cell);
    // Sum is also a surname.
    words.last().is_some_and(|last| ["total", "totals", "subtotal"].contains(&last.as_str())) || words == ["sum"]
}

/// `Total`, `Cats total`, `Hdcp`, `Scratch pins`, `Total w/ handicap`, `Points won`.
pub(super) fn is_sum_label(cell: &str) -> bool {
    const FIGURES: [&str; 23] = [
        "total", "totals", "tot", "scratch", "scr", "handicap", "hdcp", "hcp", "hcap", "hdc", "hndcp", "average",
        "avg", "points", "pts", "pins", "pinfall", "series", "gross", "net", "result", "wins", "sum",
    ];
    const FILLERS: [&str; 16] = [
        "team", "grand", "sub", "game", "games", "score", "with", "w", "plus", "incl", "and", "won", "lost", "final",
        "match", "per",
    ];
    let words = plain_words(cell);
    let is_figure = |word: &String| FIGURES.contains(&word.as_str());
    let is_all_labels = words.iter().all(|word| is_figure(word) || FILLERS.contains(&word.as_str()));
    let is_outcome = words.iter().all(|word| ["won", "lost", "win", "loss", "w", "l", "t"].contains(&word.as_str()))
        && words.iter().any(|word| word.starts_with(['w', 'l']))
        && cell.len() > 1;
    is_total(cell) || is_outcome || (is_all_labels && words.iter().any(is_figure))
}
